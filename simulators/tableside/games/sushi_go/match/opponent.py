"""The computer's pick: what each card scores now, and what it may lead to."""

from typing import NamedTuple

from tableside.games.sushi_go.match.state import DEAL, View, spelled
from tableside.games.sushi_go.rounds import maki_rolls, on_wasabi, points_added
from tableside.games.sushi_go.rules import HAND, MAKI_ICONS, NIGIRI, SETS, Card, Cards, set_points
from tableside.matches import Advice
from tableside.words import count


class Worth(NamedTuple):
    points: float
    why: str


_LITTLE = Worth(0, "nothing in this hand does much for you")


def advise(view: View) -> Advice:
    if not view.hand:
        return Advice(DEAL, "Deal the next round: this one is scored.")
    best = by_preference(view)[0]
    whys = [worth.why for worth in _weighed(view, best)]
    if len(best) > 1:
        reason = f"Use your chopsticks. Take the {best[0]}: {whys[0]}. Then take the {best[1]}: {whys[1]}."
    else:
        reason = f"Keep the {best[0]}: {whys[0]}."
    return Advice(spelled(best), reason)


def by_preference(view: View) -> list[Cards]:
    return sorted(view.picks, key=lambda pick: -_total(view, pick))


def _total(view: View, pick: Cards) -> float:
    points = sum(worth.points for worth in _weighed(view, pick))
    if len(pick) > 1:  # chopsticks used now cannot be used on a better hand
        points -= 0.4 * (_turns_left(view) - 1)
    return points


def _weighed(view: View, pick: Cards) -> list[Worth]:
    """Each card's worth, once those before it in the pick are down."""
    return [_worth(view, view.played + pick[:index], card) for index, card in enumerate(pick)]


def _turns_left(view: View) -> int:
    """In this round, after this turn."""
    return HAND[len(view.open.played)] - len(view.played) - 1


def _hope(view: View) -> float:
    """Roughly, the chance of still being passed a card that is wanted."""
    return min(float((_turns_left(view) / 6) ** 0.5), 1)


def _worth(view: View, played: Cards, card: Card) -> Worth:
    if card in NIGIRI:
        return _nigiri(view, played, card)
    if card in SETS:
        return _set(view, played, card)
    if card in MAKI_ICONS:
        return _maki(view, played, card)
    if card is Card.PUDDING:
        return _pudding(view, played)
    left = _turns_left(view)
    gain = points_added(played, card, view.open.rules)
    empty = on_wasabi(played).empty
    if card is Card.DUMPLING and gain:
        why = f"it adds {count(gain, 'point')}, and dumplings grow in value up to five"
        return Worth(gain + 0.15 * left, why)
    if card is Card.WASABI and left > empty:
        return Worth(4 * _hope(view) ** (2 + empty) / (1 + empty), "it can triple a later nigiri")
    if card is Card.CHOPSTICKS and left > 1 and card not in played:
        return Worth(0.3 * (left - 1), "they let you take two cards from a later hand")
    return _LITTLE


def _nigiri(view: View, played: Cards, card: Card) -> Worth:
    gain = points_added(played, card, view.open.rules)
    if on_wasabi(played).empty:  # the wasabi might have had a better one
        return Worth(gain - 3.5 * _hope(view), f"it scores {gain} on your wasabi")
    return Worth(gain, f"it scores {gain}")


def _set(view: View, played: Cards, card: Card) -> Worth:
    size, _ = SETS[card]
    points = set_points(card, view.open.rules)
    short = size - 1 - played.count(card) % size  # still needed after this one
    if not short:
        return Worth(points * 0.9, f"it completes a set, for {points}")
    if short > _turns_left(view):
        return _LITTLE
    share = points / (short + 1)
    return Worth(share * 0.9 * _hope(view) ** short, f"{short} more would make a set worth {points}")


def _pudding(view: View, played: Cards) -> Worth:
    """Worth little with a safe lead, and less with two players, as nobody then loses points."""
    just_taken = played[len(view.played) :].count(Card.PUDDING)
    own = view.open.puddings(view.seat) + just_taken + 1
    best = max(map(view.open.puddings, view.rivals))
    why = f"it gives you {count(own, 'pudding')} for the end, and the best rival has {best}"
    if own - best > 2:
        return Worth(0.7, why)
    return Worth(2 if len(view.rivals) == 1 else 2.7, why)


def _maki(view: View, played: Cards, card: Card) -> Worth:
    """Worth most while the race is close."""
    icons = MAKI_ICONS[card]
    own = maki_rolls(played) + icons
    best = max(maki_rolls(view.open.played[seat - 1]) for seat in view.rivals)
    why = f"it gives you {count(own, 'maki roll')}, and the best rival has {best}"
    far_ahead = own - icons - best > _turns_left(view)
    far_behind = best - own > _turns_left(view)
    if far_ahead or far_behind:
        return Worth(icons * 0.3, why)
    each = 0.8 if len(view.rivals) == 1 else 1.1
    return Worth(icons * each, why)
