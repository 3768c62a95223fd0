"""Screen readers, keyboards, thumbs and paper."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from tests.support.harness import DESKTOP, PHONE, slow
from tests.support.pages import SLUGS, about
from tests.support.reader import go, is_live, press, says, visit

KINDS = [
    "",
    "games/briscola/",
    "games/hive/",
    "games/king-of-tokyo/table/",
    "games/sushi-go/table/",
    "games/briscola/learn/",
    "pad/",
    "game-night/",
    "differences/",
    "guide/api/",
    "guide/blocks/",
    "guide/lessons/",
    "guide/tools/",
]


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(page.url, rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"][:3]]


@pytest.mark.parametrize(
    ("scheme", "device", "paths"),
    [
        ("light", PHONE, KINDS[:2] + KINDS[4:6]),
        slow("light", PHONE, KINDS[2:4] + KINDS[6:]),
        slow("dark", PHONE, KINDS),
        slow("light", DESKTOP, KINDS[:2] + KINDS[4:6]),
        slow("dark", DESKTOP, KINDS[:2] + KINDS[4:6]),
    ],
)
def test_axe_finds_nothing_on_any_kind_of_page(browser, server, scheme, device, paths):
    found = []
    with visit(browser, server, color_scheme=scheme, **{"is_mobile": False, **device}) as page:
        for path in paths:
            page.goto(path)
            found += violations(page)
        page.goto("games/briscola/play/")
        is_live(page.locator("tableside-play"))
        found += violations(page)
        press(page, "New game")
        found += violations(page)
        page.goto("games/sushi-go/table/")
        # The keypad, the picker, and the round behind it.
        for opener in (".ts-type", ".ts-keypad :text('Cards')", "tableside-picker [data-close]"):
            page.locator(opener).tap()
            found += violations(page)
    assert found == []


def test_a_trick_can_be_changed_from_the_keyboard(browser, server):
    with visit(browser, server, is_mobile=False, **DESKTOP) as page:
        page.goto("games/briscola/")
        trick = page.locator("tableside-tool").first
        trick.get_by_role("button", name="Change it").press("Enter")
        trick.get_by_role("button", name="coins", exact=True).focus()
        is_live(trick)
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        says(trick, "Player 2 wins 21 points")


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if not about(slug).draft])
def test_the_reference_prints_on_one_sheet_and_controls_suit_a_thumb(tab, slug):
    go(tab, f"games/{slug}/table/")
    small = tab.evaluate("""() => [...document.querySelectorAll("article :is(button, input, select, summary)")]
        .filter((e) => e.checkVisibility()).map((e) => [e.outerHTML.slice(0, 120), e.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.5).map(([html]) => html)""")
    assert small == []
    sheets = PdfReader(io.BytesIO(tab.pdf(format="Letter"))).pages
    assert len(sheets) == 1
    assert "Quick reference" in " ".join(sheets[0].extract_text().replace("ﬁ", "fi").split())


def test_a_dark_page_prints_dark_on_light(browser, server):
    with visit(browser, server, color_scheme="dark") as page:
        page.goto("games/hive/table/")
        page.emulate_media(media="print")
        assert page.locator("h1").evaluate("h1 => getComputedStyle(h1).color") == "rgb(29, 35, 33)"


def test_a_printed_list_of_cards_has_each_fact_under_its_heading(page):
    page.goto("games/prohis/")
    page.emulate_media(media="print")
    lefts = "row => [...row.cells].map((cell) => Math.round(cell.getBoundingClientRect().left))"
    headings = page.locator(".ts-listing thead tr").first.evaluate(lefts)
    assert len(set(headings)) == 5
    assert page.locator(".ts-listed").first.evaluate(lefts) == headings


def test_a_rules_page_prints_its_examples_and_no_controls(page):
    page.goto("games/briscola/")
    text = " ".join(
        " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages).split()
    )
    assert "Player 1 wins 21 points" in text
    assert "The trick" in text
    assert "Reset" not in text
    assert "Change it" not in text
