"""Who takes a card, what comes with it, and whether that loses. Nothing here holds any wording."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tableside import Choice
from tableside.games.cockroach_poker.rules import ANIMALS, Card, Claim, Rules


class Source(Choice):
    PASSED = "passed"
    PENALTY = "penalty"
    HAND = "hand"


@dataclass(frozen=True)
class Supply:
    """The cards that may have to follow the one taken."""

    penalty: Sequence[Card]  # the pile, from the top
    payment: Sequence[Card]  # the animals offered from the hand for special cards
    empty_hand: bool  # there is nothing more to pay with


@dataclass(frozen=True)
class Haul:
    cards: tuple[tuple[Card, Source], ...]  # in the order taken; a special card goes into the hand
    owed: Source | None = None  # where the next card comes from, if the cards given ran out


def is_true(claim: Claim, card: Card) -> bool:
    if claim == Claim.ROYAL:
        return card.royal
    return card.wild or card.animal == claim


def haul(card: Card, claim: Claim, rules: Rules, supply: Supply, *, miscalled: bool) -> Haul:
    """Everything that taking `card` brings."""
    piles = {Source.PENALTY: deque(supply.penalty), Source.HAND: deque(supply.payment)}
    due: deque[Source] = deque()
    if rules.penalty_on_claim and miscalled and claim == Claim.ROYAL:
        due.append(Source.PENALTY)
    taken: list[tuple[Card, Source]] = []

    def take(new: Card, source: Source) -> None:
        taken.append((new, source))
        if new.is_special:
            due.append(Source.HAND)
        elif new.royal and not rules.penalty_on_claim:
            due.append(Source.PENALTY)

    take(card, Source.PASSED)
    while due:
        source = due.popleft()
        pile = piles[source]
        cards_due = 1 if source == Source.PENALTY else _special_price(claim, pile)
        for _ in range(cards_due):
            if pile:
                take(pile.popleft(), source)
            elif source == Source.PENALTY or not supply.empty_hand:
                return Haul(tuple(taken), owed=source)
    return Haul(tuple(taken))


def _special_price(claim: Claim, offered: Sequence[Card]) -> int:
    """A special card costs one card that matches the claim, or two others."""
    return 1 if offered and is_true(claim, offered[0]) else 2


def tally(cards: Iterable[Card]) -> dict[Claim, int]:
    """How many of each animal there are, royals included."""
    counted = Counter(card.animal for card in cards)
    return {animal: counted[animal] for animal in ANIMALS if counted[animal]}


def too_many(tableau: Iterable[Card], limit: int) -> dict[Claim, int]:
    """The animals that lose the game, and how many there are of each."""
    return {animal: held for animal, held in tally(tableau).items() if held >= limit}
