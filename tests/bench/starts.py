"""From navigation, or a touch, to Python's first answer, and what is sent on the way.

Briscola's table page is timed beside two rivals. "Stock" is a bare page that loads Pyodide on the main thread and
imports a seven-line package. markdown-exec's Pyodide fence has its assets served locally, and skips its micropip
download. They take turns, each visit starts the browser afresh, and each figure is the median of the rounds.

The returning reader comes after those two visits. They open the Rules page, keep an example in view for two seconds,
and tap Change it. That is timed from the finger's landing to the laid-out result, beside stock's repeat visit.

All but markdown-exec are then timed on a slowed browser, for three rounds at most. See `slowing.py`.
"""

import gzip
from collections import defaultdict
from contextlib import contextmanager, nullcontext
from statistics import median

from tests.bench.common import ROUNDS
from tests.bench.rivals import write_rivals
from tests.bench.slowing import LOOPS, slowed
from tests.bench.stalls import PROBE
from tests.support.harness import PHONE, PREFIX, launch_options, serve
from tests.support.reader import visit, wait_for_snapshot

SLOWED_ROUNDS = min(ROUNDS, 3)
IN_VIEW_MS = 2000
NOTE_THE_TOUCH = (
    'addEventListener("pointerdown", (event) => { probe.touched = event.timeStamp }, { capture: true })'
)


@contextmanager
def started(browser, profile):
    """A page in a browser that has just been started on this profile."""
    launch = browser.browser_type.launch_persistent_context
    with launch(profile, **launch_options(), **PHONE) as context:
        page = context.pages[0]
        page.set_default_timeout(120_000)
        page.add_init_script(PROBE)
        page.wait_for_timeout(1000)  # let the browser finish starting
        yield page


def at_speed(page, is_slowed):
    return slowed(page.context.browser) if is_slowed else nullcontext()


def when_live(page):
    return page.wait_for_function("window.probe?.live && probe", polling=100).json_value()


def opened(browser, profile, address, *, is_slowed):
    with started(browser, profile) as page:
        with at_speed(page, is_slowed):
            page.goto(address, wait_until="commit")
            probe = when_live(page)
        if "games/" in address:
            page.wait_for_selector("html[data-offline=ready]")
            wait_for_snapshot(page)
        return probe


def returned(browser, profile, address, *, is_slowed):
    with started(browser, profile) as page, at_speed(page, is_slowed):
        page.goto(address)
        page.evaluate(NOTE_THE_TOUCH)
        button = page.locator("tableside-tool [data-action=change]").first
        button.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
        page.wait_for_timeout(IN_VIEW_MS)
        box = button.bounding_box()
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        probe = when_live(page)
        return probe["live"] - probe["touched"]


def beside_rivals(browser, server, rivals, scratch, *, is_slowed):
    game = f"{server.url}games/briscola/"
    pages = {"site": f"{game}table/", "stock": f"{rivals.url}stock/"}
    if not is_slowed and (rivals.site / "markdown-exec").exists():
        pages["markdown-exec"] = f"{rivals.url}markdown-exec/"
    times, frozen = defaultdict(list), []
    for number in range(SLOWED_ROUNDS if is_slowed else ROUNDS):
        for when in ("first", "repeat"):
            for name, address in pages.items():
                probe = opened(browser, scratch / f"{name}-{number}", address, is_slowed=is_slowed)
                times[name, when].append(probe["live"])
                if name == "stock":
                    frozen.append(probe["stall"])
        times["site", "touch"].append(
            returned(browser, scratch / f"site-{number}", game, is_slowed=is_slowed)
        )
    typical = {key: median(found) for key, found in times.items()}

    def compared(ours, when):
        site, stock = typical["site", ours], typical["stock", when]
        rival = typical.get(("markdown-exec", ours))
        others = f"stock {stock:.0f} ms" + (f"; markdown-exec {rival / stock:.2f} ×" if rival else "")
        return f"{site / stock:.3f} × stock ({site:.0f} ms; {others})"

    speed = "Slowed: " if is_slowed else ""
    yield f"{speed}Returning reader, touch to a live result", compared("touch", "repeat")
    yield f"{speed}Table page, navigation to a live result, first visit", compared("first", "first")
    yield f"{speed}The same, repeat visit", compared("repeat", "repeat")
    yield f"{speed}Stock's longest stall", f"{median(frozen):.0f} ms"


def slowdown(browser, profile):
    with started(browser, profile) as page:
        usual = page.evaluate(LOOPS)
        with slowed(page.context.browser):
            slow = page.evaluate(LOOPS)
    return "; ".join(
        f"{after / before:.1f} × in {place} ({before:.0f} ms to {after:.0f} ms)"
        for place, before, after in zip(("the page", "a worker"), usual, slow, strict=True)
    )


def sent(server, wanted):
    paths = {path.partition("?")[0].removeprefix(PREFIX) for path in server.asked}
    files = [server.site / (path + "index.html" * path.endswith("/")) for path in paths if wanted(path)]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def is_runtime(path):
    return "pyodide" in path or "/engine/worker/" in path or path.endswith(".bin")


def is_the_pages(path):
    """The search and the saving of the site serve every page."""
    return not is_runtime(path) and "search" not in path and path != "sw.js"


def measure(browser, server, scratch):
    with serve(write_rivals(scratch / "rivals")) as rivals:
        yield from beside_rivals(browser, server, rivals, scratch / "usual", is_slowed=False)
        yield "Slowed: A fixed loop", slowdown(browser, scratch / "loop")
        yield from beside_rivals(browser, server, rivals, scratch / "slowed", is_slowed=True)

    with visit(browser, server) as page:
        page.add_init_script(PROBE)
        server.asked.clear()
        page.goto("games/briscola/")
        button = page.locator("tableside-tool [data-action=change]").first
        button.scroll_into_view_if_needed()
        page.wait_for_timeout(IN_VIEW_MS)
        yield "Runtime fetched by a new reader of an example", f"{sent(server, is_runtime)} bytes"
        button.tap()
        when_live(page)
        yield "Runtime sent, gzipped", f"{sent(server, is_runtime) / 1e6:.2f} MB"

    weights, shifts = {}, {}
    for slug in sorted(path.name for path in (server.site / "games").iterdir()):
        with visit(browser, server) as page:
            page.add_init_script(PROBE)
            server.asked.clear()
            page.goto(f"games/{slug}/?players=4")
            page.wait_for_timeout(1500)
            weights[slug] = sent(server, is_the_pages)
            shifts[slug] = page.evaluate("probe.shift")
    heaviest = max(weights, key=weights.get)
    yield (
        "A Rules page with its scripts and styles, gzipped",
        f"{median(weights.values()) / 1e3:.0f} kB; at most {weights[heaviest] / 1e3:.0f} kB ({heaviest})",
    )
    yield "Layout shift, worst Rules page", f"{max(shifts.values()):.4f} ({max(shifts, key=shifts.get)})"
