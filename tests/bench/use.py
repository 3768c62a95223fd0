"""Once Python is up: taps, the next page and the opponents.

A tap is timed from a dealt input to the laid-out result, as each tool's median of five. The next page is
timed once for each game. The time from a link includes fetching the page and laying it out.
"""

from statistics import median

from tableside import find_game, find_tool, slugs
from tests.support.reader import go, is_live, opened, visit

UNTIL = """const until = (element, test) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => test(element.dataset.state) && (watcher.disconnect(), resolve()));
    watcher.observe(element, { attributeFilter: ["data-state"] });
});"""
TIMED = f"""async (tool, inputs) => {{ {UNTIL}
    const times = [];
    for (const input of inputs) {{
        const started = performance.now();
        if (input) tool.input = input;
        else tool.querySelector("button").dispatchEvent(new Event("focusin", {{ bubbles: true }}));
        if (tool.dataset.state !== "live") await until(tool, (state) => state === "live");
        tool.offsetHeight;  // lay the result out
        times.push(performance.now() - started);
    }}
    return times;
}}"""
ARRIVAL = """() => { window.arrival = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
        if (document.querySelector(".ts-calculator[data-state=live]")) watcher.disconnect(), resolve(performance.now() - timeStamp);
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
}, { once: true, capture: true })) }"""
UNSHELVE = "document.querySelectorAll('.ts-shelved').forEach((fold) => fold.open = true)"
HINTS = f"""async (play) => {{ {UNTIL}
    const settled = () => play.dataset.state === "waiting" && until(play, (state) => state !== "waiting");
    let slowest = 0;
    await settled();
    for (let turn = 0; turn < 40 && play.dataset.state === "live"; turn++) {{
        const started = performance.now();
        play.querySelector("[data-action=hint]").click();
        await settled();
        slowest = Math.max(slowest, performance.now() - started);
        play.querySelector(".ts-advice button").click();
        await settled();
    }}
    return slowest;
}}"""


def worst(times):
    slowest = max(times, key=times.get)
    return f"{median(times.values()):.0f} ms; at most {times[slowest]:.0f} ms ({slowest})"


def dealt(tool, count):
    game, found = find_tool(tool.get_attribute("data-tool"))
    return [game.deal(found, seed) for seed in range(count)]


def measure(browser, server, scratch):
    taps, new_game, same_game, arrivals, moves = {}, {}, {}, {}, {}
    with visit(browser, server, reduced_motion="reduce") as page:
        page.goto("games/briscola/")
        is_live(opened(page.locator("tableside-tool").first))
        for slug in slugs():
            for times in (new_game, same_game):
                go(page, f"games/{slug}/")
                page.wait_for_timeout(300)
                (times[slug],) = page.locator("tableside-tool").first.evaluate(TIMED, [None])
            page.evaluate(ARRIVAL)
            go(page, f"games/{slug}/table/")
            if page.locator(".ts-calculator:not(.ts-shelved *)").count():
                arrivals[slug] = page.evaluate("arrival")
            page.evaluate(UNSHELVE)
            for tool in page.locator("tableside-tool").all():
                is_live(tool)
                taps[tool.get_attribute("data-tool")] = median(tool.evaluate(TIMED, dealt(tool, 5)))
            if find_game(slug).match:
                go(page, f"games/{slug}/play/?seed=1")
                moves[slug] = page.locator("tableside-play").evaluate(HINTS)
        yield "Tap to new result, median tool", worst(taps)
        yield "Live result on the next page, same game", worst(same_game)
        yield "The same, for a game not loaded yet", worst(new_game)
        yield "From a tap on a link to a live calculator", worst(arrivals)
        yield "Slowest computer move, median game", worst(moves)
