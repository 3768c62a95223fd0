"""Once Python is up: taps, the next page and the opponents.

A tap is timed from a dealt input to the laid-out result, as each tool's median of five. The next page is
timed once for each game. The time from a link includes fetching the page and laying it out. A board's taps are
on five of its items, evenly spread.

The opponents are timed from a request to its reply, over a game's first 80 moves at Normal, with a person following
the hints. Where there is a Hard level, six of those turns are then played at Hard, and six moves are reviewed.
"""

from collections import defaultdict
from statistics import median

from tableside import find_game, find_tool
from tests.bench.common import games_in, worst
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
BOARD_TAPS = f"""async (tool) => {{ {UNTIL}
    const times = [];
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {{
        const items = tool.querySelectorAll("output :is(.ts-board, .ts-map) [data-edit]");
        const started = performance.now();
        items[Math.floor(share * items.length)]?.click();
        if (tool.dataset.state === "live") continue;  // there is no board, or that tap changed nothing
        await until(tool, (state) => state === "live");
        tool.offsetHeight;
        times.push(performance.now() - started);
    }}
    return times;
}}"""
OPPONENTS = """async (table) => {
    const { play, review } = await import(new URL("../engine/client.js", document.querySelector("script[data-tableside]").src));
    const { engine, usualCount, levels } = JSON.parse(table.dataset.config);
    const slowest = {};
    const timed = async (name, request) => {
        const started = performance.now();
        const reply = await request();
        slowest[name] = Math.max(slowest[name] ?? 0, performance.now() - started);
        return reply;
    };
    const hinted = ({ html }) => new DOMParser().parseFromString(html, "text/html").querySelector(".ts-advice").dataset.move;
    const spread = (count) => new Set([0, 1, 2, 3, 4, 5].map((n) => Math.floor(n * count / 6)));

    let game = { seed: 1, players: usualCount, variants: [], moves: [] };
    const turns = [];
    const ask = (step, from = game) => play(engine, { game: from, step: { holder: 1, ...step } });
    for (let { phase } = await ask({}); phase !== "over" && game.moves.length < 80; ) {
        if (phase === "computer") turns.push(game);
        const reply = phase === "computer"
            ? await timed("Normal move", () => ask({ proceed: true }))
            : await ask({ move: hinted(await timed("Normal move", () => ask({ hint: true }))) });
        game = { ...game, moves: reply.moves };
        phase = reply.phase;
    }
    if (!levels.includes("hard")) return slowest;
    for (const turn of spread(turns.length)) {
        await ask({}, turns[turn]);  // as in a game, Python has the moves so far
        await timed("Hard move", () => ask({ proceed: true }, { ...turns[turn], level: "hard" }));
    }
    const { total } = await review(engine, { game, done: game.moves.length, found: [] });
    for (const done of spread(total)) await timed("step of a review", () => review(engine, { game, done, found: [] }));
    return slowest;
}"""


def dealt(tool, count):
    game, found = find_tool(tool.get_attribute("data-tool"))
    return [game.deal(found, seed) for seed in range(count)]


def measure(browser, server, scratch):
    taps, boards, new_game, same_game, arrivals = {}, {}, {}, {}, {}
    opponents = defaultdict(dict)
    with visit(browser, server, reduced_motion="reduce") as page:
        page.goto("games/briscola/")
        is_live(opened(page.locator("tableside-tool").first))
        for slug in games_in(server.site):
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
                name = tool.get_attribute("data-tool")
                tool.evaluate("(tool) => tool.scrollIntoView()")
                taps[name] = median(tool.evaluate(TIMED, dealt(tool, 5)))
                if tapped := tool.evaluate(BOARD_TAPS):
                    boards[name] = median(tapped)
            if find_game(slug).match:
                go(page, f"games/{slug}/play/?seed=1")
                is_live(page.locator("tableside-play"))
                for name, time in page.locator("tableside-play").evaluate(OPPONENTS).items():
                    opponents[name][slug] = time
    yield "Tap to new result, median tool", worst(taps)
    yield "The same, for a tap on a board", worst(boards)
    yield "Live result on the next page, same game", worst(same_game)
    yield "The same, for a game not loaded yet", worst(new_game)
    yield "From a tap on a link to a live calculator", worst(arrivals)
    for name, times in opponents.items():
        yield f"Slowest {name}, median game", worst(times)
