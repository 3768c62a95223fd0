"""Seats a plain `Match` at the table. Its one person is in seat 1, and its scene fills the middle."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tableside.answers import Answer
from tableside.layouts import Layout
from tableside.matches import Advice, Log, Match, SeatedMatch
from tableside.sheets import Standing


def seated(match: Match[Any, Any, Any]) -> SeatedMatch[Any, Any, Any]:
    return match if isinstance(match, SeatedMatch) else _Seated(match)


@dataclass
class _Seated(SeatedMatch[Any, Any, Any]):
    plain: Match[Any, Any, Any]

    def counts(self, rules: Any) -> Sequence[int]:
        return self.plain.counts(rules)

    def new(self, rng: Random, players: int, rules: Any) -> Any:
        return self.plain.new(rng, players, rules)

    def turn(self, state: Any) -> int | None:
        return self.plain.turn(state)

    def view(self, state: Any, seat: int) -> Any:
        return self.plain.view(state, seat)

    def moves(self, view: Any) -> Sequence[str]:
        return self.plain.moves(view)

    def apply(self, state: Any, move: str, log: Log) -> Any:
        return self.plain.apply(state, move, log)

    def result(self, state: Any) -> Answer[Standing]:
        return self.plain.result(state)

    def advise(self, view: Any, rng: Random) -> Advice:
        return self.plain.advise(view, rng)

    def layout(self, view: Any, picked: str) -> Layout:
        prompt, scene = self.plain.scene(view, picked)
        return Layout(prompt, middle=scene)
