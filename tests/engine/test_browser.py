"""`tableside/browser.py`, and the types that the scripts hold it to."""

import inspect
import json
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from tableside import _browser_play, browser, use_simulators
from tests.support.harness import ROOT
from tests.support.jsdoc import types_in

MESSAGES = ROOT / "plugins" / "mkdocs_tableside" / "assets" / "engine" / "messages.js"
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "object"}


def in_jsdoc(hint):
    if get_origin(hint) is Literal:
        return next(name for name, value in vars(_browser_play).items() if value == hint)
    if get_origin(hint) in (UnionType, Union):
        return " | ".join(map(in_jsdoc, get_args(hint)))
    if get_origin(hint) in (list, Sequence):
        item = in_jsdoc(get_args(hint)[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if hint == dict[str, Any]:
        return "Fields"
    return SIMPLE.get(hint, hint.__name__)


def python_types():
    """Each type's fields, as JSDoc would write them."""
    types = {"Actions": {}}
    for name, action in (browser._ACTIONS | _browser_play.ACTIONS).items():
        signature = inspect.signature(action)
        request = f"{name.title().replace('_', '')}Request"
        types["Actions"][name] = f"(request: {request}) => {in_jsdoc(signature.return_annotation)}"
        types[request] = {field: in_jsdoc(each.annotation) for field, each in signature.parameters.items()}
    for record in filter(is_typeddict, [*vars(browser).values(), *vars(_browser_play).values()]):
        types[record.__name__] = {
            f"[{field}]" if field in record.__optional_keys__ else field: in_jsdoc(hint)
            for field, hint in get_type_hints(record).items()
        }
    return types


def test_the_scripts_and_python_agree_on_every_action_and_field():
    assert types_in(MESSAGES) == python_types()


SIMULATOR = """\
import statistics
import sys
from dataclasses import dataclass
from tableside import Answer, Cited, Game, Tool, Working

@dataclass(frozen=True)
class Nest:
    eggs: int = 0

def score(table: Nest, rules: Nest) -> Answer[Nest]:
    {statement}

GAME = Game("nests", Nest(), Cited, (Tool(score, lambda rng, rules: Nest()),))
"""


@pytest.fixture
def error_from(tmp_path):
    def run(statement):
        (tmp_path / "nests").mkdir()
        (tmp_path / "nests" / "__init__.py").write_text(SIMULATOR.format(statement=statement), "utf-8")
        use_simulators(tmp_path)
        request = {"action": "run", "tool": "nests.score", "input": {}, "variants": [], "rules_url": ""}
        return json.loads(browser.handle(json.dumps(request)))["error"]

    yield run
    use_simulators()


@pytest.mark.parametrize(
    ("statement", "kind", "message", "missing_module"),
    [
        ("{}['egg']", "KeyError", "'egg'", False),
        ("statistics.median([])", "StatisticsError", "no median for empty data", False),
        ("sys.exit('bye')", "SystemExit", "bye", False),
        ("raise ValueError('x' * 999)", "ValueError", "x" * 200, False),
        ("import no_such_bird", "ModuleNotFoundError", "No module named 'no_such_bird'", True),
        ("'egg'.encode('birdsong')", "LookupError", "unknown encoding: birdsong", True),
    ],
)
def test_an_exception_comes_back_with_the_simulators_line(
    error_from, statement, kind, message, missing_module
):
    assert error_from(statement) == {
        "type": kind,
        "message": message,
        "file": "nests/__init__.py",
        "line": 11,
        "missing_module": missing_module,
    }


def test_an_exception_outside_the_simulator_names_no_file(error_from):
    error = error_from("return None")
    assert (error["type"], error["file"]) == ("Slip", "")
