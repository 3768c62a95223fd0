"""Puddings, and the winner after three rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.sushi_go.rounds import Played, Round, check_hands, score_round, sharing
from tableside.games.sushi_go.rules import HAND, ROUNDS, Card, Rule, Rules, any_player_count
from tableside.mechanics.ranking import Measure, decide, lead, leaders, victory
from tableside.pieces import shuffled
from tableside.sheets import Sheet, Standing
from tableside.words import count, listed, signed


@dataclass(frozen=True)
class Puddings:
    puddings: Annotated[
        tuple[Annotated[int, Field(max=30)], ...], Field(min=2, max=5, item="Player", role="players")
    ]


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
    _score_puddings(work, table.puddings, rules)
    moved = [f"{work.name(seat)} {signed(points)}" for seat, points in enumerate(work.totals, 1) if points]
    headline = listed(moved) if moved else "Nobody scores for pudding"
    return work.answer(PuddingScore(scores=work.totals), headline)


def _score_puddings(work: Working, puddings: Sequence[int], rules: Rules) -> None:
    for seat, held in enumerate(puddings, 1):
        points, outcome = pudding_prize(puddings, seat, rules.pudding)
        work.score(seat, points, f"{count(held, 'pudding')}: {outcome}.", Rule.PUDDING)


def pudding_prize(puddings: Sequence[int], seat: int, prize: int) -> tuple[int, str]:
    """One player's points, and why."""
    most = leaders(puddings)
    fewest = leaders(puddings, low=True)
    if most == fewest:
        return 0, "everyone has the same, so nobody scores"
    if seat in most:
        return prize // len(most), f"the most{sharing(prize, most)}"
    if seat not in fewest:
        return 0, "neither the most nor the fewest"
    if len(puddings) == 2:
        return 0, "the fewest, but with two players nobody loses points"
    return -(prize // len(fewest)), f"the fewest{sharing(-prize, fewest)}"


def _finish(work: Working, puddings: Sequence[int], rules: Rules) -> tuple[int, ...]:
    _score_puddings(work, puddings, rules)
    points = Measure("the most points", work.totals, Rule.WINNING)
    return decide(work, points, Measure("the most puddings", puddings, Rule.WINNING))


def game(table: Meal, rules: Rules) -> Answer[FinalScore]:
    """Score a whole game

    Scores three rounds and the puddings from all of them, and breaks a tie.
    """
    work = Working(player.name for player in table.players)
    meals = [(player.round_1, player.round_2, player.round_3) for player in table.players]
    if rules.rounds > ROUNDS:
        work.warn(f"This has room for {ROUNDS} of the {rules.rounds} rounds. Use the score pad for them all.")
    return score_meals(work, meals, rules)


def score_meals(work: Working, meals: Sequence[Sequence[Played]], rules: Rules) -> Answer[FinalScore]:
    """`meals` holds each player's cards, round by round."""
    work.count(card for meal in meals for cards in meal for card in cards)
    is_blank = not any(cards for meal in meals for cards in meal)
    for number, played in enumerate(zip(*meals, strict=True), 1):
        if not any(played) and not is_blank and number <= rules.rounds:
            work.warn(f"Round {number} has no cards entered.")
        check_hands(work, played, when=f"Round {number}: ")
        score_round(work, played, rules, when=f"Round {number}: ")
    puddings = tuple(sum(cards.count(Card.PUDDING) for cards in meal) for meal in meals)
    winners = _finish(work, puddings, rules)
    result = FinalScore(scores=work.totals, puddings=puddings, winners=winners)
    return work.answer(result, victory(work, winners, max(work.totals)))


def close(sheet: Sheet[Round], rules: Rules) -> Answer[Standing]:
    """Carry the puddings over, and score them after the third round, or when the players stop."""
    work = Working(sheet.names)
    sheet.tally(work, Rule.SCORING_A_ROUND)
    puddings = _puddings_kept(work, sheet)
    unknown = _puddings_unknown(sheet)
    all_played = len(sheet.rounds) >= rules.rounds
    if sheet.ended or (all_played and not unknown):
        winners = _finish(work, puddings, rules)
        standing = Standing(scores=work.totals, winners=winners, over=True, kept=puddings)
        return work.answer(standing, victory(work, winners, max(work.totals)))
    ahead = leaders(work.totals)
    each = listed(f"{work.name(seat)} {held}" for seat, held in enumerate(puddings, 1))
    work.step(f"Puddings so far, to score after round {rules.rounds}: {each}.", Rule.PUDDING)
    standing = Standing(scores=work.totals, winners=ahead, over=False, kept=puddings)
    if all_played:
        return work.answer(standing, f"Type the puddings of {listed(map(work.name, unknown))}")
    return work.answer(standing, lead(work, ahead, max(work.totals)))


def _puddings_kept(work: Working, sheet: Sheet[Round]) -> tuple[int, ...]:
    """A typed count stands over the cards."""
    typed = sheet.kept or (None,) * len(sheet.names)
    puddings = [0] * len(sheet.names)
    for number, played in enumerate(sheet.rounds, 1):
        if played.table:
            for index, player in enumerate(played.table.players):
                puddings[index] += player.cards.count(Card.PUDDING)
        elif None in typed and (sheet.ended or not sheet.kept):
            work.warn(f"Round {number} has no cards entered, so its puddings are not counted.")
    kept = tuple(seen if given is None else given for seen, given in zip(puddings, typed, strict=True))
    if sum(kept) > (Card.PUDDING.copies or 0):
        work.warn(f"You have entered {sum(kept)} puddings, but the game has only {Card.PUDDING.copies}.")
    return kept


def _puddings_unknown(sheet: Sheet[Round]) -> list[int]:
    """The seats whose puddings must be typed, as some round's cards were not entered."""
    if all(played.table for played in sheet.rounds):
        return []
    return [seat for seat, typed in enumerate(sheet.kept, 1) if typed is None]


def deal_puddings(rng: Random, rules: Rules) -> Puddings:
    players = any_player_count(rng, rules)
    owners = [rng.randrange(players) for _ in range(rng.randint(3, 10))]
    return Puddings(tuple(owners.count(seat) for seat in range(players)))


def deal_game(rng: Random, rules: Rules) -> Meal:
    players = any_player_count(rng, rules)
    deck = shuffled(Card, rng)

    def hand() -> tuple[Card, ...]:
        return tuple(deck.pop() for _ in range(HAND[players]))

    return Meal(tuple(Diner(round_1=hand(), round_2=hand(), round_3=hand()) for _ in range(players)))
