"""Victory points at the end of a day, and whether anyone has won."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Scored, Working
from tableside.games.kemet.rules import TOP_LEVEL, Rule, Rules
from tableside.mechanics.ranking import leaders
from tableside.sheets import Round, Sheet, Standing
from tableside.words import count, listed

PYRAMIDS_EACH = 3


@dataclass(frozen=True)
class Player:
    name: Name = ""
    battles: Annotated[int, Field("Battle VP", max=30)] = 0
    permanent: Annotated[int, Field("Other square VP", max=30)] = 0
    temples: Annotated[int, Field("Temples held", max=8)] = 0
    pyramids: Annotated[int, Field("Level 4 pyramids held", max=15, unless="beginner")] = 0


@dataclass(frozen=True)
class Evening:
    players: Annotated[
        tuple[Player, ...],
        Field(
            hint="Leave out today's VP for two temples and the Sanctuary: they are added for you.",
            min=2,
            max=5,
            item="Player",
        ),
    ]
    sanctuary: Annotated[int | None, Field("Who gives up 2 units in the Sanctuary?", seat_of="players")] = (
        None
    )
    earlier: Annotated[
        int | None, Field("If still tied, who played earlier today?", seat_of="players", more=True)
    ] = None


@dataclass(frozen=True)
class Score(Scored):
    """It has no `winners` while the game goes on."""


def score(table: Evening, rules: Rules) -> Answer[Score]:
    """Has anyone won?

    Adds the end-of-day awards to the victory points on the table, and breaks any tie.
    """
    work = Working(player.name for player in table.players)
    for seat, player in enumerate(table.players, 1):
        _score_held(work, seat, player, rules)
        if player.temples >= 2:
            text = "Today's permanent VP for two or more temples."
            work.score(seat, rules.two_temples_vp, text, Rule.END_OF_THE_DAY)
        if seat == table.sanctuary:
            work.score(
                seat, rules.sanctuary_vp, "Today's permanent VP from the Sanctuary.", Rule.END_OF_THE_DAY
            )
    held = sum(player.pyramids for player in table.players)
    owned = PYRAMIDS_EACH * len(table.players)
    if rules.top_level == TOP_LEVEL and held > owned:
        work.warn(f"You have entered {held} pyramids, but these players have only {owned}.")
    winners, headline = _verdict(work, work.totals, table, rules)
    return work.answer(Score(scores=work.totals, winners=winners), headline)


def _score_held(work: Working, seat: int, player: Player, rules: Rules) -> None:
    if player.battles:
        work.score(seat, player.battles, "Won in battle.", Rule.BATTLE_POINT)
    if player.permanent:
        work.score(seat, player.permanent, "Other permanent VP.", Rule.VICTORY_POINTS)
    if player.temples:
        text = f"{count(player.temples, 'temple')}, while held."
        work.score(seat, player.temples * rules.temple_vp, text, Rule.VICTORY_POINTS)
    if player.pyramids and rules.top_level == TOP_LEVEL:
        text = f"{count(player.pyramids, 'level 4 pyramid')}, while held."
        work.score(seat, player.pyramids * rules.pyramid_vp, text, Rule.VICTORY_POINTS)


def _verdict(
    work: Working, totals: Sequence[int], table: Evening | None, rules: Rules
) -> tuple[tuple[int, ...], str]:
    """The winners and the headline. Without the table, a tie cannot be broken."""
    if max(totals) < rules.target:
        work.step(f"Nobody has {rules.target} VP, so another night begins.", Rule.WINNING)
        return (), f"Play on: nobody has {rules.target} VP"
    ahead = leaders(totals)
    work.step(f"{work.does(ahead, 'have')} the most VP ({max(totals)}).", Rule.WINNING)
    if len(ahead) > 1 and table:
        ahead = _break_tie(work, ahead, table)
    if len(ahead) == 1:
        return ahead, f"{work.does(ahead, 'win')} with {max(totals)} VP"
    level = f"{listed(map(work.name, ahead))} are level"
    if table:
        return ahead, f"{level}: whoever played earlier today wins"
    work.step("Most battle VP breaks the tie, then the earlier place in the day's order.", Rule.WINNING)
    return ahead, f"{level}: count their battle VP"


def _break_tie(work: Working, tied: Sequence[int], table: Evening) -> tuple[int, ...]:
    most = max(table.players[seat - 1].battles for seat in tied)
    ahead = tuple(seat for seat in tied if table.players[seat - 1].battles == most)
    work.step(f"Of those, {work.does(ahead, 'have')} the most battle VP ({most}).", Rule.WINNING)
    if len(ahead) == 1:
        return ahead
    # The turn order changes every night, so the order of the rows says nothing about it.
    if table.earlier in ahead:
        work.step(f"{work.name(table.earlier)} played earlier today, which breaks the tie.", Rule.WINNING)
        return (table.earlier,)
    work.step("Under More, choose which of them played earlier today.", Rule.WINNING)
    return ahead


def close(sheet: Sheet[Evening], rules: Rules) -> Answer[Standing]:
    """The best total wins only once it has reached the target."""
    work = Working(sheet.names)
    day = sheet.rounds[-1] if sheet.rounds else Round(scores=(0,) * len(sheet.names), table=None)
    # A score that was typed over leaves that player's battle VP unknown.
    as_entered = day.table and score(day.table, rules).result.scores == day.scores
    winners, headline = _verdict(work, day.scores, day.table if as_entered else None, rules)
    standing = Standing(scores=day.scores, winners=winners or leaders(day.scores), over=len(winners) == 1)
    return work.answer(standing, headline)


def deal(rng: Random, rules: Rules) -> Evening:
    seats = rng.randint(2, 5)
    temple_holders = [rng.randint(1, seats) for _ in range(3)]

    def player(seat: int) -> Player:
        return Player(
            battles=rng.randint(0, rules.target - 3),
            permanent=rng.randint(0, 3),
            temples=temple_holders.count(seat),
            pyramids=_top_pyramids(rng, rules),
        )

    players = tuple(player(seat) for seat in range(1, seats + 1))
    return Evening(players, sanctuary=rng.choice((None, 1, seats)))


def drill(rng: Random, rules: Rules) -> Evening:
    """The first player is close to the target."""
    first = Player(
        battles=rules.target - rng.randint(2, 4),
        temples=rng.choice((1, 2, 2)),
        pyramids=_top_pyramids(rng, rules),
    )
    others = [Player(battles=rng.randint(1, 3)) for _ in range(rng.randint(1, 4))]
    return Evening((first, *others), sanctuary=rng.choice((None, None, 1, 2)))


def _top_pyramids(rng: Random, rules: Rules) -> int:
    return rng.randint(0, 1) if rules.top_level == TOP_LEVEL else 0
