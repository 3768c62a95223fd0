"""What the shared suite in test_every_match.py needs to know about a state."""

from dataclasses import replace


def pieces(state):
    """Every card, wherever it is."""
    piles = (*state.hands, *state.open.tableaus, state.pile, [state.card] if state.card else [])
    return [card for pile in piles for card in pile]


def disguised(state, seat, rng):
    """The same game with everything that `seat` cannot know dealt again."""
    others = [hand for n, hand in enumerate(state.hands, 1) if n != seat]
    face_down = [state.card] if state.card and not state.open.has_seen(seat) else []
    hidden = [card for cards in (*others, state.pile[1:], face_down) for card in cards]
    rng.shuffle(hidden)
    hands = tuple(
        hand if n == seat else tuple(hidden.pop() for _ in hand) for n, hand in enumerate(state.hands, 1)
    )
    card = hidden.pop() if face_down else state.card
    return replace(state, hands=hands, pile=(*state.pile[:1], *hidden), card=card)
