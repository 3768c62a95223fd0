"""The score of a hand, and the race to 300."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import gcd
from random import Random
from typing import Annotated, Self

from tableside import Answer, Field, Name, Working
from tableside.games.rook.rules import BIDS, BIRD, NEST, Card, Rule, Rules, game_winners
from tableside.mechanics.ranking import leaders, victory
from tableside.pieces import shuffled
from tableside.sheets import Sheet, Standing
from tableside.words import count, figure

_MOST_POINTS = 500  # in a hand, however a house rule values the counters

TeamOrNone = Annotated[int | None, Field(seat_of="teams")]


class WonCard(Card):
    """The same pack, offered with its counters first, as only they need entering."""

    @classmethod
    def every(cls) -> Iterator[Self]:
        return iter(sorted(super().every(), key=lambda card: (-card.points, -card.number)))

    @property
    def group(self) -> str:
        return f"Counters: {self.number}" if self.points else "Worth nothing"


@dataclass(frozen=True)
class Team:
    name: Name = ""
    cards: Annotated[tuple[WonCard, ...], Field("Counters won", max=60)] = ()
    points: Annotated[int | None, Field("Or their points", max=_MOST_POINTS, step=5)] = None


@dataclass(frozen=True)
class Hand:
    teams: Annotated[
        tuple[Team, ...],
        Field(hint="Enter either team, and the other gets the rest.", min=2, max=2, item="Team"),
    ]
    bidder: Annotated[int, Field("Bidders", seat_of="teams")] = 1
    bid: Annotated[int, Field(max=_MOST_POINTS, step=BIDS.step)] = BIDS[0]
    nest: Annotated[tuple[WonCard, ...], Field("The nest, if not counted above", max=NEST, more=True)] = ()
    last_trick: Annotated[TeamOrNone, Field("Who won the last trick?", more=True)] = None
    reneged: Annotated[TeamOrNone, Field("Caught failing to follow colour", more=True)] = None
    before: Annotated[
        tuple[Annotated[int, Field(min=-9999, max=9999, step=5)], ...],
        Field(
            "Totals before this hand",
            hint="The score pad keeps these for you.",
            min=2,
            max=2,
            item="Team",
            more=True,
        ),
    ] = (0, 0)


@dataclass(frozen=True)
class Score:
    captured: tuple[int, ...]
    scores: tuple[int, ...]  # for this hand
    totals: tuple[int, ...]
    winners: tuple[int, ...]  # of the game; empty while it goes on


def score(table: Hand, rules: Rules) -> Answer[Score]:
    """Score a hand

    Counts what each team captured, from its cards or its points, settles the bid, and checks for 300.
    """
    work = Working((team.name for team in table.teams), side="Team")
    _check(work, table, rules)
    won = [card for team in table.teams for card in team.cards]
    work.count([*won, *table.nest])
    for seat, team in enumerate(table.teams, 1):
        _count_pile(work, seat, team, rules)
    if not table.reneged:
        _count_the_rest(work, table, rules)
    captured = work.totals
    work.wait_for(_uncounted(table, captured, rules))
    headline = _penalise(work, table.reneged, table.bid) if table.reneged else _settle(work, table)
    totals = tuple(old + new for old, new in zip(table.before, work.totals, strict=True))
    winners = _race(work, totals, rules.target) if any(table.before) else ()
    if winners:
        headline += f". {victory(work, winners, max(totals))}"
    result = Score(captured=captured, scores=work.totals, totals=totals, winners=winners)
    return work.answer(result, headline)


def _is_blank(team: Team) -> bool:
    return not team.cards and team.points is None


def _uncounted(table: Hand, captured: Sequence[int], rules: Rules) -> list[int]:
    """A blank team has the rest, unless the hand was stopped."""
    if table.reneged:
        return [seat for seat, team in enumerate(table.teams, 1) if seat != table.reneged and _is_blank(team)]
    return [1, 2] if sum(captured) < rules.pack_points else []


def _check(work: Working, table: Hand, rules: Rules) -> None:
    if table.bid not in rules.bids:
        text = f"Bids go in fives from {rules.lowest_bid} to {rules.highest_bid}, not {table.bid}."
        work.problem("bid", text, Rule.BIDDING)
    if not table.reneged and all(map(_is_blank, table.teams)):
        work.problem("teams", "Enter the counters that either team won, or their points.", Rule.SCORING)
    if not table.reneged and not table.last_trick and any(card.points for card in table.nest):
        work.problem("last_trick", "Choose the team that won it: they take the nest.", Rule.THE_LAST_TRICK)
    work.check()


def _count_pile(work: Working, seat: int, team: Team, rules: Rules) -> None:
    numbers = [card.number for card in team.cards]
    for number, each in rules.counters.items():
        if held := numbers.count(number):
            text = "The Rook Bird." if number == BIRD else f"{held} × the {number}, worth {each}."
            work.score(seat, held * each, text, Rule.COUNTERS)
    if team.points is None:
        return
    counted = work.totals[seat - 1]
    if not team.cards:
        work.score(seat, team.points, "Counters, as entered.", Rule.COUNTERS)
        step = gcd(*rules.counters.values())
        if step and team.points % step:
            has = work.does([seat], "have")
            work.warn(f"{has} {team.points}, but counters always make a multiple of {step}.")
    elif team.points != counted:
        work.warn(f"{work.name(seat)}'s cards make {counted}, not {team.points}, so this uses {counted}.")


def _count_the_rest(work: Working, table: Hand, rules: Rules) -> None:
    nest = sum(map(rules.points, table.nest))
    if table.last_trick and nest:
        work.score(table.last_trick, nest, "The nest, for the last trick.", Rule.THE_LAST_TRICK)
    for seat, team in enumerate(table.teams, 1):
        rest = rules.pack_points - sum(work.totals)
        if _is_blank(team) and rest > 0:
            work.score(seat, rest, f"The rest of the {rules.pack_points}.", Rule.COUNTERS)
    if sum(work.totals) != rules.pack_points:
        work.warn(f"The counters total {sum(work.totals)}, not {rules.pack_points}.")


def _settle(work: Working, table: Hand) -> str:
    who = work.name(table.bidder)
    captured = work.totals[table.bidder - 1]
    if captured >= table.bid:
        work.step(f"{who} bid {table.bid} and captured {captured}, which all counts.", Rule.SCORING)
        return f"Bid made: {_each(work, work.totals)}"
    _forfeit(work, table.bidder, table.bid, f"Short of the bid of {table.bid}", Rule.SCORING)
    return f"Bid missed: {_each(work, work.totals)}"


def _penalise(work: Working, offender: int, bid: int) -> str:
    _forfeit(work, offender, bid, "Failed to follow colour", Rule.FAILING_TO_FOLLOW)
    text = "The other team scores only the counters that it has taken so far."
    work.step(text, Rule.FAILING_TO_FOLLOW)
    return f"The hand stops: {_each(work, work.totals)}"


def _forfeit(work: Working, seat: int, bid: int, why: str, rule: Rule) -> None:
    if captured := work.totals[seat - 1]:
        work.score(seat, -captured, "These counters are void.", rule)
    work.score(seat, -bid, f"{why}, so the bid is lost.", rule)


def _each(work: Working, scores: Sequence[int]) -> str:
    return ", ".join(f"{figure(points)} to {work.name(seat)}" for seat, points in enumerate(scores, 1))


def _race(work: Working, totals: Sequence[int], target: int) -> tuple[int, ...]:
    winners = game_winners(totals, target)
    if max(totals) < target:
        outcome = f"Nobody has {target} yet"
    elif not winners:
        outcome = "The teams are level, so play another hand"
    elif min(totals) >= target:
        outcome = f"Both have reached {target}, so the higher total wins"
    else:
        outcome = f"The first team to {target} wins"
    work.step(f"In all: {_each(work, totals)}. {outcome}.", Rule.WINNING)
    return winners


def close(sheet: Sheet[Hand], rules: Rules) -> Answer[Standing]:
    """Race to 300. Teams that get there level play on."""
    work = Working(sheet.names, side="Team")
    last = _last_hand(sheet, rules.target)
    replace(sheet, rounds=sheet.rounds[:last]).tally(work, Rule.SCORING, round_name="Hand")
    winners = _race(work, work.totals, rules.target)
    if last < len(sheet.rounds):
        work.warn(f"The game was won in hand {last}, so the totals leave out every later hand.")
    ahead = leaders(work.totals)
    best = max(work.totals)
    if winners:
        headline = victory(work, winners, best)
    elif len(ahead) > 1:
        headline = f"The teams are level on {count(best, 'point')}"
    else:
        headline = f"{work.does(ahead, 'lead')} on {count(best, 'point')}"
    return work.answer(Standing(scores=work.totals, winners=ahead, over=bool(winners)), headline)


def _last_hand(sheet: Sheet[Hand], target: int) -> int:
    """How many hands count. A correction can show that the game was won before the latest."""
    totals = [0] * len(sheet.names)
    for number, hand in enumerate(sheet.rounds, 1):
        totals = [total + points for total, points in zip(totals, hand.scores, strict=True)]
        if game_winners(totals, target):
            return number
    return len(sheet.rounds)


def deal(rng: Random, rules: Rules) -> Hand:
    counters = [card for card in shuffled(WonCard, rng) if card.points]
    bidder = rng.randint(1, 2)
    lost = rng.randint(1, 6)
    bidders = Team(cards=tuple(counters[lost:]))
    defenders = Team(cards=tuple(counters[:lost]))
    teams = (bidders, defenders) if bidder == 1 else (defenders, bidders)
    return Hand(teams, bidder=bidder, bid=rng.choice(rules.bids[:7]))


def drill(rng: Random, rules: Rules) -> Hand:
    """The defenders' few cards, some of them worth nothing."""
    pack = shuffled(WonCard, rng)
    counters = [card for card in pack if card.points]
    worthless = [card for card in pack if not card.points]
    cards = counters[: rng.randint(2, 4)] + worthless[:2]
    defenders = Team(cards=tuple(rng.sample(cards, len(cards))))
    return Hand(teams=(Team(), defenders), bidder=1, bid=rng.choice(rules.bids[2:8] or rules.bids))
