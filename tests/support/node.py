"""Runs scripts under Node."""

import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import playwright

from tests.support.harness import ROOT

ASSETS = ROOT / "plugins" / "mkdocs_tableside" / "assets"
_OLDEST = 20


def _major_version(node):
    return int(subprocess.check_output([node, "--version"], text=True).removeprefix("v").split(".")[0])


@cache
def find_node():
    """The Node on PATH if it is new enough, or else the one that Playwright ships."""
    on_path = shutil.which("node")
    if on_path and _major_version(on_path) >= _OLDEST:
        return on_path
    return str(Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node"))


def run_node(*arguments, stdin="", timeout=None):
    ran = subprocess.run(
        [find_node(), *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
        timeout=timeout,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def call_each(module, function, calls):
    """What a module's function returns for each list of arguments."""
    caller = Path(__file__).with_name("call-each.js")
    return json.loads(run_node(caller, module.as_uri(), function, stdin=json.dumps(calls)))
