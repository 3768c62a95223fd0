"""Runs the scripts' own tests, in `unit/`. They need Node, and no browser."""

from pathlib import Path

import pytest

from tests.support.node import run_node

UNIT = Path(__file__).with_name("unit")
FILES = sorted(UNIT.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    run_node("--test", file)


@pytest.mark.slow
def test_the_largest_files_and_games_under_a_cap_on_memory_and_time():
    run_node("--max-old-space-size=512", UNIT / "at-limits.js", timeout=180)
