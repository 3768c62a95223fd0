"""The drawing of a corner, with the car's move on it."""

from itertools import groupby, pairwise

from tableside import Face
from tableside.games.formula_d.rules import Corner, overshot
from tableside.scenes import Board, Item, Line, Spot

# A hairpin: along the top, round the right-hand end, and back. The corner is centred on the apex.
_HAIRPIN = (*((x, 0) for x in range(6)), (5, 1), *((x, 2) for x in range(5, -1, -1)))
_APEX = 6


def draw_corner(corner: Corner, moved: int | None, *, safe: bool) -> Board:
    """The car's route, counted from where it starts. A long run of spaces shares one tile."""
    shown = {0, moved}
    before = _tiles(range(corner.first), shown, room=4)
    inside = _tiles(range(corner.first, corner.last + 1), shown | {corner.first, corner.last}, room=5)
    after = _tiles(range(corner.last + 1, max(corner.last + 3, moved or 0) + 1), shown, room=4)
    tiles = before + inside + after
    start = _APEX - len(inside) // 2 - len(before)
    places = _HAIRPIN[start : start + len(tiles)]
    spots = (Spot(*at, _item(tile, corner, moved, safe=safe)) for at, tile in zip(places, tiles, strict=True))
    lines = (Line(a, b) for a, b in pairwise(places))
    return Board(f"The {corner.stops}-stop corner is striped", tuple(spots), tuple(lines))


def _tiles(spaces: range, alone: set[int | None], room: int) -> list[list[int]]:
    """The spaces on each tile. Where there is no room for all, only those in `alone` keep their own."""
    if len(spaces) <= room:
        return [[space] for space in spaces]
    return [list(run) for _, run in groupby(spaces, lambda space: space if space in alone else None)]


def _item(spaces: list[int], corner: Corner, moved: int | None, *, safe: bool) -> Item:
    space = spaces[0]
    inside = corner.first <= space <= corner.last
    where = _where(space, corner)
    symbols = ["kerb"] if inside else []
    text, caption = (str(space), "") if len(spaces) == 1 else ("", f"{space}–{spaces[-1]}")
    label = f"{text or caption} ahead, {where}"
    if space not in (0, moved):
        return Item(Face(text, " ".join(symbols), "red" if inside else "grey", caption, "tile"), label)
    symbols.append("car" if space <= corner.last else "car-back")
    car = Face(symbol=" ".join(symbols), colour="blue" if space == moved else "grey", form="tile")
    if space != moved:
        return Item(car, f"The car starts {where}", note="from")
    over = overshot(space, corner)
    return Item(car, f"The car ends {label}", "good" if safe else "bad", f"{over} over" if over else text)


def _where(space: int, corner: Corner) -> str:
    if space < corner.first:
        return "before the corner"
    return "in the corner" if space <= corner.last else "past the corner"
