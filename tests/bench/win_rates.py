"""How each opponent does against random play, and Hard against Normal.

A pair is one deal played twice, with the two kinds of player changing seats. One kind takes seat 1 and its partners'.
Against random play, 100 pairs are played at the fewest players; for Hard, `PAIRS` gives the number. A win that is shared
counts as its share. The interval is 1.96 standard errors of the pairs' mean. A cooperative game is played 100 times at
each count, with every seat following the hints.

`python -m tests.bench.win_rates SLUG [hard|normal|easy] [PAIRS] [PLAYERS]` runs one contest, with no browser.
"""

import sys
import time
from random import Random
from statistics import fmean, stdev

from tableside import find_game
from tableside._play.company import move_at
from tableside.matches import Log
from tests.support.cases import MATCHES

PAIRS = {"briscola": 200, "hive": 10, "schotten-totten": 20, "sushi-go": 30}


def played(game, seed, levels):
    """The standing at the end, and each level's slowest move in seconds. `levels` has one for each seat."""
    match, rng, slowest = game.match, Random(f"moves/{seed}"), dict.fromkeys(levels, 0.0)
    state = match.new(Random(seed), len(levels), game.rules)
    while seat := match.turn(state):
        view, level, started = match.view(state, seat), levels[seat - 1], time.process_time()
        move = rng.choice(match.moves(view)) if level == "random" else move_at(level, match, view, rng)
        slowest[level] = max(slowest[level], time.process_time() - started)
        state = match.apply(state, move, Log())
    return match.result(state).result, slowest


def contest(game, level, rival, pairs, players=None):
    players = players or min(game.match.counts(game.rules))
    seats = range(1, players + 1)
    shares, slowest = [], 0.0
    for seed in range(pairs):
        pair = []
        for first in (1, 2):
            side = {first, *game.match.partners(first, players)}
            standing, times = played(game, seed, [level if seat in side else rival for seat in seats])
            winners = set(standing.winners or seats)
            pair.append(len(winners & side) / len(winners))
            slowest = max(slowest, times[level])
        shares.append(fmean(pair))
    even = len(side) / players
    return f"{with_interval(shares)} with {players} players, where {even:.0%} is even; {_timed(slowest)}"


def together(game, players, games):
    results = [played(game, seed, ["normal"] * players) for seed in range(games)]
    won = [float(bool(standing.winners)) for standing, _ in results]
    return f"{with_interval(won)}; {_timed(max(times['normal'] for _, times in results))}"


def with_interval(shares):
    share, margin = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    return f"{share:.1%} ({max(share - margin, 0):.1%} to {min(share + margin, 1):.1%})"


def _timed(seconds):
    return f"slowest move {seconds * 1000:.0f} ms in CPython"


def measure(browser, server, scratch):
    for game in map(find_game, MATCHES):
        if game.match.is_cooperative:
            for players in game.match.counts(game.rules):
                yield f"{game.slug}, {players} players following the hints", together(game, players, 100)
            continue
        yield f"{game.slug}, Normal against random play", contest(game, "normal", "random", 100)
        yield f"{game.slug}, Easy against Normal", contest(game, "easy", "normal", 50)
        if game.match.search:
            yield f"{game.slug}, Hard against Normal", contest(game, "hard", "normal", PAIRS[game.slug])


def main(slug, level="normal", pairs="100", players="0"):
    game = find_game(slug)
    if game.match.is_cooperative:
        print(together(game, int(players) or 2, int(pairs)))
    else:
        print(contest(game, level, "random" if level == "normal" else "normal", int(pairs), int(players)))


if __name__ == "__main__":
    main(*sys.argv[1:])
