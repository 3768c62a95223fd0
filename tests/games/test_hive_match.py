"""Hive against the computer."""

from random import Random

import pytest

import tableside
from tableside._html.map import frame_of
from tableside.games.hive import GAME
from tableside.games.hive.match.state import MOST_MOVES, State
from tableside.games.hive.notation import read_game
from tableside.games.hive.rules import Rules
from tableside.maps import Thing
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


def things_on(hive):
    return {shape.id: shape for shape in hive.shapes if isinstance(shape, Thing)}


def test_the_table_draws_both_hands_and_empty_spaces_only_for_a_picked_piece():
    view = MATCH.view(match_at(ROW, seats=(2, 1)), 2)
    layout, picking = MATCH.layout(view, ""), MATCH.layout(view, "wA1")
    rival, own = layout.places
    assert (rival.note, own.note, own.items) == ("Black", "White", ())
    assert [item.label for item in rival.items][:2] == ["2 Black Ants", "3 Black Grasshoppers"]
    assert layout.hand[0].label == "3 White Ants"
    assert set(things_on(layout.middle[0])) == {"wQ", "bQ", "bA1"}
    assert len(things_on(picking.middle[0])) == 3 + 10  # a row of three has ten spaces round it
    assert frame_of(layout.middle[0]) == frame_of(picking.middle[0])


def test_a_covered_piece_is_drawn_and_not_written():
    (hive,) = MATCH.layout(MATCH.view(match_at(f"{ROW};+wB1 bQ;+wA1 -wQ"), 1), "").middle
    beetle, queen = things_on(hive)["wB1"], things_on(hive)["bQ"]
    assert (beetle.item.label, beetle.item.note) == ("White Beetle on Black Queen", "")
    assert (queen.item.face.colour, queen.item.edit) == ("black", None)
    assert queen.size < beetle.size


ONE_SPACE_LEFT = f"{RING};+wQ -wS1;+wA1 -wQ"  # the White Ant can reach the last space round the Black Queen


def hard_move(state):
    return MATCH.search.best(MATCH.view(state, MATCH.turn(state)), Random(0))


def lesson(state, better, played):
    view = MATCH.view(state, MATCH.turn(state))
    trials = MATCH.search.weigh(view, [better, played], Random(0))
    gain = trials[better][0] - trials[played][0]
    return gain, MATCH.search.why(view, better, played, gain)


def test_hard_takes_a_win_and_a_review_names_one_that_was_missed():
    state = match_at(ONE_SPACE_LEFT)
    end = MATCH.apply(state, hard_move(state), Log())
    assert MATCH.result(end).result.winners == (1,)
    gain, why = lesson(state, "wA1 bQ-", "wA1 bA1-")
    assert gain > 0
    assert why == "Your Ant had a better move. That surrounds the Black Queen, and wins the game."


def test_hard_stops_a_win_and_a_review_names_one_that_was_allowed():
    state = match_at(ONE_SPACE_LEFT, played=1)
    after = MATCH.apply(state, hard_move(state), Log())
    assert all(MATCH.turn(MATCH.apply(after, move, Log())) for move in MATCH.moves(MATCH.view(after, 1)))
    gain, why = lesson(state, hard_move(state), "bS1 bA1/")
    assert gain > MATCH.search.least_cost
    assert why.endswith("The move that you made lets White surround her at once.")


@pytest.mark.parametrize(
    ("game", "better", "played", "said"),
    [
        (f"{ROW};+wA1 -wQ", "wA1 bA1-", "wA1 \\wQ", "That frees your Queen and traps a Black Ant."),
        (f"{ROW};+wB1 wQ/", "wB1 bQ", "wB1 \\wQ", "That covers the Black Queen"),
        (f"{ROW};+wA1 -wQ", "wA1 bQ/", "wG1 -wA1", "The move that you made traps one of your Ants."),
        (f"{RING};+wQ -wS1;+bA2 -wQ;+pass", "bS1 bA1/", "bA2 bQ-", "made surrounds your own Queen."),
    ],
)
def test_a_review_says_what_the_better_move_does(game, better, played, said):
    state = match_at(game, played=game.count("+pass"))
    assert said in lesson(state, better, played)[1]


def test_hard_passes_when_it_must_and_never_opens_with_the_queen():
    assert hard_move(match_at(STUCK)) == "pass"
    view = MATCH.view(State(Rules(), (1, 2)), 1)
    assert "wQ" not in {MATCH.search.best(view, Random(seed)) for seed in range(3)}
