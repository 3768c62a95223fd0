"""A bug in a game's code is reported as that, and Python carries on."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import buggy_game
from tests.support.harness import serve
from tests.support.pads import cell, keys
from tests.support.reader import choose, is_live, press, says, wait_for_snapshot
from tests.support.sites import a_site

SOURCE = Path(buggy_game.__file__).read_text("utf-8")
LINE = SOURCE[: SOURCE.index("<b>three")].count("\n") + 1
THREE_EGGS = f"ValueError: <b>three</b> eggs (nests/__init__.py, line {LINE})"
PAGE = """\
---
draft: true
players: 2
variants: {cuckoo: Cuckoo}
---
## Eggs

```calculator
tool: nests.count
```

```calculator
tool: nests.score
```

```pad
tool: nests.score
```

```practice
tool: nests.count
ask: How many eggs?
say: eggs
```

```play
```
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    files = {"simulators/nests/__init__.py": SOURCE, "docs/games/nests/index.md": PAGE}
    with serve(a_site(tmp_path_factory.mktemp("buggy"), files)) as running:
        yield running


@pytest.fixture
def starts(page):
    """Opens the page, and lists each Python worker that it starts."""
    workers = []
    page.on("worker", lambda worker: "tableside" in worker.url and workers.append(worker))
    page.goto("games/nests/")
    is_live(counter(page))
    return workers


def counter(page):
    return page.locator("[data-tool='nests.count']")


def count(page, eggs):
    counter(page).get_by_role("textbox").fill(str(eggs))
    return counter(page)


def reports_a_bug(element, detail):
    status = element.locator(":scope > .ts-status")
    expect(status).to_contain_text(detail)
    expect(status).to_contain_text(re.compile(r"This calculator has a bug\. .* kept\."))
    expect(element).to_have_attribute("data-state", "failed")
    expect(element.get_by_role("button", name="Retry")).to_have_count(0)


def has_recovered(element):
    expect(element.locator(":scope > .ts-status")).not_to_contain_text("bug")
    expect(element).not_to_have_attribute("data-state", "failed")
    expect(element).not_to_have_class(re.compile("ts-stale"))


def test_a_tool_reports_its_bug_and_everything_else_goes_on(page, starts):
    says(count(page, 2), "4 points")
    wait_for_snapshot(page)
    tool = count(page, 3)
    reports_a_bug(tool, THREE_EGGS)
    says(tool, "4 points")
    expect(tool).to_have_class(re.compile("ts-stale"))
    expect(tool.get_by_role("textbox")).to_have_value("3")
    other = page.locator("tableside-tool[data-tool='nests.score']")
    other.get_by_role("button", name="Eggs: more").first.tap()
    has_recovered(other)
    says(count(page, 1), "2 points")
    has_recovered(tool)
    assert len(starts) == 1
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-python", "snapshot")


@pytest.mark.slow
def test_a_bug_in_an_input_that_has_since_changed_is_passed_over(page, starts):
    counter(page).evaluate(
        """async (tool) => {
            tool.input = { eggs: 3 };
            tool.input = { eggs: 2 };
        }"""
    )
    says(counter(page), "4 points")
    has_recovered(counter(page))


@pytest.mark.slow
def test_turning_off_a_buggy_house_rule_clears_the_report(page, starts):
    says(count(page, 1), "2 points")
    choose(page, "Cuckoo")
    reports_a_bug(counter(page), "a cuckoo")
    choose(page, "Cuckoo")
    has_recovered(counter(page))


@pytest.mark.parametrize("eggs", [4, 5], ids=["module", "encoding"])
@pytest.mark.slow
def test_what_was_trimmed_away_earns_a_plain_start(page, starts, eggs):
    wait_for_snapshot(page)
    says(count(page, eggs), f"{eggs * 2} points")
    expect(page.locator("html")).to_have_attribute("data-python", "plain")
    reports_a_bug(count(page, 3), THREE_EGGS)
    count(page, 1)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-python", "snapshot")


@pytest.mark.slow
def test_a_module_that_no_library_has_is_the_tools_bug_after_one_retry(page, starts):
    for _ in range(2):
        reports_a_bug(count(page, 6), "No module named 'no_such_bird'")
        says(count(page, 1), "2 points")
    assert len(starts) == 2


def enter_round(pad, number, eggs):
    cell(pad, number, 1).tap()
    keys(pad, "Count")
    pad.locator("dialog").get_by_role("textbox", name="Eggs").first.fill(str(eggs))
    press(pad.locator(":scope > dialog"), "Done")
    cell(pad, number, 2).fill("0")


@pytest.mark.slow
def test_a_pad_scores_its_other_rounds_and_recovers(page, starts):
    pad = page.locator("tableside-pad")
    totals = expect(pad.locator("tfoot td"))
    enter_round(pad, 1, eggs=3)
    enter_round(pad, 2, eggs=2)
    totals.to_have_text(["4", "0"])
    reports_a_bug(pad, THREE_EGGS)
    enter_round(pad, 1, eggs=1)
    totals.to_have_text(["6", "0"])
    has_recovered(pad)
    enter_round(pad, 1, eggs=0)
    enter_round(pad, 2, eggs=7)
    reports_a_bug(pad, "fourteen")
    press(pad, "New game")
    has_recovered(pad)
    assert len(starts) == 1


@pytest.mark.slow
def test_practice_reports_a_bug_and_deals_again(page, starts):
    practice = page.locator("tableside-practice")
    press(practice, "Try a question")
    is_live(practice)
    choose(page, "Cuckoo")
    reports_a_bug(practice, "a cuckoo")
    expect(practice.locator("tableside-quiz")).to_be_hidden()
    choose(page, "Cuckoo")
    is_live(practice)
    expect(practice.locator("tableside-quiz")).to_be_visible()
    assert len(starts) == 1


@pytest.mark.slow
def test_a_game_reports_a_bug_and_takes_another_move(page, starts):
    play = page.locator("tableside-play")
    press(play, "New game")
    press(play, "Lay 3")
    reports_a_bug(play, THREE_EGGS)
    press(play, "Lay 1")
    expect(play.locator(".ts-prompt")).to_have_text("2 points")
    has_recovered(play)
    assert len(starts) == 1
