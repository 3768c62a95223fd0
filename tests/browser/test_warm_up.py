"""Python starts before the touch only for a reader who has used a calculator, and has an example in view."""

from playwright.sync_api import expect

from tests.support import hosts
from tests.support.reader import change_the_trick, says

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
SAY_IT_IS_SAVED = """() => {
    document.documentElement.dataset.offline = "ready";
    dispatchEvent(new Event("tableside-offline"));
}"""


def starts_python(page):
    page.wait_for_timeout(400)
    return any("worker/main.js" in worker.url for worker in page.workers)


def test_who_gets_a_warm_start(page, host):
    example = page.locator("tableside-tool").first
    page.goto("games/briscola/")
    example.scroll_into_view_if_needed()
    assert not starts_python(page), "a new reader"
    says(change_the_trick(page), "Player 2 wins 10 points")

    page.goto("games/briscola/?players=2")
    assert not starts_python(page), "no example is in view"
    host.faults[".wasm"] = hosts.missing
    with page.expect_console_message(lambda said: said.type == "warning" and ".wasm" in said.text):
        example.scroll_into_view_if_needed()
    expect(example).to_have_attribute("data-state", "static")
    expect(example.locator(".ts-status")).to_be_empty()
    host.faults.clear()
    says(change_the_trick(page), "Player 2 wins 10 points")
    page.faults.clear()

    page.add_init_script(SAVE_DATA)
    page.goto("games/briscola/?players=3")
    example.scroll_into_view_if_needed()
    assert not starts_python(page), "the connection saves data"
    page.evaluate(SAY_IT_IS_SAVED)
    page.wait_for_selector("html[data-python]")
    expect(example).to_have_attribute("data-state", "static")
