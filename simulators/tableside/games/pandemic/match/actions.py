"""What an action, a discard or an event does to the table. No card is turned up here, so hints use it too."""

from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.cards import Event, Role
from tableside.games.pandemic.match.options import TRAVEL, Kind, Move
from tableside.games.pandemic.match.state import Ending, Table
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import with_seat


def perform(table: Table, move: Move) -> Table:
    """The move must be legal."""
    if move.kind == Kind.PLAY:
        return _medic_clears(_play(table, move))
    if move.kind == Kind.DISCARD:
        return _spend(table, table.decider, move)
    return _medic_clears(_act(table._replace(actions=table.actions - 1, latest=()), move))


def _act(table: Table, move: Move) -> Table:
    seat = table.active
    if move.kind in (Kind.GIVE, Kind.TAKE):
        giver, taker = (seat, move.seat) if move.kind == Kind.GIVE else (move.seat, seat)
        hands = with_seat(table.hands, giver, without(table.hands[giver - 1], move.cards))
        return table._replace(hands=adding(hands, taker, move.cards))
    if move.kind == Kind.STORE:
        return table._replace(stored=Event(str(move.cards[0])), discards=without(table.discards, move.cards))
    table = _spend(table, seat, move)
    if move.kind in TRAVEL:
        pawns = with_seat(table.pawns, move.seat, move.place)
        return table._replace(pawns=pawns, has_flown=table.has_flown or move.kind == Kind.OPERATIONS)
    if move.kind == Kind.BUILD:
        return _build(table, move)
    assert move.disease
    if move.kind == Kind.TREAT:
        return _treat(table, move.disease)
    cured = (*table.cured, move.disease)
    return table._replace(cured=cured, ending=Ending.CURES if len(cured) >= table.rules.cures else None)


def _spend(table: Table, seat: int, move: Move) -> Table:
    if not move.cards:
        return table
    hands = with_seat(table.hands, seat, without(table.hands[seat - 1], move.cards))
    return table._replace(hands=hands, discards=(*table.discards, *move.cards))


def _build(table: Table, move: Move) -> Table:
    return table._replace(stations=(*(city for city in table.stations if city != move.moved), move.place))


def _treat(table: Table, disease: Disease) -> Table:
    here = table.at(table.active)
    takes_all = disease in table.cured or table.role(table.active) == Role.MEDIC
    return _leaving(table, here, disease, 0 if takes_all else table.held(here, disease) - 1)


def _leaving(table: Table, city: City, disease: Disease, cubes: int) -> Table:
    held = {**table.cubes[disease], city: cubes}
    if not cubes:
        del held[city]
    return table._replace(cubes={**table.cubes, disease: held})


def _medic_clears(table: Table) -> Table:
    city = table.city_of(Role.MEDIC)
    for disease in table.cured:
        if city and table.held(city, disease):
            table = _leaving(table, city, disease, 0)
    return table


def _play(table: Table, move: Move) -> Table:
    event = Event(str(move.cards[0]))
    if event == table.stored:
        table = table._replace(stored=None, boxed=(*table.boxed, event))
    else:
        table = _spend(table, table.holder(event), move)
    match event:
        case Event.AIRLIFT:
            return table._replace(pawns=with_seat(table.pawns, move.seat, move.place))
        case Event.GRANT:
            return _build(table, move)
        case Event.QUIET_NIGHT:
            return table._replace(is_quiet=True)
        case Event.RESILIENT:
            infected = without(table.infected, [move.place])
            return table._replace(infected=infected, boxed=(*table.boxed, move.place))
    return table  # a Forecast needs the deck
