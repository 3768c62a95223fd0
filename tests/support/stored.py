"""Putting release 1's data on a phone, and what a reader must then see.

The samples were saved from that release in a browser. A later format must migrate them.
The checks use only what is on the page, so that they hold wherever the scripts live.
"""

import json

from playwright.sync_api import expect

from tests.support.pads import has_round
from tests.support.reader import is_live, press, says
from tests.support.released import sample

# Spelt out, so that a change to how the site names its keys fails here.
KEY_PREFIX = "tableside:/club/rules/:"
STORED = sample("1-stored.json")


def store(page, values, prefix=KEY_PREFIX):
    for key, value in values.items():
        # A value that was kept aside is not JSON, so its sample is the text itself.
        text = value if isinstance(value, str) else json.dumps(value)
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [prefix + key, text])


def open_with(page, path, *samples):
    for name in samples:
        store(page, STORED[name])
    page.goto(path)


def pad_on(page):
    return page.locator("tableside-pad")


def has_names(pad, *names):
    expect(pad.get_by_role("columnheader")).to_have_text(names)


def has_totals(pad, *totals):
    row = pad.get_by_role("row", name="Total")
    expect(row.get_by_role("cell")).to_have_text(totals)


def has_buttons(within, *names):
    for name in names:
        expect(within.get_by_role("button", name=name, exact=True)).to_be_visible()


def has_counters(pad, counters):
    for name, value in counters.items():
        stepper = pad.get_by_role("button", name=f"{name}: more", exact=True).locator("..")
        expect(stepper.get_by_role("status")).to_have_text(value)


def shows_two_rounds_of_sushi_go(pad):
    has_names(pad, "Ana", "Ben")
    # Ana: a squid on wasabi. Ben: a pair of tempura for 5, and the only maki for 6.
    has_round(pad, 1, 9, 11)
    # Ana: three sashimi. Ben: two dumplings for 3, and an egg for 1.
    has_round(pad, 2, 10, 4)
    has_totals(pad, "19", "15")
    says(pad, "Ana leads with 19")


def shows_three_players_and_two_house_rules(page):
    press(page, "3 players")
    switches = page.get_by_role("dialog", name="Players and house rules")
    expect(switches.get_by_role("switch", name="Highest value wins")).to_be_checked()
    expect(switches.get_by_role("switch", name="Three without the 2s")).to_be_checked()
    expect(switches.get_by_role("switch", checked=True)).to_have_count(2)
    press(switches, "Done")
    expect(page.get_by_text("Take out any one 2")).to_be_hidden()


def shows_the_ace_taking_the_king(page):
    trick = page.locator("tableside-tool").first
    is_live(trick)
    has_buttons(trick, "king of cups", "ace of cups")
    says(trick, "Player 2 wins 15 points")  # 4 + 11
