"""Plans the rest of a turn, as a few jobs and the journeys between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tableside.games.pandemic.cities import City
from tableside.games.pandemic.match.actions import perform
from tableside.games.pandemic.match.cards import CITIES, Event, Role
from tableside.games.pandemic.match.journeys import Way, distances, flights, to_a_station, walk
from tableside.games.pandemic.match.options import Kind, Move, builds, cures, free_moves, shares, stores
from tableside.games.pandemic.match.state import Table
from tableside.games.pandemic.match.worth import (
    Judge,
    card_costs,
    curable,
    fares,
    holdings,
    least_useful,
    trade_gain,
)
from tableside.games.pandemic.rules import STATIONS

_BEAM = 6  # plans that are carried on, after each job
_ACTION = 3.0  # about what one is worth, for comparing plans that are not finished
_HASTE = 0.05  # the sooner of two equal plans is the better


class Job(NamedTuple):
    journey: tuple[Move, ...]
    deed: Move | None  # what is done on arriving; nothing, for the journey that ends a turn


class Plan(NamedTuple):
    table: Table  # as the jobs leave it
    worth: float
    jobs: tuple[Job, ...] = ()


class Trip(NamedTuple):
    actions: int
    fare: float  # the worth of the card that it spends
    way: Way


Trips = dict[str, list[Trip]]  # by the goal's name


def best_plan(table: Table) -> Plan:
    judge = Judge(table)
    plans = [Plan(table, judge.worth(table))]
    finished = []
    while plans:
        longer: dict[float, Plan] = {}  # the same jobs in another order are worth the same, and kept once
        for plan in plans:
            trips = _trips(plan.table)
            finished.append(_finished(plan, trips, judge))
            for job in _jobs(plan.table, trips):
                after = _done(plan.table, job)
                worth = judge.worth(after)
                longer.setdefault(
                    round(worth + _ACTION * after.actions, 6), Plan(after, worth, (*plan.jobs, job))
                )
        plans = [longer[promise] for promise in sorted(longer, reverse=True)[:_BEAM]]
    return max(finished, key=lambda plan: plan.worth)


def _trips(table: Table) -> Trips:
    """The ways to each city that is within reach: on foot, and by the cheapest flight that is quicker."""
    if table.ending:
        return {table.at(table.active).name: [Trip(0, 0, Way(0))]}
    on_foot = Way(0).actions_to(table)
    trips = {name: [Trip(links, 0, Way(0))] for name, links in on_foot.items() if links <= table.actions}
    costs = fares(table)
    ways = [way for way in flights(table) if way.actions <= table.actions] if table.actions else []
    priced = [(sum(costs[card] for card in way.flight.cards), way) for way in ways if way.flight]
    quickest = {name: min(links, table.actions + 1) for name, links in on_foot.items()}
    for fare, way in sorted(priced, key=lambda each: (each[0], each[1].actions)):
        for name, actions in way.actions_to(table).items():
            if actions < quickest[name]:
                quickest[name] = actions
                trips.setdefault(name, []).append(Trip(actions, fare, way))
    return trips


def _finished(plan: Plan, trips: Trips, judge: Judge) -> Plan:
    """The plan, with the actions that are left spent on getting to the best place to wait."""
    table = plan.table
    prospects = judge.prospects(table, [CITIES[name] for name in trips])
    ends = [(name, trip) for name, ways in trips.items() for trip in ways]
    gains = [prospects[name] - trip.fare + _HASTE * (table.actions - trip.actions) for name, trip in ends]
    name, trip = ends[gains.index(max(gains))]
    journey = tuple(trip.way.moves_to(table, CITIES[name]))
    jobs = (*plan.jobs, Job(journey, None)) if journey else plan.jobs
    return Plan(table, plan.worth + max(gains), jobs)


def _jobs(table: Table, trips: Trips) -> Iterator[Job]:
    if table.ending or not table.actions:
        return
    for city, deed in _deeds(table):
        for trip in trips.get(city.name, ()):
            spends_its_card = trip.way.flight and set(trip.way.flight.cards) & set(deed.cards)
            if trip.actions < table.actions and not spends_its_card:
                yield Job(tuple(trip.way.moves_to(table, city)), deed)
    yield from _errands_for_partners(table)


def _deeds(table: Table) -> Iterator[tuple[City, Move]]:
    """What is worth doing, and where."""
    seat, here = table.active, table.at(table.active)
    away = distances(here, table.stations)
    for disease, held in table.cubes.items():
        is_cleared_on_entry = table.role(seat) == Role.MEDIC and disease in table.cured
        for city, cubes in held.items():
            if not is_cleared_on_entry and (cubes > 1 or away[city.name] <= 1):
                yield city, Move(Kind.TREAT, disease=disease)
    for cure in {cure.disease: cure for cure in cures(table)}.values():
        yield from ((station, cure) for station in table.stations)
    spare = least_useful(table.stations) if len(table.stations) == STATIONS else None
    for city in dict.fromkeys([here, *here.neighbours, *table.city_cards(seat)]):
        if to_a_station(table.stations)[city.name] > 1 or curable(table, seat):
            yield from ((city, build) for build in builds(table, city) if build.moved == spare)
    for city in dict.fromkeys(table.pawns):
        yield from ((city, share) for share in shares(table, city) if _helps(table, share))
    yield from ((here, store) for store in stores(table))


def _helps(table: Table, share: Move) -> bool:
    card = CITIES[str(share.cards[0])]
    giver, taker = (table.active, share.seat) if share.kind == Kind.GIVE else (share.seat, table.active)
    return trade_gain(table, holdings(table)[card.disease], card, giver, taker) > 0


def _errands_for_partners(table: Table) -> Iterator[Job]:
    """The Medic's rounds of cured cities, and what the Dispatcher can do with other pawns."""
    seat, here = table.active, table.at(table.active)
    is_dispatcher = table.role(seat) == Role.DISPATCHER
    for pawn in table.seats if is_dispatcher else [seat]:
        away = distances(table.at(pawn), table.stations)
        goals = []
        if table.role(pawn) == Role.MEDIC:
            goals += [city for disease in table.cured for city in table.cubes[disease]]
        if pawn != seat and curable(table, pawn):
            goals += table.stations
        for goal in goals:
            if 0 < away[goal.name] <= table.actions:
                *journey, last = walk(table, pawn, goal)
                yield Job(tuple(journey), last)
    if is_dispatcher or Event.AIRLIFT in table.events(seat):
        yield from _summonses(table, here)


