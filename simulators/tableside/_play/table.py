"""A match as whoever holds the phone now sees it, and each step that can be taken from there."""

from dataclasses import dataclass, replace
from functools import cached_property

from tableside._language import _
from tableside._play.company import Company
from tableside._play.replay import Made, Timeline, replay
from tableside._play.rings import pick_for, ringed
from tableside.answers import Answer, Step
from tableside.layouts import Layout
from tableside.matches import Advice
from tableside.refusals import Refusal
from tableside.seating import NOBODY, Seating
from tableside.sheets import Standing


@dataclass(frozen=True)
class Table:
    timeline: Timeline
    company: Company
    holder: int = NOBODY  # the seat that last took the phone
    picked: str = ""  # what has been tapped on the way to a move
    hint: Advice | None = None
    refusal: Refusal | None = None  # of the move that was tried
    is_bygone: bool = False  # whether a review is looking back at it, so that nobody need look away

    @cached_property
    def reader(self) -> int:
        """Whose view is on show. It is nobody's while friends pass the phone, or look at a result."""
        people, turn = self.company.people, self.timeline.turn
        holder = self.holder if self.holder in people else NOBODY
        if len(people) == 1 or self.is_bygone:
            return holder or people[0]
        if turn is None:
            return NOBODY
        if not self.timeline.match.has_secrets:
            return turn if turn in people else holder or people[0]
        must_hide = self.timeline.is_paused or (turn in people and turn != holder)
        return NOBODY if must_hide and not self._has_just_learnt_a_secret(holder) else holder

    @property
    def seating(self) -> Seating:
        return self.company.seating(self.reader)

    @property
    def is_passed_round(self) -> bool:
        """Whether friends are keeping secrets from each other."""
        return len(self.company.people) > 1 and self.timeline.match.has_secrets

    @property
    def can_move(self) -> bool:
        if self.timeline.is_paused:
            return not self.is_passed_round
        return self.timeline.turn == self.reader

    @property
    def awaited(self) -> int | None:
        """The friend who must take the phone before the game can go on."""
        is_a_persons_turn = self.timeline.turn in self.company.people and not self.timeline.is_paused
        return self.timeline.turn if is_a_persons_turn and not self.can_move else None

    @property
    def is_computers_turn(self) -> bool:
        return self.timeline.turn not in (None, *self.company.people) and not self.timeline.is_paused

    @property
    def is_unplayed(self) -> bool:
        """Whether no person has moved yet."""
        return self._last_move_of(*self.company.people) is None

    @property
    def undo(self) -> int | None:
        """How many moves came before a person's last one. Friends have none, as it would let them peek."""
        return None if self.is_passed_round else self._last_move_of(*self.company.people)

    def news(self) -> list[Step]:
        """All that has happened since the reader, or the friend who is awaited, began their last move."""
        seat = self.reader or self.awaited
        since = self._last_move_of(seat) if seat else self._last_move_of(*self.company.people)
        return self.timeline.told(self.seating, since=since or 0)

    def layout(self) -> Layout:
        with self.seating.in_force():
            layout = self.timeline.match.layout(self.timeline.view(self.reader), self.picked)
        if not self.can_move:
            return layout.still()
        return ringed(layout, self.hint.move, mark="good", note=_("hint")) if self.hint else layout

    def result(self) -> Answer[Standing]:
        with self.seating.in_force():
            return self.timeline.match.result(self.timeline.state)

    def after(self, move: str) -> "Table":
        try:
            with self.seating.in_force():
                timeline = replay(self.timeline.deal, [*self.timeline.moves, move])
        except Refusal as refusal:
            return replace(self, refusal=refusal)
        return Table(timeline, self.company, holder=self.reader)

    def proceeding(self) -> "Table":
        """After a move that no person chooses: the computer's, or the one that ends a pause."""
        turn = self.timeline.turn
        if self.is_computers_turn and turn:
            return self.after(self.company.computers_move(self.timeline, turn))
        if self.timeline.is_paused and self.reader == NOBODY:
            return self.after(self.timeline.move_on)
        return self

    def with_hint(self) -> "Table":
        match, view = self.timeline.match, self.timeline.view(self.reader)
        with self.seating.in_force():
            advice = match.advise(view, self.timeline.luck())
            return replace(self, picked=pick_for(match, view, advice.move, self.picked), hint=advice)

    def _last_move_of(self, *seats: int) -> int | None:
        made = self.timeline.made
        return next(
            (number for number in reversed(range(len(made))) if self._is_by(made[number], seats)), None
        )

    def _is_by(self, made: Made, seats: tuple[int, ...]) -> bool:
        """A pause is ended by whoever is reading, or else by nobody in particular."""
        return not self.is_passed_round if self.timeline.match.is_paused(made.before) else made.seat in seats

    def _has_just_learnt_a_secret(self, seat: int) -> bool:
        """By their own move, so that they should see it before the screen is covered."""
        last = self.timeline.made[-1] if self.timeline.made else None
        if last is None or not self._is_by(last, (seat,)):
            return False
        events = self.timeline.log_of(last, self.company.seating(seat)).events
        return any(event.seen_by and seat in event.seen_by for event in events)
