"""Plays a guessed deal to its end, quickly. A card is a number here, and seats and stones count from 0.

A stone goes to a complete side once no card in the game could beat it. Proofs from the table are left out.
"""

from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from random import Random

from tableside.games.schotten_totten.formations import Strength, strength_of
from tableside.games.schotten_totten.match.chances import outlook, wins_by_stones
from tableside.games.schotten_totten.match.state import Cards, Play, View, rival
from tableside.games.schotten_totten.rules import SIDE, Card, unplayed
from tableside.pieces import Colour

_CARDS = tuple(unplayed(()))
_NUMBERS = {card: number for number, card in enumerate(_CARDS)}
_BANDS = (1, 0.77, 0.52, 0.27, 0.2, 0)  # roughly, the share of sides that each formation's best one beats
_PAST_ANY_TOTAL = 28
_EMPTY = 0.5  # the promise of a side with no cards
_COMES = (0, 0.3, 0.21)  # the chance of any one card, by how many are missing
_SHARPNESS = (1e9, 8, 8, 4, 4, 4, 4)  # how surely more promise wins, by the cards missing at a stone

Side = tuple[int, ...]


@dataclass(frozen=True)
class Guess:
    """The cards that the player cannot see."""

    rivals_hand: list[int]
    deck: list[int]  # its next card is last


class Playout:
    def __init__(self, view: View) -> None:
        self._view = view
        self._unseen = _numbers(tuple(unplayed((*view.table.played, *view.hand))))
        self.cards_left = len(self._unseen) + len(view.hand)

    def guess(self, rng: Random) -> Guess:
        unseen = rng.sample(self._unseen, len(self._unseen))
        return Guess(rivals_hand=unseen[self._view.deck :], deck=unseen[: self._view.deck])

    def outcome(self, play: Play, guess: Guess) -> tuple[bool, float]:
        """Whether the player wins if both go by rule of thumb, and the stones that are or look theirs."""
        view = self._view
        own = seat = view.seat - 1
        border = _Border(view)
        hands = {own: _numbers(view.hand), rival(view.seat) - 1: guess.rivals_hand.copy()}
        deck = guess.deck.copy()
        chosen: tuple[int, int] | None = _NUMBERS[play[0]], play[1] - 1
        for _ in range(2 * self.cards_left):
            if chosen:
                hands[seat].remove(chosen[0])
                border.put(seat, *chosen)
                if deck:
                    hands[seat].append(deck.pop())
            if border.has_won(seat):
                break
            seat = 1 - seat
            if border.has_won(seat):
                break
            chosen = border.favourite(seat, hands[seat])
        return seat == own and border.has_won(own), border.stones_for(own)


class _Border:
    """The stones. Each list goes by seat, and then by stone."""

    def __init__(self, view: View) -> None:
        table = view.table
        self._wins = wins_by_stones(table.rules)
        self._sides = [[_side(stone.side(seat)) for stone in table.stones] for seat in (1, 2)]
        self._promises = [[_promise(side) for side in sides] for sides in self._sides]
        self._first = [stone.first - 1 for stone in table.stones]
        self._held = [0, 0]  # a bit for each stone
        self._with_room = [[number - 1 for number in table.with_room(seat)] for seat in (1, 2)]
        for index, stone in enumerate(table.stones):
            if stone.holder:
                self._held[stone.holder - 1] |= 1 << index
            elif stone.first:
                self._settle(index)

    def has_won(self, seat: int) -> bool:
        return self._wins[self._held[seat]]

    def favourite(self, seat: int, hand: list[int]) -> tuple[int, int] | None:
        """The card and the stone that most raise the chance of that stone."""
        if not (hand and self._with_room[seat]):
            return None
        in_hand = itemgetter(*hand, hand[0])  # with one more, a hand of one also gives a tuple
        sides, their_sides = self._sides[seat], self._sides[1 - seat]
        promises, their_promises = self._promises[seat], self._promises[1 - seat]
        chosen, most = 0, -2.0
        for stone in self._with_room[seat]:
            side, to_beat = sides[stone], their_promises[stone]
            missing = 2 * SIDE - len(side) - len(their_sides[stone])
            best = max(in_hand(_promises_after(side)))
            gain = _chance(best - to_beat, missing - 1) - _chance(promises[stone] - to_beat, missing)
            if gain > most:
                chosen, most = stone, gain
        return max(hand, key=_promises_after(sides[chosen]).__getitem__), chosen

    def put(self, seat: int, card: int, stone: int) -> None:
        side = self._sides[seat][stone]
        self._promises[seat][stone] = _promises_after(side)[card]
        self._sides[seat][stone] = tuple(sorted((*side, card)))
        if len(side) + 1 == SIDE:
            if stone in self._with_room[seat]:
                self._with_room[seat].remove(stone)
            if self._first[stone] < 0:
                self._first[stone] = seat
        if self._first[stone] >= 0:
            self._settle(stone)

    def stones_for(self, seat: int) -> float:
        stones = float(self._held[seat].bit_count())
        for stone, (own, other) in enumerate(zip(self._sides[seat], self._sides[1 - seat], strict=True)):
            if not (self._held[0] | self._held[1]) >> stone & 1:
                lead = self._promises[seat][stone] - self._promises[1 - seat][stone]
                stones += _chance(lead, 2 * SIDE - len(own) - len(other))
        return stones

    def _settle(self, stone: int) -> None:
        """For a stone that has a complete side. A tie goes to that one."""
        first = self._first[stone]
        to_beat, other = self._promises[first][stone], self._sides[1 - first][stone]
        if len(other) == SIDE:
            winner = first if self._promises[1 - first][stone] <= to_beat else 1 - first
        elif len(other) == SIDE - 1 and max(_promises_after(other)) <= to_beat:
            winner = first
        else:
            return
        self._held[1 - winner] &= ~(1 << stone)
        self._held[winner] |= 1 << stone
        if stone in self._with_room[1 - first]:
            self._with_room[1 - first].remove(stone)


def _numbers(cards: Cards) -> list[int]:
    return [_NUMBERS[card] for card in cards]


def _side(cards: Cards) -> Side:
    return tuple(sorted(_numbers(cards)))


def _chance(lead: float, missing: int) -> float:
    lead *= _SHARPNESS[missing]
    return 0.5 + 0.5 * lead / (1 + abs(lead))


@cache
def _promises_after(side: Side) -> list[float]:
    """With each card added, by its number."""
    values = [_CARDS[card].value for card in side]
    colours = {_CARDS[card].colour for card in side}
    return [
        0 if number in side else _promise_of((*values, card.value), one_colour=colours <= {card.colour})
        for number, card in enumerate(_CARDS)
    ]


def _promise(side: Side) -> float:
    """Roughly, the share of sides that it will beat once it is complete."""
    return _promises_after(side[:-1])[side[-1]] if side else _EMPTY


@cache
def _promise_of(values: tuple[int, ...], *, one_colour: bool) -> float:
    if len(values) == SIDE:
        return _share_beaten(strength_of(values, one_colour=one_colour, bluff=False))
    colours: tuple[Colour, ...] = ("red", "red") if one_colour else ("red", "blue")
    side = tuple(map(Card, colours, values))
    chances = dict.fromkeys(unplayed(side), _COMES[SIDE - len(side)])
    return sum(_share_beaten(strength) * chance for strength, chance in outlook(side, chances))


def _share_beaten(strength: Strength) -> float:
    rank, total = strength
    top, bottom = _BANDS[-rank], _BANDS[1 - rank]
    return bottom + (top - bottom) * total / _PAST_ANY_TOTAL
