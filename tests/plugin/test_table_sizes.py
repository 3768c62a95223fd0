"""A calculator opens at the reader's player count, and an author's tool never suffers for it."""

from dataclasses import dataclass
from typing import Annotated

from mkdocs_tableside.syntax.fences.table_sizes import Resizer
from tableside import Answer, Cited, Field, Game, Tool


class Rule(Cited):
    SCORING = "scoring"


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Purses:
    players: Annotated[tuple[int, ...], Field(min=2, max=4)]


@dataclass(frozen=True)
class Roster:
    players: str


def share(table: Purses, rules: Nothing) -> Answer[Nothing]:
    """Each purse's share of 12"""
    return Answer(Nothing(), str([12 // coins for coins in table.players]), ())


def greet(table: Roster, rules: Nothing) -> Answer[Nothing]:
    """Say hello"""
    return Answer(Nothing(), table.players, ())


def opening(function, dealt, table, *, blank_row):
    tool = Tool(function, lambda rng, rules: dealt)
    game = Game("mine", Nothing(), cites=Rule, tools=(tool,))
    return Resizer(game, tool, [], blank_row).opening(table, 3)


def test_the_authors_table_gains_a_blank_seat():
    assert opening(share, Purses((5, 5, 5)), {"players": [2, 3]}, blank_row=1) == {"players": [2, 3, 1]}


def test_a_blank_seat_that_breaks_the_tool_gives_way_to_a_deal():
    assert opening(share, Purses((5, 5, 5)), {"players": [2, 3]}, blank_row=0) == {"players": [5, 5, 5]}


def test_with_no_deal_of_that_size_the_table_stays():
    assert opening(share, Purses((5, 5)), {"players": [2, 3]}, blank_row=0) == {"players": [2, 3]}


def test_a_field_that_is_only_named_players_is_left_alone():
    assert opening(greet, Roster("Cy"), {"players": "Ana"}, blank_row=None) == {"players": "Ana"}
