"""Runs inside Pyodide at build time. Turns each archive in /job into bytecode, and trims the library.

Python imports a module of this name before any other, so the library is compiled once, as Pyodide starts.
"""

import contextlib
import functools
import marshal
import sys
import zipimport
from collections.abc import Iterable
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
STAND_INS = ("asyncio.py", "pyodide.py")
# The standard library imports these only when it needs them.
LATE = ("annotationlib", "ast", "copy", "encodings.cp437", "encodings.utf_8_sig", "hashlib", "traceback")
UNCHECKED = MAGIC_NUMBER + b"\1" + bytes(11)  # the header of a .pyc that has no source to compare with
ENGINE = "tableside/browser.py"

dataclass_methods: dict[str, CodeType] = {}  # by their source


@functools.cache
def compiled(path: str, source: bytes) -> CodeType:
    # A tool's docstring is its title, so only the standard library loses them.
    return compile(source, path, "exec", dont_inherit=True, optimize=2 if path.startswith(LIBRARY) else 0)


def trimmed_library(imports: Iterable[str]) -> dict[str, bytes]:
    """The source of what Pyodide needs to start, and of whatever those imports bring in."""
    for name in (*imports, *LATE):
        with contextlib.suppress(ImportError):
            __import__(name)
    modules = [m for m in list(sys.modules.values()) if getattr(m, "__loader__", None) is not FrozenImporter]
    paths = {getattr(module, "__file__", None) or "" for module in modules}
    stock = zipimport.zipimporter(LIBRARY)
    used = {path: stock.get_data(path) for path in paths if path.startswith(LIBRARY)}
    return used | {name: Path("/start", name).read_bytes() for name in STAND_INS}


def define_methods(source: str, *namespaces: dict[str, Any]) -> None:
    dataclass_methods[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(dataclass_methods[source], *namespaces)


def shortcuts(engine: Path) -> dict[str, bytes]:
    """What `shortcuts.py` needs in the engine's archive."""
    sys.path.append(str(engine))
    __import__("tableside.browser")
    return {
        "sitecustomize.py": Path("/start/shortcuts.py").read_bytes(),
        "dataclass-methods": marshal.dumps(dataclass_methods),
    }


def main() -> None:
    jobs = {path.stem: trimmed_library(path.read_text().split()) for path in Path("/job").glob("*.imports")}
    from zipfile import ZipFile, ZipInfo  # only now, so that the trimmed library does not gain it

    for path in Path("/job").glob("*.zip"):
        with ZipFile(path) as sources:
            jobs[path.stem] = {name: sources.read(name) for name in sources.namelist()}
        if ENGINE in jobs[path.stem]:
            jobs[path.stem] |= shortcuts(path)
    for job, files in jobs.items():
        with ZipFile(f"/out/{job}", "w") as archive:
            for name, data in sorted(files.items()):
                if name.endswith(".py"):
                    name, data = f"{name}c", UNCHECKED + marshal.dumps(compiled(name, data))
                archive.writestr(ZipInfo(name.removeprefix(f"{LIBRARY}/")), data)


if __name__ == "sitecustomize":
    vars(zipimport)["_compile_source"] = compiled
    vars(__import__("dataclasses"))["exec"] = define_methods
