"""A game is one game, through tabs, links, files and the history."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pads import (
    cell,
    close_round,
    enter,
    export,
    exported_game,
    has_games,
    has_round,
    has_totals,
    import_file,
    import_games,
    is_stored,
    keys,
    link_to,
    name_players,
    open_game,
    open_link,
    open_pad,
    pad_on,
)
from tests.support.reader import pick, press, says, shared_link, watched


@pytest.fixture
def pad(clean_tab):
    return open_pad(clean_tab)


@pytest.fixture
def other_tab(clean_tab, server):
    other = watched(clean_tab.context.new_page(), server)
    yield other
    other.close()
    assert other.faults == []


def test_a_game_that_goes_between_two_phones_stays_one_game(pad, page):
    mine, theirs = pad.page, page
    enter(pad, (3, 4))
    theirs.goto(shared_link(mine, pad))
    has_totals(pad_on(theirs), 3, 4)
    enter(pad_on(theirs), (5, 1), first=2)
    open_link(mine, shared_link(theirs, pad_on(theirs)))
    has_totals(pad, 8, 5)
    press(pad, "Finish")
    expect(import_file(mine, export(theirs, "JSON"))).to_contain_text("Imported 0 of 1")
    import_file(theirs, export(mine, "JSON"))
    has_games(theirs, "Player 1 wins with 8")
    enter(pad, (None, 9))
    import_file(theirs, export(mine, "JSON"))
    for phone in (mine, theirs):
        has_games(phone, "Player 2 wins with 10")


def test_an_old_link_asks_before_it_replaces_a_finished_game(pad):
    enter(pad, (3, 4))
    link = shared_link(pad.page, pad)
    enter(pad, (9, 1), first=2)
    press(pad, "Finish")
    open_link(pad.page, link)
    expect(pad.get_by_role("dialog")).to_contain_text("from earlier in this game")
    says(pad, "Player 1 wins with 12")
    press(pad, "Keep mine")
    has_games(pad.page, "Player 1 wins with 12")


def test_the_reader_chooses_between_copies_that_have_gone_different_ways(clean_tab):
    pad = open_game(clean_tab, exported_game(["Ana", "Ben"], (3, 4)))
    enter(pad, (5, 6), first=2)
    open_link(clean_tab, link_to(exported_game(["Ana", "Ben"], (3, 4), (9, 1))))
    expect(pad.locator(".ts-compare tr", has_text="Ana").locator("td")).to_have_text(["8", "12"])
    press(pad, "Take the other")
    has_totals(pad, 12, 5)
    has_games(clean_tab, "Unfinished")


def test_a_link_never_overwrites_a_game_in_progress(pad):
    enter(pad, (0, 5))
    open_link(pad.page, link_to(exported_game(["Ana", "Ben"], (12, 0))))
    expect(pad.page.get_by_role("alert")).to_contain_text("You have a game on this pad")
    has_totals(pad, 0, 5)
    press(pad.page, "Open it")
    has_totals(pad, 12, 0)
    has_games(pad.page, "Unfinished", "In progress")


def test_a_link_with_an_endless_name_is_refused(pad):
    open_link(pad.page, link_to(exported_game(["A" * 280_000, "Ben"], (1, 2))))
    expect(pad.page.get_by_role("alert")).to_contain_text("not opened")
    press(pad.page, "OK")
    has_totals(pad, 0, 0)


def test_a_deleted_game_stays_deleted(pad):
    page = pad.page
    name_players(pad, "Ana", "Ben")
    enter(pad, (3, 9))
    press(pad, "Finish")
    has_games(page, "Ben wins with 9")
    page.locator(".ts-games summary").tap()
    press(page, "Delete")
    expect(page.locator(".ts-notice button")).to_have_text(["OK", "Undo"])
    page.reload()
    enter(pad, (1, 1))
    press(pad, "New game")
    has_games(page, "Unfinished")


def test_a_file_imports_whole_and_once_or_not_at_all(pad):
    page, game = pad.page, exported_game(["Ana", "Ben"], (3, 9))
    file = {"format": "tableside-history", "version": 1, "games": [game] * 3}
    for text, report in [
        (json.dumps(file)[:-40], "Nothing was imported."),
        (json.dumps({**file, "games": [game, {"names": 5}]}), "Game 2"),
        (json.dumps({**file, "version": 99}), "newer version"),
    ]:
        expect(import_file(page, text)).to_contain_text(report)
        has_games(page)
    expect(import_file(page, "\ufeff" + json.dumps(file))).to_contain_text("Imported 1 of")
    expect(import_file(page, json.dumps(file, sort_keys=True))).to_contain_text("Imported 0 of")
    has_games(page, "Unfinished")


def test_undoing_the_opening_of_an_old_game_puts_it_back(pad):
    import_games(pad.page, exported_game(["Ana", "Ben"], (9, 2)))
    pad.page.locator(".ts-games summary").tap()
    press(pad.page, "Open")
    has_totals(pad, 9, 2)
    press(pad, "Undo")
    has_totals(pad, 0, 0)
    has_games(pad.page, "Unfinished")


def test_two_tabs_share_one_game_even_with_a_picker_open(clean_tab, other_tab):
    pad = open_pad(clean_tab, "sushi-go", players=2)
    press(pad, "Enter cards")
    pick(clean_tab, "tempura")
    is_stored(pad)
    other_tab.goto("games/sushi-go/table/")
    press(pad_on(other_tab), "Enter cards")  # opens on the half-entered hand
    press(other_tab, "Next: Player 2")
    pick(other_tab, "squid nigiri")
    is_stored(pad_on(other_tab))
    pick(clean_tab, "tempura")
    close_round(pad)
    for tab in (clean_tab, other_tab):
        has_round(pad_on(tab), 1, 5, 3)


def test_a_link_that_corrects_a_finished_game_says_so_and_can_be_taken_back(pad, page):
    mine, theirs = pad.page, page
    enter(pad, (9, 4))
    press(pad, "Finish")
    theirs.goto(shared_link(mine, pad))
    has_totals(pad_on(theirs), 9, 4)
    enter(pad_on(theirs), (None, 14))
    open_link(mine, shared_link(theirs, pad_on(theirs)))
    told = mine.get_by_label("Notice")
    expect(told).to_contain_text("Now: Player 2 wins with 14. Before: Player 1 wins with 9.")
    press(told, "Undo")
    says(pad, "Player 1 wins with 9")


def test_a_rematch_typed_over_a_finished_game_does_not_replace_it(pad):
    phone = pad.page
    enter(pad, (9, 4))
    press(pad, "Finish")
    is_stored(pad)
    phone.reload()
    cell(pad, 1, 1).tap()
    keys(pad, "1")
    press(phone.get_by_label("Notice"), "Play another")
    has_totals(pad, 0, 0)
    has_games(phone, "Player 1 wins with 9")
