"""The whole site with no connection, and moving from one build to the next."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from mkdocs_tableside.output.offline import write_worker
from tests.support import hosts
from tests.support.harness import PHONE, launch_options, serve
from tests.support.reader import change_the_trick, is_live, pick, press, says, visit, watched
from tests.support.sites import a_site

# Ana: 20, 19 and 13, and most puddings. Ben: 16, 21 and 18.
ROUNDS = [
    (
        [
            "wasabi",
            "squid nigiri",
            "tempura",
            "tempura",
            "maki 3",
            "pudding",
            "pudding",
            "sashimi",
            "sashimi",
            "chopsticks",
        ],
        [
            "sashimi",
            "sashimi",
            "sashimi",
            "maki 1",
            "dumpling",
            "dumpling",
            "tempura",
            "pudding",
            "chopsticks",
            "wasabi",
        ],
    ),
    (
        ["dumpling"] * 5 + ["egg nigiri", "maki 1", "tempura", "sashimi", "pudding"],
        ["tempura"] * 6 + ["maki 2"] * 2 + ["sashimi"] * 2,
    ),
    (
        ["salmon nigiri"] * 5 + ["maki 2"] * 2 + ["sashimi", "tempura", "wasabi"],
        ["squid nigiri"] * 4 + ["egg nigiri"] * 3 + ["maki 3", "maki 1", "chopsticks"],
    ),
]


def is_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def unplug(server):
    server.faults[""] = lambda request: request.connection.close()


def tap_in(page, number):
    pad = page.locator("tableside-pad")
    press(pad, "Enter cards")
    for hand in ROUNDS[number - 1]:
        pick(page, *hand)  # a full hand moves the picker on
    press(pad, "Done")


@pytest.mark.slow
def test_the_saved_webassembly_is_used_if_the_browsers_own_copy_is_bad(browser, host):
    wasm = next(host.site.rglob("*.wasm")).relative_to(host.site).as_posix()
    with visit(browser, host, service_workers="allow") as page:
        page.goto("games/briscola/")
        is_ready(page)
        host.faults[".wasm"] = hosts.answer("Not WebAssembly", "application/wasm")
        (worker,) = page.context.service_workers
        worker.evaluate("(wasm) => fetch(wasm, { cache: 'reload' }).then((file) => file.text())", wasm)
        unplug(host)
        says(change_the_trick(page), "Player 2 wins 10 points")
        expect(page.locator("html")).to_have_attribute("data-python", "plain")
        page.faults.clear()


@pytest.mark.slow
def test_a_whole_game_of_sushi_go_offline_with_a_restart_half_way(browser, host, tmp_path):
    @contextmanager
    def phone():
        context = browser.browser_type.launch_persistent_context(
            tmp_path, base_url=host.url, **launch_options(), **PHONE
        )
        page = watched(context.new_page(), host)
        yield page
        context.close()

    with phone() as page:
        page.goto("game-night/")
        is_ready(page)
        expect(page.locator("tableside-ready")).to_contain_text("Ready to use offline")
        assert (
            page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
            == []
        )
        unplug(host)
        page.goto("games/sushi-go/table?players=2")
        page.locator("tableside-pad").get_by_placeholder("Player 1").fill("Ana")
        page.locator("tableside-pad").get_by_placeholder("Player 2").fill("Ben")
        tap_in(page, 1)
        expect(page.locator("tfoot td")).to_have_text(["20", "16"])
        tap_in(page, 2)
    with phone() as page:
        page.goto("games/sushi-go/table/index.html")
        tap_in(page, 3)
        says(page.locator("tableside-pad"), "Ana wins with 58 points")
        expect(page.locator("tfoot td")).to_have_text(["58", "55"])
        page.get_by_placeholder("Ask about a rule").fill("sixth dumpling")
        expect(page.locator("tableside-ask li").first).to_contain_text("Five or more score 15")
        page.locator("label[for=__search]").first.tap()
        page.get_by_role("dialog", name="Look it up").get_by_role("searchbox").fill("outbreak")
        press(page, "Search all games")
        expect(page.locator(".md-search-result__list")).to_contain_text("Pandemic")


RICHER = """
from tableside import HouseRule
from tableside.games.sushi_go.rules import Rules

