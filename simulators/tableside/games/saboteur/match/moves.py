"""Three rounds of Saboteur."""

from collections.abc import Sequence
from random import Random

from tableside import Answer, refuse
from tableside.chance import Chance
from tableside.games.saboteur.match import narration, opponent, plays, rounds
from tableside.games.saboteur.match.layout import lay_out
from tableside.games.saboteur.match.state import State, View, view_of
from tableside.games.saboteur.match.turns import take_turn
from tableside.games.saboteur.rules import HAND, Rule, Rules
from tableside.games.saboteur.scoring import Ending, Hoard, score
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.seating import name
from tableside.sheets import Standing


class Saboteur(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return list(HAND)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        return rounds.first_round(players, rules, Chance.of(rng))

    def turn(self, state: State) -> int | None:
        return None if state.open.phase == "over" else state.open.to_play

    def is_paused(self, state: State) -> bool:
        return state.open.phase == "paused"

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def moves(self, view: View) -> Sequence[str]:
        if view.open.phase == "digging":
            return [str(play) for play in plays.every_play(view.open, view.hand)]
        if view.open.phase == "sharing":
            return [plays.keeping(card) for card in sorted(set(view.offered))]
        return [plays.NEXT_ROUND]

    def apply(self, state: State, move: str, log: Log) -> State:
        if state.open.phase == "digging":
            return take_turn(state, plays.read(move), log)
        if state.open.phase == "sharing":
            return rounds.keep_gold(state, move, log)
        if move != plays.NEXT_ROUND:
            refuse("", "This round is over.", Rule.NEXT_ROUND)
        return rounds.next_round(state, log)

    def result(self, state: State) -> Answer[Standing]:
        hoards = tuple(Hoard(name(seat), cards) for seat, cards in enumerate(state.hoards, 1))
        return Standing.final(score(Ending(hoards), state.open.rules))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view, rng)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        if view.open.phase == "digging":
            return narration.as_order(plays.read(move))
        return super().describe(view, move)
