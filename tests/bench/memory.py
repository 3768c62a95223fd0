"""The page's process over a long evening, without Playwright, which records requests in that process.

A reading is taken after each 1,000 calculations and 50 navigations. Material keeps two empty elements of each page
that it replaces. The process gains a few MB with each reading, as small objects that Material and Chromium keep for
each page fragment the heap.
"""

import json
import re
import time
from pathlib import Path

from tableside import find_tool, slugs
from tests.bench.unwatched import unwatched
from tests.bench.use import TIMED, UNSHELVE
from tests.support.reader import ARRIVED, FOLLOW

ROUNDS = 7  # the first loads every game


def megabytes(phone):
    pages = [process["id"] for process in phone.processes() if process["type"] == "renderer"]
    rollups = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pages]
    return max(int(re.search(r"Pss_Anon: +(\d+)", text)[1]) for text in rollups) / 1e3


def go(phone, path):
    phone.evaluate(f"({FOLLOW})({json.dumps(path)})")
    phone.wait_for(ARRIVED)


def measure(browser, server, scratch):
    with unwatched(browser, scratch / "evening") as phone:
        phone.goto(server.url)
        phone.wait_for("document.documentElement?.dataset.offline === 'ready'")
        readings = []
        for _ in range(ROUNDS):
            for slug in (slugs() * 2)[:50]:
                go(phone, f"games/{slug}/table/")
                phone.evaluate(UNSHELVE)
                first = "document.querySelector('tableside-tool')"
                game, tool = find_tool(phone.evaluate(f"{first}.dataset.tool"))
                inputs = [game.deal(tool, seed) for seed in range(20)]
                phone.evaluate(f"({TIMED})({first}, {json.dumps(inputs)})")
            go(phone, "")
            phone.send("HeapProfiler.collectGarbage")
            time.sleep(3)
            readings.append(
                f"{megabytes(phone):.0f} MB, {phone.send('Memory.getDOMCounters')['nodes']} nodes"
            )
        yield "Memory after each 1,000 calculations and 50 navigations", " → ".join(readings)
