"""Release 1's pads, history and exports."""

import copy
import csv
import json
import re
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from tests.support.harness import PREFIX
from tests.support.pads import BLOCKED_DATABASE, enter, has_games, has_round, is_stored
from tests.support.reader import is_live, press, says, watched
from tests.support.released import FORMATS, sample
from tests.support.stored import (
    STORED,
    has_counters,
    has_names,
    has_totals,
    open_with,
    pad_on,
    shows_two_rounds_of_sushi_go,
    store,
)

EXPORTED = ("plain pad", "scored pad, part-way", "scored pad, finished", "counters pad", "history", "aside")


def exported(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


# Pads


def test_a_scored_pad_resumes_and_can_be_undone(phone):
    open_with(phone, "games/sushi-go/table/", "scored pad, part-way")
    pad = pad_on(phone)
    shows_two_rounds_of_sushi_go(pad)
    press(pad, "Undo")
    has_totals(pad, "9", "11")
    press(pad, "Undo")
    has_totals(pad, "0", "0")


def test_the_cards_on_a_stored_pad_count_at_the_end(phone):
    open_with(phone, "games/sushi-go/table/", "scored pad, part-way")
    pad = pad_on(phone)
    enter(pad, (1, 8), first=3)
    expect(pad.locator("[data-kept]").first).to_have_attribute("placeholder", "1+")
    press(pad, "There were no more")
    # Ben is ahead by 23 to 20, until Ana's pudding from round 1 adds 6.
    has_totals(pad, "26", "23")
    says(pad, re.compile("Ana wins with 26"))


def test_a_finished_pad_keeps_its_winner_and_its_variant(phone):
    open_with(phone, "games/parade/table/", "scored pad, finished")
    pad = pad_on(phone)
    # With no majority, cards count at face value: 9 + 3 against 2. By the box, Ben would win.
    has_round(pad, 1, 12, 2)
    has_names(pad, "★ Ana", "Ben")
    says(pad, "Ana wins with 12")
    expect(pad).not_to_contain_text("other house rules")


def test_a_plain_pad_keeps_its_sums_as_typed_and_can_be_undone(phone):
    open_with(phone, "pad/", "plain pad")
    pad = pad_on(phone)
    has_names(pad, "Ana", "Ben")
    has_totals(pad, "11", "−1")  # 3+6+2 and 0, against 4 and -5
    says(pad, "Ana leads with 11")
    press(pad, "Undo")
    has_totals(pad, "11", "4")
    says(pad, "Round 2 is unfinished")
    first_score = pad.get_by_role("textbox", name="Ana, Round 1")
    first_score.tap()
    expect(first_score).to_have_value("3+6+2")


def test_counters_keep_each_seats_value_and_the_tables(phone):
    open_with(phone, "games/battles-of-westeros/table/", "counters pad")
    pad = pad_on(phone)
    has_counters(pad, {"Ana Victory points": "3", "Ben Victory points": "1", "Round": "2"})
    press(pad, "Undo")
    has_counters(pad, {"Ana Victory points": "3", "Ben Victory points": "1", "Round": "1"})
    press(pad, "Undo")
    has_counters(pad, {"Ana Victory points": "3", "Ben Victory points": "0", "Round": "1"})


def test_a_new_pad_seats_the_last_line_up_and_suggests_everyone(phone):
    open_with(phone, "pad/", "players")
    pad = pad_on(phone)
    has_names(pad, "Ana", "Ben")
    suggestions = "(box) => [...box.list.options].map((option) => option.value)"
    assert pad.get_by_placeholder("Player 1").evaluate(suggestions) == ["Ana", "Ben", "=Cy", "Zoë"]


def test_a_finished_game_is_not_scored_again_by_a_later_engine(phone):
    store(phone, sample("1.json")["storage"], prefix="")  # these keys are whole
    phone.goto("games/sushi-go/table/")
    pad = pad_on(phone)
    # The engine would score these cards 9 and 2; a finished game keeps what it was given.
    phone.locator(".ts-shelved > summary").tap()
    phone.locator("tableside-tool").first.get_by_role("textbox").first.focus()
    is_live(phone.locator("tableside-tool").first)
    says(pad, re.compile("Ana wins with 36"))
    expect(pad.get_by_role("textbox", name="Ana, Round 1")).to_have_value("10")


# Moving into the database


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_games_open_while_the_database_cannot_take_them_and_move_once_it_can(page, server, trouble):
    page.goto("game-night/")
    quota = {"origin": server.url.removesuffix(PREFIX)}
    browser = page.context.new_cdp_session(page)
    if trouble == "full":
        browser.send("Storage.overrideQuotaForOrigin", {**quota, "quotaSize": 1})
    else:
        page.add_init_script(BLOCKED_DATABASE)
    open_with(page, "pad/", "plain pad", "history")
    has_totals(pad_on(page), "11", "−1")
    expect(page.locator("tableside-history")).to_have_attribute("data-count", "4")
    expect(page.get_by_text("This device cannot save").first).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()

    browser.send("Storage.overrideQuotaForOrigin", quota)
    later = watched(page.context.new_page(), server)
    page.close()
    later.goto("pad/")
    has_totals(pad_on(later), "11", "−1")
    press(pad_on(later), "Undo")
    has_totals(pad_on(later), "11", "4")
    is_stored(pad_on(later))
    expect(later.locator("tableside-history")).to_have_attribute("data-count", "4")
    assert [key for key in later.evaluate("Object.keys(localStorage)") if ":history:" in key] == []


def test_what_a_tab_of_release_1_writes_afterwards_is_taken_in(phone):
    open_with(phone, "pad/", "plain pad")
    pad = pad_on(phone)
    has_totals(pad, "11", "−1")
    game = copy.deepcopy(STORED["plain pad"]["pad::scores"])
    with phone.context.new_page() as old_tab:
        old_tab.goto("sitemap.xml")  # any address that shares the site's storage
        game["data"]["rounds"][1]["typed"] = ["20", "-5"]
        game["data"]["standing"]["scores"] = [31, -1]
        store(old_tab, {"pad::scores": game})
        has_totals(pad, "31", "−1")

        enter(pad, (1, 1), first=3)
        is_stored(pad)
        game["data"]["rounds"][1]["typed"] = ["40", "-5"]
        game["data"]["standing"]["scores"] = [51, -1]
        store(old_tab, {"pad::scores": game})
    has_totals(pad, "32", "0")
    press(pad, "Take the other")
    has_totals(pad, "51", "−1")


# History and exports


def test_the_history_lists_games_that_were_finished_or_put_away(phone):
    open_with(phone, "pad/", "history")
    # In Westeros the players named Ben, though Ana had more points. =Cy scored 9 - 1 against 3 + 4.
    has_games(phone, "Ben winsBattles of Westeros", "UnfinishedPlain pad", "=Cy wins with 8Plain pad")
    phone.get_by_text("Unfinished").tap()
    press(phone, "Open")
    has_names(pad_on(phone), "Zoë", "=Cy")
    has_totals(pad_on(phone), "5", "2")


def test_an_export_can_be_imported_and_its_games_opened(phone):
    phone.goto("pad/")
    with phone.expect_file_chooser() as chooser:
        press(phone, "Import")
    chooser.value.set_files(FORMATS / "1-export.json")
    expect(phone.get_by_text("Imported 7 of 7.")).to_be_visible()
    has_games(
        phone,
        "Ana wins with 12Parade",
        "UnfinishedBattles of Westeros",
        "Ben winsBattles of Westeros",
        "UnfinishedSushi Go!",
        "UnfinishedPlain pad",
        "UnfinishedPlain pad",
        "=Cy wins with 8Plain pad",
    )
    phone.get_by_role("article").get_by_text("Sushi Go!").tap()
    press(phone, "Open")
    shows_two_rounds_of_sushi_go(pad_on(phone))


def test_an_import_knows_the_games_that_are_already_stored(phone):
    open_with(phone, "pad/", *EXPORTED)
    with phone.expect_file_chooser() as chooser:
        press(phone, "Import")
    chooser.value.set_files(FORMATS / "1-export.json")
    expect(phone.get_by_text("Imported 0 of 7; the rest were already here.")).to_be_visible()


def entries_of(game):
    """All that the players entered, and the result that they saw. A later format may hold more."""
    entered = ("id", "game", "kind", "title", "side", "started", "names", "first", "variants")
    return {
        **{field: game[field] for field in (*entered, "counters", "shared", "ended", "chosen")},
        "rounds": [(each["label"], each["typed"], each["input"]) for each in game["rounds"]],
        "scores": game["standing"]["scores"],
        "winners": game["standing"]["winners"] if game["standing"]["over"] else None,
    }


def test_stored_games_export_with_the_same_entries_and_results(phone):
    open_with(phone, "pad/", *EXPORTED)
    now = json.loads(exported(phone, "Export JSON").read_text("utf-8"))
    then = sample("1-export.json")
    assert now["aside"] == then["aside"]
    by_id = itemgetter("id")
    assert sorted(map(entries_of, now["games"]), key=by_id) == sorted(
        map(entries_of, then["games"]), key=by_id
    )


def test_stored_games_export_as_the_same_csv(phone):
    def rows(path):
        return list(csv.reader(path.read_text("utf-8-sig").splitlines()))

    open_with(phone, "pad/", *EXPORTED)
    now, then = rows(exported(phone, "Export CSV")), rows(FORMATS / "1-export.csv")
    assert sorted(row[: len(then[0])] for row in now) == sorted(then)  # new columns go last


def test_a_pad_still_says_that_a_game_was_kept_aside(phone):
    open_with(phone, "pad/", "aside")
    expect(pad_on(phone)).to_contain_text("A saved game could not be read")
