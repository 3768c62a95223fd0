"""The legal moves, and how each is spelled.

"give fly/2/rat" gives a fly to seat 2, as a rat. A card that is passed on is given in the same way.
"pay fly/toad" lays those out for a special card.
"""

from collections.abc import Sequence
from itertools import combinations

from tableside.games.cockroach_poker.match.state import Cards, View
from tableside.games.cockroach_poker.rules import Card, Claim
from tableside.games.cockroach_poker.taking import is_true

TRUE = "true"
FALSE = "false"
PASS = "pass"
CARDS = {str(card): card for card in Card.every()}
_PLACES = {card: place for place, card in enumerate(Card.every())}


def in_order(cards: Sequence[Card]) -> Cards:
    """As the box lists them."""
    return tuple(sorted(cards, key=lambda card: _PLACES[card]))


def giving(card: Card, receiver: int, claim: Claim) -> str:
    return f"give {card}/{receiver}/{claim}"


def paying(cards: Sequence[Card]) -> str:
    return "pay " + "/".join(map(str, in_order(cards)))


def parts_of(move: str) -> tuple[str, list[str]]:
    """
    >>> parts_of("give royal fly/2/stink bug")
    ('give', ['royal fly', '2', 'stink bug'])
    """
    verb, _, rest = move.partition(" ")
    return verb, rest.split("/")


def payments(hand: Cards, claim: Claim) -> list[Cards]:
    """One card that matches the claim, or two others. Failing both, the one animal that is left."""
    animals = in_order([card for card in hand if not card.is_special])
    matching = [(card,) for card in animals if is_true(claim, card)]
    others = combinations([card for card in animals if not is_true(claim, card)], 2)
    ways: list[Cards] = [*matching, *others]
    return list(dict.fromkeys(ways)) or [animals]


def legal_moves(view: View) -> list[str]:
    table = view.open
    if table.to_pay:
        return [paying(cards) for cards in payments(view.hand, table.to_pay)]
    if table.to_answer:
        return [TRUE, FALSE, PASS] if table.receivers else [TRUE, FALSE]
    cards = [view.card] if view.card else dict.fromkeys(view.hand)
    receivers = table.receivers
    return [giving(card, seat, claim) for card in cards for seat in receivers for claim in Claim]
