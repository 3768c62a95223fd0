"""A score pad as a game sees it when it works out who has won."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tableside._language import say
from tableside.answers import Answer, Cited, Scored, Working

__all__ = ["Round", "Sheet", "Standing"]

Table = TypeVar("Table")


@dataclass(frozen=True)
class Round(Generic[Table]):
    """One finished row of a pad."""

    scores: tuple[int, ...]
    """As they stand on the pad, with any typed over."""
    table: Table | None
    """None if the scores were typed and no cards entered."""


@dataclass(frozen=True)
class Sheet(Generic[Table]):
    """A pad: who is playing, and the rounds that they have finished."""

    names: tuple[str, ...]
    rounds: tuple[Round[Table], ...]
    ended: bool = field(default=False, kw_only=True)
    """Whether the players have said that the game is over, perhaps early."""
    kept: tuple[int | None, ...] = field(default=(), kw_only=True)
    """The counts typed in the pad's `kept` row, with None where there is none. Empty with no such row."""

    def tally(self, work: Working, rule: Cited, *, round_name: str = "Round") -> None:
        """Give each player a line of score for each round."""
        round_name = say("Round") if round_name == "Round" else round_name
        for number, played in enumerate(self.rounds, 1):
            for seat, points in enumerate(played.scores, 1):
                work.score(seat, points, f"{round_name} {number}.", rule)


@dataclass(frozen=True)
class Standing(Scored):
    """Where a game stands. Until it is `over`, its `winners` are those who are ahead."""

    over: bool
    kept: tuple[int, ...] = field(default=(), kw_only=True)
    """The counts for the pad's `kept` row: those typed, or else those from the cards so far."""
    together: bool = field(default=False, kw_only=True)
    """Whether its several winners are partners, and not tied."""
    all_lose: bool = field(default=False, kw_only=True)
    """Whether the game itself has beaten everyone. With no winners and without this, it is a draw."""

    @classmethod
    def final(cls, answer: Answer[Any], *, together: bool = False) -> "Answer[Standing]":
        """A tool's answer, whose result has `scores` and `winners`, as the end of a game."""
        return answer.giving(cls(answer.result.scores, answer.result.winners, over=True, together=together))
