"""The world with its cubes, stations and pawns, and the markers beside it."""

from collections.abc import Iterator
from dataclasses import replace

from tableside import Face
from tableside.games.pandemic import atlas
from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.cards import CITIES, Event
from tableside.games.pandemic.match.options import Kind, Move
from tableside.games.pandemic.match.state import Phase, Table
from tableside.games.pandemic.match.taps import Taps
from tableside.games.pandemic.outbreaks import Status
from tableside.maps import Map, Point, Shape, Space, Token, Words
from tableside.scenes import Edit, Item, Mark, Row
from tableside.seating import name
from tableside.words import count

# The atlas draws the world round its first city, and this one keeps the Pacific at the edges.
_WORLD = sorted(CITIES.values(), key=lambda city: city.name != "Riyadh")
_ACROSS_THE_PACIFIC = {
    "to Tokyo,\nManila": (-0.45, 1.65),
    "to Sydney": (-0.35, 3.85),
    "to San\nFrancisco": (27.1, 0.8),
    "to San\nFrancisco ": (27.0, 4.2),
    "to Los\nAngeles": (27.4, 6.9),
}
_PAWN = 0.66
_BESIDE = ((0.68, -0.1), (0.5, 0.52), (0.86, 0.52), (1.18, -0.1))  # for each pawn in a city
_STATION = Face(symbol="station", colour="white", form="figure")


def world(table: Table, taps: Taps) -> Map:
    shapes = atlas.draw(
        atlas.Position(table.cubes, table.latest), _WORLD, lambda city: _tap(table, taps, city)
    )
    shapes = [_city(table, taps, shape) if isinstance(shape, Space) else shape for shape in shapes]
    signs = [Words(at, text.strip()) for text, at in _ACROSS_THE_PACIFIC.items()]
    return Map("", (*shapes, *signs, *_stations(table), *_pawns(table, taps)))


def _tap(table: Table, taps: Taps, city: City) -> Edit | None:
    """A tap that is no move is sent all the same, to be refused with its rule."""
    edit = taps.edit("map", city)
    if edit or taps.made or not taps.edits or table.phase != Phase.ACTIONS:
        return edit
    is_here = city == table.at(table.active)
    return {"move": str(Move(Kind.TREAT) if is_here else Move(Kind.DRIVE, (), table.active, city))}


def _city(table: Table, taps: Taps, space: Space) -> Shape:
    mark: Mark = "bad" if space.item.mark == "bad" else ""
    if taps.has_made("map", space.id):
        mark = "picked"
    elif taps.edit("map", space.id) and _is_a_choice_of_few(table, taps):
        mark = "good"
    return replace(space, item=replace(space.item, mark=mark))


def _is_a_choice_of_few(table: Table, taps: Taps) -> bool:
    """Of a station to move, or an infection card to remove. Other choices are plain from the map."""
    named = {tap.name for tap in taps.made}
    return table.phase == Phase.INTENSIFY or bool(named & {"Build", Event.RESILIENT})


def _near(city: City, offset: Point) -> Point:
    return city.place[0] + offset[0], city.place[1] + offset[1]


def _stations(table: Table) -> Iterator[Token]:
    for city in table.stations:
        item = Item(_STATION, f"Research station in {city}")
        yield Token(f"station {city}", _near(city, (-0.66, 0.1)), item, size=(0.62, 0.62))


def _pawns(table: Table, taps: Taps) -> Iterator[Token]:
    moving = next((seat for seat in table.seats if taps.has_made("seat", seat)), table.active)
    for seat, role in enumerate(table.roles, 1):
        city = table.at(seat)
        at = _near(city, _BESIDE[table.pawns[: seat - 1].count(city)])
        item = Item(role.face, f"{name(seat)}, the {role}, in {city}", "picked" if seat == moving else "")
        yield Token(f"pawn {seat}", at, item, size=(_PAWN, _PAWN))


def markers(table: Table) -> Row:
    """The tracks and the player deck, and then each disease."""
    rules = table.rules
    tracks = {
        "outbreaks": f"{table.outbreaks}/{rules.losing_outbreak}",
        "epidemics": f"{table.epidemics}/{rules.epidemics}",
        "rate": "skip" if table.is_quiet and not table.turned_up else str(table.rate),
        "deck": str(table.deck),
    }
    items = [Item(Face(text, form="die"), text, note=note) for note, text in tracks.items()]
    return Row("", (*items, *(_disease(table, disease) for disease in Disease)))


def _disease(table: Table, disease: Disease) -> Item:
    status, supply = table.status(disease), table.supply(disease)
    symbol = f"{disease}-germ" if status == Status.UNCURED else "vial"
    face = Face(str(supply), symbol, disease.face.colour, form="die")
    note = {Status.UNCURED: "cubes", Status.CURED: "cured", Status.ERADICATED: "gone"}[status]
    return Item(face, f"{disease}, {status}, with {count(supply, 'cube')} in the supply", note=note)
