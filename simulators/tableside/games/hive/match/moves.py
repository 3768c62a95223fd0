"""A game of Hive against the computer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, Working, refuse
from tableside.games.hive.match import opponent
from tableside.games.hive.match.layout import lay_out
from tableside.games.hive.match.narration import instruction, tell_move
from tableside.games.hive.match.search import HiveSearch
from tableside.games.hive.match.state import MOST_MOVES, State, View
from tableside.games.hive.notation import Misread, judged, write_move
from tableside.games.hive.position import PASS
from tableside.games.hive.rules import Rule, Rules
from tableside.games.hive.turns import tell_surrounded
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.seating import names
from tableside.sheets import Standing


class Hive(SeatedMatch[State, View, Rules]):
    has_secrets = False
    search = HiveSearch()

    def counts(self, rules: Rules) -> Sequence[int]:
        return (2,)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        return State(rules, seats=rng.choice([(1, 2), (2, 1)]))

    def turn(self, state: State) -> int | None:
        over = state.played >= MOST_MOVES or state.position().surrounded()
        return None if over else state.seats[state.side]

    def view(self, state: State, seat: int) -> View:
        return View(state, side=state.seats.index(seat))

    def moves(self, view: View) -> Sequence[str]:
        position = view.state.position()
        return [write_move(position, *move) for move in sorted(position.legal_moves())]

    def apply(self, state: State, move: str, log: Log) -> State:
        position = state.position()
        try:
            made = judged(position, move)
        except Misread as error:
            refuse("", str(error), error.rule or Rule.TAKING_A_TURN)
        tell_move(position, state.seats[state.side], made, log)
        if made == PASS:
            return replace(state, played=state.played + 1)
        mover, _ = made
        others = [(piece, cell) for piece, cell in state.laid if piece != mover]
        return replace(state, laid=(*others, made), played=state.played + 1)

    def result(self, state: State) -> Answer[Standing]:
        work = Working(names(2))
        position = state.position()
        tell_surrounded(work, position)
        if not position.surrounded():
            text = f"We stop a game after {MOST_MOVES} moves. That is our limit, not a rule of Hive."
            work.step(text, Rule.DRAWS)
        winners = tuple(state.seats[side] for side in position.winners())
        scores = tuple(1 if seat in winners else 0 for seat in (1, 2))
        headline = work.does(winners, "win") if winners else "The game is a draw"
        return work.answer(Standing(scores=scores, winners=winners, over=True), headline)

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view.state.position(), rng)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        position = view.state.position()
        return instruction(position, judged(position, move))
