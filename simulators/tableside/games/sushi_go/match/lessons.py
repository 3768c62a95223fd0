"""For a review: what one pick does that another does not."""

from tableside.games.sushi_go.match.state import View
from tableside.games.sushi_go.rounds import maki_rolls, on_wasabi, points_added
from tableside.games.sushi_go.rules import MAKI_ICONS, NIGIRI, SETS, Card, Cards, set_points
from tableside.mechanics.piles import without
from tableside.mechanics.seats import next_seat
from tableside.seating import whom, whose
from tableside.words import count, listed


def lesson(view: View, better: Cards, played: Cards, gain: float) -> str:
    worth = f"Played out, that leaves you about {count(round(gain), 'point')} better off against your rivals."
    if len(view.rivals) == 1:
        worth = f"Played out, that gains about {count(round(gain), 'point')} on {whom(view.rivals[0])}."
    return " ".join([*_differences(view, better, played), worth])


def _differences(view: View, better: Cards, played: Cards) -> list[str]:
    if sorted(better) == sorted(played):
        return ["In that order, your wasabi goes to a better nigiri."]
    said = []
    if len(better) > len(played):
        said.append("Your chopsticks take two cards here.")
    elif len(better) < len(played):
        said.append("One card is enough here, and you keep your chopsticks.")
    for index, card in enumerate(better):
        if card in without(better, played):
            does = [_for_you(view, view.played + better[:index], card), _against(view, better, card)]
            subject = "A second" if card in better[:index] else "The"
            said.append(f"{subject} {card} {listed(filter(None, does))}.")
    drawbacks = [_drawback(view, card) for card in without(played, better)[:1]]
    return [*said, *filter(None, drawbacks)]


def _for_you(view: View, plate: Cards, card: Card) -> str:
    rules = view.open.rules
    points = points_added(plate, card, rules)
    if card in SETS and not points:
        size, _ = SETS[card]
        verb = "adds to" if plate.count(card) % size else "starts"
        return f"{verb} a set worth {set_points(card, rules)}"
    if card in SETS:
        return f"completes a set for {points}"
    if card in MAKI_ICONS:
        return f"gives you {count(maki_rolls((*plate, card)), 'roll')} to {_most_rolls(view)}"
    if card is Card.PUDDING:
        own = view.open.puddings(view.seat) + (*plate[len(view.played) :], card).count(card)
        return f"gives you {count(own, 'pudding')} to {_most_puddings(view)}"
    if card is Card.WASABI:
        return "multiplies your next nigiri"
    if card is Card.CHOPSTICKS:
        return "let you take two cards from a later hand"
    if card is Card.DUMPLING and points_added((*plate, card), card, rules) > points:
        return f"scores {points} and makes the next one worth more"
    is_dipped = card in NIGIRI and on_wasabi(plate).empty
    return f"scores {points} on your wasabi" if is_dipped else f"scores {points}"


def _most_rolls(view: View) -> str:
    rolls, seat = max((maki_rolls(view.open.played[seat - 1]), seat) for seat in view.rivals)
    return f"{whose(seat)} {rolls}"


def _most_puddings(view: View) -> str:
    seat = max(view.rivals, key=view.open.puddings)
    return f"{whose(seat)} {view.open.puddings(seat)}"


def _against(view: View, pick: Cards, card: Card) -> str:
    """What the next player loses, if the card is the last of its kind in the hand and would suit them."""
    neighbour = next_seat(view.seat, players=view.open.players)
    points = points_added(view.open.played[neighbour - 1], card, view.open.rules)
    if points <= max(NIGIRI.values()) or card in without(view.hand, pick):
        return ""
    return f"denies {whom(neighbour)} {count(points, 'point')}"


def _drawback(view: View, card: Card) -> str:
    """Why the card that was kept did less than it seemed to."""
    is_all_known = not view.blind and all(len(known) == len(view.hand) for known in view.known)
    if card in SETS and is_all_known:
        size, _ = SETS[card]
        left = sum(known.count(card) for known in view.known)
        if view.played.count(card) % size + left < size:
            return f"Too few {card} were left in the hands to finish a set."
    if card in NIGIRI and card is not Card.SQUID and on_wasabi(view.played).empty:
        return f"The {card} used up your wasabi."
    if view.hand.count(card) >= view.open.players and len(view.hand) > view.open.players:
        return f"The {card} could wait: the hand held enough for one to come back."
    rolls = maki_rolls(view.played)
    most_rolls = max(maki_rolls(view.open.played[seat - 1]) for seat in view.rivals)
    if card in MAKI_ICONS and abs(rolls - most_rolls) >= MAKI_ICONS[card]:
        return f"Maki scores only by rank, and you had {count(rolls, 'roll')} to {_most_rolls(view)}."
    puddings = view.open.puddings(view.seat)
    if card is Card.PUDDING and abs(puddings - max(map(view.open.puddings, view.rivals))) > 1:
        return f"Pudding scores only by rank, and you had {puddings} to {_most_puddings(view)}."
    return ""
