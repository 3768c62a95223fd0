"""The hints, which the computer's seats follow. They never play another player's event."""

from tableside.games.pandemic.cities import City
from tableside.games.pandemic.match.cards import CITIES, POWERS, Event, Role
from tableside.games.pandemic.match.journeys import to_a_station
from tableside.games.pandemic.match.narration import describe
from tableside.games.pandemic.match.options import Kind, Move, going_on, options
from tableside.games.pandemic.match.outlook import about_to_outbreak
from tableside.games.pandemic.match.planner import best_plan, cheapest_discard
from tableside.games.pandemic.match.reasons import reason_for
from tableside.games.pandemic.match.state import Phase, Table
from tableside.games.pandemic.match.turns import infection_of
from tableside.games.pandemic.match.worth import Judge, curable, remoteness
from tableside.games.pandemic.rules import STATIONS
from tableside.matches import Advice
from tableside.words import count, listed

Reasoned = tuple[Move, str]

_BEST_ROLES = (
    Role.MEDIC,
    Role.SCIENTIST,
    Role.RESEARCHER,
    Role.QUARANTINE,
    Role.DISPATCHER,
    Role.OPERATIONS,
    Role.PLANNER,
)
_WORTH_AN_EVENT = 0.45  # outbreaks to be expected in one Infect step
_GOING_ON = {
    Kind.WAIT: "an event should do more good later",
    Kind.DRAW: "your actions are spent",
    Kind.EPIDEMIC: "both are resolved before the turn goes on",
    Kind.INFECT: "every turn ends so",
}


def advise(table: Table) -> Advice:
    move, reason = _choose(table)
    return Advice(str(move), f"{describe(table, move)}: {reason}.")


def _choose(table: Table) -> Reasoned:
    if table.phase == Phase.ROLES:
        role = min(table.offered, key=_BEST_ROLES.index)
        return Move(Kind.KEEP, role=role), f"that role {POWERS[role]}"
    if table.forecast:
        city = min(table.forecast.left, key=lambda city: _exposure(table, city))
        return Move(Kind.NEXT, city=city), "of these cards it does least harm, and the worst should come last"
    if table.phase == Phase.INTENSIFY:
        return _resilient_population(table) or (Move(Kind.WAIT), "none of these cities is in danger")
    if table.overfull:
        return _make_room(table)
    if event := _timely_event(table):
        return event
    if table.phase == Phase.ACTIONS and table.actions:
        return _action(table)
    move = going_on(table)
    return move, _GOING_ON[move.kind]


def _action(table: Table) -> Reasoned:
    plan = best_plan(table)
    if not plan.jobs:
        return Move(Kind.DRAW), reason_for(table, plan)
    job = plan.jobs[0]
    move = job.journey[0] if job.journey else job.deed
    assert move
    if str(move) not in options(table):  # a step to a pawn next door is spelled as a drive
        move = next(m for m in options(table).values() if (m.cards, m.seat, m.city) == move[1:4])
    return move, reason_for(table, plan)


def _exposure(table: Table, city: City) -> int:
    """How many cubes its infection card would find there; less than none if it would add none."""
    infection = infection_of(table, city)
    return table.held(city, city.disease) if infection.adding and city not in infection.shields else -1


def _timely_event(table: Table) -> Reasoned | None:
    events = table.events(table.decider)
    if table.phase == Phase.ACTIONS:
        return _grant(table) if Event.GRANT in events else None
    threats = about_to_outbreak(table)
    is_last_chance = table.outbreaks + 1 == table.rules.losing_outbreak
    if table.phase != Phase.INFECT or not threats:
        return None
    if sum(threats.values()) < _WORTH_AN_EVENT and not is_last_chance:
        return None
    danger = f"{listed(threats, 'or')} could outbreak in this Infect step"
    for event in [Event.FORECAST] if table.turned_up else [Event.FORECAST, Event.QUIET_NIGHT]:
        if event in events:
            return Move(Kind.PLAY, (event,)), danger
    return None


def _grant(table: Table) -> Reasoned | None:
    if len(table.stations) == STATIONS:
        return None
    play = Move(Kind.PLAY, (Event.GRANT,))
    for seat in table.seats:
        disease = curable(table, seat)
        if disease and to_a_station(table.stations)[table.at(seat).name] > 1:
            return play._replace(city=table.at(seat)), f"the cards to cure {disease} are there already"
    site = min(CITIES.values(), key=lambda city: remoteness((*table.stations, city)))
    return play._replace(city=site), "no other site brings so much of the world nearer to a station"


def _resilient_population(table: Table) -> Reasoned | None:
    cities = [city for city in table.infected if table.held(city, city.disease)]
    if not cities:
        return None
    city = max(cities, key=lambda city: (table.held(city, city.disease), len(city.neighbours)))
    cubes = count(table.held(city, city.disease), "cube")
    return Move(
        Kind.PLAY, (Event.RESILIENT,), city=city
    ), f"it has {cubes}, and its card would come round again"


def _make_room(table: Table) -> Reasoned:
    discard = cheapest_discard(table)
    card = discard.cards[0]
    if isinstance(card, City) and card.disease in table.cured:
        return discard, f"{card.disease} is already cured"
    for event in table.events(table.decider):
        if event != table.stored and (play := _use_of(table, event)):
            return play, "that makes room in your hand, and saves a card for a cure"
    return discard, "of all your cards, the team's cures will miss it least"


def _use_of(table: Table, event: Event) -> Move | None:
    """The best that can be done with an event that must be played now."""
    if event in (Event.GRANT, Event.RESILIENT):
        found = _grant(table) if event == Event.GRANT else _resilient_population(table)
        return found[0] if found else None
    if event != Event.AIRLIFT:
        return None if event == Event.QUIET_NIGHT and table.is_quiet else Move(Kind.PLAY, (event,))
    seat = table.decider
    treatments, _meetings = Judge(table).errands(table)
    goals = table.stations if curable(table, seat) else [errand.city for errand in treatments]
    return Move(Kind.PLAY, (event,), seat, goals[0]) if goals and table.at(seat) not in goals else None
