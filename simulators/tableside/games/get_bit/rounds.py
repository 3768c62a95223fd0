"""One round: the moves, the bite, the cards picked up and the win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.get_bit.rules import (
    LAST_SWIMMERS,
    LIMBS,
    Card,
    Rule,
    Rules,
    hand,
    movers,
    partner,
    to_front,
    winner,
)
from tableside.words import count, listed

LAST_ROUND = 999

_NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")


@dataclass(frozen=True)
class Swimmer:
    name: Name = ""
    card: Annotated[Card | None, Field(hidden=True)] = None
    bites: Annotated[int, Field("Bites so far", max=2 * LIMBS)] = 0
    played: Annotated[tuple[Card, ...], Field("Cards played earlier", max=7)] = ()


@dataclass(frozen=True)
class Water:
    swimmers: Annotated[
        tuple[Swimmer, ...],
        Field(
            hint="List all who started, even if they are out.",
            min=4,
            max=6,
            item="Swimmer",
            more=True,
            role="players",
        ),
    ]
    line: Annotated[
        tuple[int, ...],
        Field(
            "The line",
            hint="Pick them front first. Any not picked follow as listed.",
            max=6,
            seat_of="swimmers",
            more=True,
        ),
    ] = ()
    round: Annotated[int, Field(min=1, max=LAST_ROUND, more=True)] = 1
    two_each: Annotated[
        bool,
        Field("Two swimmers each", hint="For 2 or 3 players. List each player's two together.", more=True),
    ] = False
    # Whose hand is on show, until a tap picks another.
    choosing: Annotated[int | None, Field(min=1, max=6, hidden=True)] = None


@dataclass(frozen=True)
class Outcome:
    line: tuple[int, ...]  # after the round, front first
    waiting: tuple[int, ...] = ()  # those with no card yet; until there are none, nothing happens
    bitten: int | None = None
    out: int | None = None
    picked_up: tuple[int, ...] = ()
    winner: int | None = None


def lined_up(table: Water, rules: Rules) -> tuple[int, ...]:
    """Those still swimming as the round begins, front first."""
    seats = dict.fromkeys((*table.line, *range(1, len(table.swimmers) + 1)))
    return tuple(seat for seat in seats if table.swimmers[seat - 1].bites < rules.bites)


def round_(table: Water, rules: Rules) -> Answer[Outcome]:
    """Who gets bitten?

    Moves the swimmers by their cards, bites the last in line, and says who picks up and who wins.
    """
    work = Working((swimmer.name for swimmer in table.swimmers), side="Swimmer")
    line = lined_up(table, rules)
    _check(work, table, line)
    won = _winner(work, table, line)
    if won:
        return work.answer(Outcome(line, winner=won), f"{work.does([won], 'have')} won")
    cards = {
        seat: swimmer.card for seat, swimmer in enumerate(table.swimmers, 1) if swimmer.card and seat in line
    }
    waiting = tuple(seat for seat in line if seat not in cards)
    if waiting:
        work.step("Nobody moves until every swimmer has played a card.", Rule.CHOOSING)
        return work.answer(Outcome(line, waiting=waiting), f"Waiting for {count(len(waiting), 'card')}")
    line = _move(work, line, cards)
    outcome, headline = _bite(work, table, line, rules)
    won = _winner(work, table, outcome.line)
    if won:
        return work.answer(replace(outcome, winner=won), f"{headline}, and {work.does([won], 'win')}")
    picked_up = _pick_up(work, table, outcome, cards, rules)
    return work.answer(replace(outcome, picked_up=picked_up), headline)


def _check(work: Working, table: Water, line: Sequence[int]) -> None:
    started = len(table.swimmers)
    if len(line) < LAST_SWIMMERS:
        work.problem("swimmers", "At least two must still be swimming. Check the bites.", Rule.WINNING)
    elif table.two_each and len(line) < started - 1:
        work.problem("swimmers", "With two each, only one can be out. Check the bites.", Rule.WINNING)
    if table.two_each and started % 2:
        work.problem("two_each", f"Two each makes 4 or 6 swimmers, not {started}.")
    work.check()
    if len(set(table.line)) < len(table.line):
        work.warn("The line names a swimmer twice, so only the first place counts.")
    dealt = hand(started)
    for seat in line:
        swimmer = table.swimmers[seat - 1]
        for card in (swimmer.card, *swimmer.played):
            if card and card not in dealt:
                work.warn(f"{started} swimmers use the cards 1 to {len(dealt)}, so nobody has a {card}.")
        if swimmer.card in swimmer.played:
            has = work.verb(seat, "have")
            work.warn(
                f"{work.name(seat)} {has} already played the {swimmer.card}, and {has} not picked it up."
            )


def _move(work: Working, line: Sequence[int], cards: Mapping[int, Card]) -> tuple[int, ...]:
    moving = movers(cards)
    for card in Card.every():
        tied = [work.name(seat) for seat in line if cards[seat] == card and seat not in moving]
        if tied:
            work.step(f"{listed(tied)} tie on {card}, and do not move.", Rule.MOVING)
    if moving:
        order = ", then ".join(f"{work.name(seat)} with a {cards[seat]}" for seat in moving)
        work.step(f"To the front, lowest card first: {order}.", Rule.MOVING)
    return to_front(line, *moving)


def _bite(work: Working, table: Water, line: tuple[int, ...], rules: Rules) -> tuple[Outcome, str]:
    if table.round == 1:
        work.step("Nobody is bitten in the first round.", Rule.THE_BITE)
        return Outcome(line), f"{work.does(line[:1], 'lead')}, and nobody is bitten"
    last = line[-1]
    name = work.name(last)
    is_, has, goes = work.verb(last, "are"), work.verb(last, "have"), work.verb(last, "go")
    left = rules.bites - table.swimmers[last - 1].bites - 1
    if not left:
        work.step(f"{name} {is_} last, {has} no limb left after the bite, and {is_} out.", Rule.THE_BITE)
        return Outcome(line[:-1], bitten=last, out=last), f"{name} {is_} out"
    limbs = count(left, "limb" if rules.bites == LIMBS else "half limb")
    work.step(f"{name} {is_} last, {is_} bitten and {goes} to the front, with {limbs} left.", Rule.THE_BITE)
    return Outcome(to_front(line, last), bitten=last), f"{name} {is_} bitten"


def _pick_up(
    work: Working, table: Water, outcome: Outcome, cards: Mapping[int, Card], rules: Rules
) -> tuple[int, ...]:
    seats = []
    for seat in sorted(outcome.line):
        played = (*table.swimmers[seat - 1].played, cards[seat])
        held = len(hand(len(table.swimmers), played))
        if seat == outcome.bitten:
            work.step(f"{work.does([seat], 'pick')} up, after being bitten.", Rule.PICKING_UP)
            seats.append(seat)
        elif held <= rules.pick_up_at:
            rule = Rule.PICKING_UP if rules.pick_up_at == 1 else Rule.PICK_UP_AT_TWO
            down_to = f"{work.does([seat], 'are')} down to {count(held, 'card')}"
            work.step(f"{down_to}, and {work.verb(seat, 'pick')} up.", rule)
            seats.append(seat)
    return tuple(seats)


def _winner(work: Working, table: Water, line: Sequence[int]) -> int | None:
    out = [seat for seat in range(1, len(table.swimmers) + 1) if seat not in line]
    won = winner(line, out, two_each=table.two_each)
    if won is None:
        return None
    if not table.two_each:
        eaten = f"{work.name(line[1])}, who {work.verb(line[1], 'are')} behind"
        work.step(f"Only two are left, so the shark eats {eaten}.", Rule.WINNING)
        return won
    pair = sorted((out[0], partner(out[0])))
    loses = f"The player of {listed(map(work.name, pair))} loses"
    if len(table.swimmers) == 4:
        work.step(f"{loses}, so the other player wins.", Rule.WINNING)
    else:
        reading = "" if won == line[0] else " of the others, on our reading"
        work.step(f"{loses}. {work.does([won], 'are')} furthest forward{reading}.", Rule.WINNING)
    return won


def next_round(table: Water, outcome: Outcome) -> Water:
    swimmers = []
    for seat, swimmer in enumerate(table.swimmers, 1):
        bites = swimmer.bites + 1 if seat == outcome.bitten else swimmer.bites
        if seat in outcome.picked_up or seat not in outcome.line:
            played = []
        else:
            played = [card for card in Card.every() if card in (*swimmer.played, swimmer.card)]
        swimmers.append(Swimmer(swimmer.name, bites=bites, played=tuple(played)))
    number = min(table.round + 1, LAST_ROUND)
    return Water(tuple(swimmers), line=outcome.line, round=number, two_each=table.two_each)


def players(table: Water) -> int:
    return len(table.swimmers) // 2 if table.two_each else len(table.swimmers)


def deal(rng: Random, rules: Rules) -> Water:
    seats = rng.randint(4, 6)
    dealt = hand(seats)
    swimmers = []
    for _ in range(seats):
        card, *played = rng.sample(dealt, rng.randint(1, len(dealt) - rules.pick_up_at))
        swimmers.append(Swimmer(card=card, bites=rng.randrange(rules.bites), played=tuple(played)))
    line = tuple(rng.sample(range(1, seats + 1), seats))
    rounds_played = 1 + sum(swimmer.bites for swimmer in swimmers)  # only the first has no bite
    two_each = seats % 2 == 0 and rng.random() < 0.4
    return Water(tuple(swimmers), line=line, round=rounds_played + 1, two_each=two_each)


def drill(rng: Random, rules: Rules) -> Water:
    """Swimmers who usually tie. Some hands run low, and no bite puts anyone out."""
    playing = rng.choice((2, 3, 4, 4, 4, 4, 5, 6))
    two_each = playing < 4
    names = _NAMES[: 2 * playing if two_each else playing]
    dealt = hand(len(names))
    swimmers = []
    for name in names:
        card, *played = rng.sample(dealt, rng.randint(1, len(dealt) - rules.pick_up_at))
        earlier = tuple(held for held in dealt if held in played)
        swimmers.append(Swimmer(name, card, bites=rng.randrange(rules.bites - 1), played=earlier))
    rounds_played = 1 + sum(swimmer.bites for swimmer in swimmers)
    return Water(tuple(swimmers), round=rounds_played + 1, two_each=two_each)
