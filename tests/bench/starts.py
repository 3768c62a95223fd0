"""From navigation, or a touch, to Python's first answer, and what is sent on the way.

Briscola's table page is timed beside two rivals. "Stock" is a bare page that loads Pyodide on the main thread and
imports a seven-line package. markdown-exec's Pyodide fence has its assets served locally, and skips its micropip
download. They take turns, each visit starts the browser afresh, and each figure is the median of the rounds.

"Alone" is the floor: a bare page that starts our worker, and asks it what the table page asks. See `unwatched.py` for
how the browser is driven.

The returning reader comes after those two visits. They open the Rules page, keep an example in view for two seconds,
and tap Change it. That is timed from the finger's landing to the laid-out result, beside stock's repeat visit.

The site and stock are then timed on a slowed browser, for three rounds at most. See `slowing.py`.
"""

import gzip
import time
from collections import defaultdict
from contextlib import contextmanager, nullcontext
from statistics import median

from tests.bench.common import ROUNDS
from tests.bench.rivals import write_rivals
from tests.bench.slowing import LOOPS, slowed
from tests.bench.stalls import PROBE
from tests.bench.unwatched import unwatched
from tests.support.harness import PREFIX, serve
from tests.support.reader import SNAPSHOT, visit

SLOWED_ROUNDS = min(ROUNDS, 3)
IN_VIEW_MS = 2000
LINGER_S = 3  # so that the browser keeps the WebAssembly that it has compiled, for the rivals too
LIVE = "window.probe?.live && probe"
CHANGE_IT = "document.querySelector('tableside-tool [data-action=change]')"
NOTE_THE_TOUCH = (
    'addEventListener("pointerdown", (event) => { probe.touched = event.timeStamp }, { capture: true })'
)


@contextmanager
def started(browser, profile):
    with unwatched(browser, profile) as phone:
        phone.add_init_script(PROBE)
        time.sleep(1)  # let the browser finish starting
        yield phone


def at_speed(phone, is_slowed):
    return slowed(phone.process_group) if is_slowed else nullcontext()


def opened(browser, profile, address, *, is_slowed):
    with started(browser, profile) as phone:
        with at_speed(phone, is_slowed):
            phone.goto(address)
            probe = phone.wait_for(LIVE)
        if address.endswith("table/"):
            phone.wait_for("document.documentElement.dataset.offline === 'ready'")
        if "games/" in address:
            phone.wait_for(f"({SNAPSHOT})()")
        time.sleep(LINGER_S)
        return probe


def returned(browser, profile, address, *, is_slowed):
    with started(browser, profile) as phone, at_speed(phone, is_slowed):
        phone.goto(address)
        phone.wait_for("document.readyState === 'complete'")
        phone.evaluate(NOTE_THE_TOUCH)
        phone.evaluate(f"{CHANGE_IT}.scrollIntoView({{ block: 'center' }})")
        time.sleep(IN_VIEW_MS / 1000)
        box = phone.evaluate(f"{CHANGE_IT}.getBoundingClientRect().toJSON()")
        phone.tap(box["x"] + 20, box["y"] + 20)
        probe = phone.wait_for(LIVE)
        return probe["live"] - probe["touched"]


def beside_rivals(browser, server, rivals, scratch, *, is_slowed):
    game = f"{server.url}games/briscola/"
    pages = {"site": f"{game}table/", "stock": f"{rivals.url}stock/"}
    if not is_slowed:
        pages["alone"] = f"{rivals.url}games/alone.html"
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
    if not is_slowed:
        floors = (typical["alone", when] / typical["stock", when] for when in ("first", "repeat"))
        yield (
            "Those two with no page, only our worker",
            " and ".join(f"{floor:.3f} × stock" for floor in floors),
        )
    yield f"{speed}Stock's longest stall", f"{median(frozen):.0f} ms"


def slowdown(browser, profile):
    with started(browser, profile) as phone:
        usual = phone.evaluate(f"({LOOPS})()")
        with slowed(phone.process_group):
            slow = phone.evaluate(f"({LOOPS})()")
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
    with serve(write_rivals(scratch / "rivals", server.site)) as rivals:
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
        page.wait_for_function(LIVE, polling=100)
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
