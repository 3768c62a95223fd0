"""Puts a value on a table, in points. The weights were found by trial."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.cards import Card, Role
from tableside.games.pandemic.match.journeys import distances, to_a_station
from tableside.games.pandemic.match.outlook import infection_chances
from tableside.games.pandemic.match.state import Cities, Ending, Table
from tableside.games.pandemic.rules import DRAW, FULL, HAND_LIMIT
from tableside.mechanics.piles import without

_WIN = 10_000
_CURE = 280
_SET = (150, 100, 62, 34, 14, 0)  # by the cards that the best hand lacks for a cure
_USEFUL_CARD, _SPARE_CARD, _EVENT = 9.0, 0.7, 16.0
_CROWDING = 8.0  # for each card that the next draw would push out of a hand
_CUBES = (0, 2.0, 5.0, 12.0)  # in one city
_CUBES_IF_DRAWN = (0, 1.0, 6.0, 28.0)
_PER_OUTBREAK = 0.12  # how much worse each outbreak so far makes them
_LOW_SUPPLY = 9
_SHORTAGE = 1.2
_ERADICATED = 8
_STATION_LINK = 50.0  # for each link between the average city and a station
_LINK_TO_CURE = 8.0
_FAR = 6  # links
_MEETING = 0.6  # the share of a trade's gain that is earned by waiting for it
_NEAR_CUBES = 0.3
_FADING = 0.65  # what is left of an errand's pull, one link further away
_MEETING_FADING = 0.45
_MOST_ERRANDS = 5

_DISEASES = tuple(Disease)


class Errand(NamedTuple):
    """A reason to end the turn in a city, or near it."""

    worth: float
    city: City
    card: City | None = None  # to be shared there; otherwise it is to be treated
    partner: int = 0

    def pull(self, links: int) -> float:
        return self.worth * (_MEETING_FADING if self.card else _FADING) ** links


def set_worth(table: Table, disease: Disease, held: list[int]) -> float:
    """`held` is how many cards of that colour each seat has."""
    if disease in table.cured:
        return _CURE + _SPARE_CARD * sum(held)
    lacking = min(table.cure_takes(seat) - cards for seat, cards in enumerate(held, 1))
    return _SET[max(lacking, 0)] + _USEFUL_CARD * sum(held)


def holdings(table: Table) -> dict[Disease, list[int]]:
    held = {disease: [0] * len(table.hands) for disease in _DISEASES}
    for place, hand in enumerate(table.hands):
        for card in hand:
            if type(card) is City:
                held[card.disease][place] += 1
    return held


def card_costs(table: Table, seat: int) -> dict[Card, float]:
    """What the team loses if this player parts with each card."""
    held = holdings(table)
    costs: dict[Card, float] = {}
    for card in table.city_cards(seat):
        now = held[card.disease]
        fewer = [cards - (other == seat) for other, cards in enumerate(now, 1)]
        costs[card] = set_worth(table, card.disease, now) - set_worth(table, card.disease, fewer)
    return costs | dict.fromkeys(table.events(seat), _EVENT)


def crowding(table: Table, seat: int) -> float:
    return _CROWDING * max(len(table.hands[seat - 1]) + DRAW - HAND_LIMIT, 0)


def fares(table: Table) -> dict[Card, float]:
    """What each card costs the player whose turn it is. Those of a crowded hand are cheaper."""
    relief = _CROWDING if crowding(table, table.active) else 0
    return {card: cost - relief for card, cost in card_costs(table, table.active).items()}


def trade_gain(table: Table, held: list[int], card: City, giver: int, taker: int) -> float:
    after = [cards - (seat == giver) + (seat == taker) for seat, cards in enumerate(held, 1)]
    return set_worth(table, card.disease, after) - set_worth(table, card.disease, held)


def curable(table: Table, seat: int) -> Disease | None:
    """A disease for whose cure this player holds the cards."""
    colours = [card.disease for card in table.city_cards(seat)]
    enough = table.cure_takes(seat)
    return next((one for one in colours if colours.count(one) >= enough and one not in table.cured), None)


def remoteness(stations: Cities) -> float:
    """How many links the average city is from a station."""
    links = to_a_station(stations).values()
    return sum(links) / len(links)


def least_useful(stations: Cities) -> City:
    return min(stations, key=lambda city: remoteness(without(stations, [city])))


class Judge:
    """Values the tables that one turn can lead to. What the decks may bring is the same for them all."""

    def __init__(self, table: Table) -> None:
        self._chances = infection_chances(table, turns=max(len(table.seats), 3))
        self._alarm = 1 + _PER_OUTBREAK * table.outbreaks
        self._full = {
            disease: {city for city, cubes in held.items() if cubes == FULL}
            for disease, held in table.cubes.items()
        }
        self._dangers: dict[tuple[str, Disease, int], float] = {}

    def danger(self, city: City, disease: Disease, cubes: int) -> float:
        key = city.name, disease, cubes
        if key not in self._dangers:
            chance = self._chances[city] if disease == city.disease else 0
            chains = len(self._full[disease].intersection(city.neighbours))
            danger = _CUBES[cubes] + chance * _CUBES_IF_DRAWN[cubes]
            self._dangers[key] = danger * self._alarm * (1 + 0.3 * chains)
        return self._dangers[key]

    def worth(self, table: Table) -> float:
        """Of all but where the pawn stands whose turn it is."""
        if table.ending == Ending.CURES:
            return _WIN
        worth = -_STATION_LINK * remoteness(table.stations)
        for disease, held in holdings(table).items():
            worth += set_worth(table, disease, held)
            worth -= sum(self.danger(city, disease, cubes) for city, cubes in table.cubes[disease].items())
            worth -= _SHORTAGE * max(_LOW_SUPPLY - table.supply(disease), 0) ** 2
            if disease in table.cured and not table.cubes[disease]:
                worth += _ERADICATED
        for seat in table.seats:
            worth += _EVENT * len(table.events(seat)) - crowding(table, seat)
            if seat != table.active and curable(table, seat):
                worth += _near_a_station(table, table.at(seat).name)
        return worth

    def errands(self, table: Table) -> tuple[list[Errand], list[Errand]]:
        """The best cities to treat, and to meet in."""
        treatments = [
            Errand(_NEAR_CUBES * self.danger(city, disease, cubes), city)
            for disease, held in table.cubes.items()
            for city, cubes in held.items()
            if cubes > 1
        ]
        return _best(treatments), _best(list(_meetings(table)))

    def prospects(self, table: Table, cities: list[City]) -> dict[str, float]:
        """What it is worth to end the turn in each of these cities, by name."""
        names = [city.name for city in cities]
        worth = dict.fromkeys(names, 0.0)
        for errands in self.errands(table):
            pulls = [(errand, distances(errand.city, table.stations)) for errand in errands]
            for name in names if pulls else ():
                worth[name] += max([errand.pull(away[name]) for errand, away in pulls])
        if curable(table, table.active):
            worth = {name: worth[name] + _near_a_station(table, name) for name in names}
        if table.role(table.active) == Role.QUARANTINE:
            for name, saved in self._guarded(table):
                if name in worth:
                    worth[name] += saved
        return worth

    def _guarded(self, table: Table) -> Iterator[tuple[str, float]]:
        """What the Quarantine Specialist saves in each infected city, by where the pawn must stand."""
        for disease, held in table.cubes.items():
            for city, cubes in held.items():
                if disease == city.disease:
                    saved = 0.7 * self._chances[city] * _CUBES_IF_DRAWN[cubes] * self._alarm
                    yield from ((post.name, saved) for post in (city, *city.neighbours))


def _near_a_station(table: Table, name: str) -> float:
    """What a city is worth to a player who holds a cure."""
    return _LINK_TO_CURE * (_FAR - to_a_station(table.stations)[name])


def _best(errands: list[Errand]) -> list[Errand]:
    return sorted(errands, key=lambda errand: -errand.worth)[:_MOST_ERRANDS]


def _meetings(table: Table) -> Iterator[Errand]:
    held = holdings(table)
    for partner in table.seats:
        if partner == table.active:
            continue
        away = distances(table.at(partner), table.stations)
        for giver, taker in ((table.active, partner), (partner, table.active)):
            for card in table.city_cards(giver):
                gain = (
                    0
                    if card.disease in table.cured
                    else trade_gain(table, held[card.disease], card, giver, taker)
                )
                if gain > 0:
                    city = table.at(partner) if table.role(giver) == Role.RESEARCHER else card
                    # Three links leave the partner an action to share with.
                    too_far = 0 if table.role(partner) == Role.DISPATCHER else max(away[city.name] - 3, 0)
                    yield Errand(_MEETING * gain * _FADING**too_far, city, card, partner)
