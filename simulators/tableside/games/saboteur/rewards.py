"""The gold for a round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
from tableside.games.saboteur.rules import SABOTEUR_CARDS, Gold, Rule, Rules
from tableside.mechanics.seats import next_seat
from tableside.pieces import shuffled
from tableside.words import count, listed


@dataclass(frozen=True)
class Dwarf:
    name: Name = ""
    saboteur: bool = False
    broken_tool: Annotated[bool, Field(variant="broken-tools")] = False
    selfish: Annotated[bool, Field("Selfish Dwarf", variant="selfish-dwarf")] = False


@dataclass(frozen=True)
class Round:
    players: Annotated[tuple[Dwarf, ...], Field("Players, clockwise", min=3, max=10, item="Player")]
    last_path: Annotated[int, Field("Who laid the last path card?", seat_of="players")] = 1
    treasure: Annotated[bool, Field("The treasure was reached")] = False
    drawn: Annotated[
        tuple[Gold, ...],
        Field(
            "Gold cards drawn", hint="Leave this empty to keep them secret.", max=20, when=("treasure", True)
        ),
    ] = ()


@dataclass(frozen=True)
class Payout:
    scores: tuple[int, ...]  # empty while the miners' cards are secret
    picks: tuple[int, ...]  # who takes each of the miners' cards, in order
    starts_next: int


def picking_order(
    saboteurs: Sequence[bool],
    finder: int,
    rules: Rules,
    *,
    broken: Collection[int] = (),
    selfish: int | None = None,
) -> tuple[int, ...]:
    """The seat that takes each gold card: the miners, counter-clockwise from the finder."""
    players = len(saboteurs)
    seats = [next_seat(finder, players=players, places=-places) for places in range(players)]
    seats = [seat for seat in seats if seat != selfish]
    miners = [seat for seat in seats if not saboteurs[seat - 1]]
    cards = min(len(seats), rules.most_drawn) if rules.gold_per_player else len(miners)
    return tuple(islice(cycle(seat for seat in miners if seat not in broken), cards))


def _miners(table: Round) -> list[tuple[int, Dwarf]]:
    return [(seat, dwarf) for seat, dwarf in enumerate(table.players, 1) if not dwarf.saboteur]


def _broken(table: Round, rules: Rules) -> list[int]:
    """The miners whose broken tools cost them their gold."""
    return [seat for seat, dwarf in _miners(table) if dwarf.broken_tool and rules.broken_tools_forfeit]


def _selfish(table: Round, rules: Rules) -> int | None:
    """The Selfish Dwarf's seat, if he is in this round."""
    return next((seat for seat, dwarf in _miners(table) if dwarf.selfish and rules.selfish_dwarf), None)


def _picks(table: Round, rules: Rules) -> tuple[int, ...]:
    selfish = _selfish(table, rules)
    if not table.treasure or selfish == table.last_path:
        return ()
    roles = [player.saboteur for player in table.players]
    return picking_order(roles, table.last_path, rules, broken=_broken(table, rules), selfish=selfish)


def gold(table: Round, rules: Rules) -> Answer[Payout]:
    """Who gets gold this round?

    Pays the winning side, and says who starts next. Each miner is taken to keep the best card left.
    """
    work = Working(player.name for player in table.players)
    roles = [player.saboteur for player in table.players]
    _check(work, roles, rules, treasure=table.treasure)
    selfish = _selfish(table, rules)
    if rules.selfish_dwarf and sum(player.selfish for player in table.players) > bool(selfish):
        work.warn("There is only one Selfish Dwarf, and he is not a saboteur.")
    picks = _picks(table, rules)
    if not table.treasure:
        headline = _pay_saboteurs(work, roles, rules)
    elif selfish == table.last_path:
        work.score(selfish, rules.selfish_pay, "The Selfish Dwarf reached the treasure.", Rule.SELFISH_DWARF)
        headline = f"{work.does([selfish], 'take')} {count(rules.selfish_pay, 'nugget')}"
    else:
        _explain_skips(work, _broken(table, rules), selfish)
        headline = _pay_miners(work, table, picks, rules) if picks else "Nobody gets gold"
    starts = next_seat(table.last_path, players=len(roles))
    who = f"{work.name(starts)}, on the left of {work.name(table.last_path)}"
    work.step(f"{who}, {work.verb(starts, 'start')} any next round.", Rule.NEXT_ROUND)
    secret = picks and not table.drawn
    scores = () if secret else work.totals
    return work.answer(Payout(scores=scores, picks=picks, starts_next=starts), headline)


