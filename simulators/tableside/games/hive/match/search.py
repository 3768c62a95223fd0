"""The Hard opponent, which also weighs the moves of a review."""

from collections.abc import Sequence
from random import Random

from tableside.games.hive.match.comparing import difference
from tableside.games.hive.match.lookahead import DECIDED, Lookahead
from tableside.games.hive.match.state import View
from tableside.games.hive.notation import judged, write_move
from tableside.search import Search, Trials

_POSITIONS = 2_400  # for one decision


class HiveSearch(Search[View]):
    least_cost = 30  # about what a fourth piece round a Queen is worth

    def candidates(self, view: View, rng: Random) -> Sequence[str]:
        """Only the best: to find it is far quicker than to value every move."""
        position = view.state.position()
        return [write_move(position, *Lookahead(position, positions=_POSITIONS).best(rng))]

    def weigh(self, view: View, moves: Sequence[str], rng: Random) -> Trials:
        """Two turns each ahead or, if that is too much to search, one."""
        position = view.state.position()
        for depth in (4, 2):
            lookahead = Lookahead(position, positions=_POSITIONS // 2 * len(moves))
            trials = {move: [lookahead.value(judged(position, move), depth)] for move in moves}
            if not lookahead.is_spent:
                break
        return trials

    def why(self, view: View, better: str, played: str, gain: float) -> str:
        position = view.state.position()
        return difference(
            position, judged(position, better), judged(position, played), is_decisive=gain > DECIDED
        )
