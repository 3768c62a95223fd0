"""How Hard rates a play before it tries any. The figures here were tuned by playing against Normal.

It waits longer than Normal for a good card, keeps stones empty, and minds which stones would win the game.
"""

from functools import lru_cache

from tableside.games.schotten_totten.match.chances import WEIGHTS, Chances, Hopes, stakes
from tableside.games.schotten_totten.match.state import Play, View
from tableside.games.schotten_totten.rules import STONES

_HOPES = Hopes(drawn=(0, 0.9, 0.75, 0.4), in_hand=(0, 0.7, 0.55, 0), rivals=(0, 0.85, 0.6, 0.18))
_AN_EMPTY_SIDE = 0.07  # stones; what it is worth to keep one for a later card
_BY_STAKES = 0.45  # the share of a stone's weight that depends on how the border stands


@lru_cache(maxsize=1)
def chances_of(view: View) -> Chances:
    return Chances(view, _HOPES)


@lru_cache(maxsize=1)
def judged(view: View) -> dict[Play, float]:
    """Each legal play's worth, in stones."""
    chances, weights = chances_of(view), _weights(view)
    worth = {}
    for card, number in view.plays:
        cost = 0 if view.table.stone(number).side(view.seat) else _AN_EMPTY_SIDE
        worth[card, number] = chances.worth((card, number), weights) - cost
    return worth


def _weights(view: View) -> list[float]:
    table, chances = view.table, chances_of(view)
    now = [
        stone.holder == view.seat if stone.holder else chances.at(stone, view.hand) for stone in table.stones
    ]
    at_stake = stakes(now, table.rules)
    usual = sum(at_stake[number - 1] for number in table.unclaimed) / len(table.unclaimed) or 1
    return [
        WEIGHTS[number - 1] * (1 - _BY_STAKES) + _BY_STAKES * at_stake[number - 1] / usual
        for number in STONES
    ]
