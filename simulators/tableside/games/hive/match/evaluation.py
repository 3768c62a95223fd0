"""How good a position looks to the Hard opponent, without looking ahead."""

from tableside.games.hive.bugs import SLIDES
from tableside.games.hive.position import Position
from tableside.games.hive.rules import BLACK, BUG, QUEENS, SIDE, WHITE, Bug
from tableside.mechanics.hexes import ALL_ROUND, STEPS, distance

# By the halves of spaces that are filled round a Queen. Her own piece that can step away fills only half.
PRESSURE = (0, 4, 10, 17, 26, 36, 48, 62, 80, 102, 130)
_QUEEN_IN_HAND = 30
QUEEN_COVERED = 30
_WORTH = {Bug.QUEEN: 22, Bug.ANT: 18, Bug.MOSQUITO: 18, Bug.BEETLE: 12, Bug.LADYBUG: 13}
FREE = tuple(_WORTH.get(bug, 7) for bug in BUG)
_IN_HAND = tuple(0 if bug is Bug.QUEEN else worth // 2 for bug, worth in zip(BUG, FREE, strict=True))
_SLIDERS = frozenset(piece for piece, bug in enumerate(BUG) if bug in (Bug.QUEEN, Bug.ANT, Bug.SPIDER))
_BEETLES = frozenset(piece for piece, bug in enumerate(BUG) if bug is Bug.BEETLE)
# A Beetle needs several turns to reach a Queen, which is past what the search can see.
_BEETLE_NEAR = {2: 9, 3: 6, 4: 3}
_ON_TOP = 6
_BESIDE = frozenset(STEPS)


def free_pieces(position: Position) -> set[int]:
    """Those that are not covered, holding the hive together, or too closed in to slide."""
    pinned, around = position.pinned(), position.around
    return {
        stack[-1]
        for cell, stack in position.stacks.items()
        if cell not in pinned and (stack[-1] not in _SLIDERS or SLIDES[around[cell] & ALL_ROUND])
    }


def worth(position: Position) -> int:
    """To the side to move, in a game that is not over."""
    free = free_pieces(position)
    lead = _strength(position, WHITE, free) - _strength(position, BLACK, free)
    return lead if position.side == WHITE else -lead


def _strength(position: Position, side: int, free: set[int]) -> int:
    cells, stacks = position.cells, position.stacks
    queen, target = cells[QUEENS[side]], cells[QUEENS[1 - side]]
    total = 0
    halves = 2 * position.crowding(side)
    for piece in position.pieces[side]:
        cell = cells[piece]
        if cell is None:
            total += _IN_HAND[piece]
        elif piece in free:
            if len(stacks[cell]) > 1:
                total += _ON_TOP
            elif target is not None and cell - target in _BESIDE:
                continue  # it cannot leave without freeing a space
            elif queen is not None and cell - queen in _BESIDE:
                halves -= 1
            total += FREE[piece]
            if piece in _BEETLES and target is not None:
                total += _BEETLE_NEAR.get(max(distance(cell, target), 2), 0)
    if queen is None:
        return total - _QUEEN_IN_HAND
    if SIDE[stacks[queen][-1]] != side:  # the rival can then place pieces beside her
        total -= QUEEN_COVERED
    return total - PRESSURE[halves]
