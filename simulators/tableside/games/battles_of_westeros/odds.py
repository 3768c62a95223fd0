"""Exact odds of an attack. Rolls are counted symbol by symbol, never listed."""

from collections import Counter
from functools import cache
from math import comb

from tableside.games.battles_of_westeros.rules import DIE, Symbol


@cache
def roll_ways(dice: int, hitting: tuple[Symbol, ...], flanking: bool) -> Counter[tuple[int, int]]:
    """The weight of each number of hits and flags. A flanker rerolls its commonest miss, and keeps flags."""
    ways = Counter[tuple[int, int]]()
    for (hits, flags, commonest_miss), weight in _first_roll(dice, hitting).items():
        again = commonest_miss if flanking else 0
        if not again:
            ways[hits, flags] += weight * len(DIE) ** dice
            continue
        # Scaled as if every die were rolled twice, so that all the weights share one total.
        scaled = weight * len(DIE) ** (dice - again)
        for (more_hits, more_flags), second in _reroll(again, hitting).items():
            ways[hits + more_hits, flags + more_flags] += scaled * second
    return ways


def _first_roll(dice: int, hitting: tuple[Symbol, ...]) -> Counter[tuple[int, int, int]]:
    """Rolls by their hits, their flags and their largest group of one symbol that misses."""
    missing = Counter({(0, 0): 1})  # by dice used, and largest group
    for symbol, sides in Counter(DIE).items():
        if symbol not in (*hitting, Symbol.MORALE):
            before, missing = missing, Counter()
            for (used, most), weight in before.items():
                for n in range(dice - used + 1):
                    missing[used + n, max(most, n)] += weight * comb(dice - used, n) * sides**n
    hit_sides = sum(symbol in hitting for symbol in DIE)
    ways = Counter[tuple[int, int, int]]()
    for (used, most), weight in missing.items():
        for hits in range(dice - used + 1):
            flags = dice - used - hits  # on one side only, so they add no weight
            ways[hits, flags, most] += weight * comb(dice - used, hits) * hit_sides**hits
    return ways


@cache
def _reroll(dice: int, hitting: tuple[Symbol, ...]) -> Counter[tuple[int, int]]:
    ways = Counter[tuple[int, int]]()
    for (hits, flags, _), weight in _first_roll(dice, hitting).items():
        ways[hits, flags] += weight
    return ways
