"""A map: a real board, drawn to scale. One unit is the width of a space, and `y` grows downwards.

A phone shows 7 units at a size to tap, and 9 at a size to read. A wider map gets a button to zoom.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import cos, dist, radians, sin

from tableside._items import Item, Mark
from tableside.pieces import Colour

__all__ = [
    "HEX_HEIGHT",
    "Border",
    "Callout",
    "Map",
    "Path",
    "Point",
    "Region",
    "Shape",
    "Space",
    "Thing",
    "Token",
    "Words",
    "arrow",
    "border",
    "hex_at",
    "rings_last",
    "track",
]

Point = tuple[float, float]
"""An `x` and a `y`, or a width and a height."""

HEX_HEIGHT = 2 / 3**0.5
"""From point to point, of a hex that is one unit across its flats."""


@dataclass(frozen=True)
class Thing:
    """An item at a place: a `Space` or a `Token`. Its outline is its face's `form`."""

    id: str
    """Its own on this map. A token that has the same id in the next scene is seen to move."""
    at: Point
    """Its centre."""
    item: Item
    size: Point = (1, 1)
    """A hex's is its size across the flats, twice."""
    turn: float = 0
    """Degrees clockwise. Words stay upright. A hex has a point at the top until it is turned by 30."""


@dataclass(frozen=True)
class Space(Thing):
    """A space that is printed on the board."""

    corners: tuple[Point, ...] = ()
    """Its outline, if that is not its face's form. A tap still lands on the box of its `size`."""


@dataclass(frozen=True)
class Token(Thing):
    """A piece that stands on the board."""

    solid: bool = False
    """In its full colour, as a figure or a blank face always is."""
    stack: int = 1
    """How many lie there. More than one are drawn as a pile."""
    badge: str = ""
    """A count or a letter, at its corner."""
    is_verdict: bool = False
    """It tells the result and is no part of the position, so a quiz leaves it out."""


@dataclass(frozen=True)
class Region:
    """A patch of ground, such as a sea or a player's side of the table."""

    corners: tuple[Point, ...]
    """Two stand for a box with round corners: its top left and its bottom right."""
    colour: Colour = ""


@dataclass(frozen=True)
class Border:
    """A heavy line along the edges of spaces. `border` finds those that go round a group."""

    edges: tuple[tuple[Point, Point], ...]
    colour: Colour = ""
    mark: Mark = ""


@dataclass(frozen=True)
class Path:
    """A road, a line of sight or an arrow. A quiz leaves out one that is marked good or bad."""

    points: tuple[Point, ...]
    colour: Colour = ""
    mark: Mark = ""
    width: float = 0.06
    dashed: bool = False
    head: bool = False


@dataclass(frozen=True)
class Words:
    """A name on the map. A letter is about a sixth of a unit wide, and a line 0.4 tall."""

    at: Point
    """The centre of the whole text, which may have several lines."""
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Callout:
    """A number in a ring."""

    at: Point
    text: str
    place: str = ""
    """The name by which a step of the setup points to it."""
    around: tuple[Point, Point] | None = None
    """The top left and bottom right of what it stands for."""


Shape = Space | Token | Region | Border | Path | Words | Callout
"""Whatever a map is made of."""


@dataclass(frozen=True)
class Map:
    """A part of a scene. Each shape is drawn over those before it."""

    label: str
    shapes: tuple[Shape, ...]
    prompt: str = ""
    """What to tap, as for a `Row`."""


def hex_at(column: float, row: int) -> Point:
    """The centre of a hex, where each odd row lies half a hex to the right.

    >>> [round(length, 2) for length in hex_at(2, 1)]
    [2.5, 0.87]
    """
    return column + row % 2 / 2, row * HEX_HEIGHT * 3 / 4


def track(spaces: int, *, across: int) -> list[Point]:
    """The centres of a track that winds down from the top left.

    >>> track(5, across=3)
    [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1)]
    """
    places = (divmod(number, across) for number in range(spaces))
    return [(across - 1 - column if row % 2 else column, row) for row, column in places]


def arrow(start: Point, end: Point, *, clear: float = 0.35, mark: Mark = "", colour: Colour = "") -> Path:
    """From one centre to another, stopping `clear` of each."""
    length = dist(start, end)
    share = min(clear / length, 0.4) if length else 0
    across, down = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    points = (start[0] + across, start[1] + down), (end[0] - across, end[1] - down)
    return Path(points, colour, mark, width=0.09, head=True)


def rings_last(things: Iterable[Space | Token]) -> list[Space | Token]:
    """In an order to draw them, so that no neighbour covers the ring of one that is marked."""
    return sorted(things, key=lambda thing: thing.item.mark not in ("", "dim"))


def border(spaces: Iterable[Thing], *, colour: Colour = "", mark: Mark = "") -> Border:
    """The outline of a group of spaces that touch."""
    edges = [edge for space in spaces for edge in _edges_of(space)]
    shared = Counter(map(_middle, edges))
    return Border(tuple(edge for edge in edges if shared[_middle(edge)] == 1), colour, mark)


def _middle(edge: tuple[Point, Point]) -> tuple[int, int]:
    """Coarse, and off the round numbers, so that neighbours agree on an edge despite rounding errors."""
    (x, y), (other_x, other_y) = edge
    return round((x + other_x) * 10 + 0.123), round((y + other_y) * 10 + 0.123)


def _edges_of(thing: Thing) -> list[tuple[Point, Point]]:
    corners = corners_of(thing)
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def is_sideways(turn: float) -> bool:
    """Whether a thing's width and height have changed places."""
    return 45 < turn % 180 < 135


def corners_of(thing: Thing) -> list[Point]:
    """Those of a hex, or else of the box that it fills."""
    if isinstance(thing, Space) and thing.corners:
        return list(thing.corners)
    left, top = thing.at
    return [
        (left + x, top + y) for x, y in _corners_about_centre(thing.item.face.form, *thing.size, thing.turn)
    ]


@lru_cache(maxsize=256)  # a board's spaces are all alike
def _corners_about_centre(form: str, width: float, height: float, turn: float) -> tuple[Point, ...]:
    across, down = width / 2, height / 2
    offsets = [(-across, -down), (across, -down), (across, down), (-across, down)]
    if form == "hex":
        tip = down * HEX_HEIGHT
        right = [(0, -tip), (across, -tip / 2), (across, tip / 2)]
        offsets = [*right, *((-x, -y) for x, y in right)]
    cosine, sine = cos(radians(turn)), sin(radians(turn))
    return tuple((x * cosine - y * sine, x * sine + y * cosine) for x, y in offsets)
