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


class Colour(Choice):
    BLUE = "blue", Face(symbol="drop", colour="blue", form="disc"), 9
    GREEN = "green", Face(symbol="club", colour="green", form="disc"), 9
    GREY = "grey", Face(symbol="square", colour="grey", form="disc"), 9
    ORANGE = "orange", Face(symbol="triangle", colour="orange", form="disc"), 9, "red"  # red in one printing
    YELLOW = "yellow", Face(symbol="star", colour="yellow", form="disc"), 9
    PINK = "pink", Face(symbol="flower", colour="pink", form="disc"), 9
    BROWN = "brown", Face(symbol="hexagon", colour="brown", form="disc"), 9


class Special(Choice):
    JOKER = "joker", Face(symbol="chameleon", colour="purple", form="disc"), JOKERS
    GOLDEN_JOKER = "golden joker", Face(symbol="chameleon", colour="purple", caption="Gold", form="disc")
    PLUS_TWO = "+2 card", Face(text="+2", form="disc"), PLUS_TWOS


Card = Colour | Special


class Side(Choice):
    """A side of the scoring card."""

    BROWN = "brown", Face(colour="brown", caption="Brown", form="chip"), None, "basic"
    GREY = "grey", Face(colour="grey", caption="Grey or violet", form="chip"), None, "violet", "purple"


POINTS = {Side.BROWN: (0, 1, 3, 6, 10, 15, 21), Side.GREY: (0, 1, 4, 8, 7, 6, 5)}  # by cards in a colour
MOST_SCORED = 6  # more cards in a colour score as this many; kept for programs that import it
PLUS_COLOURS = 3
PLUS_TWO_POINTS = 2
COLOURS_REMOVED = {2: 2, 3: 1}  # by players
BROWN_ROW = 3  # the cards that it holds
GREEN_ROWS = (1, 2, 3)  # for two players


@dataclass(frozen=True)
class Rules:
    minus_one: bool = False
    drop_brown: bool = False
    golden_joker: bool = False
    brown: tuple[int, ...] = POINTS[Side.BROWN][1:]  # for one card of a colour, two, and so on
    grey: tuple[int, ...] = POINTS[Side.GREY][1:]
    plus_colours: int = PLUS_COLOURS
    plus_two: int = PLUS_TWO_POINTS
    grey_side: bool = False

    @property
    def under_last_round(self) -> int:
        """How many cards lie under the last-round card."""
        return 16 if self.golden_joker else 15

    def side(self, otherwise: Side = Side.BROWN) -> Side:
        """The side of the scoring card that is face up."""
        return Side.GREY if self.grey_side else otherwise

    def table(self, side: Side) -> tuple[int, ...]:
        return self.brown if side is Side.BROWN else self.grey


@dataclass(frozen=True)
class Pile:
    colour: Colour
    cards: int  # with its jokers
    jokers: int
    points: int


def _worth(cards: int, side: Side, rules: Rules) -> int:
    table = rules.table(side)
    return table[min(cards, len(table)) - 1]


def _piles_with(held: Mapping[Colour, int], jokers: Sequence[Colour], side: Side, rules: Rules) -> list[Pile]:
    """Score each colour, with the three that are worth most as plus. Those come first."""
    sizes = {colour: held.get(colour, 0) + jokers.count(colour) for colour in Colour}
    colours = [colour for colour in Colour if sizes[colour]]
    colours.sort(key=lambda colour: _worth(sizes[colour], side, rules), reverse=True)
    piles = []
    for place, colour in enumerate(colours):
        points = _worth(sizes[colour], side, rules)
        if place >= rules.plus_colours:
            points = -1 if rules.minus_one else -points
        piles.append(Pile(colour, cards=sizes[colour], jokers=jokers.count(colour), points=points))
    return piles


def colours_in_play(players: int) -> int:
    return len(Colour) - COLOURS_REMOVED.get(players, 0)


def best_piles(held: Mapping[Colour, int], jokers: int, players: int, side: Side, rules: Rules) -> list[Pile]:
    """Place every joker for the best score. One starts a new colour only if that scores more."""
    own = [colour for colour in Colour if held.get(colour)]
    others = [colour for colour in Colour if colour not in own]
    others_in_play = max(colours_in_play(players) - len(own), 0)
    placings = combinations_with_replacement(own + others[:others_in_play], jokers)
    ways = (_piles_with(held, placing, side, rules) for placing in placings)
    return max(ways, key=lambda piles: (sum(pile.points for pile in piles), -len(piles)))
