"""Where a tile fits in an estate, and what it scores there."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Annotated

from tableside import Answer, Field, Working
from tableside.games.castles_of_burgundy import placing
from tableside.games.castles_of_burgundy.estates import (
    ESTATES,
    SPACES,
    Laid,
    Space,
    region_of,
    spaces_of,
    terrain_of,
)
from tableside.games.castles_of_burgundy.rules import Finish, Phase, Players, Rule, Rules, workers_to_turn
from tableside.games.castles_of_burgundy.tiles import BUILDINGS, DARK_GREEN, Animals, Tile, tiles_of
from tableside.mechanics import hexes
from tableside.mechanics.dice import Die
from tableside.words import count

FINISHES = (Finish.FIRST, Finish.SECOND, Finish.LATER)  # by how many rivals have filled the colour
_CASTLE = Tile("castle")


@dataclass(frozen=True)
class Position:
    tile: Annotated[Tile, Field("Tile to place")]
    die: Annotated[Die | None, Field("Your die", hint="Leave it empty for any number.")] = None
    phase: Phase = Phase.A
    estate: Annotated[int, Field("Estate number", min=1, max=len(ESTATES))] = 1
    tiles: Annotated[tuple[Laid, ...], Field("Tiles in the estate", max=SPACES, hidden=True)] = ()
    space: Annotated[Space | None, Field(hidden=True)] = None
    rivals: Annotated[int, Field("Rivals who have filled that colour", max=2, hidden=True)] = 0
    players: Annotated[Players, Field(more=True)] = 2
    knowledge_1: Annotated[bool, Field("I have knowledge 1 (like buildings)", more=True)] = False
    knowledge_7: Annotated[bool, Field("I have knowledge 7 (+1 a tile)", more=True)] = False

    @cached_property
    def filled(self) -> dict[Space, Tile]:
        """Leaves out a tile on another colour, which a change of estate can leave behind."""
        fitting = (laid for laid in self.tiles if laid.tile.terrain == terrain_of(self.estate, laid.space))
        return {laid.space: laid.tile for laid in fitting}

    @cached_property
    def _cells_beside_tiles(self) -> set[int]:
        return {space.cell + step for space in self.filled for step in hexes.STEPS}

    def touches_a_tile(self, space: Space) -> bool:
        return space.cell in self._cells_beside_tiles

    def is_last_of(self, spaces: tuple[Space, ...]) -> bool:
        return [space for space in spaces if space not in self.filled] == [self.space]

    @property
    def fills_colour(self) -> bool:
        return self.is_last_of(spaces_of(self.estate, self.tile.terrain))


@dataclass(frozen=True)
class Option:
    space: Space
    points: int


@dataclass(frozen=True)
class Fit:
    options: tuple[Option, ...]  # every space where the tile may go
    legal: bool | None = None  # for the space that was chosen
    points: int | None = None


@dataclass(frozen=True)
class Obstacle:
    headline: str
    text: str
    rule: Rule = Rule.PLACING_A_TILE


def estate(table: Position, rules: Rules) -> Answer[Fit]:
    """Where may this tile go?

    Finds the spaces of your estate that can take a tile, and what it scores on each.
    """
    work = Working()
    if table.filled and len(table.filled) < len(table.tiles):
        left_out = count(len(table.tiles) - len(table.filled), "tile")
        work.warn(f"{left_out} left out: each needs its own space, of its colour, in estate {table.estate}.")
    if not table.filled:
        work.step(
            "You start with a castle on a dark green space, and build out from it.", Rule.PLACING_A_TILE
        )
        return work.answer(Fit(()), "Enter your first castle")
    options = tuple(
        Option(space, _scored(replace(table, space=space), space, rules).result.points)
        for space in spaces_of(table.estate, table.tile.terrain)
        if not obstacles(table, space)
    )
    if table.space is None:
        return _survey(work, table, options)
    if found := obstacles(table, table.space):
        for obstacle in found:
            work.step(obstacle.text, obstacle.rule)
        return work.answer(Fit(options, legal=False), f"No: {found[0].headline}", is_no=True)
    return _accept(work, table, table.space, options, rules)


def obstacles(table: Position, space: Space) -> list[Obstacle]:
    """Every reason why the tile may not go there."""
    filled = table.filled
    if space in filled:
        return [Obstacle("that space is full", "A placed tile is never moved or replaced.")]
    found = []
    terrain = terrain_of(table.estate, space)
    if terrain != table.tile.terrain:
        text = f"That space is {terrain}, and your tile is {table.tile.terrain}."
        found.append(Obstacle("wrong colour", text))
    if not table.touches_a_tile(space):
        found.append(Obstacle("it touches nothing", "The space must touch a tile that is already there."))
    if table.die and table.die.pips != space.number:
        turns = workers_to_turn(table.die.pips, space.number)
        text = f"That space shows {space.number}, and your die shows {table.die}. It is {turns} away."
        found.append(Obstacle("wrong number", text))
    in_town = [filled.get(other) for other in region_of(table.estate, space)]
    if table.tile.kind in BUILDINGS and table.tile in in_town and not table.knowledge_1:
        headline = f"that town has a {table.tile}"
        found.append(Obstacle(headline, "A town may hold only one building of each kind.", Rule.BUILDINGS))
    return found


def _survey(work: Working, table: Position, options: tuple[Option, ...]) -> Answer[Fit]:
    number = f", show {table.die}" if table.die else ""
    work.step(
        f"The space must be {table.tile.terrain}{number} and touch one of your tiles.", Rule.PLACING_A_TILE
    )
    if table.tile.kind in BUILDINGS and not table.knowledge_1:
        work.step(f"Its town must not have a {table.tile} yet.", Rule.BUILDINGS)
    headline = f"It fits on {count(len(options), 'space')}" if options else "It fits nowhere"
    return work.answer(Fit(options), headline, is_no=not options)


def _accept(
    work: Working, table: Position, space: Space, options: tuple[Option, ...], rules: Rules
) -> Answer[Fit]:
    text = f"That {table.tile.terrain} {space.number} is empty, and touches one of your tiles."
    work.step(text, Rule.PLACING_A_TILE)
    scored = _scored(table, space, rules)
    for step in scored.steps:
        work.step(step.text, step.rule)
    points = scored.result.points
    headline = f"Yes, for {count(points, 'point')}" if points else "Yes, for no points now"
    return work.answer(Fit(options, legal=True, points=points), headline)


def _scored(table: Position, space: Space, rules: Rules) -> Answer[placing.Placed]:
    region = region_of(table.estate, space)
    there = [tile for other, tile in table.filled.items() if other in region]
    placement = placing.Placement(
        table.tile,
        pasture=tuple(Animals(tile.kind, tile.animals) for tile in there if tile.animals),
        knowledge_7=table.knowledge_7,
        completes=table.is_last_of(region),
        size=len(region),
        phase=table.phase,
        colour=FINISHES[table.rivals] if table.fills_colour else Finish.NO,
        players=table.players,
    )
    return placing.place(placement, rules)


def deal(rng: Random, rules: Rules) -> Position:
    """An estate grown by the rules, and a tile that fits somewhere in it."""
    number = rng.choice(list(ESTATES))
    start = Laid(rng.choice(spaces_of(number, DARK_GREEN)), _CASTLE)
    table = Position(_CASTLE, estate=number, tiles=(start,))
    for _ in range(rng.randint(4, 14)):
        table = replace(table, tiles=(*table.tiles, _next_tile(rng, table)))
    tile = _next_tile(rng, table).tile
    return replace(table, tile=tile, phase=rng.choice(list(Phase)), players=rng.randint(2, 4))


def drill(rng: Random, rules: Rules) -> Position:
    """With the space chosen: one that scores, but not for a whole colour, which depends on the rivals."""
    while True:
        table = deal(rng, rules)
        best = max(estate(table, rules).result.options, key=lambda option: option.points)
        table = replace(table, space=best.space)
        if best.points and not table.fills_colour:
            return table


def _next_tile(rng: Random, table: Position) -> Laid:
    filled = table.filled
    space = rng.choice(
        [space for space in Space.every() if space not in filled and table.touches_a_tile(space)]
    )
    in_region = [filled.get(other) for other in region_of(table.estate, space)]
    tiles = tiles_of(terrain_of(table.estate, space))
    return Laid(space, rng.choice([tile for tile in tiles if tile not in in_region] or tiles))
