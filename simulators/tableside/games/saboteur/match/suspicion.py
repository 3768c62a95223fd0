"""Guesses who the saboteurs are, from the player's own role and what everyone has been seen to do."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import prod

from tableside.games.saboteur.match.distance import distances
from tableside.games.saboteur.match.pack import Role
from tableside.games.saboteur.match.state import Laid, Open, Play, View, laid_after
from tableside.games.saboteur.rules import SABOTEUR_CARDS


@dataclass(frozen=True)
class Clue:
    odds: float  # how many times likelier a saboteur is to do it than a miner
    did: str


_NOTHING = Clue(1, "")
_PASSED = Clue(1.25, "passed")
_DUG_ON = Clue(0.4, "dug towards a goal")
_DUG_AWAY = Clue(8, "turned the tunnel away")
_DEAD_END = Clue(12, "laid a dead end")
_CLEARED = Clue(0.15, "cleared the way")
_CAVED_IN = Clue(15, "caved in the tunnel")
_BROKE_A_SUSPECT = Clue(0.4, "broke a suspect's tool")
_BROKE_ANOTHER = Clue(5, "broke a tool for no clear cause")
_HELPED_A_SUSPECT = Clue(3, "repaired a suspect's tool")
_HELPED_ANOTHER = Clue(0.4, "repaired another's tool")
_SUSPECT = 1.5  # the odds at which the table would start to wonder


@dataclass(frozen=True)
class Guess:
    chance: float  # of being a saboteur
    worst: str  # the deed most like a saboteur's, if there was one
    best: str  # and most like a miner's


def guesses(view: View) -> dict[int, Guess]:
    """For each other seat. It weighs every way in which the unseen role cards can lie."""
    clues = _clues(view.open)
    others = [seat for seat in view.open.seats if seat != view.seat]
    left_over = 0
    odds = {left_over: 1.0} | {seat: _odds(clues[seat]) for seat in others}
    unseen = SABOTEUR_CARDS[view.open.players] - (view.role is Role.SABOTEUR)
    deals = {seats: prod(odds[seat] for seat in seats) for seats in combinations(odds, unseen)}
    return {
        seat: Guess(
            chance=sum(weight for seats, weight in deals.items() if seat in seats) / sum(deals.values()),
            worst=max(clues[seat], key=lambda clue: clue.odds).did,
            best=min(clues[seat], key=lambda clue: clue.odds).did,
        )
        for seat in others
    }


def _odds(clues: list[Clue]) -> float:
    return prod(clue.odds for clue in clues)


def _clues(table: Open) -> dict[int, list[Clue]]:
    """Each deed is judged by how things stood at the time."""
    clues = {seat: [_NOTHING] for seat in table.seats}
    laid: Laid = ()
    for deed in table.deeds:
        play = deed.play
        if play is None:
            clues[deed.seat].append(_PASSED)
        elif play.space:
            clues[deed.seat] += _from_the_maze(laid, play)
            laid = laid_after(laid, play) + deed.turned_up
        elif play.target != deed.seat:
            clues[deed.seat].append(_from_a_tool(play, is_suspect=_odds(clues[play.target]) > _SUSPECT))
    return clues


def _from_the_maze(laid: Laid, play: Play) -> Iterator[Clue]:
    before, after = distances(laid), distances(laid_after(laid, play))
    is_rockfall = play.card.kind == "rockfall"
    if play.card.kind == "dead end":
        yield _DEAD_END
    elif any(after[goal] < before[goal] for goal in before):
        yield _CLEARED if is_rockfall else _DUG_ON
    elif after != before:
        yield _CAVED_IN if is_rockfall else _DUG_AWAY


def _from_a_tool(play: Play, *, is_suspect: bool) -> Clue:
    if play.card.kind == "broken":
        return _BROKE_A_SUSPECT if is_suspect else _BROKE_ANOTHER
    return _HELPED_A_SUSPECT if is_suspect else _HELPED_ANOTHER
