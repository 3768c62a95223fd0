"""The final score: who takes each die, and who wins."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Scored, Working, refuse
from tableside.games.biblios.rules import (
    CATEGORIES,
    DIE_START,
    GOLD,
    LETTERS,
    MONKS,
    Card,
    Kind,
    Letter,
    Rule,
    Rules,
    nearest_a,
    total,
    values,
)
from tableside.mechanics.ranking import Measure, decide, lead, leaders, victory
from tableside.mechanics.seats import with_seat
from tableside.words import count, listed

Pips = Annotated[int, Field(max=20)]  # a house rule can move the limits


@dataclass(frozen=True)
class Dice:
    monks: Pips = DIE_START
    pigments: Pips = DIE_START
    holy_books: Annotated[Pips, Field("Holy Books")] = DIE_START
    manuscripts: Pips = DIE_START
    forbidden_tomes: Annotated[Pips, Field("Forbidden Tomes")] = DIE_START


@dataclass(frozen=True)
class Player:
    name: Name = ""
    cards: Annotated[tuple[Card, ...], Field("Hand", hint="With Gold.", max=87)] = ()
    letters: Annotated[tuple[Letter, ...], Field("Best letter", hint="Only for a tie.", max=45)] = ()


@dataclass(frozen=True)
class Ending:
    players: Annotated[tuple[Player, ...], Field(min=2, max=4, item="Player")]
    dice: Annotated[Dice, Field("Dice on the Scriptorium")] = Dice()


@dataclass(frozen=True)
class Score(Scored):
    categories: tuple[int | None, ...]  # who takes each die, from Monks to Forbidden Tomes


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Gives each category's die to its highest total, adds up the dice and breaks any tie.
    """
    work = Working(player.name for player in table.players)
    _check_dice(work, table.dice, rules)
    _check_cards(work, table.players)
    everyone = range(1, len(table.players) + 1)
    takers: dict[Kind, int | None] = {}
    for category, pips in zip(CATEGORIES, astuple(table.dice), strict=True):
        taker = _contest(work, table.players, everyone, category, rules)
        takers[category] = taker
        if taker:
            work.score(taker, pips, f"The {category.name} die.", Rule.WINNING_A_CATEGORY)
    work.check()
    unheld = [category.name for category in CATEGORIES if not takers[category]]
    if unheld:
        dice = "those dice" if len(unheld) > 1 else "that die"
        work.step(f"Nobody holds {listed(unheld, 'or')}, so nobody takes {dice}.", Rule.WINNING_A_CATEGORY)
    winners = _winners(work, table, takers[MONKS], rules)
    result = Score(scores=work.totals, winners=winners, categories=tuple(takers.values()))
    top = max(work.totals)
    if len(winners) > 1:
        return work.answer(result, f"{lead(work, winners, top)}: check their best letters")
    return work.answer(result, victory(work, winners, top))


def _winners(work: Working, table: Ending, monks_taker: int | None, rules: Rules) -> tuple[int, ...]:
    """The most points, then the most Gold, then the Monks die."""
    gold = [sum(values(player.cards, GOLD)) for player in table.players]
    chain = [
        Measure("the most points", work.totals, Rule.WINNING),
        Measure("the most Gold", gold, Rule.WINNING),
    ]
    claims = list(zip(work.totals, gold, strict=True))
    tied = [seat for seat, claim in enumerate(claims, 1) if claim == max(claims)]
    _wait_for_gold(work, table.players, gold)
    if monks_taker in tied:
        pips = with_seat([0] * len(table.players), monks_taker, table.dice.monks)
        chain.append(Measure("the Monks die", pips, Rule.WINNING))
    elif len(tied) > 1:
        last_resort = _last_resort(work, table.players, tied, rules)
        if last_resort is None:
            return tuple(tied)
        chain.append(last_resort)
    return decide(work, *chain)


def _wait_for_gold(work: Working, players: Sequence[Player], gold: Sequence[int]) -> None:
    """Gold scores nothing, so it is easily left out of a hand until it breaks a tie."""
    ahead = leaders(work.totals)
    without = [seat for seat in ahead if not gold[seat - 1]]
    if len(ahead) > 1 and without and all(player.cards for player in players):
        work.wait_for(without, f"Gold breaks the tie: add any that {work.does(without, 'hold')}")


def _check_dice(work: Working, dice: Dice, rules: Rules) -> None:
    for name, pips in asdict(dice).items():
        if not rules.die_lowest <= pips <= rules.die_highest:
            text = f"A die stays between {rules.die_lowest} and {rules.die_highest}."
            work.problem(f"dice.{name}", text)
    work.check()


def _check_cards(work: Working, players: Sequence[Player]) -> None:
    cards = [card for player in players for card in player.cards]
    if all(card.kind == GOLD for card in cards):
        refuse("players", "Add the category cards in each player's hand.", Rule.WINNING_A_CATEGORY)
    work.count(cards)
    work.count(letter for player in players for letter in player.letters)
    monks = len(values(cards, MONKS))
    if monks > len(MONKS.values):
        work.warn(f"You have entered {monks} Monks cards, but the game has only {len(MONKS.values)}.")


