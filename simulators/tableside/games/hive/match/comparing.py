"""Says what one move does that another does not. Each claim is read off the hive, and not off a value."""

from collections.abc import Iterator
from contextlib import contextmanager

from tableside.games.hive.match.evaluation import FREE, PRESSURE, QUEEN_COVERED, free_pieces
from tableside.games.hive.match.lookahead import Lookahead
from tableside.games.hive.match.opponent import wins_at_once
from tableside.games.hive.position import PASS, Move, Position
from tableside.games.hive.rules import BLACK, BUG, QUEENS, SIDE, SIDES, WHITE
from tableside.games.hive.wording import describe
from tableside.words import listed, ordinal

Effects = dict[str, int]  # each thing that a move does, and what that is worth to its player

_NOTABLE = 7  # the least that an effect is worth, if it is to be told
_REPLY_POSITIONS = 1_000


def difference(position: Position, better: Move, played: Move, *, is_decisive: bool) -> str:
    """It leaves out where the better move goes, which the table shows."""
    reason = _ending(position, better, played) or _advantage(
        position, better, played, is_decisive=is_decisive
    )
    (piece, _), (other, _) = better, played
    if position.cells[piece] is not None:
        return f"Your {BUG[piece]} had a better move. {reason}"
    elsewhere = " elsewhere" if position.cells[other] is None and BUG[other] is BUG[piece] else ""
    return f"It was better to place your {BUG[piece]}{elsewhere}. {reason}"


def _advantage(position: Position, better: Move, played: Move, *, is_decisive: bool) -> str:
    side = position.side
    effects, own_effects = _effects(position, better, side), _effects(position, played, side)
    sentences = []
    if gains := _gains(effects, unlike=own_effects):
        sentences.append(f"That {listed(gains[:2])}.")
    if losses := _gains(_negated(own_effects), unlike=effects):
        sentences.append(f"The move that you made {losses[0]}.")
    elif reply := _reply_allowed(position, better, played):
        sentences.append(reply)
    if is_decisive:
        sentences.append("Looking two turns ahead, the search finds that the game hangs on it.")
    return (
        " ".join(sentences) or "Nothing shows at once, but the search finds you better off two turns later."
    )


@contextmanager
def _after(position: Position, move: Move) -> Iterator[None]:
    position.apply(move)
    yield
    position.undo()


def _ending(position: Position, better: Move, played: Move) -> str:
    """The difference, if it is a Queen that is surrounded within a turn."""
    side = position.side
    rival = SIDES[1 - side]
    with _after(position, played):
        lost = position.surrounded()
        could_lose = wins_at_once(position)
    with _after(position, better):
        if position.winners() == [side]:
            return f"That surrounds the {rival} Queen, and wins the game."
        if position.surrounded():
            return "That surrounds both Queens, for a draw."
        if side in lost:
            return "The move that you made surrounds your own Queen."
        if _is_helpless(position):
            return f"Whatever {rival} does then, you can surround the {rival} Queen next turn."
        if could_lose and not wins_at_once(position):
            return f"That saves your Queen for now. The move that you made lets {rival} surround her at once."
    return ""


def _is_helpless(position: Position) -> bool:
    """Whether every move of the side to move loses, at once or to the reply."""
    rival = 1 - position.side
    for move in position.legal_moves():
        with _after(position, move):
            loses = position.winners() == [rival] or wins_at_once(position)
        if not loses:
            return False
    return True


def _reply_allowed(position: Position, better: Move, played: Move) -> str:
    """What the best reply does after the move played, and does not after the better one."""
    side = position.side
    with _after(position, better):
        anyway = _effects(position, _best_reply(position), side)
    with _after(position, played):
        reply = _best_reply(position)
        harms = _gains(_effects(position, reply, side), unlike=anyway)
    return f"The move that you made allows a reply that {harms[0]}." if harms else ""


def _best_reply(position: Position) -> Move:
    lookahead = Lookahead(position, positions=_REPLY_POSITIONS)
    return max(position.legal_moves(), key=lambda move: lookahead.value(move, 1))


def _gains(effects: Effects, *, unlike: Effects) -> list[str]:
    """The greatest first."""
    notable = [text for text, worth in effects.items() if worth >= _NOTABLE and text not in unlike]
    return sorted(notable, key=lambda text: -effects[text])


def _negated(effects: Effects) -> Effects:
    return {text: -worth for text, worth in effects.items()}


def _effects(position: Position, move: Move, reader: int) -> Effects:
    """`reader` is the side whose pieces are called "your"."""
    if move == PASS:
        return {}
    mover, cell = move
    sign = {position.side: 1, 1 - position.side: -1}  # of what is good for each side
    was_in_hand = position.cells[mover] is None
    was_free = free_pieces(position)
    crowded = [position.crowding(side) for side in (WHITE, BLACK)]
    effects: Effects = {}
    with _after(position, move):
        free = free_pieces(position)
        for side, queen in enumerate(QUEENS):
            before, now = crowded[side], min(position.crowding(side), 5)
            relief = sign[side] * (PRESSURE[2 * before] - PRESSURE[2 * now])
            if now < before:
                effects[f"gives {_named(queen, reader)} more room"] = relief
            elif now > before and mover != queen:
                effects[f"fills a {ordinal(now)} space round {_named(queen, reader)}"] = relief
            elif now > before and not was_in_hand:
                effects[f"takes {_named(queen, reader)} to a more crowded space"] = relief
            if cell == position.cells[queen] and SIDE[mover] != side:
                was_free.discard(queen)  # to cover her says more than to trap her
                effects[f"covers {_named(queen, reader)}"] = QUEEN_COVERED
    for piece in sorted((was_free ^ free) - {mover}):
        verb, worth = ("frees", FREE[piece]) if piece in free else ("traps", -FREE[piece])
        effects[f"{verb} {_named(piece, reader)}"] = sign[SIDE[piece]] * worth
    if was_in_hand:
        effects[f"brings {_named(mover, reader)} into play"] = FREE[mover] // 2
    return effects


def _named(piece: int, reader: int) -> str:
    is_unique = BUG[piece].copies == 1
    if SIDE[piece] == reader:
        return f"your {BUG[piece]}" if is_unique else f"one of your {BUG[piece]}s"
    return f"the {describe(piece)}" if is_unique else f"a {describe(piece)}"
