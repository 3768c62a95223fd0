"""Who is playing is said once, and the shelf and every game follow. `unit/group.test.js` has the logic."""

from playwright.sync_api import expect

from tests.support.pads import name_players, pad_on
from tests.support.pages import SLUGS, about
from tests.support.reader import choose, press

SUSHI_GO = "games/sushi-go/"
PARADE = "games/parade/"
NAMES = ["Ana", "Ben", "Cy", "Dee", "<b>Eve"]
A_DAY_LATER = "const now = Date.now; Date.now = () => now() + 24 * 60 * 60 * 1000"


def we_are(shelf, count):
    shelf.get_by_label("Players", exact=True).select_option(str(count))


def has_count(page, count):
    expect(page.locator("[data-open]")).to_have_text(f"{count} players")


def test_the_shelfs_filters_mean_what_they_say_and_survive_a_reload_and_back(page):
    page.goto("")
    shown = page.locator(".ts-box:visible .ts-box-title")
    we_are(page, 4)
    page.get_by_label("Time", exact=True).select_option("30")
    short = [game for game in map(about, SLUGS) if 4 in game.players and max(game.minutes, default=99) <= 30]
    assert sorted(shown.all_inner_texts()) == sorted(game.title for game in short)
    assert "The Castles of Burgundy" not in shown.all_inner_texts()  # 30 to 90 minutes

    page.get_by_label("Kind", exact=True).select_option(label="Play here")
    playable = [
        "Briscola",
        "Cockroach Poker",
        "Coloretto",
        "Coup",
        "Love Letter",
        "Parade",
        "Saboteur",
        "Sushi Go!",
    ]
    page.reload()
    expect(shown).to_have_text(playable)
    page.get_by_role("group", name="Sushi Go!").get_by_role("link", name="Score").tap()
    has_count(page, 4)
    page.go_back()
    expect(shown).to_have_text(playable)

    press(page, "Show all")
    expect(shown).to_have_count(len(SLUGS))
    expect(page.get_by_role("group", name="Hive")).to_contain_text("Not for 4")
    expect(page.get_by_label("Players", exact=True)).to_have_value("4")
    for name, title in [("abluxxen", about("linko").title), ("BRISCA", "Briscola"), ("hive", "Hive")]:
        page.get_by_label("Find a game").fill(name)
        expect(shown).to_have_text([title])


def test_a_game_follows_the_group_until_a_count_is_chosen_for_it_tonight(page):
    shelf = page.context.new_page()
    shelf.goto("")
    we_are(shelf, 5)
    page.goto(PARADE)
    has_count(page, 5)

    # Neither a house rule nor the page's own address makes the count the game's own.
    choose(page, "highest")
    assert "players=" not in page.url
    page.goto(page.url)
    we_are(shelf, 4)
    has_count(page, 4)
    expect(page.locator("tableside-switch > .ts-borrowed")).to_be_hidden()

    choose(page, players=3)
    page.reload()
    has_count(page, 3)
    we_are(shelf, 5)
    has_count(page, 5)
    we_are(shelf, 7)  # more than the game takes
    has_count(page, 3)

    we_are(shelf, 5)
    page.goto(f"{PARADE}?variants=&players=2")
    has_count(page, 2)
    press(page.locator("tableside-switch > .ts-borrowed"), "Keep them")
    has_count(page, 2)
    page.add_init_script(A_DAY_LATER)
    page.reload()
    has_count(page, 5)


def test_names_given_on_the_shelf_seat_a_calculator_and_outlast_a_smaller_count(page):
    shelf = page.context.new_page()
    shelf.goto("")
    press(shelf, "Add names")
    for name in NAMES:
        shelf.keyboard.type(name)
        shelf.keyboard.press("Enter")
    press(shelf, "Done")
    expect(shelf.get_by_label("Players", exact=True)).to_have_value("5")

    page.goto(f"{SUSHI_GO}table/")
    fold = page.locator(".ts-shelved:has([data-tool='sushi-go.score'])")
    fold.locator("> summary").tap()
    boxes = fold.locator("[data-tool='sushi-go.score'] .ts-name")
    for count in (5, 4, 5):
        we_are(shelf, count)
        expect(boxes).to_have_count(count)
        assert [box.input_value() for box in boxes.all()] == NAMES[:count]

    boxes.first.fill("Zoe")
    press(shelf, "Ana +4")
    press(shelf, "Remove Player 2")
    has_count(page, 4)
    page.reload()
    fold.locator("> summary").tap()
    expect(boxes).to_have_count(4)
    assert [box.input_value() for box in boxes.all()] == ["Zoe", *NAMES[2:]]


def test_two_of_five_at_a_side_game_leave_the_group_whole(page):
    page.goto("pad/")
    name_players(pad_on(page), *NAMES)
    page.goto("games/briscola/table/")
    choose(page, players=2)
    name_players(pad_on(page), "Cy", "Dee")
    page.goto(f"{PARADE}table/")
    has_count(page, 5)
    assert sorted(pad_on(page).locator("thead th").all_inner_texts()) == sorted(NAMES)
