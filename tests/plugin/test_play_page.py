"""The table that a game with a `play` fence is given."""

from pathlib import Path

import pytest

from tests.support import buggy_game
from tests.support.sites import a_site

GAME = "docs/games/nests"
FILES = {
    "simulators/nests/__init__.py": Path(buggy_game.__file__).read_text("utf-8"),
    f"{GAME}/index.md": "---\ndraft: true\nplayers: 2\nvariants: {cuckoo: Cuckoo}\n---\n## Eggs\n",
    f"{GAME}/learn.md": "## Play { #play }\n\n```play\n```\n",
}


def page(site, path):
    return (site / "games/nests" / path / "index.html").read_text("utf-8")


def test_the_tabs_and_the_lesson_lead_to_it(tmp_path):
    site = a_site(tmp_path, FILES)
    assert "<tableside-play" in page(site, "play")
    assert page(site, "learn").count('href="../play/"') == 2
    assert "<tableside-play" not in page(site, "learn")


@pytest.mark.parametrize("name", ["play.md", pytest.param("play/index.md", marks=pytest.mark.slow)])
def test_an_authors_own_page_wins_and_the_table_stays_in_the_lesson(tmp_path, name):
    site = a_site(tmp_path, {**FILES, f"{GAME}/{name}": "# How we play\n"})
    assert "How we play" in page(site, "play")
    assert "<tableside-play" not in page(site, "play")
    assert "<tableside-play" in page(site, "learn")
