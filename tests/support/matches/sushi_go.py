"""What the shared suite in test_every_match.py needs to know about a state."""

from dataclasses import replace


def pieces(state):
    """Every card, wherever it is."""
    plates = [cards for played in (*state.open.earlier, state.open.played) for cards in played]
    return [card for cards in (*plates, *state.hands, *state.blinds, state.deck) for card in cards]


def disguised(state, seat, rng):
    """The same game with everything that `seat` cannot know dealt again. They remember what they passed."""
    known = state.known_to(seat)
    unknown = [hand[len(cards) :] for hand, cards in zip(state.hands, known, strict=True)]
    hidden = [card for cards in (*unknown, *state.blinds, state.deck) for card in cards]
    rng.shuffle(hidden)
    hands = tuple((*cards, *(hidden.pop() for _ in rest)) for cards, rest in zip(known, unknown, strict=True))
    blinds = tuple(tuple(hidden.pop() for _ in pile) for pile in state.blinds)
    chosen = tuple(pick if n == seat else hands[n - 1][:1] for n, pick in enumerate(state.chosen, 1))
    return replace(state, hands=hands, blinds=blinds, deck=tuple(hidden), chosen=chosen)
