"""Placing a tile: its effect, and what it scores for animals, a region and a colour."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Face, Field, Working
from tableside.games.castles_of_burgundy.rules import (
    LARGEST_REGION,
    PHASE_POINTS,
    WATCHTOWER_POINTS,
    Finish,
    Phase,
    Players,
    Rule,
    Rules,
    colour_bonus,
    region_points,
    scoring_animals,
)
from tableside.games.castles_of_burgundy.tiles import ANIMALS, BUILDINGS, Animals, Tile
from tableside.scenes import Item, Row, Scene
from tableside.words import count

_EFFECTS = {
    "castle": "Take one extra action now, as if with a die of any number.",
    "ship": "Take the goods from any one depot, and move one space along the order track.",
    "mine": "It pays 1 silverling at the end of this phase and each later one.",
    "knowledge": "Its power starts now, or it scores at the end of the game.",
    "bank": "Take 2 silverlings.",
    "boarding house": "Take 4 workers.",
    "carpenter": "Take a building from any numbered depot.",
    "church": "Take a mine, knowledge tile or castle from any numbered depot.",
    "city hall": "Place another tile from your storage, on a space of any number.",
    "market": "Take a ship or an animal tile from any numbered depot.",
    "warehouse": "Sell one kind of goods, without using a die.",
    "watchtower": f"A watchtower scores {WATCHTOWER_POINTS}.",
}
_FOR_ANIMALS = ("tile", *map(str, Animals.every()))
_IF_COMPLETE = ("completes", True)


@dataclass(frozen=True)
class Placement:
    tile: Annotated[Tile, Field("Tile placed")]
    pasture: Annotated[
        tuple[Animals, ...], Field("Already in that pasture", max=LARGEST_REGION - 1, when=_FOR_ANIMALS)
    ] = ()
    knowledge_7: Annotated[bool, Field("I have knowledge 7 (+1 a tile)", when=_FOR_ANIMALS)] = False
    completes: Annotated[bool, Field("It fills its region")] = False
    size: Annotated[int, Field("Spaces in the region", min=1, max=LARGEST_REGION, when=_IF_COMPLETE)] = 1
    phase: Annotated[Phase, Field(when=_IF_COMPLETE)] = Phase.A
    colour: Annotated[
        Finish,
        Field("Is that whole colour now full?", hint="If so, first, second or later?", when=_IF_COMPLETE),
    ] = Finish.NO
    players: Annotated[Players, Field(when=("colour", Finish.FIRST, Finish.SECOND))] = 2


@dataclass(frozen=True)
class Placed:
    points: int


def place(table: Placement, rules: Rules) -> Answer[Placed]:
    """What does this tile score?

    Gives a placed tile's effect, and its points for animals, a completed region and a full colour.
    """
    work, tiles = Working(), len(table.pasture) + 1
    if table.tile.animals and table.completes and tiles != table.size:
        entered = f"{count(tiles, 'tile')} and {count(table.size, 'space')}"
        work.warn(f"A full pasture has a tile on every space, but you have entered {entered}.")
    lines = [*_tile_lines(table), *(_region_lines(table) if table.completes else ())]
    for _, text, rule in lines:
        work.step(text, rule)
    total = sum(points for points, _, _ in lines)
    return work.answer(Placed(total), f"Score {count(total, 'point')}" if total else "No points now")


def _tile_lines(table: Placement) -> Iterator[tuple[int, str, Rule]]:
    tile = table.tile
    if not tile.animals:
        points = WATCHTOWER_POINTS if tile.kind == "watchtower" else 0
        yield points, _EFFECTS[tile.kind], Rule.BUILDINGS if tile.kind in BUILDINGS else Rule.TILE_EFFECTS
        return
    herds = [scoring.animals for scoring in scoring_animals(tile, table.pasture)]
    if len(herds) > 1:
        added = " + ".join(map(str, herds))
        text = f"The {tile} score with their kind in the pasture: {added} = {sum(herds)}."
    else:
        text = f"The {tile} score {tile.animals}."
    yield sum(herds), text, Rule.ANIMALS
    if table.knowledge_7:
        yield len(herds), f"Knowledge 7 adds {len(herds)}: 1 for each tile that scored.", Rule.KNOWLEDGE


def _region_lines(table: Placement) -> Iterator[tuple[int, str, Rule]]:
    size, phase = region_points(table.size), PHASE_POINTS[table.phase]
    yield size, f"A region of {count(table.size, 'space')} scores {size}.", Rule.COMPLETING_A_REGION
    yield phase, f"Completing it in phase {table.phase} adds {phase}.", Rule.PHASE_BONUS
    if bonus := colour_bonus(table.colour, table.players):
        text = f"Being {table.colour} of {table.players} players to fill a colour adds {bonus}."
        yield bonus, text, Rule.COLOUR_BONUS
    elif table.colour is Finish.LATER:
        yield 0, "Only the first two to fill a colour get a bonus tile.", Rule.COLOUR_BONUS


def view(table: Placement, result: Placed, rules: Rules) -> Scene:
    if not (table.tile.animals and table.pasture):
        return ()
    items = [Item(_hex(table.tile), str(table.tile), "picked", "new")]
    for tile in table.pasture:
        scores = tile.kind == table.tile.kind
        items.append(Item(_hex(tile), str(tile), "good" if scores else "dim", "scores" if scores else ""))
    return (Row("The pasture", tuple(items)),)


def _hex(tile: Tile) -> Face:
    return replace(tile.face, caption="", form="hex")


def deal(rng: Random, rules: Rules) -> Placement:
    tile, size = rng.choice(list(Tile.every())), rng.randint(1, 3)
    pasture = tuple(rng.sample(list(Animals.every()), size - 1)) if tile.animals else ()
    phase, colour = rng.choice(list(Phase)), rng.choice([Finish.NO, *Finish])
    return Placement(
        tile, pasture, rng.random() < 0.2, rng.random() < 0.7, size, phase, colour, rng.randint(2, 4)
    )


def drill(rng: Random, rules: Rules) -> Placement:
    """Animals that often join their own kind, or another tile that fills a small region."""
    if rng.random() < 0.4:
        tile = Tile(rng.choice(("castle", "ship", "mine", "knowledge", "bank")))
        return Placement(tile, completes=True, size=rng.randint(1, 3), phase=rng.choice(list(Phase)))
    kinds = rng.sample(list(ANIMALS), 2)
    placed, *pasture = rng.sample([tile for tile in Animals.every() if tile.kind in kinds], rng.randint(2, 4))
    full = rng.random() < 0.3
    phase = rng.choice(list(Phase))
    return Placement(placed, tuple(pasture), completes=full, size=len(pasture) + 1, phase=phase)
