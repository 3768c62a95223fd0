"""A game in progress, and what a player can see of it."""

from dataclasses import dataclass, replace

from tableside import Answer
from tableside.games.schotten_totten.claims import Claim, Ruling, claim
from tableside.games.schotten_totten.rules import SIDE, STONES, Card, Rules, has_won
from tableside.mechanics.piles import adding
from tableside.mechanics.seats import next_seat

Cards = tuple[Card, ...]
Play = tuple[Card, int]  # a card, and the number of a stone


def rival(seat: int) -> int:
    return next_seat(seat, players=2)


@dataclass(frozen=True)
class Stone:
    sides: tuple[Cards, ...] = ((), ())  # by seat
    first: int = 0  # the seat that completed its side first, or 0
    holder: int = 0  # 0 until it is claimed

    def side(self, seat: int) -> Cards:
        return self.sides[seat - 1]

    def with_card(self, seat: int, card: Card) -> "Stone":
        sides = adding(self.sides, seat, [card])
        is_first = not self.first and len(sides[seat - 1]) == SIDE
        return replace(self, sides=sides, first=seat if is_first else self.first)


@dataclass(frozen=True)
class Table:
    rules: Rules
    turn: int
    stones: tuple[Stone, ...] = (Stone(),) * len(STONES)
    last: Card | None = None  # the card played most recently

    def stone(self, number: int) -> Stone:
        return self.stones[number - 1]

    def with_stone(self, number: int, stone: Stone) -> "Table":
        return replace(self, stones=(*self.stones[: number - 1], stone, *self.stones[number:]))

    def with_card(self, number: int, seat: int, card: Card) -> "Table":
        after = self.with_stone(number, self.stone(number).with_card(seat, card))
        return replace(after, last=card)

    @property
    def played(self) -> Cards:
        return tuple(card for stone in self.stones for side in stone.sides for card in side)

    def held(self, seat: int) -> tuple[int, ...]:
        return tuple(number for number in STONES if self.stone(number).holder == seat)

    @property
    def unclaimed(self) -> tuple[int, ...]:
        return self.held(0)

    def with_room(self, seat: int) -> list[int]:
        return [number for number in self.unclaimed if len(self.stone(number).side(seat)) < SIDE]

    @property
    def over(self) -> bool:
        return any(has_won(self.held(seat), self.rules) for seat in (1, 2))

    def ruling(self, seat: int, number: int) -> Answer[Ruling]:
        """May this player claim this stone?"""
        stone = self.stone(number)
        yours = stone.side(seat)
        theirs = stone.side(rival(seat))
        elsewhere = tuple(card for card in self.played if card not in yours + theirs)
        table = Claim(yours, theirs, played=elsewhere, they_finished_first=stone.first != seat)
        return claim(table, self.rules)


@dataclass(frozen=True)
class State:
    table: Table
    hands: tuple[Cards, ...]
    deck: Cards  # top first


@dataclass(frozen=True)
class View:
    table: Table
    seat: int
    hand: Cards
    deck: int  # cards left to draw

    @property
    def plays(self) -> list[Play]:
        stones = self.table.with_room(self.seat)
        return [(card, number) for card in self.hand for number in stones]
