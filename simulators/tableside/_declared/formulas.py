"""Reads a formula into a tree, and refuses all but a small whitelist. Nothing in one is ever executed."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from tableside.words import quote, spelling, suggest

LONGEST = 500  # characters
_MOST_PARTS = 250
_SIGNS = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "–": "-", "^": "**", "≥": ">=", "≤": "<=", "≠": "!=", "²": "**2", ";": ","}
)
# An "x" between two numbers or names. Next to one of the formula's own words, it is an input.
_TIMES = re.compile(
    r"(?<=[\w)])(?<!\bif)(?<!\bor)(?<!\band)(?<!\bnot)(?<!\belse) x (?!(?:if|or|and|else)\b)(?=[\w(])"
)
_OWN_WORDS = re.compile(r"\b(?:if|else|and|or|not)\b")
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Load, ast.List, ast.Call, ast.IfExp),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
    *(ast.UnaryOp, ast.UAdd, ast.USub, ast.Not, ast.BoolOp, ast.And, ast.Or),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)
FUNCTIONS = {
    "min": (1, 99),
    "max": (1, 99),
    "abs": (1, 1),
    "floor": (1, 1),
    "ceil": (1, 1),
    "scale": (2, 2),
    "sum": (1, 1),
    "count": (1, 2),
    "kinds": (1, 1),
    "alike": (1, 1),
    "run": (1, 1),
}
"""Each with the fewest and the most arguments that it takes."""


class BadFormula(ValueError):
    """It cannot be read, or has no answer for these numbers. Its text says why."""


class OutOfRange(BadFormula):
    """A sound formula, which has no answer for these numbers."""


@lru_cache(maxsize=512)
def parse(formula: str) -> ast.expr:
    """Raises `BadFormula`."""
    text = _tidied(formula)
    if len(text) > LONGEST:
        raise BadFormula(
            f"A formula can have {LONGEST} characters at most. Give part of it a name, under 'let'."
        )
    try:
        tree = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise BadFormula(f"The formula {quote(text)} cannot be read. {_slip_in(text)}") from None
    parts = list(ast.walk(tree))
    if len(parts) > _MOST_PARTS * 2:  # each name and sign has a part of its own
        raise BadFormula("This formula has too many parts. Give some of it a name, under 'let'.")
    for part in parts:
        _check(part, text)
    return tree


def _tidied(formula: str) -> str:
    """As a spreadsheet or a pencil would have it, it means the same.

    >>> _tidied("=MIN(a; b) x tessere_d’oro")
    'min(a, b) * tessere_d_oro'
    """
    text = " ".join(formula.translate(_SIGNS).split()).removeprefix("=").strip()
    text = re.sub(r"\b[A-Za-z]+(?= ?\()", lambda name: name[0].lower(), text)
    text = re.sub(r"(?<=[^\W\d])['’](?=[^\W\d])", "_", text)
    return _TIMES.sub(" * ", text)


def _slip_in(text: str) -> str:
    if text.count("(") != text.count(")"):
        return "Its brackets do not pair up."
    if re.search(r"(?<![<>=!])=(?!=)", text):
        return "To compare, write '=='."
    if re.search(r"\bif\b", text) and not re.search(r"\S.* if .* else ", text):
        return "Write a choice as: 5 if coins > 3 else 0."
    terms = _OWN_WORDS.sub(",", text)
    if words := re.search(r"\b[^\W\d]\w*(?: [^\W\d]\w*)+", terms):
        return f"A name of several words is joined by '_', as in: {words[0].replace(' ', '_')}."
    if re.search(r"\d ?[^\W\d]|\) ?\(", terms):
        return "To multiply, write '*', as in: 3 * coins."
    return "Look for a sign that is missing or doubled."


def _check(part: ast.AST, text: str) -> None:
    if not isinstance(part, _ALLOWED):
        written = ast.unparse(part) if isinstance(part, ast.expr) else text
        raise BadFormula(
            f"A formula cannot have {quote(written)}. It has whole numbers, names, signs and functions."
        )
    if isinstance(part, ast.Constant) and type(part.value) not in (int, str):
        raise BadFormula(f"A formula has only whole numbers, not {quote(part.value)}. Write a half as 1/2.")
    if not isinstance(part, ast.Call):
        return
    name = text_of(part.func)
    if name not in FUNCTIONS:
        raise BadFormula(f"There is no function {quote(name)}. {suggest(name, FUNCTIONS)}")
    fewest, most = FUNCTIONS[name]
    if not fewest <= len(part.args) <= most:
        wanted = f"{fewest}" if fewest == most else f"{fewest} or {'more' if most > 2 else most}"
        raise BadFormula(f"{name}(...) takes {wanted} between its brackets, not {len(part.args)}.")


def text_of(part: ast.expr) -> str:
    """A sound formula never needs `ast.unparse`, which a browser's trimmed library lacks."""
    match part:
        case ast.Name(id=name):
            return name
        case ast.UnaryOp(ast.USub(), ast.Constant(value=int(number))):  # a piece such as -1
            return f"-{number}"
    return ast.unparse(part)


def names_in(tree: ast.AST) -> Iterator[str]:
    """Those that stand for something: not a function's, nor the piece that `count` looks for."""
    if isinstance(tree, ast.Name):
        yield tree.id
    elif isinstance(tree, ast.Call):
        for argument in tree.args[:1] if text_of(tree.func) == "count" else tree.args:
            yield from names_in(argument)
    else:
        for part in ast.iter_child_nodes(tree):
            yield from names_in(part)


def pieces_in(formula: str) -> Iterator[ast.expr]:
    """Each that `count` looks for, on whichever side of a choice it is."""
    for part in ast.walk(parse(formula)):
        if isinstance(part, ast.Call) and text_of(part.func) == "count":
            yield from part.args[1:]


def piece_among(pieces: Collection[str], sought: ast.expr) -> str:
    """Raises `BadFormula`, with the nearest name."""
    name = str(sought.value) if isinstance(sought, ast.Constant) else text_of(sought)
    for piece in pieces:
        if spelling(piece) == spelling(name):
            return piece
    raise BadFormula(f"There is no piece {quote(name)} to count. {suggest(name, pieces)}")


def check_names(formula: str, known: Collection[str]) -> None:
    """Raises `BadFormula`, with the nearest name."""
    for name in names_in(parse(formula)):
        if name.casefold() not in known:
            raise BadFormula(f"There is no input or value {quote(name)}. {suggest(name, known)}")
