"""A club's house rules on built-in games: followed, or named as not followed, and later changed."""

import pytest
from playwright.sync_api import expect

from tests.support.harness import serve
from tests.support.pads import enter_table, hands, has_totals, is_stored, pad_on
from tests.support.reader import go, is_live, says, visit
from tests.support.sites import a_site

pytestmark = pytest.mark.slow

TEMPURA = hands(["tempura", "tempura"], ["squid", "egg"])


def club(folder, rich):
    variants = {
        "sushi-go": f"{{loud: Loud cards, late: Late puddings, {rich}}}",
        "king-of-tokyo": "{quick: {set: {target: 2, life: 7}}}",
    }
    files = {
        f"docs/games/{slug}/house-rules.md": f"---\nvariants: {text}\n---\n"
        for slug, text in variants.items()
    }
    return a_site(folder, files, games=list(variants), offline=False)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    rich = "rich: {set: {tempura: 60, rounds: 2, egg: 101, salmon: 102, squid: 103}}"
    return club(tmp_path_factory.mktemp("club"), rich)


@pytest.fixture
def host(site):
    with serve(site) as running:
        yield running


@pytest.fixture
def page(browser, host):
    with visit(browser, host) as visiting:
        yield visiting


def test_an_example_names_the_rules_that_it_does_not_follow_with_no_python(page):
    page.goto("games/sushi-go/?variants=rich")
    line = page.locator("tableside-tool > .ts-ignored").first
    expect(line).to_be_hidden()
    page.locator("tableside-switch [data-switch=late]").evaluate("box => box.click()")
    expect(line).to_have_text("This does not follow: Late puddings", use_inner_text=True)
    assert not [worker for worker in page.workers if "/engine/" in worker.url]


def test_set_values_reach_a_lesson_and_counters(page):
    page.goto("games/sushi-go/learn/?variants=rich")
    expect(page.locator(".ts-value [data-variant=rich]:not([hidden])").first).to_have_text("101")
    spoilt = page.locator("tableside-quiz[data-unless~=rich]").first
    expect(spoilt).to_have_attribute("hidden", "")
    page.goto("games/king-of-tokyo/table/?players=2&variants=quick")
    pad = pad_on(page)
    expect(pad.locator(".ts-counter > b")).to_have_text(["0", "7", "0"] * 2)
    pad.locator("[data-by='1']").first.evaluate("button => (button.click(), button.click())")
    says(pad, "Monster 1 wins with 2")


def test_a_pad_and_a_match_follow_a_rule_and_outlive_it(page, host, tmp_path):
    page.goto("games/sushi-go/table/?players=2&variants=rich")
    pad = pad_on(page)
    expect(pad.locator("tbody input:not([data-kept])")).to_have_count(2 * 2)
    enter_table(pad, TEMPURA)
    has_totals(pad, 60, 204)
    is_stored(pad)
    go(page, "games/sushi-go/play/?players=2&variants=rich")
    play = page.locator("tableside-play")
    is_live(play)

    def deploy(name, rich):
        host.site = club(tmp_path / name, rich)
        page.goto("games/sushi-go/table/")
        return pad_on(page)

    has_totals(deploy("changed", "rich: {set: {tempura: 8}}"), 8, 4)
    has_totals(deploy("removed", ""), 5, 4)
    go(page, "games/sushi-go/play/")
    is_live(play)
    expect(play).to_contain_text("The house rule 'rich' is no longer on this site")
