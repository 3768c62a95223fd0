"""A search puts a value on moves. It makes the Hard opponent, and finds what a review can teach."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

__all__ = ["Search", "Trials"]

View = TypeVar("View")

Trials = Mapping[str, Sequence[float]]
"""For each move, how well the player came out of each trial. Every move meets the same trials."""


class Search(ABC, Generic[View]):
    """It is given only a view, so it cannot peek. Its budget is a count, so that it always answers alike."""

    least_cost: float = 1
    """A move that costs less than this is no lesson."""

    @abstractmethod
    def candidates(self, view: View, rng: Random) -> Sequence[str]:
        """The moves that are worth weighing. The first wins a tie."""

    @abstractmethod
    def weigh(self, view: View, moves: Sequence[str], rng: Random) -> Trials:
        """Try each move against the same guesses at the hidden cards. With none hidden, one trial will do."""

    @abstractmethod
    def why(self, view: View, better: str, played: str, gain: float) -> str:
        """For a review: what `better` does that `played` does not, and what that is worth."""

    def best(self, view: View, rng: Random) -> str:
        """The Hard opponent's move."""
        moves = self.candidates(view, rng)
        if len(moves) == 1:
            return moves[0]
        trials = self.weigh(view, moves, rng)
        return max(moves, key=lambda move: sum(trials[move]))
