"""The Python names that programs rely on. Each release adds a file to `formats/`, which is never regenerated."""

import ast
import inspect
import pkgutil
from enum import Enum
from functools import reduce
from importlib import import_module

import pytest

import tableside.mechanics
from tests.support.released import sample

RELEASED = sample("1-python.json")
ADDED = sample("2-python.json")


def signature_of(thing):
    """Such as "(tool, table, variants=, *, side=)", where "=" marks a default. None if it takes no call."""
    is_ours = getattr(thing, "__module__", "").startswith(("tableside", "mkdocs_tableside"))
    is_callable = inspect.isroutine(inspect.unwrap(thing)) or inspect.isclass(thing)
    if not (is_ours and is_callable) or (inspect.isclass(thing) and issubclass(thing, Enum | dict)):
        return None
    bare = [
        parameter.replace(
            annotation=parameter.empty,
            default=parameter.empty if parameter.default is parameter.empty else ...,
        )
        for parameter in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "")


def parameters_in(signature):
    """Those that can be given by position, and those that need their name."""
    names = [name for name in signature.strip("()").split(", ") if name]
    star = next((place + 1 for place, name in enumerate(names) if name.startswith("*")), len(names))
    return [name for name in names[:star] if name != "*"], names[star:]


def takes_every_call(now, released):
    """A parameter may gain a default, and a new one needs a default and must not move the others."""
    (in_order, by_name), (was_in_order, was_by_name) = parameters_in(now), parameters_in(released)
    kept = {*was_in_order, *was_by_name}
    same_order = [name.rstrip("=") for name in in_order[: len(was_in_order)]] == [
        name.rstrip("=") for name in was_in_order
    ]
    none_lost = all(name in in_order + by_name or f"{name}=" in in_order + by_name for name in kept)
    none_needed = all(name in kept or name.endswith("=") for name in in_order + by_name)
    return same_order and none_lost and none_needed


@pytest.mark.parametrize(
    ("now", "takes"),
    [
        ("(a, b=, *, c=)", True),
        ("(a=, b=, d=, *, c=, e=)", True),
        ("(a, b, *, c=)", False),
        ("(a, *, b=, c=)", False),
        ("(a, d=, b=, *, c=)", False),
        ("(a, b=, *, c=, e)", False),
        ("(a, b=)", False),
        ("(first, b=, *, c=)", False),
    ],
)
def test_what_counts_as_a_break(now, takes):
    assert takes_every_call(now, "(a, b=, *, c=)") == takes


@pytest.mark.parametrize("module", {**RELEASED, **ADDED})
def test_released_names_remain_and_take_the_same_calls(module):
    for name, released in [*RELEASED.get(module, {}).items(), *ADDED.get(module, {}).items()]:
        thing = reduce(getattr, name.split("."), import_module(module))
        if released.startswith("members: "):
            assert set(released.split()[1:]) <= set(thing.__members__), name
        elif released:
            assert takes_every_call(signature_of(thing), released), (name, signature_of(thing), released)


PUBLIC_MODULES = [
    found.name
    for found in [
        *pkgutil.iter_modules(tableside.__path__, "tableside."),
        *pkgutil.iter_modules(tableside.mechanics.__path__, "tableside.mechanics."),
    ]
    if not found.ispkg and "._" not in found.name
]


@pytest.mark.parametrize("name", ["tableside", *PUBLIC_MODULES])
def test_a_public_module_exports_what_was_released_and_explains_it(name):
    module = import_module(name)
    assert {released for released in RELEASED.get(name, ()) if "." not in released} <= set(module.__all__)
    for definition in ast.parse(inspect.getsource(module)).body:
        if getattr(definition, "name", "") in module.__all__:
            methods = [part for part in definition.body if isinstance(part, ast.FunctionDef)]
            public = [
                part for part in methods if isinstance(definition, ast.ClassDef) and part.name[0] != "_"
            ]
            assert [part.name for part in (definition, *public) if not ast.get_docstring(part)] == []