def _check(work: Working, roles: Sequence[bool], rules: Rules, *, treasure: bool) -> None:
    """A wrong number of saboteurs is only a miscount, so long as some rule can pay the winners."""
    saboteurs = roles.count(True)
    cards = SABOTEUR_CARDS[len(roles)]
    if saboteurs in (cards - 1, cards):
        return
    text = f"With {len(roles)} players there are {cards - 1} or {cards} saboteurs, not {saboteurs}."
    can_be_paid = saboteurs < len(roles) if treasure else saboteurs <= len(rules.saboteurs_pay)
    if not can_be_paid:
        refuse("players", text)
    work.warn(text)


def _explain_skips(work: Working, broken: Sequence[int], selfish: int | None) -> None:
    if selfish:
        text = f"Skip {work.name(selfish)}: the Selfish Dwarf did not reach the treasure himself."
        work.step(text, Rule.SELFISH_DWARF)
    if broken:
        text = f"Skip {listed(map(work.name, broken))}: a miner with a broken tool gets no gold."
        work.step(text, Rule.BROKEN_TOOLS)


def _pay_miners(work: Working, table: Round, picks: tuple[int, ...], rules: Rules) -> str:
    rule = Rule.GOLD_PER_PLAYER if rules.gold_per_player else Rule.GOLD_FOR_MINERS
    first = work.name(picks[0])
    cards = count(len(picks), "gold card")
    if table.players[table.last_path - 1].saboteur:
        text = (
            f"A saboteur reached the treasure. Our reading: the next miner counter-clockwise, {first}, draws."
        )
        work.step(text, Rule.GOLD_FOR_MINERS)
    but = " but the Selfish Dwarf" if _selfish(table, rules) else ""
    each = f"player{but}, up to {rules.most_drawn}" if rules.gold_per_player else "miner"
    work.step(f"{work.does(picks[:1], 'draw')} {cards}: one for each {each}.", rule)
    work.step(f"They are picked counter-clockwise: {listed(map(work.name, picks))}.", rule)
    if not table.drawn:
        return f"Miners win: {work.does(picks[:1], 'draw')} {cards}"
    work.count(table.drawn)
    if len(table.drawn) != len(picks):
        work.warn(f"The miners draw {cards}, but you have entered {len(table.drawn)}.")
    best_first = sorted(table.drawn, reverse=True)
    for number, (seat, card) in enumerate(zip(picks, best_first, strict=False), 1):
        work.score(seat, int(card), f"Pick {number}: the best card left.", rule)
    return f"The miners share {count(sum(work.totals), 'nugget')}"


def _pay_saboteurs(work: Working, roles: Sequence[bool], rules: Rules) -> str:
    seats = [seat for seat, saboteur in enumerate(roles, 1) if saboteur]
    if not seats:
        work.step("The treasure was missed, but nobody was a saboteur.", Rule.GOLD_FOR_SABOTEURS)
        return "Nobody gets gold"
    pay = rules.saboteurs_pay[len(seats) - 1]
    for seat in seats:
        text = f"The treasure was missed, with {count(len(seats), 'saboteur')} in play."
        work.score(seat, pay, text, Rule.GOLD_FOR_SABOTEURS)
    each = " each" if len(seats) > 1 else ""
    return f"{work.does(seats, 'take')} {count(pay, 'nugget')}{each}"


def deal(rng: Random, rules: Rules) -> Round:
    return _round(rng, rules, rng.randint(3, 10))


def drill(rng: Random, rules: Rules) -> Round:
    """Player 1 is usually on the side that is paid."""
    players = rng.randint(3, 10)
    table = _round(rng, rules, players)
    is_paid = table.players[0].saboteur != table.treasure
    return table if is_paid else _round(rng, rules, players)


def _round(rng: Random, rules: Rules, players: int) -> Round:
    role_cards = range(players + 1)  # one is left over
    saboteur_cards = rng.sample(role_cards, SABOTEUR_CARDS[players])
    roles = [card in saboteur_cards for card in role_cards[:players]]
    treasure = rng.random() < 0.6
    # The rulebook does not say who picks first if a saboteur finds it, so practice never asks.
    last = rng.choice([seat for seat, saboteur in enumerate(roles, 1) if not (treasure and saboteur)])
    miner_cards = [card for card in role_cards if card not in saboteur_cards]
    selfish_card = rng.choice(miner_cards) if rules.selfish_dwarf else None
    dwarves = tuple(
        Dwarf(
            saboteur=saboteur,
            # Whoever laid the last path had no broken tool.
            broken_tool=rules.broken_tools_forfeit and card + 1 != last and rng.random() < 0.3,
            selfish=card == selfish_card,
        )
        for card, saboteur in enumerate(roles)
    )
    table = Round(players=dwarves, last_path=last, treasure=treasure)
    return replace(table, drawn=tuple(shuffled(Gold, rng)[: len(_picks(table, rules))]))
