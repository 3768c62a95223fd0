"""Draws an estate. A tap tries the tile on a space, or else enters the tiles that are there."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from tableside import Face
from tableside.games.castles_of_burgundy.estates import CONFIRMED, Laid, Space, region_of, terrain_of
from tableside.games.castles_of_burgundy.fitting import FINISHES, Fit, Position
from tableside.games.castles_of_burgundy.rules import Rules
from tableside.games.castles_of_burgundy.tiles import Tile, tiles_of
from tableside.maps import Map, Shape, Token, border, rings_last
from tableside.maps import Space as Hex
from tableside.mechanics import hexes
from tableside.scenes import PICKED, Edit, Item, Mark, Row, Scene, chip
from tableside.words import sentence

# The view's own state is nothing, one of these, or the name of a space whose tile is being chosen.
_ENTERING = "entering"
_QUESTION = "question"
_TILE = (0.92, 0.92)
_HERD = (0.44, 0.44)


def view(table: Position, fit: Fit, rules: Rules, picked: str = "") -> Scene:
    if picked == _QUESTION:
        return _question(table)
    if picked or not table.filled:
        return _entering(table, picked)
    spaces = {space: _to_try(table, fit, space) for space in Space.every()}
    shapes = _drawn(table, spaces, lambda space: None)
    if table.space and fit.legal:
        region = [_hex(space, spaces[space]) for space in region_of(table.estate, table.space)]
        shapes += [border(region, mark="good"), *_tile(table.space, table.tile, mark="picked")]
    return (Map(_title(table), tuple(shapes), prompt="tap a space"), *_buttons(table, fit))


def _question(table: Position) -> Scene:
    """For a quiz, which draws every answer in advance: a far space of another colour is not offered."""
    spaces = {}
    for space in Space.every():
        is_likely = terrain_of(table.estate, space) == table.tile.terrain or table.touches_a_tile(space)
        item = replace(_printed(table, space), mark="picked" if space == table.space else "")
        spaces[space] = replace(item, edit={"space": space}) if is_likely else replace(item, mark="dim")
    return (Map(_title(table), tuple(_drawn(table, spaces, lambda space: None))),)


def _title(table: Position) -> str:
    doubt = "" if table.estate in CONFIRMED else " (from one source; check your board)"
    return f"Estate {table.estate}{doubt}"


def _to_try(table: Position, fit: Fit, space: Space) -> Item:
    item = replace(_printed(table, space), edit={"space": None if space == table.space else space})
    points = {option.space: option.points for option in fit.options}
    if space == table.space:
        return item if fit.legal else replace(item, mark="bad", note="no")
    if space in points and not fit.legal:
        return replace(item, mark="good", note=f"+{points[space]}" if points[space] else "fits")
    return item


def _buttons(table: Position, fit: Fit) -> Iterator[Row]:
    if fit.legal and table.fills_colour:
        finishes = (
            replace(
                chip(sentence(finish), {"rivals": rivals}), mark="picked" if rivals == table.rivals else ""
            )
            for rivals, finish in enumerate(FINISHES)
        )
        yield Row(f"Your place in filling all the {table.tile.terrain}", tuple(finishes))
    buttons = [chip("Enter my tiles", {PICKED: _ENTERING, "space": None})]
    if table.space and fit.legal:
        kept = _tiles({**table.filled, table.space: table.tile})
        buttons.insert(0, chip("Leave it there", {"tiles": kept, "space": None, "rivals": 0}))
    yield Row("", tuple(buttons))


def _entering(table: Position, picked: str) -> Scene:
    def laying(space: Space, tile: Tile) -> Edit:
        return {"tiles": _tiles({**table.filled, space: tile}), PICKED: _ENTERING}

    def emptying(space: Space) -> Edit:
        rest = {other: tile for other, tile in table.filled.items() if other != space}
        return {"tiles": _tiles(rest), PICKED: _ENTERING}

    spaces = {}
    below = Row("", (chip("Done", {PICKED: ""}),) if table.filled else ())
    for space in Space.every():
        tiles = tiles_of(terrain_of(table.estate, space))
        edit = laying(space, tiles[0]) if len(tiles) == 1 else {PICKED: str(space)}
        spaces[space] = replace(_printed(table, space), edit=edit)
        if str(space) == picked:
            spaces[space] = replace(spaces[space], mark="picked", edit={PICKED: _ENTERING})
            choices = (Item(tile.face, str(tile), edit=laying(space, tile)) for tile in tiles)
            below = Row("Which tile is there?", tuple(choices))
    board = Map(_title(table), tuple(_drawn(table, spaces, emptying)), prompt="tap to fill or empty a space")
    return (board, below) if below.items else (board,)


def _tiles(filled: Mapping[Space, Tile]) -> tuple[Laid, ...]:
    return tuple(Laid(space, tile) for space, tile in filled.items())


def _printed(table: Position, space: Space) -> Item:
    terrain = terrain_of(table.estate, space)
    face = Face(str(space.number), symbol=terrain.symbol, colour=terrain.colour, form="hex")
    return Item(face, f"{sentence(terrain.name)} {space.number} {_where(space)}")


def _where(space: Space) -> str:
    return f"in row {space.row + 1}, place {space.place + 1}"


def _drawn(
    table: Position, spaces: Mapping[Space, Item], on_tile: Callable[[Space], Edit | None]
) -> list[Shape]:
    shapes: list[Hex | Token] = [
        _hex(space, item) for space, item in spaces.items() if space not in table.filled
    ]
    for space, tile in table.filled.items():
        shapes += _tile(space, tile, edit=on_tile(space))
    return [*rings_last(shapes)]


def _hex(space: Space, item: Item) -> Hex:
    return Hex(str(space), hexes.centre(space.cell), item)


def _tile(space: Space, tile: Tile, *, mark: Mark = "", edit: Edit | None = None) -> Iterator[Token]:
    x, y = hexes.centre(space.cell)
    item = Item(replace(tile.hex, text=""), f"{sentence(str(tile))} {_where(space)}", mark=mark, edit=edit)
    yield Token(f"tile-{space}", (x, y), item, _TILE, solid=True)
    if tile.animals:
        herd = Item(Face(str(tile.animals), form="disc"), "")
        yield Token(f"herd-{space}", (x + 0.2, y + 0.22), herd, _HERD)
