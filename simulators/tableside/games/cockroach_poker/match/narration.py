"""Puts calls, moves and the end of the game into words."""

from collections.abc import Sequence

from tableside import Answer, Working
from tableside.games.cockroach_poker.match.choices import CARDS, FALSE, PASS, TRUE, parts_of
from tableside.games.cockroach_poker.match.state import MOST_IDLE_ROUNDS, Open
from tableside.games.cockroach_poker.rules import Card, Claim, Rule, Rules
from tableside.games.cockroach_poker.taking import Source, too_many
from tableside.matches import Log
from tableside.seating import does, names, whom
from tableside.sheets import Standing
from tableside.words import count, listed


def animals(number: int, animal: Claim) -> str:
    """
    >>> animals(1, Claim.RAT), animals(3, Claim.COCKROACH)
    ('1 rat', '3 cockroaches')
    """
    return count(number, animal, {Claim.FLY: "flies", Claim.COCKROACH: "cockroaches"}.get(animal, ""))


def tell_call(log: Log, caller: int, card: Card, *, believed: bool, miscalled: bool) -> None:
    said = f'{does(caller, "call")} "{TRUE if believed else FALSE}"'
    log.tell(f"{said}. {'Wrong' if miscalled else 'Right'}: it is {card.title}.", Rule.CALLING)


def tell_haul(log: Log, taker: int, cards: Sequence[tuple[Card, Source]], rules: Rules) -> None:
    if paid := [card.title for card, source in cards if source == Source.HAND]:
        log.tell(f"{does(taker, 'pay')} with {listed(paid)}.", Rule.SPECIAL_CARDS)
    for card, source in cards:
        if source == Source.PENALTY:
            rule = Rule.ROYAL_CLAIM if rules.penalty_on_claim else Rule.ROYALS
            log.tell(f"{does(taker, 'take')} a penalty card: {card.title}.", rule)
        if card.is_special:
            log.tell(f"{does(taker, 'take')} it into the hand.", Rule.SPECIAL_CARDS)
        elif source == Source.PASSED:
            log.tell(f"{does(taker, 'take')} it.", Rule.CALLING)


def why_lost(table: Open) -> str:
    full = too_many(table.tableaus[table.turn - 1], table.limit)
    if full:
        why = listed(animals(number, animal) for animal, number in full.items())
    elif table.idle_rounds == MOST_IDLE_ROUNDS:
        why = f"no card laid out in {MOST_IDLE_ROUNDS} rounds. That is our limit, not a rule of the game"
    else:
        why = "no card to start the next round"
    return f"{does(table.turn, 'lose')}, with {why}."


def outcome(table: Open) -> Answer[Standing]:
    work = Working(names(table.players))
    seats = range(1, table.players + 1)
    winners = tuple(seat for seat in seats if seat != table.turn)
    work.step(why_lost(table), Rule.LOSING)
    scores = tuple(int(seat in winners) for seat in seats)
    standing = Standing(scores, winners, over=True, together=len(winners) > 1)
    if len(winners) == 1:
        return work.answer(standing, work.does(winners, "win"))
    return work.answer(standing, f"{does(table.turn, 'lose')}, and everyone else wins")


def in_words(move: str) -> str:
    """A legal move."""
    verb, parts = parts_of(move)
    if verb == "give":
        card, receiver, claim = parts
        return f'Give {CARDS[card].title} to {whom(int(receiver))}, and say "{claim}"'
    if verb == "pay":
        return f"Lay out {listed(CARDS[card].title for card in parts)}"
    return "Look, and pass it on" if move == PASS else f'Call "{move}"'
