"""Finds the moves of a finished game that are worth another look, from what their player could see."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, TypedDict

from tableside._play.company import Company
from tableside._play.replay import Timeline
from tableside.search import Search

MOST_LESSONS = 3
_CLEAR = 2.5  # standard errors by which a gain must be above nothing


class Lesson(TypedDict):
    at: int  # how many moves came before it
    other: str  # the move that might have been made
    why: str
    cost: float | None  # None if it only differed from the hint
    was_the_hint: bool  # whether the move made was what the hint advised


def decisions(timeline: Timeline, company: Company) -> list[int]:
    """For each move that a person chose, how many came before it."""
    made = enumerate(timeline.made)
    is_paused = timeline.match.is_paused
    return [at for at, each in made if each.seat in company.people and not is_paused(each.before)]


def lesson_at(timeline: Timeline, company: Company, at: int) -> Lesson | None:
    made, then, match = timeline.made[at], timeline.up_to(at), timeline.match
    view = then.view(made.seat)
    if len(match.moves(view)) == 1:
        return None
    with company.seating(made.seat).in_force():
        hint = match.advise(view, then.luck())
        if match.search is None:
            differs = hint.move != made.move
            return (
                Lesson(at=at, other=hint.move, why=hint.reason, cost=None, was_the_hint=False)
                if differs
                else None
            )
        better, cost = _better_move(match.search, view, made.move, then)
        if better == made.move:
            return None
        why = match.search.why(view, better, made.move, cost)
    return Lesson(at=at, other=better, why=why, cost=cost, was_the_hint=hint.move == made.move)


def best_lessons(found: Sequence[Lesson]) -> list[Lesson]:
    """The costliest. Where moves have no cost: the first, the middle one and the last."""
    if any(lesson["cost"] for lesson in found):
        chosen = sorted(found, key=lambda lesson: -(lesson["cost"] or 0))[:MOST_LESSONS]
    elif len(found) > MOST_LESSONS:
        chosen = [found[0], found[len(found) // 2], found[-1]]
    else:
        chosen = list(found)
    return sorted(chosen, key=lambda lesson: lesson["at"])


def _better_move(search: Search[Any], view: Any, played: str, then: Timeline) -> tuple[str, float]:
    """With its gain. It is the move played, unless another is better beyond doubt."""
    rng = then.luck("/review")
    moves = list(dict.fromkeys([played, *search.candidates(view, rng)]))
    trials = search.weigh(view, moves, rng)
    best = max(moves, key=lambda move: sum(trials[move]))
    if best == played:
        return played, 0
    if len(trials[best]) > 1:  # the best of several is partly lucky, so it must prove itself afresh
        trials = search.weigh(view, [played, best], rng)
    gains = [better - worse for better, worse in zip(trials[best], trials[played], strict=True)]
    gain = sum(gains) / len(gains)
    is_clear = gain >= search.least_cost and gain > _CLEAR * _standard_error(gains)
    return (best, gain) if is_clear else (played, 0)


def _standard_error(values: Sequence[float]) -> float:
    """Of their mean. Importing `statistics` would add to every visitor's download.

    >>> _standard_error([1, 3]), _standard_error([5])
    (1.0, 0.0)
    """
    mean = sum(values) / len(values)
    squares = sum((value - mean) ** 2 for value in values)
    return sqrt(squares / max(len(values) - 1, 1) / len(values))
