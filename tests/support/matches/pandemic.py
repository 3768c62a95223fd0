"""What the shared suite in test_every_match.py needs to know about a state."""

from dataclasses import replace

from tableside.games.pandemic.cities import Disease
from tableside.games.pandemic.match.cards import EPIDEMIC, Event


def pieces(state):
    """Both packs of cards, and the cubes. A city that held too many, or a supply below none, would show."""
    table = state.table
    events = [card for card in (table.stored, *table.boxed) if isinstance(card, Event)]
    held = [card for hand in table.hands for card in hand]
    epidemics = [EPIDEMIC] * (table.epidemics + table.pending)
    forecast = (*table.forecast.left, *table.forecast.placed) if table.forecast else ()
    removed = [card for card in table.boxed if card not in events]
    infection = [f"infect {city}" for city in (*state.infection_deck, *table.infected, *forecast, *removed)]
    on_map = [
        disease
        for disease in Disease
        for cubes in table.cubes[disease].values()
        for _ in range(min(cubes, 3))
    ]
    supply = [disease for disease in Disease for _ in range(table.supply(disease))]
    return [*state.player_deck, *held, *table.discards, *events, *epidemics, *infection, *on_map, *supply]


def disguised(state, seat, rng):
    """The same game with both decks in another order that nobody could rule out."""
    cards = [card for card in state.player_deck if card != EPIDEMIC]
    rng.shuffle(cards)
    player_deck = tuple(card if card == EPIDEMIC else cards.pop() for card in state.player_deck)
    layers = [list(layer) for layer in state.table.layers]
    for layer in layers:
        rng.shuffle(layer)
    return replace(
        state, player_deck=player_deck, infection_deck=tuple(city for layer in layers for city in layer)
    )
