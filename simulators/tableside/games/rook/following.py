"""What may be played to a trick."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Working
from tableside.games.rook.rules import BIRD, HAND, NEST, Card, Rule, Rules, Suit, in_order, playable
from tableside.pieces import shuffled
from tableside.scenes import Item, Row, Scene
from tableside.words import listed


@dataclass(frozen=True)
class Turn:
    trump: Suit
    hand: Annotated[tuple[Card, ...], Field("Your hand", min=1, max=HAND + NEST)]
    led: Annotated[Card | None, Field("Card led", hint="Leave it empty if you are leading.")] = None


@dataclass(frozen=True)
class Plays:
    legal: tuple[Card, ...]


def legal(table: Turn, rules: Rules) -> Answer[Plays]:
    """What may I play?

    Finds the cards in your hand that may be played to the card led.
    """
    work = Working()
    work.count((*table.hand, table.led) if table.led else table.hand)
    cards = playable(table.hand, table.led, table.trump)
    if table.led:
        _explain_following(work, table, table.led)
    else:
        work.step("You are leading, so any card will do, counter or not.", Rule.FOLLOWING_COLOUR)
    if len(cards) == 1:
        headline = f"You must play {cards[0].called}"
    elif len(cards) == len(table.hand):
        headline = "Play any card"
    elif len(cards) <= 3:
        names = [card.called for card in cards]
        headline = f"Play {listed(names, 'or')}"
    else:
        headline = f"Play one of {len(cards)} cards"
    return work.answer(Plays(legal=cards), headline)


def _explain_following(work: Working, table: Turn, led: Card) -> None:
    colour = led.suit(table.trump)
    has_bird = any(card.number == BIRD for card in table.hand)
    if led.number == BIRD:
        work.step(f"Leading the Rook Bird counts as leading trump, which is {colour}.", Rule.THE_ROOK_BIRD)
    if any(card.colour == colour for card in table.hand):
        work.step(f"You hold {colour}, the colour led, so you must follow it.", Rule.FOLLOWING_COLOUR)
        if has_bird:
            work.step("The Rook Bird may always be played instead.", Rule.THE_ROOK_BIRD)
    elif has_bird and colour == table.trump:
        work.step("Trump was led, and the Rook Bird is your only trump.", Rule.THE_ROOK_BIRD)
    else:
        free = "" if colour == table.trump else " You do not have to trump."
        work.step(f"You hold no {colour}, so any card will do.{free}", Rule.FOLLOWING_COLOUR)


def view(table: Turn, plays: Plays, rules: Rules) -> Scene:
    items = []
    for card in table.hand:
        if card in plays.legal:
            items.append(Item(card.face, str(card), mark="good", note="yes"))
        else:
            items.append(Item(card.face, str(card), mark="dim", note="no"))
    return (Row("May it be played?", tuple(items)),)


def deal(rng: Random, rules: Rules) -> Turn:
    led, *pack = shuffled(Card, rng)
    hand = in_order(pack[: rng.randint(3, HAND)])
    return Turn(trump=rng.choice(list(Suit)), hand=hand, led=led)


def drill(rng: Random, rules: Rules) -> Turn:
    """Five cards, with the Rook Bird often in the hand or led."""
    pack = [card for card in shuffled(Card, rng) if card.colour]
    pack.insert(rng.randrange(10), Card(colour=None, number=BIRD))
    return Turn(trump=rng.choice(list(Suit)), hand=in_order(pack[1:6]), led=pack[0])
