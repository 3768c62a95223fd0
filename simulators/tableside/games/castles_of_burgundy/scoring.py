"""The final score, starting from the markers on the score track."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Scored, Working, refuse
from tableside.games.castles_of_burgundy.rules import (
    GOODS_KINDS,
    GOODS_OF_A_KIND,
    Rule,
    Rules,
    knowledge_rate,
)
from tableside.games.castles_of_burgundy.tiles import ANIMALS, Knowledge
from tableside.mechanics.ranking import Measure, decide, lead, victory
from tableside.pieces import shuffled
from tableside.words import count

# The most of each thing that a knowledge tile can count.
_MOST = {
    Knowledge.KINDS_SOLD: GOODS_KINDS,
    Knowledge.ANIMAL_KINDS: len(ANIMALS),
    Knowledge.GOODS_SOLD: GOODS_KINDS * GOODS_OF_A_KIND,
    Knowledge.BONUS_TILES: 6,  # one for each colour
}
_MOST_OF_A_BUILDING = 7


@dataclass(frozen=True)
class ScoringTile:
    tile: Annotated[Knowledge, Field("It counts")]
    number: Annotated[int, Field("How many you have", max=60)] = 0


@dataclass(frozen=True)
class Player:
    name: Name = ""
    track: Annotated[int, Field("Score track", hint="With any 100 or 200 tile.", max=600)] = 0
    goods: Annotated[int, Field("Unsold goods", max=60)] = 0
    silverlings: Annotated[int, Field(max=99)] = 0
    workers: Annotated[int, Field(max=200)] = 0
    knowledge: Annotated[
        tuple[ScoringTile, ...],
        Field("Placed knowledge tiles that score", max=len(Knowledge), item="Scoring tile"),
    ] = ()
    empty: Annotated[int | None, Field("Empty estate spaces", hint="For a tie.", max=36, more=True)] = None
    order: Annotated[
        int | None, Field("Place on the order track", hint="1 would play first.", min=1, max=4, more=True)
    ] = None


@dataclass(frozen=True)
class Ending:
    players: Annotated[
        tuple[Player, ...], Field(hint="Let the mines pay for phase E first.", min=2, max=4, item="Player")
    ]


@dataclass(frozen=True)
class Score(Scored):
    """A win is never shared: several `winners` are level until their tie-break is entered."""


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Adds goods, silverlings, workers and knowledge tiles to each marker on the track, and breaks a tie.
    """
    work = Working(player.name for player in table.players)
    work.count(placed.tile for player in table.players for placed in player.knowledge)
    for seat, player in enumerate(table.players, 1):
        work.score(seat, player.track, "On the score track.", Rule.FINAL_SCORING)
        _score_leftovers(work, seat, player, rules)
        for placed in player.knowledge:
            _score_knowledge(work, seat, placed, rules)
    if not any(work.totals):
        refuse("players", "Enter each player's points on the score track.", Rule.FINAL_SCORING)
    work.wait_for(seat for seat, player in enumerate(table.players, 1) if not player.track)
    winners, request = _winners(work, table.players, rules)
    top = max(work.totals)
    headline = victory(work, winners, top) if len(winners) == 1 else f"{lead(work, winners, top)}: {request}"
    return work.answer(Score(scores=work.totals, winners=winners), headline)


