"""Puddings, and the winner after three rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.sushi_go.rounds import Played, Round, check_hands, score_round
from tableside.games.sushi_go.rules import HAND, PUDDING_PRIZE, ROUNDS, Card, Rule, Rules
from tableside.mechanics.ranking import Measure, decide, leaders, victory
from tableside.pieces import shuffled
from tableside.sheets import Sheet, Standing
from tableside.words import count, figure, listed


@dataclass(frozen=True)
class Puddings:
    puddings: Annotated[tuple[Annotated[int, Field(max=30)], ...], Field(min=2, max=5, item="Player")]


@dataclass(frozen=True)
class PuddingScore:
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Diner:
    name: Name = ""
    round_1: Played = ()
    round_2: Played = ()
    round_3: Played = ()


@dataclass(frozen=True)
class Meal:
    players: Annotated[tuple[Diner, ...], Field(min=2, max=5, item="Player")]


@dataclass(frozen=True)
class FinalScore:
    scores: tuple[int, ...]
    puddings: tuple[int, ...]
    winners: tuple[int, ...]


def pudding(table: Puddings, rules: Rules) -> Answer[PuddingScore]:
    """Score the puddings

    At the end of the game, the most puddings gain 6 and the fewest lose 6.
    """
    work = Working([""] * len(table.puddings))
    work.count([Card.PUDDING] * sum(table.puddings))
    _score_puddings(work, table.puddings)
    moved = [f"{work.name(seat)} {_signed(points)}" for seat, points in enumerate(work.totals, 1) if points]
    return work.answer(PuddingScore(work.totals), listed(moved) if moved else "Nobody scores for pudding")


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else figure(points)


def _score_puddings(work: Working, puddings: Sequence[int]) -> None:
    most, fewest = leaders(puddings), leaders(puddings, low=True)
    for seat, held in enumerate(puddings, 1):
        points, outcome = 0, "neither the most nor the fewest"
        if most == fewest:
            outcome = "everyone has the same, so nobody scores"
        elif seat in fewest and len(puddings) == 2:
            outcome = "the fewest, but with two players nobody loses points"
        elif seat in most or seat in fewest:
            sign, tied, word = (1, most, "most") if seat in most else (-1, fewest, "fewest")
            points = sign * (PUDDING_PRIZE // len(tied))
            shared = (
                f", with {figure(sign * PUDDING_PRIZE)} shared among {len(tied)}" if len(tied) > 1 else ""
            )
            outcome = f"the {word}{shared}"
        work.score(seat, points, f"{count(held, 'pudding')}: {outcome}.", Rule.PUDDING)


def _finish(work: Working, puddings: Sequence[int]) -> tuple[int, ...]:
    _score_puddings(work, puddings)
    points = Measure("the most points", work.totals, Rule.WINNING)
    return decide(work, points, Measure("the most puddings", puddings, Rule.WINNING))


def game(table: Meal, rules: Rules) -> Answer[FinalScore]:
    """Score a whole game

    Scores three rounds and the puddings from all of them, and breaks a tie.
    """
    work = Working(player.name for player in table.players)
    meals = [(player.round_1, player.round_2, player.round_3) for player in table.players]
    work.count(card for meal in meals for cards in meal for card in cards)
    for number, played in enumerate(zip(*meals, strict=True), 1):
        if not any(played) and any(map(any, meals)):
            work.warn(f"Round {number} has no cards entered.")
        check_hands(work, played, f"Round {number}: ")
        score_round(work, played, rules, f"Round {number}: ")
    puddings = tuple(sum(cards.count(Card.PUDDING) for cards in meal) for meal in meals)
    winners = _finish(work, puddings)
    return work.answer(FinalScore(work.totals, puddings, winners), victory(work, winners, max(work.totals)))


def close(sheet: Sheet[Round], rules: Rules) -> Answer[Standing]:
    """Carry the puddings over, and score them after the third round."""
    work = Working(sheet.names)
    puddings = [0] * len(sheet.names)
    for number, played in enumerate(sheet.rounds, 1):
        for seat, points in enumerate(played.scores, 1):
            work.score(seat, points, f"Round {number}.", Rule.SCORING_A_ROUND)
        if played.table is None:
            work.warn(f"Round {number} has no cards entered, so its puddings are not counted.")
        for index, player in enumerate(played.table.players if played.table else ()):
            puddings[index] += player.cards.count(Card.PUDDING)
    over = len(sheet.rounds) >= ROUNDS
    if over:
        winners = _finish(work, puddings)
    else:
        winners = leaders(work.totals)
        held = listed(f"{name} {n}" for name, n in zip(work.names, puddings, strict=True))
        work.step(f"Puddings so far, to score after round {ROUNDS}: {held}.", Rule.PUDDING)
    return work.answer(Standing(work.totals, winners, over), victory(work, winners, max(work.totals)))


def deal_puddings(rng: Random, rules: Rules) -> Puddings:
    players = rng.randint(2, 5)
    owners = [rng.randrange(players) for _ in range(rng.randint(3, 10))]
    return Puddings(tuple(owners.count(seat) for seat in range(players)))


def deal_game(rng: Random, rules: Rules) -> Meal:
    players, deck = rng.randint(2, 5), shuffled(Card, rng)

    def hand() -> tuple[Card, ...]:
        return tuple(deck.pop() for _ in range(HAND[players]))

    return Meal(tuple(Diner("", hand(), hand(), hand()) for _ in range(players)))
