"""The pages that the site is measured against. The rivals use the same stock Pyodide, served locally."""

import json
import re
import shutil
import subprocess
import tarfile
from importlib.util import find_spec

import yaml

from mkdocs_tableside.runtime.archives import archive
from mkdocs_tableside.runtime.pin import VERSION
from tests.support.harness import mkdocs_build

PACKAGE = """from dataclasses import dataclass
@dataclass(frozen=True)
class Card:
    suit: str
    rank: int
def winner():
    return max([Card("cups", 3), Card("cups", 1)], key=lambda card: card.rank).rank
"""
STOCK = """<!doctype html><script type="module">
import { loadPyodide } from "../lib/pyodide/pyodide.mjs";
const [pyodide, zip] = await Promise.all([loadPyodide(), fetch("small.zip").then((r) => r.arrayBuffer())]);
pyodide.unpackArchive(zip, "zip");
pyodide.runPython("import small; small.winner()");
document.documentElement.dataset.state = "live";
</script>"""
ALONE = """<!doctype html><script>
const worker = new Worker("../%s", { type: "module" });
worker.postMessage(%s);
worker.onmessage = ({ data }) => {
  if (data.reply && JSON.parse(data.reply).result) document.documentElement.dataset.state = "live";
};
</script>"""
A_TRICK = {
    "action": "run",
    "tool": "briscola.trick",
    "input": {"trump": "coins", "cards": ["king of cups", "2 of coins"]},
    "variants": [],
    "rules_url": "",
}
# Its fence waits for a click on Run, so click as soon as that does anything.
RUN_AT_ONCE = """<script>const poll = setInterval(() => {
  const run = document.querySelector("[id$=run]");
  if (document.querySelector(".pyodide-output")?.textContent.includes("3")) {
    clearInterval(poll);
    document.documentElement.dataset.state = "live";
  } else if (run?.onclick && !run.dataset.done) { run.dataset.done = 1; run.click(); }
}, 5)</script>"""
LIBRARIES = {
    "ace": "ace-builds@1.16.0",
    "highlight": "@highlightjs/cdn-assets@11.7.0",
}
LOCAL = {
    r"https://[^\"]+/ace\.js": "ace/src-min/ace.js",
    r"https://[^\"]+/highlight\.min\.js": "highlight/highlight.min.js",
    r"https://[^\"]+/pyodide\.js": "pyodide/pyodide.js",
    r"https://[^\"]+/tomorrow[^\"]*\.css": "highlight/styles/default.min.css",
}


def write_rivals(root, ours):
    """Returns the site's folder. The pages are stock/, games/alone.html, and markdown-exec/ if that is installed."""
    site = root / "site"
    _write_alone(site, ours)
    (site / "stock").mkdir(parents=True)
    (site / "stock" / "index.html").write_text(STOCK)
    (site / "stock" / "small.zip").write_bytes(archive({"small/__init__.py": PACKAGE.encode()}))
    _add_library(root, "pyodide", f"pyodide@{VERSION}")
    if find_spec("markdown_exec"):
        _write_markdown_exec(root)
    return site


def _write_alone(site, ours):
    shutil.copytree(ours / "tableside", site / "tableside")
    (worker,) = site.glob("tableside/*/engine/worker/main.js")
    (bundle,) = site.glob("tableside/engine/briscola-*.bin")
    job = {"bundle": f"engine/{bundle.name}", "request": json.dumps(A_TRICK)}
    (site / "games").mkdir()
    (site / "games" / "alone.html").write_text(ALONE % (worker.relative_to(site).as_posix(), json.dumps(job)))


def _add_library(root, name, package):
    packed = subprocess.run(
        ["npm", "pack", "--silent", package], cwd=root, check=True, capture_output=True, text=True
    )
    with tarfile.open(root / packed.stdout.strip()) as files:
        files.extractall(root / name, filter="data")
    shutil.copytree(root / name / "package", root / "site" / "lib" / name)


def _write_markdown_exec(root):
    site = root / "site"
    (root / "docs").mkdir(parents=True)
    (root / "docs" / "index.md").write_text(
        f"# Rules\n\n```pyodide\n{PACKAGE}print(winner())\n```\n\n{RUN_AT_ONCE}"
    )
    config = {
        "site_name": "Rival",
        "theme": {"name": "material", "font": False},
        "plugins": ["search", "markdown-exec"],
        "markdown_extensions": ["pymdownx.superfences"],
    }
    (root / "mkdocs.yml").write_text(yaml.safe_dump(config))
    built = mkdocs_build(root / "mkdocs.yml", site / "markdown-exec")
    assert built.returncode == 0, built.stderr
    page = site / "markdown-exec" / "index.html"
    for remote, local in LOCAL.items():
        page.write_text(re.sub(remote, f"../lib/{local}", page.read_text()))
    # The npm package has no micropip. Leaving that download out only flatters the rival.
    for script in (site / "markdown-exec").rglob("*pyodide*.js"):
        script.write_text(script.read_text().replace('await pyodide.loadPackage("micropip");', ""))
    for name, package in LIBRARIES.items():
        _add_library(root, name, package)
