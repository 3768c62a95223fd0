"""The final score: who takes each die, and who wins."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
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
from tableside.mechanics.ranking import Measure, decide, leaders, victory
from tableside.words import count, listed

Pips = Annotated[int, Field(min=1, max=6)]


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
    cards: Annotated[tuple[Card, ...], Field("Hand, with Gold", max=87)] = ()
    letters: Annotated[tuple[Letter, ...], Field("Best letter, only for a tie", max=45)] = ()


@dataclass(frozen=True)
class Ending:
    players: Annotated[tuple[Player, ...], Field(min=2, max=4, item="Player")]
    dice: Annotated[Dice, Field("Dice on the Scriptorium")] = Dice()


@dataclass(frozen=True)
class Score:
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    categories: tuple[int | None, ...]  # who takes each die, from Monks to Forbidden Tomes


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Gives each category's die to its highest total, adds up the dice and breaks any tie.
    """
    work = Working(player.name for player in table.players)
    _check_cards(work, table.players)
    everyone = range(1, len(table.players) + 1)
    takers = []
    for category, pips in zip(CATEGORIES, astuple(table.dice), strict=True):
        taker = _contest(work, table.players, everyone, category, rules)
        takers.append(taker)
        if taker:
            work.score(taker, pips, f"The {category.name} die.", Rule.WINNING_A_CATEGORY)
    work.check()
    if unheld := [category.name for category, taker in zip(CATEGORIES, takers, strict=True) if not taker]:
        dice = "those dice" if len(unheld) > 1 else "that die"
        work.step(f"Nobody holds {listed(unheld, 'or')}, so nobody takes {dice}.", Rule.WINNING_A_CATEGORY)
    winners = _winners(work, table, takers[CATEGORIES.index(MONKS)], rules)
    return work.answer(Score(work.totals, winners, tuple(takers)), victory(work, winners, max(work.totals)))


def _winners(work: Working, table: Ending, has_monks: int | None, rules: Rules) -> tuple[int, ...]:
    """The most points, then the most Gold, then the Monks die, which `has_monks` took."""
    gold = [sum(values(player.cards, GOLD)) for player in table.players]
    chain = [
        Measure("the most points", work.totals, Rule.WINNING),
        Measure("the most Gold", gold, Rule.WINNING),
    ]
    claims = list(zip(work.totals, gold, strict=True))
    tied = [seat for seat, claim in enumerate(claims, 1) if claim == max(claims)]
    if has_monks in tied:
        die = [table.dice.monks if seat == has_monks else 0 for seat in range(1, len(claims) + 1)]
        chain.append(Measure("the Monks die", die, Rule.WINNING))
    elif len(tied) > 1:
        chain.append(_last_resort(work, table.players, tied, rules))
    return decide(work, *chain)


def _check_cards(work: Working, players: Sequence[Player]) -> None:
    cards = [card for player in players for card in player.cards]
    if all(card.kind == GOLD for card in cards):
        refuse("players", "Add the category cards in each player's hand.", Rule.WINNING_A_CATEGORY)
    work.count(cards)
    work.count(letter for player in players for letter in player.letters)
    if (monks := len(values(cards, MONKS))) > len(MONKS.values):
        work.warn(f"You have entered {monks} Monks cards, but the game has only {len(MONKS.values)}.")


def _contest(
    work: Working, players: Sequence[Player], seats: Sequence[int], category: Kind, rules: Rules
) -> int | None:
    """Which of these seats has the best of a category, if any."""
    totals = [total(players[seat - 1].cards, category, rules) for seat in seats]
    if not any(totals):
        return None
    held = (
        f"{work.name(seat)} has {_written(values(players[seat - 1].cards, category), rules)}"
        for seat, amount in zip(seats, totals, strict=True)
        if amount
    )
    among = "" if len(seats) == len(players) else ", among those tied for the game"
    rule = Rule.COUNT_CARDS if rules.count_cards else Rule.WINNING_A_CATEGORY
    work.step(f"{category.name}{among}: {'; '.join(held)}.", rule)
    tied = [seats[n - 1] for n in leaders(totals)]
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
        work.step(f"{work.name(holders[0])} wins the tie, with {best} against {others}.", Rule.CATEGORY_TIES)
        return holders[0]
    for seat in holders:
        fix = f"Only one card has the letter {best}: check" if best else "Add"
        text = f"{work.does(tied, 'tie')} in {category.name}. {fix} this player's letter nearest A."
        work.problem(f"players[{seat}].letters", text, Rule.CATEGORY_TIES)
    return None


def _last_resort(work: Working, players: Sequence[Player], tied: Sequence[int], rules: Rules) -> Measure:
    """The rulebook stops at the Monks die. The tied players have points, so they hold some category."""
    category = next(c for c in CATEGORIES if any(values(players[seat - 1].cards, c) for seat in tied))
    best = _contest(work, players, tied, category, rules)
    work.check()
    totals = [total(p.cards, category, rules) if seat == best else 0 for seat, p in enumerate(players, 1)]
    return Measure(f"the best {category.name} of those tied", totals, Rule.UNCONFIRMED_TIE_BREAK)


def deal(rng: Random, rules: Rules) -> Ending:
    seats = rng.randint(2, 4)
    cards: list[list[Card]] = [[] for _ in range(seats)]
    letters: list[list[Letter]] = [[] for _ in range(seats)]
    for category in CATEGORIES:
        for value, letter in zip(rng.sample(category.values, 7), LETTERS, strict=False):
            seat = rng.randrange(seats)
            cards[seat].append(Card(category, value))
            if not nearest_a(letters[seat], category):
                letters[seat].append(Letter(category, letter))
    for value in rng.sample(GOLD.values, seats):
        rng.choice(cards).append(Card(GOLD, value))
    players = (Player("", tuple(hand), tuple(best)) for hand, best in zip(cards, letters, strict=True))
    return Ending(tuple(players), Dice(*(rng.randint(1, 6) for _ in CATEGORIES)))


def drill(rng: Random, rules: Rules) -> Ending:
    """Two small hands that both hold Monks. Often a letter decides that die, and Gold the game."""
    monks, letters = rng.sample(MONKS.values, 4), rng.sample(LETTERS, 2)
    split, other = rng.choice((1, 2, 2, 3)), rng.choice(CATEGORIES[1:])
    hands = [[Card(MONKS, value) for value in part] for part in (monks[:split], monks[split:])]
    rng.choice(hands).append(Card(other, rng.choice(other.values)))
    players = (
        Player(name, (*hand, Card(GOLD, rng.choice(GOLD.values))), (Letter(MONKS, letter),))
        for name, hand, letter in zip(("Ana", "Ben"), hands, letters, strict=True)
    )
    return Ending(tuple(players), Dice(monks=rng.choice((2, DIE_START, DIE_START, 4))))
