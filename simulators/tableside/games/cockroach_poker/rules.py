"""Cockroach Poker Royal's pack, and the rules that its variants change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import auto
from typing import Self

from tableside import Choice, Cited, Face, Piece
from tableside.words import sentence

PENALTY_PILE = 7  # before any spare cards join it
PENALTY_PILE_FOR_TWO = 16


class Rule(Cited):
    TRUE_CLAIMS = auto()
    CALLING = auto()
    ROYALS = auto()
    SPECIAL_CARDS = auto()
    LOSING = auto()
    ROYAL_CLAIM = auto()
    MAKING_A_CLAIM = auto()
    PASSING_IT_ON = auto()


@dataclass(frozen=True)
class Rules:
    specials: bool = True
    penalty_on_claim: bool = False
    limit: int = 4  # cards of one animal, which lose
    limit_for_two: int = 5

    def limit_for(self, players: int) -> int:
        return self.limit_for_two if players == 2 else self.limit


class Claim(Choice):
    BAT = "bat", Face(symbol="bat", colour="purple", caption="Bat")
    COCKROACH = (
        "cockroach",
        Face(symbol="cockroach", colour="brown", caption="Roach"),
        None,
        "roach",
        "cockroaches",
    )
    FLY = "fly", Face(symbol="housefly", colour="blue", caption="Fly"), None, "flies"
    RAT = "rat", Face(symbol="rat", colour="grey", caption="Rat")
    SCORPION = "scorpion", Face(symbol="stinger", colour="red", caption="Scorpion")
    STINK_BUG = "stink bug", Face(symbol="stink-bug", colour="teal", caption="Stink bug"), None, "bug"
    TOAD = "toad", Face(symbol="toad", colour="green", caption="Toad"), None, "frog"
    ROYAL = "royal", Face(symbol="crown", colour="yellow", caption="Royal")


ANIMALS = tuple(claim for claim in Claim if claim != Claim.ROYAL)


@dataclass(frozen=True)
class Card(Piece):
    animal: Claim | None = None  # None for a special card
    royal: bool = False
    wild: bool = False  # tells the Subject from the Black card

    @classmethod
    def every(cls) -> Iterator[Self]:
        yield from (cls(animal) for animal in ANIMALS)
        yield from (cls(animal, royal=True) for animal in ANIMALS)
        yield cls(wild=True)  # the Subject
        yield cls()  # the Black card

    def __str__(self) -> str:
        if self.animal is None:
            return "subject" if self.wild else "black"
        return f"royal {self.animal}" if self.royal else str(self.animal)

    @property
    def title(self) -> str:
        """For inside a sentence, as "the royal rat" or "the Black card"."""
        return f"the {sentence(str(self))} card" if self.is_special else f"the {self}"

    @property
    def also(self) -> tuple[str, ...]:
        if self.animal is None:
            return ("any", "joker") if self.wild else ("none", "blank", "black card")
        if self.royal:
            return tuple(f"royal {name}" for name in self.animal.also)
        return self.animal.also

    @property
    def face(self) -> Face:
        if self.animal is None:
            if self.wild:
                return Face(symbol="no-crown", colour="black", caption="Subject")
            return Face(symbol="four-crosses", colour="black", caption="Black")
        plain = self.animal.face
        return replace(plain, symbol=f"crown {plain.symbol}") if self.royal else plain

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


def pack(rules: Rules) -> list[Card]:
    """Every card that is played with, in the order of the box."""
    kinds = [card for card in Card.every() if rules.specials or not card.is_special]
    return [card for card in kinds for _ in range(card.copies)]