HOUSE_RULES = [HouseRule("rich", Rules(tempura=6))]
"""
RICH_PAGE = """---
variants: {rich: {title: Rich tempura, default: true}}
---
/// house-rule | rich
A pair of tempura is worth 6.
///
"""


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    files = {"docs/games/sushi-go/house-rules.md": RICH_PAGE, "simulators/sushi_go_house_rules.py": RICHER}
    return [a_site(tmp_path_factory.mktemp("deploy"), extra, games=["sushi-go"]) for extra in ({}, files)]


@pytest.fixture
def deployed(browser, builds):
    with serve(builds[0]) as server, visit(browser, server, service_workers="allow") as page:
        page.goto("games/sushi-go/table/")
        is_ready(page)
        yield server, page
        page.faults.clear()


def pair_of_tempura_scores(page, points):
    calculator = page.locator("[data-tool='sushi-go.score']:is(tableside-tool)").first
    calculator.evaluate(
        "tool => tool.input = { players: [{ cards: ['tempura', 'tempura'] }, { cards: [] }] }"
    )
    is_live(calculator)
    expect(calculator.locator(".ts-score b").first).to_have_text(str(points))
    assert ("Rich tempura" in page.content()) == (points == 6)


def test_pages_and_engine_update_together_by_a_button(deployed, builds):
    server, page = deployed
    page.evaluate("caches.open('another-site').then((cache) => cache.put('/theirs', new Response('x')))")
    page.locator("tableside-pad").get_by_placeholder("Player 1").fill("Ana")
    server.site = builds[1]
    server.asked.clear()
    page.reload()
    expect(page.get_by_role("button", name="Update")).to_be_visible()
    assert not [path for path in server.asked if "pyodide" in path]
    unplug(server)
    page.reload()
    pair_of_tempura_scores(page, 5)
    with page.expect_navigation():
        press(page, "Update")
    pair_of_tempura_scores(page, 6)
    expect(page.locator("thead th", has_text="Ana")).to_be_visible()
    assert page.evaluate("caches.match('/theirs').then(Boolean)")


def test_one_changed_page_costs_one_page(deployed, builds, tmp_path):
    server, page = deployed
    site = shutil.copytree(builds[0], tmp_path / "site")
    (site / "index.html").write_text((site / "index.html").read_text("utf-8") + "<!-- changed -->", "utf-8")
    write_worker(site)
    server.site = site
    server.asked.clear()
    page.reload()
    expect(page.get_by_role("button", name="Update")).to_be_visible()
    assert {re.sub(r".*rules/|\?.*", "", path) for path in server.asked} == {"sw.js", "index.html"}


@pytest.mark.slow
def test_a_half_done_deploy_is_kept_out(deployed, builds, tmp_path):
    server, page = deployed
    server.site = shutil.copytree(builds[0], tmp_path / "site", copy_function=shutil.copyfile)
    shutil.copyfile(builds[1] / "sw.js", server.site / "sw.js")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("you still have the earlier rules")
    pair_of_tempura_scores(page, 5)


@pytest.mark.slow
def test_evicted_files_are_saved_again(deployed):
    server, page = deployed
    page.locator("tableside-pad").get_by_placeholder("Player 1").fill("Ana")
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    is_ready(page)
    unplug(server)
    page.reload()
    pair_of_tempura_scores(page, 5)
    expect(page.locator("thead th", has_text="Ana")).to_be_visible()


def test_on_a_data_saving_connection_it_asks_first(browser, builds):
    with serve(builds[0]) as server, visit(browser, server, service_workers="allow") as page:
        page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
        page.goto("games/sushi-go/")
        expect(page.get_by_role("alert")).to_contain_text("Save the whole site")
        assert not [path for path in server.asked if "pyodide" in path]
        press(page, "Save")
        is_ready(page)


@pytest.mark.slow
def test_over_plain_http_everything_else_works(browser, server):
    """A name other than localhost is not a secure context, though it maps to the same loopback server."""
    options = launch_options()
    options["args"] += ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"]
    plain = browser.browser_type.launch(**options)
    page = plain.new_page(**PHONE)
    page.goto(server.url.replace("127.0.0.1", "club.test") + "games/briscola/table/")
    assert not page.evaluate("isSecureContext")
    expect(page.locator("html")).to_have_attribute("data-offline", "unavailable")
    trick = page.locator("tableside-tool").first
    is_live(trick)
    press(trick, "Share")
    press(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    plain.close()