def _contest(
    work: Working, players: Sequence[Player], seats: Sequence[int], category: Kind, rules: Rules
) -> int | None:
    """Which of these seats has the best of a category, if any."""
    totals = [total(players[seat - 1].cards, category, rules) for seat in seats]
    if not any(totals):
        return None
    holdings = []
    for seat in seats:
        held = values(players[seat - 1].cards, category)
        if held:
            holdings.append(f"{work.does([seat], 'have')} {_written(held, rules)}")
    among = "" if len(seats) == len(players) else ", among those tied for the game"
    rule = Rule.COUNT_CARDS if rules.count_cards else Rule.WINNING_A_CATEGORY
    work.step(f"{category.name}{among}: {'; '.join(holdings)}.", rule)
    tied = [seats[place - 1] for place in leaders(totals)]
    return tied[0] if len(tied) == 1 else _by_letter(work, players, tied, category)


def _written(held: Sequence[int], rules: Rules) -> str:
    if rules.count_cards:
        return count(len(held), "card")
    terms = " + ".join(map(str, held))
    return f"{terms} = {sum(held)}" if len(held) > 1 else terms


def _by_letter(work: Working, players: Sequence[Player], tied: Sequence[int], category: Kind) -> int | None:
    letters = {seat: nearest_a(players[seat - 1].letters, category) for seat in tied}
    # A missing letter sorts first, so it is asked for before any is compared.
    best = min(letters.values())
    holders = [seat for seat in tied if letters[seat] == best]
    if best and len(holders) == 1:
        others = listed(letters[seat] for seat in tied if seat not in holders)
        work.step(f"{work.does(holders, 'win')} the tie, with {best} against {others}.", Rule.CATEGORY_TIES)
        return holders[0]
    for seat in holders:
        fix = f"Only one card has the letter {best}: check" if best else "Add"
        text = f"{work.does(tied, 'tie')} in {category.name}. {fix} this player's letter nearest A."
        work.problem(f"players[{seat}].letters", text, Rule.CATEGORY_TIES)
    return None


def _last_resort(
    work: Working, players: Sequence[Player], tied: Sequence[int], rules: Rules
) -> Measure | None:
    """The rulebook stops at the Monks die. None if it comes down to letters that are not entered."""
    # The tied players have points, so they hold some category.
    cards = [card for seat in tied for card in players[seat - 1].cards]
    category = next(category for category in CATEGORIES if values(cards, category))
    # Asked on a spare working first, as a missing letter must not cost the table its scores.
    if _contest(Working(work.names), players, tied, category, rules) is None:
        text = f"{work.does(tied, 'tie')} on points, Gold and {category.name}."
        work.step(f"{text} The {category.name} letter nearest A wins.", Rule.UNCONFIRMED_TIE_BREAK)
        return None
    best = _contest(work, players, tied, category, rules)
    totals = [0] * len(players)
    if best:
        totals[best - 1] = total(players[best - 1].cards, category, rules)
    return Measure(f"the best {category.name} of those tied", totals, Rule.UNCONFIRMED_TIE_BREAK)


def deal(rng: Random, rules: Rules) -> Ending:
    seats = rng.randint(2, 4)
    hands: list[list[Card]] = [[] for _ in range(seats)]
    letters: list[list[Letter]] = [[] for _ in range(seats)]
    for category in CATEGORIES:
        for value, letter in zip(rng.sample(category.values, 7), LETTERS, strict=False):
            holder = rng.randrange(seats)
            hands[holder].append(Card(category, value))
            if not nearest_a(letters[holder], category):
                letters[holder].append(Letter(category, letter))
    for value in rng.sample(GOLD.values, seats):
        rng.choice(hands).append(Card(GOLD, value))
    players = []
    for hand, best in zip(hands, letters, strict=True):
        players.append(Player(cards=tuple(hand), letters=tuple(best)))
    pips = [rng.randint(rules.die_lowest, rules.die_highest) for _ in CATEGORIES]
    return Ending(tuple(players), Dice(*pips))


def drill(rng: Random, rules: Rules) -> Ending:
    """Small hands that all hold Monks. Often a letter decides that die, and Gold the game."""
    seats = rng.randint(2, 4)
    monks = [Card(MONKS, value) for value in rng.sample(MONKS.values, seats + 2)]
    letters = rng.sample(LETTERS, seats)
    hands = [[monks.pop()] for _ in range(seats)]
    for monk in monks:
        rng.choice(hands).append(monk)
    other = rng.choice(CATEGORIES[1:])
    rng.choice(hands).append(Card(other, rng.choice(other.values)))
    players = []
    for name, hand, letter in zip(("Ana", "Ben", "Cy", "Di"), hands, letters, strict=False):
        gold = Card(GOLD, rng.choice(GOLD.values))
        players.append(Player(name, cards=(*hand, gold), letters=(Letter(MONKS, letter),)))
    monks_die = rules.die_start + rng.choice((-1, 0, 0, 1))
    pips = [monks_die, *[rules.die_start] * (len(CATEGORIES) - 1)]
    dice = Dice(*(min(max(each, rules.die_lowest), rules.die_highest) for each in pips))
    return Ending(tuple(players), dice)
