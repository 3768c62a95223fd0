"""Each stated limit can be reached, and past it there is a clear refusal, under a cap on memory and time."""

import subprocess
import sys

import pytest

from mkdocs_tableside.cli import main
from tableside import Refusal
from tableside._play.replay import LONGEST, Deal
from tests.support.declared import faults_in, scored
from tests.support.harness import ENV, ROOT
from tests.support.playing import play

TRICK = '{"trump": "coins", "cards": ["3 of swords", "ace of cups"]}'
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
CAPPED = """
import resource, sys
from mkdocs_tableside.cli import main
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
sys.exit(main(sys.argv[1:]))
"""


def capped(folder, text, *arguments):
    """The command's status and words, given a file that holds this text."""
    (folder / "mkdocs.yml").write_text("site_name: Mine")
    (folder / "file.txt").write_text(text)
    command = [sys.executable, "-c", CAPPED, *arguments, "file.txt"]
    done = subprocess.run(command, cwd=folder, env=ENV, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


@on_linux
def test_every_field_of_every_tool_refuses_too_much():
    command = [sys.executable, "-m", "tests.support.past_limits"]
    done = subprocess.run(command, cwd=ROOT, env=ENV, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    assert int(done.stdout) > 300


def test_a_stored_game_with_too_many_moves_is_refused_unplayed():
    assert "at most 5000 moves" in play(Deal("hive", 1, 2), ["pass"] * (LONGEST + 1))["html"]


def test_the_command_refuses_too_large_a_file(tmp_path, capsys):
    (tmp_path / "long.yml").write_bytes(b"[" * 50_000_001)
    assert main(["run", "briscola.trick", str(tmp_path / "long.yml")]) == 2
    assert "larger than 50 MB" in capsys.readouterr().err


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("length", "status", "words"), [(100_000, 0, "points: 21"), (100_001, 2, "at most 100,000 characters")]
)
def test_the_longest_input(tmp_path, length, status, words):
    ended, said = capped(tmp_path, TRICK.ljust(length), "run", "briscola.trick")
    assert (ended, words in said) == (status, True), said


@on_linux
@pytest.mark.slow
def test_the_largest_case_file_is_read_to_its_last_case(tmp_path):
    case = f'{{"input": {TRICK}, "expected": {{"winner": 1}}}},'
    text = f'{{"tool": "briscola.trick", "cases": [{case * 499_999} {{"input": 0}}]}}'
    ended, said = capped(tmp_path, text.ljust(50_000_000), "verify")
    assert (ended, "cases[500000]: expected: This is missing" in said) == (2, True), said


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("length", "status", "words"),
    [(5_000_000, 0, "Found 1 game"), (5_000_001, 2, "Split the file"), (50_000_000, 2, "Split the file")],
)
def test_the_longest_notes(tmp_path, length, status, words):
    notes = "Pig\n\nGoal: reach 100\nSetup:\n" + "* roll a die, and pass it on\n" * (length // 20)
    ended, said = capped(tmp_path, notes[:length], "import")
    assert (ended, words in said) == (status, True), said


def game_with(formula):
    return f"score:\n  inputs: [a]\n  rows:\n    Row: {formula}\n"


@pytest.mark.parametrize(
    ("formula", "points", "past", "cause"),
    [
        ("abs(" * 99 + "a+100" + ")" * 99, 101, "abs(" * 99 + "a+1000" + ")" * 99, "500 characters"),
        ("+".join("a" * 125), 125, "+".join("a" * 127), "too many parts"),
        ("a**40", 1, "a**41", "from 0 to 40"),
        ("a * 1000000", 1_000_000, "a * 1000000 + 1", "too large"),
    ],
    ids=["characters", "parts", "power", "points"],
)
def test_the_largest_formula(formula, points, past, cause):
    assert scored(game_with(formula), {"a": 1}).result.scores == (points,)
    (fault,) = faults_in(game_with(past))
    assert cause in fault


def test_the_fullest_table_of_a_declared_game():
    assert scored(game_with("a"), *[{"a": 999}] * 30).result.scores == (999,) * 30
    with pytest.raises(Refusal, match="at most 30"):
        scored(game_with("a"), *[{"a": 999}] * 31)