def _score_leftovers(work: Working, seat: int, player: Player, rules: Rules) -> None:
    if player.goods:
        text = f"{count(player.goods, 'unsold goods tile')}."
        work.score(seat, player.goods * rules.per_unsold_good, text, Rule.FINAL_SCORING)
    if player.silverlings:
        text = f"{count(player.silverlings, 'silverling')}."
        work.score(seat, player.silverlings * rules.per_silverling, text, Rule.FINAL_SCORING)
    if player.workers:
        text = f"{count(player.workers, 'worker')}, at 1 for every {rules.workers_per_point}."
        work.score(seat, player.workers // rules.workers_per_point, text, Rule.FINAL_SCORING)


def _score_knowledge(work: Working, seat: int, placed: ScoringTile, rules: Rules) -> None:
    rate = knowledge_rate(placed.tile, rules)
    text = f"Knowledge of {placed.tile}: {placed.number} × {rate}."
    work.score(seat, placed.number * rate, text, Rule.SCORING_KNOWLEDGE)
    most = _MOST.get(placed.tile, _MOST_OF_A_BUILDING)
    if placed.number > most:
        has = work.does([seat], "have")
        work.warn(f"{has} {placed.number} {placed.tile}, but {most} is the most possible.")


def _winners(work: Working, players: Sequence[Player], rules: Rules) -> tuple[tuple[int, ...], str]:
    """Those in front, and if they are several, what must be entered to part them."""
    most = "fewest" if rules.fewest_empty else "most"
    empty = [player.empty for player in players]
    order = [player.order for player in players]
    tie_breaks = (
        (f"the {most} empty spaces", empty, rules.fewest_empty, "empty estate spaces"),
        ("the later place in order", order, False, "places on the order track"),
    )
    chain = [Measure("the most points", work.totals, Rule.WINNING)]
    for best, entered, low, label in tie_breaks:
        tied = decide(Working(), *chain)
        if len(tied) > 1 and any(entered[seat - 1] is None for seat in tied):
            level = f"{work.does(tied, 'are')} level, and a win is never shared."
            work.step(f"{level} The one with {best} wins.", Rule.WINNING)
            return tied, f"under More, enter their {label}"
        chain.append(Measure(best, [value or 0 for value in entered], Rule.WINNING, low=low))
    winners = decide(work, *chain)
    if len(winners) > 1:
        work.warn("No two players share a place on the order track: in a stack, the lower pawn is later.")
    return winners, "check their places on the order track"


def deal(rng: Random, rules: Rules) -> Ending:
    seats = rng.randint(2, 4)
    tiles = shuffled(Knowledge, rng)

    def player(order: int) -> Player:
        return Player(
            track=rng.randint(150, 190),
            goods=rng.randint(0, 5),
            silverlings=rng.randint(0, 4),
            workers=rng.randint(0, 6),
            knowledge=tuple(scoring_tile() for _ in range(rng.randint(0, 2))),
            empty=rng.randint(2, 12),
            order=order,
        )

    def scoring_tile() -> ScoringTile:
        return ScoringTile(tiles.pop(), number=rng.randint(1, 4))

    order_track = rng.sample(range(1, seats + 1), seats)
    first, second, *others = (player(order) for order in order_track)
    if rng.random() < 0.25:
        second = replace(second, track=second.track + _total(first, rules) - _total(second, rules))  # a tie
    return Ending((first, second, *others))


def drill(rng: Random, rules: Rules) -> Ending:
    """One player's leftovers, against a marker that is often level and others that are far back."""
    counted = rng.sample((Knowledge.KINDS_SOLD, Knowledge.BONUS_TILES), rng.randint(0, 1))
    own_empty, rival_empty = rng.sample(range(2, 10), 2)
    leader = Player(
        "Ana",
        goods=rng.randint(0, 4),
        silverlings=rng.randint(1, 4),
        workers=rng.randint(1, 7),
        track=10 * rng.randint(16, 20),
        knowledge=tuple(ScoringTile(tile, number=rng.randint(1, 3)) for tile in counted),
        empty=own_empty,
    )
    rival = Player("Ben", track=_total(leader, rules) + rng.choice((-2, -1, 0, 0, 1, 2)), empty=rival_empty)
    others = [Player(name, track=150) for name in ("Cy", "Dee")[: rng.randint(0, 2)]]
    return Ending((leader, rival, *others))


def _total(player: Player, rules: Rules) -> int:
    return score(Ending((player,)), rules).result.scores[0]
