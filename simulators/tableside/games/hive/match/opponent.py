"""Chooses a move by looking one reply ahead, and says what it does."""

from random import Random

from tableside.games.hive.match.narration import instruction
from tableside.games.hive.notation import write_move
from tableside.games.hive.position import PASS, Move, Position
from tableside.games.hive.rules import BUG, QUEENS, SIDE, Bug
from tableside.games.hive.wording import describe
from tableside.matches import Advice
from tableside.mechanics.hexes import distance
from tableside.words import listed

_SHORTLIST = 12  # moves whose replies are searched
_WON = 10_000
_PRESSURE = (0, 6, 16, 32, 60, 100)  # by the number of pieces round a Queen
_IN_PLAY = 1  # for each piece in the hive, even if it is stuck
_FREE = {Bug.QUEEN: 9, Bug.ANT: 7, Bug.MOSQUITO: 7, Bug.BEETLE: 4, Bug.LADYBUG: 5}
_WORTH = tuple(_FREE.get(bug, 3) for bug in BUG)
# These need several turns to reach a Queen, which is past what the search can see.
_WALKERS = tuple(piece for piece, bug in enumerate(BUG) if bug in (Bug.BEETLE, Bug.SPIDER))
_FAR = 7


def advise(position: Position, rng: Random) -> Advice:
    move = _best_move(position, rng)
    if move == PASS:
        return Advice("pass", "Pass: you can neither place nor move.")
    return Advice(write_move(position, *move), f"{instruction(position, move)}: {_reason(position, move)}.")


def _best_move(position: Position, rng: Random) -> Move:
    side = position.side
    moves = position.legal_moves()
    if not position.placed[side]:  # a Queen that opens is soon hemmed in, with nowhere to place beside her
        moves = [(piece, cell) for piece, cell in moves if piece not in QUEENS]
    rng.shuffle(moves)  # so that equal moves do not repeat for ever
    moves.sort(key=lambda move: _after(position, move, side), reverse=True)
    best = moves[0]
    bound = -2 * _WON
    for tried, move in enumerate(moves):
        shortlisted = tried < _SHORTLIST
        if not shortlisted and bound > -_WON:
            break  # past the shortlist, search only for a way not to lose
        worth = _against_best_reply(position, move, bound, thorough=shortlisted)
        if worth > bound:
            best = move
            bound = worth
    return best


def _reason(position: Position, move: Move) -> str:
    """The most pressing thing that a move does."""
    side = position.side
    piece, _ = move
    placing = position.cells[piece] is None
    threatened = _threatened(position)
    ours_before = position.crowding(side)
    theirs_before = position.crowding(1 - side)
    free_before = _free(position)

    position.apply(move)
    lost = position.surrounded()
    loses_next = wins_at_once(position)
    ours = position.crowding(side)
    theirs = position.crowding(1 - side)
    pinned = [describe(other) for other in sorted(free_before - _free(position)) if SIDE[other] != side]
    position.undo()

    if lost:
        return "it wins the game" if side not in lost else "it ends the game, and nothing better was found"
    if loses_next:
        return "no move saves your Queen from the best reply, so hope for a slip"
    if threatened:
        return "it stops your Queen being surrounded next turn"
    if theirs > theirs_before:
        return f"{theirs} of the 6 spaces round the other Queen are then filled"
    if ours < ours_before:
        return "it gives your Queen more room"
    if pinned:
        return f"the {listed(pinned)} cannot then move"
    if placing and piece in QUEENS:
        return "your pieces may move once she is down"
    if placing:
        return "it brings another bug into play"
    return "nothing gains at once, and this holds up best against the replies tried"


def _against_best_reply(position: Position, move: Move, bound: int, *, thorough: bool) -> int:
    """What a move is worth. The search stops as soon as that is no more than `bound`."""
    side = position.side
    position.apply(move)
    worth = _worth(position, side)
    if wins_at_once(position):
        worth = -_WON
    elif thorough and not position.surrounded():
        worth = _WON - 1  # a win now is better than a win next turn
        for reply in position.legal_moves():
            worth = min(worth, _after(position, reply, side))
            if worth <= bound:
                break
    position.undo()
    return worth


def wins_at_once(position: Position) -> bool:
    """Whether the side to move can surround the other Queen, and not its own."""
    other = 1 - position.side
    if position.crowding(other) != 5:
        return False
    for move in position.legal_moves():
        position.apply(move)
        won = position.surrounded() == [other]
        position.undo()
        if won:
            return True
    return False


def _threatened(position: Position) -> bool:
    position.apply(PASS)
    found = wins_at_once(position)
    position.undo()
    return found


def _after(position: Position, move: Move, side: int) -> int:
    position.apply(move)
    worth = _worth(position, side)
    position.undo()
    return worth


def _free(position: Position) -> set[int]:
    """The pieces that are neither covered nor holding the hive together."""
    pinned = position.pinned()
    return {stack[-1] for cell, stack in position.stacks.items() if cell not in pinned}


def _worth(position: Position, side: int) -> int:
    if lost := position.surrounded():
        if side not in lost:
            return _WON
        if len(lost) == 2:
            return 0
        # Losing on one's own move is worse than leaving the opponent to find the win.
        return -_WON if position.side == side else -_WON - 1
    total = _IN_PLAY * (position.placed[side] - position.placed[1 - side])
    for piece in _free(position):
        total += _WORTH[piece] if SIDE[piece] == side else -_WORTH[piece]
    for piece in _WALKERS:
        cell = position.cells[piece]
        queen = position.cells[QUEENS[1 - SIDE[piece]]]
        away = _FAR if cell is None or queen is None else min(distance(cell, queen), _FAR)
        total += -away if SIDE[piece] == side else away
    return total + _pressure(position, 1 - side) - _pressure(position, side)


def _pressure(position: Position, side: int) -> int:
    """How hard pressed this side's Queen is."""
    if position.cells[QUEENS[side]] is None:
        return _PRESSURE[1]  # in hand she has no neighbours, but that is no reason to keep her there
    return _PRESSURE[position.crowding(side)]
