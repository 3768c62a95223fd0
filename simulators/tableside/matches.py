"""A whole game, played against the computer or friends. One small interface serves every game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from tableside.answers import Answer, Cited, Step
from tableside.layouts import Layout
from tableside.scenes import Item, Scene, chip
from tableside.search import Search
from tableside.seating import does, name, reader
from tableside.sheets import Standing
from tableside.words import sentence

__all__ = ["BACK", "NAMES", "YOU", "Advice", "Event", "Log", "Match", "SeatedMatch", "choice", "does", "name"]

State = TypeVar("State")
View = TypeVar("View")
Rules = TypeVar("Rules")

YOU = 1
"""The reader's seat in a plain `Match`."""
NAMES = ("You", "Ada", "Bo", "Cy", "Di", "Ed")
"""Who sits in each seat of a plain `Match`."""
BACK = chip("Back", {"picked": ""})
"""A button that puts down whatever was picked."""

_SLIPS = 0.4  # the share of Easy's moves that are made at random


def choice(label: str, move: str) -> Item:
    """A button in a scene, for a move that is not a piece."""
    return chip(label, {"move": move})


@dataclass(frozen=True)
class Event:
    """Something that happened, in the words of the seating in force."""

    text: str
    rule: Cited
    seen_by: tuple[int, ...] | None = None
    """The seats that may know it; None if it is no secret."""

    def is_seen_by(self, seat: int) -> bool:
        """Whether this seat may know it."""
        return self.seen_by is None or seat in self.seen_by


@dataclass
class Log:
    """What happens, one sentence at a time."""

    steps: list[Step] = field(default_factory=list)
    """What the reader may know."""
    events: list[Event] = field(default_factory=list)
    """All of it, whoever may know."""

    def tell(self, text: str, rule: Cited, *, only_to: Sequence[int] | None = None) -> None:
        """Add a sentence. If it is a secret, `only_to` names the seats that may know it."""
        event = Event(text, rule, None if only_to is None else tuple(only_to))
        self.events.append(event)
        if event.is_seen_by(reader()):
            self.steps.append(Step(text, rule))


@dataclass(frozen=True)
class Advice:
    """A move, and why it is a good one."""

    move: str
    reason: str
    """A sentence, shown as the hint."""


class Match(ABC, Generic[State, View, Rules]):
    """A state is never changed, and holds its rules and all its chance. A move is a short text.

    Moves are stored with the seed to resume a game, so neither their spelling nor the use of `rng`
    in `new` may change between releases.
    """

    @abstractmethod
    def counts(self, rules: Rules) -> Sequence[int]:
        """The player counts that can be played; none if these rules cannot."""

    @abstractmethod
    def new(self, rng: Random, players: int, rules: Rules) -> State:
        """Deal a game. All its chance must be drawn from `rng` here."""

    @abstractmethod
    def turn(self, state: State) -> int | None:
        """Who must decide next; None once the game is over. Choices made together are taken in turn."""

    @abstractmethod
    def view(self, state: State, seat: int) -> View:
        """All that one player may know, and nothing more."""

    @abstractmethod
    def moves(self, view: View) -> Sequence[str]:
        """The legal moves of the player whose turn it is, in a fixed order."""

    @abstractmethod
    def apply(self, state: State, move: str, log: Log) -> State:
        """Make a move, or raise a `Refusal` that says why not and cites the rule."""

    @abstractmethod
    def result(self, state: State) -> Answer[Standing]:
        """The outcome of a finished game."""

    @abstractmethod
    def advise(self, view: View, rng: Random) -> Advice:
        """A good move, found within a fixed budget. It serves as the opponents and as the hint."""

    @abstractmethod
    def scene(self, view: View, picked: str) -> tuple[str, Scene]:
        """What to do now, and the table. A tap's edit sets "move", or else "picked" on the way to one."""


class SeatedMatch(Match[State, View, Rules]):
    """A match in which all seats are alike, so that any of them can be a person's.

    It never uses `YOU` or `NAMES`, and keeps no name in a state. Each move is told again for each reader.
    """

    has_secrets = True
    """Whether friends must hide the screen from each other."""
    is_cooperative = False
    """Whether everyone is on one side. The computer then has no levels."""
    search: Search[View] | None = None
    """With one, the game has a Hard level, and its review weighs each move."""

    @abstractmethod
    def layout(self, view: View, picked: str) -> Layout:
        """The table, for any seat at any point of the game, the end included."""

    def scene(self, view: View, picked: str) -> tuple[str, Scene]:
        """The layout, from top to bottom."""
        layout = self.layout(view, picked)
        return layout.prompt, layout.scene

    def is_paused(self, state: State) -> bool:
        """Whether the game waits to be looked at, as after a round. Any person may then make its one move."""
        return False

    def partners(self, seat: int, players: int) -> Sequence[int]:
        """The other seats that are openly on this seat's side. A person's partner never plays at Easy."""
        return ()

    def easy_move(self, view: View, rng: Random) -> str:
        """The Easy opponent's move."""
        if rng.random() < _SLIPS:
            return rng.choice(self.moves(view))
        return self.advise(view, rng).move

    def describe(self, view: View, move: str) -> str:
        """A legal move in a few words, for a review."""
        return sentence(move)
