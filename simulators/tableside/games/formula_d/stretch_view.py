"""The drawing of the practice stretch, and what a tap on it does."""

from collections.abc import Iterator
from dataclasses import replace
from math import atan2, cos, radians, sin

from tableside import Face, maps
from tableside.games.formula_d.routes import MOST_RIVALS, Ending, Position, Reach, ending
from tableside.games.formula_d.rules import Rules
from tableside.games.formula_d.stretch import BEND_END, BEND_START, LANES, Lane, Space, onward
from tableside.maps import Map, Path, Point, Shape, Token, Words, rings_last
from tableside.pieces import Colour
from tableside.scenes import PICKED, Edit, Item, Row, Scene, chip
from tableside.words import count, sentence, signed

_RADIUS = {"left": 3.0, "middle": 2.0, "right": 1.0}  # of each lane's centre line
_KERB = 3.55
_DEGREES = 180 / (BEND_END - BEND_START)
_SHORTEST_EXIT = 4

# What a tap on the track does, when it does not drive.
_MY_CAR = "my car"
_RIVALS = "rivals"
_PROMPTS = {
    "": "tap where to end",
    _MY_CAR: "tap where your car starts",
    _RIVALS: "tap to add or remove a car",
}


def view(table: Position, reach: Reach, rules: Rules, picked: str = "") -> Scene:
    mode = picked if picked in _PROMPTS else ""
    endings = {space: ending(table, route, rules) for space, route in table.routes.items()}
    options = {} if mode or table.question or table.to else _options(endings, reach)
    spaces = [
        _space(space, _item(space, table, reach, mode, options.get(space)))
        for space in _shown(table, endings)
    ]
    costs = [_cost(space, end) for space, end in options.items()]
    shapes = (*rings_last(spaces), *_markings(table), *costs, *_route(reach), *_cars(table, reach))
    track = Map("A practice stretch", shapes, prompt=_PROMPTS[mode])
    return (track,) if table.question else (track, _controls(table, mode))


def _options(endings: dict[Space, Ending], reach: Reach) -> dict[Space, Ending]:
    """Those that brake no more than they must."""
    return {space: end for space, end in endings.items() if end.braked == reach.blocked}


def _shown(table: Position, endings: dict[Space, Ending]) -> list[Space]:
    """The last straight is drawn only as far as it is needed."""
    needed = (*endings, *table.rivals, table.to or table.car)
    end = max(BEND_END + _SHORTEST_EXIT, *(space.front for space in needed))
    return [space for space in Space.every() if space.front <= end]


def _point(along: float, radius: float) -> Point:
    """Up the left side, over the top, and down the right."""
    if along <= BEND_START:
        return -radius, BEND_START - along
    if along >= BEND_END:
        return radius, along - BEND_END
    angle = radians((along - BEND_START) * _DEGREES)
    return -radius * cos(angle), -radius * sin(angle)


def _line(start: float, end: float, radius: float) -> list[Point]:
    bend = [step / 3 for step in range(3 * BEND_START, 3 * BEND_END + 1)]
    return [_point(along, radius) for along in (start, *(at for at in bend if start < at < end), end)]


def _middle(space: Space) -> float:
    return (space.back + space.front) / 2


def _centre(space: Space) -> Point:
    return _point(_middle(space), _RADIUS[space.lane])


def _space(space: Space, item: Item) -> maps.Space:
    radius = _RADIUS[space.lane]
    outer = _line(space.back, space.front, radius + 0.5)
    inner = _line(space.back, space.front, radius - 0.5)
    return maps.Space(str(space), _centre(space), item, corners=(*outer, *reversed(inner)))


def _item(space: Space, table: Position, reach: Reach, mode: str, option: Ending | None) -> Item:
    where = "in" if space.in_corner else "past" if space.past_corner else "before"
    taken = ", your car" if space == table.car else ", another car" if space in table.rivals else ""
    label = f"{sentence(space.lane)} lane, space {space.number}, {where} the corner{taken}"
    item = Item(Face(colour="grey", form="tile"), label, edit=_tap(space, table, mode))
    if option:
        return replace(
            item, face=Face(colour=_colour(option), form="tile"), label=f"{label}: {_note(option)}"
        )
    if space != table.to:
        return item
    if not reach.legal:
        return replace(item, mark="bad", note="no")
    return replace(item, mark="bad" if reach.lost or reach.out else "good")


def _cost(space: Space, end: Ending) -> Token:
    tag = Item(Face(_note(end), colour=_colour(end), form="chip"), "")
    return Token(f"cost of {space}", _centre(space), tag, size=(0.88, 0.5), solid=True)


