"""A Rules page loads only what reading needs. The rest comes with a tap, or with the page that uses it."""

from playwright.sync_api import expect

from tests.support import hosts
from tests.support.reader import go, press

# Notes how the pad is laid out at the moment that it enters the page.
WATCH_FOR_THE_PAD = """new MutationObserver(() => {
    const pad = document.querySelector("tableside-pad");
    if (pad) window.firstMargin ??= getComputedStyle(pad).scrollMarginTop;
}).observe(document.body, { childList: true })"""


def test_a_tap_that_comes_before_an_examples_scripts_is_not_lost(page):
    held = []
    page.route("**/tool/live.js", lambda route: held.append(route))
    page.route("**/worker/main.js", lambda route: None)
    page.goto("games/briscola/?variants=highest-value")
    assert held == []
    example = page.locator("tableside-tool").first
    with page.expect_request("**/tool/live.js"):
        press(example, "Change it")
    expect(example.locator(".ts-form")).to_have_count(0)
    held[0].continue_()
    expect(example.locator(".ts-form")).to_be_visible()


def test_an_example_says_why_its_scripts_did_not_come(page, host):
    page.goto("games/briscola/")
    host.faults["waking.js"] = hosts.unplugged
    example = page.locator("tableside-tool").first
    press(example, "Change it")
    expect(example.locator(".ts-status")).to_contain_text("Check the connection.")
    host.faults.clear()
    with page.expect_event("load"):
        press(example, "Retry")
    press(example, "Change it")
    expect(example.locator(".ts-form")).to_be_visible()
    page.faults.clear()


def test_a_pad_has_its_styles_from_the_moment_that_it_is_shown(tab):
    go(tab, "games/briscola/")
    assert "tableside-pad" not in tab.locator("head").inner_html()
    tab.evaluate(WATCH_FOR_THE_PAD)
    go(tab, "games/briscola/table/")
    assert tab.evaluate("firstMargin") == "56px"


def test_a_pad_does_not_wait_for_its_history_which_does_not_wait_for_python(page, host):
    page.route("**/worker/main.js", lambda route: None)
    page.goto("games/briscola/table/")
    expect(page.locator("tableside-pad tfoot td").first).to_have_text("0")
    assert not [path for path in host.asked if path.endswith("history/element.js")]
    fold = page.locator("tableside-pad summary", has_text="History")
    host.faults["entry/history.js"] = hosts.unplugged
    fold.tap()
    status = page.locator("tableside-history > .ts-status")
    expect(status).to_have_text("The history could not be loaded. Check the connection.")
    host.faults.clear()
    fold.tap()
    fold.tap()
    expect(page.get_by_text("No games on this device yet.")).to_be_visible()
    expect(status).to_be_empty()
    page.faults.clear()


def test_a_page_can_be_read_when_its_scripts_do_not_come(page, host):
    host.faults["entry/page.js"] = hosts.missing
    page.goto("games/briscola/#sources")
    expect(page.locator("#sources")).to_be_in_viewport()
    page.faults.clear()
