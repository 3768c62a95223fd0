"""Saboteur's numbers, and the rules that its variants change."""

from dataclasses import dataclass
from enum import auto

from tableside import Choice, Cited, Face


class Rule(Cited):
    SETUP = auto()
    TAKING_A_TURN = auto()
    LAYING_A_PATH = auto()
    MATCHING_EDGES = auto()
    UNBROKEN_TUNNEL = auto()
    ACTION_CARDS = auto()
    REACHING_A_GOAL = auto()
    END_OF_A_ROUND = auto()
    GOLD_FOR_MINERS = auto()
    GOLD_FOR_SABOTEURS = auto()
    NEXT_ROUND = auto()
    WINNING = auto()
    GOLD_PER_PLAYER = auto()
    BROKEN_TOOLS = auto()
    SELFISH_DWARF = auto()


class Gold(Choice):
    ONE = "1", Face(text="1", symbol="nugget", colour="yellow"), 16, "1 nugget", "one"
    TWO = "2", Face(text="2", symbol="nugget", colour="yellow"), 8, "2 nuggets", "two"
    THREE = "3", Face(text="3", symbol="nugget", colour="yellow"), 4, "3 nuggets", "three"


# By the number of players. One role card is always left over.
SABOTEUR_CARDS = {3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
HAND = {3: 6, 4: 6, 5: 6, 6: 5, 7: 5, 8: 4, 9: 4, 10: 4}
# The nuggets for each saboteur, by the number of them in play.
SABOTEURS_PAY = {1: 4, 2: 3, 3: 3, 4: 2}
MOST_DRAWN = 9
ROUNDS = 3


@dataclass(frozen=True)
class Rules:
    gold_per_player: bool = False
    broken_tools_forfeit: bool = False
    selfish_dwarf: bool = False
    saboteurs_pay: tuple[int, ...] = tuple(SABOTEURS_PAY.values())  # with one in play, two, and so on
    selfish_pay: int = 4
    most_drawn: int = MOST_DRAWN  # gold cards, when there is one for each player
