"""Plays a guessed round to its end, quickly. A card is a number here, and seats count from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from tableside.games.sushi_go.ending import pudding_prize
from tableside.games.sushi_go.match.state import View
from tableside.games.sushi_go.rounds import maki_points
from tableside.games.sushi_go.rules import (
    HAND,
    MAKI_ICONS,
    NIGIRI,
    SETS,
    Card,
    Cards,
    Rules,
    nigiri_points,
    set_points,
)
from tableside.mechanics.piles import without

_CARDS = tuple(Card)
_NUMBERS = {card: number for number, card in enumerate(_CARDS)}
_DUMPLING, _PUDDING = _NUMBERS[Card.DUMPLING], _NUMBERS[Card.PUDDING]
_WASABI, _CHOPSTICKS = _NUMBERS[Card.WASABI], _NUMBERS[Card.CHOPSTICKS]
_ICONS = {_NUMBERS[card]: icons for card, icons in MAKI_ICONS.items()}
_WHIM = 1.5  # the most points by which a guessed player overrates a kind of card


@dataclass(frozen=True)
class Guess:
    """All that the player cannot know, by seat."""

    hands: list[list[int]]
    blinds: list[list[int]]
    whims: list[list[float]]  # for each kind of card
    later_puddings: list[int]  # taken in the rounds to come


class Values:
    """The rules' values, by a card's number."""

    def __init__(self, rules: Rules) -> None:
        self.sets = {_NUMBERS[card]: (size, set_points(card, rules)) for card, (size, _) in SETS.items()}
        self.nigiri = {_NUMBERS[card]: nigiri_points(card, rules) for card in NIGIRI}
        self.wasabi = rules.wasabi
        totals = (0, *rules.dumplings)
        self.next_dumpling = {held: total - totals[held] for held, total in enumerate(rules.dumplings)}


class Plate:
    """One player's cards in a round. Wasabi is counted only while it is empty."""

    def __init__(self, values: Values, cards: Cards = ()) -> None:
        self._values = values
        self.held = [0] * len(_CARDS)
        self.points = 0  # without the prizes for maki
        self.rolls = 0
        for card in cards:
            self.add(_NUMBERS[card])

    def copy(self) -> "Plate":
        plate = Plate(self._values)
        plate.held, plate.points, plate.rolls = self.held.copy(), self.points, self.rolls
        return plate

    def add(self, card: int) -> None:
        values, held = self._values, self.held
        if card in _ICONS:
            self.rolls += _ICONS[card]
        elif card in values.sets:
            size, points = values.sets[card]
            if (held[card] + 1) % size == 0:
                self.points += points
        elif card in values.nigiri and held[_WASABI]:
            self.points += values.nigiri[card] * values.wasabi
            held[_WASABI] -= 1
        elif card in values.nigiri:
            self.points += values.nigiri[card]
        elif card == _DUMPLING:
            self.points += values.next_dumpling.get(held[card], 0)
        held[card] += 1

    def favourite(
        self, hand: list[int], whims: list[float], hopes: list[float], rolls_to_beat: int
    ) -> tuple[int, float]:
        """The card to keep by rule of thumb, and its worth. `hopes` are the chances of more of each kind."""
        values, held = self._values, self.held
        chosen, most = hand[0], -1000.0
        for card in set(hand):
            worth: float
            if card in _ICONS:
                worth = _ICONS[card] * (0.9 if abs(self.rolls - rolls_to_beat) < 5 else 0.3)
            elif card in values.sets:
                size, points = values.sets[card]
                short = size - 1 - held[card] % size
                worth = points / (short + 1) * hopes[card] ** short
            elif card in values.nigiri:
                worth = values.nigiri[card]
                if held[_WASABI]:
                    worth = worth * values.wasabi - 3 * hopes[_WASABI]
            elif card == _DUMPLING:
                worth = values.next_dumpling.get(held[card], 0) + hopes[card]
            elif card == _PUDDING:
                worth = 2
            else:
                worth = 0 if held[card] else hopes[card] * (4 if card == _WASABI else 1.5)
            worth += whims[card]
            if worth > most:
                chosen, most = card, worth
        return chosen, most


