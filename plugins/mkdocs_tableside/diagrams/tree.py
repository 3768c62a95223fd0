"""A diagram for one table: every name looked up, and every copy made."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from mkdocs_tableside.catalog.diagram_parts import several
from tableside import Face, refuse
from tableside.maps import Point
from tableside.pieces import Colour
from tableside.scenes import Mark
from tableside.words import quote, suggest

Kind = Literal["token", "space", "cell", "row", "column", "layers", "words", "gap"]
"""A cell is a space of a grid."""


class Node(NamedTuple):
    kind: Kind
    key: str = ""  # its own in the diagram, and kept as it moves
    names: tuple[str, ...] = ()  # by which an author can point to it
    spoken: str = ""  # for a screen reader
    inner: tuple["Node", ...] = ()  # a group's parts, or what stands on a piece

    face: Face | None = None  # None for a group, and for a cell that is not drawn
    solid: bool = False
    size: Point | None = None
    turn: float = 0
    stack: int = 1
    badge: str = ""
    mark: Mark = ""
    note: str = ""

    label: str = ""
    area: str | None = None  # the title of its frame, which may be empty
    colour: Colour = ""  # of that frame
    across: int = 0
    overlap: float | None = None
    at: Point = (0, 0)
    places: tuple[str, ...] = ()
    callout: str = ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for node in self.inner:
            yield from node.walk()

    def changed(self, change: Callable[["Node"], "Node"]) -> "Node":
        """With `change` made to it and to all within it, from the inside out."""
        inner = tuple(node.changed(change) for node in self.inner)
        is_same = all(new is old for new, old in zip(inner, self.inner, strict=True))
        return change(self if is_same else self._replace(inner=inner))

    def matching(self, name: str) -> list["Node"]:
        """`Ana/Coin` is each coin within Ana's part."""
        found = [node for node in self.walk() if name.strip().casefold() in map(str.casefold, node.names)]
        outer, _, rest = name.partition("/")
        if found or not rest:
            return found
        return [node for around in self.matching(outer) for node in around.matching(rest)]

    def find(self, written: str, setting: str) -> list["Node"]:
        """The first part with that name, or the first two for `2 x Coin`."""
        count, name = several(written)
        found = self.matching(name)
        if not found:
            known = dict.fromkeys(name for node in self.walk() for name in node.names)
            refuse(setting, f"The diagram has no {quote(name)}. {suggest(name.split('/')[-1], known)}")
        if len(found) < count:
            refuse(setting, f"The diagram has only {len(found)} of {quote(name)}.")
        return found[:count]
