"""The Hard opponent: judges each play, then deals the unseen cards many ways to try the best few."""

from collections.abc import Sequence
from random import Random

from tableside.games.schotten_totten.match.judgement import judged
from tableside.games.schotten_totten.match.lessons import lesson
from tableside.games.schotten_totten.match.narration import PASS, spelled
from tableside.games.schotten_totten.match.playout import Playout
from tableside.games.schotten_totten.match.state import Play, View
from tableside.search import Search, Trials

_MOST_CANDIDATES = 4
_CLOSE = 0.15  # stones; a play that is judged worse than the best by more is not tried
_CARDS_PLAYED = 3_000  # in all the trials of one decision
_MOST_TRIALS = 100
_A_WIN = 1  # what winning a trial counts for, beside the judgement's stones
_A_STONE = 0.1  # and each stone of that trial


class SchottenTottenSearch(Search[View]):
    least_cost = 0.3  # stones

    def candidates(self, view: View, rng: Random) -> Sequence[str]:
        worth = judged(view)
        best = sorted(worth, key=lambda play: -worth[play])[:_MOST_CANDIDATES]
        return [spelled(*play) for play in best if worth[play] > worth[best[0]] - _CLOSE] or [PASS]

    def weigh(self, view: View, moves: Sequence[str], rng: Random) -> Trials:
        """Each trial adds how a guessed deal ends to the judgement, as a few deals alone are mostly luck."""
        playout, worth = Playout(view), judged(view)
        plays = {move: _play(view, move) for move in moves}
        guesses = min(_CARDS_PLAYED // (playout.cards_left * len(moves)), _MOST_TRIALS) if view.deck else 1
        trials: dict[str, list[float]] = {move: [] for move in moves}
        for _ in range(guesses):
            guess = playout.guess(rng)
            for move, play in plays.items():
                wins, stones = playout.outcome(play, guess)
                trials[move].append(worth[play] + _A_WIN * wins + _A_STONE * stones)
        return trials

    def why(self, view: View, better: str, played: str, gain: float) -> str:
        return lesson(view, _play(view, better), _play(view, played))


def _play(view: View, move: str) -> Play:
    return next(play for play in view.plays if spelled(*play) == move)
