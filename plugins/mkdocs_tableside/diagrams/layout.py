"""Gives each node of a tree its place, so that nothing overlaps and all of it fits a phone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mkdocs_tableside.diagrams.tree import Node
from tableside._html.lettering import LARGE, LINE, width_of, wrapped
from tableside.maps import HEX_HEIGHT, Point, is_sideways

WIDTH = 9.3  # units
TITLE = 0.45  # the room above the parts of an area
CALLOUT = 0.62  # from one to the next beside it
_SIZES = {"card": (1.2, 1.65), "chip": (1.0, 0.7), "figure": (0.9, 0.9), "die": (0.85, 0.85)}
_WIDEST_CAPTION = 2.3
_NARROWEST_LABEL = 2.1
_GAP = 0.28
_TIGHT_GAP = 0.05  # between the copies of one piece
_PADDING = 0.16  # within an area
_PILE = 0.16  # what the pieces under the top one add; a badge hangs twice as low
_EMPTY = 1.2, 1.2  # an area with nothing in it
_SHARE_OF_A_SPACE = 0.86


class Placed(NamedTuple):
    """A node, and the box that it is drawn in. That leaves out its label."""

    node: Node
    centre: Point
    size: Point
    label: str = ""  # in its lines


@dataclass(frozen=True)
class Block:
    """Some nodes, placed about the centre of their body. Labels may hang below that."""

    width: float
    height: float
    below: float = 0
    placed: tuple[Placed, ...] = ()

    def moved(self, x: float, y: float) -> Iterator[Placed]:
        for each in self.placed:
            yield Placed(each.node, (each.centre[0] + x, each.centre[1] + y), each.size, each.label)


def lay_out(node: Node, room: float = WIDTH) -> Block:
    """`room` is the width at which its rows wrap."""
    if node.kind == "words":
        lines = wrapped(node.label, node.size[0] if node.size else min(room, 2 * _NARROWEST_LABEL))
        size = width_of("\n".join(lines)), len(lines) * LINE
        return Block(*size, placed=(Placed(node, (0, 0), size, "\n".join(lines)),))
    if node.kind in ("token", "space", "cell"):
        return _labelled(node, _piece(node))
    body = _body(node, room - 2 * _PADDING if node.area is not None else room)
    if node.area is not None:
        body = _framed(node, body)
    own = Placed(node, (0, body.below / 2), (body.width, body.height + body.below))
    return _labelled(node, Block(body.width, body.height, body.below, (own, *body.placed)))


def _body(node: Node, room: float) -> Block:
    if node.kind == "gap":
        return Block(*(node.size or _EMPTY))
    blocks = [lay_out(inner, room) for inner in node.inner]
    if node.kind == "layers":
        return _layers(node.inner, blocks)
    blocks = [block for block in blocks if block.width]
    if node.kind == "column":
        return _column(blocks, _GAP)
    gap = _GAP
    if node.overlap is not None:
        narrowest = min((block.width for block in blocks), default=0)
        gap = -min(node.overlap, 0.95) * narrowest or _TIGHT_GAP
    lines = _lines(blocks, gap, room, node.across)
    return _column([_line(line, gap) for line in lines], max(gap, _TIGHT_GAP))


def _lines(blocks: Sequence[Block], gap: float, room: float, across: int) -> list[Sequence[Block]]:
    """As few lines as will do, and as even as they can be."""

    def cut(most: int, width: float) -> list[Sequence[Block]]:
        lines: list[list[Block]] = []
        for block in blocks:
            taken = sum(each.width + gap for each in lines[-1]) if lines else 0
            if not lines or len(lines[-1]) == most or taken + block.width > width:
                lines.append([])
            lines[-1].append(block)
        return list(lines)

    if across > 0:
        return cut(across, float("inf"))
    greedy = cut(len(blocks), room)
    even = cut(-(-len(blocks) // max(len(greedy), 1)), room)
    return even if len(even) == len(greedy) else greedy


def _line(blocks: Sequence[Block], gap: float) -> Block:
    width = sum(block.width + gap for block in blocks) - gap
    height = max(block.height for block in blocks)
    below = max(block.height / 2 + block.below for block in blocks) - height / 2
    placed: list[Placed] = []
    left = -width / 2
    for block in blocks:
        placed += block.moved(left + block.width / 2, 0)
        left += block.width + gap
    return Block(width, height, below, tuple(placed))


def _column(blocks: Sequence[Block], gap: float) -> Block:
    if not blocks:
        return Block(0, 0)
    height = sum(block.height + block.below + gap for block in blocks) - gap - blocks[-1].below
    placed: list[Placed] = []
    top = -height / 2
    for block in blocks:
        placed += block.moved(0, top + block.height / 2)
        top += block.height + block.below + gap
    return Block(max(block.width for block in blocks), height, blocks[-1].below, tuple(placed))


def _layers(nodes: Sequence[Node], blocks: Sequence[Block]) -> Block:
    """Each at its own `at`."""
    if not blocks:
        return Block(0, 0)
    pairs = [(node.at, block) for node, block in zip(nodes, blocks, strict=True)]
    left = min(x - block.width / 2 for (x, _), block in pairs)
    right = max(x + block.width / 2 for (x, _), block in pairs)
    top = min(y - block.height / 2 for (_, y), block in pairs)
    bottom = max(y + block.height / 2 + block.below for (_, y), block in pairs)
    middle = (left + right) / 2, (top + bottom) / 2
    placed = [each for (x, y), block in pairs for each in block.moved(x - middle[0], y - middle[1])]
    # No cell may cover what stands on its neighbour.
    placed.sort(key=lambda each: each.node.kind != "cell" and nodes[0].kind == "cell")
    return Block(right - left, bottom - top, placed=tuple(placed))


def title_width(area: Node) -> float:
    return width_of(area.area or "") * 1.1  # it is bold


def room_for_callouts(area: Node) -> float:
    """Before its title."""
    return max((len(area.places) + bool(area.callout)) * CALLOUT, _PADDING)


def _framed(node: Node, body: Block) -> Block:
    if not body.width:
        body = Block(*_EMPTY)
    title = TITLE if node.area else 0
    width = max(body.width + 2 * _PADDING, room_for_callouts(node) + title_width(node) + _PADDING)
    height = body.height + body.below + title + 2 * _PADDING
    least = node.size or (0, 0)
    placed = tuple(body.moved(0, (title - body.below) / 2))
    return Block(max(width, least[0]), max(height, least[1]), placed=placed)


def _piece(node: Node) -> Block:
    """With whatever stands on it."""
    size = _size_of(node)
    width, height = size
    if node.face and node.face.form == "hex":
        height *= HEX_HEIGHT
    if is_sideways(node.turn) or (node.turn % 60 == 30 and node.face and node.face.form == "hex"):
        width, height = height, width
    extra = 2 * _PILE if node.stack > 1 or node.badge else 0
    placed = (Placed(node, (0, 0), size), *_standing_on(node, size))
    return Block(width + extra, height, extra if node.badge else extra / 2, placed)


def _standing_on(node: Node, size: Point) -> tuple[Placed, ...]:
    """What a cell holds is shrunk to fit it."""
    inner = node.inner
    if not inner:
        return ()
    if node.kind == "cell":
        among = sum(each.face is not None for held in inner for each in held.walk())
        inner = tuple(held.changed(lambda each: _fitted(each, node, size, among=among)) for held in inner)
    if any(each.at != (0, 0) for each in inner):
        return tuple(placed for each in inner for placed in lay_out(each, size[0]).moved(*each.at))
    return _body(Node("row", inner=inner, overlap=0), size[0]).placed


def _fitted(node: Node, cell: Node, room: Point, *, among: int) -> Node:
    if node.face is None:
        return node
    if among == 1 and node.face.form == "hex" and (cell.face is None or cell.face.form == "hex"):
        return node._replace(size=(room[0] * 0.96, room[1] * 0.96))
    width, height = _size_of(node)
    share = _SHARE_OF_A_SPACE / math.ceil(among**0.5)
    scale = min(1, share * room[0] / width, share * room[1] / height)
    return node._replace(size=(width * scale, height * scale))


def _size_of(node: Node) -> Point:
    """A piece with no size of its own grows to hold its words."""
    if node.size or node.face is None:
        return node.size or _EMPTY
    face = node.face
    width, height = _SIZES.get(face.form, (1.0, 1.0))
    if face.form == "chip":
        rows = bool(face.text) * LARGE + bool(face.symbol) * 0.6 + bool(face.caption) * LINE
        return max(width, width_of(face.caption) + 0.3, width_of(face.text, LARGE) + 0.3), max(
            height, rows + 0.2
        )
    longest = max(map(width_of, [face.text, *face.caption.split()])) + 0.14
    if face.form == "card":
        return min(max(width, longest), _WIDEST_CAPTION), height
    side = min(max(width, longest / (0.84 if face.form == "disc" else 0.95)), _WIDEST_CAPTION)
    return side, side


def _labelled(node: Node, block: Block) -> Block:
    if not node.label:
        return block
    lines = wrapped(node.label, max(block.width, _NARROWEST_LABEL))
    label = "\n".join(lines)
    own, *others = block.placed
    y = block.height / 2 + block.below + 0.08 + len(lines) * LINE / 2
    words = Placed(Node("words"), (0, y), (width_of(label), len(lines) * LINE), label)
    below = block.below + 0.08 + len(lines) * LINE
    return Block(max(block.width, width_of(label)), block.height, below, (own, *others, words))
