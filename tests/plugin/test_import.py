"""`tableside import` and `tableside add --from`: which games they find, and what they write or refuse."""

import pytest

from mkdocs_tableside.importer.counts import minutes_in
from mkdocs_tableside.importer.documents import read_document
from mkdocs_tableside.importer.games import guessed_games
from mkdocs_tableside.importer.lines import read_lines
from tests.support.sites import write_site

NOTES = """club.txt

Snap (3-5 players)

Goal: win every card
Setup:
* deal them all

Penalties
* a wrong call costs a card

Using two packs
Goal: the same

Pig

Objective: reach 100
Setup:
* find a die

Beggar My Neighbour

Court cards make the next player pay.

Snap (2-player variant)

Setup:
* take half each
"""


@pytest.fixture
def site(folder):
    write_site(folder, {"notes.txt": NOTES}, games=["briscola"])
    return folder / "docs" / "games"


def drafts(site):
    return {page.parent.name: page.read_text("utf-8") for page in site.glob("*/index.md")}


def titles(text):
    return [game.name for game in guessed_games(read_lines(read_document(text.encode(), "notes.txt")))]


def test_each_game_gets_a_draft_and_one_that_comes_back_gets_both_parts(command, site):
    status, out, _ = command("import", "notes.txt")
    pages = drafts(site)
    assert (status, sorted(pages)) == (0, ["beggar-my-neighbour", "pig", "snap"])
    assert "Found 3 games." in out
    assert "(lines 3-13 and 25-28)" in out
    assert "players: 2-5" in pages["snap"]
    assert "## Snap (2-player variant)" in pages["snap"]
    assert "take half each" in pages["snap"]
    assert "reach 100" not in pages["snap"]
    assert "players:" not in pages["pig"]


@pytest.mark.parametrize(
    "game",
    [
        "{}\n\nGoal: win\nSetup:\n* deal\n\n",
        "{}\nGoal: win\nSetup:\n* deal\n",
        "{}\n\nGoal\n\nTo win.\n\nSetup\n\nDeal.\n\nJokers\n\nThey are wild.\n\n",
        "{} Rules\n=====\nSetup\n-----\nDeal.\n\nJokers\n-----\nThey are wild.\n\n",
        "# Card games\n\n## {}\n\n### Setup\n\nDeal.\n\n### Jokers\n\nThey are wild.\n\n",
        "# {}\n\n2-4 players\n\n# Setup\n\nDeal.\n\n# Jokers\n\nThey are wild.\n\n",
        "## {}\n\nDeal, and play.\n\n",
        "**{}**\n\n**Goal:** win\n\n",
        "{}:\nPlayers: 2-4\nDeal, and play.\n\n",
        "{}\n\n* deal\n* play\n\n",
        "{}\n\nDa 2 a 4 giocatori\n\nPreparazione:\n* mescola\n\n",
        "{}\n\nZiel des Spiels: gewinnen\n\nVorbereitung\n- mischen\n\n",
    ],
)
def test_titles_are_found_in_any_one_style(game):
    names = ["Old Maid", "Pig", "Go Fish!"]
    assert titles("".join(map(game.format, names))) == names


@pytest.mark.parametrize(
    "text",
    [
        "Pig\n\nGoal: reach 100\n\nThe Die\n\nIt has six sides.\n\nSetup:\n* find it\n",
        "# Pig\n\n## Basic game\n\n### Setup\n\nA die.\n\n## Two-dice variant\n\n### Setup\n\nTwo.\n",
        "# Pig\n\n## Setup\n\nA die.\n\n## Holding\n\nBank it.\n\n## Going Bust\n\nA 1.\n",
        "# Pig\n\nFor 2-6 players\n\n## Holding\n\nBank it.\n\n## Going Bust\n\nA 1.\n",
        "# Pig\n\nA dice game.\n\n## Holding\n\nBank it.\n\n## Going Bust\n\nA 1.\n",
        "---\nlayout: page\n---\n\n# Pig\n\n## Setup\n\nA die.\n",
    ],
)
def test_the_sections_of_one_game_are_not_games(text):
    assert titles(text) == ["Pig"]


def test_named_titles_replace_the_guess(command, site):
    _, out, _ = command("import", "notes.txt", "--game", "snap", "--game", "Using two packs", "--game", "Pig")
    pages = drafts(site)
    assert sorted(pages) == ["pig", "snap", "using-two-packs"]
    assert "Court cards" in pages["pig"]
    assert "were not named, so they are inside the drafts: 'Beggar My Neighbour'" in out


def test_what_comes_before_the_first_title_is_kept(command, site):
    _, out, _ = command("import", "-", stdin=NOTES.replace("club.txt", "We meet on Fridays, 2-9 players."))
    assert "We meet on Fridays" in drafts(site)["snap"]
    assert "players: 2-5" in drafts(site)["snap"]
    assert "is at the end of the draft of Snap" in out


@pytest.mark.parametrize(
    "arguments", [("import", "notes.txt", "--game", "Pigs"), ("add", "Pigs", "--from", "notes.txt")]
)
def test_a_title_that_the_notes_lack_is_refused(command, site, arguments):
    status, _, err = command(*arguments)
    assert (status, drafts(site)) == (2, {})
    assert "Did you mean 'Pig'?" in err


