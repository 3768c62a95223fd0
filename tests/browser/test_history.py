"""The history's page, its files, and the games on the home page."""

import csv
import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.pads import exported_game
from tests.support.reader import go, press, visit

ONE_IN_THE_MORNING = datetime.fromisoformat("2026-12-29T01:00:00-08:00")


@pytest.fixture
def phone(browser, server):
    with visit(browser, server, timezone_id="America/Los_Angeles", reduced_motion="reduce") as page:
        page.clock.set_fixed_time(ONE_IN_THE_MORNING)
        yield page


def play(number, when, game, scores, winner, modified="2026-12-29 00:50:00"):
    rows = [
        {"playerRefId": seat, "score": score, "winner": seat == winner}
        for seat, score in enumerate(scores, 1)
    ]
    dates = {"playDate": when, "modificationDate": modified}
    return {"uuid": f"play-{number}", "gameRefId": game, "playerScores": rows, **dates}


def bg_stats(*plays):
    players = [{"id": 1, "name": "Ana"}, {"id": 2, "name": "<b>Ben"}]
    games = [{"id": 1, "name": "Sushi Go"}, {"id": 2, "name": "Golf", "highestWins": False}]
    return {"players": players, "games": games, "plays": plays}


def plain_game(names, *rounds):
    return {"format": "tableside-history", "version": 1, "games": [exported_game(names, *rounds)]}


def imports(history, data, report):
    file = {
        "name": "plays.bgsplay",
        "mimeType": "application/octet-stream",
        "buffer": json.dumps(data).encode(),
    }
    history.locator("input[type=file]").set_input_files(file)
    expect(history.get_by_role("status")).to_contain_text(report)


def open_history(page, path="history/"):
    page.goto(path)
    history = page.locator("tableside-history")
    expect(history).to_have_attribute("data-count", "0")
    return history


def has_rows(table, *rows):
    expect(table.locator("tbody tr > *")).to_have_text([cell for row in rows for cell in row])


def test_a_tap_in_a_pads_history_leaves_the_player_count_alone(phone):
    phone.goto("games/sushi-go/table/?players=3")
    phone.locator("tableside-pad summary", has_text="History").tap()
    history = phone.locator("tableside-history")
    plays = [play(number, f"2026-12-0{number} 20:00:00", 1, ["12", "30"], winner=2) for number in (1, 2)]
    imports(history, bg_stats(*plays), "Imported 2 of 2.")
    expect(history).to_have_attribute("data-count", "2")
    with phone.expect_download():
        press(history, "Export JSON")
    expect(phone.locator("tableside-switch [data-open]")).to_have_text("3 players")


def test_plays_from_bg_stats_make_tonights_standings_and_the_statistics(phone):
    history = open_history(phone)
    old = play(1, "2026-12-01 20:00:00", 2, ["12", "30"], winner=1)
    evening = play(2, "2026-12-28 17:13:00", 2, ["9", "4.5"], winner=2)
    late = play(3, "2026-12-29 00:30:00", 1, ["10+20", "41"], winner=2)
    imports(history, bg_stats(old, evening, {**late, "gameRefId": 9}), "Nothing was imported.")
    expect(history).to_have_attribute("data-count", "0")
    imports(history, bg_stats(old, evening, late), "Imported 3 of 3.")
    has_rows(history.locator("section", has_text="Tonight"), ("<b>Ben", "2", "2"), ("Ana", "0", "2"))
    history.get_by_role("img", name="Won 1 of 3 games").tap()
    has_rows(history.locator("details[open]"), ("Golf", "1", "2", "9"), ("Sushi Go!", "0", "1", "30"))
    expect(history).to_contain_text("Lowest 4.5: <b>Ben")

    corrected = play(3, late["playDate"], 1, ["50", "41"], winner=1, modified="2026-12-29 00:55:00")
    imports(history, bg_stats(old, corrected), "0 new and 1 updated. 1 was already here.")
    imports(history, bg_stats(late), "Imported 0 of 1; the rest were already here.")
    has_rows(history.locator("details[open]"), ("Golf", "1", "2", "9"), ("Sushi Go!", "1", "1", "50"))
    expect(history).to_have_attribute("data-count", "3")

    phone.clock.set_fixed_time(datetime.fromisoformat("2026-12-29T17:13:00-08:00"))
    with phone.expect_download() as download:
        press(history, "Export CSV")
    assert download.value.suggested_filename == "tableside-2026-12-29.csv"
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert ("2026-12-29T01:13:00.000Z", "2026-12-28") in [(row["started"], row["date"]) for row in rows]


