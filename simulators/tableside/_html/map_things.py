"""Draws a space or a token of a map, with its face."""

from functools import lru_cache
from typing import NamedTuple

from tableside._html.lettering import LARGE, LINE, SMALL, width_of, wrapped
from tableside._html.svg import draw_box, draw_text, scaled, shifted, trace
from tableside._html.tags import Html, join, tag
from tableside.maps import Point, Space, Thing, Token, _corners_about_centre, corners_of, is_sideways
from tableside.pieces import Face

_ROUNDING = {"card": 0.12, "die": 0.2, "chip": 0.22, "tile": 0.04}
_ROOM = {"disc": 0.84, "hex": 0.92}  # the share of its box that a face can write on
_PADDING = 0.08
_DEEPEST_PILE = 3
_PILE_STEP = 0.07
_LARGEST_SYMBOL = 1.2
_LEAST_FOR_LARGE = 0.7  # the height that large text needs


class _Look(NamedTuple):
    """All that decides how a thing is drawn about its own centre."""

    face: Face
    size: Point
    turn: float
    corners: tuple[Point, ...]  # of a space that has its own outline
    stack: int
    is_ringed: bool


def draw_thing(thing: Thing) -> Html:
    """What can be tapped is named by its button instead."""
    item = thing.item
    is_named = bool(item.label) and item.edit is None
    is_token = isinstance(thing, Token)
    return tag(
        "g",
        _classes(thing),
        _body(_look_of(thing)),
        _badge(thing) if isinstance(thing, Token) and thing.badge else None,
        transform=shifted(thing.at),
        data_id=thing.id if is_token and thing.id else None,
        data_colour=item.face.colour or None,
        data_mark=item.mark or None,
        role="img" if is_named else None,
        aria_label=spoken(thing) if is_named else None,
        aria_hidden=None if is_named else "true",
    )


def spoken(thing: Thing) -> str:
    return ", ".join(filter(None, [thing.item.label, thing.item.note]))


def _classes(thing: Thing) -> str:
    face = thing.item.face
    if face.form == "figure":
        return "ts-token ts-model"
    if not isinstance(thing, Token):
        return "ts-space"
    is_blank = not (face.text or face.symbol or face.caption)
    return "ts-token ts-solid" if thing.solid or (is_blank and face.colour) else "ts-token"


def _look_of(thing: Thing) -> _Look:
    (left, top), (width, height) = thing.at, thing.size
    corners = tuple((x - left, y - top) for x, y in thing.corners) if isinstance(thing, Space) else ()
    stack = min(thing.stack, _DEEPEST_PILE) if isinstance(thing, Token) else 1
    is_ringed = thing.item.mark not in ("", "dim")
    return _Look(thing.item.face, (width, height), thing.turn, corners, stack, is_ringed)


@lru_cache(maxsize=1024)  # a board repeats a few looks, and is drawn again after each tap
def _body(look: _Look) -> Html:
    return join(_pile(look) if look.stack > 1 else None, _outline(look), _face(look))


def _turned(look: _Look) -> str | None:
    return f"rotate({look.turn:g})" if look.turn else None


def _outline(look: _Look) -> Html:
    form = look.face.form
    if form == "hex" or look.corners:
        corners = look.corners or _corners_about_centre(form, *look.size, look.turn)
        return tag("path", d=f"{trace(corners)}Z")
    if form == "figure" and not look.is_ringed:
        return Html()
    rounding = min(look.size) * _ROUNDING.get(form, 0.5)
    return draw_box("", look.size, round_by=min(rounding, _ROUNDING.get(form, 9)), transform=_turned(look))


def _pile(look: _Look) -> Html:
    """Those under the top one."""
    under = _symbols_alone(look) if look.face.form == "figure" else _outline(look)
    depths = reversed(range(1, look.stack))
    return join(tag("g", "", under, transform=shifted((depth * _PILE_STEP,) * 2)) for depth in depths)


def _face(look: _Look) -> Html:
    face = look.face
    room = _room(look)
    if face.form in ("tile", "figure"):  # their symbols fill them, under any words
        return join(_symbols_alone(look), _stacked(Face(face.text, caption=face.caption), room))
    return _stacked(face, room)


def _room(look: _Look) -> Point:
    form = look.face.form
    width, height = look.size
    if form != "hex" and is_sideways(look.turn):
        width, height = height, width
    share = _ROOM.get(form, 1)
    return width * share - _PADDING, height * share - _PADDING


def _symbols_alone(look: _Look) -> Html:
    symbols = [_symbol(name, (0, 0), look.size) for name in look.face.symbol.split()]
    return tag("g", "", symbols, transform=_turned(look)) if look.turn and symbols else join(symbols)


def _symbol(name: str, at: Point, size: Point) -> Html:
    x, y = at[0] - size[0] / 2, at[1] - size[1] / 2
    box = {"x": scaled(x), "y": scaled(y), "width": scaled(size[0]), "height": scaled(size[1])}
    # Material's instant navigation assigns to every plain `href`, which throws on an SVG element.
    return tag("use", **{"xlink:href": f"#ts-{name}"}, **box)


def _stacked(face: Face, room: Point) -> Html:
    """Its text, its symbols and its caption, from top to bottom. The symbols take the room that is left."""
    width, height = room
    lines = wrapped(face.caption, width)
    names = face.symbol.split()
    is_large = width_of(face.text, LARGE) <= width and height >= _LEAST_FOR_LARGE + len(lines) * LINE
    size = LARGE if is_large else SMALL
    text_height = size * 1.05 if face.text else 0
    left = height - text_height - len(lines) * LINE
    symbol = min(left * 0.92, width * 0.86 / len(names), _LARGEST_SYMBOL) if names else 0
    symbol = max(symbol, 0)
    top = -(text_height + symbol + len(lines) * LINE) / 2
    parts = []
    if face.text:
        parts.append(
            _fitted("ts-big" if is_large else "ts-bold", face.text, top + text_height / 2, width, size)
        )
    top += text_height
    for place, name in enumerate(names):
        x = (place - (len(names) - 1) / 2) * symbol
        parts.append(_symbol(name, (x, top + symbol / 2), (symbol, symbol)))
    top += symbol
    parts += [_fitted("", line, top + (row + 0.5) * LINE, width, SMALL) for row, line in enumerate(lines)]
    return join(parts)


def _fitted(classes: str, text: str, y: float, width: float, size: float) -> Html:
    """A word that is too long is narrowed, as smaller type could not be read."""
    if width_of(text, size) <= width + _PADDING:
        return draw_text(classes, text, (0, y))
    return draw_text(classes, text, (0, y), textLength=scaled(width), lengthAdjust="spacingAndGlyphs")


def badge_of(token: Token) -> tuple[Point, Point]:
    """Its centre, from the token's, and its size. It hangs over the bottom right corner."""
    size = max(width_of(token.badge) + 0.16, 0.42), 0.42
    if token.item.face.form == "hex":  # the corner of its box is on the next hex
        return (0, token.size[1] / 2 - 0.06), size
    corners = corners_of(token)
    right, bottom = max(x for x, _ in corners) - token.at[0], max(y for _, y in corners) - token.at[1]
    return (right + 0.16 - size[0] / 2, bottom + 0.1), size


def _badge(token: Token) -> Html:
    at, size = badge_of(token)
    return tag("g", "ts-count", draw_box("", size, round_by=0.1, at=at), draw_text("", token.badge, at))
