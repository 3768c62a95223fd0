"""The parts of a diagram, as an author writes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args

from mkdocs_tableside.catalog.player_counts import read_counts
from mkdocs_tableside.inputs.settings import one_of, parsed, read, read_text, read_words, under
from tableside import refuse
from tableside._schema.shapes import WrongValue
from tableside.maps import Point
from tableside.pieces import Colour, Form
from tableside.scenes import Mark
from tableside.words import listed, quote, suggest

OF_ITS_PLAYER = "player"  # as a colour, that of the group around it
_COLOURS = (*filter(None, get_args(Colour)), OF_ITS_PLAYER)
_GROUPS = ("row", "column", "layers", "around")
_GRIDS = ("hexes", "squares", "track")
_KINDS = ("piece", *_GROUPS, *_GRIDS, "words", "gap")
_SEVERAL = re.compile(r"(?P<count>[1-9]\d*) [x×] (?P<name>.+)")
_LONGEST = 30  # units

ByCount = Mapping[tuple[int, ...], str]
"""A text for each set of player counts. One that is the same for all is under `()`."""


def _read_by_count(raw: object) -> ByCount:
    if isinstance(raw, dict):
        return {read_counts(counts): _read_shown(text) for counts, text in raw.items()}
    return {(): _read_shown(raw)}


def _read_shown(raw: object) -> str:
    match raw:
        case [{"value": path}]:  # YAML reads `[value: hand]` as a list
            return f"[value: {path}]"
        case bool():
            return str(raw).lower()
    return read_text(raw)


def _read_number(raw: object) -> float:
    if not re.fullmatch(r"-?(\d{1,3}(\.\d*)?|\.\d+)", str(raw)):
        raise WrongValue(f"Expected a number, such as 1.5, not {quote(raw)}.")
    return float(str(raw))


def _read_point(raw: object) -> Point:
    """One number stands for both."""
    numbers = [_read_number(each) for each in (raw if isinstance(raw, list) else [raw, raw])]
    if len(numbers) != 2 or max(map(abs, numbers)) > _LONGEST:
        raise WrongValue(f"Expected one number or two, up to {_LONGEST}, such as [1, 1.5].")
    return numbers[0], numbers[1]


def _read_size(raw: object) -> Point:
    size = _read_point(raw)
    if min(size) <= 0:
        raise WrongValue("It must be more than 0.")
    return size


def _read_colours(raw: object) -> tuple[str, ...]:
    names = tuple(name.lower().replace("gray", "grey") for name in read_words(raw))
    for name in names:
        if name not in _COLOURS:
            raise WrongValue(f"{quote(name)} is not known. {suggest(name, _COLOURS)}")
    return names


_Text = Annotated[str | None, parsed(read_text)]
_Varying = Annotated[ByCount | None, parsed(_read_by_count)]
_Names = Annotated[tuple[str, ...] | None, parsed(read_words)]
_Number = Annotated[float | None, parsed(_read_number)]
_Inner = Annotated[Any, parsed(lambda raw: raw)]  # further parts, which `read_part` reads in their turn


@dataclass(frozen=True)
class Part:
    """None is a setting that was not given, and that a named piece may supply."""

    piece: _Text = None
    row: _Inner = None
    column: _Inner = None
    layers: _Inner = None
    around: _Inner = None
    middle: _Inner = None
    hexes: _Inner = None
    squares: _Inner = None
    track: _Inner = None
    key: _Inner = None
    holds: _Inner = None
    words: _Varying = None
    gap: Annotated[Point | None, parsed(_read_size)] = None

    form: Annotated[Form | None, one_of(get_args(Form))] = None
    colour: Annotated[tuple[str, ...] | None, parsed(_read_colours)] = None  # for each copy in turn
    symbol: _Text = None
    text: _Varying = None
    caption: _Varying = None
    solid: bool | None = None
    space: bool | None = None
    size: Annotated[Point | None, parsed(_read_size)] = None
    turn: _Number = None
    stack: _Varying = None
    badge: _Varying = None
    mark: Annotated[Mark | None, one_of(filter(None, get_args(Mark)))] = None
    note: _Varying = None

    id: _Text = None
    label: _Varying = None
    area: _Varying = None
    count: _Varying = None
    across: _Number = None
    overlap: _Number = None
    at: Annotated[Point | None, parsed(_read_point)] = None
    place: _Names = None
    callout: _Text = None
    players: Annotated[tuple[int, ...] | None, parsed(read_counts)] = None
    variant: _Names = None
    unless: _Names = None

    def over(self, base: "Part") -> "Part":
        """The named piece `base`, with this part's own settings."""
        own = {name: value for name, value in vars(self).items() if value is not None and name != "piece"}
        return Part(**vars(base) | own) if own else base