def test_a_game_is_deleted_brought_back_and_chosen_between(phone):
    history = open_history(phone)
    names = ["שרה", "\u202eBen"]
    game = plain_game(names, (12, 30), (0, 12), (1, 6))
    imports(history, game, "Imported 1 of 1.")
    history.get_by_text("Unfinished").tap()
    for seat in history.get_by_role("listitem").all():
        name, rounds = seat.locator("bdi").bounding_box(), seat.locator(".ts-hint").bounding_box()
        assert name["x"] + name["width"] <= rounds["x"]

    press(history, "Delete")
    expect(history).to_have_attribute("data-count", "0")
    expect(phone.locator(".ts-notice button")).to_have_text(["OK", "Undo"])
    press(phone.locator(".ts-notice"), "Undo")
    history.get_by_text("Unfinished").tap()
    press(history, "Delete")
    expect(history).to_have_attribute("data-count", "0")
    press(phone.locator(".ts-notice"), "OK")
    imports(history, game, "1 was left out, as it was deleted here.")
    press(history, "Bring that game back")
    expect(history).to_have_attribute("data-count", "1")

    imports(history, plain_game(names, (7, 7)), "1 differs from the copy here")
    press(history, "Keep both, as two games")
    expect(history).to_have_attribute("data-count", "2")


def test_the_home_page_leads_back_to_a_game_and_starts_another(phone):
    history = phone.locator("tableside-history")
    phone.goto("")
    recent = phone.locator("tableside-recent")
    assert recent.evaluate("(recent) => recent.offsetWidth * recent.offsetHeight") == 0
    go(phone, "history/")
    imports(history, plain_game(["Ana", "Ben"], (3, 9)), "Imported 1 of 1.")
    history.get_by_text("Unfinished").tap()
    press(history, "Open")
    cell = phone.locator("tableside-pad input[data-round='0'][data-seat='0']")
    expect(cell).to_have_value("3")
    expect(history).to_contain_text("In progress")

    phone.goto("")
    recent.get_by_role("link", name="Ana 3 · Ben 9").tap()
    press(phone.locator("tableside-pad"), "Finish")
    history.scroll_into_view_if_needed()
    expect(history).to_contain_text("Ben wins with 9")
    phone.goto("")
    recent.get_by_role("link", name="Play Plain pad again").tap()
    expect(phone.locator("tableside-pad").get_by_role("columnheader")).to_have_text(["Ana", "Ben"])
    expect(cell).to_have_value("")
    expect(history).to_contain_text("Ben wins with 9")


def test_typing_does_not_reload_the_history_and_a_notice_keeps_off_the_keypad(phone):
    history = open_history(phone, "pad/")
    imports(history, bg_stats(play(1, "2026-12-01 20:00:00", 2, ["12", "30"], winner=1)), "Imported 1 of 1.")
    history.get_by_text("Ana wins").tap()
    press(history, "Delete")
    expect(history).to_have_attribute("data-count", "0")
    cell = phone.locator("tableside-pad input[data-round='0'][data-seat='0']")
    cell.tap()
    press(phone.locator(".ts-keypad"), "7")
    notice, keypad = phone.locator(".ts-notice").bounding_box(), phone.locator(".ts-keypad").bounding_box()
    assert notice["y"] + notice["height"] <= keypad["y"]

    history.scroll_into_view_if_needed()
    phone.wait_for_timeout(600)  # longer than the history waits for quiet
    expect(history).to_have_attribute("data-count", "0")
    cell.blur()
    history.scroll_into_view_if_needed()
    expect(history).to_have_attribute("data-count", "1")
