"""Sets the game up: nine infected cities, the roles, the hands and the player deck."""

from dataclasses import replace

from tableside.chance import Chance
from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match.cards import CITIES, EPIDEMIC, POPULATIONS, Card, Event, Role
from tableside.games.pandemic.match.state import Phase, State, Table
from tableside.games.pandemic.rules import Rules, hand_of, piles_of

FIRST_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
_CARDS: tuple[Card, ...] = (*City.every(), *Event)


def set_up(chance: Chance, players: int, rules: Rules) -> State:
    cities, chance = chance.shuffled(City.every())
    infected, infection_deck = cities[: len(FIRST_CUBES)], cities[len(FIRST_CUBES) :]
    cubes: dict[Disease, dict[City, int]] = {disease: {} for disease in Disease}
    for city, number in zip(infected, FIRST_CUBES, strict=True):
        cubes[city.disease][city] = number
    player_deck = (*_CARDS, *[EPIDEMIC] * rules.epidemics)
    table = Table(
        rules,
        pawns=(CITIES["Atlanta"],) * players,
        hands=((),) * players,
        cubes=cubes,
        stations=(CITIES["Atlanta"],),
        layers=(tuple(sorted(infection_deck)),),
        infected=infected,
        deck=len(player_deck),
    )
    return _deal_roles(State(table, player_deck, infection_deck, chance))


def keep_role(state: State, role: Role) -> State:
    table = state.table._replace(roles=(*state.table.roles, role), offered=())
    return _deal_roles(replace(state, table=table))


def _deal_roles(state: State) -> State:
    table = state.table
    if len(table.roles) == len(table.seats):
        return _deal_cards(state)
    roles, chance = state.chance.shuffled(role for role in Role if role not in table.roles)
    if table.rules.choice_of_roles:
        return replace(state, table=table._replace(offered=roles[:2]), chance=chance)
    return keep_role(replace(state, chance=chance), roles[0])


def _deal_cards(state: State) -> State:
    table, players = state.table, len(state.table.seats)
    cards, chance = state.chance.shuffled(_CARDS)
    each = hand_of(players, table.rules)
    hands = tuple(cards[seat * each : (seat + 1) * each] for seat in range(players))
    rest = cards[players * each :]
    deck: list[Card | str] = []
    for size in piles_of(players, table.rules.epidemics, table.rules):
        pile, chance = chance.shuffled((*rest[: size - 1], EPIDEMIC))
        deck += pile
        rest = rest[size - 1 :]
    table = table._replace(hands=hands, deck=len(deck), phase=Phase.ACTIONS)
    first = max(table.seats, key=lambda seat: _largest_population(table, seat))
    return State(table._replace(active=first), tuple(deck), state.infection_deck, chance)


def _largest_population(table: Table, seat: int) -> int:
    return max((POPULATIONS[city.name] for city in table.city_cards(seat)), default=0)
