"""The final score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Scored, Working
from tableside.games.coloretto.rules import (
    JOKERS,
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

CardsByColour = Mapping[Colour, Annotated[int, Field(max=20)]]


@dataclass(frozen=True)
class Player:
    name: Name = ""
    colors: Annotated[CardsByColour, Field("Cards in each colour")] = field(default_factory=dict)
    jokers: Annotated[int, Field(max=6)] = 0
    plus_twos: Annotated[int, Field("+2 cards", max=20)] = 0


@dataclass(frozen=True, kw_only=True)
class Ending:
    table: Annotated[Side, Field("Side of the scoring card", unless="grey-side")] = Side.BROWN
    players: Annotated[tuple[Player, ...], Field(min=1, max=5, item="Player")]


@dataclass(frozen=True)
class Score(Scored):
    jokers: tuple[tuple[Colour, ...], ...]  # the colours that each player's jokers take
    plus: tuple[tuple[Colour, ...], ...]  # the colours that each player scores as plus


def score(ending: Ending, rules: Rules) -> Answer[Score]:
    """Score the game

    Places each player's jokers and picks their three plus colours, for the best score that they can have.
    """
    work = Working(player.name for player in ending.players)
    _count_cards(work, ending.players)
    side = rules.side(ending.table)
    collections = []
    for seat, player in enumerate(ending.players, 1):
        piles = best_piles(player.colors, player.jokers, len(ending.players), side, rules)
        _score_piles(work, seat, piles, side, rules)
        _score_plus_twos(work, seat, player.plus_twos, rules)
        _explain_jokers(work, seat, piles)
        collections.append(piles)
    alone = len(ending.players) == 1
    winners = (1,) if alone else decide(work, Measure("the most points", work.totals, Rule.WINNING))
    top = max(work.totals)
    if alone:
        headline = f"{work.does(winners, 'score')} {count(top, 'point')}"
    else:
        headline = victory(work, winners, top)
    result = Score(
        scores=work.totals,
        winners=winners,
        jokers=tuple(_joker_colours(piles) for piles in collections),
        plus=tuple(_plus_colours(piles) for piles in collections),
    )
    return work.answer(result, headline)


def _score_piles(work: Working, seat: int, piles: Sequence[Pile], side: Side, rules: Rules) -> None:
    for pile in piles:
        rule = Rule.MINUS_ONE if rules.minus_one and pile.points < 0 else Rule.SCORING_COLOURS
        work.score(seat, pile.points, _describe(pile, len(rules.table(side))), rule)


def _score_plus_twos(work: Working, seat: int, plus_twos: int, rules: Rules) -> None:
    if plus_twos:
        work.score(seat, plus_twos * rules.plus_two, f"{plus_twos} × the +2 card.", Rule.PLUS_TWO_CARDS)


def _joker_colours(piles: Sequence[Pile]) -> tuple[Colour, ...]:
    return tuple(pile.colour for pile in piles for _ in range(pile.jokers))


def _plus_colours(piles: Sequence[Pile]) -> tuple[Colour, ...]:
    return tuple(pile.colour for pile in piles if pile.points > 0)


def _describe(pile: Pile, most_scored: int) -> str:
    coloured = pile.cards - pile.jokers
    jokers = count(pile.jokers, "joker")
    if not coloured:
        text = f"{jokers} as a new colour"
    elif pile.jokers:
        text = f"{coloured} {pile.colour} and {jokers}"
    else:
        text = f"{coloured} {pile.colour}"
    if pile.cards > most_scored:
        text += f", which score as {most_scored}"
    if pile.points < 0:
        text += ": an extra colour"
    return f"{text}."


def _explain_jokers(work: Working, seat: int, piles: Sequence[Pile]) -> None:
    placings = []
    doubt = ""
    for pile in piles:
        jokers = count(pile.jokers, "joker")
        if pile.jokers == pile.cards:
            placings.append(f"{jokers} in a new colour")
            doubt = " The rulebook does not say whether a joker may start a colour; we allow it."
        elif pile.jokers:
            placings.append(f"{jokers} with {pile.colour}")
    if placings:
        work.step(f"{work.does([seat], 'do')} best to put {listed(placings)}.{doubt}", Rule.JOKERS)


def _count_cards(work: Working, players: Sequence[Player]) -> None:
    cards = [colour for player in players for colour in Counter(player.colors).elements()]
    work.count(cards)
    work.count([Special.JOKER] * sum(player.jokers for player in players))
    work.count([Special.PLUS_TWO] * sum(player.plus_twos for player in players))
    entered = len(set(cards))
    in_play = colours_in_play(len(players))
    if entered > in_play:
        work.warn(f"You have entered {entered} colours, but {len(players)} players use only {in_play}.")


def deal(rng: Random, rules: Rules) -> Ending:
    seats = range(rng.randint(2, 5))
    colours = list(Colour)[: colours_in_play(len(seats))]
    supply = [card for card in shuffled(Colour, rng) if card in colours]
    taken = supply[rng.randint(8, 14) :]
    joker_owners = rng.choices(seats, k=rng.randint(1, JOKERS))
    plus_two_owners = rng.choices(seats, k=rng.randint(6, PLUS_TWOS))
    players = tuple(
        Player(
            colors=Counter(taken[seat :: len(seats)]),
            jokers=joker_owners.count(seat),
            plus_twos=plus_two_owners.count(seat),
        )
        for seat in seats
    )
    return Ending(players=players, table=rules.side(rng.choice(list(Side))))


def drill(rng: Random, rules: Rules) -> Ending:
    """One small collection, nearly always with an extra colour. The other seats are left empty."""
    players = rng.randint(2, 5)
    in_play = list(Colour)[: colours_in_play(players)]
    sizes = [rng.randint(3, 7), rng.randint(2, 4), rng.randint(2, 3), rng.randint(1, 3), rng.randint(0, 1)]
    colours = dict(zip(rng.sample(in_play, len(sizes)), sizes, strict=True))
    player = Player(colors=colours, jokers=rng.randint(0, 1), plus_twos=rng.randint(0, 2))
    others = [Player()] * (players - 1)
    side = rng.choice((Side.BROWN, Side.BROWN, Side.GREY))
    return Ending(players=(player, *others), table=rules.side(side))
