"""The final score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.coloretto.rules import (
    JOKERS,
    MOST_SCORED,
    PLUS_TWO_POINTS,
    PLUS_TWOS,
    Colour,
    Pile,
    Rule,
    Rules,
    Side,
    Special,
    best_piles,
    colours_in_play,
)
from tableside.mechanics.ranking import Measure, decide, victory
from tableside.pieces import shuffled
from tableside.words import count, listed


@dataclass(frozen=True)
class Player:
    name: Name = ""
    colors: Annotated[Mapping[Colour, Annotated[int, Field(max=20)]], Field("Cards in each colour")] = field(
        default_factory=dict
    )
    jokers: Annotated[int, Field(max=6)] = 0
    plus_twos: Annotated[int, Field("+2 cards", max=20)] = 0


@dataclass(frozen=True, kw_only=True)
class Ending:
    table: Annotated[Side, Field("Side of the scoring card")] = Side.BROWN
    players: Annotated[tuple[Player, ...], Field(min=1, max=5, item="Player")]


@dataclass(frozen=True)
class Score:
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    jokers: tuple[tuple[Colour, ...], ...]  # the colours that each player's jokers take
    plus: tuple[tuple[Colour, ...], ...]  # the colours that each player scores as plus


def score(ending: Ending, rules: Rules) -> Answer[Score]:
    """Score the game

    Places each player's jokers and picks their three plus colours, for the best score that they can have.
    """
    work = Working(player.name for player in ending.players)
    _count_cards(work, ending.players)
    best = [best_piles(p.colors, p.jokers, len(ending.players), ending.table, rules) for p in ending.players]
    for seat, (player, piles) in enumerate(zip(ending.players, best, strict=True), 1):
        for pile in piles:
            extra = pile.points < 0 and rules.minus_one
            work.score(seat, pile.points, _describe(pile), Rule.MINUS_ONE if extra else Rule.SCORING_COLOURS)
        if player.plus_twos:
            text = f"{player.plus_twos} × the +2 card."
            work.score(seat, player.plus_twos * PLUS_TWO_POINTS, text, Rule.PLUS_TWO_CARDS)
        _explain_jokers(work, seat, piles)
    alone = len(ending.players) == 1
    winners = (1,) if alone else decide(work, Measure("the most points", work.totals, Rule.WINNING))
    jokers = tuple(tuple(pile.colour for pile in piles for _ in range(pile.jokers)) for piles in best)
    plus = tuple(tuple(pile.colour for pile in piles if pile.points > 0) for piles in best)
    top = max(work.totals)
    if not any(best) and not top:
        headline = "No cards entered yet"
    elif alone:
        headline = f"{work.does(winners, 'score')} {count(top, 'point')}"
    else:
        headline = victory(work, winners, top)
    return work.answer(Score(work.totals, winners, jokers, plus), headline)


def _describe(pile: Pile) -> str:
    own = pile.cards - pile.jokers
    parts = [f"{own} {pile.colour}"] if own else []
    if pile.jokers:
        parts.append(count(pile.jokers, "joker") + ("" if own else " as a new colour"))
    capped = f", which score as {MOST_SCORED}" if pile.cards > MOST_SCORED else ""
    return f"{listed(parts)}{capped}{': an extra colour' if pile.points < 0 else ''}."


def _explain_jokers(work: Working, seat: int, piles: Sequence[Pile]) -> None:
    placed = [pile for pile in piles if pile.jokers]
    if not placed:
        return
    new = [pile for pile in placed if pile.jokers == pile.cards]
    where = listed(
        f"{count(pile.jokers, 'joker')} {'in a new colour' if pile in new else f'with {pile.colour}'}"
        for pile in placed
    )
    doubt = " The rulebook does not say whether a joker may start a colour; we allow it." if new else ""
    work.step(f"{work.does([seat], 'do', 'does')} best to put {where}.{doubt}", Rule.JOKERS)


def _count_cards(work: Working, players: Sequence[Player]) -> None:
    cards = [colour for player in players for colour in Counter(player.colors).elements()]
    work.count(cards)
    work.count([Special.JOKER] * sum(player.jokers for player in players))
    work.count([Special.PLUS_TWO] * sum(player.plus_twos for player in players))
    in_play = colours_in_play(len(players))
    if len(set(cards)) > in_play:
        work.warn(
            f"You have entered {len(set(cards))} colours, but {len(players)} players use only {in_play}."
        )


def deal(rng: Random, rules: Rules) -> Ending:
    seats = range(rng.randint(2, 5))
    colours = list(Colour)[: colours_in_play(len(seats))]
    cards = [card for card in shuffled(Colour, rng) if card in colours][rng.randint(8, 14) :]
    jokers = rng.choices(seats, k=rng.randint(1, JOKERS))
    plus_twos = rng.choices(seats, k=rng.randint(6, PLUS_TWOS))
    players = (
        Player("", Counter(cards[n :: len(seats)]), jokers.count(n), plus_twos.count(n)) for n in seats
    )
    return Ending(players=tuple(players), table=rng.choice(list(Side)))


def drill(rng: Random, rules: Rules) -> Ending:
    """One small collection, nearly always with an extra colour."""
    sizes = [rng.randint(3, 7), rng.randint(2, 4), rng.randint(2, 3), rng.randint(1, 3), rng.randint(0, 1)]
    colours = dict(zip(rng.sample(list(Colour), len(sizes)), sizes, strict=True))
    player = Player("", colours, rng.randint(0, 1), rng.randint(0, 2))
    return Ending(players=(player,), table=rng.choice((Side.BROWN, Side.BROWN, Side.GREY)))
