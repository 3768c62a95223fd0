"""A game in progress, and what each player can see of it."""

from dataclasses import dataclass

from tableside.games.sushi_go.rules import Card, Cards, Rules
from tableside.mechanics.piles import without

DEAL = "deal"  # the move that starts the next round, once the players have seen the last one scored


@dataclass(frozen=True)
class Open:
    """What everyone can see."""

    rules: Rules
    played: tuple[Cards, ...]  # this round, by seat, in the order taken
    scores: tuple[int, ...]  # from the rounds scored so far
    earlier: tuple[tuple[Cards, ...], ...] = ()  # `played`, for each round cleared away

    @property
    def players(self) -> int:
        return len(self.played)

    @property
    def round(self) -> int:
        return len(self.earlier) + 1

    def puddings(self, seat: int) -> int:
        return sum(played[seat - 1].count(Card.PUDDING) for played in (*self.earlier, self.played))


@dataclass(frozen=True)
class State:
    open: Open
    hands: tuple[Cards, ...]
    blinds: tuple[Cards, ...]
    deck: Cards
    chosen: tuple[Cards, ...] = ()  # by seat; the cards stay in the hands until all have chosen
    is_topped_up: bool = False  # whether each hand's last card has just come from a blind pile

    def known_to(self, seat: int) -> tuple[Cards, ...]:
        """The cards of each hand that a player has held. What has left a hand since is on the table."""
        passes = len(self.open.played[seat - 1])
        known: list[Cards] = []
        for holder, hand in enumerate(self.hands, 1):
            if (holder - seat) % len(self.hands) > passes:
                known.append(())
            else:
                known.append(hand[:-1] if self.is_topped_up and holder != seat else hand)
        return tuple(known)


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards
    blind: int  # cards left in each blind pile
    chosen: Cards  # this player's pick, while it is face down
    known: tuple[Cards, ...]  # by seat, the cards in hand that this player holds or has passed on

    @property
    def played(self) -> Cards:
        return self.open.played[self.seat - 1]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(1, len(self.open.played) + 1) if seat != self.seat]

    @property
    def picks(self) -> list[Cards]:
        """Each different card that can be kept, and with chopsticks each two, in either order."""
        picks: list[Cards] = [(card,) for card in self.hand]
        if Card.CHOPSTICKS in self.played:
            picks += [(first, second) for first in self.hand for second in without(self.hand, (first,))]
        return list(dict.fromkeys(picks))


def spelled(pick: Cards) -> str:
    """The move that keeps these cards."""
    return " + ".join(pick)
