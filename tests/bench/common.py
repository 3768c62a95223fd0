"""What the parts share. `ROUNDS` and `BUILT_SITE` come from the environment, so that a run can be short."""

import os
from statistics import median

ROUNDS = int(os.environ.get("ROUNDS", "5"))
BUILT_SITE = os.environ.get("BUILT_SITE")


def games_in(site):
    return sorted(page.parent.name for page in site.glob("games/*/index.html"))


def largest(site, kind, count):
    """The addresses of the largest pages of one kind, such as "learn/". That of a Rules page is empty."""
    pages = sorted(site.glob(f"games/*/{kind}index.html"), key=lambda page: -page.stat().st_size)
    return [f"{page.parent.relative_to(site).as_posix()}/" for page in pages[:count]]


def worst(times):
    slowest = max(times, key=times.get)
    return f"{median(times.values()):.0f} ms; at most {times[slowest]:.0f} ms ({slowest})"
