"""Whose turn it is."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.tokaido.road import (
    DOUBLES_FROM,
    STAGES,
    Position,
    Space,
    crowds,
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


@dataclass(frozen=True)
class Layout:
    """A stage of the road, with the travellers on it."""

    number: int
    stage: tuple[Space, ...]
    positions: list[Position]


def lay_out(table: Road, rules: Rules) -> Layout:
    """The stage being travelled, which is the next one as soon as everyone is at the inn."""
    travellers = len(table.travellers)
    stage = stage_of(table.stage, travellers=travellers, return_trip=rules.return_trip)
    inn = len(stage) - 1
    positions = [Position(min(walker.space, inn), walker.arrival) for walker in table.travellers]
    if table.stage == STAGES or any(position.space < inn for position in positions):
        return Layout(table.stage, stage, positions)
    number = table.stage + 1
    stage = stage_of(number, travellers=travellers, return_trip=rules.return_trip)
    return Layout(number, stage, [replace(position, space=0) for position in positions])


def next_(table: Road, rules: Rules) -> Answer[Turn]:
    """Who moves next?

    Finds the traveller who is farthest behind, and the spaces up to the next inn that have room.
    """
    work = Working((walker.name for walker in table.travellers), side="Traveller")
    layout = lay_out(table, rules)
    positions = layout.positions
    _warn(work, table, layout)
    last, second, *_, leader = last_to_first(positions)
    free = tuple(moves(layout.stage, positions, last))
    if not free:
        work.step("Everyone has reached the last inn, so add the end awards.", Rule.END)
        turn = Turn(traveller=None, moved_by=None, stage=layout.number, free=())
        return work.answer(turn, "The journey is over")
    is_farthest = f"{work.does([last], 'are')} farthest"
    here = positions[last - 1].space
    if positions[second - 1].space == here:
        where, rule = ("inn", Rule.INNS) if here == 0 else ("space", Rule.DOUBLE_SPACES)
        counts = work.verb(last, "count")
        work.step(f"{is_farthest} from the road at the same {where}, so {counts} as behind.", rule)
    else:
        work.step(f"{is_farthest} behind.", Rule.WHO_MOVES)
    room = f"There is room on {count(len(free), 'space')} ahead, counting the inn."
    if last == table.neutral and len(positions) == 3:
        text = f"{work.does([leader], 'are')} in the lead, so {work.verb(leader, 'move')} the neutral piece."
        work.step(text, Rule.NEUTRAL_TRAVELLER)
        work.step(room, Rule.MOVING)
        moved_by = leader
        headline = f"{work.does([leader], 'move')} the neutral traveller"
    else:
        work.step(f"{room} A village or temple needs a coin, and a finished panorama is closed.", Rule.MOVING)
        moved_by = last
        headline = work.does([last], "move")
    if len(positions) < DOUBLES_FROM:
        work.step("With two or three players, a double space holds only one.", Rule.DOUBLE_SPACES)
    return work.answer(Turn(traveller=last, moved_by=moved_by, stage=layout.number, free=free), headline)


def _warn(work: Working, table: Road, layout: Layout) -> None:
    crowd = crowds(layout.positions)
    for number, space in enumerate(layout.stage):
        if crowd[number] > space.room:
            work.warn(f"{crowd[number]} travellers are on one {space.kind} space, which holds {space.room}.")
    if table.neutral and len(table.travellers) > 3:
        work.warn("Only a game for two has a neutral traveller, so everyone moves their own piece.")


def players(table: Road) -> int:
    return 2 if table.neutral and len(table.travellers) == 3 else len(table.travellers)


def deal(rng: Random, rules: Rules) -> Road:
    travellers = rng.randint(3, 5)
    number = rng.randint(1, STAGES)
    stage = stage_of(number, travellers=travellers, return_trip=rules.return_trip)
    arrivals = rng.sample(range(1, travellers + 1), travellers)
    positions = [Position(space=0, arrival=arrival) for arrival in arrivals]
    for _ in range(rng.randint(0, 2 * travellers)):
        seat = last_to_first(positions)[0]
        free = moves(stage, positions, seat)
        if free:
            positions = moved(positions, seat, rng.choice(free[:4]))
    walkers = tuple(Walker(space=position.space, arrival=position.arrival) for position in positions)
    neutral = rng.choice([None, 3]) if travellers == 3 else None
    return Road(walkers, neutral=neutral, stage=number)


def drill(rng: Random, rules: Rules) -> Road:
    """Four travellers close together, of whom the last two often share a double space."""
    number = rng.randint(1, STAGES)
    stage = stage_of(number, travellers=len(_NAMES), return_trip=rules.return_trip)
    doubles = [index for index, space in enumerate(stage[:-5]) if space.room == 2]
    last = rng.choice(doubles)
    ahead = [Walker(space=space) for space in rng.sample(range(last + 1, last + 5), 3)]
    if rng.random() < 0.5:
        ahead[0] = Walker(space=last, arrival=2)
    walkers = rng.sample([Walker(space=last), *ahead], len(_NAMES))
    named = tuple(replace(walker, name=name) for walker, name in zip(walkers, _NAMES, strict=True))
    return Road(named, stage=number)
