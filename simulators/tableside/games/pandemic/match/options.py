"""Every move that can be made now."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.cards import CITIES, Card, Event, Role
from tableside.games.pandemic.match.state import Phase, Table
from tableside.games.pandemic.rules import STATIONS


class Kind(StrEnum):
    DRIVE = auto()
    SHUTTLE = auto()
    JOIN = auto()  # the Dispatcher sends a pawn to another
    DIRECT = auto()
    CHARTER = auto()
    OPERATIONS = auto()  # the Operations Expert's flight
    TREAT = auto()
    BUILD = auto()
    GIVE = auto()
    TAKE = auto()
    CURE = auto()
    STORE = auto()
    PLAY = auto()
    DISCARD = auto()
    KEEP = auto()  # a role
    NEXT = auto()  # the next card of a Forecast
    WAIT = auto()  # play no event now
    DRAW = auto()
    EPIDEMIC = auto()
    INFECT = auto()
    ONE = auto()  # a single infection card, so that an event can come before the next


FREE_WAYS = (Kind.DRIVE, Kind.SHUTTLE, Kind.JOIN)
TRAVEL = (*FREE_WAYS, Kind.DIRECT, Kind.CHARTER, Kind.OPERATIONS)


class Move(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()  # those that it spends or hands over
    seat: int = 0  # whose pawn moves, or with whom a card is shared
    city: City | None = None
    disease: Disease | None = None
    moved: City | None = None  # where a station comes from, if all are out
    role: Role | None = None

    def __str__(self) -> str:
        """Stored games hold this spelling."""
        parts = (self.kind, *self.cards, self.seat, self.city, self.disease, self.moved, self.role)
        return "/".join(str(part) for part in parts if part)

    @property
    def place(self) -> City:
        """Its city, for a kind of move that always has one."""
        assert self.city
        return self.city


def options(table: Table) -> dict[str, Move]:
    return {} if table.ending else {str(move): move for move in _moves(table)}


def _moves(table: Table) -> Iterator[Move]:
    seat = table.decider
    if table.phase == Phase.ROLES:
        yield from (Move(Kind.KEEP, role=role) for role in table.offered)
    elif table.forecast:
        yield from (Move(Kind.NEXT, city=city) for city in table.forecast.left)
    elif table.overfull:
        yield from (Move(Kind.DISCARD, (card,)) for card in table.hands[seat - 1])
        for event in table.events(seat):
            yield from plays(table, event)
    elif table.phase == Phase.INTENSIFY:
        yield from plays(table, Event.RESILIENT)
        yield Move(Kind.WAIT)
    else:
        if table.phase == Phase.ACTIONS and table.actions:
            yield from _actions(table, seat)
        # The player whose turn it is may also call on a partner's event, which saves asking each holder.
        for holder in [seat] if table.asked else table.seats:
            for event in table.events(holder):
                yield from plays(table, event)
        if _can_infect_one(table):
            yield Move(Kind.ONE)
        yield going_on(table)


def _can_infect_one(table: Table) -> bool:
    has_event = any(table.events(seat) for seat in table.seats)
    return has_event and going_on(table).kind == Kind.INFECT and table.to_turn_up > 1


def going_on(table: Table) -> Move:
    """The move that carries the turn on to its next step."""
    if table.asked:
        return Move(Kind.WAIT)
    steps = {Phase.ACTIONS: Kind.DRAW, Phase.EPIDEMIC: Kind.EPIDEMIC, Phase.INFECT: Kind.INFECT}
    return Move(steps[table.phase])


def _actions(table: Table, seat: int) -> Iterator[Move]:
    here = table.at(seat)
    for pawn in table.seats if table.role(seat) == Role.DISPATCHER else [seat]:
        yield from free_moves(table, pawn)
        yield from _flights(table, pawn)
    yield from (Move(Kind.TREAT, disease=disease) for disease in Disease if table.held(here, disease))
    yield from builds(table, here)
    yield from shares(table, here)
    if here in table.stations:
        yield from cures(table)
    yield from stores(table)


def free_moves(table: Table, pawn: int) -> list[Move]:
    """Those that cost no card. They differ only in name, so there is one for each city."""
    here = table.at(pawn)
    ways = dict.fromkeys(table.pawns if table.role(table.active) == Role.DISPATCHER else (), Kind.JOIN)
    ways |= dict.fromkeys(table.stations if here in table.stations else (), Kind.SHUTTLE)
    ways |= dict.fromkeys(here.neighbours, Kind.DRIVE)
    return [Move(kind, (), pawn, city) for city, kind in ways.items() if city != here]


def _flights(table: Table, pawn: int) -> Iterator[Move]:
    here = table.at(pawn)
    elsewhere = [city for city in CITIES.values() if city != here]
    for card in table.city_cards(table.active):
        if card == here:
            yield from (Move(Kind.CHARTER, (card,), pawn, city) for city in elsewhere)
            continue
        yield Move(Kind.DIRECT, (card,), pawn, card)
        if has_operations_flight(table) and here in table.stations:
            yield from (Move(Kind.OPERATIONS, (card,), pawn, city) for city in elsewhere if city != card)


def has_operations_flight(table: Table) -> bool:
    return table.role(table.active) == Role.OPERATIONS and not table.has_flown


def builds(table: Table, here: City) -> list[Move]:
    is_free = table.role(table.active) == Role.OPERATIONS
    if here in table.stations or not (is_free or here in table.hands[table.active - 1]):
        return []
    return [Move(Kind.BUILD, () if is_free else (here,), city=here, moved=old) for old in _sources(table)]


def _sources(table: Table) -> tuple[City | None, ...]:
    """Where a new station can come from."""
    return table.stations if len(table.stations) == STATIONS else (None,)


def shares(table: Table, here: City) -> Iterator[Move]:
    for other in table.seats:
        if other != table.active and table.at(other) == here:
            for kind, giver in ((Kind.GIVE, table.active), (Kind.TAKE, other)):
                gives_any = table.role(giver) == Role.RESEARCHER
                cards = [card for card in table.city_cards(giver) if gives_any or card == here]
                yield from (Move(kind, (card,), other) for card in cards)


def cures(table: Table) -> Iterator[Move]:
    for disease in Disease:
        if disease not in table.cured:
            cards = sorted(table.city_cards(table.active, disease))
            for spent in combinations(cards, table.cure_takes(table.active)):
                yield Move(Kind.CURE, spent, disease=disease)


def stores(table: Table) -> list[Move]:
    if table.role(table.active) != Role.PLANNER or table.stored:
        return []
    return [Move(Kind.STORE, (card,)) for card in table.discards if isinstance(card, Event)]


def plays(table: Table, event: Event) -> list[Move]:
    play = Move(Kind.PLAY, (event,))
    cities = CITIES.values()
    match event:
        case Event.AIRLIFT:
            lifts = [(seat, city) for seat in table.seats for city in cities if city != table.at(seat)]
            return [play._replace(seat=seat, city=city) for seat, city in lifts]
        case Event.GRANT:
            sites = [city for city in cities if city not in table.stations]
            return [play._replace(city=city, moved=old) for city in sites for old in _sources(table)]
        case Event.RESILIENT:
            return [play._replace(city=city) for city in table.infected]
    return [play]
