"""One attack, explained: how many dice, what a roll does, and the odds."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from tableside import Answer, Working
from tableside.games.battles_of_westeros import combat
from tableside.games.battles_of_westeros.combat import Attack, Outcome
from tableside.games.battles_of_westeros.odds import roll_ways
from tableside.games.battles_of_westeros.rules import DIE, Aura, Kind, Rule, Rules, Symbol, Terrain, Unit
from tableside.scenes import Bar, Bars, Scene
from tableside.words import count, listed, sentence


@dataclass(frozen=True)
class Attacked:
    dice: int
    odds: tuple[Fraction, ...]  # of losing 0, 1, 2... figures; the last is the whole unit
    retreat_odds: Fraction  # of surviving, but being driven from its hex
    hits: int | None = None  # rolled; None until there is a roll
    lost: int = 0
    retreat: int = 0
    eliminated: bool = False
    morale: int = 0  # gained by the attacker
    counterattack: bool = False


_CAP_WORDS = {
    "hill": "An attack up a hill rolls",
    "forest": "With either unit in a forest, the attack rolls",
    "building": "A ranged attack from a building rolls",
    "ford": "A counterattack from a ford rolls",
}
_VALOR_WORDS = {
    None: "Valor hits too",
    "card": "the attacker's card bars Valor",
    "cavalry": "only cavalry hit cavalry with Valor",
    "armor": "a red unit with Heavy Armor ignores Valor",
}


def attack(table: Attack, rules: Rules) -> Answer[Attacked]:
    """What does this attack do?

    Finds the number of dice and the exact odds. With a roll, as it lies after any reroll, it gives the
    hits, the retreat and the morale.
    """
    work = Working()
    if rules.fast and table.kind is Kind.PARTING_BLOW:
        work.problem("kind", "The Fast Variant has no parting blows. Choose attack.", Rule.FAST_VARIANT)
    if table.standing > table.target.strength:
        work.warn(
            f"A full unit of {table.target.troops} has {table.target.strength} figures, not {table.standing}."
        )
    dice = _dice(work, table, rules)
    _what_hits(work, table, rules)
    odds, driven = _odds(table, dice, rules)
    pool = count(dice, "die", "dice")
    if not table.roll:
        return work.answer(Attacked(dice, odds, driven), f"Roll {pool}" if dice else "No dice to roll")
    if len(table.roll) != dice:
        work.warn(f"This attack rolls {pool}, but you have entered {len(table.roll)}.")
    hits = sum(symbol in combat.hitting(table) for symbol in table.roll)
    outcome = combat.resolve(table, hits, table.roll.count(Symbol.MORALE), rules)
    _damage(work, table, hits, outcome, rules)
    morale = table.target.morale if outcome.eliminated else 0
    if morale:
        work.step(f"Eliminating a {table.target.rank} unit gains the attacker {morale} morale.", Rule.MORALE)
    if counter := combat.may_counter(table, outcome, rules):
        work.step("The target is still in its hex, so it may counterattack.", Rule.COUNTERATTACKS)
    result = Attacked(
        dice, odds, driven, hits, outcome.lost, outcome.retreat, outcome.eliminated, morale, counter
    )
    return work.answer(result, _headline(table, result))


def _dice(work: Working, table: Attack, rules: Rules) -> int:
    work.step(f"A {table.attacker.rank} unit rolls {table.attacker.dice} dice.", Rule.ATTACK_DICE)
    for cap in combat.caps(table, rules):
        if combat.CAPS[cap] < table.attacker.dice:
            work.step(f"{_CAP_WORDS[cap]} at most {combat.CAPS[cap]}.", Rule.TERRAIN)
    if combat.hampered_by_city(table, rules):
        text = f"{sentence(table.attacker.troops)} roll {combat.CITY_PENALTY} fewer against a city."
        work.step(text, Rule.CITIES)
    if combat.is_off_balance(table, rules):
        work.step("It is Off-balance after moving, so it rolls 1 fewer.", Rule.KEYWORDS)
    if extra := table.extra_dice:
        work.step(f"Cards then {'add' if extra > 0 else 'take away'} {abs(extra)}.", Rule.ATTACK_DICE)
    return combat.dice_of(table, rules)


def _what_hits(work: Working, table: Attack, rules: Rules) -> None:
    rank = combat.defends_as(table)
    if rank is not table.target.rank:
        work.step(f"With Heavy Armor, the target defends as {rank}.", Rule.KEYWORDS)
    work.step(f"{sentence(rank)} shields hit; {_VALOR_WORDS[combat.valor_bar(table)]}.", Rule.HITS)
    if combat.flanks(table, rules):
        work.step("A flanker may reroll every die that shows one symbol, once.", Rule.FLANKING)
    elif table.flanking and not rules.fast:
        work.step("Only an ordered melee attack flanks, so there is no reroll.", Rule.FLANKING)


def _damage(work: Working, table: Attack, hits: int, outcome: Outcome, rules: Rules) -> None:
    work.step(f"The roll scores {count(hits, 'hit')}.", Rule.HITS)
    if outcome.ignored:
        guards = {"Cover": combat.cover(table, rules), "Toughness": table.toughness}
        named = listed(f"{name} {level}" for name, level in guards.items() if level)
        work.step(f"With {named}, the target ignores {count(outcome.ignored, 'hit')}.", Rule.KEYWORDS)
    if Symbol.MORALE in table.roll and (outcome.flags or not outcome.eliminated):
        _flags(work, table, outcome, rules)
    if table.capture:
        _commander(work, table, hits, outcome)


def _commander(work: Working, table: Attack, hits: int, outcome: Outcome) -> None:
    companions = table.standing - 1
    taken = hits - outcome.ignored + outcome.blocked - companions
    if taken <= 0:
        return
    verdict = "captured" if outcome.eliminated else "unharmed"
    text = f"The commander takes {count(taken, 'hit')}, against a rating of {table.capture}: {verdict}."
    if outcome.eliminated and companions:
        text += " Counting left-over hits is our reading."
    work.step(text, Rule.CAPTURING_COMMANDERS)


def _flags(work: Working, table: Attack, outcome: Outcome, rules: Rules) -> None:
    if table.kind is Kind.PARTING_BLOW:
        work.step("Flags do nothing in a parting blow.", Rule.PARTING_BLOWS)
    elif combat.has_aura(table, Aura.FLAGS, rules):
        work.step("Near Tywin, the target ignores every flag.", Rule.TYWINS_AURA)
    elif table.stalwart:
        work.step("The target is stalwart, so it may ignore one flag, and does so here.", Rule.KEYWORDS)
    if outcome.retreat:
        work.step(f"The target retreats {count(outcome.retreat, 'hex', 'hexes')}, one a flag.", Rule.RETREATS)
    if outcome.blocked:
        hexes = count(outcome.blocked, "hex", "hexes")
        text = f"It has no room for {hexes} of retreat, so it takes {count(outcome.blocked, 'more hit')}."
        if combat.cover(table, rules) + table.toughness > outcome.ignored:
            text += " On our reading, Cover and Toughness do not stop that."
        work.step(text, Rule.RETREATS)


def _headline(table: Attack, result: Attacked) -> str:
    if result.eliminated:
        return f"{'Captured' if table.capture else 'Eliminated'}: gain {result.morale} morale"
    effects = [f"loses {count(result.lost, 'figure')}"] if result.lost else []
    effects += [f"retreats {count(result.retreat, 'hex', 'hexes')}"] if result.retreat else []
    return f"The target {listed(effects or ['is unharmed'])}"


def _odds(table: Attack, dice: int, rules: Rules) -> tuple[tuple[Fraction, ...], Fraction]:
    losses, driven = Counter[int](), 0
    for (hits, flags), weight in roll_ways(dice, combat.hitting(table), combat.flanks(table, rules)).items():
        outcome = combat.resolve(table, hits, flags, rules)
        losses[outcome.lost] += weight
        if outcome.retreat and not outcome.eliminated:
            driven += weight
    total = losses.total()
    return tuple(Fraction(losses[n], total) for n in range(table.standing + 1)), Fraction(driven, total)


def view(table: Attack, result: Attacked, rules: Rules) -> Scene:
    labels = [
        "Loses nothing",
        *(f"Loses {count(n, 'figure')}" for n in range(1, table.standing)),
        "Eliminated",
    ]
    bars = [
        Bar(label, chance, "picked" if table.roll and lost == result.lost else "")
        for lost, (label, chance) in enumerate(zip(labels, result.odds, strict=True))
        if chance
    ]
    reroll = ", rerolling the commonest miss" if combat.flanks(table, rules) else ""
    losses = Bars(f"Odds with {count(result.dice, 'die', 'dice')}{reroll}", tuple(bars))
    return losses, Bars("Odds of a retreat", (Bar("Survives, but retreats", result.retreat_odds),))


def deal(rng: Random, rules: Rules) -> Attack:
    attacker, target = rng.choices(list(Unit.every()), k=2)
    here, there = rng.choices(list(Terrain), k=2)
    figures, stalwart = rng.randint(1, target.strength), rng.random() < 0.3
    fight = Attack(attacker, target, here, there, figures=figures, stalwart=stalwart)
    return replace(fight, roll=tuple(rng.choices(DIE, k=combat.dice_of(fight, rules))))


def drill(rng: Random, rules: Rules) -> Attack:
    """A roll that often turns on a Valor, a flag or a building."""
    attacker, target = rng.choices(list(Unit.every()), k=2)
    fight = Attack(
        attacker,
        target,
        target_in=rng.choice((Terrain.PLAIN, Terrain.PLAIN, Terrain.BUILDING)),
        figures=rng.randint(2, target.strength),
        stalwart=rng.random() < 0.3,
        room=rng.choice((None, None, 0)),
        heavy_armor=rng.random() < 0.15,
    )
    faces = (*Symbol, target.rank, Symbol.VALOR, Symbol.MORALE)
    roll = tuple(rng.choices(faces, k=combat.dice_of(fight, rules)))
    # A city can leave the attacker no dice, and so nothing to work out.
    return replace(fight, roll=roll) if roll else drill(rng, rules)