class Playout:
    def __init__(self, view: View) -> None:
        table, rules = view.open, view.open.rules
        self._view = view
        self._seats = range(table.players)
        values = Values(rules)
        self._plates = [Plate(values, cards) for cards in table.played]
        self._old_puddings = [
            table.puddings(seat) - cards.count(Card.PUDDING) for seat, cards in enumerate(table.played, 1)
        ]
        self._maki_points = cache(lambda rolls: maki_points(rolls, rules))
        self._pudding_points = cache(
            lambda held: [pudding_prize(held, seat + 1, rules.pudding)[0] for seat in self._seats]
        )
        plates = [cards for played in (*table.earlier, table.played) for cards in played]
        seen = [card for cards in (*plates, *view.known) for card in cards]
        deck = [card for card in Card for _ in range(card.copies or 0)]
        self._unseen = _numbers(without(deck, seen))
        self._turns = len(view.hand) + view.blind
        self.cards_left = self._turns * table.players

    def guess(self, rng: Random) -> Guess:
        view, table = self._view, self._view.open
        to_come = (table.rules.rounds - table.round) * table.players * HAND[table.players]
        unseen = rng.sample(self._unseen, min(self.cards_left + to_come, len(self._unseen)))
        hands = [
            _numbers(known) + [unseen.pop() for _ in range(len(view.hand) - len(known))]
            for known in view.known
        ]
        blinds = [[unseen.pop() for _ in range(view.blind)] for _ in self._seats]
        whims = [[rng.random() * _WHIM for _ in _CARDS] for _ in self._seats]
        takers = rng.choices(self._seats, k=unseen[:to_come].count(_PUDDING))
        return Guess(hands, blinds, whims, later_puddings=[takers.count(seat) for seat in self._seats])

    def lead_after(self, pick: Cards, guess: Guess) -> float:
        """The player's lead, if they keep those cards and everyone then plays by rule of thumb."""
        own = self._view.seat - 1
        plates = [plate.copy() for plate in self._plates]
        hands = [hand.copy() for hand in guess.hands]
        blinds = [pile.copy() for pile in guess.blinds]
        for turn in range(self._turns):
            turns_left = self._turns - turn - 1
            hopes = _hopes(turns_left)
            rolls = [plate.rolls for plate in plates]
            second, most = sorted(rolls)[-2:]
            for seat, plate in enumerate(plates):
                if turn == 0 and seat == own:
                    _keep(plate, hands[seat], _numbers(pick))
                else:
                    rolls_to_beat = second if rolls[seat] == most else most
                    _play(plate, hands[seat], guess.whims[seat], hopes, rolls_to_beat)
            if blinds[0] and (turn or self._view.played):  # a round's first turn has no draw
                for hand, pile in zip(hands, blinds, strict=True):
                    hand.append(pile.pop())
            hands.insert(0, hands.pop())
        return self._lead(plates, guess)

    def _lead(self, plates: list[Plate], guess: Guess) -> float:
        """Over the best rival in the last round. Before that, any rival may be the one to beat."""
        table = self._view.open
        puddings = zip(self._old_puddings, plates, guess.later_puddings, strict=True)
        parts = (
            table.scores,
            [plate.points for plate in plates],
            self._maki_points(tuple(plate.rolls for plate in plates)),
            self._pudding_points(tuple(old + plate.held[_PUDDING] + later for old, plate, later in puddings)),
        )
        totals: list[int] = [sum(points) for points in zip(*parts, strict=True)]
        own = totals.pop(self._view.seat - 1)
        return own - (max(totals) if table.round == table.rules.rounds else sum(totals) / len(totals))


def _numbers(cards: Sequence[Card]) -> list[int]:
    return [_NUMBERS[card] for card in cards]


@cache
def _hopes(turns_left: int) -> list[float]:
    hope = min((turns_left / 6) ** 0.5, 1)
    return [hope * (0.75 if card is Card.SASHIMI else 0.9) for card in _CARDS]


def _keep(plate: Plate, hand: list[int], cards: list[int]) -> None:
    for card in cards:
        hand.remove(card)
        plate.add(card)
    if len(cards) > 1:
        _return_chopsticks(plate, hand)


def _play(plate: Plate, hand: list[int], whims: list[float], hopes: list[float], rolls_to_beat: int) -> None:
    has_chopsticks = plate.held[_CHOPSTICKS]
    card, _ = plate.favourite(hand, whims, hopes, rolls_to_beat)
    hand.remove(card)
    plate.add(card)
    if has_chopsticks and hand:
        card, worth = plate.favourite(hand, whims, hopes, rolls_to_beat)
        if worth > 4.5 * hopes[_CHOPSTICKS]:
            hand.remove(card)
            plate.add(card)
            _return_chopsticks(plate, hand)


def _return_chopsticks(plate: Plate, hand: list[int]) -> None:
    plate.held[_CHOPSTICKS] -= 1
    hand.append(_CHOPSTICKS)
