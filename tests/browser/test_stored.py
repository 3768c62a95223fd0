"""What release 1 stored, exported or put in a link must still show the same to a reader.

The samples were saved from that release in a browser. A later format must migrate them.
These tests use only what is on the page, so that they hold wherever the scripts live.
"""

import copy
import csv
import json
import re
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from tests.support.harness import PREFIX, Handler, serve
from tests.support.pads import BLOCKED_DATABASE, enter, has_games, has_round, is_stored
from tests.support.reader import go, is_live, press, says, visit, watched, wipe
from tests.support.released import FORMATS, MATCHES, sample

# Spelt out, so that a change to how the site names its keys fails here.
KEY_PREFIX = "tableside:/club/rules/:"
STORED = sample("1-stored.json")
LINKS = sample("1-links.json")
EXPORTED = ("plain pad", "scored pad, part-way", "scored pad, finished", "counters pad", "history", "aside")


@pytest.fixture(scope="module")
def _phone(browser, server):
    with visit(browser, server, reduced_motion="reduce") as page:
        page.goto("game-night/")
        yield page


@pytest.fixture
def phone(_phone):
    """A phone with nothing stored. It keeps its Python, which is slow to start afresh."""
    go(_phone, "game-night/")
    wipe(_phone)
    yield _phone
    faults, _phone.faults[:] = list(_phone.faults), []
    assert faults == []


def store(page, values, prefix=KEY_PREFIX):
    for key, value in values.items():
        # A value that was kept aside is not JSON, so its sample is the text itself.
        text = value if isinstance(value, str) else json.dumps(value)
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [prefix + key, text])


def open_with(page, path, *samples):
    for name in samples:
        store(page, STORED[name])
    page.goto(path)


def pad_on(page):
    return page.locator("tableside-pad")


def has_names(pad, *names):
    expect(pad.get_by_role("columnheader")).to_have_text(names)


def has_totals(pad, *totals):
    row = pad.get_by_role("row", name="Total")
    expect(row.get_by_role("cell")).to_have_text(totals)


def has_buttons(within, *names):
    for name in names:
        expect(within.get_by_role("button", name=name, exact=True)).to_be_visible()


def has_counters(pad, counters):
    for name, value in counters.items():
        stepper = pad.get_by_role("button", name=f"{name}: more", exact=True).locator("..")
        expect(stepper.get_by_role("status")).to_have_text(value)


def exported(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


# Pads


def shows_two_rounds_of_sushi_go(pad):
    has_names(pad, "Ana", "Ben")
    # Ana: a squid on wasabi. Ben: a pair of tempura for 5, and the only maki for 6.
    has_round(pad, 1, 9, 11)
    # Ana: three sashimi. Ben: two dumplings for 3, and an egg for 1.
    has_round(pad, 2, 10, 4)
    has_totals(pad, "19", "15")
    says(pad, "Ana leads with 19")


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
    press(pad, "Only those in the cards")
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


# Switches and calculators


def shows_three_players_and_two_house_rules(page):
    press(page, "3 players")
    switches = page.get_by_role("dialog", name="Players and house rules")
    expect(switches.get_by_role("switch", name="Highest value wins")).to_be_checked()
    expect(switches.get_by_role("switch", name="Three without the 2s")).to_be_checked()
    expect(switches.get_by_role("switch", checked=True)).to_have_count(2)
    press(switches, "Done")
    expect(page.get_by_text("Take out any one 2")).to_be_hidden()


def shows_the_ace_taking_the_king(page):
    trick = page.locator("tableside-tool").first
    is_live(trick)
    has_buttons(trick, "king of cups", "ace of cups")
    says(trick, "Player 2 wins 15 points")  # 4 + 11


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
    says(resumed_match(phone, slug), match["headline"])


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
