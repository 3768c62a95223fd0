"""A tool's answer: the result, and the working that cites the rules."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Generic, NotRequired, TypedDict, TypeVar

from tableside._language import say
from tableside._schema.plain import plain
from tableside._you import YOU, as_pronoun, third_person_of
from tableside.pieces import Choice, Piece
from tableside.refusals import Problem, Refusal
from tableside.words import listed

__all__ = ["Answer", "Awaited", "Cited", "Report", "Scored", "Step", "StepReport", "Working", "shown_names"]

R = TypeVar("R")
Other = TypeVar("Other")


class Cited(StrEnum):
    """The rules that a game can cite. `WINNING_A_TRICK = auto()` is the anchor `winning-a-trick`.

    A link shows the anchor as words. `__names__ = ("Tokyo",)` lists words that keep their capitals.
    """

    __headings__: ClassVar[Mapping[str, str]] = {}  # what a link shows instead, by anchor

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")


@dataclass(frozen=True)
class Step:
    """One sentence of working, with the rule that it rests on."""

    text: str
    rule: Cited
    seat: int | None = None
    """With `points`, a line of this player's score."""
    points: int | None = None
    """With no `seat`, a line of a score that is nobody's."""


@dataclass(frozen=True)
class Scored:
    """A result that scores a table. A pad can use a tool that gives one, and its winners get a star."""

    scores: tuple[int, ...]
    """One for each seat."""
    winners: tuple[int, ...]
    """Their seats."""


@dataclass(frozen=True)
class Awaited:
    """Whose scores cannot be known yet. Make one with `Working.wait_for`."""

    seats: tuple[int, ...]
    why: str = ""


class StepReport(TypedDict):
    """A step as plain data. Its `rule` is an id such as "briscola#scoring"."""

    text: str
    rule: str
    player: NotRequired[int]
    points: NotRequired[int]


class Report(TypedDict):
    """An answer as plain data."""

    result: dict[str, Any]
    steps: list[StepReport]
    warnings: list[str]


@dataclass(frozen=True)
class Answer(Generic[R]):
    """What a tool returns. Make one with `Working.answer`."""

    result: R
    headline: str
    """The result in a sentence."""
    steps: tuple[Step, ...]
    warnings: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # what the steps call each seat
    awaited: Awaited | None = field(default=None, kw_only=True)
    """None if the tool does not say."""
    is_no: bool = field(default=False, kw_only=True)
    """Whether the headline turns down what was tried."""

    def giving(self, result: Other) -> "Answer[Other]":
        """The same working, for another result."""
        steps, warnings = self.steps, self.warnings
        return Answer(
            result, self.headline, steps, warnings, self.names, awaited=self.awaited, is_no=self.is_no
        )

    def report(self, slug: str) -> Report:
        """The answer as plain data. `slug` is the game's."""
        steps = [self._step_report(step, slug) for step in self.steps]
        return Report(result=plain(self.result), steps=steps, warnings=list(self.warnings))

    def _step_report(self, step: Step, slug: str) -> StepReport:
        rule = f"{slug}#{step.rule}"
        if step.points is None:
            return StepReport(text=str(step.text), rule=rule)
        if step.seat is None:
            return StepReport(text=str(step.text), rule=rule, points=step.points)
        text = f"{self.names[step.seat - 1]}: {step.text}"
        return StepReport(text=text, rule=rule, player=step.seat, points=step.points)


def shown_names(names: Iterable[str], *, side: str = "Player") -> tuple[str, ...]:
    """Names that tell the seats apart, even if some are blank or the same.

    >>> shown_names(["Ana", "", "Ana"])
    ('Ana (1)', 'Player 2', 'Ana (3)')
    """
    given = [YOU if name.title() == YOU else name for name in names]
    shown = []
    for seat, name in enumerate(given, 1):
        if not name:
            shown.append(_unnamed(side, seat))
        elif given.count(name) > 1:
            shown.append(f"{name} ({seat})")
        else:
            shown.append(name)
    return tuple(shown)


def _unnamed(side: str, seat: int) -> str:
    return say("Player %(seat)s", seat=seat) if side == "Player" else f"{side} {seat}"


