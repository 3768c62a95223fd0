"""An alpha-beta search that follows only the moves that look best, within a count of positions."""

from random import Random

from tableside.games.hive.match.evaluation import worth
from tableside.games.hive.position import PASS, Move, Position
from tableside.games.hive.rules import QUEENS, SIDE
from tableside.mechanics.hexes import ALL_ROUND, STEPS, STEPS_IN, distance

WON = 10_000  # less one for each move that it takes
DECIDED = WON // 2  # a value beyond this, either way, is a win or a loss
_BEYOND = 2 * WON
_FIRST_FOLLOWED = {2: 30, 3: 12, 4: 8, 5: 4}  # by depth
_FOLLOWED = 5  # of the moves at each later turn
_FEW = 6  # a piece with more spaces than this to go to tries only the telling ones
_PLACINGS = 3  # spaces tried for each piece in hand


class Lookahead:
    def __init__(self, position: Position, *, positions: int) -> None:
        self._position = position
        self._left = positions
        self._refutations: dict[int, Move] = {}  # by ply, the move that last did best

    @property
    def is_spent(self) -> bool:
        """Whether the count has run out, so that the last value cannot be trusted."""
        return self._left <= 0

    def best(self, rng: Random) -> Move:
        """Looks deeper and deeper, at fewer and fewer moves."""
        position = self._position
        moves = position.legal_moves()
        if not position.placed[position.side]:  # a Queen that opens is soon hemmed in
            moves = [(piece, cell) for piece, cell in moves if piece not in QUEENS]
        rng.shuffle(moves)  # so that equal moves do not repeat for ever
        moves.sort(key=lambda move: -self.value(move, 1))
        for depth, followed in _FIRST_FOLLOWED.items():
            values: dict[Move, int] = {}
            best = -_BEYOND
            for move in moves:
                value = self.value(move, depth, floor=best)
                if self.is_spent:
                    break
                values[move] = value
                best = max(best, value)
                if best > DECIDED or (len(values) >= followed and best > -DECIDED):
                    break
            moves[: len(values)] = sorted(values, key=lambda move: -values[move])
            if self.is_spent and best < -DECIDED:
                return moves[len(values)]  # the likeliest that is not yet known to lose
            if self.is_spent or abs(best) > DECIDED:
                break
        return moves[0]

    def value(
        self, move: Move, depth: int, *, floor: int = -_BEYOND, ceiling: int = _BEYOND, ply: int = 1
    ) -> int:
        """To its player. It is exact only between `floor` and `ceiling`."""
        position = self._position
        side = position.side
        self._left -= 1
        position.apply(move)
        if lost := position.surrounded():
            value = (WON - ply) * ((1 - side in lost) - (side in lost))  # nothing, if both are
        elif depth == 1:
            value = -worth(position)
        else:
            value = -self._best_value(depth - 1, -ceiling, -floor, ply + 1)
        position.undo()
        return value

    def _best_value(self, depth: int, floor: int, ceiling: int, ply: int) -> int:
        moves = _telling_moves(self._position)
        best = -_BEYOND
        if (refutation := self._refutations.get(ply)) in moves:
            best = self.value(refutation, depth, floor=floor, ceiling=ceiling, ply=ply)
            moves.remove(refutation)
        if depth > 1 and best < ceiling:
            moves.sort(key=lambda move: -self.value(move, 1))
        for tried, move in enumerate(moves):
            # Past the few that look best, search only for a way not to lose.
            has_seen_enough = depth > 1 and tried >= _FOLLOWED and best > -DECIDED
            if best >= ceiling or has_seen_enough or self.is_spent:
                break
            value = self.value(move, depth, floor=max(floor, best), ceiling=ceiling, ply=ply)
            if value > best:
                best = value
                self._refutations[ply] = move
        return best


def _telling_moves(position: Position) -> list[Move]:
    """Most of an Ant's moves are alike, and so are most placings."""
    moves = position.legal_moves()
    target = position.cells[QUEENS[1 - position.side]]
    if target is None or moves == [PASS]:
        return moves
    by_piece: dict[int, list[int]] = {}
    for piece, cell in moves:
        by_piece.setdefault(piece, []).append(cell)
    telling = []
    for piece, cells in by_piece.items():
        if position.cells[piece] is None:
            cells = sorted(cells, key=lambda cell: distance(cell, target))[:_PLACINGS]
        elif len(cells) > _FEW:
            cells = [cell for cell in cells if cell - target in STEPS or _pins(position, cell)] or cells[:1]
        telling += [(piece, cell) for cell in cells]
    return telling


def _pins(position: Position, cell: int) -> bool:
    """Whether a piece there would hang from one of the rival's."""
    steps = STEPS_IN[position.around[cell] & ALL_ROUND]
    return len(steps) == 1 and SIDE[position.stacks[cell + steps[0]][-1]] != position.side
