"""The Hard opponent: remembers the hands that it has passed, guesses the rest, and plays the round out."""

from collections.abc import Sequence
from random import Random

from tableside.games.sushi_go.match import opponent
from tableside.games.sushi_go.match.lessons import lesson
from tableside.games.sushi_go.match.playout import Playout
from tableside.games.sushi_go.match.state import DEAL, View, spelled
from tableside.games.sushi_go.rules import Cards
from tableside.search import Search, Trials

_CARDS_PLAYED = 12_000  # in all the trials of one decision
_MOST_TRIALS = 100
_MOST_PAIRS = 4  # of the many that chopsticks could take


class SushiGoSearch(Search[View]):
    least_cost = 2  # points

    def candidates(self, view: View, rng: Random) -> Sequence[str]:
        picks = opponent.by_preference(view)
        pairs: dict[Cards, Cards] = {}  # each in its better order
        for pick in picks:
            if len(pick) > 1 and len(pairs) < _MOST_PAIRS:
                pairs.setdefault(tuple(sorted(pick)), pick)
        return [spelled(pick) for pick in picks if len(pick) == 1 or pick in pairs.values()] or [DEAL]

    def weigh(self, view: View, moves: Sequence[str], rng: Random) -> Trials:
        """Each trial gives the player's lead in points after this round, with the puddings' prizes."""
        playout = Playout(view)
        picks = {move: _pick(view, move) for move in moves}
        trials: dict[str, list[float]] = {move: [] for move in moves}
        for _ in range(min(_CARDS_PLAYED // (playout.cards_left * len(moves)), _MOST_TRIALS)):
            guess = playout.guess(rng)
            for move, pick in picks.items():
                trials[move].append(playout.lead_after(pick, guess))
        return trials

    def why(self, view: View, better: str, played: str, gain: float) -> str:
        return lesson(view, _pick(view, better), _pick(view, played), gain)


def _pick(view: View, move: str) -> Cards:
    return next(pick for pick in view.picks if spelled(pick) == move)
