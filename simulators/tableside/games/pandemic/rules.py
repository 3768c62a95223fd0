"""Pandemic's numbers, and how the player deck is built."""

from dataclasses import dataclass
from enum import auto

from tableside import Cited


class Rule(Cited):
    SETUP = auto()
    PLAYER_DECK = auto()
    TURN = auto()
    MOVING = auto()
    ACTIONS = auto()
    DRAWING = auto()
    EPIDEMICS = auto()
    INFECTING_CITIES = auto()
    INFECTION_RATE = auto()
    OUTBREAKS = auto()
    CHAIN_REACTIONS = auto()
    ERADICATION = auto()
    ROLES = auto()
    EVENTS = auto()
    WINNING = auto()
    LOSING = auto()
    TWO_ROLES = auto()


CITY_AND_EVENT_CARDS = 53
HANDS = {2: 4, 3: 3, 4: 2}  # by the number of players
ACTIONS = 4  # in a turn
DRAW = 2
HAND_LIMIT = 7
CURE = 5  # cards
STATIONS = 6
FORECAST = 6  # cards
RATES = (2, 2, 2, 3, 3, 4, 4)  # by the number of epidemics so far
CUBES = 24  # of each colour
FULL = 3  # cubes of one colour in a city
LOSING_OUTBREAK = 8
MOST_OUTBREAKS = 20  # that a form takes, as a house rule can allow more than the box


@dataclass(frozen=True)
class Rules:
    cures: int = 4  # to win
    losing_outbreak: int = LOSING_OUTBREAK
    infection_rates: tuple[int, ...] = RATES
    cubes: int = CUBES
    hands: tuple[int, ...] = tuple(HANDS.values())  # with two, three and four players
    epidemics: int = 4  # in a match. The calculators ask for theirs.
    choice_of_roles: bool = False


BY_THE_BOX = Rules()


def hand_of(players: int, rules: Rules) -> int:
    return rules.hands[players - min(HANDS)]


def piles_of(players: int, epidemics: int, rules: Rules = BY_THE_BOX) -> tuple[int, ...]:
    """The size of each pile with its epidemic, from the top of the deck."""
    each, over = divmod(CITY_AND_EVENT_CARDS - players * hand_of(players, rules), epidemics)
    split = [each + 1] * over + [each] * (epidemics - over)
    return tuple(cards + 1 for cards in split)
