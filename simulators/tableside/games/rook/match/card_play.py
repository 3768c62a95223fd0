"""Chooses a card by weighing what it should win now against what it might win later."""

from tableside.games.rook.match.reading import Reading
from tableside.games.rook.match.state import View, partner_of, team_of
from tableside.games.rook.rules import BIRD, Card
from tableside.matches import Advice
from tableside.words import count

_LIKELY = 0.6
_FROM_EACH_PLAYER = 3  # the points that a card still to come adds to a trick, on average

# What a card in hand is worth, in points. Tuned on hands that this opponent played against itself.
_TRUMP = 13
_TOP_OF_ITS_COLOUR = 7
_BIDDERS_LAST_TRUMP = 10  # more, as it should win the nest
_COUNTER_AT_RISK = 0.4  # less, for each point of a counter that can be beaten


def advise(view: View) -> Advice:
    trick = view.open.trick
    allowed = trick.allows(view.hand)
    if len(allowed) == 1:
        card = allowed[0]
        reason = "it is your last card" if len(view.hand) == 1 else "it is the only card that you may play"
    else:
        card, reason = (_follow if trick.cards else _lead)(view, Reading(view))
    return Advice(f"play {card}", f"{'Play' if trick.cards else 'Lead'} {card.called}: {reason}.")


def _lead(view: View, reading: Reading) -> tuple[Card, str]:
    if drawing := _draw_trumps(view, reading):
        return drawing
    table = view.open
    card = max(view.hand, key=lambda card: _worth(view, reading, card))
    chance = reading.chance(table.trick.after(card))
    if chance == 1:
        return card, "no rival can beat it"
    if reading.is_top(card) and chance >= _LIKELY:
        return card, f"no higher {card.colour} is still out, so only a trump can beat it"
    if not table.rules.points(card):
        return card, "it risks no counter of yours, and keeps your better cards for later"
    return card, "any lead has its price, and this one should cost least"


def _draw_trumps(view: View, reading: Reading) -> tuple[Card, str] | None:
    """The bidders should have more trumps, so they lead them until the defenders have none."""
    table, trump = view.open, view.open.trick.trump
    trumps = sorted((card for card in view.hand if card.suit(trump) == trump), key=lambda card: card.number)
    to_keep = 1 if view.seat == table.bidder else 0  # for the last trick
    if (
        team_of(view.seat) != team_of(table.bidder)
        or len(trumps) <= to_keep
        or not reading.rivals_may_trump()
    ):
        return None
    if reading.is_top(trumps[-1]):
        return trumps[-1], "it is the best trump left, and draws out any that the defenders hold"
    if worthless := [card for card in trumps if not table.rules.points(card)]:
        return worthless[-1], "it draws out the defenders' trumps, and risks no counter of yours"
    return None


def _follow(view: View, reading: Reading) -> tuple[Card, str]:
    card = max(view.open.trick.allows(view.hand), key=lambda card: _worth(view, reading, card))
    return card, _why_follow(view, reading, card)


def _why_follow(view: View, reading: Reading, card: Card) -> str:
    table, trick = view.open, view.open.trick.after(card)
    chance, points = reading.chance(trick), table.rules.points(card)
    if trick.winner == view.seat:
        at_stake = table.points(trick.cards)
        prize = count(at_stake, "point") if at_stake else "the lead"
        if chance == 1:
            return f"it is sure to win your team {prize}"
        if chance >= _LIKELY:
            return f"it has a good chance of winning {prize}"
        return "it puts you ahead, so a rival must spend a better card to win"
    if trick.winner == partner_of(view.seat) and chance >= _LIKELY:
        gift = f"add {count(points, 'point')} to it" if points else "keep your better cards"
        return f"your partner {'has' if chance == 1 else 'should win'} this trick, so {gift}"
    if partner_of(view.seat) in trick.yet_to_play and chance > 0:
        return "your partner may yet win this trick, and you can best spare that card"
    if trick.winner == partner_of(view.seat):
        return "a rival may yet beat your partner, and you can best spare that card"
    if any(table.trick.after(other).winner == view.seat for other in table.trick.allows(view.hand)):
        return "trying for this trick is not worth a better card"
    return "you cannot win this trick, and can best spare that card"


def _worth(view: View, reading: Reading, card: Card) -> float:
    """The points that this play should win or lose, less what the card might have won later."""
    trick = view.open.trick.after(card)
    at_stake = view.open.points(trick.cards) + _FROM_EACH_PLAYER * len(trick.yet_to_play)
    return (2 * reading.chance(trick) - 1) * at_stake - _worth_keeping(view, reading, card)


def _worth_keeping(view: View, reading: Reading, card: Card) -> float:
    table, trump = view.open, view.open.trick.trump
    points, rank = table.rules.points(card), card.number / BIRD
    if card.suit(trump) != trump:
        return rank + (
            _TOP_OF_ITS_COLOUR + points / 3 if reading.is_top(card) else -_COUNTER_AT_RISK * points
        )
    worth = _TRUMP + 3 * rank
    if reading.is_top(card):
        worth += _TOP_OF_ITS_COLOUR + points
    if view.seat == table.bidder and sum(held.suit(trump) == trump for held in view.hand) == 1:
        worth += _BIDDERS_LAST_TRUMP
    return worth
