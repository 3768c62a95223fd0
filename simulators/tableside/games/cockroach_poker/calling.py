"""How a call comes out, in words."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Choice, Field, Working
from tableside.games.cockroach_poker.rules import ANIMALS, BLACK, SUBJECT, Card, Claim, Rule, Rules
from tableside.games.cockroach_poker.taking import Haul, Source, Supply, haul, is_true, too_many
from tableside.pieces import shuffled
from tableside.scenes import Item, Row, Scene
from tableside.words import listed, sentence


class Side(Choice):
    GIVER = "giver"
    RECEIVER = "receiver"


@dataclass(frozen=True)
class Call:
    claim: Annotated[Claim, Field("The giver claims")]
    believed: Annotated[bool, Field("The receiver calls it true")]
    card: Annotated[Card, Field("The card is")]
    penalty: Annotated[
        tuple[Card, ...], Field("Penalty pile, top first", hint="Only if one is due.", max=20)
    ] = ()
    payment: Annotated[
        tuple[Card, ...], Field("Laid out from the hand", hint="Only for a special card.", max=4)
    ] = ()
    players: Annotated[int, Field(min=2, max=6, more=True)] = 4
    giver: Annotated[tuple[Card, ...], Field("In front of the giver", max=40, more=True)] = ()
    receiver: Annotated[tuple[Card, ...], Field("In front of the receiver", max=40, more=True)] = ()
    empty_hand: Annotated[bool, Field("The taker has no cards left", more=True)] = False

    def in_front_of(self, side: Side) -> tuple[Card, ...]:
        return self.giver if side == Side.GIVER else self.receiver


@dataclass(frozen=True)
class Outcome:
    truthful: bool
    taker: Side
    laid_out: tuple[Card, ...]
    to_hand: tuple[Card, ...]
    owed: Source | None  # a card is still to be entered, from the penalty pile or from the hand
    loses: bool


def call(table: Call, rules: Rules) -> Answer[Outcome]:
    """Who takes the card?

    Judges the claim and the call, adds any penalty cards, and checks whether the taker has lost.
    """
    work = Working()
    _check(work, table)
    truthful = is_true(table.claim, table.card)
    miscalled = truthful != table.believed
    taker = Side.RECEIVER if miscalled else Side.GIVER
    _explain_call(work, table, taker, truthful=truthful)

    supply = Supply(penalty=table.penalty, payment=table.payment, empty_hand=table.empty_hand)
    taken = haul(table.card, table.claim, rules, supply, miscalled=miscalled)
    cards = [card for card, _ in taken.cards]
    work.count((*table.giver, *table.receiver, *cards))
    _explain_haul(work, table.claim, taken, rules)
    laid_out = tuple(card for card in cards if not card.is_special)
    to_hand = tuple(card for card in cards if card.is_special)
    if to_hand and not rules.specials:
        work.warn(f"You are playing without special cards, so {to_hand[0].title} belongs in the box.")

    # A special card goes into the hand and can start the next round. A penalty card still owed may be one.
    special_may_come = taken.owed is not None and rules.specials
    stuck = table.empty_hand and not to_hand and not special_may_come
    front = (*table.in_front_of(taker), *laid_out)
    loses = _has_too_many(work, taker, front, table.players, rules)
    if stuck and not loses:
        work.step(f"The {taker} has no card to start the next round with, and loses.", Rule.LOSING)
        loses = True
    if not loses and not taken.owed:
        work.step(f"The {taker} starts the next round.", Rule.CALLING)
    outcome = Outcome(
        truthful=truthful, taker=taker, laid_out=laid_out, to_hand=to_hand, owed=taken.owed, loses=loses
    )
    return work.answer(outcome, _headline(outcome))


def _check(work: Working, table: Call) -> None:
    for field, cards in (("payment", table.payment), ("giver", table.giver), ("receiver", table.receiver)):
        if any(card.is_special for card in cards):
            work.problem(field, "A special card is never laid out. Enter animals only.", Rule.SPECIAL_CARDS)
    work.check()


def _explain_call(work: Working, table: Call, taker: Side, *, truthful: bool) -> None:
    truth = "true" if truthful else "false"
    work.step(f'"{sentence(table.claim)}" is {truth} of {table.card.title}.', Rule.TRUE_CLAIMS)
    called = "true" if table.believed else "false"
    verdict = "right" if called == truth else "wrong"
    work.step(f'The call of "{called}" is {verdict}, so the {taker} takes the card.', Rule.CALLING)


def _headline(outcome: Outcome) -> str:
    if outcome.loses:
        return f"The {outcome.taker} loses the game"
    if outcome.owed:
        more = "a penalty card" if outcome.owed == Source.PENALTY else "must lay out from their hand"
        return f"The {outcome.taker} takes it, and {more}"
    if outcome.to_hand and outcome.laid_out:
        return f"The {outcome.taker} lays out {_in_brief(outcome.laid_out)}"
    return f"The {outcome.taker} takes {_in_brief(outcome.laid_out + outcome.to_hand)}"


def _in_brief(cards: tuple[Card, ...]) -> str:
    return f"{len(cards)} cards" if len(cards) > 1 else cards[0].title


def _explain_haul(work: Working, claim: Claim, taken: Haul, rules: Rules) -> None:
    if rules.penalty_on_claim:
        cause = 'A wrong call on a claim of "royal"'
        rule = Rule.ROYAL_CLAIM
    else:
        cause = "A royal"
        rule = Rule.ROYALS
    for card, source in taken.cards:
        if source == Source.PENALTY:
            work.step(f"{cause} brings the top penalty card: {card.title}.", rule)
        if source == Source.HAND:
            work.step(f"The {card} is laid out from the hand.", Rule.SPECIAL_CARDS)
        if card.is_special:
            ruling = ", by our reading" if source == Source.PENALTY else ""
            text = f"{sentence(card.title)} goes into the hand{ruling}."
            text += f" It costs one {claim}, or two other cards."
            work.step(text, Rule.SPECIAL_CARDS)
    paid = [card for card, source in taken.cards if source == Source.HAND]
    specials = sum(card.is_special for card, _ in taken.cards)
    if specials == 1 and len(paid) == 2 and is_true(claim, paid[1]):
        work.warn(f"The {paid[1]} matches the claim, so it is enough on its own.")
    if taken.owed == Source.PENALTY:
        work.step(f"{cause} brings the top penalty card. Enter it to go on.", rule)
    elif taken.owed:
        work.step("Enter the cards laid out from the hand to go on.", Rule.SPECIAL_CARDS)


def _has_too_many(work: Working, taker: Side, front: tuple[Card, ...], players: int, rules: Rules) -> bool:
    most = rules.limit_for(players)
    full = [f"{held} × {animal}" for animal, held in too_many(front, most).items()]
    if full:
        text = f"The {taker} has {listed(full)}. With {players} players, {most} of one animal lose"
        work.step(f"{text}, and everyone else wins.", Rule.LOSING)
    return bool(full)


def view(table: Call, outcome: Outcome, rules: Rules) -> Scene:
    items = [Item(card.face, str(card)) for card in table.in_front_of(outcome.taker)]
    items += [Item(card.face, str(card), mark="bad", note="new") for card in outcome.laid_out]
    if not items:
        return ()
    return (Row(f"In front of the {outcome.taker}", tuple(items)),)


def deal(rng: Random, rules: Rules) -> Call:
    pack = [card for card in shuffled(Card, rng) if card.animal or rules.specials]
    passed = pack[0]
    animals = tuple(card for card in pack[8:] if card.animal)
    any_claim = rng.choice(list(Claim))
    claim = rng.choice([passed.animal or Claim.ROYAL, Claim.ROYAL, any_claim])
    unclaimed = tuple(card for card in animals[8:] if not is_true(claim, card))
    return Call(
        claim=claim,
        believed=rng.random() < 0.5,
        card=passed,
        penalty=tuple(pack[1:8]),
        payment=unclaimed[:4],
        players=rng.randint(2, 6),
        giver=animals[:3],
        receiver=animals[3:6],
    )


def drill(rng: Random, rules: Rules) -> Call:
    """Royals and special cards come often, and both players are close to losing."""
    players = rng.randint(2, 6)
    animal, other, third = rng.sample(ANIMALS, 3)
    cards = [Card(animal), Card(animal, royal=True)] * 2
    if rules.specials:
        cards += [SUBJECT, BLACK]
    card = rng.choice(cards)
    claim = rng.choice((animal, Claim.ROYAL, other))
    royals_on_top = (Card(third, royal=True),) * rng.randint(0, 1)
    givers_animal, receivers_animal = rng.sample((animal, other), 2)
    return Call(
        claim=claim,
        card=card,
        penalty=(*royals_on_top, Card(other)),
        payment=(Card(third), Card(third)) if card.is_special else (),
        players=players,
        giver=(Card(givers_animal),) * (rules.limit_for(players) - rng.randint(1, 2)),
        receiver=(Card(receivers_animal),) * (rules.limit_for(players) - rng.randint(1, 2)),
        believed=rng.random() < 0.5,
    )
