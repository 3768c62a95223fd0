"""Scenes: what a view shows of a position, and what each tap would change. No HTML here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tableside._items import PICKED, Edit, Item, Mark
from tableside.maps import Border, Map, Path, Shape, Thing, Token
from tableside.pieces import Colour, Face
from tableside.words import sentence

if TYPE_CHECKING:
    from fractions import Fraction

__all__ = [
    "PICKED",
    "Bar",
    "Bars",
    "Board",
    "Edit",
    "Item",
    "Line",
    "Mark",
    "Part",
    "Row",
    "Scene",
    "Spot",
    "bare",
    "chip",
    "each_item",
    "heading",
    "keyed",
    "still",
]


@dataclass(frozen=True)
class Row:
    """Items side by side, wrapping on a narrow screen."""

    label: str
    items: tuple[Item, ...]
    prompt: str = ""
    """What to tap. It follows the label, and is left out where nothing can be tapped."""


@dataclass(frozen=True)
class Spot:
    """An item's centre on a board. One unit is the width of one item."""

    x: float
    y: float
    item: Item

    @property
    def key(self) -> str:
        """Finds the same spot in the next scene."""
        return f"{self.x:.2f},{self.y:.2f}"


@dataclass(frozen=True)
class Line:
    """A straight line on a board, drawn under its items."""

    start: tuple[float, float]
    end: tuple[float, float]
    colour: Colour = ""
    """A coloured line is also drawn thicker."""


@dataclass(frozen=True)
class Board:
    """Items at fixed places. A board wider than about six units scrolls sideways on a phone."""

    label: str
    spots: tuple[Spot, ...]
    lines: tuple[Line, ...] = ()
    prompt: str = ""
    """What to tap, as for a `Row`."""


@dataclass(frozen=True)
class Bar:
    """One outcome, with its exact chance."""

    label: str
    chance: "Fraction"
    mark: Mark = ""


@dataclass(frozen=True)
class Bars:
    """Odds, as a bar for each outcome."""

    label: str
    bars: tuple[Bar, ...]


Part = Row | Board | Map | Bars
"""One part of a scene."""

Scene = tuple[Part, ...]
"""What a view returns: parts, drawn from top to bottom."""


def chip(label: str, edit: Edit | None) -> Item:
    """A button in a scene, for something that is not a piece."""
    return Item(Face(caption=label, form="chip"), label, edit=edit)


def still(scene: Scene) -> Scene:
    """The same scene with nothing to tap, and no label that asks for a tap."""
    parts = tuple(_unprompted(part) for part in scene if not _is_only_buttons(part))
    return each_item(parts, lambda item: item if item.edit is None else replace(item, edit=None))


def _is_only_buttons(part: Part) -> bool:
    """A row of chips that shows nothing of the position."""
    if not isinstance(part, Row) or part.label or not part.items:
        return False
    return all(item.face.form == "chip" and item.edit and not item.mark for item in part.items)


def _unprompted(part: Part) -> Part:
    # A simulator may also have written its prompt into the label, as in "Your hand: tap a card".
    label = re.sub(r"(^|[:.;,] )tap\b.*", "", part.label, flags=re.IGNORECASE)
    return replace(part, label=label) if isinstance(part, Bars) else replace(part, label=label, prompt="")


def bare(scene: Scene) -> Scene:
    """The same scene without what it says about the result: no odds, no notes, no verdicts."""
    parts: list[Part] = []
    for part in scene:
        if isinstance(part, Row):
            parts.append(part)
        elif isinstance(part, Board):
            parts.append(replace(part, lines=tuple(Line(line.start, line.end) for line in part.lines)))
        elif isinstance(part, Map):
            parts.append(
                replace(part, shapes=tuple(shape for shape in part.shapes if not _is_verdict(shape)))
            )
    return each_item(tuple(parts), _without_verdict)


def _is_verdict(shape: Shape) -> bool:
    if isinstance(shape, Token):
        return shape.is_verdict
    return isinstance(shape, Path | Border) and shape.mark in ("good", "bad")


def _without_verdict(item: Item) -> Item:
    if item.mark in ("good", "bad"):
        return replace(item, note="", mark="")
    return replace(item, note="") if item.note else item


def heading(part: Part) -> str:
    """The words above a part.

    >>> heading(Row("Your hand", (), prompt="tap a card")), heading(Row("", (), prompt="tap a card"))
    ('Your hand: tap a card', 'Tap a card')
    """
    if isinstance(part, Bars) or not part.prompt:
        return part.label
    return f"{part.label}: {part.prompt}" if part.label else sentence(part.prompt)


def each_item(scene: Scene, change: Callable[[Item], Item]) -> Scene:
    """The same scene with every item changed."""

    def changed(part: Part) -> Part:
        if isinstance(part, Row):
            return replace(part, items=tuple(map(change, part.items)))
        if isinstance(part, Board):
            return replace(part, spots=tuple(replace(spot, item=change(spot.item)) for spot in part.spots))
        if isinstance(part, Map):
            return replace(part, shapes=tuple(map(changed_shape, part.shapes)))
        return part

    def changed_shape(shape: Shape) -> Shape:
        if isinstance(shape, Thing) and (item := change(shape.item)) is not shape.item:
            return replace(shape, item=item)
        return shape

    return tuple(map(changed, scene))


def keyed(part: Part) -> dict[str, Item]:
    """A part's items, each under a key that finds the same item in the next scene."""
    if isinstance(part, Board):
        return {spot.key: spot.item for spot in part.spots}
    if isinstance(part, Map):
        return {shape.id: shape.item for shape in part.shapes if isinstance(shape, Thing)}
    if isinstance(part, Bars):
        return {}
    items: dict[str, Item] = {}
    for item in part.items:
        key = f"{heading(part)}/{item.label}"
        while key in items:
            key += "+"
        items[key] = item
    return items
