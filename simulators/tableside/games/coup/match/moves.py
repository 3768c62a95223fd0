"""A game of Coup against the computer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, Working
from tableside.games.coup import turns
from tableside.games.coup.match import narration, opponent, settling
from tableside.games.coup.match.layout import lay_out
from tableside.games.coup.match.state import (
    Decision,
    Open,
    Seat,
    State,
    View,
    legal_actions,
    legal_keeps,
    legal_moves,
)
from tableside.games.coup.rules import INFLUENCE, Action, Character, Rule, Rules, starting_coins
from tableside.games.coup.turns import Stage, Turn
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.pieces import shuffled
from tableside.seating import does, names
from tableside.sheets import Standing

_EXCHANGED = 2


class Coup(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        """The Court deck must be left with enough for an Exchange."""
        if rules.choose_a_card:
            return (2,) if 1 <= rules.influence <= INFLUENCE else ()
        spare = sum(card.copies or 0 for card in Character) - _EXCHANGED
        return [players for players in range(2, 7) if 0 < players * rules.influence <= spare]

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        first = rng.randint(1, players)
        numbers = range(1, players + 1)
        seats = tuple(
            Seat(starting_coins(players, starts=number == first, rules=rules), dealt=rules.influence)
            for number in numbers
        )
        table = Open(seats, actor=first)
        if rules.choose_a_card:
            table = replace(table, choosing=tuple(numbers))
            court = rng.sample(list(Character), len(Character))
            hands = (tuple(Character),) * players
        else:
            court = shuffled(Character, rng)
            hands = tuple(tuple(court.pop() for _card in range(rules.influence)) for _ in numbers)
        return State(
            table, hands, court=tuple(court), boxed=((),) * players, seed=rng.getrandbits(32), rules=rules
        )

    def turn(self, state: State) -> int | None:
        return None if turns.winner(state.open.holdings) else state.open.decider

    def view(self, state: State, seat: int) -> View:
        return View(
            state.open, seat, hand=state.hands[seat - 1], boxed=state.boxed[seat - 1], rules=state.rules
        )

    def moves(self, view: View) -> Sequence[str]:
        return legal_moves(view)

    def apply(self, state: State, move: str, log: Log) -> State:
        seat = state.open.decider
        view = self.view(state, seat)
        if move not in legal_moves(view):
            narration.refuse_move(view, move)
        match state.open.decision:
            case Decision.FIRST_CARD:
                return settling.choose_first(state, seat, legal_keeps(view)[move], log)
            case Decision.EXCHANGE:
                state = settling.exchange(state, seat, legal_keeps(view)[move], log)
            case Decision.ACTION:
                action, target = legal_actions(view)[move]
                state = _announce(state, action, target, log)
            case Decision.PROOF:
                state = _answer_challenge(state, move, log)
            case Decision.LOSS:
                state = settling.lose(state, _card_in(move), log)
            case _:
                state = _respond(state, move, log)
        return settling.settle(state, log)

    def result(self, state: State) -> Answer[Standing]:
        holdings = state.open.holdings
        work = Working(names(len(holdings)))
        winners = turns.still_in(holdings)
        work.step(f"{work.does(winners, 'have', 'has')} the last influence on the table.", Rule.WINNING)
        scores = tuple(player.influence for player in holdings)
        return work.answer(Standing(scores=scores, winners=winners, over=True), work.does(winners, "win"))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view, rng)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        return narration.describe(view, move)


def _announce(state: State, action: Action, target: int | None, log: Log) -> State:
    turn = turns.announce(state.open.holdings, state.open.actor, action, target, state.rules)
    narration.tell_action(turn, log)
    return _reach(state, turn)


def _respond(state: State, move: str, log: Log) -> State:
    table = state.open
    seat = table.decider
    turn = table.announced
    if move == "challenge":
        log.tell(f"{does(seat, 'challenge')} the {table.claim.character.title()}.", Rule.CHALLENGES)
        return replace(state, open=replace(table, challenger=seat))
    if move != "allow":
        character = _card_in(move)
        log.tell(f"{does(seat, 'block')}, claiming the {character.title()}.", Rule.BLOCKS)
        return _reach(state, turns.block(turn, seat, character))
    if len(table.waiting) > 1:
        return replace(state, open=replace(table, passed=(*table.passed, seat)))
    if table.decision == Decision.CHALLENGE:
        log.tell("Nobody challenges.", Rule.CHALLENGES)
    elif turn.target:
        log.tell(f"{does(seat, 'do', 'does')} not block.", Rule.BLOCKS)
    else:
        log.tell("Nobody blocks.", Rule.BLOCKS)
    return _reach(state, turns.allow(turn))


def _answer_challenge(state: State, move: str, log: Log) -> State:
    table = state.open
    claim = table.claim
    card = claim.character.title()
    shown = move == "show"
    challenger = table.challenger or 0
    state = _reach(state, turns.challenge(table.announced, challenger, shown=shown))
    if shown:
        log.tell(f"{does(claim.seat, 'show')} the {card}.", Rule.CHALLENGES)
        if turns.stakes_the_block(table.announced, challenger):
            log.tell(
                f"{does(challenger, 'have', 'has')} challenged, so may not block.",
                Rule.BLOCK_AFTER_A_CHALLENGE,
            )
        return state
    what = "action" if claim.seat == table.actor else "block"
    log.tell(f"{does(claim.seat, 'do', 'does')} not show the {card}, so the {what} fails.", Rule.CHALLENGES)
    state = settling.unclaim(state, claim.seat, claim.character)
    return settling.lose(state, _card_in(move), log)


def _card_in(move: str) -> Character:
    """The character in a move such as "lose duke"."""
    return Character(move.split()[1])


def _reach(state: State, turn: Turn) -> State:
    """Move on to the turn's next stage, and remember any claim that opens it."""
    table = replace(state.open, turn=turn, passed=(), challenger=None)
    state = replace(state, open=table)
    if turn.claim is None or turn.stage not in (Stage.ACTION_CHALLENGE, Stage.BLOCK_CHALLENGE):
        return state
    earlier = table.seats[turn.claim.seat - 1].claims
    if turn.claim.character in earlier:
        return state
    return settling.with_claims(state, turn.claim.seat, (*earlier, turn.claim.character))
