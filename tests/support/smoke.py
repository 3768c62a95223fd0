"""One use of each main feature in Firefox and WebKit: `python -m tests.support.smoke`.

It leaves a picture of each step in `screenshots/`.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.support.harness import ROOT, build_site, serve
from tests.support.other_browsers import firefox, webkit
from tests.support.stored import KEY_PREFIX, STORED

GAMES = ["briscola", "hive", "sushi-go"]
SCREENSHOTS = ROOT / "screenshots"
HELPERS = """
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const until = async (test, what = test) => {
    for (const end = Date.now() + 60_000; !test(); await pause(50)) {
        if (Date.now() > end) throw new Error(`Gave up waiting for ${what}`);
    }
};
const tap = async (where) => { await until(() => $(where), where); $(where).click() };
const says = (where, text) => until(() => $(where)?.textContent.includes(text), `${text} in ${where}`);
const totals = () => all("tableside-pad tfoot td").map((cell) => cell.textContent.trim()).join();
const canMove = () => until(() => $("tableside-play")?.dataset.state === "live");
const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const isStill = () => $("tableside-play").getAnimations({ subtree: true }).every((each) => each.playState !== "running");
const fits = () => until(() => isStill() && !all("tableside-play, .ts-middle").some(scrolls));
await until(() => document.documentElement.classList.contains("ts-js"));
"""
EXAMPLE = """
await tap("tableside-tool [data-action=change]");
await tap("tableside-tool [value='ace of cups']");
await tap(".ts-pack [value='2 of coins']");
await says("tableside-tool .ts-headline", "Player 2 wins 10 points");
await pause(2000);
return `${$("tableside-tool").dataset.state}, ${document.documentElement.dataset.python} start`;
"""
PAD = """
await tap(".ts-loaded .ts-enter");
for (const card of ["wasabi", "squid nigiri"]) await tap(`.ts-pack [value='${card}']`);
await tap("tableside-picker [data-close]");
await tap("tableside-pad [data-close]");
await says(".ts-questions", "That is everything");
await tap(".ts-questions button");
await says("tableside-pad > output > .ts-headline", "Player 1 leads with 9");
await until(() => document.documentElement.dataset.offline !== "saving" && document.documentElement.dataset.offline);
return `${document.documentElement.dataset.python} start, offline ${document.documentElement.dataset.offline}`;
"""
KEPT = """
await says("tableside-pad tfoot", "9");
$("tableside-pad").scrollIntoView();
return $("tableside-pad > output > .ts-headline").textContent;
"""
RELEASE_1 = {KEY_PREFIX + key: json.dumps(value) for key, value in STORED["scored pad, part-way"].items()}
STORE = f"""
for (const [key, text] of Object.entries({json.dumps(RELEASE_1)})) localStorage.setItem(key, text);
return "stored";
"""
# `stored.py` works these totals out.
MIGRATED = """
await until(() => $("tableside-pad.ts-loaded") && totals() === "19,15");
all("tableside-pad button").find((button) => button.textContent.trim() === "Undo").click();
await until(() => totals() === "9,11");
await says("tableside-pad > output", "Ben leads with 11");
$("tableside-pad").scrollIntoView();
return "opened, and undone";
"""
ASK = """
const box = $("tableside-ask input");
box.focus();
box.value = "does an ace of anohter suit beat a low lead";
box.dispatchEvent(new Event("input", { bubbles: true }));
await says("tableside-ask ol > li", "No, unless it is a trump");
return $("tableside-ask").dataset.found;
"""
BOARD = """
const tool = $("tableside-tool[data-tool='hive.moves']");
const headline = () => tool.querySelector(".ts-headline").textContent;
const before = headline();
tool.scrollIntoView();
tool.querySelector("button.ts-spot").click();
await until(() => tool.dataset.state === "live" && headline() !== before);
return headline();
"""
CARDS = """
await canMove();
await fits();
const hand = () => all(".ts-hand .ts-item").map((card) => card.getAttribute("aria-label"));
const [card] = hand();
$(".ts-hand button").click();
await until(() => hand().length === 3 && !hand().includes(card));
await canMove();
await fits();
return `played the ${card}, at ${innerWidth} by ${innerHeight}`;
"""
LONG_HAND = """
await canMove();
await fits();
const tops = all(".ts-hand > .ts-item").map((card) => Math.round(card.getBoundingClientRect().top));
const rows = [...new Set(tops)].map((top) => tops.filter((each) => each === top).length);
if (tops.length !== 10 || Math.max(...rows) - Math.min(...rows) > 2) throw new Error(`Rows of ${rows}`);
return `rows of ${rows}`;
"""
HIVE = """
for (let turn = 0; turn < 4; turn++) {
    await canMove();
    $("[data-action=hint]").click();
    await until(() => $(".ts-advice button"));
    await canMove();
    $(".ts-advice button").click();
    await until(() => !$(".ts-advice button"));
}
await canMove();
await fits();
return "four moves made";
"""
ZOOM = """
const width = () => Math.round($(".ts-middle .ts-canvas").getBoundingClientRect().width);
const before = width();
await until(() => before > 100 && !scrolls($(".ts-middle .ts-frame")));
$(".ts-middle .ts-zoom").click();
await until(() => width() > before * 1.4);
await fits();
return `from ${before} to ${width()} pixels`;
"""
# Each list is a new device. A step with no address stays on the page.
VISITS = [
    [
        ("example", "games/briscola/", EXAMPLE),
        ("ask", "games/briscola/", ASK),
        ("pad", "games/sushi-go/table/", PAD),  # the Rules page is kept for Back, and must not block it
        ("reload", "games/sushi-go/table/", KEPT),
        ("board", "games/hive/", BOARD),
        ("cards", "games/briscola/play/?players=2&variants=&seed=7", CARDS),
        ("long hand", "games/sushi-go/play/?players=2&variants=&seed=7", LONG_HAND),
        ("hive", "games/hive/play/?seed=7", HIVE),
        ("zoom", None, ZOOM),
    ],
    [
        ("release 1", "games/briscola/", STORE),
        ("migration", "games/sushi-go/table/", MIGRATED),
    ],
]


def passes(browser, name, script):
    outcome = browser.run(
        f"return (async () => {{ {HELPERS} {script} }})()"
        ".then((said) => ({ said }), (error) => ({ fault: String(error) }))"
    )
    print(f"{browser.name}, {name}:", outcome.get("said") or f"FAILED. {outcome['fault']}", flush=True)
    (SCREENSHOTS / f"{browser.name.split()[0]} {name}.png".lower().replace(" ", "-")).write_bytes(
        browser.screenshot()
    )
    return "fault" not in outcome


def failures_in(browser, site):
    failures = 0
    for steps in VISITS:
        with serve(site) as server:  # another port has its own storage
            for name, path, script in steps:
                if path:
                    browser.go(server.url + path)
                failures += not passes(browser, name, script)
    return failures


def main():
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver"))):
        sys.exit("This needs: apt-get install firefox-esr webkit2gtk-driver xvfb")
    SCREENSHOTS.mkdir(exist_ok=True)
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        site = os.environ.get("BUILT_SITE") or build_site(Path(scratch) / "site", only=GAMES)
        for start in (firefox, webkit):
            with start(Path(scratch)) as browser:
                failures += failures_in(browser, site)
    sys.exit(f"{failures} failed." if failures else 0)


if __name__ == "__main__":
    main()
