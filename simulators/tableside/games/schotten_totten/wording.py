"""Sides and their ranking, in words."""

from collections.abc import Sequence

from tableside import Working
from tableside.games.schotten_totten.formations import Formation, Side, strongest
from tableside.games.schotten_totten.rules import SIDE_IN_MUD, Card, Rule
from tableside.words import listed, sentence, with_article


def named(side: Side) -> str:
    four = side.formation is Formation.KIND and len(side.cards) == SIDE_IN_MUD
    return "four of a kind" if four else side.formation.value


def in_a_sentence(side: Side) -> str:
    """Such as "a run", or "three of a kind", which takes no article."""
    return named(side) if side.formation is Formation.KIND else with_article(named(side))


def described(side: Side) -> str:
    link = "of" if side.formation is Formation.SUM else "totalling"
    return f"{in_a_sentence(side)} {link} {side.total}"


def explain_side(work: Working, who: str, cards: Sequence[Card], *, bluff: bool) -> Side:
    side = strongest(cards, bluff=bluff)
    troops = []
    for card, read in zip(cards, side.cards, strict=True):
        if card.troop:
            troops.append(f"the {card.troop.title()} as a {read}")
    if troops:
        work.step(f"{sentence(who)} does best with {listed(troops)}.", Rule.ELITE_TROOPS)
    work.step(f"{sentence(who)} is {described(side)}.", Rule.FORMATIONS)
    return side


def explain_win(work: Working, best: Side, other: Side) -> None:
    if best.formation != other.formation:
        text = f"{in_a_sentence(best)} beats {in_a_sentence(other)}, whatever the totals."
        work.step(sentence(text), Rule.FORMATIONS)
    elif best.total != other.total:
        work.step(f"They rank the same, so the higher total wins: {best.total} to {other.total}.", Rule.TIES)
    else:
        work.step("Rank and total are the same, so the side that was finished first wins.", Rule.TIES)