def test_notes_with_no_title_are_named_after_their_file(command, site, folder):
    (folder / "old_maid.txt").write_text("Setup:\n* take out a queen\n")
    assert command("import", "old_maid.txt")[0] == 0
    assert 'title: "Old maid"' in drafts(site)["old-maid"]
    assert "--game NAME" in command("import", "-", stdin="Setup:\n* deal\n")[2]


def test_add_takes_only_its_own_game(command, site):
    _, out, _ = command("add", "Pig", "--from", "notes.txt")
    (page,) = drafts(site).values()
    assert page.endswith(
        "# Pig\n\n## Objective { #goal }\n\nreach 100\n\n## Setup { #setup }\n\n- find a die\n"
    )
    assert "Only lines 15-19 are about Pig." in out


def test_add_takes_all_of_one_game_whatever_its_headings(command, site):
    command("add", "Pig", "--from", "-", stdin="Pig\n\nRoll a die.\n\nGoing Bust\n\nA 1 ends it.\n")
    assert "A 1 ends it." in drafts(site)["pig"]


def test_nothing_is_overwritten_and_the_other_games_are_still_written(command, site):
    (site / "pig").mkdir(parents=True)
    (site / "pig" / "index.md").write_text("Mine")
    status, _, err = command("import", "notes.txt")
    assert (status, drafts(site)["pig"], len(drafts(site))) == (2, "Mine", 3)
    assert "already exists" in err


@pytest.mark.parametrize("arguments", [("import", "-"), ("add", "Briscola", "--from", "-")])
def test_notes_on_an_included_game_are_pointed_to_its_house_rules(command, site, arguments):
    status, _, err = command(*arguments, stdin="Briscola\n\nSetup:\n* deal three\n")
    assert (status, drafts(site)) == (2, {})
    assert "docs/games/briscola/house-rules.md" in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words"),
        (b"\xef\xbb\xbf \r\n---\r\n", "no words"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "cannot be read as notes"),
        (b"GIF89a" + bytes(range(32)) * 3, "cannot be read as notes"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as .docx"),
        (b"PK\x03\x04 cut short", "cannot be read as Word"),
        (b"%PDF-1.4 cut short", "cannot be read as PDF"),
    ],
)
def test_empty_or_unreadable_notes_are_refused(command, site, data, cause):
    status, _, err = command("add", "Pig", "--from", "-", stdin=data)
    assert (status, drafts(site)) == (2, {})
    assert cause in err
    assert len(err.splitlines()) == 1


def test_pictures_are_copied_and_a_missing_one_is_named(command, site, folder):
    (folder / "art").mkdir()
    (folder / "art" / "the die.png").write_bytes(b"one")
    notes = "# Pig\n\n![Die](art/the%20die.png) ![Pad](pad.jpg) ![Cup](data:image/gif;base64,dHdv)\n"
    (folder / "pig.md").write_text(notes)
    _, _, err = command("import", "pig.md")
    assert "![Die](the-die.png) ![Pad](pad.jpg) ![Cup](picture.gif)" in drafts(site)["pig"]
    assert [(site / "pig" / name).read_bytes() for name in ("the-die.png", "picture.gif")] == [b"one", b"two"]
    assert "'pad.jpg' was not found. Save it as docs/games/pig/pad.jpg" in err


def test_drafts_build_without_a_warning(command, site, built):
    notes = NOTES + "* 2 players: no jokers\n* 9 players: two packs\n\n3 players:\n1. deal [again](#goal)\n"
    command("import", "-", stdin=notes + "\nSee [more](more.md) and [that](#nowhere).\n")
    html = built({})("games/snap")
    assert all(f'data-players="{count}"' in html for count in (2, 3))
    assert "9 players: two packs" in html
    assert "See more (more.md) and that." in html


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ("For 2-4 players, about half an hour", "30"),
        ("Playing time: 1 hour 30 minutes", "90"),
        ("2-5 players, 1-2 hours", "60-120"),
        ("Time: 45 min to 1h15", "45-75"),
        ("Da 2 a 4 giocatori, un'ora e mezza", "90"),
        ("2 bis 4 Spieler, ca. 1,5 Stunden", "90"),
        ("For 2 players, 3 hands each", ""),
        ("After an hour, the leader wins.", ""),
        ("Time: 1h 30m", "90"),
        ("Players: 2-4 · Time: 2 hours", "120"),
        ("Time: 1 1/2 hours", ""),
        ("Time: a quarter of an hour", ""),
        ("Time: 1 hour, 30 minutes", ""),
        ("Durata: 2 ore e mezza", ""),
    ],
)
def test_a_playing_time_is_read_in_hours_and_in_words(line, minutes):
    assert minutes_in(line) == minutes


def test_columns_typed_with_tabs_become_a_list_and_people_are_players(command, site, folder):
    notes = "Dice\n2 to 6 people, 30 mins\n\nScoring\n3 of a kind\tall dice\nFull house\t\t25\n\n1.\tRoll\n2.\tScore\n"
    (folder / "notes.txt").write_bytes(notes.replace("\n", "\r\n").encode("utf-8-sig"))
    command("import", "notes.txt")
    (page,) = drafts(site).values()
    assert "players: 2-6\nminutes: 30\n" in page
    assert "- 3 of a kind: all dice\n- Full house: 25\n" in page
    assert "1. Roll\n2. Score\n" in page
