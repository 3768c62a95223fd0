"""What a player can work out about the other hands, from the cards that have been played."""

from math import comb

from tableside.games.rook.match.state import SEATS, Trick, View, team_of
from tableside.games.rook.rules import BIRD, Card, Suit, winner_of

_PACK = tuple(Card.every())
_PARTNER_TRIES = 0.8  # how often a partner who can win a trick will spend the card


class Reading:
    def __init__(self, view: View) -> None:
        self._view = view
        self._trump = view.open.trick.trump
        seen = {*view.hand, *view.nest, *(card for trick in view.open.tricks for card in trick.cards)}
        self._unseen = [card for card in _PACK if card not in seen]
        self._may_hold = {seat: self._possible(seat) for seat in SEATS if seat != view.seat}

    def is_top(self, card: Card) -> bool:
        """Whether no higher card of its colour is still unseen."""
        colour = card.suit(self._trump)
        return not any(
            other.suit(self._trump) == colour and other.number > card.number for other in self._unseen
        )

    def rivals_may_trump(self) -> bool:
        rivals = [seat for seat in SEATS if team_of(seat) != team_of(self._view.seat)]
        return any(card.suit(self._trump) == self._trump for seat in rivals for card in self._may_hold[seat])

    def chance(self, trick: Trick) -> float:
        """Roughly how likely this player's team is to take a trick that starts so."""
        team = team_of(self._view.seat)
        chance = float(team_of(trick.winner) == team)
        for seat in trick.yet_to_play:
            beats = self._can_beat(seat, trick)
            chance += (1 - chance) * beats * _PARTNER_TRIES if team_of(seat) == team else -chance * beats
        return chance

    def _possible(self, seat: int) -> list[Card]:
        """The unseen cards, less the colours that this seat has failed to follow."""
        lacks: list[Suit] = []
        for trick in self._view.open.tricks:
            for player, card in trick.played:
                if player == seat and card.number != BIRD and card.colour != trick.colour:
                    lacks.append(trick.colour)
        return [card for card in self._unseen if card.suit(self._trump) not in lacks]

    def _can_beat(self, seat: int, trick: Trick) -> float:
        """The chance that a seat holds a better card, and is allowed to play it."""
        possible, held = self._may_hold[seat], self._view.holding[seat - 1]
        best, colour = trick.best, trick.colour
        better = {card for card in possible if winner_of((best, card), self._trump) == 2}
        following = {card for card in possible if card.suit(self._trump) == colour}
        always_allowed = {card for card in better if card in following or card.number == BIRD}

        def holds_none_of(cards: set[Card]) -> float:
            return comb(len(possible) - len(cards), held) / comb(len(possible), held)

        can_trump = holds_none_of(following | always_allowed) - holds_none_of(following | better)
        return 1 - holds_none_of(always_allowed) + can_trump
