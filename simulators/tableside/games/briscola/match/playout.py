"""Plays a guessed deal to its end, quickly. A card is a number here, and the rules are tables."""

from functools import lru_cache
from random import Random

from tableside.games.briscola.match.state import View
from tableside.games.briscola.rules import Card, Rules, Suit, pack_for
from tableside.games.briscola.tricks import winner_of

_CARDS = tuple(Card.every())
_NUMBERS = {card: number for number, card in enumerate(_CARDS)}

Hands = list[list[int]]  # by seat, from 0


class Playout:
    def __init__(self, view: View) -> None:
        table = view.open
        trump = table.turned.suit
        self._view = view
        self._players = table.players
        self._sides = [table.side(seat)[0] for seat in range(1, table.players + 1)]
        self._points = [table.rules.points(card) for card in _CARDS]
        self._beats = _beats(trump, table.rules)
        self._worth_keeping = [_worth_keeping(card, trump) for card in _CARDS]
        self._lead_cost = [
            kept + points for kept, points in zip(self._worth_keeping, self._points, strict=True)
        ]
        seen = {*view.hand, *table.trick, *(card for pile in table.piles for card in pile)}
        if view.stock:
            seen.add(table.turned)
        pack = pack_for(table.players, table.rules, Random(0))
        self._unseen = [_NUMBERS[card] for card in pack if card not in seen]
        self.cards_left = len(self._unseen) + len(view.hand)

    def guess(self, rng: Random) -> tuple[Hands, list[int]]:
        """Everyone's hand, and the stock, whose next card is last."""
        view = self._view
        unseen = rng.sample(self._unseen, len(self._unseen))
        hands = [
            [_NUMBERS[card] for card in view.hand]
            if seat == view.seat
            else [unseen.pop() for _ in range(view.holds(seat))]
            for seat in range(1, self._players + 1)
        ]
        return hands, [_NUMBERS[view.open.turned], *unseen] if view.stock else []

    def points_after(self, first: Card, dealt: Hands, stocked: list[int]) -> int:
        """What this player's side takes, if they play that card and everyone then plays by rule of thumb."""
        table = self._view.open
        hands, stock, players = [list(hand) for hand in dealt], list(stocked), self._players
        own_side = self._sides[self._view.seat - 1]
        hands[self._view.seat - 1].remove(_NUMBERS[first])
        begun = (*table.trick, first)
        leader, played = table.leader - 1, len(begun)
        winner = table.winning(begun) - 1
        best = _NUMBERS[begun[(winner - leader) % players]]
        at_stake = sum(map(table.rules.points, begun))
        taken = 0
        while True:
            for place in range(played, players):
                seat = (leader + place) % players
                is_ours = self._sides[seat] == self._sides[winner]
                card = self._reply(hands[seat], best, at_stake, is_ours=is_ours, is_last=place == players - 1)
                hands[seat].remove(card)
                at_stake += self._points[card]
                if self._beats[card][best]:
                    winner, best = seat, card
            if self._sides[winner] == own_side:
                taken += at_stake
            for place in range(players if stock else 0):
                hands[(winner + place) % players].append(stock.pop())
            if not hands[winner]:
                return taken
            best = min(hands[winner], key=self._lead_cost.__getitem__)
            hands[winner].remove(best)
            leader, played, at_stake = winner, 1, self._points[best]

    def _reply(self, hand: list[int], best: int, at_stake: int, *, is_ours: bool, is_last: bool) -> int:
        """The card that gains most now, less what it might have won later."""
        hope = 1 if is_last else 0.3
        chosen, most = hand[0], -1000.0
        for card in hand:
            share = hope if is_ours or self._beats[card][best] else -1
            worth = share * (at_stake + self._points[card]) - self._worth_keeping[card]
            if worth > most:
                chosen, most = card, worth
        return chosen


@lru_cache(maxsize=1)
def _beats(trump: Suit, rules: Rules) -> list[list[bool]]:
    """Whether a card takes the lead from another."""
    return [[winner_of((ahead, card), trump, rules) == 2 for ahead in _CARDS] for card in _CARDS]


def _worth_keeping(card: Card, trump: Suit) -> float:
    if card.suit == trump:
        return 5 + 0.5 * (10 + card.strength) + 0.8 * card.points
    return 0.2 * card.points
