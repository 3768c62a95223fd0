"""Rounds that a game's tool works out, and ties. Only a complete game has a winner."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pads import (
    cell,
    close_round,
    enter,
    enter_table,
    hands,
    has_names,
    has_no_winner,
    has_round,
    has_totals,
    is_in_plain_view,
    keys,
    name_players,
    open_pad,
    set_table,
)
from tests.support.reader import choose, is_live, pick, press, says


def answers(pad):
    return expect(pad.locator(".ts-questions button"))


def test_one_players_cards_do_not_finish_a_game_however_the_sheet_is_closed(clean_tab):
    pad = open_pad(clean_tab, "sushi-go", players=2)
    enter(pad, (20, 10), (20, 10))
    press(pad, "Enter cards")
    pick(clean_tab, "tempura", "tempura")
    done = clean_tab.locator("tableside-picker [data-close]").bounding_box()
    clean_tab.mouse.dblclick(done["x"] + 20, done["y"] + 20)
    is_live(pad.locator(".ts-round"))
    pad.locator(":scope > dialog").tap(position={"x": 100, "y": -8})
    expect(pad.locator(".ts-round")).to_have_count(0)
    says(pad, "Round 3 is unfinished")
    has_round(pad, 3, 5, "")
    has_no_winner(pad)


def test_an_empty_round_has_no_verdict_and_typed_rounds_wait_for_the_puddings(clean_tab):
    pad = open_pad(clean_tab, "sushi-go", players=3)
    press(pad, "Enter cards")
    is_live(pad.locator(".ts-round"))
    expect(pad.locator(".ts-round .ts-headline")).to_be_hidden()
    close_round(pad)
    enter(pad, (16, 10, 10))
    says(pad, "Player 1 leads with 16")
    enter(pad, (11, 14, 12), (1, 2, 3), first=2)
    says(pad, "Puddings are still to count")
    enter(pad, (0, 2, 1), first=4)
    expect(pad.locator(".ts-extra td")).to_have_text(["−6", "+6", "0"])
    has_totals(pad, 22, 32, 25)
    says(pad, re.compile("Player 2 wins with 32"))


def test_finishing_sushi_go_early_still_scores_the_puddings(clean_tab):
    pad = open_pad(clean_tab, "sushi-go", players=3)
    enter(pad, (6, 5, 1), (), (), (0, 2, 1))
    press(pad, "Finish")
    says(pad, "Player 2 wins with 11")
    has_totals(pad, 0, 11, 1)


def test_a_briscola_deal_for_two_takes_one_pile_or_one_number(clean_tab):
    pad = open_pad(clean_tab, "briscola", players=2)
    ranks = ("ace", "3", "king", "horse", "jack")
    enter_table(pad, hands([f"{rank} of {suit}" for rank in ranks for suit in ("coins", "cups")], []))
    has_round(pad, 1, 60, 60)
    has_totals(pad, 0, 0)
    press(pad, "Type deal 2")
    keys(pad, "4", "9", "Next")
    has_round(pad, 2, 49, 71)
    has_totals(pad, 0, 1)
    expect(cell(pad, 3, 1)).to_be_focused()


def test_briscola_partners_lead_and_win_together(clean_tab):
    pad = open_pad(clean_tab, "briscola", players=4)
    enter(pad, (30, 20, 40, 30))
    says(pad, "Player 1 and Player 3 lead with 1")
    press(pad, "Finish")
    says(pad, "Player 1 and Player 3 win with 1")


def test_a_seat_named_in_a_round_follows_its_player_when_another_leaves(clean_tab):
    pad = open_pad(clean_tab, "briscola", players=3)
    enter_table(pad, {"rest_to": 2})
    has_round(pad, 1, 0, 120, 0)
    pad.locator(".ts-lineup summary").tap()
    press(pad, "Remove Player 1")
    has_round(pad, 1, 120, 0)


def test_a_rook_bid_waits_for_its_hand(clean_tab):
    pad = open_pad(clean_tab, "rook")
    press(pad, "Count it up")
    press(pad.locator("[data-name=bidder]"), "Team 2")
    bid = pad.locator(".ts-round [data-name=bid] input")
    bid.fill("85")
    is_live(pad.locator(".ts-round"))
    is_in_plain_view(bid)
    close_round(pad)
    says(pad, "Hand 1 is unfinished")
    press(pad, "Count it up")
    pad.locator(".ts-round [data-name=points] input").first.fill("50")
    close_round(pad)
    has_round(pad, 1, 50, -85)  # the bidders took 70 of the 120
    has_totals(pad, 50, -85)


def test_a_cleared_hand_is_skipped_and_a_correction_can_end_rook_earlier(clean_tab):
    pad = open_pad(clean_tab, "rook")
    enter(pad, (120, 0), (20, 100), (120, 0))
    enter(pad, ("", ""), (), (100, 20), first=2)
    says(pad, re.compile("Team 1 wins with 340"))
    enter(pad, (-120, 120), first=5)
    says(pad, re.compile("Team 1 wins with 340"))


def test_a_worked_out_tie_shows_its_scores_and_asks_for_the_tie_break(clean_tab):
    pad = open_pad(clean_tab, "castles-of-burgundy", players=3)
    enter_table(pad, hands(187, 187, 150, field="track"))
    has_round(pad, 1, 187, 187, 150)
    expect(pad.locator(".ts-questions")).to_contain_text("empty estate spaces")
    has_no_winner(pad)
    answers(pad).to_have_text(["Player 1", "Player 2"])  # Burgundy has no shared win
    press(pad.locator(".ts-questions"), "Player 2")
    says(pad, "Player 2 wins with 187")


@pytest.mark.parametrize(("slug", "scores"), [("tokaido", (80, 80, 70)), ("parade", (20, 20, 30))])
def test_a_typed_tie_asks_too(clean_tab, slug, scores):
    pad = open_pad(clean_tab, slug, players=3)
    enter(pad, scores)
    answers(pad).to_have_text(["Player 1", "Player 2", "They share the win"])
    has_no_winner(pad)


def test_the_cards_break_a_tie_where_they_can(clean_tab):
    pad = open_pad(clean_tab, "parade", players=2)
    # A majority scores a point a card: 8 + 6, and 10 + 4. The fewer cards win.
    nine = [*(f"red {n}" for n in range(8)), "blue 6"]
    eleven = [*(f"purple {n}" for n in range(10)), "green 4"]
    enter_table(pad, hands(eleven, nine))
    says(pad, "Player 2 wins with 14")


def test_an_emptied_box_counts_as_0(clean_tab):
    pad = open_pad(clean_tab, "coloretto", players=2)
    pad.locator(".ts-enter").tap()
    set_table(pad, hands({"blue": 3}, {"blue": 2, "green": 1}, field="colors"))
    has_round(pad, 1, 6, 4)
    pad.locator(".ts-round [data-name=blue] input").last.fill("")
    has_round(pad, 1, 6, 1)
    close_round(pad)


def test_a_game_keeps_its_house_rules_until_it_is_switched_and_a_typed_score_stands(clean_tab):
    pad = open_pad(clean_tab, "parade", players=2)
    name_players(pad, "Ana <b>", "Ben")
    press(pad, "Enter cards")
    pick(clean_tab, "red 9")
    press(clean_tab.locator("tableside-picker"), "Next: Ben")
    pick(clean_tab, "blue 2")
    expect(pad.locator(".ts-round output")).to_contain_text("Ana <b>")
    close_round(pad)
    choose(clean_tab, "Highest score wins")
    compared = ["9", "9", "2", "2", "Ben wins with 2", "Ana <b> wins with 9"]
    expect(pad.locator(".ts-compare tr + tr td")).to_have_text(compared)
    says(pad, "Ben wins with 2")
    press(pad, "Switch it over")
    says(pad, "Ana <b> wins with 9")
    enter(pad, (None, 20))
    has_names(pad, "Ana <b>", "★ Ben")
    choose(clean_tab, "Highest score wins")


def test_new_game_offers_the_last_one_back_until_something_is_scored(clean_tab):
    pad = open_pad(clean_tab, "sushi-go", players=2)
    notice = clean_tab.locator(".ts-notice")
    enter(pad, (20, 10))
    press(pad, "New game")
    expect(notice).to_contain_text("The last one is in History")
    press(notice, "Undo")
    has_round(pad, 1, 20, 10)
    press(pad, "New game")
    expect(notice).to_be_visible()
    enter(pad, (3, None))
    expect(notice).to_have_count(0)
