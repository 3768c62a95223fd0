"""Plays a stored match again. A page keeps only the seed and the moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tableside._language import _
from tableside._play.plain_match import seated
from tableside.answers import Step
from tableside.matches import Log, SeatedMatch
from tableside.refusals import refuse
from tableside.registry import find_game
from tableside.seating import Seating
from tableside.words import listed

LONGEST = 5000  # moves; far past any real game

AnyMatch = SeatedMatch[Any, Any, Any]


@dataclass(frozen=True)
class Deal:
    """How a match began."""

    slug: str
    seed: int
    players: int
    variants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Made:
    """One move that was made."""

    move: str
    seat: int
    before: Any
    after: Any
    logs: dict[Seating, Log] = field(default_factory=dict, compare=False)  # as each reader has heard it


@dataclass(frozen=True)
class Timeline:
    """A match from its deal to now."""

    deal: Deal
    match: AnyMatch
    start: Any
    made: tuple[Made, ...] = ()

    @property
    def state(self) -> Any:
        return self.made[-1].after if self.made else self.start

    @property
    def moves(self) -> list[str]:
        return [made.move for made in self.made]

    @property
    def turn(self) -> int | None:
        return self.match.turn(self.state)

    @property
    def is_paused(self) -> bool:
        return self.turn is not None and self.match.is_paused(self.state)

    @property
    def move_on(self) -> str:
        """The one move that ends a pause."""
        return self.match.moves(self.view(self.turn or 1))[0]

    def view(self, seat: int) -> Any:
        return self.match.view(self.state, seat)

    def luck(self, purpose: str = "") -> Random:
        """The same moment always gets the same hint, and the same move from the computer."""
        return Random(f"{self.deal.seed}/{len(self.made)}{purpose}")

    def up_to(self, moves: int) -> "Timeline":
        return Timeline(self.deal, self.match, self.start, self.made[:moves])

    def after(self, move: str) -> "Timeline":
        """Raises `Refusal` if the move cannot be made."""
        seat = self.turn
        if seat is None:
            refuse("", _("The game is over."))
        made = Made(move, seat, before=self.state, after=self.match.apply(self.state, move, Log()))
        return Timeline(self.deal, self.match, self.start, (*self.made, made))

    def log_of(self, made: Made, seating: Seating) -> Log:
        """A move is made again to put it into a reader's words."""
        if seating not in made.logs:
            log = Log()
            with seating.in_force():
                self.match.apply(made.before, made.move, log)
            made.logs[seating] = log
        return made.logs[seating]

    def told(self, seating: Seating, *, since: int = 0) -> list[Step]:
        """What the reader has seen happen."""
        return [step for made in self.made[since:] for step in self.log_of(made, seating).steps]


_latest: Timeline | None = None  # so that a request makes only its new moves


def replay(deal: Deal, moves: Sequence[str]) -> Timeline:
    """Raises `Refusal` if the deal or any of the moves is not allowed."""
    global _latest
    if len(moves) > LONGEST:
        refuse("", _("A game can have at most %(most)s moves.", most=LONGEST))
    known = _latest if _latest and _latest.deal == deal else _dealt(deal)
    same = 0
    for made, move in zip(known.made, moves, strict=False):
        if made.move != move:
            break
        same += 1
    timeline = known.up_to(same)
    for move in moves[same:]:
        timeline = timeline.after(move)
    _latest = timeline
    return timeline


def _dealt(deal: Deal) -> Timeline:
    game = find_game(deal.slug)
    rules = game.rules_under(deal.variants)
    counts = game.match.counts(rules) if game.match else ()
    if not game.match or not counts:
        refuse("", _("These rules cannot be played here."))
    if deal.players not in counts:
        refuse("", _("With these rules, choose %(counts)s players.", counts=listed(counts, _("or"))))
    match = seated(game.match)
    return Timeline(deal, match, match.new(Random(deal.seed), deal.players, rules))
