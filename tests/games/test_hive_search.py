"""Hive's move generator, against published counts and slower methods."""

from copy import deepcopy
from random import Random

import pytest

import tableside
from tableside.games.hive.faults import fault
from tableside.games.hive.notation import read_move, write_move
from tableside.games.hive.position import PASS, Position
from tableside.mechanics.hexes import axial, cell_at, groups, line, neighbours
from tests.games.hive_positions import EVERY_BUG


def random_positions(games, length):
    rng = Random(3)
    for _ in range(games):
        position = Position(EVERY_BUG)
        for _ in range(length):
            if legal := position.legal_moves():
                position.apply(rng.choices(legal, [6 if to in position.stacks else 1 for _, to in legal])[0])
                yield position


@pytest.mark.parametrize(
    ("variants", "kinds"),
    [((), 5), (("tournament",), 4), (("mosquito",), 6), (("mosquito", "ladybug", "tournament"), 6)],
)
def test_the_opening_has_a_move_for_each_kind_then_six_spaces_for_each(variants, kinds):
    nodes = [tableside.run("hive.perft", {"game": "", "depth": n}, variants)["result"] for n in range(3)]
    assert nodes == [{"nodes": 1}, {"nodes": kinds}, {"nodes": kinds * kinds * 6}]


def test_the_count_at_depth_five_is_the_one_that_mzinga_publishes():
    assert tableside.run("hive.perft", {"game": "Base", "depth": 5}, ["tournament"])["result"] == {
        "nodes": 516_240
    }


def test_the_limit_allows_depth_five_of_the_base_game_with_a_queen_first_too():
    # A Queen first only adds openings to the published count.
    assert tableside.run("hive.perft", {"game": "Base", "depth": 5})["result"]["nodes"] > 516_240


def test_a_search_that_is_too_big_is_refused(monkeypatch):
    monkeypatch.setattr("tableside.games.hive.counting.MOST_POSITIONS", 100)
    with pytest.raises(tableside.Refusal, match=r"150 positions.*at most 2"):
        tableside.run("hive.perft", {"game": "Base", "depth": 3})


def test_pinned_pieces_are_those_whose_lifting_splits_the_hive():
    for position in random_positions(6, 60):
        lone = [cell for cell, stack in position.stacks.items() if len(stack) == 1]
        assert position.pinned() == {cell for cell in lone if len(groups(set(position.stacks) - {cell})) > 1}


def test_undo_restores_the_position_and_every_move_reads_back():
    for position in random_positions(2, 50):
        before = deepcopy(vars(position))
        for move in position.legal_moves():
            if move != PASS:
                assert read_move(position, write_move(position, *move)) == move
            position.apply(move)
            position.undo()
        assert vars(position) == before


def test_a_move_has_a_fault_exactly_when_it_is_not_listed():
    for turn, position in enumerate(random_positions(2, 60)):
        if turn % 12 == 0:
            down = [piece for piece, cell in enumerate(position.cells) if cell is not None]
            tried = [(piece, to) for piece in down + position.hand(position.side) for to in position.around]
            faultless = {move for move in tried if not fault(position, *move)}
            assert faultless == set(position.legal_moves()) - {PASS}


def test_a_cell_has_six_neighbours_and_a_line_runs_through_edges():
    assert {axial(cell) for cell in neighbours(0)} == {(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)}
    assert line(cell_at(1, 0), cell_at(-1, 2)) == [cell_at(0, 1), cell_at(-1, 2)]
    assert line(0, cell_at(1, 1)) == []
