"""Draws an infection on the map, one outbreak at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tableside import Face
from tableside.games.pandemic import close_up
from tableside.games.pandemic.cities import City, links
from tableside.games.pandemic.outbreaks import Infection
from tableside.games.pandemic.rules import FULL, Rules
from tableside.games.pandemic.spreading import Outbreak, Spread
from tableside.pieces import Colour
from tableside.scenes import Board, Item, Line, Mark, Row, Scene, Spot
from tableside.words import count

# A link across the Pacific runs to a signpost for its far end, at the edge of the map.
_SIGNPOSTS = {
    "Tokyo": (0.0, 0.7),
    "Manila": (0.0, 2.1),
    "Sydney": (0.0, 3.7),
    "San Francisco": (23.0, 3.2),
    "Los Angeles": (23.0, 6.6),
}
_HALF_THE_WORLD = 12
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def view(table: Infection, found: Spread, rules: Rules) -> Scene:
    if table.close_up:
        return (close_up.board(table, found),)
    shown = table.shown if table.shown is not None and table.shown < found.outbreaks else None
    chain = found.chain[:shown]
    added = Counter(city for link in chain for city in link.infects)
    added[table.infect] += found.placed
    order = {link.city: ordinal for link, ordinal in zip(chain, _ORDINALS, strict=False)}
    spots = [Spot(*city.place, _city(table, city, added[city], order.get(city, ""))) for city in City.every()]
    spots += [_signpost(city) for city in City.every() if city.name in _SIGNPOSTS]
    lines = _lines(chain if shown is None else chain[-1:], table.disease.face.colour)
    board = Board(f"Tap a city to set its {table.disease} cubes", tuple(spots), tuple(lines))
    return (board, _steps(found.chain, shown)) if found.chain else (board,)


def _city(table: Infection, city: City, added: int, ordinal: str) -> Item:
    had = table.cubes.get(city, 0)
    text = (str(had) if had else "") + (f"+{added}" if added else "")
    look = (table.disease if text else city.disease).face
    # Solid black would make an empty city stand out more than an infected one.
    colour = "grey" if look.colour == "black" and not text else look.colour
    face = Face(text, "" if text else look.symbol, colour, ordinal, "disc")
    mark: Mark = "" if text else "dim"
    if city == table.infect:
        mark = "picked"
    elif ordinal:
        mark = "bad"
    label = (
        count(had, "cube")
        + (f", gains {added}" if added else "")
        + (f", {ordinal} outbreak" if ordinal else "")
    )
    edit = {("cubes", city.name): (had + 1) % (FULL + 1), "shown": None}
    return Item(face, label, mark, city.name, edit)


def _signpost(city: City) -> Spot:
    x, y = _SIGNPOSTS[city.name]
    face = Face(symbol="east" if x else "west", form="disc")
    return Spot(x, y, Item(face, "Across the Pacific", "dim", city.name))


def _lines(chain: Sequence[Outbreak], colour: Colour) -> Iterator[Line]:
    used = {frozenset((link.city, other)) for link in chain for other in link.infects + link.sets_off}
    for one, other in links():
        ink = colour if frozenset((one, other)) in used else ""
        if abs(one.place[0] - other.place[0]) < _HALF_THE_WORLD:
            yield Line(one.place, other.place, ink)
        else:
            yield Line(one.place, _SIGNPOSTS[other.name], ink)
            yield Line(other.place, _SIGNPOSTS[one.name], ink)


def _steps(chain: Sequence[Outbreak], shown: int | None) -> Row:
    names = ["Start", *(f"{ordinal}: {link.city}" for ordinal, link in zip(_ORDINALS, chain, strict=False))]
    now = len(chain) if shown is None else shown
    items = (
        Item(
            Face(caption=name, form="chip"),
            name,
            "picked" if n == now else "",
            edit={"shown": n if n < len(chain) else None},
        )
        for n, name in enumerate(names)
    )
    return Row("Step through the outbreaks", tuple(items))
