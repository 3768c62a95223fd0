"""Release 1's switches, calculators, lessons, matches and links."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.harness import PREFIX, Handler, serve
from tests.support.reader import go, is_live, press, says, visit
from tests.support.released import MATCHES, sample
from tests.support.stored import (
    STORED,
    has_buttons,
    has_counters,
    open_with,
    pad_on,
    shows_the_ace_taking_the_king,
    shows_three_players_and_two_house_rules,
    shows_two_rounds_of_sushi_go,
    store,
)

LINKS = sample("1-links.json")


# Switches and calculators


def test_the_switches_are_as_they_were_left(phone):
    open_with(phone, "games/briscola/", "choice")
    shows_three_players_and_two_house_rules(phone)


def test_a_calculator_keeps_its_input(phone):
    open_with(phone, "games/briscola/table/", "calculator")
    shows_the_ace_taking_the_king(phone)


# Learning


def test_a_lesson_shows_its_progress_on_the_shelf_and_resumes(phone):
    open_with(phone, "", "lesson")
    phone.get_by_role("link", name="Learn: 2 of 6").tap()
    expect(phone.get_by_text("Step 3 of 6")).to_be_visible()
    expect(phone.get_by_role("heading", name="Trumps beat everything")).to_be_visible()


def test_a_lesson_resumes_under_the_stored_house_rule(phone):
    store(phone, sample("1.json")["storage"], prefix="")
    phone.goto("games/briscola/learn/")
    expect(phone.get_by_role("heading", name="Beat the card that was led")).to_be_visible()
    expect(phone.get_by_text("Playing with: Highest value wins")).to_be_visible()


@pytest.mark.slow
def test_practice_comes_back_to_a_missed_rule(phone):
    phone.goto("games/schotten-totten/learn/")
    practice = phone.locator("tableside-practice:visible").first

    def questions_on_ties(stored):
        """Chance is fixed, so that only what is stored differs between the two counts."""
        count = 0
        for seed in range(12):
            phone.evaluate("localStorage.clear()")
            store(phone, stored)
            phone.evaluate("(seed) => { Math.random = () => seed / 2 ** 31 }", seed)
            practice.get_by_role("button", name=re.compile("Try a question|Another one")).tap()
            is_live(practice)
            count += practice.locator("a[href$='#ties']").count() > 0
        return count

    with_none_missed = questions_on_ties({})
    with_ties_missed = questions_on_ties(STORED["missed"])
    phone.reload()  # gives the next test its chance back
    assert with_ties_missed > with_none_missed


def resumed_match(page, slug):
    go(page, f"games/{slug}/play/")
    return page.locator("tableside-play")


def test_a_match_resumes_and_can_be_taken_back(phone):
    store(phone, STORED["match, part-way"])
    play = resumed_match(phone, "briscola")
    has_buttons(play, "horse of coins", "ace of coins", "king of coins")
    press(play, "Undo")
    # The king was drawn after the 7 was played.
    has_buttons(play, "horse of coins", "ace of coins", "7 of clubs")


def test_a_finished_match_shows_its_winner(phone):
    store(phone, STORED["match, finished"])
    # Two aces, a 3, four kings, three horses and two jacks: 22 + 10 + 16 + 9 + 4.
    expect(resumed_match(phone, "briscola").locator(".ts-headline")).to_have_text("You win with 61 points")


@pytest.mark.parametrize(("slug", "name"), MATCHES)
def test_a_stored_match_keeps_its_winner_in_the_browsers_python(phone, slug, name):
    """This records what release 1 did, so its engine is the source of the headline."""
    match = MATCHES[slug, name]
    store(phone, {f"play:{slug}": {"version": 1, "data": match["play"]}})
    expect(resumed_match(phone, slug).locator(".ts-headline")).to_have_text(match["headline"])


# Links


def test_a_link_sets_the_switches(phone):
    phone.goto(LINKS["switches"])
    shows_three_players_and_two_house_rules(phone)


def test_an_examples_link_opens_at_its_place_with_its_variant(phone):
    phone.goto(LINKS["example"])
    example = phone.get_by_role("group", name="A trick with no points still decides the lead")
    has_buttons(example, "5 of swords", "king of clubs")
    # The king is off suit, so it wins only under the link's house rule.
    expect(example.get_by_text("Player 2 wins 4 points", exact=True)).to_be_visible()


def test_a_link_with_no_query_opens_its_example(phone):
    phone.goto(f"games/briscola/{sample('1.json')['link']}")
    says(phone.locator("tableside-tool").first, "Player 2 wins 10 points")


def test_a_calculators_link_fills_it_in(phone):
    phone.goto(LINKS["calculator"])
    shows_the_ace_taking_the_king(phone)


def test_a_score_pads_link_opens_its_game(phone):
    phone.goto(LINKS["scores pad"])
    shows_two_rounds_of_sushi_go(pad_on(phone))


def test_a_counters_link_opens_its_game(phone):
    phone.goto(LINKS["counters pad"])
    has_counters(pad_on(phone), {"Ana Victory points": "3", "Ben Victory points": "1", "Round": "2"})


# The site's own names on the device


@pytest.mark.parametrize(("samples", "offers"), [([], 1), (["asked to save"], 0)])
def test_a_reader_who_saves_data_is_asked_only_once(page, samples, offers):
    page.goto("pad/")
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    open_with(page, "game-night/", *samples)
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    expect(page.get_by_text("Save the whole site")).to_have_count(offers)


class AtTheRoot(Handler):
    def translate_path(self, path):
        return super().translate_path(PREFIX + path.removeprefix("/"))


@pytest.mark.parametrize(("path", "handler"), [("/club/rules/", Handler), ("/", AtTheRoot)])
def test_the_keys_database_and_service_worker_are_named_after_the_sites_path(browser, site, path, handler):
    with serve(site, handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}{path}"
        with visit(browser, server, service_workers="allow") as page:
            # An installed worker looks for updates at its own address alone.
            with page.context.expect_event("serviceworker") as worker:
                page.goto("pad/")
            assert worker.value.url == f"{server.url}sw.js"

            store(page, STORED["calculator"], prefix=f"tableside:{path}:")
            page.goto("games/briscola/table/")
            shows_the_ace_taking_the_king(page)

            # Under another name, the old image of Python would stay on the device for good.
            databases = page.evaluate("indexedDB.databases()")
            assert sorted(database["name"] for database in databases) == [
                f"tableside:{path}",
                f"tableside:{path}:games",
            ]
