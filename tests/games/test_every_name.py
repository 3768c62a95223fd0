"""A player may be called "You", and every tool's sentences must still be English."""

import re

import pytest

from tableside import Refusal, find_tool
from tableside._schema.paths import with_part
from tableside._schema.shapes import ListOf, Record
from tests.support.cases import TOOLS, naming, tool_cases
from tests.support.declared import PUBLISHED, scored

# "You wins", "You's bid", "against You", and "you are out, and returns".
SLIP = re.compile(
    r"\bYou's|[^.!?] You\b|(?:^|[.:;,] |and |Only )[Yy]ou (?!\w+ss\b)\w+s\b"
    r"|^You [^.]*, (?:and|so) (?:is|has|wins|draws|turns|puts|picks|moves|counts|returns)\b"
)


def named_lists(tool_id):
    _, tool = find_tool(tool_id)
    lists = {field: shape.item for field, shape in tool.input.members.items() if isinstance(shape, ListOf)}
    return [field for field, row in lists.items() if isinstance(row, Record) and "name" in row.members]


WITH_NAMES = [(tool_id, field) for tool_id in TOOLS for field in named_lists(tool_id)]


def sentences(case, table):
    try:
        answer = case.run(table).answer
    except Refusal as refusal:
        return [problem.text for problem in refusal.problems]
    return [answer.headline, *(step.text for step in answer.steps), *answer.warnings]


def test_no_tool_has_dropped_out():
    assert len(WITH_NAMES) >= 24


@pytest.mark.parametrize(("tool_id", "field"), WITH_NAMES)
def test_sentences_suit_a_player_called_you(tool_id, field):
    for case in tool_cases(tool_id, 9):
        dealt = case.deal()
        for seat, row in enumerate(dealt[field]):
            rows = list(dealt[field])
            rows[seat] = {**row, "name": "You"}
            with naming(f"{case}, seat {seat + 1}"):
                said = sentences(case, with_part(dealt, field, rows))
                assert [text for text in said if SLIP.search(text)] == []


def test_a_game_without_python_says_that_you_win():
    answer = scored(PUBLISHED["7-wonders"], {"name": "You", "wonder": 10}, {"wonder": 3})
    assert answer.headline == "You win with 10 points"


def test_a_whole_turn_of_coup_is_told_to_you():
    game, tool = find_tool("coup.turn")
    players = [{"name": "Ana", "coins": 7, "influence": 2}, {"name": "you", "coins": 1, "influence": 1}]
    answer = game.run(tool, {"players": players, "actor": 1, "action": "coup"}).answer
    told = " ".join(step.text for step in answer.steps)
    assert "Ana chooses Coup against you" in told
    assert "You are hit by the action, and turn a card face up." in told
    assert "You are out, and return 1 coin to the Treasury." in told
    assert answer.headline == "Coup succeeds: you are out"
