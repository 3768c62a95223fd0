"""The final score, starting from the markers on the score track."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
from tableside.games.castles_of_burgundy.rules import (
    GOODS_KINDS,
    GOODS_OF_A_KIND,
    WORKERS_PER_POINT,
    Rule,
    Rules,
    knowledge_rate,
)
from tableside.games.castles_of_burgundy.tiles import ANIMALS, Knowledge
from tableside.mechanics.ranking import Measure, decide, leaders, victory
from tableside.pieces import shuffled
from tableside.words import count, listed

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
class Score:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Adds goods, silverlings, workers and knowledge tiles to each marker on the track, and breaks a tie.
    """
    work = Working(player.name for player in table.players)
    work.count(placed.tile for player in table.players for placed in player.knowledge)
    for seat, player in enumerate(table.players, 1):
        for line in _lines(player, rules):
            work.score(seat, *line)
        for placed in player.knowledge:
            if placed.number > (most := _MOST.get(placed.tile, _MOST_OF_A_BUILDING)):
                work.warn(
                    f"{work.name(seat)} has {placed.number} {placed.tile}, but {most} is the most possible."
                )
    if not any(work.totals):
        refuse("players", "Enter each player's points on the score track.", Rule.FINAL_SCORING)
    winners = _winners(work, table.players, rules)
    return work.answer(Score(work.totals, winners), victory(work, winners, max(work.totals)))


def _lines(player: Player, rules: Rules) -> Iterator[tuple[int, str, Rule]]:
    yield player.track, "On the score track.", Rule.FINAL_SCORING
    if player.goods:
        yield player.goods, f"{count(player.goods, 'unsold goods tile')}.", Rule.FINAL_SCORING
    if player.silverlings:
        yield player.silverlings, f"{count(player.silverlings, 'silverling')}.", Rule.FINAL_SCORING
    if player.workers:
        text = f"{count(player.workers, 'worker')}, at 1 for every {WORKERS_PER_POINT}."
        yield player.workers // WORKERS_PER_POINT, text, Rule.FINAL_SCORING
    for placed in player.knowledge:
        rate = knowledge_rate(placed.tile, rules)
        text = f"Knowledge of {placed.tile}: {placed.number} × {rate}."
        yield placed.number * rate, text, Rule.SCORING_KNOWLEDGE


def _winners(work: Working, players: Sequence[Player], rules: Rules) -> tuple[int, ...]:
    """A win is never shared, so a tie is refused until whatever breaks it has been entered."""
    tied = leaders(work.totals)
    empty = _tie_break(work, tied, [player.empty for player in players], "empty", "empty estate spaces")
    best = (min if rules.fewest_empty else max)(empty[seat - 1] for seat in tied)
    tied = tuple(seat for seat in tied if empty[seat - 1] == best)
    order = _tie_break(work, tied, [player.order for player in players], "order", "place on the order track")
    most = "fewest" if rules.fewest_empty else "most"
    winners = decide(
        work,
        Measure("the most points", work.totals, Rule.WINNING),
        Measure(f"the {most} empty spaces", empty, Rule.WINNING, low=rules.fewest_empty),
        Measure("the later place in order", order, Rule.WINNING),
    )
    if len(winners) > 1:
        text = "No two players share a place on the order track: in a stack, the lower pawn is later."
        refuse(f"players[{winners[-1]}].order", text, Rule.WINNING)
    return winners


def _tie_break(
    work: Working, tied: Sequence[int], entered: Sequence[int | None], field: str, label: str
) -> list[int]:
    """Each seat's value for one tie-break. Only players who are still tied must have entered it."""
    level = f"{listed(map(work.name, tied))} are level on {count(max(work.totals), 'point')}."
    for seat in tied:
        if len(tied) > 1 and entered[seat - 1] is None:
            text = f"{level} Under More, enter this player's {label}."
            work.problem(f"players[{seat}].{field}", text, Rule.WINNING)
    work.check()
    return [value or 0 for value in entered]


def deal(rng: Random, rules: Rules) -> Ending:
    size, tiles = rng.randint(2, 4), shuffled(Knowledge, rng)
    players = tuple(
        Player(
            track=rng.randint(150, 190),
            goods=rng.randint(0, 5),
            silverlings=rng.randint(0, 4),
            workers=rng.randint(0, 6),
            knowledge=tuple(ScoringTile(tiles.pop(), rng.randint(1, 4)) for _ in range(rng.randint(0, 2))),
            empty=rng.randint(2, 12),
            order=order,
        )
        for order in rng.sample(range(1, size + 1), size)
    )
    return Ending(players)


def drill(rng: Random, rules: Rules) -> Ending:
    """One player's leftovers, against a marker too far back to tie."""
    goods, silverlings, workers = rng.randint(0, 4), rng.randint(1, 4), rng.randint(1, 7)
    return Ending((Player("Ana", 10 * rng.randint(16, 20), goods, silverlings, workers), Player("Ben", 150)))
