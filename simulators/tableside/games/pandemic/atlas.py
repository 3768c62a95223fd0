"""Draws cities with their cubes. Notes, tags and arrows show what the cards do."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist

from tableside import Face
from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.infecting import Resolved
from tableside.games.pandemic.outbreaks import Cubes
from tableside.maps import Path, Point, Shape, Space, Token, Words, arrow
from tableside.pieces import Colour
from tableside.scenes import Edit, Item, Mark
from tableside.words import count, listed, short_ordinal

WORLD = 27.1  # its width
_STUB = 0.78  # how far a link shows, if its other city does not
_CUBE = 0.34
_STRAY = (0.6, 0.42)
_FULL_PILE = [(0, -0.7), (-0.5, 0.3), (0.5, 0.3)]  # in cubes
_TWO_LINES = {
    "San Francisco": "San\nFrancisco",
    "Los Angeles": "Los\nAngeles",
    "St. Petersburg": "St.\nPetersburg",
    "Ho Chi Minh City": "Ho Chi\nMinh City",
}
_NAMED_BESIDE = {"Miami": (1.12, 0.25)}  # its links leave no room above it

Tap = Callable[[City], Edit | None]


@dataclass(frozen=True)
class Position:
    cubes: Mapping[Disease, Cubes]  # before any card
    resolved: tuple[Resolved, ...]
    pawns: Mapping[str, City | None] = field(default_factory=dict)  # by role

    def held(self, city: City) -> dict[Disease, int]:
        held = {disease: self.cubes.get(disease, {}).get(city, 0) for disease in Disease}
        return {disease: cubes for disease, cubes in held.items() if cubes}

    def gained(self, city: City) -> Counter[Disease]:
        gained: Counter[Disease] = Counter()
        for done in self.resolved:
            gained[done.disease] += done.spread.placed if done.card == city else 0
            gained[done.disease] += sum(city in link.infects for link in done.spread.chain)
        return +gained

    def strays(self, city: City) -> dict[Disease, int]:
        """What it gains in other colours than its own, where more than one disease is spreading."""
        if len({done.disease for done in self.resolved}) == 1:
            return {}
        return {disease: cubes for disease, cubes in self.gained(city).items() if disease != city.disease}

    @property
    def cards(self) -> list[City]:
        return [done.card for done in self.resolved]

    @property
    def outbreaks(self) -> list[City]:
        """In order. A city can outbreak again for a later card."""
        return [link.city for done in self.resolved for link in done.spread.chain]


def draw(position: Position, cities: Sequence[City], tap: Tap) -> list[Shape]:
    shapes: list[Shape] = [*_links(cities), *_arrows(position, cities)]
    for city in cities:
        at = place(city, cities[0])
        shapes.append(Space(city.name, at, _city(position, city, tap(city))))
        shapes.append(_name(city, at, bold=city in position.cards))
        shapes += [*_cubes(position, city, at), *_strays(position, city, at)]
    for role, stands in position.pawns.items():
        if stands and stands in cities:
            shapes.append(_pawn(role, stands, place(stands, cities[0])))
    return shapes


def _name(city: City, at: Point, *, bold: bool) -> Words:
    name = _TWO_LINES.get(city.name, city.name)
    across, down = _NAMED_BESIDE.get(name, (0, -0.7 - 0.19 * name.count("\n")))
    return Words((at[0] + across, at[1] + down), name, bold=bold)


def place(city: City, seen_from: City) -> Point:
    """The map wraps round at the Pacific, so a city is drawn on whichever side is nearer."""
    x, y = city.place
    return x + WORLD * round((seen_from.place[0] - x) / WORLD), y


def _is_whole(city: City, other: City, cities: Sequence[City]) -> bool:
    """Whether all of a link shows. One that leaves the map's edge does not."""
    return other in cities and dist(place(city, cities[0]), place(other, cities[0])) < WORLD / 2


