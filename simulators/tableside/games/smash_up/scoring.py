"""Scoring one base: its breakpoint, the places and the ties."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.smash_up.cards import BASES, BRAIN, FACTORY, HOMEWORLD, MALL, OTHER, Base, Minion
from tableside.games.smash_up.rules import Rule, Rules
from tableside.words import count, listed, ordinal

POWER_A_POINT = 5  # at the Factory
SMALL_BASE = 18  # the highest breakpoint in practice, where no ability changes the score

Award = Annotated[int, Field(max=20, when=("base", OTHER))]


@dataclass(frozen=True)
class Player:
    name: Name = ""
    minions: Annotated[tuple[Minion, ...], Field("Each minion's power", max=40)] = ()
    other_power: Annotated[int, Field("Power from cards that are not minions", max=99, more=True)] = 0


@dataclass(frozen=True, kw_only=True)
class Showdown:
    base: Base = HOMEWORLD
    breakpoint: Annotated[int, Field(max=99, when=("base", OTHER))] = 20
    first: Annotated[Award, Field("VP for first")] = 4
    second: Annotated[Award, Field("VP for second")] = 2
    third: Annotated[Award, Field("VP for third")] = 1
    players: Annotated[
        tuple[Player, ...],
        Field(
            hint="Count abilities and actions in a minion's power, but not the base's.",
            min=2,
            max=4,
            item="Player",
        ),
    ]
    started: Annotated[bool, Field("Scoring had begun before the power dropped", more=True)] = False
    jammed: Annotated[bool, Field("Its ability is ignored (Jammed Signal)", more=True)] = False
    lowered: Annotated[int, Field("Breakpoint lowered by (Rampage)", max=99, more=True)] = 0


@dataclass(frozen=True)
class Scored:
    scored: bool
    power: tuple[int, ...]
    places: tuple[int | None, ...]  # none for a player who is not there, or while the base stands
    scores: tuple[int, ...]


def power_of(player: Player, ability: Base | None) -> int:
    bonus = 1 if ability == BRAIN else 0
    return sum(minion.power + bonus for minion in player.minions) + player.other_power


def places_of(players: Sequence[Player], power: Sequence[int]) -> tuple[int | None, ...]:
    """Tied players share the best place, and use up those below it."""
    return tuple(
        1 + sum(other > own for other in power) if player.minions or own else None
        for player, own in zip(players, power, strict=True)
    )


def base(table: Showdown, rules: Rules) -> Answer[Scored]:
    """Does the base score, and who gets what?

    Checks the breakpoint, ranks the players with their ties, and applies a base that changes power or VP.
    """
    work, card = Working(player.name for player in table.players), table.base
    if card == OTHER:
        card = replace(card, breakpoint=table.breakpoint, awards=(table.first, table.second, table.third))
    ability = None if table.jammed else card
    power = tuple(power_of(player, ability) for player in table.players)
    if ability == BRAIN:
        work.step("The Central Brain gives each minion +1 power.", Rule.BASES)
    if short := _shortfall(work, table, card, sum(power)):
        nobody = Scored(False, power, (None,) * len(power), work.totals)
        return work.answer(nobody, f"It does not score yet: it needs {short} more power")
    places = places_of(table.players, power)
    for seat, (player, own, place) in enumerate(zip(table.players, power, places, strict=True), 1):
        if place is not None:
            _award_place(work, seat, own, place, card, tied=places.count(place) > 1)
        if ability == FACTORY and place == 1:
            work.score(seat, own // POWER_A_POINT, f"1 VP for each full {POWER_A_POINT} power.", Rule.BASES)
        if ability == MALL and (minions := len(player.minions)):
            work.score(seat, minions, f"{count(minions, 'minion')}, at 1 each.", Rule.BASES)
    if ability and ability.reminder:
        work.step(ability.reminder, Rule.BASES)
    gains = [f"{work.does([seat], 'gain')} {vp} VP" for seat, vp in enumerate(work.totals, 1) if vp]
    headline = listed(gains) if gains else "Nobody gains any VP"
    return work.answer(Scored(True, power, places, work.totals), headline)


def _award_place(work: Working, seat: int, power: int, place: int, card: Base, *, tied: bool) -> None:
    points = card.awards[place - 1] if place <= len(card.awards) else 0
    text = f"{'Tied for' if tied else 'In'} {ordinal(place)} place, with {power} power."
    work.score(seat, points, text, Rule.TIED_PLACES if tied else Rule.PLACES)


def _shortfall(work: Working, table: Showdown, card: Base, total: int) -> int:
    """How much more power the base needs before it scores."""
    needed = max(card.breakpoint - table.lowered, 0)
    lowered = f", lowered from {card.breakpoint}" if table.lowered else ""
    awards = listed(card.awards)
    work.step(
        f"Total power is {total}, and the breakpoint is {needed}{lowered}. It pays {awards}.", Rule.BREAKPOINT
    )
    if total < needed and table.started:
        work.step("A base that has begun to score finishes, whatever power is left.", Rule.BREAKPOINT)
    return 0 if table.started else max(needed - total, 0)


def deal(rng: Random, rules: Rules) -> Showdown:
    def player() -> Player:
        return Player(minions=tuple(map(Minion, rng.choices((2, 2, 3, 3, 4, 5), k=rng.randint(1, 4)))))

    return Showdown(base=rng.choice(BASES), players=tuple(player() for _ in range(rng.randint(2, 4))))


def drill(rng: Random, rules: Rules) -> Showdown:
    """A small base, at or near its breakpoint, and often a tie."""
    card = rng.choice([card for card in BASES if card.breakpoint <= SMALL_BASE])
    seats = rng.randint(3, 4)
    share = card.breakpoint // seats

    def player() -> Player:
        power = share + rng.choice((-1, 0, 1, 1, 2))
        split = rng.randint(2, power - 2) if power > 4 else power
        return Player(minions=tuple(Minion(part) for part in (split, power - split) if part))

    return Showdown(base=card, players=tuple(player() for _ in range(seats)))
