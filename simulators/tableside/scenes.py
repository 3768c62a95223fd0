"""Scenes: what a view shows of a position, and what each tap would change. No HTML here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from tableside.pieces import Colour, Face

if TYPE_CHECKING:
    from fractions import Fraction

Mark = Literal["", "picked", "good", "bad", "dim"]

# New values for the input, by field name or by a path such as ("players", 0, "coins").
Edit = Mapping[Any, object]


@dataclass(frozen=True)
class Item:
    face: Face
    label: str  # for a screen reader
    mark: Mark = ""
    note: str = ""  # a word or two on show, so that a mark does not rest on colour
    edit: Edit | None = None


@dataclass(frozen=True)
class Row:
    """Items side by side, wrapping on a narrow screen."""

    label: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Spot:
    """An item's centre on a board. One unit is the width of one item."""

    x: float
    y: float
    item: Item

    @property
    def key(self) -> str:
        return f"{self.x:.2f},{self.y:.2f}"


@dataclass(frozen=True)
class Line:
    start: tuple[float, float]
    end: tuple[float, float]
    colour: Colour = ""  # a coloured line is also drawn thicker


@dataclass(frozen=True)
class Board:
    """Items at fixed places. A board wider than about six units scrolls sideways on a phone."""

    label: str
    spots: tuple[Spot, ...]
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Bar:
    label: str
    chance: "Fraction"
    mark: Mark = ""


@dataclass(frozen=True)
class Bars:
    label: str
    bars: tuple[Bar, ...]


Scene = tuple[Row | Board | Bars, ...]


def chip(label: str, edit: Edit | None) -> Item:
    """A button in a scene, for something that is not a piece."""
    return Item(Face(caption=label, form="chip"), label, edit=edit)


def still(scene: Scene) -> Scene:
    """The same scene with nothing to tap, and no label that asks for a tap."""
    labelled = tuple(
        replace(part, label=re.sub(r"(^|[:.;,] )tap\b.*", "", part.label, flags=re.I)) for part in scene
    )
    return each_item(labelled, lambda item: replace(item, edit=None))


def bare(scene: Scene) -> Scene:
    """The same scene without what it says about the result: no odds, no notes, no verdicts."""
    parts = tuple(
        replace(p, lines=tuple(Line(x.start, x.end) for x in p.lines)) if isinstance(p, Board) else p
        for p in scene
        if not isinstance(p, Bars)
    )
    return each_item(parts, lambda i: replace(i, note="", mark="" if i.mark in ("good", "bad") else i.mark))


def each_item(scene: Scene, change: Callable[[Item], Item]) -> Scene:
    def changed(part: Row | Board | Bars) -> Row | Board | Bars:
        if isinstance(part, Row):
            return replace(part, items=tuple(map(change, part.items)))
        if isinstance(part, Board):
            return replace(part, spots=tuple(replace(spot, item=change(spot.item)) for spot in part.spots))
        return part

    return tuple(map(changed, scene))


def keyed(part: Row | Board | Bars) -> dict[str, Item]:
    """A part's items, each under a key that finds the same item in the next scene."""
    if isinstance(part, Board):
        return {spot.key: spot.item for spot in part.spots}
    items: dict[str, Item] = {}
    for item in part.items if isinstance(part, Row) else ():
        key = f"{part.label}/{item.label}"
        while key in items:
            key += "+"
        items[key] = item
    return items
