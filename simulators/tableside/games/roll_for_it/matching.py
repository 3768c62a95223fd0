"""A roll against the face-up cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Working
from tableside.games.roll_for_it import cards
from tableside.games.roll_for_it.cards import FaceUp, pattern
from tableside.games.roll_for_it.rules import DICE, TO_WIN, Card, Rule, Rules, best_take, without
from tableside.mechanics.dice import Die
from tableside.scenes import Item, Row, Scene
from tableside.words import count, listed


@dataclass(frozen=True)
class Roll:
    cards: FaceUp
    roll: Annotated[tuple[Die, ...], Field("Your roll", max=DICE, start=DICE, roll=tuple(Die))]
    score: Annotated[int, Field("Your points so far", max=99)] = 0


@dataclass(frozen=True)
class Matched:
    taken: tuple[int, ...]
    points: int
    spare: tuple[Die, ...]
    total: int
    wins: bool


def match(table: Roll, rules: Rules) -> Answer[Matched]:
    """Which cards can this roll take?

    Finds the face-up cards worth most that the roll can finish, and where the other dice may go.
    """
    work = Working()
    cards.check(work, table.cards)
    work.check()
    if (entered := len(table.roll) + sum(len(card.placed) for card in table.cards)) > DICE:
        work.warn(f"You have entered {entered} of your dice, rolled and placed, but you have only {DICE}.")
    taken = best_take(table.roll, table.cards)
    spare = without(table.roll, (die for n in taken for die in table.cards[n - 1].needs))
    for n in taken:
        card = table.cards[n - 1]
        text = f"Your {listed(card.needs)} {'finish' if card.needs[1:] else 'finishes'} card {n}"
        work.step(
            f"{text}, for {card.points} points. Every die on it goes back to its owner.", Rule.TAKING_A_CARD
        )
    for n, card in enumerate(table.cards, 1):
        if n not in taken:
            work.step(f"Card {n} {_prospect(card, table.roll, spare)}.", Rule.PLACING_DICE)
    points = sum(table.cards[n - 1].points for n in taken)
    total = table.score + points
    wins = total >= TO_WIN
    headline = "No card this turn"
    if taken:
        headline = f"Take card{'s' if len(taken) > 1 else ''} {listed(taken)} for {points} points"
    if wins:
        work.step(f"You have {total} points, and {TO_WIN} wins at once.", Rule.WINNING)
        headline += f": you win with {total}"
    elif taken and spare:
        work.step(f"Your spare {listed(spare)} may also go on a new card that matches.", Rule.TAKING_A_CARD)
    return work.answer(Matched(taken, points, spare, total, wins), headline)


def _prospect(card: Card, roll: Sequence[Die], spare: Sequence[Die]) -> str:
    if not without(card.needs, roll):
        return f"could be taken instead, for {card.points} points, but a die serves only one picture"
    missing = without(card.needs, spare)
    if fits := without(card.needs, missing):
        return f"has room for your {listed(fits)}, and would then need {pattern(missing)}"
    return f"still needs {pattern(missing)}"


def view(table: Roll, matched: Matched, rules: Rules) -> Scene:
    rows = []
    for n, card in enumerate(table.cards, 1):
        taken = n in matched.taken
        placed, free = list(card.placed), list(card.needs if taken else matched.spare)
        items = []
        for die in card.pictures:
            if die in placed:
                placed.remove(die)
                items.append(Item(die.face, die, "good" if taken else "picked", "Placed"))
            elif die in free:
                free.remove(die)
                items.append(Item(die.face, die, "good" if taken else "", "Rolled" if taken else "Fits"))
            else:
                items.append(Item(die.face, die, "dim", "Needs"))
        rows.append(Row(f"Card {n}: {count(card.points, 'point')}{', yours' if taken else ''}", tuple(items)))
    return tuple(rows)


def deal(rng: Random, rules: Rules) -> Roll:
    face_up = cards.deal(rng)
    free = DICE - sum(len(card.placed) for card in face_up)
    return Roll(face_up, tuple(rng.choice(list(Die)) for _ in range(free)), rng.choice((0, 7, 15, 22, 35)))


def drill(rng: Random, rules: Rules) -> Roll:
    """Two small cards that share numbers, so that they often want the same die."""
    faces = rng.sample(list(Die), 4)
    patterns = (tuple(sorted(rng.choices(faces, k=size))) for size in rng.sample((2, 3, 4), 2))
    face_up = tuple(Card(pictures, pictures[: rng.randrange(len(pictures) - 1)]) for pictures in patterns)
    free = DICE - sum(len(card.placed) for card in face_up)
    wanted = [die for card in face_up for die in card.needs]
    others = rng.choices(list(Die), k=max(free - len(wanted), 1))
    return Roll(face_up, tuple(rng.sample(wanted + others, free)))
