"""The computer's move, which is also the hint. Its play to a trick is in `card_play`."""

from tableside.games.rook.match import card_play
from tableside.games.rook.match.state import Cards, Phase, View, partner_of
from tableside.games.rook.rules import BIDS, BIRD, NEST, NUMBERS, PACK_POINTS, Card, Suit
from tableside.matches import Advice
from tableside.words import count, spelled

_TOP = NUMBERS[-1]

# What a bidder's team captures, of the usual 120. Fitted to hands that this opponent played against itself.
_WITH_NOTHING = 70
_FOR_EACH_TRUMP = 2
_FOR_HIGH_TRUMPS = {BIRD: 16, 14: 7, 13: 2, 12: 2}
_FOR_ANOTHER_14 = 4

_MARGIN_OVER_PARTNER = 15  # how far above a bid a hand must be to take it from a partner


def advise(view: View) -> Advice:
    match view.open.phase:
        case Phase.BIDDING:
            return _bid(view)
        case Phase.NEST:
            return _discard(view) if len(view.nest) < NEST else _name_trump(view)
        case Phase.TRICKS:
            return card_play.advise(view)
        case Phase.SCORED:
            return Advice("deal", "Deal the next hand: no team has won yet.")


def _bid(view: View) -> Advice:
    table = view.open
    colour, bid = _best_colour(view.hand), table.higher_bids[0]
    likely = _likely_points(view.hand, colour) * table.rules.pack_points / PACK_POINTS
    rounded = min(BIDS.step * round(likely / BIDS.step), table.rules.pack_points)
    outlook = f"bidders with cards like yours ({_holding(view.hand, colour)}) capture about {rounded}"
    if table.bidder == partner_of(view.seat):
        if len(table.passed) == 2:
            return Advice("pass", "Pass: both rivals are out, so you would only raise your own team's bid.")
        if rounded < bid + _MARGIN_OVER_PARTNER:
            return Advice(
                "pass", "Pass: your partner has the top bid, and your cards are too weak to take it over."
            )
    if rounded >= bid:
        return Advice(f"bid {bid}", f"Bid {bid}: {outlook}.")
    return Advice("pass", f"Pass: {outlook}, so {bid} is too great a risk.")


def _best_colour(hand: Cards) -> Suit:
    """The longest, or of those the strongest."""
    colours = [card.colour for card in hand]
    return max(Suit, key=lambda colour: (colours.count(colour), _likely_points(hand, colour)))


def _likely_points(hand: Cards, trump: Suit) -> int:
    points = _WITH_NOTHING
    for card in hand:
        if card.suit(trump) == trump:
            points += _FOR_EACH_TRUMP + _FOR_HIGH_TRUMPS.get(card.number, 0)
        elif card.number == _TOP:
            points += _FOR_ANOTHER_14
    return points


def _holding(hand: Cards, colour: Suit) -> str:
    length = sum(card.colour == colour for card in hand)
    bird = " and the bird" if any(card.number == BIRD for card in hand) else ""
    return f"{spelled(length)} {colour}{'' if length == 1 else 's'}{bird}"


def _name_trump(view: View) -> Advice:
    colour = _best_colour(view.hand)
    return Advice(
        f"trump {colour}", f"Name {colour}: it gives you the most trumps, {_holding(view.hand, colour)}."
    )


def _discard(view: View) -> Advice:
    trump = _best_colour(view.hand)
    card = min(view.hand, key=lambda card: _worth_keeping(view, card, trump))
    return Advice(f"nest {card}", f"Put back {card.called}: {_why_discard(view, card, trump)}.")


def _worth_keeping(view: View, card: Card, trump: Suit) -> tuple[int, ...]:
    """Trumps, then winners, then the cards of a colour that would be slow to empty."""
    losers = _losers(view.hand, card.suit(trump))
    if card.suit(trump) == trump or card not in losers:
        return 2 if card.suit(trump) == trump else 1, card.number
    return 0, len(losers), -view.open.rules.points(card), card.number


def _losers(hand: Cards, colour: Suit) -> list[Card]:
    """The cards of a colour, but for an unbroken run down from its 14."""
    held = [card for card in hand if card.colour == colour]
    numbers = [card.number for card in held]
    best_missing = max((number for number in NUMBERS if number not in numbers), default=0)
    return [card for card in held if card.number < best_missing]


def _why_discard(view: View, card: Card, trump: Suit) -> str:
    colour = card.suit(trump)
    losers = _losers(view.hand, colour)
    if colour == trump or card not in losers:
        return "only trumps and top cards are left, and it is the least of them"
    if points := view.open.rules.points(card):
        return f"it could lose {count(points, 'point')} in a trick, and your trumps may win the nest"
    if len(losers) <= NEST - len(view.nest):
        return f"with no weak {colour}s left, you can trump that colour sooner"
    return f"it is unlikely to win a trick, with {trump} as trump"