def _colour(end: Ending) -> Colour:
    return "red" if end.lost or end.out else "green"


def _note(end: Ending) -> str:
    if end.out:
        return "out"
    if end.lost:
        return signed(-end.lost)
    return "stop" if end.place == "inside" else "free"


def _tap(space: Space, table: Position, mode: str) -> Edit | None:
    if mode == _MY_CAR:
        if space.past_corner or space in table.rivals:
            return None
        return {"car": space, "made": int(space.in_corner), "to": None, PICKED: ""}
    if mode == _RIVALS:
        others = tuple(rival for rival in table.rivals if rival != space)
        if space == table.car or len(others) == MOST_RIVALS:
            return None
        return {"rivals": others if space in table.rivals else (*others, space), "to": None, PICKED: mode}
    if table.question and space not in _worth_asking(table):
        return None
    return {"to": None if space == table.to else space}


def _worth_asking(table: Position) -> set[Space]:
    """Every answer is worked out in advance, so a question offers only the free spaces within the roll."""
    reached = {table.car}
    for _ in range(table.roll):
        reached |= {space for last in reached for space in onward(last)}
    return reached - {table.car, *table.rivals}


def _markings(table: Position) -> Iterator[Shape]:
    corner = [space for space in Space.every() if space.in_corner]
    yield Path(tuple(_line(BEND_START, BEND_END, _KERB)), "red", width=0.12, dashed=True)
    yield _red_line({space.lane: space.back for space in reversed(corner)})
    yield _red_line({space.lane: space.front for space in corner})
    yield from (_arrow(space, to) for space in corner for to in onward(space))
    sign = Face(str(table.stops), colour="yellow", form="disc")
    label = f"The corner needs {count(table.stops, 'stop')}"
    yield Token("sign", (0, 0.1), Item(sign, label), size=(0.8, 0.8), solid=True)
    if table.car.in_corner:
        yield Words((0, 1.1), f"{table.made}\nmade")


def _red_line(edges: dict[Lane, float]) -> Path:
    """It steps from lane to lane, as the spaces do."""
    points = (_point(edges[lane], _RADIUS[lane] + side) for lane in LANES for side in (0.5, -0.5))
    return Path(tuple(points), "red", width=0.1)


def _arrow(space: Space, to: Space) -> Path:
    """Printed in the space, and pointing along its lane or at the next one."""
    radius = _RADIUS[space.lane]
    half = 0.3 / (radius * radians(_DEGREES))
    tail = _point(_middle(space) - half, radius)
    across = _RADIUS[to.lane] - radius
    tip = _point(_middle(space) + half * (0.5 if across else 1), radius + 0.36 * across)
    # A path's own head is too large for two to share a space.
    angle = atan2(tip[1] - tail[1], tip[0] - tail[0])
    one, other = (
        (tip[0] - 0.15 * cos(angle + side), tip[1] - 0.15 * sin(angle + side)) for side in (-0.5, 0.5)
    )
    return Path((tail, tip, one, tip, other), "black", width=0.04)


def _route(reach: Reach) -> Iterator[Shape]:
    if len(reach.route) > 1:
        points = tuple(map(_centre, reach.route))
        yield Path(points, "blue", width=0.08)
        for step, at in enumerate(points[:-1]):
            number = Item(Face(str(step), colour="blue", form="disc"), "")
            yield Token(f"step {step}", at, number, size=(0.5, 0.5))


def _cars(table: Position, reach: Reach) -> Iterator[Token]:
    for rival in table.rivals:
        yield _car(f"rival on {rival}", rival, "orange", f"Another car, on {rival}")
    mine = reach.route[-1] if reach.route else table.car
    yield replace(_car("mine", mine, "blue", f"Your car, on {mine}"), badge="" if reach.route else "You")


def _car(name: str, space: Space, colour: Colour, label: str) -> Token:
    bent = min(max(_middle(space), BEND_START), BEND_END) - BEND_START
    item = Item(Face(symbol="car", colour=colour, form="figure"), label)
    return Token(name, _centre(space), item, turn=round(bent * _DEGREES) - 90)


def _controls(table: Position, mode: str) -> Row:
    if mode:
        return Row("", (chip("Done", {PICKED: ""}),))
    chips = [
        chip("My car", {"to": None, PICKED: _MY_CAR}),
        chip("Others", {"to": None, PICKED: _RIVALS}),
        chip(count(table.stops, "stop"), {"stops": table.stops % 3 + 1}),
    ]
    if table.car.in_corner:
        chips.append(chip(f"{table.made} made", {"made": (table.made + 1) % (table.stops + 1)}))
    return Row("", tuple(chips))
