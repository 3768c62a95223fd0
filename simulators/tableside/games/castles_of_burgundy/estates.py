"""The nine estates of the original box: each space's colour and number, and the regions that they make."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from tableside import Face, Piece
from tableside.games.castles_of_burgundy.tiles import TERRAINS, Terrain, Tile
from tableside.mechanics import hexes

# Row by row from the top. Every estate has the same numbers, and a letter is a key of `TERRAINS`.
_NUMBERS = "6543 21654 543123 6126541 254312 61256 3413"
ESTATES = {
    1: "ACCK AACKB AABKBB SSSCSSS BBMBBA BMKBB MKKB",
    2: "SBAC ASBAB AAABKB BBBBBKC KKMKMS BBMKS CSSC",
    3: "AAAA SSCSS BMKKSB BBKCKBB BBKKBB CAMMC BASB",
    4: "CABS AABSS BBBSCM AAAKKMS BCKBBB BMBKK SBKC",
    5: "ABBS AABMM BCKSSS BBAKCBB KCAKSB BABCS KKBM",
    6: "KKCS KBBSB AAMSBB KBBCSBB KBBMSB KMAAS CAAC",
    7: "KCCS KAAAS SMBBMA SKBBBAB BKBBAB BSMKB SCCK",
    8: "BBSB SCKCB BKMKKS BAKMAKB SAAAMB BCACS BSBB",
    9: "BBCK BBAAS BBAASS CKKMSCK SSKMBA KBBBA MCBB",
}
CONFIRMED = (1, 6)  # the others rest on one source
SPACES = 37
_ROWS = "abcdefg"
_MIDDLE_ROW = 3


@dataclass(frozen=True)
class Space(Piece):
    """Named by its row, a to g from the top, and its place from the left. The centre is d4."""

    row: int
    place: int

    @classmethod
    def every(cls) -> Iterator[Self]:
        for row, numbers in enumerate(_NUMBERS.split()):
            yield from (cls(row, place) for place in range(len(numbers)))

    def __str__(self) -> str:
        return f"{_ROWS[self.row]}{self.place + 1}"

    @property
    def face(self) -> Face:
        return Face(str(self), form="hex")

    @property
    def number(self) -> int:
        return int(_NUMBERS.split()[self.row][self.place])

    @property
    def cell(self) -> int:
        return hexes.cell_at(self.place - min(self.row, _MIDDLE_ROW), self.row)


@dataclass(frozen=True)
class Laid:
    """A tile in an estate."""

    space: Space
    tile: Tile


def terrain_of(estate: int, space: Space) -> Terrain:
    return TERRAINS[ESTATES[estate].split()[space.row][space.place]]


@cache
def spaces_of(estate: int, terrain: Terrain) -> tuple[Space, ...]:
    return tuple(space for space in Space.every() if terrain_of(estate, space) == terrain)


@cache
def region_of(estate: int, space: Space) -> tuple[Space, ...]:
    alike = spaces_of(estate, terrain_of(estate, space))
    cells = next(group for group in hexes.groups(other.cell for other in alike) if space.cell in group)
    return tuple(other for other in alike if other.cell in cells)
