"""A rough estimate of a player's chance at each stone, and of what each play does to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod

from tableside.games.schotten_totten.formations import Formation, Strength, finishes, strength_of
from tableside.games.schotten_totten.match.state import Cards, Play, Stone, View, rival
from tableside.games.schotten_totten.rules import SIDE, STONES, Card, Rules, has_won, unplayed
from tableside.mechanics.piles import without

Outlook = list[tuple[Strength, float]]  # how a side may end, best first, with the chance of each

WEIGHTS = (0.8, 0.95, 1.1, 1.1, 1.1, 1.1, 1.1, 0.95, 0.8)  # a middle stone is in more adjacent threes
_NOTHING = (-len(Formation), 0)  # weaker than any side
_NEGLIGIBLE = 0.005  # rarer endings are left out, for speed


@dataclass(frozen=True)
class Hopes:
    """How far a side can count on a card that would suit it. Each goes by the number of cards missing."""

    drawn: tuple[float, ...]  # a card that the player will draw: the side cannot wait for all of them
    in_hand: tuple[float, ...]  # less than certain: another stone may need the card
    rivals: tuple[float, ...]  # a card that the rival holds or will draw


class Chances:
    def __init__(self, view: View, hopes: Hopes) -> None:
        self._view = view
        self._hopes = hopes
        self._unseen = unplayed((*view.table.played, *view.hand))
        self._drawn = view.deck / 2 / max(len(self._unseen), 1)  # the chance that we draw any one of those
        self._ours = cache(self._our_outlook)
        self._theirs = cache(self._their_outlook)
        self.at = cache(self._chance)

    def worth(self, play: Play, weights: Sequence[float]) -> float:
        """The stones that the player can expect to win after this play, each times its weight."""
        card, number = play
        after = self._view.table.with_card(number, self._view.seat, card)
        rest = without(self._view.hand, [card])
        return sum(weights[each - 1] * self.at(after.stone(each), rest) for each in after.unclaimed)

    def _chance(self, stone: Stone, hand: Cards) -> float:
        seat = self._view.seat
        own = stone.side(seat)
        # An empty side ignores the hand, or the same good cards would count at every empty stone.
        ours = self._ours(own, hand if own else ())
        return _beats(ours, self._theirs(stone.side(rival(seat))), on_a_tie=_finishes_first(stone, seat))

    def _our_outlook(self, side: Cards, hand: Cards) -> Outlook:
        missing = SIDE - len(side)
        chances = dict.fromkeys(self._unseen, self._drawn * self._hopes.drawn[missing])
        return outlook(side, chances | dict.fromkeys(hand, self._hopes.in_hand[missing]))

    def _their_outlook(self, side: Cards) -> Outlook:
        chance = (1 - self._drawn) * self._hopes.rivals[SIDE - len(side)]
        return outlook(side, dict.fromkeys(self._unseen, chance))


def _finishes_first(stone: Stone, seat: int) -> float:
    """The chance that this player's side is the first to be complete."""
    if not stone.first:
        return 0.5
    return 1 if stone.first == seat else 0


def _beats(ours: Outlook, theirs: Outlook, *, on_a_tie: float) -> float:
    """The chance that our side ends the stronger."""
    wins = []
    for own, own_chance in ours:
        for other, other_chance in theirs:
            if own > other:
                wins.append(own_chance * other_chance)
            elif own == other:
                wins.append(own_chance * other_chance * on_a_tie)
    return sum(wins)


def outlook(side: Cards, chances: Mapping[Card, float]) -> Outlook:
    """Supposes that a player gets each card with the chance given, and makes the best finish that comes."""
    missed: dict[Strength, float] = {}  # the chance that no finish of that strength comes
    known = tuple(card.value for card in side)
    for values, cards, one_colour in finishes(side, list(chances), SIDE - len(side)):
        comes = 1.0
        for place, value in enumerate(values):
            # A second card of one value cannot be the likeliest one again.
            left = len(cards[value]) - values[:place].count(value)
            others = sorted(chances[card] for card in cards[value])[:left]
            comes *= 1 - prod(1 - chance for chance in others)
        strength = strength_of(known + values, one_colour=one_colour, bluff=False)
        missed[strength] = missed.get(strength, 1) * (1 - comes)
    endings = []
    none_better = 1.0
    for strength in sorted(missed, reverse=True):
        chance = none_better * (1 - missed[strength])
        if chance > _NEGLIGIBLE:
            endings.append((strength, chance))
        none_better *= missed[strength]
    weakest = min(missed, default=_NOTHING)
    return [*endings, (weakest, none_better)]


@cache
def wins_by_stones(rules: Rules) -> list[bool]:
    """Whether each set of stones wins. A set is a number, with a bit for each stone."""
    sets = range(2 ** len(STONES))
    return [has_won([number for number in STONES if bits >> (number - 1) & 1], rules) for bits in sets]


def stakes(chances: Sequence[float], rules: Rules) -> list[float]:
    """How much winning each stone adds to the chance of the game, given the chance of every stone."""
    wins = wins_by_stones(rules)
    ends = [(1 + ours - theirs) / 2 for ours, theirs in zip(wins, reversed(wins), strict=True)]

    def with_one_settled(index: int, *, is_won: bool) -> float:
        values = ends
        for chance in (*chances[:index], is_won, *chances[index + 1 :]):
            values = [
                lost + chance * (won - lost) for lost, won in zip(values[::2], values[1::2], strict=True)
            ]
        return values[0]

    indexes = range(len(STONES))
    return [with_one_settled(index, is_won=True) - with_one_settled(index, is_won=False) for index in indexes]
