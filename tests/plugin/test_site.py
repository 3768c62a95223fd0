"""The built site as a whole, and the source's own conventions."""

import ast
import gzip
import io
import re
import shutil
import subprocess
import sys
import tomllib
from html import unescape
from importlib.metadata import packages_distributions
from urllib.parse import unquote, urljoin, urlsplit
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from mkdocs_tableside.runtime.imports import IN_A_BROWSER, imports_in
from tableside import find_game
from tests.support.harness import ROOT
from tests.support.pages import SLUGS, about, switches


def test_every_internal_link_and_anchor_exists(site):
    pages = {
        f"/{path.relative_to(site).as_posix()}": path.read_text("utf-8") for path in site.rglob("index.html")
    }
    anchors = {name: set(re.findall(r'\bid="([^"]+)"', html)) for name, html in pages.items()}
    broken = set()
    for name, html in pages.items():
        for href in set(re.findall(r'\b(?:href|src)="([^"]*)"', html)):
            target = urlsplit(urljoin(name, unescape(href)))
            path = unquote(target.path) + "index.html" * target.path.endswith("/")
            if not target.scheme and not (site / path[1:]).is_file():
                broken.add((name, href))
            if (
                not target.scheme
                and target.fragment
                and unquote(target.fragment) not in anchors.get(path, ())
            ):
                broken.add((name, href))
    assert broken == set()


def test_no_page_has_an_id_twice_or_markup_left_showing(site):
    for path in (
        p for slug in SLUGS if not about(slug).draft for p in (site / "games" / slug).rglob("*.html")
    ):
        html = re.sub(
            r"<template.*?</template>", "", path.read_text("utf-8").partition("<article")[2], flags=re.DOTALL
        )
        ids = re.findall(r'\sid="([^"]+)"', html)
        assert len(ids) == len(set(ids)), (path, [i for i in ids if ids.count(i) > 1])
        text = re.sub(r"<script.*?</script>|<[^>]+>", "", html, flags=re.DOTALL)
        assert (
            re.findall(r".{0,30}(?:\[(?:players|variant|unless):|\[\[|///|```|\*\*|\{ #).{0,30}", text) == []
        ), path


def test_the_shelf_and_the_differences_page_have_every_game(site):
    shelf, differences = (
        (site / name).read_text("utf-8") for name in ("index.html", "differences/index.html")
    )
    for slug in SLUGS:
        assert f'href="games/{slug}/"' in shelf
        assert about(slug).draft or f'id="{slug}"' in differences
        assert all(f"games/{slug}/#{name}" in differences for name in switches(slug))
    assert "<strong>Points are bad</strong>: the lowest score wins" in differences


def test_the_shelf_gives_each_games_weight_and_offers_play_where_there_is_a_match(site):
    shelf = BeautifulSoup((site / "index.html").read_text("utf-8"), "html.parser")
    for slug in SLUGS:
        box = shelf.select_one(f"[data-slug={slug}]")
        links = [link["href"] for link in box.select("a")]
        assert f"games/{slug}/table/#pad" in links
        if not about(slug).draft:
            assert box.select_one("[data-weight]").text.lower() == about(slug).weight
            assert (f"games/{slug}/play/" in links) == bool(find_game(slug).match)


def test_search_finds_the_words_of_a_page_and_not_its_controls(site):
    index = (site / "search" / "search_index.json").read_text("utf-8")
    assert all(word in index for word in ("Abluxxen", "Brisca", "hotel", "fence", "season", "rest stop"))
    assert "Cards, in the order played" not in index


def test_a_rules_page_stays_light(site):
    for path in site.glob("games/*/index.html"):
        html = path.read_text("utf-8")
        files = re.findall(
            r'<(?:link rel="(?:stylesheet|modulepreload|icon)"[^>]*href|script[^>]*src)="([^"]+)"', html
        )
        after_paint = [*site.glob("tableside/*/lookup/marking.js"), *site.glob("tableside/*/lookup/words.js")]
        weight = sum(
            len(gzip.compress(file.read_bytes(), 6))
            for file in {path, *after_paint, *(path.parent / name for name in files)}
        )
        assert weight < 150_000, path


def test_the_whole_site_stays_light(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 11_000_000


@pytest.mark.skipif(not shutil.which("node"), reason="Node makes the bytecode")
def test_the_browser_gets_bytecode_and_a_trimmed_library(site):
    """If Node's job fails, the site still builds and works, so nothing else would tell."""
    archives = {path.name: gzip.decompress(path.read_bytes()) for path in site.glob("tableside/engine/*")}
    names = {name for data in archives.values() for name in ZipFile(io.BytesIO(data)).namelist()}
    assert {"dataclasses.pyc", "tableside/browser.pyc", "hive/rules.pyc"} <= names
    assert not {name for name in names if name.endswith(".py") or name.startswith("asyncio/")}


def packages_imported(folder):
    trees = (ast.parse(path.read_bytes()) for path in folder.rglob("*.py"))
    return {found.module.partition(".")[0] for tree in trees for found in imports_in(tree, folder.name)}


def test_the_engine_imports_only_what_a_browser_has():
    assert packages_imported(ROOT / "simulators" / "tableside") - IN_A_BROWSER == {"tableside"}


def test_every_package_that_the_plugin_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["import"]]
    declared = {re.match(r"[\w-]+", line)[0] for line in lines}
    imported = packages_imported(ROOT / "plugins" / "mkdocs_tableside") - sys.stdlib_module_names
    distributions = packages_distributions()
    for package in imported - {"tableside", "mkdocs_tableside"}:
        assert {name.lower().replace("_", "-") for name in distributions[package]} & declared, package


def test_spelling():
    drafts = [f"--skip=docs/games/{slug}" for slug in SLUGS if about(slug).draft]
    texts = ["README.md", "CONTRIBUTING.md", "docs", "simulators", "plugins"]
    command = [sys.executable, "-m", "codespell_lib", *drafts, *texts]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout
