"""One attack: its wounds, what they do, and how likely they were."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Annotated

from tableside import Answer, Field, Working
from tableside.games.spartacus.odds import wound_ways
from tableside.games.spartacus.rules import (
    MOST_DICE,
    Defeat,
    Dice,
    Rule,
    Rules,
    defeat_of,
    string_of,
    wounding,
)
from tableside.mechanics.dice import Die
from tableside.pieces import Colour, Face
from tableside.scenes import Bar, Bars, Board, Item, Scene, Spot
from tableside.words import count, listed

Pool = Annotated[int, Field(min=1, max=MOST_DICE)]

_ENDINGS = {
    Defeat.YIELD: "one pool is empty, so the fighter yields",
    Defeat.INJURY: "two pools are empty, so the fighter is injured",
    Defeat.DECAPITATION: "every pool is empty, so the fighter is decapitated",
}


@dataclass(frozen=True)
class Attack:
    attack: Annotated[Dice, Field("Attack roll (red)", min=1, start=3)]
    defence: Annotated[Dice, Field("Defence roll (black)", min=1, start=3)]
    red: Annotated[Pool, Field("Defender's red dice")] = 3
    blue: Annotated[Pool, Field("Defender's blue dice")] = 3
    added: Annotated[int, Field("Wounds added by cards", max=10, more=True)] = 0
    ignored: Annotated[int, Field("Wounds ignored by cards", max=10, more=True)] = 0

    @property
    def health(self) -> int:
        return self.red + len(self.defence) + self.blue

    def adjusted(self, wounds: int) -> int:
        return max(wounds + self.added - self.ignored, 0)


@dataclass(frozen=True)
class Wounded:
    wounds: int
    dice_left: int
    defeat: Defeat | None
    odds: tuple[Fraction, ...]  # of 0, 1, 2... wounds from these pools, with no rerolls


def attack(table: Attack, rules: Rules) -> Answer[Wounded]:
    """What does this attack do?

    Pairs off the dice as they lie after any rerolls, and gives the odds for pools of this size.
    """
    work = Working()
    red, black = string_of(table.attack), string_of(table.defence)
    hits = wounding(red, black, rules)
    _pair_off(work, red, black, hits, rules)
    wounds = table.adjusted(sum(hits))
    if table.added or table.ignored:
        text = f"Cards add {table.added} and ignore {table.ignored}, which makes {count(wounds, 'wound')}."
        work.step(text, Rule.EQUIPMENT)
    left = max(table.health - wounds, 0)
    defeat = defeat_of(left)
    if defeat:
        work.step(
            f"The defender is left with {left} of {table.health} dice: {_ENDINGS[defeat]}.", Rule.DEFEAT
        )
    elif wounds:
        pools = {"red": table.red, "black": len(black), "blue": table.blue}
        spare = listed(f"{dice - 1} {name}" for name, dice in pools.items() if dice > 1)
        text = f"The defender gives up {count(wounds, 'die', 'dice')}, chosen from {spare}."
        work.step(f"{text} One of each colour must stay.", Rule.TAKING_WOUNDS)
    state = defeat or f"{left} dice left"
    headline = f"{count(wounds, 'wound')}: {state}" if wounds else "No wounds"
    return work.answer(Wounded(wounds, left, defeat, _odds(table, rules)), headline)


def _pair_off(work: Working, red: list[int], black: list[int], hits: list[bool], rules: Rules) -> None:
    pairs = listed(map(_compared, red, black))
    work.step(f"From the top, {pairs}. That is {count(sum(hits[: len(black)]), 'wound')}.", Rule.ATTACKING)
    if spare := red[len(black) :]:
        needs, dealt = rules.unopposed_wounds_on, count(sum(hits[len(black) :]), "wound")
        verb = "deals" if len(spare) == 1 else "deal"
        rule = Rule.ATTACKING if needs == Rules().unopposed_wounds_on else Rule.THREES_MISS
        work.step(f"An unopposed die needs {needs} or more, so {listed(spare)} {verb} {dealt}.", rule)


def _compared(red: int, black: int) -> str:
    if red == black:
        return f"{red} ties with {black}"
    return f"{red} beats {black}" if red > black else f"{red} loses to {black}"


def _odds(table: Attack, rules: Rules) -> tuple[Fraction, ...]:
    ways = Counter[int]()
    for wounds, weight in enumerate(wound_ways(len(table.attack), len(table.defence), rules)):
        ways[table.adjusted(wounds)] += weight
    return tuple(Fraction(ways[wounds], ways.total()) for wounds in range(max(ways) + 1))


def view(table: Attack, wounded: Wounded, rules: Rules) -> Scene:
    red, black = string_of(table.attack), string_of(table.defence)
    hits = wounding(red, black, rules)
    attacking = (
        Item(_face(pips, "red"), f"Attack {pips}", "good" if hit else "", "wound" if hit else "")
        for pips, hit in zip(red, hits, strict=True)
    )
    defending = (Item(_face(pips, "black"), f"Defence {pips}") for pips in black)
    spots = (
        Spot(n * 1.15, y, item)
        for y, row in ((0, attacking), (1.25, defending))
        for n, item in enumerate(row)
    )
    bars = (
        Bar(_outcome(table, wounds), chance, "picked" if wounds == wounded.wounds else "")
        for wounds, chance in enumerate(wounded.odds)
        if chance
    )
    return Board("", tuple(spots)), Bars(f"Odds for {len(red)} against {len(black)}, no rerolls", tuple(bars))


def _face(pips: int, colour: Colour) -> Face:
    return replace(Die(str(pips)).face, colour=colour)


def _outcome(table: Attack, wounds: int) -> str:
    defeat = defeat_of(table.health - wounds)
    return count(wounds, "wound") + (f": {defeat}" if defeat else "")


def deal(rng: Random, rules: Rules) -> Attack:
    red, black = (tuple(rng.choices(list(Die), k=rng.randint(1, most))) for most in (5, 4))
    return Attack(red, black, rng.randint(1, 3), rng.randint(1, 3))


def drill(rng: Random, rules: Rules) -> Attack:
    """Middling dice, so that ties and unopposed 3s are common."""
    faces = (*Die, Die.THREE, Die.THREE, Die.FOUR)
    red, black = (tuple(rng.choices(faces, k=rng.randint(*span))) for span in ((2, 4), (1, 3)))
    return Attack(red, black, rng.randint(1, 3), rng.randint(1, 3))
