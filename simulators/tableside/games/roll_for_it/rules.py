"""The cards of Roll For It!, and which of them a roll can take."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import auto
from itertools import combinations
from typing import Annotated

from tableside import Cited, Field
from tableside.mechanics.dice import Die


class Rule(Cited):
    CARD_VALUES = auto()
    TAKING_BACK = auto()
    ROLLING = auto()
    PLACING_DICE = auto()
    TAKING_A_CARD = auto()
    WINNING = auto()


@dataclass(frozen=True)
class Rules:
    """Roll For It! has no variants."""


DICE = 6
TO_WIN = 40
POINTS = {2: 2, 3: 5, 4: 10, 6: 15}  # by the number of dice pictured


def without(dice: Iterable[Die], used: Iterable[Die]) -> tuple[Die, ...]:
    return tuple(sorted((Counter(dice) - Counter(used)).elements()))


@dataclass(frozen=True)
class Card:
    pictures: Annotated[tuple[Die, ...], Field("Dice pictured", max=DICE)] = ()
    placed: Annotated[tuple[Die, ...], Field("Your dice already there", max=DICE)] = ()

    @property
    def needs(self) -> tuple[Die, ...]:
        return without(self.pictures, self.placed)

    @property
    def points(self) -> int:
        return POINTS[len(self.pictures)]


def best_take(roll: Sequence[Die], cards: Sequence[Card]) -> tuple[int, ...]:
    """The positions of the cards worth most that one roll can finish together, using the fewest dice."""
    takes = []
    for size in range(len(cards) + 1):
        for take in combinations(range(1, len(cards) + 1), size):
            needed = [die for n in take for die in cards[n - 1].needs]
            if not without(needed, roll):
                takes.append((-sum(cards[n - 1].points for n in take), len(needed), take))
    return min(takes)[2]
