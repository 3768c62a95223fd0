"""What a player can work out from the table: how likely a claim is, and how much a card would hurt."""

from collections import Counter

from tableside.games.cockroach_poker.match.state import Habits, Offer, View
from tableside.games.cockroach_poker.rules import Card, pack
from tableside.games.cockroach_poker.taking import is_true

_LOSS = 30.0
_HARM = {1: 5.0, 2: 2.0}  # by how many more of the animal would then lose; any further card is 1
_BENEFIT_OF_THE_DOUBT = 5  # a player starts as if seen so often, half of the time each way


def unseen(view: View) -> Counter[Card]:
    """The cards that are neither face up nor in this player's hand."""
    cards = Counter(pack(view.open.rules))
    cards.subtract(card for pile in (view.hand, *view.open.tableaus) for card in pile)
    cards.subtract([view.top] if view.top else [])
    return +cards


def honesty(habits: Habits) -> float:
    """How likely a player's claim is to be true."""
    return _share(habits.truths, habits.claims)


def trust(habits: Habits) -> float:
    """How likely a player is to call "true"."""
    return _share(habits.believed, habits.calls)


def _share(times: int, out_of: int) -> float:
    return (times + _BENEFIT_OF_THE_DOUBT / 2) / (out_of + _BENEFIT_OF_THE_DOUBT)


def chances(view: View, offer: Offer) -> dict[Card, float]:
    """What the card may be, going by the giver's record and by the cards that are left."""
    cards = unseen(view)
    fitting = sum(copies for card, copies in cards.items() if is_true(offer.claim, card))
    honest = honesty(view.open.habits[offer.giver - 1])
    scarcity = min(fitting / 3, 1)  # the last card or two are seldom in the giver's hand
    weights = {}
    for card, copies in cards.items():
        if is_true(offer.claim, card):
            weights[card] = honest * scarcity * copies / fitting
        else:
            weights[card] = (1 - honest) * copies / (cards.total() - fitting)
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def harm(view: View, seat: int, card: Card) -> float:
    """Roughly what it costs a player to take a card."""
    if card.is_special:
        return 2.0  # the taker chooses what to pay with
    if view.holds[seat - 1] == 0:
        return _LOSS
    return harm_of_laying_out(view, seat, (card,)) + 3 / view.holds[seat - 1] ** 2


def harm_of_laying_out(view: View, seat: int, cards: tuple[Card, ...]) -> float:
    """With the penalty card that a royal would bring."""
    table = view.open
    if view.top and not table.rules.penalty_on_claim and any(card.royal for card in cards):
        cards += (view.top,)
    total = 0.0
    for place, card in enumerate(cards, 1):
        added = sum(other.animal == card.animal for other in cards[:place])
        room = table.limit - table.laid_out(seat, card.animal) - added
        total += _LOSS if room <= 0 else _HARM.get(room, 1.0)
    return total
