"""Settling the wagers on a match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Self

from tableside import Answer, Choice, Face, Field, Name, Piece, Working
from tableside.games.spartacus.rules import Defeat, Rule, Rules
from tableside.words import listed

MOST_STAKED = 3
OUTCOMES = ("fighter I", "fighter II", "injury", "decapitation")

_ENDINGS = ("injury", "decapitation")  # those that take a wager
_FACES = {
    "fighter I": Face(symbol="helmet", colour="blue", caption="I wins"),
    "fighter II": Face(symbol="helmet", colour="green", caption="II wins"),
    "injury": Face(symbol="drop", colour="red", caption="Injury"),
    "decapitation": Face(symbol="skull", colour="black", caption="Decap."),
}
_OTHER_NAMES = {"fighter I": ("I", "victory I"), "fighter II": ("II", "victory II")}


class Fighter(Choice):
    FIRST = "fighter I", None, None, "I", "1", "fighter 1", "first"
    SECOND = "fighter II", None, None, "II", "2", "fighter 2", "second"


@dataclass(frozen=True)
class Wager(Piece):
    gold: int
    on: str

    @classmethod
    def every(cls) -> Iterator[Self]:
        return (cls(gold, on) for on in OUTCOMES for gold in range(1, MOST_STAKED + 1))

    def __str__(self) -> str:
        return f"{self.gold} on {self.on}"

    @property
    def also(self) -> tuple[str, ...]:
        names = (self.on, *_OTHER_NAMES.get(self.on, ()))
        return tuple(f"{self.gold} {joint} {name}" for name in names for joint in ("", "on", "gold on"))

    @property
    def face(self) -> Face:
        return replace(_FACES[self.on], text=str(self.gold))

    @property
    def copies(self) -> None:
        return None

    @property
    def group(self) -> str:
        return self.on


@dataclass(frozen=True)
class Player:
    name: Name = ""
    wagers: Annotated[tuple[Wager, ...], Field(max=12)] = ()


@dataclass(frozen=True)
class Match:
    players: Annotated[tuple[Player, ...], Field(min=1, max=7, item="Player")]
    winner: Fighter = Fighter.FIRST
    ending: Annotated[Defeat, Field("How it ended")] = Defeat.YIELD
    first_owner: Annotated[int | None, Field("Fighter I's owner", seat_of="players", more=True)] = None
    second_owner: Annotated[int | None, Field("Fighter II's owner", seat_of="players", more=True)] = None


@dataclass(frozen=True)
class Settled:
    net: tuple[int, ...]
    collects: tuple[int, ...]  # winning stakes and their winnings


def pays(wager: Wager, rules: Rules) -> int:
    """Its odds, to 1."""
    endings = {"injury": rules.injury_pays, "decapitation": rules.decapitation_pays}
    return endings.get(wager.on, rules.victory_pays)


def winnings(wager: Wager, winner: Fighter, ending: Defeat, rules: Rules) -> int:
    if wager.on in (winner, ending):
        return wager.gold * pays(wager, rules)
    return -wager.gold


def wagers(table: Match, rules: Rules) -> Answer[Settled]:
    """What do the wagers pay?

    Gives each player's gain or loss, and the gold that they pick up, winning stakes included.
    """
    work = Working(player.name for player in table.players)
    collects = []
    for seat, player in enumerate(table.players, 1):
        _warn(work, table, seat)
        collected = 0
        for wager in player.wagers:
            gain = winnings(wager, table.winner, table.ending, rules)
            verdict = f"pays {pays(wager, rules)} to 1" if gain > 0 else "is lost"
            work.score(seat, gain, f"{wager} {verdict}.", Rule.WAGERS)
            collected += wager.gold + gain
        collects.append(collected)
    work.step("Winning stakes come back with their winnings. The bank takes the rest.", Rule.WAGERS)
    return work.answer(Settled(net=work.totals, collects=tuple(collects)), _headline(work, collects))


def _headline(work: Working, collects: list[int]) -> str:
    paid = []
    for seat, gold in enumerate(collects, 1):
        if gold:
            paid.append(f"{work.does([seat], 'pick')} up {gold} gold")
    return listed(paid) if paid else "No wager wins"


def _warn(work: Working, table: Match, seat: int) -> None:
    staked = Counter[str]()
    for wager in table.players[seat - 1].wagers:
        staked[wager.on] += wager.gold
    for on, gold in staked.items():
        if gold > MOST_STAKED:
            work.warn(f"{work.does([seat], 'have')} {gold} gold on {on}, but the limit is {MOST_STAKED}.")
    for owner, rival in ((table.first_owner, Fighter.SECOND), (table.second_owner, Fighter.FIRST)):
        if owner == seat and staked[rival]:
            work.warn(f"{work.name(seat)} may not bet on {rival}, against their own fighter.")


def deal(rng: Random, rules: Rules) -> Match:
    def player() -> Player:
        fighter = rng.choice(list(Fighter)).value
        endings = rng.sample(_ENDINGS, rng.randint(0, 2))
        return _betting_on([fighter, *endings], rng)

    players = tuple(player() for _ in range(rng.randint(3, 4)))
    return Match(players, winner=rng.choice(list(Fighter)), ending=rng.choice(list(Defeat)))


def drill(rng: Random, rules: Rules) -> Match:
    """The first player has a wager on a fighter and another on the ending. The rest have one each."""
    fighter = rng.choice(list(Fighter)).value
    first = _betting_on([fighter, rng.choice(_ENDINGS)], rng)
    others = [_betting_on([rng.choice(OUTCOMES)], rng) for _ in range(rng.randint(2, 3))]
    return Match((first, *others), winner=rng.choice(list(Fighter)), ending=rng.choice(list(Defeat)))


def _betting_on(outcomes: list[str], rng: Random) -> Player:
    return Player(wagers=tuple(Wager(gold=rng.randint(1, MOST_STAKED), on=on) for on in outcomes))
