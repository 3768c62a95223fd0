"""A move in words: as the log tells it, and as a hint suggests it."""

from tableside.games.hive.position import PASS, Move, Position
from tableside.games.hive.rules import BUG, QUEENS, Rule
from tableside.games.hive.wording import MOVES, beside, describe, whither
from tableside.matches import Log
from tableside.seating import does


def tell_move(position: Position, seat: int, move: Move, log: Log) -> None:
    """`position` is the one before the move."""
    if move == PASS:
        log.tell(f"{does(seat, 'pass', 'passes')}, with nothing to place or move.", Rule.PASSING)
        return
    piece, cell = move
    verb = "place" if position.cells[piece] is None else "move"
    text = f"{does(seat, verb)} the {describe(piece)} {whither(position, piece, cell)}."
    log.tell(text, _rule_for(position, piece))


def instruction(position: Position, move: Move) -> str:
    """The start of a hint, which must tell like pieces apart."""
    if move == PASS:
        return "Pass"
    piece, cell = move
    bug = BUG[piece]
    start = position.cells[piece]
    where = whither(position, piece, cell)
    if start is None:
        return f"Place your {bug} {where}"
    if bug.copies == 1:
        return f"Move your {bug} {where}"
    under = position.stacks[start][:-1]
    now = f"on the {describe(under[-1])}" if under else beside(position, start, article="the ")
    return f"Move your {bug} (now {now}) {where}"


def _rule_for(position: Position, piece: int) -> Rule:
    if position.cells[piece] is not None:
        return MOVES[BUG[piece]].rule
    if not position.placed[position.side]:
        return Rule.FIRST_PIECES
    return Rule.PLACING_THE_QUEEN if piece in QUEENS else Rule.PLACING