def _summonses(table: Table, here: City) -> Iterator[Job]:
    """Go to a city, bring a partner there, and share."""
    seat = table.active
    away = distances(here, table.stations)
    for partner in table.seats:
        for city in dict.fromkeys([here, *table.city_cards(seat), *table.city_cards(partner)]):
            if partner == seat or city == table.at(partner) or away[city.name] >= table.actions:
                continue
            journey = list(walk(table, seat, city))
            there = _after(table, journey)
            lift = Move(Kind.PLAY, (Event.AIRLIFT,), partner, city)
            if table.role(seat) == Role.DISPATCHER:
                lift = next(move for move in free_moves(there, partner) if move.city == city)
            met = perform(there, lift)
            for share in shares(met, city) if met.actions else ():
                if share.seat == partner and _helps(met, share):
                    yield Job((*journey, lift), share)


def _after(table: Table, moves: Sequence[Move]) -> Table:
    for move in moves:
        table = perform(table, move)
    return table


def _done(table: Table, job: Job) -> Table:
    assert job.deed
    table = _after(table, (*job.journey, job.deed))
    while table.overfull:
        table = perform(table, cheapest_discard(table))
    return table


def cheapest_discard(table: Table) -> Move:
    costs = card_costs(table, table.decider)
    return Move(Kind.DISCARD, (min(table.hands[table.decider - 1], key=costs.__getitem__),))
