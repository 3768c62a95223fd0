"""Joins the engine's archive as `sitecustomize`, so that a fast start runs it first.

If it fails, Python reports that and carries on without it.
"""

import dataclasses
import functools
import marshal
import zipimport
from types import CodeType
from typing import Any

# Importing from a zip reads each module twice: once only to learn its name.
vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])

# A dataclass writes its methods as source. Those of the engine's classes were compiled by the build.
_METHODS: dict[str, CodeType] = marshal.loads(globals()["__loader__"].get_data("dataclass-methods"))


def _define_methods(source: str, *namespaces: dict[str, Any]) -> None:
    exec(_METHODS.get(source, source), *namespaces)


vars(dataclasses)["exec"] = _define_methods
