"""Reading Hive's game strings."""

import pytest

import tableside
from tests.games.hive_positions import ROW, check, moves


def test_a_header_decides_the_pieces_whatever_the_variants_say():
    assert "wM" not in moves("Base;NotStarted;White[1]", "mosquito")["by_piece"]
    assert "wL" in moves("Base+L")["by_piece"]
    assert "wL" in moves("", "ladybug")["by_piece"]


def test_case_and_stray_spaces_do_not_matter():
    assert moves(" base + m ; inprogress; WHITE[2]; WA1 ;bb1  wa1 - ;") == moves("Base+M;wA1;bB1 wA1-")


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("Base+MLP", "Pillbug"),
        ("Base+X", "not a set of pieces"),
        ("wX1", "Move 1.*not a piece"),
        ("Base;wM", "no Mosquito"),
        ("wA1;bA1", "Move 2.*where it goes"),
        ("wA1;bA1 wQ-", "wQ is not on the table"),
        ("wA1;bA1 -wA1-", "at most one"),
        ("wA1;wA2 wA1-", "only Black’s pieces"),
        ("wA1;pass", "may pass"),
        (f"{ROW};+wA1 bQ", "only Beetles"),
        (f"{ROW};+bQ hand", "one group"),
    ],
)
def test_a_bad_game_string_is_refused_with_its_cause(game, cause):
    with pytest.raises(tableside.Refusal, match=f"game: .*{cause}"):
        moves(game)


def test_a_bad_move_is_refused_with_its_cause():
    with pytest.raises(tableside.Refusal, match=r"move: 'ant' is not a piece"):
        check(ROW, "ant")
