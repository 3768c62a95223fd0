"""The chance of taking a card this turn, with and without taking back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

from tableside import Answer, Working
from tableside.games.roll_for_it import cards
from tableside.games.roll_for_it.cards import FaceUp, pattern
from tableside.games.roll_for_it.rules import DICE, Rule, Rules
from tableside.mechanics.dice import Die
from tableside.scenes import Bar, Bars, Scene
from tableside.words import count, percent


@dataclass(frozen=True)
class Table:
    cards: FaceUp


@dataclass(frozen=True)
class Odds:
    dice: int  # free to roll
    chance: Fraction  # of at least one card
    each: tuple[Fraction, ...]
    chance_taken_back: Fraction
    each_taken_back: tuple[Fraction, ...]


def chances_of(needs: Sequence[Sequence[Die]], dice: int) -> tuple[tuple[Fraction, ...], Fraction]:
    """The chance that one roll meets each need and, by inclusion and exclusion, that it meets any."""
    some = sum(
        (-1) ** (size + 1) * _ways_to_meet(group, dice)
        for size in range(1, len(needs) + 1)
        for group in combinations(needs, size)
    )
    total = len(Die) ** dice
    return tuple(Fraction(_ways_to_meet([need], dice), total) for need in needs), Fraction(some, total)


def _ways_to_meet(needs: Sequence[Sequence[Die]], dice: int) -> int:
    """The throws that could finish whichever of these cards you chose."""
    least: Counter[Die] = Counter()
    for need in needs:
        least |= Counter(need)
    return _ways(list(least.values()), len(Die) - len(least), dice)


def _ways(least: Sequence[int], other_faces: int, dice: int) -> int:
    """The throws that show each wanted face at least so many times."""
    if not least:
        return int(other_faces**dice)
    first, *rest = least
    showing = range(first, dice - sum(rest) + 1)
    return sum(comb(dice, n) * _ways(rest, other_faces, dice - n) for n in showing)


def odds(table: Table, rules: Rules) -> Answer[Odds]:
    """What are my chances this turn?

    Finds the exact chance of finishing each face-up card with one roll, if you leave your placed dice and
    if you take them all back. Enter every card that has a die of yours.
    """
    work = Working()
    cards.check(work, table.cards)
    placed = sum(len(card.placed) for card in table.cards)
    if placed > DICE:
        work.problem("cards", f"You have placed {placed} dice, but you have only {DICE}.", Rule.PLACING_DICE)
    work.check()
    free = DICE - placed
    each, some = chances_of([card.needs for card in table.cards], free)
    headline = f"{percent(some)} to take a card"
    if not placed:
        work.step(f"You roll all {DICE} dice once. The chance of a card is exactly {some}.", Rule.ROLLING)
        return work.answer(Odds(free, some, each, some, each), headline)
    each_afresh, afresh = chances_of([card.pictures for card in table.cards], DICE)
    work.step(
        f"With {count(placed, 'die', 'dice')} placed, you roll {free}, for a chance of {some}.", Rule.ROLLING
    )
    work.step(f"Take them back and you roll {DICE}, for a chance of {afresh}.", Rule.TAKING_BACK)
    work.step(
        "These odds cover this turn only. Dice that you leave also count on later turns.", Rule.PLACING_DICE
    )
    return work.answer(
        Odds(free, some, each, afresh, each_afresh), f"{headline}, or {percent(afresh)} if you take back"
    )


def view(table: Table, found: Odds, rules: Rules) -> Scene:
    def bars(label: str, each: tuple[Fraction, ...], some: Fraction) -> Bars:
        pairs = zip(table.cards, each, strict=True)
        drawn = [Bar(f"{pattern(card.pictures)} ({card.points} points)", chance) for card, chance in pairs]
        return Bars(label, (*drawn, Bar("Any card", some, "good")) if drawn[1:] else tuple(drawn))

    if found.dice == DICE:
        return (bars(f"Rolling {DICE} dice", found.each, found.chance),)
    return (
        bars(f"Leave your dice, and roll {found.dice}", found.each, found.chance),
        bars(f"Take back, and roll {DICE}", found.each_taken_back, found.chance_taken_back),
    )


def deal(rng: Random, rules: Rules) -> Table:
    return Table(cards.deal(rng))
