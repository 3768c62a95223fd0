"""A simulator's own mistakes, reported at its author's line."""

from collections.abc import Callable
from typing import Any

from tableside.answers import Answer


class Slip(TypeError):
    """A simulator's mistake that shows only once its own code has returned, so no traceback leads to it."""

    def __init__(self, cause: str, file: str = "", line: int = 1) -> None:
        super().__init__(cause)
        self.file = file
        self.line = line


def answer_of(function: Callable[..., object], *arguments: object) -> Answer[Any]:
    answer = function(*arguments)
    if isinstance(answer, Answer):
        return answer
    given = "nothing" if answer is None else f"a value of type {type(answer).__name__}"
    raise slip_in(function, f"returned {given}. It must return an Answer, as in: return work.answer(...)")


def slip_in(function: Callable[..., object], cause: str) -> TypeError:
    while hasattr(function, "__wrapped__"):  # a decorator's own code is not the author's
        function = function.__wrapped__
    if code := getattr(function, "__code__", None):
        return Slip(f"{code.co_name}() {cause}", code.co_filename, code.co_firstlineno)
    return TypeError(f"{function!r} {cause}")
