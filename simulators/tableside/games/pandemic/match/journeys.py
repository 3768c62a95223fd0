"""How far apart cities are, and the ways to get about in one turn."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tableside.games.pandemic.cities import City
from tableside.games.pandemic.match.cards import CITIES, Event, Role
from tableside.games.pandemic.match.options import Kind, Move, free_moves, has_operations_flight
from tableside.games.pandemic.match.state import Cities, Table
from tableside.mechanics.seats import with_seat

Distances = dict[str, int]  # by the city's name, which is quicker to look up


@cache
def _overland(start: str) -> Distances:
    found, reached = {start: 0}, [start]
    for name in reached:  # the list grows
        for other in CITIES[name].neighbours:
            if other.name not in found:
                found[other.name] = found[name] + 1
                reached.append(other.name)
    return found


@lru_cache(maxsize=128)
def to_a_station(stations: Cities) -> Distances:
    tables = [_overland(station.name) for station in stations]
    return {name: min(table[name] for table in tables) for name in CITIES}


@lru_cache(maxsize=512)
def distances(start: City, stations: Cities) -> Distances:
    """In actions, by road and shuttle. It is as far there as back."""
    nearest = to_a_station(stations)
    shuttle = nearest[start.name] + 1
    return {name: min(links, shuttle + nearest[name]) for name, links in _overland(start.name).items()}


def walk(table: Table, pawn: int, goal: City) -> Iterator[Move]:
    """The moves that take a pawn there for no card."""
    away = distances(goal, table.stations)
    while table.at(pawn) != goal:
        move = min(free_moves(table, pawn), key=lambda move: away[move.place.name])
        yield move
        table = table._replace(pawns=with_seat(table.pawns, pawn, move.place))


class Way(NamedTuple):
    """A way for the player whose turn it is to travel: a walk, perhaps a flight, and another walk."""

    actions: int  # before the last walk
    flight: Move | None = None  # if it has no city, it flies straight to the goal
    airport: City | None = None  # where it must leave from

    def actions_to(self, table: Table) -> Distances:
        landing = self.flight.city if self.flight else table.at(table.active)
        if landing is None:
            return dict.fromkeys(CITIES, self.actions)
        return {name: self.actions + more for name, more in distances(landing, table.stations).items()}

    def moves_to(self, table: Table, goal: City) -> list[Move]:
        seat = table.active
        if not self.flight:
            return list(walk(table, seat, goal))
        flight = self.flight._replace(city=self.flight.city or goal)
        if flight.kind == Kind.OPERATIONS and flight.cards == (goal,):
            flight = flight._replace(kind=Kind.DIRECT)
        landed = table._replace(pawns=with_seat(table.pawns, seat, flight.place))
        return [*walk(table, seat, self.airport or table.at(seat)), flight, *walk(landed, seat, goal)]


def flights(table: Table) -> Iterator[Way]:
    seat, here = table.active, table.at(table.active)
    away = distances(here, table.stations)
    station = min(table.stations, key=lambda city: away[city.name])
    for card in table.city_cards(seat):
        yield Way(away[card.name] + 1, Move(Kind.CHARTER, (card,), seat), card)
        if away[card.name] > 1:
            yield Way(1, Move(Kind.DIRECT, (card,), seat, card))
        if has_operations_flight(table) and card != station:
            yield Way(away[station.name] + 1, Move(Kind.OPERATIONS, (card,), seat), station)
    if table.role(seat) == Role.DISPATCHER:
        yield from (Way(1, Move(Kind.JOIN, (), seat, city)) for city in table.pawns if away[city.name] > 1)
    if Event.AIRLIFT in table.events(seat):
        yield Way(0, Move(Kind.PLAY, (Event.AIRLIFT,), seat))
