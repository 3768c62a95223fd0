"""A deal in progress, and what each player can see of it."""

from dataclasses import dataclass

from tableside.games.briscola.rules import Card, Rules, sides
from tableside.games.briscola.tricks import winner_of
from tableside.mechanics.seats import next_seat

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Open:
    """What everyone can see."""

    rules: Rules
    turned: Card  # the face-up trump
    piles: tuple[Cards, ...]
    leader: int
    trick: Cards = ()
    last: tuple[tuple[int, Card], ...] = ()  # the trick just taken, by seat

    @property
    def players(self) -> int:
        return len(self.piles)

    def seat(self, place: int) -> int:
        """Who plays the card at this 1-based place in the trick."""
        return next_seat(self.leader, players=self.players, places=place - 1)

    @property
    def to_play(self) -> int:
        return self.seat(len(self.trick) + 1)

    @property
    def played(self) -> tuple[tuple[int, Card], ...]:
        """This trick, by seat."""
        return tuple((self.seat(place), card) for place, card in enumerate(self.trick, 1))

    def winning(self, trick: Cards) -> int:
        """The seat that is ahead in a trick that starts so."""
        return self.seat(winner_of(trick, self.turned.suit, self.rules))

    def side(self, seat: int) -> range:
        """This seat and its partners."""
        return next(side for side in sides(self.players) if seat in side)


@dataclass(frozen=True)
class State:
    open: Open
    hands: tuple[Cards, ...]
    stock: Cards  # the face-up trump is last


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards
    stock: int  # how many cards are left

    def holds(self, seat: int) -> int:
        """How many cards a player has in hand."""
        have_played = [played for played, _card in self.open.played]
        return len(self.hand) + (self.seat in have_played) - (seat in have_played)
