"""Says what a plan's first job is for."""

from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.actions import perform
from tableside.games.pandemic.match.cards import CITIES, Role
from tableside.games.pandemic.match.journeys import distances
from tableside.games.pandemic.match.options import Kind, Move
from tableside.games.pandemic.match.planner import Plan
from tableside.games.pandemic.match.state import Table
from tableside.games.pandemic.match.worth import Judge, curable
from tableside.games.pandemic.rules import FULL
from tableside.seating import whom
from tableside.words import count


def reason_for(table: Table, plan: Plan) -> str:
    if not plan.jobs:
        return f"stay where you are, {_for_next_turn(table)}"
    job = plan.jobs[0]
    for move in job.journey:
        table = perform(table, move)
    if not job.deed:
        return f"the plan is to stop in {table.at(table.active)}, {_for_next_turn(table)}"
    aim, why = _purpose(table, job.deed)
    if any(move.cards for move in job.journey[1:]):
        aim = f"fly on and {aim}"
    return f"the plan is to {aim}, as {why}" if job.journey else why


def _purpose(table: Table, deed: Move) -> tuple[str, str]:
    """What a deed is, and why it is worth doing."""
    seat, here = table.active, table.at(table.active)
    if deed.disease and deed.kind == Kind.TREAT:
        return f"treat {here}", _danger(table, here, deed.disease)
    if deed.kind == Kind.CURE:
        made = f"that makes {len(table.cured) + 1} of the {table.rules.cures} cures"
        return f"cure {deed.disease} in {here}", made
    if deed.kind == Kind.BUILD:
        disease = curable(perform(table, deed), seat)
        why = f"you can then cure {disease} there" if disease else "it shortens the team's journeys"
        return f"build in {here}", why
    if deed.kind in (Kind.GIVE, Kind.TAKE):
        card = CITIES[str(deed.cards[0])]
        taker = deed.seat if deed.kind == Kind.GIVE else seat
        cards = f"{len(table.city_cards(taker, card.disease)) + 1} of the {table.cure_takes(taker)}"
        return f"share {card} in {here}", f"that gives {whom(taker)} {cards} cards to cure {card.disease}"
    if deed.kind == Kind.STORE:
        return "store an event", "it can then be played once more"
    if deed.seat != seat and deed.city in table.stations and (disease := curable(table, deed.seat)):
        return f"bring {whom(deed.seat)} to {deed.city}", f"the cure for {disease} needs only a station"
    return f"bring the Medic to {deed.city}", "its cured cubes then go for no action"


def _danger(table: Table, city: City, disease: Disease) -> str:
    cubes = table.held(city, disease)
    guard = table.city_of(Role.QUARANTINE)
    if cubes == FULL and guard in (city, *city.neighbours):
        return "it can outbreak once the Quarantine Specialist moves away"
    if cubes == FULL:
        return f"one more {disease} cube there is an outbreak"
    if disease in table.cured and len(table.cubes[disease]) == 1:
        return f"that eradicates {disease}"
    return f"it has {count(cubes, f'{disease} cube')}, and the supply has {table.supply(disease)} left"


def _for_next_turn(table: Table) -> str:
    seat, here = table.active, table.at(table.active)
    if disease := curable(table, seat):
        return f"to be as near as you can to a station, and cure {disease}"
    away = distances(here, table.stations)
    treatments, meetings = Judge(table).errands(table)
    errand = max([*meetings, *treatments], key=lambda one: one.pull(away[one.city.name]), default=None)
    if errand and errand.card:
        where = "there" if errand.city == here else f"in {errand.city}"
        return f"to meet {whom(errand.partner)} {where} and share the {errand.card} card"
    near = (here, *here.neighbours)
    if table.role(seat) == Role.QUARANTINE and any(table.held(city, city.disease) for city in near):
        return "to keep new cubes out of the infected cities round you"
    return f"to be ready to treat {errand.city}" if errand else "as nothing else is pressing"
