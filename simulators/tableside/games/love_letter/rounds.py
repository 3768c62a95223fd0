"""A round, step by step: `set_up`, then `draw` and `make` a move in turn until it is `over`.

Seats count from 1. Nothing here holds any wording.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from tableside.games.love_letter.rules import AIMED, GUESSES, Card, Rules
from tableside.pieces import shuffled


@dataclass(frozen=True)
class Suitor:
    hand: tuple[Card, ...]  # empty once knocked out
    discards: tuple[Card, ...] = ()
    protected: bool = False


@dataclass(frozen=True)
class Move:
    card: Card
    target: int | None = None
    guess: Card | None = None
    discard: Card | None = None  # after drawing two: it goes first, and has no effect


@dataclass(frozen=True)
class Round:
    suitors: tuple[Suitor, ...]
    deck: tuple[Card, ...] = ()  # top first
    aside: tuple[Card, ...] = ()  # the card removed face down, until a Prince needs it
    face_up: tuple[Card, ...] = ()
    seat: int = 1  # whose turn it is

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.suitors[seat - 1].hand

    def with_suitor(self, seat: int, suitor: Suitor) -> "Round":
        return replace(self, suitors=(*self.suitors[: seat - 1], suitor, *self.suitors[seat:]))

    def holding(self, seat: int, hand: tuple[Card, ...]) -> "Round":
        return self.with_suitor(seat, replace(self.suitors[seat - 1], hand=hand))

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, suitor in enumerate(self.suitors, 1) if suitor.hand)

    @property
    def over(self) -> bool:
        """Ask between turns: whoever draws the last card still plays."""
        return len(self.still_in) < 2 or not self.deck


def set_up(pack: Sequence[Card], players: int, rules: Rules, first: int = 1) -> Round:
    """Deal from a shuffled pack."""
    removed = 1 + rules.face_up(players)
    suitors = tuple(Suitor((card,)) for card in pack[removed : removed + players])
    deck = tuple(pack[removed + players :])
    return Round(suitors, deck, aside=(pack[0],), face_up=tuple(pack[1:removed]), seat=first)


def draw(state: Round, rules: Rules) -> Round:
    """Start a turn, which also ends the player's protection."""
    number, suitor = rules.draws(len(state.suitors)), state.suitors[state.seat - 1]
    drawn = Suitor(suitor.hand + state.deck[:number], suitor.discards, protected=False)
    return replace(state.with_suitor(state.seat, drawn), deck=state.deck[number:])


def countess_must_go(hand: Sequence[Card]) -> bool:
    return Card.COUNTESS in hand and (Card.KING in hand or Card.PRINCE in hand)


def targets(state: Round, card: Card) -> tuple[int, ...]:
    """Whom the card may choose. If nobody, it does nothing."""
    if card not in AIMED:
        return ()
    seats = (seat for seat in state.still_in if not state.suitors[seat - 1].protected)
    return tuple(seat for seat in seats if seat != state.seat or card == Card.PRINCE)


def moves(state: Round) -> tuple[Move, ...]:
    """Every legal move, once the player has drawn."""
    hand = state.hand(state.seat)
    return tuple(
        Move(card, target, guess, spare[0] if spare else None)
        for card, keep, *spare in sorted(set(permutations(hand)))
        if not (keep == Card.COUNTESS and countess_must_go(hand))
        for target in targets(state, card) or (None,)
        for guess in (GUESSES if card == Card.GUARD and target else (None,))
    )


def make(state: Round, move: Move) -> Round:
    """Carry out one of `moves`, and pass the turn to the left."""
    if move.discard:
        state = _discard(state, state.seat, move.discard)
    if state.hand(state.seat):
        state = _discard(state, state.seat, move.card)
    if state.hand(state.seat):
        state = _effect(state, move)
    later = [seat for seat in state.still_in if seat > state.seat]
    return replace(state, seat=(later or state.still_in)[0])


def _discard(state: Round, seat: int, card: Card) -> Round:
    suitor = state.suitors[seat - 1]
    hand = list(suitor.hand)
    hand.remove(card)
    state = state.with_suitor(seat, replace(suitor, hand=tuple(hand), discards=(*suitor.discards, card)))
    return _knock_out(state, seat) if card == Card.PRINCESS else state


def _knock_out(state: Round, seat: int) -> Round:
    suitor = state.suitors[seat - 1]
    return state.with_suitor(seat, Suitor((), suitor.discards + suitor.hand))


def _effect(state: Round, move: Move) -> Round:
    seat, target = state.seat, move.target
    if move.card == Card.HANDMAID:
        return state.with_suitor(seat, replace(state.suitors[seat - 1], protected=True))
    if target is None:
        return state
    (own,), (theirs,) = state.hand(seat), state.hand(target)
    match move.card:
        case Card.GUARD if theirs == move.guess:
            return _knock_out(state, target)
        case Card.BARON if own != theirs:
            return _knock_out(state, seat if own.rank < theirs.rank else target)
        case Card.KING:
            return state.holding(seat, (theirs,)).holding(target, (own,))
        case Card.PRINCE:
            state = _discard(state, target, theirs)
            if theirs == Card.PRINCESS:
                return state
            if state.deck:
                return replace(state.holding(target, state.deck[:1]), deck=state.deck[1:])
            return replace(state.holding(target, state.aside), aside=())
    return state


def kept(state: Round, move: Move) -> Card:
    """The card that a move leaves in its player's hand, before any effect."""
    hand = list(state.hand(state.seat))
    hand.remove(move.card)
    if move.discard:
        hand.remove(move.discard)
    return hand[0]


def knocked_out(before: Round, after: Round) -> tuple[int, ...]:
    return tuple(seat for seat in before.still_in if seat not in after.still_in)


def in_sight(state: Round, seat: int) -> tuple[Card, ...]:
    """The cards that one player can see."""
    return (
        *state.face_up,
        *(card for suitor in state.suitors for card in suitor.discards),
        *state.hand(seat),
    )


def unseen(seen: Iterable[Card]) -> dict[Card, int]:
    counted = Counter(seen)
    return {card: max((card.copies or 0) - counted[card], 0) for card in Card}


def random_turns(rng: Random, rules: Rules) -> Iterator[tuple[Round, Move]]:
    """A whole round played at random: each position after the draw, and the move made from it."""
    state = set_up(shuffled(Card, rng), 2 if rules.draw_two else rng.randint(2, 4), rules)
    while not state.over:
        state = draw(state, rules)
        move = rng.choice(moves(state))
        yield state, move
        state = make(state, move)
