"""A game in progress. Only the order of the supply is hidden."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tableside.games.coloretto.rules import (
    BROWN_ROW,
    GREEN_ROWS,
    Card,
    Colour,
    Rules,
    Special,
    best_piles,
)
from tableside.games.coloretto.scoring import Player
from tableside.mechanics.piles import adding
from tableside.mechanics.seats import clockwise, next_seat

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Table:
    """Seats and rows count from 1."""

    rules: Rules
    collections: tuple[Cards, ...]
    rows: tuple[Cards, ...]
    took: tuple[int, ...]  # the row that each seat has taken this round, or 0
    turn: int | None
    drawn: Card | None = None  # face up, and not yet placed
    discards: Cards = ()

    @property
    def players(self) -> int:
        return len(self.collections)

    def limit(self, row: int) -> int:
        """How many cards a row can hold."""
        return GREEN_ROWS[row - 1] if self.players == 2 else BROWN_ROW

    def room(self, row: int) -> int:
        return self.limit(row) - len(self.rows[row - 1])

    @property
    def in_the_middle(self) -> list[int]:
        return [row for row in range(1, len(self.rows) + 1) if row not in self.took]

    @property
    def with_room(self) -> list[int]:
        return [row for row in self.in_the_middle if self.room(row) > 0]

    @property
    def with_cards(self) -> list[int]:
        return [row for row in self.in_the_middle if self.rows[row - 1]]

    def with_card(self, row: int, card: Card) -> "Table":
        return replace(self, rows=adding(self.rows, row, (card,)))

    def seats_after(self, seat: int) -> list[int]:
        """Every seat, clockwise, ending with this one."""
        return clockwise(next_seat(seat, players=self.players), players=self.players)

    def still_in(self, after: int) -> list[int]:
        """Those who have not taken a row, clockwise from the seat after this one."""
        return [seat for seat in self.seats_after(after) if not self.took[seat - 1]]

    def points(self, seat: int, extra: Cards = ()) -> int:
        """What a player would score now, with any extra cards."""
        cards = sorted(self.collections[seat - 1] + extra)  # so that like collections share a cached score
        return _points(tuple(cards), self.players, self.rules)


@dataclass(frozen=True)
class State:
    table: Table
    supply: Cards  # top first; the last-round card is known by how many lie under it


@dataclass(frozen=True)
class View:
    table: Table
    seat: int
    unseen: Cards  # the supply, sorted: anyone who counts cards knows this much


def as_player(cards: Sequence[Card], name: str = "") -> Player:
    colours = Counter(card for card in cards if isinstance(card, Colour))
    jokers = cards.count(Special.JOKER) + cards.count(Special.GOLDEN_JOKER)
    return Player(name=name, colors=colours, jokers=jokers, plus_twos=cards.count(Special.PLUS_TWO))


@lru_cache(maxsize=4096)
def _points(cards: Cards, players: int, rules: Rules) -> int:
    player = as_player(cards)
    piles = best_piles(player.colors, player.jokers, players, rules.side(), rules)
    return sum(pile.points for pile in piles) + player.plus_twos * rules.plus_two


def called(card: Card) -> str:
    return f"{card} card" if isinstance(card, Colour) else card