def _ends(city: City, other: City, cities: Sequence[City]) -> tuple[Point, Point]:
    start = place(city, cities[0])
    if _is_whole(city, other, cities):
        return start, place(other, cities[0])
    far = place(other, city)
    share = _STUB / dist(city.place, far)
    return start, (start[0] + (far[0] - city.place[0]) * share, start[1] + (far[1] - city.place[1]) * share)


def _links(cities: Sequence[City]) -> Iterator[Path]:
    for city in cities:
        for other in city.neighbours:
            if city < other or not _is_whole(city, other, cities):
                yield Path(_ends(city, other, cities), mark="dim")


def _arrows(position: Position, cities: Sequence[City]) -> Iterator[Path]:
    chain = [link for done in position.resolved for link in done.spread.chain if link.city in cities]
    for link in chain:
        for other in link.infects + link.sets_off:
            ends = _ends(link.city, other, cities)
            yield arrow(*ends, clear=0.6 if _is_whole(link.city, other, cities) else 0.08, mark="bad")


def _city(position: Position, city: City, edit: Edit | None) -> Item:
    cubes = [count(cubes, f"{disease} cube") for disease, cubes in position.held(city).items()]
    label = f"{city}, {listed(cubes) if cubes else 'no cubes'}"
    note = _note(position, city)
    mark: Mark = "bad" if city in position.outbreaks else ""
    if city in position.cards:
        label, mark = f"{label}, turned up", "picked"
    return Item(Face(colour=colour_of(city), form="disc"), label, mark=mark, note=note, edit=edit)


def colour_of(city: City) -> Colour:
    """A black city would hide its cubes, and be lost on a dark page."""
    return "grey" if city.disease == Disease.BLACK else city.disease.face.colour


def _note(position: Position, city: City) -> str:
    strays = position.strays(city)
    gains = [f"+{cubes}" for disease, cubes in position.gained(city).items() if disease not in strays]
    outbreaks = position.outbreaks
    ordinals = [short_ordinal(number) for number, source in enumerate(outbreaks, 1) if source == city]
    if ordinals and len(outbreaks) == 1:
        ordinals = ["outbreak"]
    return ", ".join(gains + ordinals)


def _cubes(position: Position, city: City, at: Point) -> Iterator[Token]:
    """A row for each colour, or a pile if there are just three of one."""
    held = position.held(city)
    for row, (disease, cubes) in enumerate(held.items()):
        places = [(number - (cubes - 1) / 2, row - (len(held) - 0.7) / 2) for number in range(cubes)]
        if list(held.values()) == [len(_FULL_PILE)]:
            places = _FULL_PILE
        for number, (x, y) in enumerate(places):
            centre = at[0] + x * _CUBE, at[1] + y * _CUBE
            yield Token(f"{city} {disease} {number}", centre, Item(cube(disease), ""), size=(_CUBE, _CUBE))


def _strays(position: Position, city: City, at: Point) -> Iterator[Token]:
    """On the city's rim, as a note that named their colours would run into its neighbours."""
    for row, (disease, cubes) in enumerate(position.strays(city).items()):
        face = Face(caption=f"+{cubes}", colour=disease.face.colour, form="tile")
        item = Item(face, f"{city} gains {count(cubes, f'{disease} cube')}")
        centre = at[0] + 0.66, at[1] - 0.24 + row * _STRAY[1]
        yield Token(f"{city} gains {disease}", centre, item, size=_STRAY, solid=True, is_verdict=True)


def cube(disease: Disease) -> Face:
    """Real cubes are plain. Each of these has its disease's shape, so that colour is not the only cue."""
    return Face(symbol=f"{disease}-cube", colour=disease.face.colour, form="figure")


def _pawn(role: str, city: City, at: Point) -> Token:
    face = Face(symbol="role-pawn", colour="orange" if role == "Medic" else "green", form="figure")
    side = 0.5 if role == "Medic" else -0.5
    return Token(role, (at[0] + side, at[1] - 0.1), Item(face, f"{role} in {city}"), size=(0.7, 0.7))
