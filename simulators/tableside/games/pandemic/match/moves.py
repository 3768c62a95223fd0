"""A game of Pandemic, from the setup to the last cure or the defeat."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, Working
from tableside.chance import Chance
from tableside.games.pandemic.cities import Disease
from tableside.games.pandemic.match import narration, opponent, setup, turns
from tableside.games.pandemic.match.actions import perform
from tableside.games.pandemic.match.cards import Event
from tableside.games.pandemic.match.layout import lay_out
from tableside.games.pandemic.match.options import Kind, Move, options
from tableside.games.pandemic.match.state import Ending, Phase, State, View
from tableside.games.pandemic.rules import HANDS, Rule, Rules
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.seating import names
from tableside.sheets import Standing
from tableside.words import count, listed


class Pandemic(SeatedMatch[State, View, Rules]):
    has_secrets = False
    is_cooperative = True

    def counts(self, rules: Rules) -> Sequence[int]:
        has_a_rate_for_each_epidemic = 0 < rules.epidemics < len(rules.infection_rates)
        has_cubes_to_set_up = rules.cubes >= sum(setup.FIRST_CUBES)
        can_be_won = rules.cures <= len(Disease)
        return tuple(HANDS) if has_a_rate_for_each_epidemic and has_cubes_to_set_up and can_be_won else ()

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        return setup.set_up(Chance.of(rng), players, rules)

    def turn(self, state: State) -> int | None:
        return None if state.table.ending else state.table.decider

    def view(self, state: State, seat: int) -> View:
        return View(state.table, seat)

    def moves(self, view: View) -> Sequence[str]:
        return list(options(view.table))

    def apply(self, state: State, move: str, log: Log) -> State:
        state = _after(state, options(state.table).get(move) or narration.turn_down(state.table, move), log)
        table = state.table
        if table.ending:
            text, rule = narration.ending_of(table)
            log.tell(f"{text}.", rule)
        return replace(state, table=table._replace(asked=tuple(filter(table.events, table.asked))))

    def result(self, state: State) -> Answer[Standing]:
        table = state.table
        work = Working(names(len(table.seats)))
        cured = listed(table.cured) if table.cured else "none"
        work.step(f"Cures: {cured}. It takes {table.rules.cures} to win.", Rule.WINNING)
        work.step(
            f"Outbreaks: {table.outbreaks}. It takes {table.rules.losing_outbreak} to lose.", Rule.LOSING
        )
        work.step(f"The player deck has {count(table.deck, 'card')} left.", Rule.LOSING)
        winners = tuple(table.seats) if table.ending == Ending.CURES else ()
        scores = (len(table.cured),) * len(table.seats)
        standing = Standing(scores, winners, over=True, together=True, all_lose=not winners)
        return work.answer(standing, narration.ending_of(table)[0])

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view.table)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def partners(self, seat: int, players: int) -> Sequence[int]:
        return [other for other in range(1, players + 1) if other != seat]

    def describe(self, view: View, move: str) -> str:
        return narration.describe(view.table, options(view.table)[move])


def _after(state: State, move: Move, log: Log) -> State:
    table = state.table
    if move.role:
        narration.tell_move(table, move, table, log)
        return setup.keep_role(state, move.role)
    if move.kind == Kind.NEXT:
        return turns.put_back(state, move.place, log)
    steps = {
        Kind.DRAW: turns.draw,
        Kind.EPIDEMIC: turns.epidemic,
        Kind.INFECT: turns.infect,
        Kind.ONE: turns.infect_one,
    }
    if move.kind in steps:
        return steps[move.kind](state, log)
    if move.kind == Kind.WAIT:
        state = replace(state, table=table._replace(asked=table.asked[1:]))
    else:
        state = replace(state, table=perform(table, move))
        narration.tell_move(table, move, state.table, log)
    if move == Move(Kind.PLAY, (Event.FORECAST,)):
        return turns.look_ahead(state, table.decider)
    return turns.intensify(state, log) if table.phase == Phase.INTENSIFY else state
