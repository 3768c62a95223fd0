"""Cockroach Poker Royal's pack, and the rules that its variants change."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto
from typing import Self

from tableside import Choice, Cited, Face, Piece


class Rule(Cited):
    TRUE_CLAIMS = auto()
    CALLING = auto()
    ROYALS = auto()
    SPECIAL_CARDS = auto()
    LOSING = auto()
    ROYAL_CLAIM = auto()


@dataclass(frozen=True)
class Rules:
    specials: bool = True
    penalty_on_claim: bool = False


class Claim(Choice):
    BAT = "bat", Face("", "bat", "purple", "Bat")
    COCKROACH = "cockroach", Face("", "cockroach", "brown", "Roach"), None, "roach", "cockroaches"
    FLY = "fly", Face("", "housefly", "blue", "Fly"), None, "flies"
    RAT = "rat", Face("", "rat", "grey", "Rat")
    SCORPION = "scorpion", Face("", "stinger", "red", "Scorpion")
    STINK_BUG = "stink bug", Face("", "stink-bug", "teal", "Stink bug"), None, "bug"
    TOAD = "toad", Face("", "toad", "green", "Toad"), None, "frog"
    ROYAL = "royal", Face("", "crown", "yellow", "Royal")


ANIMALS = tuple(claim for claim in Claim if claim != Claim.ROYAL)


@dataclass(frozen=True)
class Card(Piece):
    animal: Claim | None = None  # None for a special card
    royal: bool = False
    wild: bool = False  # tells the Subject from the Black card

    @classmethod
    def every(cls) -> Iterator[Self]:
        yield from (cls(animal, royal) for royal in (False, True) for animal in ANIMALS)
        yield from (cls(wild=True), cls())

    def __str__(self) -> str:
        if self.animal is None:
            return "subject" if self.wild else "black"
        return f"royal {self.animal}" if self.royal else str(self.animal)

    @property
    def also(self) -> tuple[str, ...]:
        if self.animal is None:
            return ("any", "joker") if self.wild else ("none", "blank", "black card")
        return tuple(f"royal {name}" if self.royal else name for name in self.animal.also)

    @property
    def face(self) -> Face:
        if self.animal is None:
            return Face("", "star", "orange", "Subject") if self.wild else Face("", "cross", "black", "Black")
        plain = self.animal.face
        return Face("", f"crown {plain.symbol}", plain.colour, plain.caption) if self.royal else plain

    @property
    def copies(self) -> int:
        return 8 if self.animal and not self.royal else 1

    @property
    def group(self) -> str:
        if self.is_special:
            return "special"
        return "royal" if self.royal else "plain"

    @property
    def is_special(self) -> bool:
        return self.animal is None


SUBJECT = Card(wild=True)
BLACK = Card()
