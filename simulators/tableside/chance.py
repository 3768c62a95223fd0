"""Chance as a value. A state can hold it, and it deals alike in every version of Python."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

__all__ = ["Chance"]

T = TypeVar("T")

_WORD = 2**64


@dataclass(frozen=True)
class Chance:
    """All the luck that is still to come. Each use also gives the luck that is left: keep that.

    >>> pack, chance = Chance(7).shuffled("abcd")
    >>> sorted(pack), Chance(7).shuffled("abcd") == (pack, chance)
    (['a', 'b', 'c', 'd'], True)
    """

    seed: int

    @classmethod
    def of(cls, rng: Random) -> "Chance":
        """For a match's `new`. It uses only `random`, which Python promises to keep the same."""
        return cls(int(rng.random() * 2**53))

    def roll(self, sides: int) -> tuple[int, "Chance"]:
        """A number from 1 to `sides`."""
        number, rest = self._next()
        return number % sides + 1, rest

    def shuffled(self, pieces: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        """The pieces in a random order."""
        pile = list(pieces)
        chance = self
        for size in range(len(pile), 1, -1):
            place, chance = chance.roll(size)
            pile[place - 1], pile[size - 1] = pile[size - 1], pile[place - 1]
        return tuple(pile), chance

    def _next(self) -> tuple[int, "Chance"]:
        """SplitMix64, by Steele, Lea and Flood. Stored games replay from it, so it cannot change."""
        seed = (self.seed + 0x9E3779B97F4A7C15) % _WORD
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return mixed ^ mixed >> 31, Chance(seed)
