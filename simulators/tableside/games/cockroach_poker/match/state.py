"""A game in progress, and what each player can see of it."""

from dataclasses import dataclass

from tableside.games.cockroach_poker.rules import Card, Claim, Rules
from tableside.games.cockroach_poker.taking import Haul, Source

Cards = tuple[Card, ...]
MOST_IDLE_ROUNDS = 5  # ours: a special card that nobody can pay for could go round for ever


@dataclass(frozen=True)
class Offer:
    """What is said as the card changes hands."""

    giver: int
    receiver: int
    claim: Claim


@dataclass(frozen=True)
class Habits:
    """What the table has seen of one player, once the cards were turned over."""

    claims: int = 0
    truths: int = 0
    calls: int = 0
    believed: int = 0


@dataclass(frozen=True)
class Called:
    """A card that has been turned over, and what it has brought its taker so far."""

    card: Card
    offer: Offer
    taker: int
    miscalled: bool
    haul: Haul

    def cards_from(self, source: Source) -> Cards:
        return tuple(card for card, came_from in self.haul.cards if came_from == source)


@dataclass(frozen=True)
class Open:
    """What everyone can see."""

    rules: Rules
    tableaus: tuple[Cards, ...]
    habits: tuple[Habits, ...]
    turn: int  # at the end, the loser
    offers: tuple[Offer, ...] = ()  # this round's, in order
    is_passing: bool = False  # the receiver has looked, and must give the card on
    called: Called | None = None  # the last round's, until the next begins
    idle_rounds: int = 0  # in a row, in which no card was laid out
    is_over: bool = False

    @property
    def players(self) -> int:
        return len(self.tableaus)

    @property
    def limit(self) -> int:
        return self.rules.limit_for(self.players)

    @property
    def to_answer(self) -> Offer | None:
        """The claim that waits to be called or passed on."""
        return self.offers[-1] if self.offers and not self.is_passing else None

    @property
    def to_pay(self) -> Claim | None:
        """While a special card waits to be paid for, the claim under which it was taken."""
        if self.called and self.called.haul.owed == Source.HAND and not self.is_over:
            return self.called.offer.claim
        return None

    @property
    def receivers(self) -> list[int]:
        """Those to whom the player in turn could give the card."""
        givers = [self.turn, *(offer.giver for offer in self.offers)]
        return [seat for seat in range(1, self.players + 1) if seat not in givers]

    def has_seen(self, seat: int) -> bool:
        """Whether a player knows the card that is going round."""
        return any(offer.giver == seat for offer in self.offers) or (self.is_passing and seat == self.turn)

    def laid_out(self, seat: int, animal: Claim | None) -> int:
        """How many of an animal lie in front of a player."""
        return sum(card.animal == animal for card in self.tableaus[seat - 1])


@dataclass(frozen=True)
class State:
    open: Open
    hands: tuple[Cards, ...]
    pile: Cards  # the penalty pile, whose first card is face up
    card: Card | None = None  # going round, face down


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards  # in the order of the box
    holds: tuple[int, ...]  # how many cards each player has in hand
    pile: int
    top: Card | None
    card: Card | None  # the card going round, once this player has seen it
