"""Finds games by folder, and imports each only when it is asked for."""

import sys
from collections.abc import Mapping
from functools import cache
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tableside import games
from tableside.game import Game, Tool
from tableside.refusals import refuse
from tableside.words import quote, suggest

BUILT_IN = games.__path__[0]
HOUSE_RULES = "_house_rules"  # `briscola_house_rules.py` adds to `briscola`


def use_simulators(*own: str | Path, afresh: bool = False) -> None:
    """Look for games in these folders first. Own games are read again; with `afresh`, all are."""
    shadowing = {path.stem for folder in own for path in Path(folder).glob("*")}
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{games.__name__}.") and (
            afresh or name.split(".")[2] in shadowing or not (module.__file__ or "").startswith(BUILT_IN)
        ):
            del sys.modules[name]
    games.__path__[:] = [*(str(Path(folder).resolve()) for folder in own), BUILT_IN]
    invalidate_caches()
    folders.cache_clear()
    _load.cache_clear()


@cache
def folders() -> Mapping[str, Path]:
    """Each game's folder, by slug. Earlier entries of `games.__path__` win, as they do on import."""
    found = [file.parent for root in reversed(games.__path__) for file in Path(root).glob("*/__init__.py*")]
    return dict(sorted({folder.name.replace("_", "-"): folder for folder in found}.items()))


def slugs() -> list[str]:
    return list(folders())


def find_game(slug: str) -> Game[Any]:
    return _load("-".join(slug.lower().replace("_", " ").split()))


@cache
def _load(slug: str) -> Game[Any]:
    module = f"{games.__name__}.{slug.replace('-', '_')}"
    if slug not in folders():
        refuse("tool", f"There is no game {quote(slug)}. {suggest(slug, folders())}")
    game = getattr(import_module(f"{games.__name__}.{folders()[slug].name}"), "GAME", None)
    if not isinstance(game, Game) or game.slug != slug:
        raise TypeError(f"{folders()[slug].name}/__init__.py must define GAME = Game('{slug}', ...).")
    for rule in import_module(module + HOUSE_RULES).HOUSE_RULES if find_spec(module + HOUSE_RULES) else ():
        game = game.adding(rule)
    return game


def find_tool(tool_id: str) -> tuple[Game[Any], Tool[Any, Any, Any]]:
    slug, _, name = tool_id.strip().lower().partition(".")
    game = find_game(slug)
    tools = {tool.name: tool for tool in game.tools}
    if name not in tools:
        known = [f"{game.slug}.{name}" for name in tools]
        refuse("tool", f"There is no tool {quote(tool_id)}. {suggest(tool_id, known)}")
    return game, tools[name]
