"""Shapes: what a type accepts, how it reads plain data, and its JSON Schema."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tableside._language import say, say_count
from tableside._schema.names import Names
from tableside.fields import Field
from tableside.pieces import Choice, Piece
from tableside.refusals import Problem
from tableside.words import listed, quote, spelling, suggest

Schema = dict[str, Any]
_YES = ("true", "yes", "on", "1", "si", "ja")
_NO = ("false", "no", "off", "0", "nein")
_LONGEST_NAME = 100  # a longer one is refused unread


class WrongValue(Exception):
    """One value is wrong. `Shape.read` records where."""


@dataclass(frozen=True)
class Shape:
    """Not an ABC, as every answer and form asks `isinstance` thousands of times."""

    field: Field

    def read(self, raw: object, path: str, problems: list[Problem]) -> Any:
        """Return the typed value. After a problem the value is meaningless."""
        try:
            return self._read(raw, path, problems)
        except WrongValue as error:
            problems.append(Problem(path, str(error)))
            return None

    def _read(self, raw: object, path: str, problems: list[Problem]) -> Any:
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def _limits(self, low: str, high: str) -> Schema:
        return {key: n for key, n in ((low, self.field.min), (high, self.field.max)) if n is not None}


class Flag(Shape):
    def _read(self, raw: object, path: str, problems: list[Problem]) -> bool:
        word = _spelt(str(raw)) if isinstance(raw, str) or raw in (0, 1) else ""
        if word not in (*_YES, *_NO):
            raise WrongValue(say("Expected yes or no, not %(given)s.", given=quote(raw)))
        return word in _YES

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Number(Shape):
    def _read(self, raw: object, path: str, problems: list[Problem]) -> int:
        number = raw
        if isinstance(raw, str) and re.fullmatch(r"[-+−]?\d{1,9}(\.0+)?", raw.strip()):
            number = float(raw.replace("−", "-"))
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        low, high = self.field.min or 0, self.field.max or 0
        if raw == "":
            raise WrongValue(say("Enter a whole number from %(low)s to %(high)s.", low=low, high=high))
        if type(number) is not int or not low <= number <= high:
            said = {"low": low, "high": high, "given": quote(raw)}
            raise WrongValue(say("Expected a whole number from %(low)s to %(high)s, not %(given)s.", **said))
        return number

    def schema(self) -> Schema:
        return {"type": "integer", **self._limits("minimum", "maximum")}


class Text(Shape):
    def _read(self, raw: object, path: str, problems: list[Problem]) -> str:
        if type(raw) is int and raw.bit_length() < 64:
            raw = str(raw)
        if not isinstance(raw, str):
            raise WrongValue(say("Expected text, not %(given)s.", given=quote(raw)))
        if len(raw) > (self.field.max or 0):
            said = {"most": self.field.max, "count": len(raw)}
            raise WrongValue(say("Use at most %(most)s characters, not %(count)s.", **said))
        return raw.strip()

    def schema(self) -> Schema:
        return {"type": "string", **self._limits("minLength", "maxLength")}


class Exact(Shape):
    """A `Fraction` in a result. It is written as text, such as "1/6", so that it stays exact."""

    def _read(self, raw: object, path: str, problems: list[Problem]) -> None:
        raise TypeError("A Fraction can be part of a result, but not of an input.")

    def schema(self) -> Schema:
        return {"type": "string", "pattern": r"^-?\d+(/\d+)?$"}


@dataclass(frozen=True)
class OneOf(Shape):
    kind: type[Piece] | type[Choice]

    @cached_property
    def options(self) -> dict[str, Piece | Choice]:
        return {str(piece): piece for piece in self.kind.every()}

    @cached_property
    def _names(self) -> Names:
        return Names(self.options.values())

    @property
    def _is_a_pack(self) -> bool:
        return any(piece.face.form == "card" and piece.copies for piece in self.options.values())

    def meant_by(self, name: str) -> list[Piece | Choice]:
        """The name is understood only if there is exactly one."""
        if name in self.options:
            return [self.options[name]]
        return self._names.meant_by(name) if 0 < len(name) <= _LONGEST_NAME else []

    def _read(self, raw: object, path: str, problems: list[Problem]) -> Piece | Choice:
        is_a_figure = type(raw) is int and raw.bit_length() < 64
        if not (isinstance(raw, str) or is_a_figure) or raw == "":
            cause = say("Expected a name, not %(given)s.", given=quote(raw))
            raise WrongValue(f"{cause} {suggest('', self.options)}")
        name = str(raw)
        meant = self.meant_by(name)
        if len(meant) == 1:
            return meant[0]
        if meant:
            names = listed(map(quote, meant), "or")
            raise WrongValue(say("%(given)s could be %(names)s. Say which.", given=quote(raw), names=names))
        if self._is_a_pack:
            cause = say("%(given)s is not in this pack.", given=quote(raw))
        else:
            cause = say("%(given)s is not one of the choices.", given=quote(raw))
        raise WrongValue(f"{cause} {suggest(name, self.options)}")

    def schema(self) -> Schema:
        return {"type": "string", "enum": list(self.options)}


@dataclass(frozen=True)
class Maybe(Shape):
    inner: Shape

    def _read(self, raw: object, path: str, problems: list[Problem]) -> Any:
        return None if raw is None or raw == "" else self.inner.read(raw, path, problems)

    def schema(self) -> Schema:
        return {"anyOf": [self.inner.schema(), {"type": "null"}]}


@dataclass(frozen=True)
class ListOf(Shape):
    item: Shape

    def _read(self, raw: object, path: str, problems: list[Problem]) -> tuple[Any, ...]:
        if isinstance(raw, str) and isinstance(self.item, OneOf | Number):
            raw = _between_commas(raw)
        if not isinstance(raw, list | tuple):
            raise WrongValue(say("Expected a list, not %(given)s.", given=quote(raw)))
        low, high = self.field.min or 0, self.field.max or 0
        if not low <= len(raw) <= high:
            problems.append(Problem(path, _wrong_length(len(raw), low, high)))
        return tuple(self.item.read(item, f"{path}[{n}]", problems) for n, item in enumerate(raw[:high], 1))

    def schema(self) -> Schema:
        return {"type": "array", "items": self.item.schema(), **self._limits("minItems", "maxItems")}


def _between_commas(text: str) -> list[str]:
    """A comma may end the list. A gap elsewhere would move everything after it up a seat."""
    text = text.strip().removesuffix(",")
    parts = text.split(",") if text else []
    if not all(map(str.strip, parts)):
        raise WrongValue(say("Something is missing next to a comma in %(given)s.", given=quote(text)))
    return parts


def _wrong_length(length: int, low: int, high: int) -> str:
    found = say_count("there is %(num)s", "there are %(num)s", length)
    if low == high:
        return say("Enter %(count)s; %(found)s.", count=low, found=found)
    if length < low:
        return say("Enter at least %(count)s; %(found)s.", count=low, found=found)
    return say("Enter at most %(count)s; %(found)s.", count=high, found=found)


@dataclass(frozen=True)
class Tally(Shape):
    """A `Mapping`. In an input it counts pieces, and a list of the pieces is accepted too."""

    key: Shape
    value: Shape

    def _read(self, raw: object, path: str, problems: list[Problem]) -> dict[Any, Any]:
        if isinstance(raw, list | tuple) and isinstance(self.value, Number):
            pieces = ListOf(Field(max=200), self.key).read(raw, path, problems)
            raw = Counter(str(piece) for piece in pieces if piece is not None)
        tally: dict[Any, Any] = {}
        for name, value in _entries(raw):
            key = self.key.read(name, f"{path}.{name[:40]}", problems)
            if key is not None and key in tally:
                problems.append(Problem(f"{path}.{name}", say("'%(name)s' is given twice.", name=key)))
            tally[key] = self.value.read(value, f"{path}.{name[:40]}", problems)
        # The order in which someone typed the entries must not change a result.
        order = self.key.options.values() if isinstance(self.key, OneOf) else sorted(tally, key=str)
        return {key: tally[key] for key in order if key in tally}

    def schema(self) -> Schema:
        names = {"propertyNames": self.key.schema()} if isinstance(self.key, OneOf) else {}
        return {"type": "object", **names, "additionalProperties": self.value.schema()}


@dataclass(frozen=True)
class Record(Shape):
    kind: type
    members: Mapping[str, Shape]
    defaults: Mapping[str, object]  # as plain data

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {spelling(name): name for name in self.members}

    def _read(self, raw: object, path: str, problems: list[Problem]) -> Any:
        before, prefix = len(problems), f"{path}." if path else ""
        given: dict[str, object] = {}
        for key, value in _entries(raw):
            name = key if key in self.members else self._spellings.get(_spelt(key))
            if name is None:
                cause = say("There is no field %(given)s.", given=quote(key))
                problems.append(Problem(prefix + key[:40], f"{cause} {suggest(key, self.members)}"))
            elif name in given:
                problems.append(Problem(prefix + name, say("This is given twice.")))
            else:
                given[name] = value
        values = {}
        for name, shape in self.members.items():
            if given.get(name) is None and name in self.defaults and not isinstance(shape, Maybe):
                continue
            if name in given:
                values[name] = shape.read(given[name], prefix + name, problems)
            elif name not in self.defaults:
                # Reading nothing makes the shape say what it would accept.
                found: list[Problem] = []
                values[name] = shape.read(None, prefix + name, found)
                problems += [
                    Problem(p.field, say("This is missing. %(reason)s", reason=p.text)) for p in found
                ]
        return self.kind(**values) if len(problems) == before else None

    def schema(self) -> Schema:
        properties = {}
        for name, shape in self.members.items():
            notes = {"title": shape.field.label, "description": shape.field.hint}
            properties[name] = shape.schema() | {key: text for key, text in notes.items() if text}
            if name in self.defaults:
                properties[name]["default"] = self.defaults[name]
        required = [name for name in self.members if name not in self.defaults]
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }


def _spelt(name: str) -> str:
    return spelling(name) if len(name) <= _LONGEST_NAME else ""


def _entries(raw: object) -> list[tuple[str, object]]:
    if not isinstance(raw, Mapping):
        raise WrongValue(say("Expected names with their values, not %(given)s.", given=quote(raw)))
    if len(raw) > 200:
        raise WrongValue(say("Enter at most 200 names, not %(count)s.", count=len(raw)))
    return [(str(key), value) for key, value in raw.items()]


def empty_seats(shape: Shape, value: Any, table: object, path: str) -> Iterator[Problem]:
    """Find each `seat_of` number that points past the end of its list, so that no tool has to."""
    if isinstance(shape, Record):
        for name, member in shape.members.items():
            yield from empty_seats(member, getattr(value, name), table, f"{path}.{name}".lstrip("."))
    elif isinstance(shape, ListOf):
        for n, item in enumerate(value, 1):
            yield from empty_seats(shape.item, item, table, f"{path}[{n}]")
    elif isinstance(shape, Maybe) and value is not None:
        yield from empty_seats(shape.inner, value, table, path)
    elif isinstance(shape, Number) and shape.field.seat_of:
        seats = len(getattr(table, shape.field.seat_of))
        if value > seats:
            text = say("There is no number %(seat)s; choose from 1 to %(seats)s.", seat=value, seats=seats)
            yield Problem(path, text)


def within(shape: Shape) -> Iterator[Shape]:
    """A shape and every shape inside it."""
    yield shape
    inside = shape.members.values() if isinstance(shape, Record) else vars(shape).values()
    for part in list(inside):
        if isinstance(part, Shape):
            yield from within(part)
