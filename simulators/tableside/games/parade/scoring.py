"""The final score, and the best two cards to keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
from tableside.games.parade.rules import COLOURS, KEPT, LEAD_FOR_TWO, Card, Cards, Rule, Rules
from tableside.mechanics.ranking import Measure, decide, victory
from tableside.pieces import shuffled
from tableside.words import count, listed, sentence


@dataclass(frozen=True)
class Player:
    name: Name = ""
    cards: Annotated[Cards, Field("Collection", max=66)] = ()


@dataclass(frozen=True)
class Ending:
    players: Annotated[
        tuple[Player, ...],
        Field(
            hint="Include the two cards that each player kept from their hand.", min=2, max=6, item="Player"
        ),
    ]
    hand: Annotated[
        Cards, Field("Still choosing? Enter your last four cards for the best two", max=4, more=True)
    ] = ()
    chooser: Annotated[int, Field("Whose hand it is", seat_of="players", more=True)] = 1


@dataclass(frozen=True)
class Score:
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    keep: Cards  # the best two of `hand`, which the scores include


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Finds the majorities, scores every collection and breaks a tie. Given one player's last hand, it
    keeps the two cards that give that player the best score, with the other collections as entered.
    """
    work = Working(player.name for player in table.players)
    collections = [player.cards for player in table.players]
    work.count(card for cards in (*collections, table.hand) for card in cards)
    keep = _best_keep(work, table, rules) if table.hand else ()
    collections[table.chooser - 1] += keep
    for seat in range(1, len(collections) + 1):
        for line in score_lines(collections, seat):
            work.score(seat, *line)
    if rules.shedding:
        work.step("The Five Crowns game has no score, so this is the score by the box.", Rule.FIVE_CROWNS)
    if rules.highest_wins:
        winners = decide(work, Measure("the highest score", work.totals, Rule.HIGHEST_WINS))
    else:
        lowest = Measure("the lowest score", work.totals, Rule.WINNING, low=True)
        fewest = Measure("the fewest cards", [len(cards) for cards in collections], Rule.WINNING, low=True)
        winners = decide(work, lowest, fewest)
    headline = victory(work, winners, work.totals[winners[0] - 1])
    return work.answer(
        Score(work.totals, winners, keep), f"Keep {listed(keep)}. {headline}" if keep else headline
    )


def score_lines(collections: Sequence[Cards], seat: int) -> Iterator[tuple[int, str, Rule]]:
    """One line for each colour that this player holds, in the order of `COLOURS`."""
    lead = LEAD_FOR_TWO if len(collections) == 2 else 0
    for colour in COLOURS:
        held = [[card.value for card in cards if card.suit == colour] for cards in collections]
        own = sorted(held.pop(seat - 1), reverse=True)
        rival = max(len(values) for values in held)
        if own and len(own) >= rival + lead:
            majority = "a shared majority" if len(own) == rival else "the majority"
            yield len(own), f"{count(len(own), f'{colour} card')}: {majority}, at 1 each.", Rule.MAJORITIES
        elif own:
            text = f"{sentence(colour)} {' + '.join(map(str, own))}."
            if len(own) >= rival:
                yield sum(own), f"{text} With two players, a majority needs a lead of two.", Rule.MAJORITIES
            else:
                yield sum(own), text, Rule.FACE_VALUE


def total(collections: Sequence[Cards], seat: int) -> int:
    return sum(points for points, _, _ in score_lines(collections, seat))


def added(collections: Sequence[Cards], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return tuple(own + cards if n == seat else own for n, own in enumerate(collections, 1))


def ranked_keeps(
    collections: Sequence[Cards], seat: int, hand: Cards, rules: Rules
) -> list[tuple[Cards, int]]:
    """Each two cards that could be kept, with the player's score, best first. The gap breaks a tie."""
    sign = -1 if rules.highest_wins else 1

    def outcome(keep: Cards) -> tuple[int, int]:
        after = added(collections, seat, keep)
        totals = [sign * total(after, n) for n in range(1, len(after) + 1)]
        own = totals.pop(seat - 1)
        return own, own - min(totals)

    ranked = sorted(combinations(hand, KEPT), key=outcome)
    return [(keep, total(added(collections, seat, keep), seat)) for keep in ranked]


def _best_keep(work: Working, table: Ending, rules: Rules) -> Cards:
    if len(table.hand) < KEPT:
        refuse("hand", "Enter all four cards left in the hand, or none.", Rule.LAST_TWO_CARDS)
    choices = ranked_keeps([player.cards for player in table.players], table.chooser, table.hand, rules)
    for place, (keep, points) in enumerate(choices):
        text = f"Keeping {listed(keep)} gives {work.name(table.chooser)} a score of {points}"
        work.step(f"{text}." if place else f"{text}, the best choice.", Rule.LAST_TWO_CARDS)
    return choices[0][0]


def deal(rng: Random, rules: Rules) -> Ending:
    deck = shuffled(Card, rng)
    sizes = [rng.randint(4, 10) for _ in range(rng.randint(2, 6))]
    hands = (sorted((deck.pop() for _ in range(size)), key=lambda c: COLOURS.index(c.suit)) for size in sizes)
    return Ending(tuple(Player(cards=tuple(cards)) for cards in hands))


def drill(rng: Random, rules: Rules) -> Ending:
    """Two colours among two or three players, so that the majorities are close."""
    players: list[Cards] = [()] * rng.randint(2, 3)
    for colour in rng.sample(COLOURS, 2):
        pile = [card for card in shuffled(Card, rng) if card.suit == colour]
        players = [own + tuple(pile.pop() for _ in range(rng.randint(1, 3))) for own in players]
    return Ending(tuple(Player(cards=cards) for cards in players))
