"""A whole game against the computer: Parade itself, or the Five Crowns game if that is switched on."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tableside import Answer
from tableside.games.parade.match.moves_box import ByTheBox
from tableside.games.parade.match.moves_crowns import FiveCrowns
from tableside.games.parade.match.state import CrownsState, CrownsView, State, View
from tableside.games.parade.rules import Rules
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.sheets import Standing

EitherState = State | CrownsState
EitherView = View | CrownsView


def _match_for(rules: Rules) -> SeatedMatch[Any, Any, Rules]:
    return FiveCrowns() if rules.shedding else ByTheBox()


class Parade(SeatedMatch[EitherState, EitherView, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return _match_for(rules).counts(rules)

    def new(self, rng: Random, players: int, rules: Rules) -> EitherState:
        state: EitherState = _match_for(rules).new(rng, players, rules)
        return state

    def turn(self, state: EitherState) -> int | None:
        return _match_for(state.open.rules).turn(state)

    def view(self, state: EitherState, seat: int) -> EitherView:
        view: EitherView = _match_for(state.open.rules).view(state, seat)
        return view

    def moves(self, view: EitherView) -> Sequence[str]:
        return _match_for(view.open.rules).moves(view)

    def apply(self, state: EitherState, move: str, log: Log) -> EitherState:
        after: EitherState = _match_for(state.open.rules).apply(state, move, log)
        return after

    def result(self, state: EitherState) -> Answer[Standing]:
        return _match_for(state.open.rules).result(state)

    def advise(self, view: EitherView, rng: Random) -> Advice:
        return _match_for(view.open.rules).advise(view, rng)

    def layout(self, view: EitherView, picked: str) -> Layout:
        return _match_for(view.open.rules).layout(view, picked)

    def describe(self, view: EitherView, move: str) -> str:
        return _match_for(view.open.rules).describe(view, move)
