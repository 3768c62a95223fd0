"""The Hard opponent: deals the unseen cards many ways, and plays each deal out."""

from collections.abc import Sequence
from random import Random

from tableside.games.briscola.match import opponent
from tableside.games.briscola.match.playout import Playout
from tableside.games.briscola.match.state import View
from tableside.games.briscola.rules import Card
from tableside.search import Search, Trials
from tableside.words import count

_CARDS_PLAYED = 40_000  # in all the trials of one decision
_MOST_TRIALS = 400


class BriscolaSearch(Search[View]):
    least_cost = 3  # points

    def candidates(self, view: View, rng: Random) -> Sequence[str]:
        return [str(card) for card in opponent.by_preference(view)]

    def weigh(self, view: View, moves: Sequence[str], rng: Random) -> Trials:
        """Each trial gives the points that this side takes from here on."""
        playout = Playout(view)
        trials: dict[str, list[float]] = {move: [] for move in moves}
        for _ in range(min(_CARDS_PLAYED // (playout.cards_left * len(moves)), _MOST_TRIALS)):
            hands, stock = playout.guess(rng)
            for move in moves:
                trials[move].append(playout.points_after(_card(view, move), hands, stock))
        return trials

    def why(self, view: View, better: str, played: str, gain: float) -> str:
        does = _difference(view, _card(view, better), _card(view, played))
        worth = count(round(gain), "point")
        return f"The {better} {does}. Played out to the end, that takes about {worth} more."


def _card(view: View, move: str) -> Card:
    return next(card for card in view.hand if str(card) == move)


def _difference(view: View, better: Card, played: Card) -> str:
    table = view.open
    side, trump, points = table.side(view.seat), table.turned.suit, table.rules.points
    better_is_ahead = table.winning((*table.trick, better)) in side
    played_is_ahead = table.winning((*table.trick, played)) in side
    if table.trick and better_is_ahead and not played_is_ahead:
        at_stake = count(sum(map(points, (*table.trick, better))), "point")
        return f"puts your side ahead in a trick of {at_stake}"
    if played.suit == trump and (better.suit != trump or better.strength < played.strength):
        return f"saves your trump, the {played}, for a richer trick"
    if table.trick and played_is_ahead and not better_is_ahead:
        return "lets this trick go, so that a rival must lead to the next"
    is_last_to_play = len(table.trick) == table.players - 1
    if points(better) > points(played) and better_is_ahead and is_last_to_play:
        return f"brings its {count(points(better), 'point')} safely home"
    if points(better) > points(played) and not table.trick:
        return f"is a lead that is likely to hold, and to bring its {count(points(better), 'point')} home"
    if points(better) < points(played):
        return f"does not risk the {count(points(played), 'point')} of the {played}"
    return f"keeps the {played} for later"
