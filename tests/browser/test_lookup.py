"""Looking something up without losing one's place: terms, the magnifier, the tabs and the site's search."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.harness import PHONE
from tests.support.reader import go, pick, press

MAGNIFIER = "label.md-header__button[for=__search]"


def top_of(page, selector):
    return round(page.locator(selector).bounding_box()["y"])


def look_up(page, question):
    page.locator(MAGNIFIER).tap()
    sheet = page.get_by_role("dialog", name="Look it up")
    sheet.get_by_role("searchbox").fill(question)
    return sheet


def test_a_term_opens_in_place_once_a_section_and_needs_no_python(page, host):
    page.goto("games/sushi-go/#wasabi")
    section = page.locator("#wasabi + p")
    assert section.inner_text().count("nigiri") > 1
    # The section explains wasabi itself.
    expect(section.locator("tableside-term")).to_have_text(["nigiri"])
    before = top_of(page, "#wasabi")
    section.locator("tableside-term").tap()
    sheet = page.get_by_role("dialog", name="What it means")
    expect(sheet).to_contain_text("An egg, salmon or squid card")
    press(sheet, "Done")
    expect(page.locator("[data-left-out]")).to_have_count(0)
    assert top_of(page, "#wasabi") == before

    go(page, "games/sushi-go/learn/")
    press(page, "squid nigiri")
    expect(sheet).to_contain_text("3, or 3 times that on wasabi")
    sheet.get_by_role("link", name="Read the rule “Nigiri”").tap()
    expect(page).to_have_url(re.compile(r"/sushi-go/(\?.*)?#nigiri$"))
    assert not [path for path in host.asked if "pyodide" in path]


@pytest.mark.parametrize("heading", ["#setup", "#sources"])
def test_the_page_stands_still_behind_a_sheet_and_is_whole_after_it(tab, heading):
    go(tab, "games/kemet/")
    tab.locator(heading).evaluate("(heading) => heading.scrollIntoView({ block: 'center' })")
    before = top_of(tab, heading)
    tab.locator(MAGNIFIER).tap()
    sheet = tab.get_by_role("dialog", name="Look it up")
    expect(sheet.get_by_role("link", name="Sources")).to_be_attached()
    assert tab.locator("[data-left-out]").count() > 50
    assert top_of(tab, heading) == pytest.approx(before, abs=1)
    press(sheet, "Done")
    expect(tab.locator("[data-left-out]")).to_have_count(0)
    assert top_of(tab, heading) == pytest.approx(before, abs=1)


def test_a_search_from_far_down_a_page_leads_to_its_rule_and_back(page):
    page.goto("games/kemet/#moving")
    before = top_of(page, "#moving")
    press(look_up(page, "outbreak"), "Search all games")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.locator(".md-search-result__link[href$='pandemic/#outbreaks']").tap()
    expect(page.locator("#outbreaks .ts-pencil")).to_be_in_viewport()
    expect(page.locator("tableside-term").first).to_be_attached()
    page.go_back()
    expect(page.locator("#moving")).to_be_in_viewport()
    assert top_of(page, "#moving") == before
    # Ask reads the page, and not the search's first result.
    expect(look_up(page, "tied battle").locator("tableside-ask li").first).to_contain_text("tied battle")


def test_back_keeps_its_place_though_the_page_that_is_left_scrolls(page):
    page.goto("games/kemet/#moving")
    before = top_of(page, "#moving")
    go(page, "games/sushi-go/")
    held = []
    page.route("**/games/kemet/*", lambda route: held.append(route))
    with page.expect_request("**/games/kemet/*"):
        page.evaluate("history.back()")
    page.evaluate("scrollTo(0, 300)")
    page.wait_for_function("history.state?.y === 300")
    held[0].continue_()
    expect(page.locator("#moving")).to_be_in_viewport()
    assert top_of(page, "#moving") == before


def test_a_phone_that_is_turned_under_a_sheet_keeps_its_place(tab):
    go(tab, "games/kemet/")
    tab.locator("#moving").evaluate("(heading) => heading.scrollIntoView({ block: 'center' })")
    sheet = look_up(tab, "")
    tab.set_viewport_size({"width": 740, "height": 360})
    expect(tab.locator("[data-left-out]")).to_have_count(0)
    press(sheet, "Done")
    expect(tab.locator("#moving")).to_be_in_viewport()
    tab.set_viewport_size(PHONE["viewport"])


def test_steps_and_the_picker_read_the_entries(tab):
    go(tab, "games/sushi-go/table/")
    tab.locator("tableside-pad .ts-enter").tap()
    pick(tab, "sashimi")
    expect(tab.locator(".ts-piece-says")).to_have_text("Sashimi 10 for each set of three.")
    press(tab.locator("tableside-picker"), "Done")
    step = tab.locator(".ts-round output tableside-term", has_text="sashimi")
    step.tap()
    expect(tab.get_by_role("dialog", name="What it means")).to_contain_text("10 for each set of three")
    tab.keyboard.press("Escape")
    press(tab.locator(".ts-round"), "Clear")
    tab.keyboard.press("Escape")


def test_a_list_is_narrowed_by_its_filter(page):
    page.goto("games/sushi-go/")
    page.locator("tableside-entries input").first.fill("gyoza")
    expect(page.locator(".ts-listed:visible b")).to_have_text(["Dumpling"])


def test_a_long_list_is_folded_until_it_is_searched_or_linked_to(page):
    page.goto("games/guillotine/")
    folded = page.locator(".ts-folded").first
    expect(folded.locator(".ts-listed:visible")).to_have_count(6)
    last = folded.locator(".ts-listed").last
    folded.get_by_role("searchbox").fill(last.get_attribute("data-name"))
    expect(last).to_be_visible()
    entry = last.get_attribute("id")
    page.goto("game-night/")
    page.goto(f"games/guillotine/#{entry}")
    expect(page.locator(".ts-sought")).to_be_in_viewport()


@pytest.mark.parametrize("start", ["#winning", "learn/"])
def test_the_magnifier_opens_ask_and_back_keeps_the_question(page, start):
    page.goto(f"games/sushi-go/{start}")
    sheet = look_up(page, "can I use chopsticks twice")
    sheet.locator("tableside-ask li a").first.tap()
    expect(page).to_have_url(re.compile("chopsticks"))
    expect(sheet).to_be_hidden()
    page.go_back()
    expect(sheet.get_by_role("searchbox")).to_have_value("can I use chopsticks twice")
    page.go_forward()
    expect(sheet).to_be_hidden()
    page.go_back()
    expect(sheet.locator("tableside-ask li").first).to_contain_text("hopsticks")
    sheet.get_by_role("navigation").get_by_role("link", name="Maki rolls").tap()
    expect(page.locator("#maki")).to_be_in_viewport()


def test_each_tab_keeps_its_place(page):
    page.goto("games/sushi-go/")
    page.locator("#pudding").evaluate("(heading) => scrollBy(0, heading.getBoundingClientRect().top - 200)")
    page.locator(".ts-tabs").get_by_role("link", name="At the table").tap()
    expect(page.locator("#reference")).to_be_in_viewport()
    page.locator(".ts-tabs").get_by_role("link", name="Rules").tap()
    expect(page.locator("#pudding")).to_be_in_viewport()
    assert abs(top_of(page, "#pudding") - 200) <= 2


def test_the_whole_site_is_a_second_step(page):
    page.goto("games/sushi-go/")
    press(look_up(page, "sashimi"), "Search all games")
    links = page.locator(".md-search-result__link")
    expect(links.nth(1)).to_have_attribute("href", re.compile("sushi-go/.*sashimi$"))
    box = page.locator("[data-md-component=search-query]")
    for query, found in [
        ("gray", "entry-grey-opal"),
        ("meeple", "tokaido/"),
        ("After You", "entry-after-you"),
        ("It Has a Child", "entry-it-has-a-child"),
    ]:
        box.fill(query)
        box.press("End")
        first_two = ".md-search-result__item:nth-child(-n + 2) > a"
        expect(page.locator(f"{first_two}[href*='{found}']").first).to_be_attached()
