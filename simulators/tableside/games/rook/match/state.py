"""A game in progress, and what each player can see of it."""

from dataclasses import dataclass
from enum import Enum, auto

from tableside.chance import Chance
from tableside.games.rook.rules import PLAYERS, Card, Rules, Suit, game_winners, playable, winner_of
from tableside.mechanics.seats import next_seat

SEATS = range(1, PLAYERS + 1)
TEAMS = (1, 2)
MOST_HANDS = 20  # our limit, as teams that keep missing their bids never reach the target

Cards = tuple[Card, ...]


def team_of(seat: int) -> int:
    """Seats 1 and 3 are team 1."""
    return 2 - seat % 2


def partner_of(seat: int) -> int:
    return next_seat(seat, players=PLAYERS, places=2)


def left_of(seat: int) -> int:
    return next_seat(seat, players=PLAYERS)


class Phase(Enum):
    BIDDING = auto()
    NEST = auto()  # it ends when trump is named
    TRICKS = auto()
    SCORED = auto()


@dataclass(frozen=True)
class Trick:
    trump: Suit
    leader: int
    cards: Cards = ()

    def seat(self, place: int) -> int:
        """Who plays the card at this 1-based place."""
        return next_seat(self.leader, players=PLAYERS, places=place - 1)

    @property
    def played(self) -> list[tuple[int, Card]]:
        return [(self.seat(place), card) for place, card in enumerate(self.cards, 1)]

    @property
    def yet_to_play(self) -> list[int]:
        return [self.seat(place) for place in range(len(self.cards) + 1, PLAYERS + 1)]

    @property
    def colour(self) -> Suit:
        """The colour led."""
        return self.cards[0].suit(self.trump)

    @property
    def best(self) -> Card:
        return self.cards[winner_of(self.cards, self.trump) - 1]

    @property
    def winner(self) -> int:
        """The seat that is ahead so far."""
        return self.seat(winner_of(self.cards, self.trump))

    def after(self, card: Card) -> "Trick":
        return Trick(self.trump, self.leader, (*self.cards, card))

    def allows(self, hand: Cards) -> Cards:
        return playable(hand, self.cards[0] if self.cards else None, self.trump)


@dataclass(frozen=True)
class ScoredHand:
    bidder: int  # a seat
    bid: int
    captured: tuple[int, ...]  # by team
    scores: tuple[int, ...]

    @property
    def is_made(self) -> bool:
        return self.captured[team_of(self.bidder) - 1] >= self.bid


@dataclass(frozen=True)
class Open:
    """What everyone can see, or has seen."""

    rules: Rules
    dealer: int
    turn: int
    scored: tuple[ScoredHand, ...] = ()
    phase: Phase = Phase.BIDDING
    bids: tuple[int | None, ...] = (None,) * PLAYERS  # each seat's latest
    passed: tuple[int, ...] = ()
    bidder: int = 0  # the seat with the top bid, once there is one
    tricks: tuple[Trick, ...] = ()  # until the hand is scored, the last one is still being played
    captured: tuple[int, ...] = (0, 0)  # by team

    @property
    def bid(self) -> int:
        """The top bid so far."""
        return max(bid or 0 for bid in self.bids)

    @property
    def higher_bids(self) -> list[int]:
        return [bid for bid in self.rules.bids if not self.bidder or bid > self.bid]

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(hand.scores[team - 1] for hand in self.scored) for team in TEAMS)

    @property
    def winning_team(self) -> int | None:
        """None while the game goes on."""
        if self.phase is not Phase.SCORED:
            return None
        totals = self.totals
        target = self.rules.target if len(self.scored) < MOST_HANDS else max(totals)
        return next(iter(game_winners(totals, target)), None)

    def points(self, cards: Cards) -> int:
        return sum(map(self.rules.points, cards))


@dataclass(frozen=True)
class State:
    open: Open
    hands: tuple[Cards, ...]
    nest: Cards
    chance: Chance


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards
    nest: Cards  # empty for a player who has not seen it
    nest_size: int
    holding: tuple[int, ...]  # how many cards, by seat
