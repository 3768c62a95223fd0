"""Playing a card to the parade: which cards are safe, and which leave."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Protocol

from tableside import Answer, Face, Field, Working
from tableside.games.parade.rules import HAND, Card, Rule, Rules
from tableside.pieces import shuffled
from tableside.scenes import Item, Mark, Row, Scene
from tableside.words import count, listed, sentence


class Marcher(Protocol):
    """A card of either pack."""

    @property
    def suit(self) -> str: ...

    @property
    def value(self) -> int: ...

    @property
    def face(self) -> Face: ...


@dataclass(frozen=True)
class Turn:
    parade: Annotated[tuple[Card, ...], Field("The parade, front first", max=66, more=True)]
    play: Annotated[Card, Field("Card played", more=True)]
    hand: Annotated[tuple[Card, ...], Field("Your hand", max=10, more=True)] = ()


@dataclass(frozen=True)
class Outcome:
    taken: tuple[Card, ...]
    parade: tuple[Card, ...]  # as it stands afterwards


def at_risk(line: Sequence[Marcher], played: Marcher) -> range:
    return range(max(len(line) - played.value, 0))


def leaving(line: Sequence[Marcher], played: Marcher) -> list[int]:
    """The indexes of the cards that the player must take."""
    return [n for n in at_risk(line, played) if line[n].suit == played.suit or line[n].value <= played.value]


def explain(work: Working, line: Sequence[Marcher], played: Marcher, alike: str) -> None:
    risked, taken = at_risk(line, played), leaving(line, played)
    if not risked:
        text = f"The {played} protects up to {count(played.value, 'card')}, so the whole parade is safe."
        work.step(text if line else "The parade is empty, so no card is at risk.", Rule.SAFE_CARDS)
        return
    safe = f"the {count(played.value, 'card')} nearest to it" if played.value else "no cards"
    work.step(f"The {played} protects {safe}, which leaves {len(risked)} at risk.", Rule.SAFE_CARDS)
    for card in (line[n] for n in taken):
        why = (
            f"it has the same {alike}" if card.suit == played.suit else f"its value is {played.value} or less"
        )
        work.step(f"The {card} leaves: {why}.", Rule.TAKING_CARDS)
    if staying := [str(line[n]) for n in risked if n not in taken]:
        verb = "stay" if len(staying) > 1 else "stays"
        work.step(f"{sentence(listed(staying))} {verb}: higher, and of another {alike}.", Rule.TAKING_CARDS)


def line_row(line: Sequence[Marcher], played: Marcher | None, pairs: Collection[Marcher] = ()) -> Row:
    """The parade, with each card's fate; or, until a card is played, its place counted from the end."""

    def fate(n: int) -> tuple[Mark, str]:
        if played is None:
            return "", str(len(line) - n)
        if n in leaving(line, played):
            return "bad", "leaves"
        return ("", "stays") if n in at_risk(line, played) else ("dim", "safe")

    items = [
        Item(replace(card.face, caption="pair"), f"{card}, on a pair", *fate(n))
        if card in pairs
        else Item(card.face, str(card), *fate(n))
        for n, card in enumerate(line)
    ]
    # An empty place keeps the rows below still when a card is tried.
    end = (
        Item(played.face, str(played), "picked", "played") if played else Item(Face("+"), "End", "dim", "end")
    )
    return Row("The parade, front first", (*items, end))


def play(table: Turn, rules: Rules) -> Answer[Outcome]:
    """Which cards must I take?

    Adds a card to the end of the parade, and finds the cards that leave it.
    """
    work = Working()
    work.count((*table.parade, table.play, *(card for card in table.hand if card != table.play)))
    explain(work, table.parade, table.play, "colour")
    gone = leaving(table.parade, table.play)
    taken = tuple(table.parade[n] for n in gone)
    if rules.shedding and taken:
        work.step("In the Five Crowns game, the cards taken go into your hand.", Rule.FIVE_CROWNS)
    staying = tuple(card for n, card in enumerate(table.parade) if n not in gone)
    headline = f"Take {listed(taken) if len(taken) < 4 else count(len(taken), 'card')}"
    return work.answer(Outcome(taken, (*staying, table.play)), headline)


def view(table: Turn, outcome: Outcome, rules: Rules) -> Scene:
    line = line_row(table.parade, table.play)
    hand = table.hand if table.play in table.hand else (*table.hand, table.play)
    items = tuple(
        Item(
            card.face,
            str(card),
            "picked" if card == table.play else "",
            f"takes {len(leaving(table.parade, card))}",
            edit={"play": card, "hand": hand},
        )
        for card in hand
    )
    return (line, Row("Your hand: tap a card to try it", items)) if table.hand else (line,)


def deal(rng: Random, rules: Rules) -> Turn:
    deck = shuffled(Card, rng)
    return Turn(tuple(deck[HAND : HAND + rng.randint(4, 10)]), deck[0], tuple(deck[:HAND]))


def drill(rng: Random, rules: Rules) -> Turn:
    """A short parade and a low card, with a card of equal value just inside or outside the safe ones."""
    deck, length = shuffled(Card, rng), rng.randint(4, 6)
    played = next(card for card in deck if card.value < length)
    twin = next(card for card in deck if card.value == played.value and card != played)
    line = [card for card in deck if card not in (played, twin)][: length - 1]
    line.insert(length - played.value - rng.randint(0, 1), twin)
    return Turn(tuple(line), played)
