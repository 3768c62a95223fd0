"""A site's own simulators: whether a browser can run them, and whose line is at fault when they fail."""

import inspect
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mkdocs_tableside.catalog.rule_values import misfits
from mkdocs_tableside.catalog.unusable_imports import remedy_for, unusable_imports
from mkdocs_tableside.inputs.errors import Fault, Place
from mkdocs_tableside.runtime.imports import files_of, shared_modules
from tableside import Game, find_game, games, slugs
from tableside._schema.shapes import OneOf, within
from tableside._slips import Slip
from tableside.registry import BUILT_IN, HOUSE_RULES, folders
from tableside.words import suggest

_ADDS_A_HOUSE_RULE = re.compile(rb"\bHouseRule\(")
_DEFINES_A_GAME = re.compile(rb"^GAME\b.*= *Game\b", re.MULTILINE)


def blame(error: Exception) -> Fault:
    """Where an exception came from: the author's last line on the way to it, if there is one."""
    if isinstance(error, SyntaxError):
        return _place(error.filename or "", error.lineno).fault(f"SyntaxError: {error.msg}")
    if isinstance(error, Slip):
        return _place(error.file, error.line).fault(str(error))
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if _is_own(Path(frame.filename))]
    cause = f"{type(error).__name__}: {error}"
    if own and isinstance(error, ModuleNotFoundError) and error.name:
        cause = f"There is no module '{error.name}'. {remedy_for(error.name, Path(own[-1].filename))}"
    # A house rule's value can break a built-in game with none of the author's code running.
    if not own and (doubt := _doubt_behind(frames)):
        return Place(doubt.path, doubt.line).fault(
            f"{doubt.cause} That may be why the game fails with {cause}"
        )
    frame = (own or frames)[-1]
    return _place(frame.filename, frame.lineno).fault(cause)


def _doubt_behind(frames: traceback.StackSummary) -> Fault | None:
    for slug, folder in folders().items():
        if any(Path(frame.filename).is_relative_to(folder) for frame in frames):
            return next(iter(doubts_about(slug, folder)), None)
    return None


def faults_in(slug: str, folder: Path) -> list[Fault]:
    """Why a game's simulator cannot be used, if it cannot."""
    own = _own_files(folder)
    if not own:
        return []
    try:
        if faults := list(_missing_imports(own.values(), folder.name)):
            return faults
        for tool in _load_without_bytecode(slug).tools:
            tool.input.schema()  # reading its types finds any that a tool cannot use
            tool.result.schema()
    except Exception as error:
        fault = blame(error)
        places = [_place(path) for path in own.values()]
        is_in_own_file = any(fault.path == place.path for place in places)
        return [fault if is_in_own_file else places[0].fault(fault.cause)]
    return []


def doubts_about(slug: str, folder: Path) -> list[Fault]:
    """Warnings for a simulator that loads: a rule with the wrong type of value, two pieces with one name."""
    own = list(_own_files(folder).values())
    if not own:
        return []
    try:
        game = _load_without_bytecode(slug)
        found = [*misfits(game, own), *_namesakes(game)]
    except Exception:  # `faults_in` reports a failure to load, and a game never needs its rules' type hints
        return []
    return [_place(file, line).warning(cause) for file, line, cause in found]


def _namesakes(game: Game[Any]) -> Iterator[tuple[Path, int, str]]:
    """Of two pieces with one name, only the last could ever be entered."""
    shapes = (shape for tool in game.tools for shape in within(tool.input))
    for pack in {shape.kind: shape for shape in shapes if isinstance(shape, OneOf)}.values():
        lost = [piece for piece in pack.kind.every() if pack.options[str(piece)] != piece]
        file = inspect.getsourcefile(pack.kind) if lost else None
        if file and _is_own(Path(file)):
            cause = f"Two pieces of {pack.kind.__name__} are both called '{lost[0]}'. Give each its own name."
            yield Path(file), inspect.getsourcelines(pack.kind)[1], cause


def strays(folder: Path) -> Iterator[Fault]:
    """Files in the simulators folder that would be passed over without a word."""
    names = [f"{slug.replace('-', '_')}{HOUSE_RULES}.py" for slug in slugs()]
    for path in sorted(folder.glob(f"*{HOUSE_RULES}.py")):
        if path.name not in names:
            yield _place(path).fault(f"This adds to no game. {suggest(path.name, names)}")
    for path in sorted(folder.glob("*/__init__.py")):
        wanted = "_".join(path.parent.name.lower().split())
        if path.parent.name != wanted:
            yield _place(path).fault(f"Rename the folder '{path.parent.name}' to '{wanted}'.")
    for path in _unread(folder):
        code = path.read_bytes().replace(b"\0", b"")  # Notepad may have saved it as UTF-16
        if _DEFINES_A_GAME.search(code):
            yield _place(path).warning("This is never read. A game's simulator must be <game>/__init__.py.")
        elif _ADDS_A_HOUSE_RULE.search(code):
            cause = f"This is never read. House rules must be in {folder.name}/<game>{HOUSE_RULES}.py."
            yield _place(path).warning(f"{cause} {suggest(path.relative_to(folder).as_posix(), names)}")


def _unread(folder: Path) -> Iterator[Path]:
    """Files that may be Python, but are neither named as house rules nor part of a game."""
    imported = _imported_modules()
    loose = [path for path in folder.glob("*") if not path.name.endswith(f"{HOUSE_RULES}.py")]
    nested = [path for path in folder.glob("*/*") if not path.with_name("__init__.py").exists()]
    for path in sorted(loose + nested):
        is_aside = path.name.startswith((".", "test_")) or path.resolve() in imported
        if path.is_file() and path.suffix.lower() in (".py", ".txt") and not is_aside:
            yield path


def _imported_modules() -> set[Path]:
    """The shared modules that some game uses."""
    shared = set(shared_modules().values())
    needed = (path for folder in folders().values() for path in files_of(folder).values())
    return shared.intersection(needed) if shared else set()


def _own_files(folder: Path) -> dict[str, Path]:
    return {name: path for name, path in files_of(folder).items() if path.suffix == ".py" and _is_own(path)}


def _is_own(path: Path) -> bool:
    return any(path.is_relative_to(root) for root in games.__path__ if root != BUILT_IN)


def _place(file: str | Path, line: int | None = None) -> Place:
    path = Path(file)
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return Place(path.as_posix(), line or 1)


def _missing_imports(paths: Iterable[Path], game: str) -> Iterator[Fault]:
    for path in paths:
        for line, cause in unusable_imports(path, game):
            yield _place(path, line).fault(cause)


def _load_without_bytecode(slug: str) -> Game[Any]:
    # A .pyc in the watched folder would set off another build, and could hide a quick second edit.
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        return find_game(slug)
    finally:
        sys.dont_write_bytecode = before
