"""Where the build gets Pyodide from."""

import ast
import io
import logging
import os
import shutil
import time
from zipfile import ZipFile

import pytest

from mkdocs_tableside.runtime import bytecode, fetch, library, pin
from tests.support.harness import serve


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """A loopback copy of Pyodide's download address, for a machine with no npm and an empty cache."""
    stock = fetch.find_runtime()
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serve(stock) as server:
        yield server


def test_it_downloads_once_with_progress(downloads, caplog):
    with caplog.at_level(logging.INFO):
        folder = fetch.find_runtime(downloads=downloads.url)
    assert sorted(path.name for path in folder.iterdir()) == sorted(pin.SHA256)
    assert "pyodide.asm.wasm (3 of 4): 4.0 MB" in caplog.text
    downloads.asked.clear()
    assert fetch.find_runtime(downloads=downloads.url) == folder
    assert downloads.asked == []


def test_a_damaged_cache_is_fetched_again(downloads):
    folder = fetch.find_runtime(downloads=downloads.url)
    (folder / "pyodide.mjs").write_text("damaged")
    fetch.find_runtime(downloads=downloads.url)
    assert (folder / "pyodide.mjs").read_bytes() == (downloads.site / "pyodide.mjs").read_bytes()


@pytest.mark.parametrize(("status", "cause"), [(200, "python_stdlib.zip has the wrong hash"), (404, "404")])
def test_a_bad_download_leaves_nothing_behind(downloads, tmp_path, status, cause):
    downloads.faults[".zip"] = lambda request: (request.send_response(status), request.end_headers())
    with pytest.raises(fetch.NoRuntime, match=cause):
        fetch.find_runtime(downloads=downloads.url)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_named_folder_is_checked_too(downloads, tmp_path):
    named = shutil.copytree(downloads.site, tmp_path / "mine")
    assert fetch.find_runtime(named, downloads.url) == named
    (named / "pyodide.asm.wasm").unlink()
    with pytest.raises(fetch.NoRuntime, match="wasm is missing"):
        fetch.find_runtime(named, downloads.url)


def test_a_download_that_fails_once_is_tried_again(downloads):
    downloads.faults[".wasm"] = lambda request: (downloads.faults.clear(), request.send_error(503))
    assert (fetch.find_runtime(downloads=downloads.url) / "pyodide.asm.wasm").is_file()


@pytest.mark.skipif(not shutil.which("npm"), reason="it asks npm")
def test_npm_uses_the_sites_own_mirror_and_its_refusal_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serve(tmp_path) as mirror:
        mirror.faults["/pyodide"] = lambda request: request.send_error(401)
        (tmp_path / "package.json").write_text("{}")
        (tmp_path / ".npmrc").write_text(
            f"registry={mirror.url}\ncache={tmp_path / 'npm'}\nupdate-notifier=false\n"
        )
        with pytest.raises(fetch.NoRuntime, match="401"):
            fetch.find_runtime(downloads=mirror.url)


def test_bytecode_that_has_not_been_used_for_a_month_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))
    (tmp_path / "bytecode").mkdir()
    for name, days in {"used": 90, "recent": 10, "forgotten": 90}.items():
        path = tmp_path / "bytecode" / f"{name}.bin"
        path.touch()
        os.utime(path, (time.time() - days * 86400,) * 2)
    bytecode.compiled(tmp_path, {"used.zip": b""}).result()
    assert sorted(path.stem for path in (tmp_path / "bytecode").iterdir()) == ["recent", "used"]


def code_of(source):
    """Its syntax tree, with each text that is a whole statement left empty."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str):
            node.value.value = ""
    return ast.dump(tree)


@pytest.mark.slow
def test_the_served_library_has_all_of_the_stock_ones_code(tmp_path, monkeypatch):
    pyodide = fetch.find_runtime()
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))
    data = library.whole_library(pyodide)
    assert len(data) < 0.75 * (pyodide / pin.LIBRARY).stat().st_size
    with ZipFile(pyodide / pin.LIBRARY) as stock, ZipFile(io.BytesIO(data)) as served:
        assert served.namelist() == stock.namelist()
        too_new = []
        for name in (name for name in stock.namelist() if name.endswith(".py")):
            try:
                expected = code_of(stock.read(name))
            except SyntaxError:
                too_new.append(name)
            else:
                assert code_of(served.read(name)) == expected, name
    assert len(too_new) < 30
