"""A move in words: as it is stored, and as a claim is told."""

from tableside.games.schotten_totten.formations import strongest
from tableside.games.schotten_totten.match.state import Stone, rival
from tableside.games.schotten_totten.rules import SIDE, Card, Rule
from tableside.games.schotten_totten.wording import described
from tableside.matches import Log
from tableside.seating import does

PASS = "pass"


def spelled(card: Card | str, number: int) -> str:
    """The move that plays a card at a stone. Stored games replay from it, so it cannot change."""
    return f"{card} at {number}"


def tell_claim(log: Log, seat: int, number: int, stone: Stone) -> None:
    why, rule = _why_won(stone, seat)
    log.tell(f"{does(seat, 'claim')} stone {number}: {why}.", rule)


def _why_won(stone: Stone, seat: int) -> tuple[str, Rule]:
    own = strongest(stone.side(seat))
    other = stone.side(rival(seat))
    if len(other) < SIDE:
        return f"the other side can no longer beat {described(own)}", Rule.CLAIMING_EARLY
    beaten = strongest(other)
    if own.strength == beaten.strength:
        return f"each side is {described(own)}, so the one finished first wins", Rule.TIES
    rule = Rule.TIES if own.formation == beaten.formation else Rule.FORMATIONS
    return f"{described(own)} beats {described(beaten)}", rule
