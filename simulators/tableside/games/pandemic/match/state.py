"""A game in progress. Hands are open, so only the order of the two decks is hidden."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tableside.chance import Chance
from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.infecting import Resolved
from tableside.games.pandemic.match.cards import Card, Event, Role
from tableside.games.pandemic.outbreaks import Status
from tableside.games.pandemic.rules import ACTIONS, CURE, HAND_LIMIT, Rules

Cities = tuple[City, ...]


class Phase(Enum):
    ROLES = auto()
    ACTIONS = auto()
    INTENSIFY = auto()  # an epidemic has filled its city
    EPIDEMIC = auto()  # the second of two is still to come
    INFECT = auto()


class Ending(Enum):
    CURES = auto()
    OUTBREAKS = auto()
    CUBES = auto()
    CARDS = auto()


@dataclass(frozen=True)
class Forecast:
    seat: int
    left: Cities  # still to be put back
    placed: Cities = ()  # from the top


class Table(NamedTuple):
    """What everyone can see or remember. It is a named tuple, as a hint copies it hundreds of times."""

    rules: Rules
    pawns: Cities
    hands: tuple[tuple[Card, ...], ...]
    cubes: Mapping[Disease, Mapping[City, int]]
    stations: Cities
    layers: tuple[Cities, ...]  # the infection deck from the top, in groups whose own order nobody knows
    infected: Cities  # the infection discard pile
    deck: int  # how many player cards are left
    roles: tuple[Role, ...] = ()
    offered: tuple[Role, ...] = ()  # to the next player who has no role
    discards: tuple[Card, ...] = ()
    stored: Event | None = None  # on the Contingency Planner's card
    boxed: tuple[Card, ...] = ()  # infection cards and events that have left the game
    cured: tuple[Disease, ...] = ()
    outbreaks: int = 0
    epidemics: int = 0  # so far
    phase: Phase = Phase.ROLES
    active: int = 1  # whose turn it is
    actions: int = ACTIONS  # left
    has_flown: bool = False  # by the Operations Expert's flight, this turn
    pending: int = 0  # epidemics that are drawn and not begun
    is_quiet: bool = False  # whether the next Infect step is skipped
    turned_up: int = 0  # cards, in an Infect step that has stopped part-way
    asked: tuple[int, ...] = ()  # who gets a chance to play an event before the turn goes on
    forecast: Forecast | None = None
    latest: tuple[Resolved, ...] = ()  # what the last infection cards did
    ending: Ending | None = None

    @property
    def seats(self) -> range:
        return range(1, len(self.pawns) + 1)

    @property
    def rate(self) -> int:
        return self.rules.infection_rates[self.epidemics]

    @property
    def to_turn_up(self) -> int:
        """The cards still due in this turn's Infect step. Once it has begun, it cannot be skipped."""
        return 0 if self.is_quiet and not self.turned_up else self.rate - self.turned_up

    @property
    def overfull(self) -> int | None:
        """Who must get down to the hand limit now. Epidemics are resolved first."""
        if self.phase in (Phase.INTENSIFY, Phase.EPIDEMIC):
            return None
        return next((seat for seat, hand in enumerate(self.hands, 1) if len(hand) > HAND_LIMIT), None)

    @property
    def decider(self) -> int:
        if self.phase == Phase.ROLES:
            return len(self.roles) + 1
        if self.forecast:
            return self.forecast.seat
        return self.overfull or (self.asked[0] if self.asked else self.active)

    def at(self, seat: int) -> City:
        return self.pawns[seat - 1]

    def role(self, seat: int) -> Role:
        return self.roles[seat - 1]

    def city_of(self, role: Role) -> City | None:
        return self.pawns[self.roles.index(role)] if role in self.roles else None

    def city_cards(self, seat: int, disease: Disease | None = None) -> list[City]:
        cities = [card for card in self.hands[seat - 1] if type(card) is City]
        return [city for city in cities if city.disease == disease] if disease else cities

    def events(self, seat: int) -> list[Event]:
        held = [card for card in self.hands[seat - 1] if isinstance(card, Event)]
        return [*held, self.stored] if self.stored and self.role(seat) == Role.PLANNER else held

    def holder(self, event: Event) -> int:
        return next(seat for seat in self.seats if event in self.events(seat))

    def cure_takes(self, seat: int) -> int:
        return CURE - 1 if self.role(seat) == Role.SCIENTIST else CURE

    def held(self, city: City, disease: Disease) -> int:
        return self.cubes[disease].get(city, 0)

    def supply(self, disease: Disease) -> int:
        return self.rules.cubes - sum(self.cubes[disease].values())

    def status(self, disease: Disease) -> Status:
        if disease not in self.cured:
            return Status.UNCURED
        return Status.CURED if self.cubes[disease] else Status.ERADICATED


@dataclass(frozen=True)
class State:
    table: Table
    player_deck: tuple[Card | str, ...]  # from the top
    infection_deck: Cities
    chance: Chance


@dataclass(frozen=True)
class View:
    table: Table
    seat: int
