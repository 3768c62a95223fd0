"""Whose turn it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.tokaido.road import (
    DOUBLES_FROM,
    STAGES,
    Position,
    Space,
    last_to_first,
    moved,
    moves,
    stage_of,
)
from tableside.games.tokaido.rules import Rule, Rules
from tableside.words import count

_NAMES = ("Ana", "Ben", "Cy", "Dee")


@dataclass(frozen=True)
class Walker:
    name: Name = ""
    space: Annotated[
        int, Field(hint="0 is the inn behind; 14 always means the inn ahead.", max=14, hidden=True)
    ] = 0
    arrival: Annotated[
        int, Field(hint="Order of arrival on a shared space; if equal, as listed.", min=1, max=5, hidden=True)
    ] = 1


@dataclass(frozen=True)
class Road:
    travellers: Annotated[
        tuple[Walker, ...],
        Field(hint="Two players add the neutral traveller.", min=3, max=5, item="Traveller", more=True),
    ]
    neutral: Annotated[int | None, Field("Neutral traveller, if any", seat_of="travellers", more=True)] = None
    stage: Annotated[int, Field("Stage, from inn to inn", min=1, max=STAGES, more=True)] = 1
    lifted: Annotated[int, Field(hint="The traveller being put in place, or 0.", max=5, hidden=True)] = 0


@dataclass(frozen=True)
class Turn:
    traveller: int | None  # none once the journey is over
    moved_by: int | None
    stage: int
    free: tuple[int, ...]  # the spaces ahead with room


def lay_out(table: Road, rules: Rules) -> tuple[int, tuple[Space, ...], list[Position]]:
    """The stage being travelled, which is the next one as soon as everyone is at the inn."""
    number, size = table.stage, len(table.travellers)
    inn = len(stage_of(number, size, rules.return_trip)) - 1
    positions = [Position(min(walker.space, inn), walker.arrival) for walker in table.travellers]
    if number < STAGES and all(position.space == inn for position in positions):
        number, positions = number + 1, [Position(0, position.arrival) for position in positions]
    return number, stage_of(number, size, rules.return_trip), positions


def next_(table: Road, rules: Rules) -> Answer[Turn]:
    """Who moves next?

    Finds the traveller who is farthest behind, and the spaces up to the next inn that have room.
    """
    work = Working((walker.name for walker in table.travellers), side="Traveller")
    number, stage, positions = lay_out(table, rules)
    _warn(work, table, stage, positions)
    last, second, *_, leader = last_to_first(positions)
    free = tuple(moves(stage, positions, last))
    if not free:
        work.step("Everyone has reached the last inn, so add the end awards.", Rule.END)
        return work.answer(Turn(None, None, number, ()), "The journey is over")
    name, here = work.name(last), positions[last - 1].space
    if positions[second - 1].space == here:
        where, rule = ("inn", Rule.INNS) if here == 0 else ("space", Rule.DOUBLE_SPACES)
        work.step(f"{name} is farthest from the road at the same {where}, so counts as behind.", rule)
    else:
        work.step(f"{name} is farthest behind.", Rule.WHO_MOVES)
    room = f"There is room on {count(len(free), 'space')} ahead, counting the inn."
    if last == table.neutral and len(positions) == 3:
        work.step(f"{work.name(leader)} is in the lead, so moves the neutral piece.", Rule.NEUTRAL_TRAVELLER)
        work.step(room, Rule.MOVING)
        moved_by, headline = leader, f"{work.does([leader], 'move')} the neutral traveller"
    else:
        work.step(f"{room} A village or temple needs a coin, and a finished panorama is closed.", Rule.MOVING)
        moved_by, headline = last, work.does([last], "move")
    if len(positions) < DOUBLES_FROM:
        work.step("With two or three players, a double space holds only one.", Rule.DOUBLE_SPACES)
    return work.answer(Turn(last, moved_by, number, free), headline)


def _warn(work: Working, table: Road, stage: Sequence[Space], positions: Sequence[Position]) -> None:
    for n, space in enumerate(stage):
        if (crowd := sum(position.space == n for position in positions)) > space.room:
            work.warn(f"{crowd} travellers are on one {space.kind} space, which holds {space.room}.")
    if table.neutral and len(positions) > 3:
        work.warn("Only a game for two has a neutral traveller, so everyone moves their own piece.")


def deal(rng: Random, rules: Rules) -> Road:
    size, number = rng.randint(3, 5), rng.randint(1, STAGES)
    stage = stage_of(number, size, rules.return_trip)
    positions = [Position(0, arrival) for arrival in rng.sample(range(1, size + 1), size)]
    for _ in range(rng.randint(0, 2 * size)):
        seat = last_to_first(positions)[0]
        if free := moves(stage, positions, seat):
            positions = moved(positions, seat, rng.choice(free[:4]))
    walkers = tuple(Walker("", position.space, position.arrival) for position in positions)
    return Road(walkers, rng.choice([None, 3]) if size == 3 else None, number)


def drill(rng: Random, rules: Rules) -> Road:
    """Four travellers close together, of whom the last two often share a double space."""
    number = rng.randint(1, STAGES)
    stage = stage_of(number, len(_NAMES), rules.return_trip)
    last = rng.choice([n for n, space in enumerate(stage[:-5]) if space.room == 2])
    ahead = [Walker(space=n) for n in rng.sample(range(last + 1, last + 5), 3)]
    if rng.random() < 0.5:
        ahead[0] = Walker(space=last, arrival=2)
    walkers = rng.sample([Walker(space=last), *ahead], len(_NAMES))
    return Road(tuple(replace(w, name=name) for w, name in zip(walkers, _NAMES, strict=True)), None, number)
