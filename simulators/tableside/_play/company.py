"""Who is at the table: which seats are people's, and how well the computer plays the rest."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from tableside._play.replay import AnyMatch, Timeline
from tableside.answers import shown_names
from tableside.seating import Seating

Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True)
class Company:
    players: int
    people: tuple[int, ...] = (1,)  # their seats
    names: tuple[str, ...] = ()  # by seat, as typed
    level: Level = "normal"

    def seating(self, reader: int) -> Seating:
        """Only the reader is "You", whatever was typed, and no two seats share a name."""
        typed = Seating(tuple("" if name.strip().lower() == "you" else name.strip() for name in self.names))
        seats = range(1, self.players + 1)
        return Seating(shown_names(map(typed.name_at, seats)), reader)

    def computers_move(self, timeline: Timeline, seat: int) -> str:
        match = timeline.match
        helps_a_person = any(other in self.people for other in match.partners(seat, self.players))
        level = "normal" if self.level == "easy" and helps_a_person else self.level
        return move_at(level, match, timeline.view(seat), timeline.luck())


def levels_of(match: AnyMatch) -> list[Level]:
    if match.is_cooperative:
        return ["normal"]
    return ["easy", "normal", "hard"] if match.search else ["easy", "normal"]


def move_at(level: Level, match: AnyMatch, view: Any, rng: Random) -> str:
    """A level that the match lacks plays as Normal."""
    if level == "hard" and match.search:
        return match.search.best(view, rng)
    if level == "easy" and level in levels_of(match):
        return match.easy_move(view, rng)
    return match.advise(view, rng).move
