"""How a position looks. The marks, and what each tap does, are up to the caller."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tableside import Face
from tableside.games.battles_of_westeros.board.grid import COLUMNS, Hex
from tableside.games.battles_of_westeros.board.position import Board, Engagement, Ground, House
from tableside.games.battles_of_westeros.rules import Troops
from tableside.maps import Path, Point, Shape, Space, Token, Words, hex_at, rings_last
from tableside.pieces import Colour
from tableside.scenes import Edit, Item, Mark
from tableside.words import sentence

Tap = Callable[[Hex], Edit | None]
Marks = Mapping[Hex, tuple[Mark, str]]  # each with its note

GROUND_COLOURS: dict[Ground, Colour] = {
    "forest": "green",
    "hill": "orange",
    "building": "grey",
    "ford": "teal",
    "river": "blue",
    "palisade": "brown",
}
_HOUSE_COLOURS: dict[House, Colour] = {"stark": "white", "lannister": "red"}


def centre(place: Hex) -> Point:
    return hex_at(place.column, place.row)


def unit_face(house: House, troops: Troops) -> Face:
    return Face(symbol=troops, colour=_HOUSE_COLOURS[house], form="disc" if house == "stark" else "die")


def ground_face(ground: Ground) -> Face:
    return Face(symbol=ground, colour=GROUND_COLOURS[ground], form="hex")


def draw(
    board: Board, tap: Tap, marks: Marks, *, under: Sequence[Shape] = (), over: Sequence[Shape] = ()
) -> tuple[Shape, ...]:
    """`under` and `over` are drawn under and over the units."""
    spaces = [_space(board, place, tap(place), *marks.get(place, ("", ""))) for place in board.hexes]
    units = [token for place in board.units for token in _unit(board, place)]
    tokens = [_engagement(pair) for pair in board.engagements]
    return (*rings_last(spaces), *under, *units, *tokens, *over)


def step(start: Hex, end: Hex) -> Path:
    """An arrow that leaves a unit in view, and ends near the middle of the next hex."""
    (x, y), (end_x, end_y) = centre(start), centre(end)
    points = tuple((x + (end_x - x) * share, y + (end_y - y) * share) for share in (0.35, 0.95))
    return Path(points, mark="good", width=0.09, head=True)


def dot(place: Hex) -> Token:
    face = Face(colour="lime", form="disc")
    return Token(f"dot {place}", centre(place), Item(face, f"It can reach {place}"), size=(0.26, 0.26))


def edges(board: Board) -> list[Words]:
    middle = (len(COLUMNS) - 1) / 2
    bottom = centre(board.hexes[-1])[1]
    return [Words((middle, -0.9), "Lannister's edge"), Words((middle, bottom + 0.85), "Stark's edge")]


def _space(board: Board, place: Hex, edit: Edit | None, mark: Mark, note: str) -> Space:
    ground = board.grounds.get(place)
    face = ground_face(ground) if ground else Face(form="hex")
    if place in board.units:
        face = replace(face, symbol="")
    is_named = edit is not None or ground or mark or place in board.units
    return Space(
        str(place), centre(place), Item(face, _label(board, place) if is_named else "", mark, note, edit)
    )


def _label(board: Board, place: Hex) -> str:
    parts = [sentence(board.name(place).removeprefix("the "))]
    if place in board.units:
        if board.units[place].commander:
            parts.append("with a commander")
        if place in board.grounds:
            parts.append(f"in a {board.grounds[place]} hex")
        if opponent := board.opponent(place):
            parts.append(f"engaged with {board.name(opponent)}")
    return f"{', '.join(parts)} ({place})"


def _unit(board: Board, place: Hex) -> list[Token]:
    """Its figures and its banner, with a crown for a commander and a sign of the terrain that it hides."""
    placed = board.units[place]
    x, y = centre(place)
    opponent = board.opponent(place)
    side = -1 if opponent and centre(opponent)[0] > x else 1  # away from an engagement token
    width = 0.62 if place in board.grounds else 0.76  # so that terrain shows round it
    rank = placed.unit.rank
    figures = Item(unit_face(board.houses[place], placed.unit.troops), "")
    banner = Item(Face(rank[0].upper(), colour=rank.face.colour, form="tile"), "")
    tokens = [
        Token(f"unit {place}", (x, y), figures, size=(width, width), solid=True),
        Token(f"banner {place}", (x + 0.29 * side, y - 0.28), banner, size=(0.34, 0.36), solid=True),
    ]
    if placed.commander:
        crown = Item(Face(symbol="crown", colour="yellow", form="figure"), "")
        tokens.append(Token(f"crown {place}", (x - 0.12 * side, y - 0.42), crown, size=(0.38, 0.38)))
    if ground := board.grounds.get(place):
        sign = Item(replace(ground_face(ground), form="figure"), "")
        tokens.append(Token(f"ground {place}", (x - 0.32, y + 0.18), sign, size=(0.42, 0.42)))
    return tokens


def _engagement(pair: Engagement) -> Token:
    (x, y), (other_x, other_y) = centre(pair.attacker), centre(pair.target)
    face = Face("×", colour="yellow", form="disc")
    between = (x + other_x) / 2, (y + other_y) / 2
    return Token(f"token {pair.attacker}", between, Item(face, ""), size=(0.38, 0.38), solid=True)
