"""The practice board's hexes, and the straight line between two of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from tableside import Face, Piece
from tableside.mechanics import hexes

COLUMNS = "abcdefg"
MOST_ROWS = 7
# A hex's corners, on a grid stretched so that they are all whole numbers.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


@dataclass(frozen=True, order=True)
class Hex(Piece):
    """a1 is at the top left. Every second row lies half a hex to the right, and is one hex shorter."""

    row: int
    column: int

    @classmethod
    def every(cls) -> Iterator[Self]:
        for row in range(MOST_ROWS):
            yield from (cls(row, column) for column in range(len(COLUMNS) - row % 2))

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    @property
    def face(self) -> Face:
        return Face(caption=str(self), form="hex")

    @property
    def cell(self) -> int:
        return hexes.cell_at(self.column - self.row // 2, self.row)

    def after(self, step: int) -> "Hex":
        """The next hex in a direction. It may be off the board."""
        q, r = hexes.axial(self.cell + step)
        return Hex(r, q + r // 2)

    def neighbours(self) -> list["Hex"]:
        return [self.after(step) for step in hexes.STEPS]

    def distance(self, other: "Hex") -> int:
        return hexes.distance(self.cell, other.cell)


def crossed(start: Hex, end: Hex) -> tuple[list[Hex], list[Hex]]:
    """The hexes between two centres, with the line shifted a hair to one side, and then to the other."""
    one_side, other_side = [], []
    for place in sorted(_on_the_way(start, end), key=start.distance):
        offsets = _offsets(place, start, end)
        if min(offsets) <= 0 < max(offsets):
            one_side.append(place)
        if min(offsets) < 0 <= max(offsets):
            other_side.append(place)
    return one_side, other_side


@lru_cache(maxsize=1024)  # a board asks for the same lines after each tap
def _on_the_way(start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The hexes that are on any shortest walk between two."""
    length = start.distance(end)
    others = (place for place in Hex.every() if place not in (start, end))
    return tuple(place for place in others if start.distance(place) + place.distance(end) <= length)


def _offsets(place: Hex, start: Hex, end: Hex) -> list[int]:
    """For each corner of a hex: above 0 on one side of the line, below 0 on the other, and 0 on it."""
    along_x, along_y = _centre(end, start)
    x, y = _centre(place, start)
    return [along_x * (y + down) - along_y * (x + across) for across, down in _CORNERS]


def _centre(place: Hex, origin: Hex) -> tuple[int, int]:
    q, r = hexes.axial(place.cell - origin.cell)
    return 2 * q + r, 3 * r
