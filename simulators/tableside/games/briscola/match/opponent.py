"""Chooses a card by weighing what it should win now against what it might win later."""

from tableside.games.briscola.match.state import Cards, View
from tableside.games.briscola.rules import Card
from tableside.matches import Advice


def advise(view: View) -> Advice:
    best = by_preference(view)[0]
    return Advice(str(best), f"Play the {best}: {_reason(view, best)}.")


def by_preference(view: View) -> list[Card]:
    return sorted(view.hand, key=lambda card: -_worth(view, card))


def _reason(view: View, card: Card) -> str:
    table = view.open
    if len(view.hand) == 1:
        return "it is your last card"
    if not table.trick:
        if card.points and _worth(view, card) > 0:
            return "few cards that are left, if any, can beat it"
        return "a lead is easily beaten, so risk as little as you can"
    if table.winning((*table.trick, card)) in table.side(view.seat):
        return "it leaves your side ahead in this trick, at the best price"
    return "this trick is not worth winning or cannot be won, and that card gives least away"


def _worth(view: View, card: Card) -> float:
    """The points that this play should win or lose, less what the card might have won later."""
    trick = (*view.open.trick, card)
    at_stake = sum(played.points for played in trick)
    now = (2 * _chance(view, trick) - 1) * at_stake
    if card.suit == view.open.turned.suit:
        later = 5 + 0.5 * (10 + card.strength) + 0.8 * card.points
    else:
        later = 0.2 * card.points
    if not view.stock:
        later /= 2
    return now - later


def _chance(view: View, trick: Cards) -> float:
    """How likely this player's side is to take a trick that starts so, if no partner improves on it."""
    table = view.open
    side = table.side(view.seat)
    ahead = table.winning(trick)
    if ahead not in side:
        return 0
    unseen = _unseen(view)
    better = [card for card in unseen if table.winning((*trick, card)) != ahead]
    yet_to_play = [table.seat(place) for place in range(len(trick) + 1, table.players + 1)]
    rivals = [seat for seat in yet_to_play if seat not in side]
    harmless = 1 - len(better) / max(len(unseen), 1)  # the chance, for any one card that a rival holds
    return harmless ** (len(view.hand) * len(rivals))


def _unseen(view: View) -> list[Card]:
    table = view.open
    seen = {*view.hand, *table.trick}
    for pile in table.piles:
        seen.update(pile)
    if view.stock:
        seen.add(table.turned)
    return [card for card in Card.every() if card not in seen]
