"""Measures the site beside its rivals, interleaved in one run: `python -m tests.bench [PART...]`."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.bench import builds, hive, lookups, memory, pads, saboteur, stalls, starts, use, win_rates
from tests.bench.common import BUILT_SITE
from tests.support.harness import build_site, chromium, serve
from tests.support.reader import PATIENCE

PARTS = {
    "starts": starts,
    "stalls": stalls,
    "use": use,
    "lookups": lookups,
    "pads": pads,
    "memory": memory,
    "hive": hive,
    "builds": builds,
    "win_rates": win_rates,
    "saboteur": saboteur,
}

expect.set_options(timeout=PATIENCE)
with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, Chromium {browser.version}"
    )
    site = Path(BUILT_SITE).resolve(strict=True) if BUILT_SITE else build_site(Path(scratch) / "site")
    with serve(site) as server:
        for name in sys.argv[1:] or PARTS:
            for measure, figure in PARTS[name].measure(browser, server, Path(scratch)):
                print(f"| {measure} | {figure} |", flush=True)