class Working:
    """Gathers the steps, score lines, warnings and problems of one answer. Seats count from 1."""

    def __init__(self, names: Iterable[str] = (), *, side: str = "Player") -> None:
        self._side = side
        self.names = shown_names(names, side=side)
        self._steps: list[Step] = []
        self._warnings: list[str] = []
        self._problems: list[Problem] = []
        self._awaited: Awaited | None = None

    @classmethod
    def continuing(cls, answer: Answer[Any]) -> "Working":
        """Carry on from an answer's steps, as a house rule that adds to a tool does."""
        work = cls(answer.names)
        work._steps = list(answer.steps)
        work._warnings = list(answer.warnings)
        work._awaited = answer.awaited
        return work

    def name(self, seat: int) -> str:
        """What the steps call a seat."""
        return self.names[seat - 1] if self.names else _unnamed(self._side, seat)

    def does(self, seats: Sequence[int], verb: str, third_person: str = "") -> str:
        """Names with a verb that agrees: "Ana wins", "You win", "Ana and you win"."""
        if len(seats) == 1:
            verb = self.verb(seats[0], verb, third_person)
        return self._worded(f"{listed(map(self.name, seats))} {verb}")

    def verb(self, seat: int, verb: str, third_person: str = "") -> str:
        """A verb that agrees with a seat, for later in a sentence: "Ana wins, and *is* out"."""
        return verb if self.name(seat) == YOU else third_person or third_person_of(verb)

    def _worded(self, text: str) -> str:
        return as_pronoun(text) if YOU in self.names else text

    def step(self, text: str, rule: Cited) -> None:
        """Add a sentence of working. A piece named in it as `[[5 of clubs]]` is drawn."""
        self._steps.append(Step(self._worded(text), rule))

    def score(self, seat: int | None, points: int, text: str, rule: Cited) -> None:
        """Add a line to a player's score. Totals come from these lines, so the two always agree.

        A tool that scores one hand, and has no players, gives None as the seat.
        """
        self._steps.append(Step(self._worded(text), rule, seat, points))

    @property
    def points(self) -> int:
        """The sum so far of the lines that have no seat."""
        return sum(step.points or 0 for step in self._steps if step.seat is None)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score so far."""
        seats = range(1, len(self.names) + 1)
        return tuple(sum(step.points or 0 for step in self._steps if step.seat == seat) for seat in seats)

    def warn(self, text: str) -> None:
        """Name a miscount. The table is still scored."""
        text = self._worded(text)
        if text not in self._warnings:
            self._warnings.append(text)

    def count(self, pieces: Iterable[Piece | Choice]) -> None:
        """Warn of each piece that appears more often than one box allows."""
        for piece, seen in Counter(pieces).items():
            if piece.copies is not None and seen > piece.copies:
                said = {"count": seen, "piece": piece, "copies": piece.copies}
                self.warn(
                    say("You have entered %(count)s × %(piece)s, but the game has only %(copies)s.", **said)
                )

    def wait_for(self, seats: Iterable[int], why: str = "") -> None:
        """Say whose scores cannot be known yet, so that a pad keeps the round open. It may be nobody's.

        If a tool never says, a pad waits for every seat at which nothing has been entered.
        Meanwhile it shows `why`, or else their names, in place of the headline.
        """
        self._awaited = Awaited(tuple(seats), self._worded(why))

    def problem(self, field: str, text: str, rule: str = "") -> None:
        """Note why no result makes sense. `check` then refuses, with every problem noted."""
        self._problems.append(Problem(field, self._worded(text), rule))

    def check(self) -> None:
        """Raise a `Refusal` if any problem has been noted."""
        if self._problems:
            raise Refusal(*self._problems)

    def answer(self, result: R, headline: str, *, is_no: bool = False) -> Answer[R]:
        """Finish, or refuse if any problem has been noted. With `is_no`, the headline is drawn as a no."""
        self.check()
        steps, warnings = tuple(self._steps), tuple(self._warnings)
        headline = self._worded(headline)
        return Answer(result, headline, steps, warnings, self.names, awaited=self._awaited, is_no=is_no)
