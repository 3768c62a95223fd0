"""Opening a term and Ask, and typing a question, just after each game's Rules page has loaded.

A tap or a key is made at the start of a frame, and timed until its result is laid out and painted. Ask is open once
its box is on show; it is ready once it has read the page, so that a key needs nothing more. The question is the game's
first in `tests/support/questions/`. The figure for keys is each game's slowest, and each game's figure is the median
of three loads at most.
"""

from collections import defaultdict
from statistics import median

import yaml

from tests.bench.common import ROUNDS, games_in, worst
from tests.support.harness import ROOT
from tests.support.reader import visit

SETTLED_MS = 500
LOOK_UP = """async (question) => {
    const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
    const opened = (sheet) => new Promise((resolve) => {
        new MutationObserver(resolve).observe(sheet, { attributeFilter: ["open"] });
    });
    // A result that comes in the same frame waits for its paint. A later one is laid out at once.
    const timed = async (action) => {
        await new Promise(requestAnimationFrame);
        const started = performance.now();
        await action();
        document.body.offsetHeight;
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        return performance.now() - started;
    };
    const open = (selector, sheet) => timed(() => {
        const shown = opened(sheet);
        document.querySelector(selector).click();
        return shown;
    });
    const times = {};
    const entry = document.querySelector("tableside-terms dialog");
    if (document.querySelector("tableside-term")) {
        times["Opening a term"] = await open("tableside-term", entry);
        entry.close();
        await pause(400);
    }
    const ask = document.querySelector("tableside-ask");
    const tapped = performance.now();
    times["Opening Ask"] = await open("label.md-header__button[for=__search]", document.querySelector("tableside-lookup dialog"));
    await ask.answer();
    times["The same, until it has read the page"] = performance.now() - tapped;
    await pause(100);
    const box = ask.querySelector("input");
    const keys = [];
    for (const key of question) {
        keys.push(await timed(() => {
            box.value += key;
            box.dispatchEvent(new Event("input"));
        }));
    }
    if (!ask.dataset.found) throw new Error("Ask gave no answer");
    return { ...times, "Slowest keystroke in Ask": Math.max(...keys) };
}"""


def question_about(slug):
    questions = ROOT / "tests" / "support" / "questions" / f"{slug}.yml"
    return yaml.safe_load(questions.read_text("utf-8"))["tuning"][0]["ask"]


def measure(browser, server, scratch):
    found = defaultdict(lambda: defaultdict(list))
    with visit(browser, server) as page:
        for slug in games_in(server.site) * min(ROUNDS, 3):
            page.goto(f"games/{slug}/")
            page.wait_for_timeout(SETTLED_MS)
            for name, time in page.evaluate(LOOK_UP, question_about(slug)).items():
                found[name][slug].append(time)
    for name, by_game in found.items():
        yield name, worst({slug: median(times) for slug, times in by_game.items()})
