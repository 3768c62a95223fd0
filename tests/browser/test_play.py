"""A game's own table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tableside import find_game
from tests.browser.test_learning import CARD, best_of, pictures_in, points_in
from tests.support.cases import MATCHES, MatchCase, spread
from tests.support.harness import PREFIX
from tests.support.reader import go, is_live, press, visit

# The pause between the computer's moves is for people to follow them.
PLAY_OUT = """async (play) => {
    const wait = setTimeout;
    window.setTimeout = (then, time) => wait(then, time > 1000 ? time : 0);
    const until = async (test) => { while (!test()) await new Promise((resolve) => wait(resolve, 2)) };
    const settled = () => until(() => play.dataset.state !== "waiting");
    for (await settled(); play.dataset.state === "live"; await settled()) {
        play.querySelector("[data-action=hint]").click();
        await settled();
        play.querySelector(".ts-advice button").click();
    }
    window.setTimeout = wait;
}"""
SCROLLING = """(play) => [play, ...play.querySelectorAll(".ts-middle")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className)"""


def table(page, slug, query=""):
    go(page, f"games/{slug}/play/{query}")
    play = page.locator("tableside-play")
    is_live(play)
    return play


def hand_in(play):
    return play.locator(".ts-hand .ts-item").evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")


def play_a_card(play):
    before = hand_in(play)
    press(play, before[0])
    expect(play.locator(".ts-hand").get_by_role("button", name=before[0])).to_have_count(0)
    is_live(play)


def test_briscola_is_won_by_whoever_the_cards_say_and_can_be_looked_over(clean_tab):
    play = table(clean_tab, "briscola", "?players=2&variants=&seed=7")
    (trump,) = re.findall(r"of (\w+), trump", "; ".join(pictures_in(play)))
    first_hand = hand_in(play)
    play.evaluate(PLAY_OUT)
    press(play, "Log")
    log = play.locator(".ts-log")
    expect(log).to_be_visible()
    played = re.findall(rf"(You|Ada) (?:lead|play)s? the {CARD}", log.text_content())
    press(log, "Done")
    owners = {(rank, suit): name for name, rank, suit in played}
    cards = list(owners)
    assert len(cards) == 40
    taken = {"You": 0, "Ada": 0}
    for trick in zip(cards[::2], cards[1::2], strict=True):
        taken[owners[best_of(trick, trump)]] += points_in(trick)
    has_won = taken["You"] > 60
    expect(play).to_contain_text(
        f"You win with {taken['You']}" if has_won else f"Ada wins with {taken['Ada']}"
    )
    expect(play.locator(".ts-result .ts-record")).to_have_text(
        f"Normal {has_won:d} won, {not has_won:d} lost"
    )

    press(play, "Step through the game")
    expect(play).to_contain_text("The end")
    play.get_by_role("slider").fill("0")
    expect(play.locator(".ts-move-number")).to_have_text("Move 1")
    press(play, "Play from here")
    is_live(play)
    assert hand_in(play) == first_hand


def test_no_reload_second_tab_or_new_game_loses_a_move(browser, server):
    with visit(browser, server, reduced_motion="reduce") as page:
        page.goto("games/briscola/learn/#play")
        page.get_by_role("link", name="Play Briscola").tap()
        play = page.locator("tableside-play")
        is_live(play)
        dealt = hand_in(play)
        second = page.context.new_page()
        second.goto(page.url)
        other = second.locator("tableside-play")
        is_live(other)
        play_a_card(play)
        later = hand_in(play)
        expect(other.get_by_role("button", name=later[-1])).to_be_visible()
        for _ in range(2):
            press(other, "New game")
            press(other, "Start")
            is_live(other)
        second.close()
        page.reload()
        is_live(play)
        press(play, "New game")
        press(play, "Resume")
        expect(play.get_by_role("button", name=later[-1])).to_be_visible()
        assert hand_in(play) == later != dealt
        press(play, "Undo")
        expect(play.get_by_role("button", name=dealt[0])).to_be_visible()
        assert hand_in(play) == dealt


def test_friends_pass_the_phone_and_the_table_names_its_own_rules(clean_tab):
    play = table(clean_tab, "briscola", "?players=2&variants=")
    press(play, "New game")
    press(play.get_by_role("group", name="Seat 2"), "Person")
    play.get_by_label("Name in seat 1").fill("Ana")
    play.get_by_label("Name in seat 2").fill("<b>Ben")
    play.get_by_role("switch").first.tap()
    title = play.locator("label.ts-switch").first.inner_text().strip()
    press(play, "Start")
    takers = []
    for _ in range(2):
        taking = play.locator(".ts-cover button")
        takers.append(taking.inner_text())
        expect(play.locator(".ts-item")).to_have_count(0)
        taking.tap()
        play.locator(".ts-hand button").first.tap()
    assert sorted(takers) == ["I am <b>Ben", "I am Ana"]
    play = table(clean_tab, "briscola", "?players=4&variants=")
    expect(play.locator(".ts-terms").first).to_have_text(f"2 players · {title}")
    play.get_by_role("link", name="Rules").tap()
    expect(clean_tab.locator(".ts-playing")).to_have_text(f"Playing with: {title}")


def test_the_second_half_of_a_double_tap_cannot_reach_the_hand(clean_tab):
    game = {"seed": 1, "players": 2, "variants": [], "moves": [], "people": [1, 2]}
    stored = [f"tableside:{PREFIX}:play:briscola", json.dumps({"version": 1, "data": game})]
    clean_tab.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)
    play = table(clean_tab, "briscola")
    is_covered = play.locator(".ts-cover button").evaluate("""(button) => {
        button.click();
        return !document.elementFromPoint(180, 680).closest("tableside-play");
    }""")
    assert is_covered


def test_choosing_a_rival_leaves_the_options_alone(clean_tab):
    play = table(clean_tab, "coup", "?players=3&variants=&seed=1")
    play.locator(".ts-rivals .ts-place").first.tap()
    assert "players=3" in clean_tab.url


def fits_throughout(tab, slug, players, points):
    case = MatchCase(slug, seed=0, players=players)
    match, played = find_game(slug).match, case.play()
    yours = [number for number, (state, _, _) in enumerate(played) if match.turn(state) == 1]
    key = f"tableside:{PREFIX}:play:{slug}"
    play = table(tab, slug)
    for number in [*spread(yours, points), yours[-1]]:
        game = {
            "seed": 0,
            "players": players,
            "variants": [],
            "moves": [m for _, m, _ in played[1 : number + 1]],
        }
        tab.evaluate(
            """([key, value]) => {
                localStorage.setItem(key, value);
                dispatchEvent(new StorageEvent("storage", { key }));
            }""",
            [key, json.dumps({"version": 1, "data": game})],
        )
        is_live(play)
        assert play.evaluate(SCROLLING) == [], f"{players} players, after {number} moves"
    assert play.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
    assert tab.evaluate("document.documentElement.scrollHeight") <= 740


def counts_of(slug):
    game = find_game(slug)
    return game.match.counts(game.rules)


@pytest.mark.parametrize("slug", MATCHES)
def test_the_fullest_table_fits_a_phone(tab, slug):
    fits_throughout(tab, slug, max(counts_of(slug)), points=3)


@pytest.mark.parametrize("slug", MATCHES)
@pytest.mark.slow
def test_every_table_fits_a_phone_throughout(tab, slug):
    for players in counts_of(slug):
        fits_throughout(tab, slug, players, points=30)


@pytest.mark.parametrize("slug", MATCHES)
@pytest.mark.slow
def test_a_whole_game_by_the_hints(clean_tab, slug):
    play = table(clean_tab, slug, "?seed=3")
    play.evaluate(PLAY_OUT)
    expect(play).to_have_attribute("data-state", "over")
    expect(play.locator(".ts-review h2")).to_be_visible(timeout=120_000)
    assert clean_tab.locator("html").get_attribute("data-python") != "plain"


def test_a_second_tap_on_a_new_games_count_keeps_it(clean_tab):
    go(clean_tab, "games/coup/play/")
    is_live(clean_tab.locator("tableside-play"))
    press(clean_tab, "New game")
    sheet = clean_tab.get_by_role("dialog", name="New game")
    for _ in range(2):
        press(sheet, "4")
        expect(sheet.locator(".ts-seat")).to_have_count(4)
    press(sheet, "Cancel")
