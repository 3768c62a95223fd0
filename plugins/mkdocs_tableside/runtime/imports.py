"""What a simulator is made of, what it imports, and whether a browser has that."""

import ast
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import resolve_name
from pathlib import Path

from tableside import games
from tableside.registry import BUILT_IN, HOUSE_RULES

# Standard modules that Pyodide leaves out, that cannot work in a page, or that its Python has dropped.
_NOT_IN_A_BROWSER = """
    asyncio curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog tkinter turtle
    turtledemo venv winreg winsound multiprocessing socket subprocess aifc asynchat asyncore audioop cgi cgitb
    chunk crypt distutils imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd
    sunau telnetlib uu xdrlib
"""
IN_A_BROWSER = sys.stdlib_module_names - set(_NOT_IN_A_BROWSER.split())
_IMPORT = re.compile(rb"(?:from +[\w.]+ +)?import +(?:\([^)]*\)|(?:.*\\\r?\n)*.+)")


@dataclass(frozen=True)
class Import:
    module: str
    line: int
    names: tuple[str, ...] = ()  # taken from it; each may be a module too

    @property
    def possible_modules(self) -> list[str]:
        return [self.module, *(f"{self.module}.{name}" for name in self.names)]


def imports_in(tree: ast.AST, package: str) -> Iterator[Import]:
    """Every import, by its full name. `package` holds the source.

    >>> [found.possible_modules for found in imports_in(ast.parse("import re; from .b import c"), "a")]
    [['re'], ['a.b', 'a.b.c']]
    """
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            with suppress(ImportError):  # it has too many dots, and is reported as it was written
                module = resolve_name(module, package)
            yield Import(module, node.lineno, names=tuple(alias.name for alias in node.names))
        elif not isinstance(node, ast.expr):
            yield from imports_in(node, package)


def standard_modules_in(source: bytes) -> set[str]:
    """Those that it may import. Only its import statements are parsed, as that is ten times as quick.

    >>> sorted(standard_modules_in(b"import re\\nif x: from os import (path)\\nfrom .json import a"))
    ['os', 'os.path', 're']
    """
    modules: list[str] = []
    for statement in _IMPORT.findall(source):
        with suppress(SyntaxError, ValueError):  # the word was in a comment or a text
            modules += (
                name for found in imports_in(ast.parse(statement), "") for name in found.possible_modules
            )
    return {module for module in modules if module.partition(".")[0] in IN_A_BROWSER}


def package_of(name: str) -> str:
    """The package of a file, given by its path within the games package."""
    return ".".join([games.__name__, *name.split("/")[:-1]])


def files_of(folder: Path) -> dict[str, Path]:
    """What a browser needs of one game, by path within the games package.

    That is its folder, its house rules, and the shared modules that those import.
    """
    files = {
        path.relative_to(folder.parent).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".pyc", ".svg") and not path.name.startswith((".", "test_"))
    }
    house_rules = f"{folder.name.replace('-', '_')}{HOUSE_RULES}.py"
    for root in games.__path__:
        if Path(root, house_rules).is_file():
            files.setdefault(house_rules, Path(root, house_rules))
    return _with_shared_modules(files)


def shared_modules() -> dict[str, Path]:
    """The files that lie loose in a site's simulators folder, which any of its games can import. By name."""
    roots = [Path(root) for root in games.__path__ if root != BUILT_IN]
    return {
        path.stem: path
        for root in reversed(roots)
        for path in sorted(root.glob("*.py"))
        if not path.stem.endswith(HOUSE_RULES) and not (root / path.stem / "__init__.py").exists()
    }


def _with_shared_modules(own: Mapping[str, Path]) -> dict[str, Path]:
    files = dict(own)
    unused = {f"{games.__name__}.{name}": path for name, path in shared_modules().items()}
    waiting = [
        name for name, path in own.items() if path.suffix == ".py" and not path.is_relative_to(BUILT_IN)
    ]
    while waiting and unused:
        name = waiting.pop()
        for module in _imported_by(files[name], package_of(name)):
            if path := unused.pop(module, None):
                files[path.name] = path
                waiting.append(path.name)
    return files


def _imported_by(path: Path, package: str) -> list[str]:
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):  # the check of the simulator reports it
        return []
    return [module for found in imports_in(tree, package) for module in found.possible_modules]
