"""The nine stones: who has won, and the points for a round."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Face, Field, Name, Working
from tableside.answers import shown_names
from tableside.games.schotten_totten.rules import (
    ROUND_POINTS,
    STONE_FACE,
    STONES,
    STONES_TO_WIN,
    Rule,
    Rules,
    adjacent,
    has_won,
)
from tableside.pieces import Colour
from tableside.scenes import Board, Edit, Item, Line, Scene, Spot
from tableside.words import count, listed

_COLOURS: tuple[Colour, ...] = ("blue", "orange")
_REACH = 1.6  # from the border to a player's side


@dataclass(frozen=True)
class Player:
    name: Name = ""
    stones: Annotated[
        tuple[Annotated[int, Field(min=STONES[0], max=STONES[-1])], ...], Field(max=len(STONES), hidden=True)
    ] = ()


@dataclass(frozen=True)
class Border:
    players: Annotated[tuple[Player, ...], Field(min=2, max=2, item="Player")]


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]  # empty while the round goes on
    scores: tuple[int, ...]  # towards a game of several rounds; 0 until the round is won


def _held(table: Border) -> list[list[int]]:
    return [sorted(set(player.stones)) for player in table.players]


def winner(table: Border, rules: Rules) -> Answer[Outcome]:
    """Who has won?

    Checks the stones that each player holds, numbered 1 to 9 along the border, and scores the round.
    """
    work = Working(player.name for player in table.players)
    held = _held(table)
    if both := [stone for stone in held[0] if stone in held[1]]:
        which = f"{'stones' if len(both) > 1 else 'stone'} {listed(both)}"
        text = f"Both players hold {which}. Give each stone to one player."
        work.problem("players[2].stones", text, Rule.CLAIMING_A_STONE)
    work.check()
    rule = Rule.WINNING if rules.adjacent_wins else Rule.MOST_STONES
    for seat, stones in enumerate(held, 1):
        work.step(f"{work.does([seat], 'hold')} {_standing(stones, rules)}.", rule)
    won = [seat for seat, stones in enumerate(held, 1) if has_won(stones, rules)]
    if len(won) == 2:
        work.warn("Play stops at the first win. Put back the stones that were claimed after it.")
        return work.answer(Outcome((), (0, 0)), "Whoever got there first has won")
    if not won:
        return work.answer(Outcome((), (0, 0)), "Nobody has won yet")
    for seat, stones in enumerate(held, 1):
        if seat in won:
            work.score(seat, ROUND_POINTS, "Won the round.", Rule.SEVERAL_ROUNDS)
        elif stones:
            work.score(seat, len(stones), f"{count(len(stones), 'stone')}, at 1 each.", Rule.SEVERAL_ROUNDS)
    stones = held[won[0] - 1]
    how = count(len(stones), "stone") if len(stones) >= STONES_TO_WIN else "three adjacent stones"
    return work.answer(Outcome(tuple(won), work.totals), f"{work.does(won, 'win')} with {how}")


def _standing(stones: list[int], rules: Rules) -> str:
    held = count(len(stones), "stone") if stones else "no stones"
    if len(stones) >= STONES_TO_WIN:
        return f"{held}, and any five win"
    if run := adjacent(stones):
        wins = "" if rules.adjacent_wins else ", but only five stones win"
        return f"{held}: {listed(run)} are adjacent{wins}"
    return f"{held}, with no three adjacent" if rules.adjacent_wins and len(stones) > 2 else held


def view(table: Border, outcome: Outcome, rules: Rules) -> Scene:
    """The border runs down the screen, as nine stones side by side would not fit a phone."""
    held = _held(table)
    names = shown_names(player.name for player in table.players)
    places = {1: -_REACH, 0: 0.0, 2: _REACH}  # by holder; 0 is the border

    def give(stone: int, holder: int) -> Edit:
        kept = [[other for other in stones if other != stone] for stones in held]
        if holder:
            kept[holder - 1] = sorted([*kept[holder - 1], stone])
        return {("players", n, "stones"): stones for n, stones in enumerate(kept)}

    def item(stone: int, place: int) -> Item:
        holder = next((seat for seat, stones in enumerate(held, 1) if stone in stones), 0)
        if place != holder:
            label = f"Give stone {stone} to {names[place - 1]}" if place else f"Put stone {stone} back"
            return Item(Face(form="disc"), label, "dim", edit=give(stone, place))
        face = replace(STONE_FACE, caption=str(stone))
        if not holder:
            return Item(face, f"Stone {stone}, unclaimed")
        stones = held[holder - 1]
        wins = holder in outcome.winners and (len(stones) >= STONES_TO_WIN or stone in adjacent(stones))
        label = f"Stone {stone}, held by {names[holder - 1]}"
        return Item(
            replace(face, colour=_COLOURS[holder - 1]), label, "good" if wins else "", edit=give(stone, 0)
        )

    heads = (
        Spot(places[seat], -0.25, Item(Face("", "", _COLOURS[seat - 1], name[:8].strip(), "chip"), name))
        for seat, name in enumerate(names, 1)
    )
    spots = (Spot(x, stone, item(stone, place)) for stone in STONES for place, x in places.items())
    # The rule under the names spans the screen, which keeps the stones small enough to see all nine.
    lines = (Line((-2.6, 0.35), (2.6, 0.35)),)
    return (Board("Tap beside a stone to give it to that player", (*heads, *spots), lines),)


def deal(rng: Random, rules: Rules) -> Border:
    held: tuple[list[int], ...] = ([], [])
    for stone in rng.sample(STONES, len(STONES)):
        if not any(has_won(stones, rules) for stones in held):
            rng.choice(held).append(stone)
    return Border(tuple(Player(stones=tuple(sorted(stones))) for stones in held))


def drill(rng: Random, rules: Rules) -> Border:
    """A finished round with one stone put back, which may undo the win."""
    players = deal(rng, rules).players
    back = rng.choice([stone for player in players for stone in player.stones])
    return Border(tuple(Player(stones=tuple(n for n in p.stones if n != back)) for p in players))
