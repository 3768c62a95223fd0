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
class Haul:
    cards: tuple[tuple[Card, Source], ...]  # in the order taken; a special card goes into the hand
    owed: Source | None = None  # where the next card comes from, if the cards given ran out


def is_true(claim: Claim, card: Card) -> bool:
    if claim == Claim.ROYAL:
        return card.royal
    return card.wild or card.animal == claim


def haul(
    card: Card,
    claim: Claim,
    rules: Rules,
    *,
    miscalled: bool,
    penalty: Sequence[Card],
    payment: Sequence[Card],
    empty_hand: bool,
) -> Haul:
    """Everything that taking `card` brings.

    `penalty` is the pile from the top, and `payment` the animals offered from the hand for special cards.
    With `empty_hand`, there is nothing more to pay with.
    """
    pile, offered = deque(penalty), deque(payment)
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
        cards = pile if source == Source.PENALTY else offered
        price = 1 if source == Source.PENALTY or (cards and is_true(claim, cards[0])) else 2
        for _ in range(price):
            if cards:
                take(cards.popleft(), source)
            elif source == Source.PENALTY or not empty_hand:
                return Haul(tuple(taken), source)
    return Haul(tuple(taken))


def limit(players: int) -> int:
    """How many of one animal lose."""
    return 5 if players == 2 else 4


def tally(cards: Iterable[Card]) -> dict[Claim, int]:
    """How many of each animal there are, royals included."""
    counted = Counter(card.animal for card in cards)
    return {animal: counted[animal] for animal in ANIMALS if counted[animal]}
