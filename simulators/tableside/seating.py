"""Who sits where, and who is reading. A match knows only seats: names come in when it is put into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tableside._you import YOU, third_person_of

__all__ = ["NOBODY", "Seating", "does", "name", "names", "whom", "whose"]

NOBODY = 0
"""As a reader, someone who has no seat and sees no secret."""

_USUAL_NAMES = ("Zoe", "Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gil", "Hal", "Ivy")


@dataclass(frozen=True)
class Seating:
    """The names round a table, as one seat hears them.

    >>> with Seating(("Ana", "Ben"), reader=2).in_force():
    ...     f"{does(1, 'pass', 'passes')} to {whom(2)}."
    'Ana passes to you.'
    """

    names: tuple[str, ...] = ()
    """By seat. A seat that has none gets one of ours."""
    reader: int = 1
    """The seat that is called "you"."""

    def name_at(self, seat: int) -> str:
        """A seat's own name, even if it is the reader's."""
        if seat <= len(self.names) and self.names[seat - 1]:
            return self.names[seat - 1]
        return _USUAL_NAMES[seat - 1] if seat <= len(_USUAL_NAMES) else f"Player {seat}"

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Inside this block, `name` and its fellows speak for this seating."""
        global _in_force
        before, _in_force = _in_force, self
        try:
            yield
        finally:
            _in_force = before


_in_force = Seating()


def reader() -> int:
    return _in_force.reader


def name(seat: int) -> str:
    """What to call a seat at the start of a sentence, or by itself."""
    return YOU if seat == reader() else _in_force.name_at(seat)


def names(players: int) -> tuple[str, ...]:
    """Every seat's name, as for a `Working`."""
    return tuple(name(seat) for seat in range(1, players + 1))


def whom(seat: int) -> str:
    """What to call a seat inside a sentence.

    >>> whom(1), whom(2)
    ('you', 'Ada')
    """
    return "you" if seat == reader() else name(seat)


def whose(seat: int) -> str:
    """For inside a sentence.

    >>> whose(1), whose(2)
    ('your', "Ada's")
    """
    return "your" if seat == reader() else f"{name(seat)}'s"


def does(seat: int, verb: str, third_person: str = "") -> str:
    """A seat's name, with a verb that agrees.

    >>> does(1, "play"), does(2, "play"), does(3, "pass", "passes")
    ('You play', 'Ada plays', 'Bo passes')
    """
    if seat != reader():
        verb = third_person or third_person_of(verb)
    return f"{name(seat)} {verb}"
