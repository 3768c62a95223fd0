"""A call, and all that follows from it: who takes the card, what comes with it, and whether that loses."""

from dataclasses import replace

from tableside import refuse
from tableside.games.cockroach_poker.match import narration
from tableside.games.cockroach_poker.match.choices import paying, payments
from tableside.games.cockroach_poker.match.state import MOST_IDLE_ROUNDS, Called, Cards, Habits, Open, State
from tableside.games.cockroach_poker.rules import Card, Rule
from tableside.games.cockroach_poker.taking import Haul, Source, Supply, haul, is_true, too_many
from tableside.matches import Log
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import with_seat


def call(state: State, card: Card, log: Log, *, believed: bool) -> State:
    table = state.open
    offer = table.offers[-1]
    miscalled = is_true(offer.claim, card) != believed
    taker = offer.receiver if miscalled else offer.giver
    narration.tell_call(log, offer.receiver, card, believed=believed, miscalled=miscalled)
    table = replace(table, habits=_habits_after(table, card, believed=believed), offers=(), turn=taker)
    # A wrong call matters further only for the house rule's penalty, and an empty pile has none to give.
    called = Called(card, offer, taker, miscalled=miscalled and bool(state.pile), haul=Haul(()))
    return _take(replace(state, open=table, card=None), called, (), log)


def pay(state: State, called: Called, move: str, log: Log) -> State:
    claim = called.offer.claim
    ways = {paying(cards): cards for cards in payments(state.hands[called.taker - 1], claim)}
    if move not in ways:
        refuse("", f"Lay out one {claim} from your hand, or two other animals.", Rule.SPECIAL_CARDS)
    return _take(state, called, ways[move], log)


def _take(state: State, called: Called, payment: Cards, log: Log) -> State:
    """Work the haul out from its start, now with this payment, and move the cards that are new to it."""
    table, taker = state.open, called.taker
    hand = without(state.hands[taker - 1], payment)
    supply = Supply(
        penalty=called.cards_from(Source.PENALTY) + state.pile,
        payment=called.cards_from(Source.HAND) + payment,
        empty_hand=all(card.is_special for card in hand),
    )
    taken = haul(called.card, called.offer.claim, table.rules, supply, miscalled=called.miscalled)
    new = taken.cards[len(called.haul.cards) :]
    narration.tell_haul(log, taker, new, table.rules)
    hand += tuple(card for card, _ in new if card.is_special)
    laid_out = [card for card, _ in new if not card.is_special]
    tableaus = adding(table.tableaus, taker, laid_out)
    idle = 0 if laid_out or taken.owed else table.idle_rounds + 1
    is_over = not hand or bool(too_many(tableaus[taker - 1], table.limit)) or idle == MOST_IDLE_ROUNDS
    called = replace(called, haul=taken)
    table = replace(table, tableaus=tableaus, called=called, idle_rounds=idle, is_over=is_over)
    if is_over:
        log.tell(narration.why_lost(table), Rule.LOSING)
    drawn = sum(source == Source.PENALTY for _, source in new)
    return State(table, with_seat(state.hands, taker, hand), state.pile[drawn:])


def _habits_after(table: Open, card: Card, *, believed: bool) -> tuple[Habits, ...]:
    """The card shows up every claim of the round, and not only the last."""
    habits = list(table.habits)
    for offer in table.offers:
        giver = habits[offer.giver - 1]
        truths = giver.truths + is_true(offer.claim, card)
        habits[offer.giver - 1] = replace(giver, claims=giver.claims + 1, truths=truths)
    caller = habits[table.turn - 1]
    habits[table.turn - 1] = replace(caller, calls=caller.calls + 1, believed=caller.believed + believed)
    return tuple(habits)
