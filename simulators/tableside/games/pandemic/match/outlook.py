"""What the decks may bring, from the cards that everyone has seen."""

from tableside.games.pandemic.cities import City
from tableside.games.pandemic.epidemics import hiding_places
from tableside.games.pandemic.match.cards import CITIES
from tableside.games.pandemic.match.state import Table
from tableside.games.pandemic.match.turns import infection_of
from tableside.games.pandemic.rules import DRAW, FULL, piles_of


def epidemic_chance(table: Table, turns: int) -> float:
    """Of at least one in so many draws."""
    piles = piles_of(len(table.seats), table.rules.epidemics, table.rules)
    places = hiding_places(piles, sum(piles) - table.deck, table.epidemics)
    return sum(place <= turns * DRAW for place in places) / len(places) if places else 0


def among_the_next(table: Table, cards: int) -> dict[City, float]:
    """Each city's chance of being among so many infection cards, if no epidemic comes first."""
    chances = dict.fromkeys(CITIES.values(), 0.0)
    for layer in table.layers:
        chances |= dict.fromkeys(layer, min(max(cards, 0) / len(layer), 1))
        cards -= len(layer)
    return chances


def infection_chances(table: Table, turns: int) -> dict[City, float]:
    """A rough chance that each city is turned up within so many turns, epidemics included."""
    cards = turns * table.rate
    epidemic = epidemic_chance(table, turns)
    again = epidemic * min((cards + table.rate) / 2 / (len(table.infected) + 1), 1)
    chances = {city: chance * (1 - epidemic / 2) for city, chance in among_the_next(table, cards).items()}
    return chances | dict.fromkeys(table.infected, again)


def about_to_outbreak(table: Table) -> dict[City, float]:
    """The full and unprotected cities that the coming Infect step could turn up, with the chance of each."""
    chances = among_the_next(table, table.to_turn_up)
    full = [city for city, chance in chances.items() if chance and table.held(city, city.disease) == FULL]
    return {city: chances[city] for city in full if city not in infection_of(table, city).shields}
