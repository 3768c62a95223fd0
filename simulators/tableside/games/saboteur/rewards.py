"""The gold for a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
from tableside.games.saboteur.rules import MOST_DRAWN, SABOTEUR_CARDS, SABOTEURS_PAY, Gold, Rule, Rules
from tableside.pieces import shuffled
from tableside.words import count, listed


@dataclass(frozen=True)
class Dwarf:
    name: Name = ""
    saboteur: bool = False


@dataclass(frozen=True)
class Round:
    players: Annotated[tuple[Dwarf, ...], Field("Players, clockwise", min=3, max=10, item="Player")]
    last_path: Annotated[int, Field("Who laid the last path card?", seat_of="players")] = 1
    treasure: Annotated[bool, Field("The treasure was reached")] = False
    drawn: Annotated[
        tuple[Gold, ...],
        Field("Gold cards drawn", "Leave this empty to keep them secret.", max=20, when=("treasure", True)),
    ] = ()


@dataclass(frozen=True)
class Payout:
    scores: tuple[int, ...]  # empty while the miners' cards are secret
    picks: tuple[int, ...]  # who takes each of the miners' cards, in order
    starts_next: int


def picking_order(saboteurs: Sequence[bool], finder: int, rules: Rules) -> tuple[int, ...]:
    """The seat that takes each gold card: the miners, counter-clockwise from the finder."""
    players = len(saboteurs)
    seats = ((finder - 1 - n) % players + 1 for n in range(players))
    miners = [seat for seat in seats if not saboteurs[seat - 1]]
    cards = min(players, MOST_DRAWN) if rules.gold_per_player else len(miners)
    return tuple(miners[n % len(miners)] for n in range(cards))


def gold(table: Round, rules: Rules) -> Answer[Payout]:
    """Who gets gold this round?

    Pays the winning side, and says who starts next. Each miner is taken to keep the best card left.
    """
    work = Working(player.name for player in table.players)
    roles = [player.saboteur for player in table.players]
    _check(work, roles, treasure=table.treasure)
    if table.treasure:
        picks = picking_order(roles, table.last_path, rules)
        headline = _pay_miners(work, table, picks, rules)
    else:
        picks, headline = (), _pay_saboteurs(work, roles)
    starts = table.last_path % len(roles) + 1
    text = f"{work.name(starts)}, on the left of {work.name(table.last_path)}, starts any next round."
    work.step(text, Rule.NEXT_ROUND)
    secret = table.treasure and not table.drawn
    return work.answer(Payout(() if secret else work.totals, picks, starts), headline)


def _check(work: Working, roles: Sequence[bool], *, treasure: bool) -> None:
    """A wrong number of saboteurs is only a miscount, so long as some rule can pay the winners."""
    saboteurs, cards = sum(roles), SABOTEUR_CARDS[len(roles)]
    if saboteurs in (cards - 1, cards):
        return
    text = f"With {len(roles)} players there are {cards - 1} or {cards} saboteurs, not {saboteurs}."
    if (treasure and all(roles)) or (not treasure and saboteurs > max(SABOTEURS_PAY)):
        refuse("players", text)
    work.warn(text)


def _pay_miners(work: Working, table: Round, picks: tuple[int, ...], rules: Rules) -> str:
    rule = Rule.GOLD_PER_PLAYER if rules.gold_per_player else Rule.GOLD_FOR_MINERS
    first, cards = work.name(picks[0]), count(len(picks), "gold card")
    if picks[0] != table.last_path:
        text = (
            f"A saboteur reached the treasure. Our reading: the next miner counter-clockwise, {first}, draws."
        )
        work.step(text, Rule.GOLD_FOR_MINERS)
    each = f"player, up to {MOST_DRAWN}" if rules.gold_per_player else "miner"
    work.step(f"{first} draws {cards}: one for each {each}.", rule)
    work.step(f"They are picked counter-clockwise: {listed(map(work.name, picks))}.", rule)
    if not table.drawn:
        return f"Miners win: {first} draws {cards}"
    work.count(table.drawn)
    if len(table.drawn) != len(picks):
        work.warn(f"The miners draw {cards}, but you have entered {len(table.drawn)}.")
    for n, (seat, card) in enumerate(zip(picks, sorted(table.drawn, reverse=True), strict=False), 1):
        work.score(seat, int(card), f"Pick {n}: the best card left.", rule)
    return f"The miners share {count(sum(work.totals), 'nugget')}"


def _pay_saboteurs(work: Working, roles: Sequence[bool]) -> str:
    seats = [seat for seat, saboteur in enumerate(roles, 1) if saboteur]
    if not seats:
        work.step("The treasure was missed, but nobody was a saboteur.", Rule.GOLD_FOR_SABOTEURS)
        return "Nobody gets gold"
    pay = SABOTEURS_PAY[len(seats)]
    for seat in seats:
        text = f"The treasure was missed, with {count(len(seats), 'saboteur')} in play."
        work.score(seat, pay, text, Rule.GOLD_FOR_SABOTEURS)
    return f"{work.does(seats, 'take')} {pay} nuggets{' each' if len(seats) > 1 else ''}"


def deal(rng: Random, rules: Rules) -> Round:
    return _round(rng, rules, rng.randint(3, 10))


def drill(rng: Random, rules: Rules) -> Round:
    """A small table, where Player 1 is usually on the side that is paid."""
    players = rng.randint(4, 6)
    table = _round(rng, rules, players)
    return table if table.players[0].saboteur != table.treasure else _round(rng, rules, players)


def _round(rng: Random, rules: Rules, players: int) -> Round:
    saboteurs = rng.sample(range(players + 1), SABOTEUR_CARDS[players])
    roles = [seat in saboteurs for seat in range(players)]
    treasure = rng.random() < 0.6
    # The rulebook does not say who picks first if a saboteur finds it, so practice never asks.
    last = rng.choice([seat for seat, role in enumerate(roles, 1) if not (treasure and role)])
    drawn = shuffled(Gold, rng)[: len(picking_order(roles, last, rules)) if treasure else 0]
    return Round(tuple(Dwarf(saboteur=role) for role in roles), last, treasure, tuple(drawn))
