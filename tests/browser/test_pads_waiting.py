"""While Python cannot start, a pad adds up and saves, names no winner, and later catches up."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import hosts
from tests.support.harness import slow
from tests.support.pads import (
    close_round,
    enter,
    enter_table,
    export,
    exported_rows,
    hands,
    has_games,
    has_no_winner,
    has_totals,
    is_stored,
    pad_on,
    set_table,
)
from tests.support.reader import press, says

WAITING = "Waiting for the calculator"
OUTAGES = {
    "a failed download": (".wasm", hosts.unplugged),
    "a worker that dies": ("worker/main.js", hosts.script("throw new Error('dead')")),
}


def load_pad(page, slug):
    page.goto(f"games/{slug}/table/")
    pad = pad_on(page)
    pad.locator("summary", has_text="History").tap()
    return pad


def results(pad):
    return [(row["score"], row["result"]) for row in exported_rows(pad.page)]


def is_waiting_everywhere(pad, totals):
    says(pad, WAITING)
    has_totals(pad, *totals)
    has_no_winner(pad)
    has_games(pad.page, WAITING)
    assert results(pad) == [(total, "waiting") for total in totals]
    (game,) = json.loads(export(pad.page, "JSON"))["games"]
    assert (game["standing"]["winners"], game["standing"]["over"]) == ([], False)


@pytest.mark.parametrize("outage", ["a failed download", slow("a worker that dies")])
def test_a_pad_that_the_engine_closes_waits_even_after_finish(page, host, outage):
    host.faults.update([OUTAGES[outage]])
    pad = load_pad(page, "rook")
    enter(pad, ("20+5", 40), (30, 10))
    press(pad, "Finish")
    pad = load_pad(page, "rook")
    is_waiting_everywhere(pad, ["55", "50"])
    calculator = page.locator(".ts-calculator:not(.ts-shelved *)").first
    calculator.get_by_role("button").first.focus()
    expect(calculator).to_have_attribute("data-state", "failed")
    host.faults.clear()
    press(calculator, "Retry")  # not the pad's own
    has_games(page, "1 wins with 55")
    assert results(pad) == [("55", "won"), ("50", "did not win")]
    page.faults.clear()


def test_a_corrected_game_loses_its_old_winner_and_scores_until_the_engine_answers(page, host):
    pad = load_pad(page, "parade")
    enter_table(pad, hands(["red 9"], ["blue 2"]))
    says(pad, "Player 2 wins with 2")
    host.faults[".wasm"] = hosts.missing
    page.route("**/*.wasm", lambda route: route.continue_())  # a route turns the browser's cache off
    pad = load_pad(page, "parade")
    press(pad, "Open Score")
    set_table(pad, hands(["red 1"], ["blue 2"]))
    close_round(pad)
    is_waiting_everywhere(pad, ["0", "0"])
    retry = pad.get_by_role("button", name="Retry")
    expect(retry).to_be_visible()
    host.faults.clear()
    # Storing the game tries again too, and may get there first.
    retry.evaluate_all("(buttons) => buttons[0]?.click()")
    says(pad, "Player 1 wins with 1")
    assert results(pad) == [("1", "won"), ("2", "did not win")]
    page.faults.clear()


def test_typed_scores_alone_decide_a_pad_that_the_engine_does_not_close(page):
    page.add_init_script("delete window.WebAssembly")
    pad = load_pad(page, "parade")
    enter(pad, ("3+4", 12))
    says(pad, "Player 1 wins with 7")
    assert results(pad) == [("7", "won"), ("12", "did not win")]


def test_the_history_works_out_games_that_were_left_waiting(page, host):
    host.faults[".wasm"] = hosts.unplugged
    page.goto("games/rook/table/")
    pad = pad_on(page)
    enter(pad, (25, 40))
    press(pad, "Finish")
    press(pad, "New game")
    enter(pad, (70, 10))
    press(pad, "Finish")
    is_stored(pad)
    page.goto("history/")
    has_games(page, WAITING, WAITING)
    host.faults.clear()
    page.reload()
    has_games(page, "1 wins with 70", "2 wins with 40")
    page.faults.clear()
