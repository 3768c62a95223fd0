"""Schotten Totten's Hard opponent, and what its review says."""

from dataclasses import replace
from random import Random

import pytest

from tableside.games.schotten_totten import GAME
from tableside.games.schotten_totten.match.chances import stakes
from tableside.games.schotten_totten.match.playout import Playout
from tableside.games.schotten_totten.match.state import State, Stone, Table
from tableside.games.schotten_totten.rules import Card, Rules, unplayed
from tableside.matches import Log
from tests.support.cases import MatchCase, naming, spread

MATCH = GAME.match
SEARCH = MATCH.search


def cards(text):
    return tuple(Card(card.split()[0], int(card[-1])) for card in text.split(", ") if card)


def sides(yours, theirs="", **more):
    return Stone((cards(yours), cards(theirs)), **more)


def view_of(hand, stones, rules=GAME.rules):
    """It is your turn. The cards that are not named are in the other hand and the deck."""
    table = Table(rules, turn=1)
    for number, stone in stones.items():
        table = table.with_stone(number, stone)
    rest = tuple(unplayed((*table.played, *cards(hand))))
    return MATCH.view(State(table, (cards(hand), rest[:6]), rest[6:]), 1)


def test_the_stone_that_makes_three_in_a_row_decides_the_game_only_by_the_box():
    chances = [1, 1, 0.5, 0, 1, 0, 0, 1, 0]
    assert stakes(chances, Rules())[2] == 1
    chances[4] = 0
    assert stakes(chances, Rules(adjacent_wins=False))[2] == 0


def test_hard_gives_its_card_to_the_stone_that_wins_the_game():
    stones = {1: sides("red 7, red 8"), 2: Stone(holder=1), 3: Stone(holder=1), 6: sides("blue 9, green 9")}
    view = view_of("red 9", stones)
    assert SEARCH.best(view, Random(0)) == "red 9 at 1"
    assert SEARCH.why(view, "red 9 at 1", "red 9 at 6", 1).startswith(
        "The red 9 at stone 1 completes a colour run totalling 24, which is enough to claim the game."
    )


@pytest.mark.parametrize(("card", "wins"), [("green 6", False), ("red 6", True)])
def test_a_trial_gives_a_tie_to_the_side_finished_first(card, wins):
    """The middle stone makes three in a row for either player."""
    stones = {number: Stone(holder=holder) for number, holder in {3: 1, 4: 1, 6: 2, 7: 2}.items()}
    stones[5] = sides("red 4, red 5", "green 4, blue 5, blue 6", first=2)
    playout = Playout(view_of(card, stones))
    assert playout.outcome((*cards(card), 5), playout.guess(Random(0)))[0] == wins


def test_a_guess_deals_each_unseen_card_once():
    view = view_of("red 9, blue 1", {1: sides("red 7", "red 8")})
    guess = Playout(view).guess(Random(0))
    assert (len(guess.rivals_hand), len({*guess.rivals_hand, *guess.deck})) == (6, 54 - 4)


def test_the_review_names_the_formation_that_a_card_spoilt():
    view = view_of("blue 1, green 4", {5: sides("red 7, red 8", "blue 3, green 3")})
    trials = SEARCH.weigh(view, ["blue 1 at 1", "blue 1 at 5"], Random(0))
    gain = (sum(trials["blue 1 at 1"]) - sum(trials["blue 1 at 5"])) / len(trials["blue 1 at 1"])
    assert gain > SEARCH.least_cost
    why = SEARCH.why(view, "blue 1 at 1", "blue 1 at 5", gain)
    assert "Your blue 1 ruled out a colour run at stone 5." in why


def test_hard_passes_with_nowhere_to_play():
    assert SEARCH.best(replace(view_of("red 9", {}), hand=()), Random(0)) == "pass"


@pytest.mark.parametrize("variants", [(), ("most-stones", "expert")])
def test_hard_moves_legally_and_can_explain_another_move(variants):
    case = MatchCase("schotten-totten", 0, 2, variants)
    for state in [*spread(case.positions(), 4), *case.positions()[-3:]]:
        view = MATCH.view(state, MATCH.turn(state))
        with naming(case):
            best = SEARCH.best(view, Random(0))
            MATCH.apply(state, best, Log())
            for other in [move for move in MATCH.moves(view) if move != best][-2:]:
                assert SEARCH.why(view, best, other, 1).startswith(f"The {best.split(' at ')[0]} at stone")
