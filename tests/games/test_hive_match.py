"""Hive against the computer."""

from random import Random

import pytest

import tableside
from tableside.games.hive import GAME
from tableside.games.hive.match.state import MOST_MOVES, State
from tableside.games.hive.notation import read_game
from tableside.games.hive.rules import Rules
from tableside.matches import Log
from tests.games.hive_positions import EVERY_BUG, RING, ROW, STUCK
from tests.support import pages

MATCH = GAME.match


def match_at(game, played=0, seats=(1, 2)):
    stacks = read_game(game, Rules()).position.stacks
    return State(EVERY_BUG, seats, tuple((p, cell) for cell, stack in stacks.items() for p in stack), played)


def advice(state):
    return MATCH.advise(MATCH.view(state, MATCH.turn(state)), Random(0))


@pytest.mark.parametrize(("seats", "winner"), [((1, 2), 1), ((2, 1), 2)])
def test_the_opponent_takes_a_win_and_the_seat_that_plays_white_gets_it(seats, winner):
    state = match_at(f"{RING};+wQ -wS1;+wA1 -wQ", seats=seats)
    assert advice(state).reason.endswith("right of the Black Queen: it wins the game.")
    end = MATCH.apply(state, advice(state).move, Log())
    assert (MATCH.turn(end), MATCH.result(end).result.winners) == (None, (winner,))


def test_the_opponent_stops_a_win():
    state = match_at(rf"{RING};+wQ -wS1;+wA1 -wQ", played=1)
    assert "stops your Queen being surrounded" in advice(state).reason
    state = MATCH.apply(state, advice(state).move, Log())
    assert all(MATCH.turn(MATCH.apply(state, move, Log())) for move in MATCH.moves(MATCH.view(state, 1)))


def test_a_match_is_drawn_after_200_moves_unless_the_last_one_wins():
    state = match_at(ROW, played=199)
    end = MATCH.apply(state, "bG1 bA1-", Log())
    assert (MATCH.turn(state), MATCH.turn(end), MATCH.result(end).result.winners) == (2, None, ())
    assert "our limit" in MATCH.result(end).steps[0].text
    assert f"after {MOST_MOVES} moves" in pages.section("hive", "draws")
    assert f"after {MOST_MOVES} moves" in pages.section("hive", "play", "learn")
    own_goal = MATCH.apply(match_at(f"{RING};+wQ -wS1;+bA2 -wQ", played=199), "bA2 bQ-", Log())
    assert MATCH.result(own_goal).result.winners == (1,)


@pytest.mark.parametrize(
    ("played", "label"),
    [
        (0, ""),
        (179, ""),
        (180, "A draw in 20 moves, by our limit"),
    ],
)
def test_a_match_speaks_of_its_limit_only_when_that_is_near(played, label):
    (hive,) = MATCH.layout(MATCH.view(match_at(ROW, played), 1), "").middle
    assert hive.label == label


def test_a_match_keeps_a_stack_in_order_and_tells_each_move_with_its_rule():
    state, log = match_at(f"{ROW};+wB1 -wQ"), Log()
    state = MATCH.apply(MATCH.apply(state, "wB1 wQ", log), "bG1 bA1-", log)
    assert [(step.text, step.rule) for step in log.steps] == [
        ("You move the White Beetle onto the White Queen.", "beetle"),
        ("Ada places the Black Grasshopper in the space right of the Black Ant.", "placing"),
    ]
    with pytest.raises(tableside.Refusal, match="another on top"):
        MATCH.apply(state, "wQ wQ/", log)


def test_a_match_offers_a_pass_only_when_it_is_forced():
    assert MATCH.moves(MATCH.view(match_at(STUCK), 1)) == ["pass"]
    assert MATCH.scene(MATCH.view(match_at(STUCK), 1), "")[1][-1].items[-1].edit == {"move": "pass"}
    assert MATCH.turn(MATCH.apply(match_at(STUCK), "pass", Log())) == 2
    with pytest.raises(tableside.Refusal, match="no move may pass"):
        MATCH.apply(match_at(ROW), "pass", Log())


def test_a_match_follows_the_variants():
    state = MATCH.new(Random(0), 2, Rules(tournament=True, ladybug=True))
    assert MATCH.moves(MATCH.view(state, MATCH.turn(state))) == ["wA1", "wG1", "wB1", "wS1", "wL"]
