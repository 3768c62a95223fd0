"""What a reader does with a page."""

import json
import os
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.harness import PHONE, PREFIX

PATIENCE = int(os.environ.get("PATIENCE_MS", 60_000))


def watched(page, server):
    """Note each script error, console error and request that leaves the site."""
    page.faults = []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on(
        "console",
        lambda said: said.type == "error" and page.faults.append(f"{said.text} {said.location['url']}"),
    )
    inside = (server.url, "blob:", "data:")
    page.context.on("request", lambda asked: asked.url.startswith(inside) or page.faults.append(asked.url))
    return page


@contextmanager
def visit(browser, server, **options):
    """A test that expects errors clears `page.faults`."""
    context = browser.new_context(**{**PHONE, "service_workers": "block", "base_url": server.url, **options})
    page = watched(context.new_page(), server)
    try:
        yield page
    finally:
        context.close()
    assert page.faults == []


FOLLOW = """(path) => {
    document.querySelector("article").dataset.old = "";
    const site = new URL("../../../", document.querySelector("script[data-tableside]").src);
    const link = Object.assign(document.createElement("a"), { href: new URL(path, site) });
    document.body.append(link);
    link.click();
    link.remove();
}"""
ARRIVED = (
    "!document.querySelector('article[data-old], article :not(:defined, tableside-pad tableside-history)')"
)


def go(page, path):
    """Follow a link, which keeps the page's Python running."""
    for step in ("game-night/", path) if path.partition("?")[0] in page.url else (path,):
        page.evaluate(FOLLOW, step)
        page.wait_for_function(ARRIVED)


_WIPE = """async () => {
    const script = document.querySelector("script[data-tableside]").src;
    const name = `tableside:${new URL("../../../", script).pathname}:games`;
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    localStorage.clear();
    // Opening a database that is not there would make one with no stores.
    if ((await indexedDB.databases()).some((found) => found.name === name)) {
        // A pad outlives its page, and would store its game again unless that is deleted.
        const { archive } = await import(new URL("../pad/store/device.js", script));
        for (const id of (await archive.everything()).onPads) await archive.remove(id);
        await archive.everything();
        const games = await done(indexedDB.open(name));
        for (const store of games.objectStoreNames) {
            await done(games.transaction(store, "readwrite").objectStore(store).clear());
        }
        games.close();
    }
    localStorage.clear();
    sessionStorage.clear();
}"""


def wipe(page):
    """Forget every game and choice that the phone has stored. Python and its image stay."""
    page.evaluate(_WIPE)


def as_returning_reader(page):
    """From the next load, the phone is one on which a calculator has been used."""
    mark = json.dumps({"version": 1, "data": True})
    page.add_init_script(f"localStorage.setItem('tableside:{PREFIX}:calculated', '{mark}')")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).tap()


def pick(page, *names):
    """Tap pieces in the open picker."""
    for name in names:
        press(page.locator(".ts-pack"), name)


def choose(page, *switches, players=None):
    page.locator("[data-open]").tap()
    sheet = page.locator("tableside-switch dialog")
    if players:
        press(sheet, str(players))
    for name in switches:
        sheet.get_by_role("switch", name=name).tap()
    press(sheet, "Done")


def says(element, headline):
    expect(element.locator(":scope > output > .ts-headline")).to_have_text(headline)


def config_of(element):
    return json.loads(element.get_attribute("data-config"))


def is_live(tool):
    expect(tool).to_have_attribute("data-state", "live")


def shared_link(page, element):
    press(element, "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    press(page.get_by_role("dialog", name="Share"), "Done")
    return link


def opened(example):
    """Show an example's controls, if they are not on show."""
    button = example.locator("[data-action=change]")
    button.wait_for()  # it shows once the scripts have run
    if button.get_attribute("aria-expanded") == "false":
        button.tap()
        expect(button).to_have_attribute("aria-expanded", "true")
    return example


def change_the_trick(page):
    trick = opened(page.locator("tableside-tool").first)
    press(trick, "ace of cups")
    pick(page, "2 of coins")
    return trick


def gives_up(page, tool):
    """Skips minute after minute, since each word from the worker starts the page's countdown again."""
    for _ in range(20):
        page.clock.fast_forward(60_000)
        page.wait_for_timeout(250)
        if "could not load" in tool.locator(".ts-status").inner_text():
            return
    raise AssertionError("the page is still waiting for Python")


SNAPSHOT = """(change) => new Promise((resolve) => {
    const opening = indexedDB.open(`tableside:${location.pathname.replace(/games.*/, "")}`);
    opening.onsuccess = () => {
        const store = (mode) => opening.result.transaction("snapshots", mode).objectStore("snapshots");
        store("readonly").get("python").onsuccess = async ({ target: { result } }) => {
            if (!result || !change) return resolve(Boolean(result));
            const words = new Int32Array(result.blocks.fill(7, 2e6, 6e6).buffer);
            // "resealed" gets past the checksum, as an image that was bad from the start would.
            const mixed = (total, n) => (Math.imul(total, 31) + n) | 0;
            const sum = words.reduce(mixed, [result.size, ...result.places].reduce(mixed, 0));
            const spoilt = { ...result, ...(change === "resealed" && { sum }) };
            store("readwrite").put(spoilt, "python").onsuccess = () => resolve(true);
        };
    };
})"""


def wait_for_snapshot(page, damage=None):
    """Wait until Python's image is stored. `damage` is "bits" or "resealed", to spoil it then."""
    for _ in range(PATIENCE // 100):
        if page.evaluate(SNAPSHOT, damage):
            return
        page.wait_for_timeout(100)
    raise AssertionError("No image was stored")
