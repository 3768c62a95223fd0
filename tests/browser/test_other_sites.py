"""Tableside in other people's sites, installed as they would install it."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from mkdocs_tableside.runtime.fetch import find_runtime
from tests.support.harness import ENV, ROOT, serve
from tests.support.pads import pad_on
from tests.support.reader import choose, is_live, opened, pick, press, says, visit
from tests.support.sites import a_site, write_site

OUTSIDE = {key: value for key, value in ENV.items() if key != "PYTHONPATH"}


def run(*command, cwd=None, env=OUTSIDE):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def environment(folder, *install, cwd=None):
    """An empty virtual environment with one thing installed. Gives a way to run commands in it."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pins = ["--constraint", ROOT / "constraints.txt"]
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--no-compile",
        *pins,
        *install,
        cwd=cwd,
    )
    return lambda name, *arguments, cwd: run(scripts / name, *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return environment(folder / "env", "--pre", next(folder.glob("*.whl")))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """From a commit of the files as they are now."""
    folder = tmp_path_factory.mktemp("git")
    for name in ("docs", "plugins", "simulators"):
        shutil.copytree(ROOT / name, folder / "repo" / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(ROOT / name, folder / "repo")
    for command in ("init", "add .", "-c user.name=Test -c user.email=test@example.org commit -m Test"):
        run("git", *command.split(), cwd=folder / "repo")
    return environment(folder / "env", f"git+{(folder / 'repo').as_uri()}")


@contextmanager
def phone_at(browser, site):
    with serve(site) as server, visit(browser, server) as page:
        yield page


def change_a_trick(page):
    trick = opened(page.locator("tableside-tool").first)
    press(trick, "ace of cups")
    pick(page, "2 of coins")
    says(trick, "Player 2 wins 10 points")
    is_live(trick)


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
@pytest.mark.slow
def test_an_installed_copy_builds_briscola_from_the_package(request, source, browser, tmp_path):
    write_site(tmp_path, {}, games=["briscola"])
    request.getfixturevalue(source)("mkdocs", "build", "--strict", cwd=tmp_path)
    with phone_at(browser, tmp_path / "site") as page:
        page.goto("games/briscola/")
        change_a_trick(page)


def follow(guide, command, folder):
    """Do as a page of the guide says: write each titled block, run each console block and compare its output."""
    text = (ROOT / "docs" / "guide" / guide).read_text("utf-8")
    for _, kind, title, body in re.findall(
        r'^(```+)(\w+)(?: title="(.*?)")?\n(.*?)^\1$', text, re.MULTILINE | re.DOTALL
    ):
        if title:
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(body, "utf-8")
        for line, shown in (
            re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", body, re.MULTILINE) if kind == "console" else ()
        ):
            name, *arguments = shlex.split(line)
            if name == "cd":
                folder /= arguments[0]
            else:
                output = command(name, *arguments, cwd=folder)
                assert shown.removeprefix("...\n").removesuffix("...\n") in output
    return folder


def test_the_tutorial_word_for_word(from_wheel, browser, tmp_path):
    site = follow("tutorial.md", from_wheel, tmp_path)
    with phone_at(browser, site / "site") as page:
        page.goto("")
        expect(page.locator("[data-slug=ship-captain-crew]")).to_contain_text("Draft")
        page.locator("[data-slug=oh-hell]").get_by_role("link", name="Score").tap()
        calculator = page.locator("tableside-tool").last
        for name in ("Bid: more", "Tricks: more"):
            calculator.get_by_role("button", name=name).first.tap()
        says(calculator, "Best this round: Player 1, with 11 points")
        choose(page, "Small bonus")
        says(calculator, "Best this round: Player 1, with 6 points")
    assert not list(site.rglob("*.py"))
    # The site's own requirements are enough, as they must be in its workflow.
    assert "tableside" not in (site / "requirements.txt").read_text().split()
    environment(tmp_path / "workflow", "-r", "requirements.txt", cwd=site)(
        "mkdocs", "build", "--strict", cwd=site
    )


@pytest.mark.parametrize("guide", ["simulators.md", "commands.md", "scoring.md"])
def test_the_guides_samples_run(from_wheel, tmp_path, guide):
    from_wheel("tableside", "new", ".", cwd=tmp_path)
    follow(guide, from_wheel, tmp_path)
    assert len(list(tmp_path.glob("*.y*ml"))) > 1


def test_the_guides_match_can_be_played(from_wheel, browser, tmp_path):
    from_wheel("tableside", "new", ".", cwd=tmp_path)
    with phone_at(browser, follow("matches.md", from_wheel, tmp_path) / "site") as page:
        page.goto("games/high-card/play/")
        page.locator(".ts-hand button").first.tap()
        expect(page.locator("tableside-play")).to_contain_text("Ada plays")


def test_serve_runs_a_new_site_at_once_and_reloads_its_simulator(tmp_path):
    run(
        sys.executable,
        "-c",
        "from mkdocs_tableside.cli import main; main(['new', '.']); main(['add', 'Dice'])",
        cwd=tmp_path,
        env=ENV,
    )
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    server = subprocess.Popen([sys.executable, "-m", "mkdocs", "serve", "-a", address], cwd=tmp_path, env=ENV)

    def page_with(text):
        for _ in range(600):
            with (
                suppress(OSError),
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                    f"http://{address}/games/dice/"
                ) as page,
            ):
                if text in (html := page.read().decode()):
                    return html
            time.sleep(0.2)
        return pytest.fail(f"The page never said {text}")

    try:
        assert 'rel="manifest"' not in page_with("Who rolled best?")
        simulator = tmp_path / "simulators" / "dice" / "__init__.py"
        simulator.write_text(simulator.read_text("utf-8").replace("rolled best", "threw best"), "utf-8")
        page_with("Who threw best?")
    finally:
        server.terminate()
        server.wait()


@pytest.mark.parametrize(
    ("builder", "directories", "features"),
    [("mkdocs", False, ["navigation.instant"]), ("properdocs", True, [])],
)
@pytest.mark.slow
def test_other_ways_to_build_and_with_no_node(browser, tmp_path, builder, directories, features):
    settings = {
        "use_directory_urls": directories,
        "theme": {"name": "material", "font": False, "features": features},
    }
    write_site(tmp_path, {}, settings, games=["briscola"], runtime=str(find_runtime()))
    bare = {**ENV, "PATH": "", "TABLESIDE_CACHE": str(tmp_path / "cache")}
    run(sys.executable, "-m", builder, "build", "--strict", cwd=tmp_path, env=bare)
    with phone_at(browser, tmp_path / "site") as page:
        page.goto("")
        page.locator(".ts-box-title").tap()
        change_a_trick(page)
        page.locator(".ts-tabs").get_by_role("link", name="At the table").tap()
        page.get_by_placeholder("Ask about a rule").fill("must i follow suit")
        expect(page.locator("tableside-ask li").first).to_contain_text("not even in the last three")
        page.locator("tableside-tool .ts-rule").first.tap()
        expect(page.locator("#winning-a-trick")).to_be_in_viewport()


def test_a_game_with_no_python_has_switches_ask_and_a_pad(browser, tmp_path):
    front = "---\nplayers: 2-3\nminutes: 5\ncategories: [Birds, Eggs]\nvariants: {long: Long game}\n---\n# Nests\n"
    rules = "## Setup { #setup }\n\n- [players: 2] Deal seven.\n- [players: 3] Deal five.\n- [variant: long] Add the geese.\n"
    (tmp_path / "simulators").mkdir()
    site = a_site(tmp_path, {"docs/games/nests/index.md": front + rules}, {"plugins": ["tableside"]})
    assert not list(site.rglob("*.wasm"))
    with serve(site) as server, visit(browser, server, service_workers="allow") as page:
        page.goto("games/nests/")
        choose(page, "Long game", players=3)
        expect(page.locator(".ts-checklist li:visible")).to_have_text(
            ["3 players Deal five.", "Long game Add the geese."]
        )
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        page.goto("games/nests/table/")
        page.get_by_placeholder("Ask about a rule").fill("geese")
        expect(page.locator("tableside-ask li")).to_contain_text("Add the geese")
        for place, box in enumerate(pad_on(page).locator(".ts-sum").all()):
            box.fill(str(place))
        says(page.locator("tableside-pad"), "Player 3 wins with 7")


READS_A_FILE = """
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from tableside import Answer, Cited, Game, Tool, Working

from ..averages import median

class Rule(Cited):
    EGGS = "eggs"

@dataclass(frozen=True)
class Nest:
    eggs: int = 0

def score(table: Nest, rules: Nest) -> Answer[Nest]:
    birds = ElementTree.fromstring(Path(__file__).with_name("data").joinpath("birds.xml").read_text("utf-8"))
    worth = median(int(bird.text) for bird in birds)
    return Working().answer(table, f"{table.eggs * worth} points")

GAME = Game("nests", Nest(), Rule, (Tool(score, lambda rng, rules: Nest()),))
"""


def test_the_trimmed_library_keeps_what_an_author_imports_through_a_shared_module(browser, tmp_path):
    files = {
        "simulators/nests/__init__.py": READS_A_FILE,
        "simulators/averages.py": "from statistics import median\n",
        "simulators/nests/data/birds.xml": "<birds><a>1</a><b>3</b><c>8</c></birds>",
        "docs/games/nests/index.md": "---\ndraft: true\n---\n## Eggs\n\n```calculator\ntool: nests.score\n```\n",
    }
    with phone_at(browser, a_site(tmp_path, files)) as page:
        page.goto("games/nests/")
        press(page, "Eggs: more")
        says(page.locator("tableside-tool"), "3 points")
        expect(page.locator("html")).to_have_attribute("data-python", "compiled")


ENDLESS = """
from tableside import HouseRule

def stall(table, rules, usual):
    while len(table.cards) == 3 and table.trump == "swords":
        pass
    return usual(table, rules)

HOUSE_RULES = [HouseRule("stall", tools={"trick": stall})]
"""


@pytest.mark.slow
def test_a_tool_that_never_returns_is_stopped_and_the_next_one_works(browser, tmp_path):
    files = {
        "simulators/briscola_house_rules.py": ENDLESS,
        "docs/games/briscola/house-rules.md": "---\nvariants: {stall: Stall}\n---\n",
    }
    with phone_at(browser, a_site(tmp_path, files, games=["briscola"])) as page:
        page.clock.install()
        page.goto("games/briscola/table/?variants=stall")
        page.locator("tableside-pad").get_by_placeholder("Player 1").fill("Ana")
        page.keyboard.press("Enter")
        trick = page.locator("tableside-tool").first
        is_live(trick)
        trick.evaluate(
            "tool => tool.input = { trump: 'swords', cards: ['2 of cups', '4 of cups', '5 of cups'] }"
        )
        page.mouse.wheel(0, 300)
        page.wait_for_function("scrollY > 0")
        page.clock.fast_forward(11_000)
        expect(trick.locator(".ts-status")).to_contain_text("took too long")
        press(trick, "cups")
        says(trick, re.compile("Player 3 wins 0 points"))
        expect(page.locator("thead th", has_text="Ana")).to_be_visible()
