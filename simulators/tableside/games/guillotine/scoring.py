"""The final score, from the nobles and action cards in front of each player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working, refuse
from tableside.games.guillotine.cards import COLOURS, Action, Noble
from tableside.games.guillotine.rules import (
    COUPLE,
    FLAT,
    GUARD,
    SUPPORTS,
    TRAGIC_FIGURE,
    Rule,
    Rules,
    action_worth,
    noble_worth,
    of_colour,
)
from tableside.mechanics.ranking import Measure, decide, victory
from tableside.pieces import shuffled
from tableside.words import count, figure, sentence

Line = tuple[int, str, Rule]


@dataclass(frozen=True)
class Player:
    name: Name = ""
    nobles: Annotated[tuple[Noble, ...], Field(max=50)] = ()
    actions: Annotated[tuple[Action, ...], Field("Action cards on the table", max=12)] = ()


@dataclass(frozen=True)
class Ending:
    players: Annotated[tuple[Player, ...], Field(min=2, max=5, item="Player")]


@dataclass(frozen=True)
class Score:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def score(table: Ending, rules: Rules) -> Answer[Score]:
    """Who won?

    Values every noble in each score pile, and adds the action cards that lie in front of each player.
    """
    work = Working(player.name for player in table.players)
    if not any(player.nobles or player.actions for player in table.players):
        refuse("players", "Add the nobles in each player's score pile.", Rule.NOBLE_VALUES)
    work.count(noble for player in table.players for noble in player.nobles)
    work.count(action for player in table.players for action in player.actions)
    for seat, player in enumerate(table.players, 1):
        for line in (*_noble_lines(player), *_action_lines(player)):
            work.score(seat, *line)
    winners = decide(work, Measure("the most points", work.totals, Rule.WINNING))
    return work.answer(Score(work.totals, winners), victory(work, winners, max(work.totals)))


def _noble_lines(player: Player) -> Iterator[Line]:
    pile = player.nobles
    worth = {noble: noble_worth(noble, pile, player.actions) for noble in pile}
    for colour in COLOURS:
        nobles = of_colour(pile, colour)
        if nobles and colour == "grey" and Action.INDIFFERENT_PUBLIC in player.actions:
            text = f"{count(len(nobles), 'grey noble')} at +1, by Indifferent Public."
            if any(noble.name == TRAGIC_FIGURE for noble in nobles):
                text += " On our reading, that includes the Tragic Figure."
            yield sum(worth[noble] for noble in nobles), text, Rule.SCORING_CARDS
            continue
        if printed := [noble for noble in nobles if worth[noble] == noble.points]:
            text = ", ".join(f"{noble} {figure(worth[noble])}" for noble in printed)
            yield sum(worth[noble] for noble in printed), f"{sentence(colour)}: {text}.", Rule.NOBLE_VALUES
        for noble, held in Counter(noble for noble in nobles if noble not in printed).items():
            yield held * worth[noble], _why_it_varies(noble, pile), Rule.VARIABLE_NOBLES


def _why_it_varies(noble: Noble, pile: Sequence[Noble]) -> str:
    if noble.name == GUARD:
        guards = pile.count(noble)
        return f"{guards} {GUARD}s at {guards} each." if guards > 1 else f"A lone {GUARD}."
    if noble.name == TRAGIC_FIGURE:
        return f"{noble}: {count(len(of_colour(pile, 'grey')), 'grey noble')}, itself included."
    return f"{noble}: the Count and Countess are together."


def _action_lines(player: Player) -> Iterator[Line]:
    for action in player.actions:
        points = action_worth(action, player.nobles)
        if action in SUPPORTS:
            nobles = count(points, f"{SUPPORTS[action]} noble")
            yield points, f"{action}: {nobles}.", Rule.SCORING_CARDS
        elif action in FLAT:
            yield points, f"{action}.", Rule.SCORING_CARDS
        elif action is not Action.INDIFFERENT_PUBLIC:
            yield points, f"{action} scores nothing.", Rule.SCORING_CARDS


def deal(rng: Random, rules: Rules) -> Ending:
    seats = rng.randint(2, 5)
    nobles, actions = shuffled(Noble, rng)[:36], shuffled(Action, rng)[:4]
    piles = (sorted(nobles[n::seats], key=lambda noble: COLOURS.index(noble.colour)) for n in range(seats))
    return Ending(tuple(Player("", tuple(pile), tuple(actions[n::seats])) for n, pile in enumerate(piles)))


def drill(rng: Random, rules: Rules) -> Ending:
    """Two small piles, each built round nobles whose worth varies, and often a card that changes it."""
    box = shuffled(Noble, rng)
    guards = [noble for noble in box if noble.name == GUARD]
    couple = [noble for noble in box if noble.name in COUPLE]
    greys = sorted(of_colour(box, "grey"), key=lambda noble: noble.name != TRAGIC_FIGURE)
    others = [noble for noble in box if noble not in guards + couple + greys]
    piles = [
        (guards[: rng.randint(2, 3)], Action.MILITARY_SUPPORT),
        (couple, rng.choice([Action.CHURCH_SUPPORT, Action.CIVIC_SUPPORT, *FLAT])),
        (greys[: rng.randint(1, 3)], Action.INDIFFERENT_PUBLIC),
    ]
    return Ending(
        tuple(
            Player("", (*nobles, others.pop()), (action,) if rng.random() < 0.5 else ())
            for nobles, action in rng.sample(piles, 2)
        )
    )
