"""Going through a lesson, a first round and the cue cards."""

import pytest
from playwright.sync_api import expect

from tests.support.harness import serve
from tests.support.lessons import FIRST_ROUND, LESSON, TEACH, pages_with
from tests.support.reader import choose, go, press
from tests.support.sites import a_site

LEARN = "games/briscola/learn/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    files = pages_with(LESSON + FIRST_ROUND + TEACH)
    return a_site(tmp_path_factory.mktemp("steps"), files, {"theme": theme}, offline=False)


@pytest.fixture(scope="module")
def server(site):
    with serve(site) as running:
        yield running


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_the_ending_offers_what_was_skipped_and_then_the_first_round(page):
    page.goto("")
    go(page, LEARN)  # or Material would fetch the page again at the first link within it
    lesson, first_round = page.locator("tableside-lesson").all()
    for label in ("Next", "Skip", "Never", "Finish"):
        press(lesson, label)
    expect(heading(page, "Not finished yet")).to_be_in_viewport()
    expect(lesson.locator(".ts-skipped button")).to_have_text(["Suits"])
    for label in ("Suits", "Never", "Finish"):
        press(lesson, label)
    expect(heading(page, "You are ready")).to_be_in_viewport()

    lesson.get_by_role("link", name="Play your first round").tap()
    places = set()
    for labels in (["Next"], ["Never", "Next"], ["Finish"]):
        places.add(round(first_round.locator(".ts-turn").bounding_box()["y"]))
        for label in labels:
            press(first_round, label)
    assert len(places) == 1
    expect(first_round.get_by_role("link", name="Teach the table")).to_be_in_viewport()
    expect(first_round.get_by_text("by the box")).to_be_hidden()
    choose(page, "Highest value wins")
    expect(first_round.get_by_text("by the box")).to_be_visible()


def test_a_double_tap_on_next_turns_one_step(page):
    page.goto(f"{LEARN}?players=2#teach")
    for stepper, place in (("[data-course=first-round]", "Step 2 of 3"), ("tableside-cue-cards", "2 of 3")):
        button = page.locator(stepper).get_by_role("button", name="Next")
        button.hover()  # waits until it can be tapped
        page.locator(stepper).evaluate("(stepper) => stepper.scrollIntoView()")  # so that Next stays put
        box = button.bounding_box()
        page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
        expect(page.locator(f"{stepper} > .ts-stepper-top")).to_have_text(place)


def test_the_step_is_kept_after_arriving_by_a_link(page):
    page.goto(f"{LEARN}#suits")
    press(page.locator("[data-course=lesson]"), "Skip")
    page.reload()
    expect(heading(page, "Trumps")).to_be_in_viewport()
    page.locator(".ts-tabs").get_by_role("link", name="At the table").tap()
    expect(heading(page, "Quick reference")).to_be_visible()
    page.go_back()
    expect(heading(page, "Trumps")).to_be_in_viewport()
    other = page.context.new_page()
    other.goto(LEARN)
    expect(other.get_by_text("Step 3 of 3")).to_be_visible()


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, xs in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 400} for x in xs]}
        )


def test_cue_cards_follow_the_options_and_end_at_the_player_aid(page, server):
    page.goto(f"{LEARN}?players=2#teach")
    cards = page.locator("tableside-cue-cards")
    place = cards.get_by_role("status")
    expect(place).to_have_text("1 of 3")
    swipe(page, 300, 100)
    expect(place).to_have_text("2 of 3")
    page.keyboard.press("ArrowRight")
    code = cards.get_by_role("img", name="QR code")
    expect(code).to_be_in_viewport(ratio=1)
    for_two = code.get_attribute("src")
    choose(page, "Highest value wins", players=4)
    expect(place).to_have_text("4 of 4")
    aid = f"{server.url}games/briscola/table/?variants=highest-value&players=4#reference"
    expect(cards.get_by_role("link")).to_have_attribute("href", aid)
    expect(code).not_to_have_attribute("src", for_two)
    page.emulate_media(media="print")
    expect(cards.locator(".ts-cue:visible")).to_have_count(4)
