"""Draws a map as SVG. Real buttons lie over whatever can be tapped."""

from collections.abc import Sequence
from math import atan2, degrees
from typing import NamedTuple

from tableside._html.edits import tap_attributes
from tableside._html.lettering import LINE, width_of
from tableside._html.map_things import badge_of, draw_thing, spoken
from tableside._html.svg import draw_between, draw_text, scaled, shifted, trace
from tableside._html.tags import Html, button, join, tag
from tableside._language import _, lang
from tableside.maps import (
    Border,
    Callout,
    Map,
    Path,
    Point,
    Region,
    Shape,
    Thing,
    Token,
    Words,
    corners_of,
    is_sideways,
)

WIDEST_TO_READ = 9.7  # units, on a phone
_MOST_TO_TAP = 8.2  # things side by side, on a phone
_MARGIN = 0.12
_CALLOUT = 0.3  # its radius
_RING = 0.07  # round what a call-out stands for
_HEAD = "M4 0-9 7V-7Z"  # of an arrow that points right


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def frame_of(drawn: Map) -> Frame:
    """Notes are left out, so that a map keeps its size as they come and go."""
    points: list[Point] = []
    for shape in drawn.shapes:
        points += _extent(shape)
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return Frame(left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top)


def _extent(shape: Shape) -> Sequence[Point]:
    match shape:
        case Token() if shape.badge:
            (x, y), size = badge_of(shape)
            return corners_of(shape) + _box((shape.at[0] + x, shape.at[1] + y), size)
        case Thing():
            return corners_of(shape)
        case Region():
            return shape.corners
        case Border():
            return [point for edge in shape.edges for point in edge]
        case Path():
            return [corner for point in shape.points for corner in _box(point, (shape.width,) * 2)]
        case Words():
            return _box(shape.at, (width_of(shape.text), len(shape.text.split("\n")) * LINE))
    return _box(shape.at, (2 * _CALLOUT,) * 2)


def _box(centre: Point, size: Point) -> list[Point]:
    return [(centre[0] + side * size[0] / 2, centre[1] + side * size[1] / 2) for side in (-1, 1)]


def draw_map(drawn: Map, name: str, *, may_be_cramped: bool = False) -> Html:
    """`name` is for a screen reader."""
    frame = frame_of(drawn)
    tappable = [shape for shape in drawn.shapes if isinstance(shape, Thing) and shape.item.edit is not None]
    picked = [thing for thing in tappable if thing.item.mark == "picked"]
    # Tab stops at one of them, and the arrow keys reach the others.
    keys = [_key(thing, frame, is_first=thing is (picked or tappable)[0]) for thing in tappable]
    canvas = tag("div", "ts-canvas", draw_svg(drawn, frame), keys)
    is_fiddly = any(frame.width > _MOST_TO_TAP * max(thing.size) for thing in tappable)
    must_zoom = may_be_cramped or is_fiddly or frame.width > WIDEST_TO_READ
    return tag(
        "div",
        "ts-map",
        tag("div", "ts-frame", canvas, role="group", aria_label=name, tabindex=0 if must_zoom else None),
        button("ts-quiet ts-zoom", _("Zoom"), aria_pressed="false", lang=lang()) if must_zoom else None,
        style=f"--w:{frame.width:.2f};--h:{frame.height:.2f}",
    )


def draw_svg(drawn: Map, frame: Frame, classes: str = "", **attributes: object) -> Html:
    notes = [_note(shape, frame) for shape in drawn.shapes if isinstance(shape, Thing) and shape.item.note]
    box = " ".join(str(scaled(length)) for length in frame)
    return tag(
        "svg", f"ts-art {classes}".strip(), map(_shape, drawn.shapes), notes, viewBox=box, **attributes
    )


def _shape(shape: Shape) -> Html:
    match shape:
        case Thing():
            return draw_thing(shape)
        case Region():
            return _region(shape)
        case Border():
            edges = "".join(map(trace, shape.edges))
            return tag(
                "path", "ts-border", d=edges, data_colour=shape.colour or None, data_mark=shape.mark or None
            )
        case Path():
            return _path(shape)
        case Words():
            return _words(shape)
    return _callout(shape)


def _region(region: Region) -> Html:
    colour = region.colour or None
    if len(region.corners) == 2:
        return draw_between("ts-region", *region.corners, data_colour=colour)
    return tag("path", "ts-region", d=f"{trace(region.corners)}Z", data_colour=colour)


def _path(path: Path) -> Html:
    dashes = "5 7" if path.dashed else None
    line = tag("path", d=trace(path.points), stroke_width=scaled(path.width), stroke_dasharray=dashes)
    head = None
    if path.head and len(path.points) > 1:
        (x, y), end = path.points[-2:]
        angle = degrees(atan2(end[1] - y, end[0] - x))
        head = tag("path", "ts-tip", d=_HEAD, transform=f"{shifted(end)}rotate({angle:.0f})")
    return tag("g", "ts-path", line, head, data_colour=path.colour or None, data_mark=path.mark or None)


def _words(words: Words) -> Html:
    lines = words.text.split("\n")
    x, top = words.at[0], words.at[1] - (len(lines) - 1) * LINE / 2
    classes = "ts-words ts-bold" if words.bold else "ts-words"
    return join(draw_text(classes, line, (x, top + row * LINE)) for row, line in enumerate(lines))


def _callout(callout: Callout) -> Html:
    ring = None
    if callout.around:
        (left, top), (right, bottom) = callout.around
        x, y = callout.at
        ring = draw_between("", (left - x - _RING, top - y - _RING), (right - x + _RING, bottom - y + _RING))
    number = tag("circle", r=scaled(_CALLOUT)), draw_text("", callout.text)
    return tag(
        "g", "ts-callout", ring, number, transform=shifted(callout.at), data_place=callout.place or None
    )


def _note(thing: Thing, frame: Frame) -> Html:
    """Across its lower edge, and inside the frame."""
    half = width_of(thing.item.note) / 2
    x = min(max(thing.at[0], frame.left + half), frame.left + frame.width - half)
    bottom = max(y for _, y in corners_of(thing))
    y = min(bottom - 0.05, frame.top + frame.height - LINE / 2)
    return draw_text(
        "ts-words ts-bold", thing.item.note, (x, y), data_mark=thing.item.mark or None, aria_hidden="true"
    )


def _key(thing: Thing, frame: Frame, *, is_first: bool) -> Html:
    width, height = thing.size
    if thing.item.face.form != "hex" and is_sideways(thing.turn):
        width, height = height, width
    shares = {
        "left": (thing.at[0] - width / 2 - frame.left) / frame.width,
        "top": (thing.at[1] - height / 2 - frame.top) / frame.height,
        "width": width / frame.width,
        "height": height / frame.height,
    }
    return button(
        "ts-spot ts-curved" if thing.item.face.form in ("hex", "disc") else "ts-spot",
        style=";".join(f"{side}:{share:.1%}" for side, share in shares.items()),
        aria_label=spoken(thing),
        tabindex=None if is_first else -1,
        **tap_attributes(thing.item, thing.id),
    )
