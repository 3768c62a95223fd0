"""The score of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tableside import Answer, Working
from tableside.games.briscola.piles import Deal, Pile, WonCard, count_piles
from tableside.games.briscola.rules import Card, Rule, Rules, any_player_count, pack_for, sides
from tableside.mechanics.ranking import leaders
from tableside.words import count, listed, signed


@dataclass(frozen=True)
class Score:
    points: tuple[int, ...]  # in each pile
    scores: tuple[int, ...]  # each player's side's points; in Chiamata, game points
    winners: tuple[int, ...]  # empty for a drawn deal


def score(table: Deal, rules: Rules) -> Answer[Score]:
    """Who won the deal?

    Adds up the piles, in seating order, and checks that they make 120. Four or six piles are pooled
    into two teams; a team that kept one pile can be entered as one player. Of two piles, a blank one
    has the rest.
    """
    work = Working(pile.name for pile in table.players)
    count_piles(work, table, rules)
    if rules.chiamata and len(table.players) == 5:
        return _chiamata(work, table, rules)
    if rules.chiamata:
        work.warn("Chiamata needs five piles, so this is scored as the ordinary game.")
    if len(table.players) == 5:
        work.step("Five are scored solo here, each for themselves, unless Chiamata is on.", Rule.FIVE_SOLO)
    return _by_sides(work, rules)


def _by_sides(work: Working, rules: Rules) -> Answer[Score]:
    points = work.totals
    scores = [0] * len(points)
    for side in sides(len(points)):
        total = _pooled(points, side)
        for seat in side:
            scores[seat - 1] = total
        if len(side) > 1:
            text = f"{work.does(side, 'are')} a team, with {count(total, 'point')} between them."
            work.step(text, Rule.TEAMS)
    winners = winning_side(points)
    best = max(scores)
    runner_up = sorted(_pooled(points, side) for side in sides(len(points)))[-2]
    if _not_entered(points, rules) >= max(best - runner_up, 1):
        # The result still names whoever leads, for callers that pass only some of the piles.
        work.step("The cards not entered could change who wins.", Rule.SCORING)
        headline = _undecided(points, rules)
    elif winners:
        work.step(f"{work.does(winners, 'have')} the highest total, {best}.", Rule.SCORING)
        headline = f"{work.does(winners, 'win')} with {count(best, 'point')}"
    else:
        work.step(f"The highest total, {best}, is shared, so nobody wins the deal.", Rule.SCORING)
        headline = f"A draw at {count(best, 'point')}"
    return work.answer(Score(points=points, scores=tuple(scores), winners=winners), headline)


def _not_entered(points: Sequence[int], rules: Rules) -> int:
    return rules.pack_points - sum(points)


def _undecided(points: Sequence[int], rules: Rules) -> str:
    return f"Not decided: {count(_not_entered(points, rules), 'point')} still to enter"


def _pooled(points: Sequence[int], side: Sequence[int]) -> int:
    return sum(points[seat - 1] for seat in side)


def winning_side(points: Sequence[int]) -> tuple[int, ...]:
    """The seats whose piles, pooled, hold the most points; none if the deal is drawn."""
    teams = sides(len(points))
    first, *tied = leaders([_pooled(points, side) for side in teams])
    return () if tied else tuple(teams[first - 1])


def _chiamata(work: Working, table: Deal, rules: Rules) -> Answer[Score]:
    points = work.totals
    side = sorted({table.bidder, table.partner})
    taken = _pooled(points, side)
    who = listed(work.name(seat) for seat in side)
    text = f"{who} took {count(taken, 'point')} against a target of {table.target}."
    work.step(text, Rule.CHIAMATA_SCORING)

    made = taken >= table.target
    stake = 1 if made else -1
    if rules.pack_points in (taken, sum(points) - taken):
        stake *= 2
        text = f"One side took all {rules.pack_points} points, so the scores are doubled."
        work.step(text, Rule.CHIAMATA_SCORING)
    scores = {seat: stake * _share(table, seat, rules) for seat in range(1, 6)}
    each = listed(f"{work.name(seat)} {signed(gain)}" for seat, gain in scores.items())
    work.step(f"Game points: {each}.", Rule.CHIAMATA_SCORING)

    winners = tuple(seat for seat, gain in scores.items() if gain > 0)
    result = Score(points=points, scores=tuple(scores.values()), winners=winners)
    if taken < table.target <= taken + _not_entered(points, rules):
        return work.answer(result, _undecided(points, rules))
    outcome = "is made" if made else "fails"
    return work.answer(result, f"{work.name(table.bidder)}'s bid {outcome}")


def _share(table: Deal, seat: int, rules: Rules) -> int:
    """A seat's game points if the bid is made."""
    if seat == table.bidder:
        plays_alone = table.partner == table.bidder
        return rules.lone_bidder if plays_alone else rules.bidder
    return rules.partner if seat == table.partner else -rules.opponent


def deal(rng: Random, rules: Rules) -> Deal:
    players = any_player_count(rng, rules)
    pack = pack_for(players, rules, rng)
    piles: list[tuple[Card, ...]] = [()] * players
    for start in range(0, len(pack), players):
        piles[rng.randrange(players)] += tuple(pack[start : start + players])
    return Deal(
        players=tuple(Pile(cards=WonCard.of(pile)) for pile in piles),
        bidder=rng.randint(1, players),
        partner=rng.randint(1, players),
    )


def drill(rng: Random, rules: Rules) -> Deal:
    """One pile to add up, with only its scoring cards."""
    scoring_cards = [card for card in pack_for(2, rules, rng) if card.points]
    pile = Pile(cards=WonCard.of(scoring_cards[: rng.randint(5, 11)]))
    empty_piles = [Pile()] * (any_player_count(rng, rules) - 1)
    if rules.chiamata:
        # An opponent has the rest, so this pile decides the bid, made alone or with a partner.
        return Deal(players=(pile, *empty_piles), partner=rng.randint(1, 2), rest_to=3)
    return Deal(players=(pile, *empty_piles), rest_to=2)
