"""Who has the most: majorities, places and winners, with their ties."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside._language import is_english, say, say_count
from tableside._you import YOU
from tableside.answers import Cited, Working
from tableside.words import count, figure, listed

__all__ = ["Measure", "decide", "lead", "leaders", "places", "victory"]


def places(values: Sequence[int], *, low: bool = False) -> list[tuple[int, ...]]:
    """Group seats by value, best first.

    >>> places([3, 5, 3, 0])
    [(2,), (1, 3), (4,)]
    """
    ranked = sorted(set(values), reverse=not low)
    return [tuple(seat for seat, value in enumerate(values, 1) if value == best) for best in ranked]


def leaders(values: Sequence[int], *, low: bool = False) -> tuple[int, ...]:
    """The seats tied for the most, or with `low` for the fewest."""
    return places(values, low=low)[0]


@dataclass(frozen=True)
class Measure:
    """One link in a chain of tie-breaks."""

    best: str
    """Finishes "Ana has ...", as "the most points" does."""
    values: Sequence[int]
    """One for each seat."""
    rule: Cited
    low: bool = False
    """Whether the fewest is best."""


def decide(work: Working, *chain: Measure, among: Sequence[int] = ()) -> tuple[int, ...]:
    """Return the winning seats, with a step for each measure that was needed."""
    seats = tuple(among or range(1, len(chain[0].values) + 1))
    for link, measure in enumerate(chain):
        values = [measure.values[seat - 1] for seat in seats]
        seats = tuple(seats[n - 1] for n in leaders(values, low=measure.low))
        best = f"{measure.best} ({figure(measure.values[seats[0] - 1])})"
        if len(seats) == 1:
            work.step(_ahead(work, seats, best, was_tied=link > 0), measure.rule)
            return seats
        work.step(_tied(work, seats, best, was_tied=link > 0, is_last=link == len(chain) - 1), measure.rule)
    return seats


def victory(work: Working, winners: Sequence[int], points: int, unit: str = "point") -> str:
    """The headline for a finished game, such as "Ana wins with 27 points"."""
    said = {"names": _names(work, winners), "points": _amount(points, unit)}
    if said["names"] == YOU:
        return say("You win with %(points)s", points=said["points"])
    return say_count(
        "%(names)s wins with %(points)s", "%(names)s share the win with %(points)s", len(winners), **said
    )


def lead(work: Working, ahead: Sequence[int], points: int, unit: str = "point") -> str:
    """The headline where nobody has won yet, such as "Ana leads with 27 points"."""
    said = {"names": _names(work, ahead), "points": _amount(points, unit)}
    if said["names"] == YOU:
        return say("You lead with %(points)s", points=said["points"])
    return say_count(
        "%(names)s leads with %(points)s", "%(names)s are level on %(points)s", len(ahead), **said
    )


def _names(work: Working, seats: Sequence[int]) -> str:
    names = [work.name(seat) for seat in seats]
    return listed(name.lower() if place and name == YOU else name for place, name in enumerate(names))


def _amount(points: int, unit: str) -> str:
    if unit == "point":
        return say_count("%(total)s point", "%(total)s points", points, total=figure(points))
    return count(points, unit) if is_english() else f"{figure(points)} {unit}"


def _ahead(work: Working, seats: Sequence[int], best: str, *, was_tied: bool) -> str:
    name = _names(work, seats)
    has = (
        say("You have %(best)s", best=best)
        if name == YOU
        else say("%(name)s has %(best)s", name=name, best=best)
    )
    return say("%(lead)s, which breaks the tie.", lead=has) if was_tied else f"{has}."


def _tied(work: Working, seats: Sequence[int], best: str, *, was_tied: bool, is_last: bool) -> str:
    said = {"names": _names(work, seats), "best": best}
    tie = (
        say("%(names)s also tie for %(best)s", **said)
        if was_tied
        else say("%(names)s tie for %(best)s", **said)
    )
    return say("%(tie)s, and nothing else breaks the tie.", tie=tie) if is_last else f"{tie}."
