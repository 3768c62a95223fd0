"""What the shared suite in test_every_match.py needs to know about a state."""

from dataclasses import replace

from tableside.games.rook.match.state import Phase
from tableside.games.rook.rules import in_order


def pieces(state):
    """Every card, wherever it is."""
    piles = (*state.hands, state.nest, *(trick.cards for trick in state.open.tricks))
    return [card for pile in piles for card in pile]


def disguised(state, seat, rng):
    """The same game with everything that `seat` cannot know dealt again."""
    table = state.open
    knows_nest = table.phase is Phase.SCORED or (table.phase is not Phase.BIDDING and seat == table.bidder)
    hidden = [card for n, hand in enumerate(state.hands, 1) if n != seat for card in hand]
    hidden += () if knows_nest else state.nest
    rng.shuffle(hidden)
    hands = tuple(
        hand if n == seat else in_order(hidden.pop() for _ in hand) for n, hand in enumerate(state.hands, 1)
    )
    return replace(state, hands=hands, nest=state.nest if knows_nest else in_order(hidden))
