"""Rook's pack and rules: following colour, winning a trick and winning the race."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Self

from tableside import Choice, Cited, Face, Piece
from tableside.mechanics.ranking import leaders
from tableside.mechanics.tricks import trick_winner


class Rule(Cited):
    __names__ = ("Rook", "Bird")

    COUNTERS = auto()
    SETUP = auto()
    BIDDING = auto()
    THE_NEST = auto()
    FOLLOWING_COLOUR = auto()
    WINNING_A_TRICK = auto()
    THE_ROOK_BIRD = auto()
    THE_LAST_TRICK = auto()
    SCORING = auto()
    FAILING_TO_FOLLOW = auto()
    WINNING = auto()


class Suit(Choice):
    BLACK = "black", Face(colour="black", caption="Black", form="chip")
    GREEN = "green", Face(colour="green", caption="Green", form="chip")
    RED = "red", Face(colour="red", caption="Red", form="chip")
    YELLOW = "yellow", Face(colour="yellow", caption="Yellow", form="chip")


NUMBERS = range(5, 15)
BIRD = 15  # it ranks as the trump above the 14
POINTS = {5: 5, 10: 10, 14: 10, BIRD: 20}
PACK_POINTS = 120
PLAYERS = 4
HAND = 9
NEST = 5
BIDS = range(70, PACK_POINTS + 1, 5)
TARGET = 300


@dataclass(frozen=True)
class Card(Piece):
    colour: Suit | None  # the Rook Bird has none of its own
    number: int

    @classmethod
    def every(cls) -> Iterator[Self]:
        yield from (cls(colour, number) for colour in Suit for number in NUMBERS)
        yield cls(colour=None, number=BIRD)

    def __str__(self) -> str:
        return f"{self.colour} {self.number}" if self.colour else "rook"

    @property
    def also(self) -> tuple[str, ...]:
        return () if self.colour else ("rook bird", "bird", "crow")

    @property
    def face(self) -> Face:
        if self.colour is None:
            return Face(symbol="bird", colour="blue", caption="Rook")
        return Face(text=str(self.number), colour=self.colour.face.colour, caption=self.colour.face.caption)

    @property
    def group(self) -> str:
        return self.colour or "rook"

    @property
    def called(self) -> str:
        """Its name in a sentence."""
        return f"the {self}" if self.colour else "the Rook Bird"

    @property
    def points(self) -> int:
        """By the box."""
        return POINTS.get(self.number, 0)

    def suit(self, trump: Suit) -> Suit:
        return self.colour or trump


@dataclass(frozen=True)
class Rules:
    target: int = TARGET
    five: int = POINTS[5]  # what each counter is worth
    ten: int = POINTS[10]
    fourteen: int = POINTS[14]
    bird: int = POINTS[BIRD]
    lowest_bid: int = BIDS[0]
    highest_bid: int = BIDS[-1]

    @property
    def counters(self) -> dict[int, int]:
        """Their points, by number."""
        return {5: self.five, 10: self.ten, 14: self.fourteen, BIRD: self.bird}

    @property
    def pack_points(self) -> int:
        return sum(map(self.points, Card.every()))

    @property
    def bids(self) -> range:
        return range(self.lowest_bid, self.highest_bid + 1, BIDS.step)

    def points(self, card: Card) -> int:
        return self.counters.get(card.number, 0)


@dataclass(frozen=True)
class _Played:
    suit: Suit
    strength: int


def in_order(hand: Iterable[Card]) -> tuple[Card, ...]:
    """By colour and number, with the Rook Bird last."""
    return tuple(sorted(hand, key=lambda card: (card.number == BIRD, card.group, card.number)))


def winner_of(cards: Sequence[Card], trump: Suit) -> int:
    return trick_winner([_Played(card.suit(trump), card.number) for card in cards], trump)


def playable(hand: Sequence[Card], led: Card | None, trump: Suit) -> tuple[Card, ...]:
    """Follow the colour led if you can. The Rook Bird may always be played."""
    if led is None:
        return tuple(hand)
    following = [card for card in hand if card.suit(trump) == led.suit(trump)]
    if not following:
        return tuple(hand)
    return tuple(card for card in hand if card in following or card.number == BIRD)


def game_winners(totals: Sequence[int], target: int = TARGET) -> tuple[int, ...]:
    """Empty while the game goes on, as it does when the teams are level past the target."""
    ahead = leaders(totals)
    return ahead if max(totals) >= target and len(ahead) == 1 else ()
