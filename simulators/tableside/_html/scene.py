"""Draws a scene. A tappable item is a button that carries its edit."""

from collections.abc import Sequence

from tableside._html.edits import tap_attributes
from tableside._html.face import draw_face
from tableside._html.map import draw_map, frame_of
from tableside._html.tags import Html, button, join, tag
from tableside._language import _, lang
from tableside.maps import Map
from tableside.scenes import Bars, Board, Item, Part, Row, Scene, heading, keyed
from tableside.words import percent

_MARGIN = 0.65  # from the outermost centres to the edge of a board


def draw_scene(scene: Scene, *, may_be_cramped: bool = False) -> Html:
    """Where it `may_be_cramped`, every map can be zoomed."""
    return join(_part(part, may_be_cramped=may_be_cramped) for part in scene)


def _part(part: Part, *, may_be_cramped: bool) -> Html:
    label = tag("div", "ts-label", heading(part)) if heading(part) else None
    match part:
        case Row():
            drawn = _row(part)
        case Board():
            drawn = _board(part)
        case Map():
            drawn = draw_map(part, heading(part) or _("Board"), may_be_cramped=may_be_cramped)
        case Bars():
            drawn = _bars(part)
    return tag("div", "ts-part", label, drawn)


def _item(item: Item, key: str, style: str | None = None) -> Html:
    content = draw_face(item.face), tag("span", "ts-note", item.note) if item.note else None
    label = f"{item.label}, {item.note}" if item.note else item.label
    shared = {"aria_label": label, "data_mark": item.mark or None, "style": style}
    if item.edit is None:
        return tag("span", "ts-item", content, role="img", **shared)
    return button("ts-item", content, **tap_attributes(item, key), **shared)


def draw_items(items: Sequence[Item], name: str) -> Html:
    """Side by side, with no heading. `name` tells their keys from those of other items."""
    return join(_item(item, key) for key, item in keyed(Row(name, tuple(items))).items())


def _row(row: Row) -> Html:
    items = [_item(item, key) for key, item in keyed(row).items()]
    return tag("div", "ts-row", items or tag("span", "ts-hint", _("None"), lang=lang()))


def size_of(board: Board | Map) -> tuple[float, float]:
    """Its width and height, in units."""
    return frame_of(board)[2:] if isinstance(board, Map) else _bounds(board)[2:]


def _bounds(board: Board) -> tuple[float, float, float, float]:
    points = [(spot.x, spot.y) for spot in board.spots]
    points += [point for line in board.lines for point in (line.start, line.end)]
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top


def _board(board: Board) -> Html:
    left, top, width, height = _bounds(board)
    lines = [
        tag(
            "path",
            d=f"M{line.start[0]:.2f} {line.start[1]:.2f}L{line.end[0]:.2f} {line.end[1]:.2f}",
            data_colour=line.colour or None,
        )
        for line in board.lines
    ]
    box = f"{left:.2f} {top:.2f} {width:.2f} {height:.2f}"
    spots = (
        _item(spot.item, spot.key, f"--x:{spot.x - left:.2f};--y:{spot.y - top:.2f}") for spot in board.spots
    )
    under = tag("svg", "ts-lines", lines, viewBox=box, aria_hidden="true") if lines else None
    drawn = tag("div", "ts-board", under, spots, style=f"--w:{width:.2f};--h:{height:.2f}")
    return tag("div", "ts-scroll", drawn, tabindex=0, role="group", aria_label=heading(board) or _("Board"))


def _bars(bars: Bars) -> Html:
    return join(
        tag(
            "div",
            "ts-odds",
            tag("span", "", bar.label),
            tag("b", "", percent(bar.chance)),
            tag("i", style=f"--chance:{float(bar.chance):.4f}"),
            data_mark=bar.mark or None,
            title=str(bar.chance),
        )
        for bar in bars.bars
    )