def several(name: str) -> tuple[int, str]:
    """
    >>> several("3 x Coin"), several("3 of cups")
    ((3, 'Coin'), (1, '3 of cups'))
    """
    found = _SEVERAL.fullmatch(name)
    return (int(found["count"]), found["name"]) if found else (1, name)


def read_part(raw: object, path: str) -> Part:
    """A name is a piece, and a list is a row. Raises `Refusal`, with each problem's place under `path`."""
    if isinstance(raw, list):
        return Part(row=read_parts(raw, path))
    if raw is None:
        refuse(path, "Something is missing here. Give a piece's name, a list, or settings.")
    if not isinstance(raw, dict):
        count, name = several(read_text(raw))
        return Part(piece=name, count={(): str(count)} if count > 1 else None)
    with under(path):
        part = read(Part, raw)
    kinds = [kind for kind in _KINDS if getattr(part, kind) is not None]
    if len(kinds) > 1:
        refuse(f"{path}.{kinds[1]}", f"A part cannot have both {listed(kinds)}. Put one inside the other.")
    inner = dict(_inner_parts(part, path))
    return replace(part, **inner) if inner else part


def read_parts(raw: object, path: str) -> tuple[Part, ...]:
    if not isinstance(raw, list):
        return (read_part(raw, path),)
    return tuple(read_part(each, f"{path}[{position}]") for position, each in enumerate(raw, 1))


def _inner_parts(part: Part, path: str) -> list[tuple[str, Any]]:
    inner: list[tuple[str, Any]] = []
    for name in (*_GROUPS, "middle", *_GRIDS, "key", "holds"):
        raw = getattr(part, name)
        if raw is None:
            continue
        if name in _GRIDS:
            inner.append((name, _read_cells(raw, f"{path}.{name}", is_track=name == "track")))
        elif name == "key" or (name == "holds" and _is_by_space(raw)):
            inner.append((name, _read_by_name(raw, f"{path}.{name}")))
        else:
            inner.append((name, read_parts(raw, f"{path}.{name}")))
    return inner


def _is_by_space(held: object) -> bool:
    return isinstance(held, dict) and vars(Part()).keys().isdisjoint(held)


def _read_by_name(raw: object, path: str) -> dict[str, tuple[Part, ...]]:
    if not isinstance(raw, dict):
        refuse(path, "Expected names with their parts, such as {f: {colour: green}}.")
    return {str(name): read_parts(parts, f"{path}.{name}") for name, parts in raw.items()}


def _read_cells(raw: object, path: str, *, is_track: bool) -> tuple[tuple[str, ...], ...]:
    """Each line of a grid, as its words."""
    lines = raw if isinstance(raw, list) else str(raw).splitlines()
    if any(isinstance(line, list | dict) for line in lines) or not lines:
        refuse(path, "Expected lines of text, with a word for each space, such as '. . f'.")
    if is_track and (span := re.fullmatch(r"(\d{1,3}) ?[-–] ?(\d{1,3})", str(raw))):
        first, last = int(span[1]), int(span[2])
        step = 1 if first <= last else -1
        return (tuple(map(str, range(first, last + step, step))),)
    return tuple(tuple(str(line).split()) for line in lines)
