"""Coloretto's cards and scoring tables, and the best way to score a collection."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import auto
from itertools import combinations_with_replacement

from tableside import Choice, Cited, Face

JOKERS = 3  # counting a golden one
PLUS_TWOS = 10


class Rule(Cited):
    TURN = auto()
    DRAWING_A_CARD = auto()
    TAKING_A_ROW = auto()
    THE_NEXT_ROUND = auto()
    THE_LAST_ROUND = auto()
    GOLDEN_JOKER = auto()
    JOKERS = auto()
    SCORING_COLOURS = auto()
    PLUS_TWO_CARDS = auto()
    WINNING = auto()
    MINUS_ONE = auto()


@dataclass(frozen=True)
class Rules:
    minus_one: bool = False
    drop_brown: bool = False
    golden_joker: bool = False

    @property
    def under_last_round(self) -> int:
        """How many cards lie under the last-round card."""
        return 16 if self.golden_joker else 15


class Colour(Choice):
    BLUE = "blue", Face("", "drop", "blue", form="disc"), 9
    GREEN = "green", Face("", "club", "green", form="disc"), 9
    GREY = "grey", Face("", "square", "grey", form="disc"), 9
    ORANGE = "orange", Face("", "triangle", "orange", form="disc"), 9, "red"  # red in one printing
    YELLOW = "yellow", Face("", "star", "yellow", form="disc"), 9
    PINK = "pink", Face("", "flower", "pink", form="disc"), 9
    BROWN = "brown", Face("", "hexagon", "brown", form="disc"), 9


class Special(Choice):
    JOKER = "joker", Face("", "chameleon", "purple", form="disc"), JOKERS
    GOLDEN_JOKER = "golden joker", Face("", "crown", "purple", form="disc")
    PLUS_TWO = "+2 card", Face("+2", form="disc"), PLUS_TWOS


Card = Colour | Special


class Side(Choice):
    """A side of the scoring card."""

    BROWN = "brown", Face("", "", "brown", "Brown", "chip"), None, "basic"
    GREY = "grey", Face("", "", "grey", "Grey or violet", "chip"), None, "violet", "purple"


POINTS = {Side.BROWN: (0, 1, 3, 6, 10, 15, 21), Side.GREY: (0, 1, 4, 8, 7, 6, 5)}  # by cards in a colour
MOST_SCORED = 6  # more cards in a colour score as this many
PLUS_COLOURS = 3
PLUS_TWO_POINTS = 2
COLOURS_REMOVED = {2: 2, 3: 1}  # by players
BROWN_ROW = 3  # the cards that it holds
GREEN_ROWS = (1, 2, 3)  # for two players


@dataclass(frozen=True)
class Pile:
    colour: Colour
    cards: int  # with its jokers
    jokers: int
    points: int


def _worth(cards: int, side: Side) -> int:
    return POINTS[side][min(cards, MOST_SCORED)]


def _piles_with(held: Mapping[Colour, int], jokers: Sequence[Colour], side: Side, rules: Rules) -> list[Pile]:
    """Score each colour, with the three that are worth most as plus. Those come first."""
    sizes = {colour: size for colour in Colour if (size := held.get(colour, 0) + jokers.count(colour))}
    piles = []
    for place, colour in enumerate(sorted(sizes, key=lambda colour: -_worth(sizes[colour], side))):
        points = _worth(sizes[colour], side)
        if place >= PLUS_COLOURS:
            points = -1 if rules.minus_one else -points
        piles.append(Pile(colour, sizes[colour], jokers.count(colour), points))
    return piles


def colours_in_play(players: int) -> int:
    return len(Colour) - COLOURS_REMOVED.get(players, 0)


def best_piles(held: Mapping[Colour, int], jokers: int, players: int, side: Side, rules: Rules) -> list[Pile]:
    """Place every joker for the best score. One starts a new colour only if that scores more."""
    own = [colour for colour in Colour if held.get(colour)]
    new = [colour for colour in Colour if colour not in own][: max(colours_in_play(players) - len(own), 0)]
    ways = (_piles_with(held, way, side, rules) for way in combinations_with_replacement(own + new, jokers))
    return max(ways, key=lambda piles: (sum(pile.points for pile in piles), -len(piles)))
