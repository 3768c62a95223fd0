"""Who wins a trick."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Working
from tableside.games.briscola.rules import Card, Rule, Rules, Suit
from tableside.mechanics.tricks import trick_row, trick_winner
from tableside.pieces import shuffled
from tableside.scenes import Scene
from tableside.words import count


@dataclass(frozen=True)
class Trick:
    trump: Suit
    cards: Annotated[tuple[Card, ...], Field("Cards, in the order played", min=2, max=6)]


@dataclass(frozen=True)
class Taken:
    winner: int
    points: int


def winner_of(cards: Sequence[Card], trump: Suit, rules: Rules) -> int:
    if not rules.any_suit_wins:
        return trick_winner(cards, trump)
    led = cards[0].suit
    # Rank orders only trumps and the suit led: other cards of equal points go to the first played.
    claims = [
        (c.suit == trump, c.points, c.suit == led, c.strength if c.suit in (trump, led) else 0) for c in cards
    ]
    return claims.index(max(claims)) + 1


def trick(table: Trick, rules: Rules) -> Answer[Taken]:
    """Who wins this trick?

    Finds the winning card, and adds up the points that go with it.
    """
    work = Working()
    work.count(table.cards)
    winner = winner_of(table.cards, table.trump, rules)
    _explain(work, table, table.cards[winner - 1], rules)
    points = sum(card.points for card in table.cards)
    terms = " + ".join(str(card.points) for card in table.cards)
    work.step(f"The cards are worth {terms} = {points}.", Rule.CARD_VALUES)
    return work.answer(Taken(winner, points), f"{work.name(winner)} wins {count(points, 'point')}")


def _explain(work: Working, table: Trick, best: Card, rules: Rules) -> None:
    led = table.cards[0].suit
    if best.suit == table.trump:
        only = sum(card.suit == table.trump for card in table.cards) == 1
        work.step(
            f"The {best} is the {'only' if only else 'highest'} trump, so it wins.", Rule.WINNING_A_TRICK
        )
    elif rules.any_suit_wins:
        tied = sum(card.points == best.points for card in table.cards) > 1
        why = "is the best card of the suit led" if best.suit == led else "was played first"
        text = f"Of the cards worth most, the {best} {why}" if tied else f"The {best} is worth most"
        work.step(f"Nobody played a trump. {text}, so it wins.", Rule.HIGHEST_VALUE)
    else:
        work.step(
            f"Nobody played a trump, so the best card of the suit led wins: the {best}.", Rule.WINNING_A_TRICK
        )
        for card in table.cards:
            if card.suit != led and card.strength >= best.strength:
                work.step(
                    f"The {card} cannot win: it is neither a trump nor of the suit led.", Rule.WINNING_A_TRICK
                )


def view(table: Trick, taken: Taken, rules: Rules) -> Scene:
    return (trick_row(table.cards, taken.winner),)


def deal(rng: Random, rules: Rules) -> Trick:
    return Trick(rng.choice(list(Suit)), tuple(shuffled(Card, rng)[: rng.randint(2, 4)]))


def drill(rng: Random, rules: Rules) -> Trick:
    """A trick with a big card in it, which a low lead or a low trump often beats."""
    trick = deal(rng, rules)
    big = Card(rng.choice(["ace", "3"]), rng.choice([suit for suit in Suit if suit != trick.trump]))
    cards = [big, *(card for card in trick.cards if card != big)][: len(trick.cards)]
    return Trick(trick.trump, tuple(rng.sample(cards, len(cards))))
