"""A move in words: as it is stored, and as it is told."""

from collections.abc import Sequence

from tableside.games.parade.line import Marcher
from tableside.seating import does, reader
from tableside.words import listed


def spelled(cards: Sequence[Marcher]) -> str:
    """The move that plays a card, or keeps two."""
    return " + ".join(map(str, cards))


def spelled_stack(played: Sequence[Marcher]) -> str:
    """The move that plays a Five Crowns card, or a pair with its top card first."""
    return " on ".join(map(str, played))


def named(cards: Sequence[Marcher]) -> str:
    return listed(f"the {card}" for card in cards)


def named_stack(played: Sequence[Marcher]) -> str:
    return " on ".join(f"the {card}" for card in played)


def told(seat: int, played: Sequence[Marcher], taken: Sequence[Marcher]) -> str:
    takes = "take" if seat == reader() else "takes"
    return f"{does(seat, 'play')} {named_stack(played)} and {takes} {named(taken)}."
