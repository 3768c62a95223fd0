"""Every site has history/, unless its author has a use for that address."""

import json

import pytest

NESTS = "---\ntitle: Nests\nalso: [Eggs]\nplayers: 2\nminutes: 10\n---\n\n# Nests\n"
STRICT_NAV = {"nav": ["index.md"], "validation": {"omitted_files": "warn"}}


def known(folder):
    """The values that the history's scripts are given."""
    (module,) = (folder / "site").glob("tableside/*/history/site.js")
    lines = [line.removeprefix("export const ").removesuffix(";") for line in module.read_text().splitlines()]
    return {name: json.loads(value) for name, value in (line.split(" = ", 1) for line in lines)}


def test_a_site_gains_the_page_with_no_warning_about_its_nav(built, folder):
    page = built({}, STRICT_NAV)
    assert 'ts-statistics"' in page("history")
    assert known(folder)["HISTORY_PAGE"] == "history/"


def test_with_no_nav_of_its_own_a_site_lists_the_page(built):
    assert 'href="history/"' in built({})("")


@pytest.mark.parametrize(
    "name", ["history.md", "history/index.md", "history/README.md", "history/index.html"]
)
def test_an_authors_own_page_wins(built, folder, name):
    page = built({f"docs/{name}": "Founded in 1987.\n"})("history")
    assert "Founded in 1987." in page
    assert "tableside-history" not in page
    assert known(folder)["HISTORY_PAGE"] is None


def test_the_page_can_be_excluded(built, folder):
    assert callable(built({}, {"exclude_docs": "history.md"}))
    assert not (folder / "site" / "history").exists()
    assert known(folder)["HISTORY_PAGE"] is None


def test_the_fence_is_in_full_only_at_that_address(built):
    fence = "# Scores\n\n```history\n```\n"
    page = built({"docs/history/index.md": fence, "docs/scores.md": fence})
    assert 'ts-statistics"' in page("history")
    assert "tableside-history" in page("scores")
    assert 'ts-statistics"' not in page("scores")


def test_the_scripts_are_told_where_each_pad_is(built, folder):
    files = {
        "docs/games/nests/index.md": NESTS,
        "docs/a-guest.md": "---\ntableside_game: nests\n---\n\n```pad\n```\n",
        "docs/life.md": "```pad\ntrack: {Life: {start: 20}}\n```\n",
        "docs/sums.md": "```pad\n```\n",
    }
    assert callable(built(files, {"use_directory_urls": False}))
    assert known(folder) == {
        "GAMES": [{"slug": "nests", "title": "Nests", "also": ["Eggs"], "table": "games/nests/table.html"}],
        "PLAIN_PADS": {"counters": "life.html", "scores": "sums.html"},
        "HISTORY_PAGE": "history.html",
    }


def test_only_the_pages_that_show_games_load_their_scripts(built):
    page = built({"docs/games/nests/index.md": NESTS})
    assert "history/recent.js" in page("")
    assert "pad/element.js" not in page("") + page("history")
    assert "/pad/" in page("games/nests/table")
    assert "/pad/" not in page("games/nests")
    # Under a pad, the history loads later.
    assert "/history/site.js" in page("history")
    assert "/history/site.js" not in page("games/nests/table") + page("games/nests")
