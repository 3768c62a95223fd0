"""The Normal opponent: it plays the card that should win most stones."""

from itertools import combinations

from tableside.games.schotten_totten.formations import Formation, strongest
from tableside.games.schotten_totten.match.chances import WEIGHTS, Chances, Hopes
from tableside.games.schotten_totten.match.narration import PASS, spelled
from tableside.games.schotten_totten.match.state import Cards, View
from tableside.games.schotten_totten.rules import SIDE
from tableside.games.schotten_totten.wording import described
from tableside.matches import Advice
from tableside.mechanics.piles import without
from tableside.words import listed

_HOPES = Hopes(drawn=(0, 0.7, 0.35, 0.15), in_hand=(0, 0.9, 0.9, 0), rivals=(0, 0.7, 0.35, 0.15))


def advise(view: View) -> Advice:
    if not view.plays:
        return Advice(PASS, "Pass: you have nowhere to play.")
    chances = Chances(view, _HOPES)
    card, number = max(view.plays, key=lambda play: chances.worth(play, WEIGHTS))
    stone = view.table.stone(number).with_card(view.seat, card)
    rest = without(view.hand, [card])
    why = _reason(stone.side(view.seat), rest, chances.at(stone, rest))
    return Advice(spelled(card, number), f"Play the {card} at stone {number}: {why}.")


def _reason(side: Cards, hand: Cards, chance: float) -> str:
    if chance < 0.2:
        return "that stone looks lost, so it is a cheap place for a card"
    if len(side) == SIDE:
        return f"it completes {described(strongest(side))}"
    ways = [strongest((*side, *more)) for more in combinations(hand, SIDE - len(side))]
    best = max(ways, key=lambda way: way.strength, default=None)
    if best and best.formation is not Formation.SUM:
        from_hand = listed(best.cards[len(side) :])
        return f"with the {from_hand} from your hand, it would make {described(best)}"
    if len(side) == 1:
        return "it starts a side, and keeps your other cards for stones that may need them"
    if side[0].value == side[1].value:
        return f"one more {side[0].value} would make three of a kind"
    if side[0].colour == side[1].colour:
        return f"one more {side[0].colour} card would make at least a colour"
    return "nothing in your hand finishes a good formation there, but this seems to cost you least"
