"""Finds games by folder, and imports each only when it is asked for."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from tableside import games
from tableside._slips import Slip
from tableside.game import Game, HouseRule, Tool
from tableside.refusals import Problem, Refusal, refuse
from tableside.variants import Conditions
from tableside.words import quote, suggest

if TYPE_CHECKING:
    from tableside._declared.declaration import Declaration

__all__ = [
    "BUILT_IN",
    "HOUSE_RULES",
    "find_game",
    "find_tool",
    "folders",
    "slugs",
    "use_simulators",
    "use_variants",
]

BUILT_IN = games.__path__[0]
"""The folder of the built-in games."""
HOUSE_RULES = "_house_rules"
"""Ends the name of a module that adds to a game, as `briscola_house_rules` does to `briscola`."""

_site_variants: dict[str, Mapping[str, Conditions]] = {}
_site_values: dict[str, Mapping[str, Mapping[str, object]]] = {}
_declared: dict[str, "Declaration | Refusal"] = {}
_sent_built_in: set[str] = set()


class UnknownGame(Refusal):
    """No folder that is looked in has a game of that name."""


def use_simulators(*own: str | Path, afresh: bool = False) -> None:
    """Look for games in these folders first. Own games are read again; with `afresh`, all are."""
    for folder in own:
        if not Path(folder).is_dir():
            from warnings import warn  # only a mistake pays for this import

            warn(f"There is no folder of simulators at {Path(folder).resolve()}.", stacklevel=2)
    shadowed = {path.stem for folder in own for path in Path(folder).glob("*")}
    for name, module in list(sys.modules.items()):
        if not name.startswith(f"{games.__name__}."):
            continue
        is_built_in = (module.__file__ or "").startswith(BUILT_IN)
        if afresh or not is_built_in or name.split(".")[2] in shadowed:
            del sys.modules[name]
    games.__path__[:] = [*(str(Path(folder).resolve()) for folder in own), BUILT_IN]
    invalidate_caches()
    folders.cache_clear()
    use_variants({})
    use_values({})
    use_declared({})
    use_built_in(())


def use_variants(declared: Mapping[str, Mapping[str, Conditions]]) -> None:
    """Add the variants that a site's pages declare, by slug, until the next `use_simulators`."""
    _site_variants.clear()
    _site_variants.update(declared)
    _load.cache_clear()


def use_values(values: Mapping[str, Mapping[str, Mapping[str, object]]]) -> None:
    """The same for what each of a site's variants sets, by slug and id."""
    _site_values.clear()
    _site_values.update(values)
    _load.cache_clear()


def use_declared(declared: Mapping[str, "Declaration | Refusal"]) -> None:
    """The same for the games that a site declares as data. A `Refusal` says why one cannot be used."""
    _declared.clear()
    _declared.update(declared)
    _load.cache_clear()


def use_built_in(sent: Iterable[str]) -> None:
    """Which games are built in, for a browser. There, every game is unpacked into one folder."""
    _sent_built_in.clear()
    _sent_built_in.update(sent)
    _load.cache_clear()


@cache
def folders() -> Mapping[str, Path]:
    """Each game's folder, by slug. A site's own game wins over a built-in one, as it does on import."""
    found = {}
    for root in reversed(games.__path__):
        for file in Path(root).glob("*/__init__.py*"):
            found[file.parent.name.replace("_", "-")] = file.parent
    return dict(sorted(found.items()))


def slugs() -> list[str]:
    """Every game that has a simulator or is declared as data, in alphabetical order."""
    return sorted({*folders(), *_declared})


def find_game(slug: str) -> Game[Any]:
    """The game, with any house rules added. Raises `Refusal`, naming the nearest, if there is none."""
    return _load("-".join(slug.lower().replace("_", " ").split()))


def find_tool(tool_id: str) -> tuple[Game[Any], Tool[Any, Any, Any]]:
    """The game and the tool for an id such as "briscola.trick". Raises `Refusal` if there is none."""
    slug, _, name = tool_id.strip().lower().partition(".")
    game = find_game(slug)
    tools = {tool.name: tool for tool in game.tools}
    if name not in tools:
        known = [f"{game.slug}.{name}" for name in tools]
        refuse("tool", f"There is no tool {quote(tool_id)}. {suggest(tool_id, known)}")
    return game, tools[name]


@cache
def _load(slug: str) -> Game[Any]:
    if slug not in slugs():
        raise UnknownGame(Problem("tool", f"There is no game {quote(slug)}. {suggest(slug, slugs())}"))
    game = _from_data(slug) if slug in _declared else _imported(slug)
    if slug in _declared or not (slug in _sent_built_in or folders()[slug].is_relative_to(BUILT_IN)):
        game = replace(game, is_own=True)
    if slug in _site_values:
        game = game.with_values(_site_values[slug])
    return game.with_conditions(_site_variants[slug]) if slug in _site_variants else game


def _from_data(slug: str) -> Game[Any]:
    from tableside._declared.games import game_of  # only such a game pays for this import

    declared = _declared[slug]
    if isinstance(declared, Refusal):
        raise declared
    return game_of(slug, declared)


def _imported(slug: str) -> Game[Any]:
    package = folders()[slug].name
    module = import_module(f"{games.__name__}.{package}")
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game) or game.slug != slug:
        raise _slip(module, "Game(", f"{package}/__init__.py must define GAME = Game('{slug}', ...).")
    house_rules = f"{games.__name__}.{slug.replace('-', '_')}{HOUSE_RULES}"
    return _with_house_rules(game, import_module(house_rules)) if find_spec(house_rules) else game


def _with_house_rules(game: Game[Any], module: ModuleType) -> Game[Any]:
    shape = "This file must define HOUSE_RULES = [HouseRule(...), ...], a list with exactly that name."
    rules = getattr(module, "HOUSE_RULES", None)
    if not isinstance(rules, Iterable):
        raise _slip(module, "HouseRule(", shape)
    for rule in rules:
        if not isinstance(rule, HouseRule):
            raise _slip(module, "HOUSE_RULES", shape)
        if not isinstance(rule.tools, Iterable):
            raise _slip(module, rule.id, "'tools' must name what it amends, as in: tools={'score': ours}")
        try:
            game = game.adding(rule)
        except (TypeError, ValueError) as error:
            raise _slip(module, rule.id, str(error)) from error
    return game


def _slip(module: ModuleType, words: str, cause: str) -> Slip:
    """At the first line of a module that holds these words."""
    file = module.__file__ or ""
    before, found, _ = Path(file).read_bytes().partition(words.encode())
    return Slip(cause, file, before.count(b"\n") + 1 if found else 1)
