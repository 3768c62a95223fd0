"""A whole game of Cockroach Poker Royal: the deal, giving a card and passing it on."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, refuse
from tableside.chance import Chance
from tableside.games.cockroach_poker.match import calls, narration, opponent
from tableside.games.cockroach_poker.match.choices import (
    CARDS,
    FALSE,
    PASS,
    TRUE,
    in_order,
    legal_moves,
    parts_of,
)
from tableside.games.cockroach_poker.match.layout import lay_out
from tableside.games.cockroach_poker.match.state import Habits, Offer, Open, State, View
from tableside.games.cockroach_poker.rules import PENALTY_PILE, PENALTY_PILE_FOR_TWO, Claim, Rule, Rules, pack
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import with_seat
from tableside.seating import does, name, whom
from tableside.sheets import Standing


class CockroachPoker(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return range(2, 7)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        first, chance = Chance.of(rng).roll(players)
        cards, _ = chance.shuffled(pack(rules))
        set_aside = PENALTY_PILE_FOR_TWO if players == 2 else PENALTY_PILE
        each, spare = divmod(len(cards) - set_aside, players)
        hands = tuple(cards[seat * each : (seat + 1) * each] for seat in range(players))
        pile = cards[players * each :]
        if spare:
            hands, pile = adding(hands, first, pile[:1]), pile[1:]
        table = Open(rules, tableaus=((),) * players, habits=(Habits(),) * players, turn=first)
        return State(table, hands, pile)

    def turn(self, state: State) -> int | None:
        return None if state.open.is_over else state.open.turn

    def view(self, state: State, seat: int) -> View:
        return View(
            state.open,
            seat,
            hand=in_order(state.hands[seat - 1]),
            holds=tuple(map(len, state.hands)),
            pile=len(state.pile),
            top=state.pile[0] if state.pile else None,
            card=state.card if state.open.has_seen(seat) else None,
        )

    def moves(self, view: View) -> Sequence[str]:
        return legal_moves(view)

    def apply(self, state: State, move: str, log: Log) -> State:
        table = state.open
        if table.is_over:
            refuse("", "The game is over.", Rule.LOSING)
        if table.called and table.to_pay:
            return calls.pay(state, table.called, move, log)
        if not (table.to_answer and state.card):
            return _give(state, move, log)
        if move == PASS:
            return _look(state, log)
        if move not in (TRUE, FALSE):
            refuse("", 'A card has been given to you. Call the claim "true" or "false".', Rule.CALLING)
        return calls.call(state, state.card, log, believed=move == TRUE)

    def result(self, state: State) -> Answer[Standing]:
        return narration.outcome(state.open)

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view, rng)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        return narration.in_words(move)


def _give(state: State, move: str, log: Log) -> State:
    """Start a round with a card from the hand, or give on the one that is going round."""
    table = state.open
    giver = table.turn
    verb, parts = parts_of(move)
    if table.is_passing and move in (TRUE, FALSE):
        refuse("", "You have looked at the card, so you must pass it on.", Rule.PASSING_IT_ON)
    seats = [str(seat) for seat in range(1, table.players + 1)]
    if verb != "give" or len(parts) != 3 or parts[1] not in seats or parts[2] not in list(Claim):
        refuse("", 'Give a card to another player, and name an animal or say "royal".', Rule.MAKING_A_CLAIM)
    card, receiver, claim = CARDS.get(parts[0]), int(parts[1]), Claim(parts[2])
    hands = state.hands
    if table.is_passing:
        if card != state.card:
            refuse("", "Pass on the card that you were given, not one of your own.", Rule.PASSING_IT_ON)
    elif card and card in hands[giver - 1]:
        hands = with_seat(hands, giver, without(hands[giver - 1], [card]))
    else:
        refuse("", "Give one of the cards in your hand.", Rule.MAKING_A_CLAIM)
    if receiver == giver:
        refuse("", "Give the card to another player.", Rule.MAKING_A_CLAIM)
    if receiver not in table.receivers:
        refuse("", f"{name(receiver)} has seen this card. Choose someone who has not.", Rule.PASSING_IT_ON)
    what, rule = ("it", Rule.PASSING_IT_ON) if table.is_passing else ("a card", Rule.MAKING_A_CLAIM)
    log.tell(f'{does(giver, "give")} {what} to {whom(receiver)}: "{claim}".', rule)
    offers = (*table.offers, Offer(giver, receiver, claim))
    table = replace(table, offers=offers, turn=receiver, is_passing=False, called=None)
    return State(table, hands, state.pile, card)


def _look(state: State, log: Log) -> State:
    table = state.open
    if table.players == 2:
        refuse("", "With two players, you cannot pass a card on.", Rule.PASSING_IT_ON)
    if not table.receivers:
        refuse("", "Everyone else has seen this card, so you must call.", Rule.PASSING_IT_ON)
    log.tell(f"{does(table.turn, 'look')} at the card, to pass it on.", Rule.PASSING_IT_ON)
    return replace(state, open=replace(table, is_passing=True))
