"""The build beside the same pages with the plugin off, and with ten times the games.

The builds take turns, and each figure is the median of five, with Pyodide already downloaded. Every build
has the site's other plugins and its hooks, so each pays for the search index and the API reference.
Node makes the bytecode on a second core; with one core, an empty cache would add about two seconds.
The rebuild is timed from saving a Rules page until the server has built it, and is set beside a plain build.
Ten times the games are timed once, and both sites load every game as a simulator of their own.
"""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from statistics import median
from time import perf_counter
from urllib.request import urlopen

import yaml
from mkdocs.utils.yaml import yaml_load

from mkdocs_tableside.runtime.fetch import find_runtime
from tests.bench.common import ROUNDS
from tests.support.harness import ENV, GAMES, OUR_SETTINGS, ROOT


def other_plugins():
    with (ROOT / "mkdocs.yml").open("rb") as file:
        return [plugin for plugin in yaml_load(file)["plugins"] if "tableside" not in plugin]


def timed(root, env, **settings):
    """Seconds, and peak megabytes."""
    (root / "mkdocs.yml").write_text(yaml.safe_dump({**OUR_SETTINGS, **settings}))
    started = perf_counter()
    build = subprocess.Popen([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=root, env=env)
    _, status, usage = os.wait4(build.pid, 0)
    assert status == 0
    return perf_counter() - started, usage.ru_maxrss / 1e3


def rebuilds(root, env):
    """The seconds that each of five edits takes under `serve --dirty`."""
    (root / "mkdocs.yml").write_text(yaml.safe_dump(OUR_SETTINGS))
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--dirty", "--livereload", "-a", address]
    page = root / "docs" / "games" / "briscola" / "index.md"
    text = page.read_text()
    with subprocess.Popen(command, cwd=root, env=env, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            for edit in range(5):
                started = perf_counter()
                page.write_text(f"{text}\nEdit {edit}.\n")
                assert any("Documentation built" in line for line in server.stderr)
                yield perf_counter() - started
                with urlopen(f"http://{address}/games/briscola/") as built:
                    assert f"Edit {edit}." in built.read().decode()
        finally:
            server.send_signal(signal.SIGINT)  # so that it removes its site
    page.write_text(text)


def copies(root, times):
    """Every game so many times, each with a simulator of the site's own."""
    shutil.copytree(ROOT / "docs", root / "docs")
    for folder in GAMES.iterdir():
        slug, name = folder.name, folder.name.replace("-", "_")
        for n in range(times):
            new = f"{slug}-{n}" if n else slug
            package = new.replace("-", "_")
            pages = shutil.copytree(folder, root / "docs" / "games" / new, dirs_exist_ok=True)
            for page in pages.glob("*.md"):
                page.write_text(page.read_text().replace(f"tool: {slug}.", f"tool: {new}."))
            code = shutil.copytree(
                ROOT / "simulators" / "tableside" / "games" / name,
                root / "simulators" / package,
                ignore=shutil.ignore_patterns("__pycache__"),
            )
            for file in code.rglob("*.py"):
                text = re.sub(rf"games\.{name}\b", f"games.{package}", file.read_text())
                file.write_text(re.sub(rf'(= Game\(\s*)"{slug}"', rf'\1"{new}"', text))
    return root


def page_size(root):
    return (root / "site" / "games" / "briscola" / "index.html").stat().st_size / 1e3


def measure(browser, server, scratch):
    small, large = copies(scratch / "small", 1), copies(scratch / "large", 10)
    # With the plugin off, the same Markdown still needs its ordinary extensions, and the navigation is MkDocs's own.
    extensions = ["attr_list", "admonition", "pymdownx.superfences", {"toc": {"permalink": "#"}}]
    off = {"plugins": other_plugins(), "nav": None, "markdown_extensions": extensions, "site_dir": "off"}
    cache, runtime = scratch / "cache", find_runtime()
    shutil.copytree(runtime, cache / runtime.name)
    # Installed packages have their .pyc files, so this checkout may write its own.
    env = {**ENV, "TABLESIDE_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    rounds = []
    for _ in range(ROUNDS):
        shutil.rmtree(cache / "bytecode", ignore_errors=True)
        rounds.append((timed(small, env), timed(small, env), timed(small, env, **off)))
    cold, on, without = (median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True))
    yield "Build, beside the plugin off", f"{on / without:.2f} × ({on:.1f} s; {without:.1f} s)"
    yield "The same, with no bytecode or library cached", f"{cold / without:.2f} × ({cold:.1f} s)"
    rebuild = median(rebuilds(small, env))
    yield "Rebuild after one page's edit, beside a full build", f"{rebuild / on:.2f} × ({rebuild:.1f} s)"

    plugins = [*other_plugins(), {"tableside": {"look": True, "simulators": "simulators"}}]
    timed(large, env, plugins=plugins)  # fills the bytecode cache
    seconds, peak = timed(small, env, plugins=plugins)
    large_seconds, large_peak = timed(large, env, plugins=plugins)
    growth = f"{large_seconds / seconds:.1f} × the time ({large_seconds:.0f} s), {large_peak / peak:.1f} × the memory"
    sizes = f"Briscola's page {page_size(large):.0f} kB against {page_size(small):.0f} kB"
    yield "Build with 10 × the games", f"{growth}; {sizes}"
