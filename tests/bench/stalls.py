"""The longest time for which a page cannot respond, once it has been painted.

A stall is a gap in a 4 ms heartbeat. Each kind of page is tried for Briscola and for the two games where it is largest,
on a new phone, until it is quiet and any calculator or game is live. A Rules page is then scrolled to an example, as a
returning reader's, until Python has warmed up. Another new phone taps that example cold, and then follows the link to
Learn. Each page's figure is the median of three rounds at most.
"""

from collections import defaultdict
from statistics import median

from tests.bench.common import ROUNDS, largest, worst
from tests.support.reader import as_returning_reader, go, visit

QUIET_MS = 400
KINDS = {"Rules": "", "Learn": "learn/", "table": "table/", "play": "play/"}
STARTS_PYTHON = ".ts-calculator:not(.ts-shelved *), tableside-play"
# The Long Tasks API misses long freezes.
PROBE = """
window.probe = { stall: 0, painted: 0, shift: 0 };
let beat = performance.now();
const pulse = () => {
  const now = performance.now(), paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? now;
  probe.stall = Math.max(probe.stall, now - beat - 4);
  probe.painted = Math.max(probe.painted, now - Math.max(beat + 4, paint));
  beat = now;
};
setInterval(pulse, 4);
new PerformanceObserver((list) => list.getEntries().forEach((e) => probe.shift += e.value)).observe({ type: "layout-shift", buffered: true });
new MutationObserver(() => {
  if (probe.live || !document.querySelector("[data-state=live]")) return;
  document.body?.offsetHeight;  // lay the result out
  pulse();
  probe.live = performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def stall_so_far(page):
    """The longest since it was last asked for."""
    page.wait_for_timeout(QUIET_MS)
    return page.evaluate("() => { const { painted } = probe; probe.painted = 0; return painted }")


def load(page, address):
    page.add_init_script(PROBE)
    page.goto(address)
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length", polling=100)
    if page.evaluate("(selector) => Boolean(document.querySelector(selector))", STARTS_PYTHON):
        page.wait_for_function("probe.live", polling=100)
    return stall_so_far(page)


def of_a_rules_page(browser, server, address):
    # Playwright's own search for an element would stall the page.
    change = "document.querySelector('tableside-tool [data-action=change]')"
    with visit(browser, server) as page:
        as_returning_reader(page)
        yield "Longest stall after first paint, Rules page", load(page, address)
        page.evaluate(f"{change}.scrollIntoView()")
        page.wait_for_function("document.documentElement.dataset.python", polling=100)
        yield "The same, while Python warms up", stall_so_far(page)
    with visit(browser, server) as page:
        load(page, address)
        page.evaluate(f"{change}.click()")
        page.wait_for_function("probe.live", polling=100)
        yield "The same, from a new reader's tap to the result", stall_so_far(page)
        go(page, f"{address}learn/")
        yield "The same, following the link to Learn", stall_so_far(page)


def stalls_of(browser, server, kind, address):
    if kind == "Rules":
        yield from of_a_rules_page(browser, server, address)
        return
    with visit(browser, server) as page:
        yield f"Longest stall after first paint, {kind} page", load(page, address)


def measure(browser, server, scratch):
    for kind, path in KINDS.items():
        found = defaultdict(lambda: defaultdict(list))
        for address in sorted({f"games/briscola/{path}", *largest(server.site, path, 2)}) * min(ROUNDS, 3):
            for name, stall in stalls_of(browser, server, kind, address):
                found[name][address.split("/")[1]].append(stall)
        for name, by_game in found.items():
            yield name, worst({slug: median(stalls) for slug, stalls in by_game.items()})
