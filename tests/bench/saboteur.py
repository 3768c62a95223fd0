"""Saboteur's opponent, by sides. One good player among random ones shows little, as a lone miner rarely gets through.

Each figure is how often the treasure is found in 50 first rounds, with every miner and every saboteur playing as named.
"""

from random import Random

from tableside import find_game
from tableside.matches import Log
from tests.bench.win_rates import with_interval

SIDES = [("random", "random"), ("normal", "random"), ("normal", "normal")]


def is_found(seed, players, miners, saboteurs):
    game, rng = find_game("saboteur"), Random(f"moves/{seed}")
    match = game.match
    state = match.new(Random(seed), players, game.rules)
    while state.open.phase == "digging":
        view = match.view(state, match.turn(state))
        level = saboteurs if view.role == "saboteur" else miners
        move = rng.choice(match.moves(view)) if level == "random" else match.advise(view, rng).move
        state = match.apply(state, move, Log())
    return any(card.kind == "treasure" for _, card in state.open.laid)


def measure(browser, server, scratch, counts=(5, 10)):
    for players in counts:
        for miners, saboteurs in SIDES:
            found = [float(is_found(seed, players, miners, saboteurs)) for seed in range(50)]
            yield f"Treasure found by {players}: {miners} miners, {saboteurs} saboteurs", with_interval(found)
