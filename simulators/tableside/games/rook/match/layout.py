"""The table as one player sees it."""

from dataclasses import replace

from tableside import Face
from tableside.games.rook.match.state import SEATS, Open, Phase, Trick, View, left_of, team_of
from tableside.games.rook.rules import NEST, Card, Suit
from tableside.layouts import Layout, Place
from tableside.matches import choice
from tableside.scenes import Item, Mark, Row
from tableside.seating import name, whose
from tableside.words import count, figure, sentence, signed, spelled


def lay_out(view: View) -> Layout:
    by_phase = {Phase.BIDDING: _bidding, Phase.NEST: _nest, Phase.TRICKS: _tricks, Phase.SCORED: _scored}
    layout = by_phase[view.open.phase](view)
    return replace(layout, places=tuple(_place(view, seat) for seat in SEATS))


def _bidding(view: View) -> Layout:
    table = view.open
    bids = [replace(choice(str(bid), f"bid {bid}"), label=f"Bid {bid}") for bid in table.higher_bids]
    return Layout(
        "Bid or pass",
        middle=(_nest_and_bid(view),),
        hand=tuple(_card(card, "play") for card in view.hand),
        choices=(choice("Pass", "pass"), *bids),
    )


def _nest(view: View) -> Layout:
    table = view.open
    if view.seat != table.bidder:
        hand = tuple(_card(card, "play") for card in view.hand)
        return Layout("", middle=(_nest_and_bid(view),), hand=hand)
    owed = NEST - len(view.nest)
    cards = tuple(_card(card, "keep") for card in view.nest)
    nest = Row("The nest", cards, prompt="tap a card to take it back" if cards else "")
    colours = tuple(
        Item(colour.face, f"Name {colour} as trump", edit={"move": f"trump {colour}"}) for colour in Suit
    )
    return Layout(
        f"Put {spelled(owed)} in the nest" if owed else "Name trump",
        middle=(nest,),
        hand=tuple(_card(card, "nest") for card in view.hand),
        choices=() if owed else colours,
    )


def _tricks(view: View) -> Layout:
    table, trick = view.open, view.open.trick
    allowed = trick.allows(view.hand) if table.turn == view.seat else view.hand
    if trick.cards or len(table.tricks) == 1:
        on_show = _trick("This trick", trick)
    else:
        on_show = _trick("The trick just taken", table.tricks[-2])
    trump = Item(replace(trick.trump.face, form="tile"), trick.trump, note="trump")
    captured = [_captured(view, seat) for seat in (view.seat, left_of(view.seat))]
    return Layout(
        _what_to_play(view),
        middle=(Row("", (trump, *captured)), on_show),
        hand=tuple(_card(card, "play", "" if card in allowed else "dim") for card in view.hand),
    )


def _scored(view: View) -> Layout:
    table, hand = view.open, view.open.scored[-1]
    scores = tuple(_score(view, seat) for seat in (view.seat, left_of(view.seat)))
    nest = tuple(Item(card.face, str(card)) for card in view.nest)
    return Layout(
        f"Hand {len(table.scored)} is over",
        middle=(
            Row(
                f"{sentence(whose(hand.bidder))} bid of {hand.bid} is {'made' if hand.is_made else 'missed'}",
                scores,
            ),
            _trick("The last trick", table.trick),
            Row(f"The nest: {count(table.points(view.nest), 'point')}", nest),
        ),
        choices=() if table.winning_team else (choice("Deal the next hand", "deal"),),
    )


def _place(view: View, seat: int) -> Place:
    table = view.open
    total = f"Team: {figure(table.totals[team_of(seat) - 1])}"
    return Place(seat, total, note=_role(table, seat))


def _role(table: Open, seat: int) -> str:
    if table.phase is not Phase.BIDDING:
        if seat == table.bidder:
            return f"bid {table.bid}"
    elif seat in table.passed:
        return "passed"
    elif bid := table.bids[seat - 1]:
        return f"bid {bid}"
    return "dealer" if seat == table.dealer else ""


def _what_to_play(view: View) -> str:
    trick = view.open.trick
    if not trick.cards:
        return "Lead any card"
    if any(card.suit(trick.trump) == trick.colour for card in view.hand):
        return f"Follow {trick.colour}"
    return "Play any card"


def _card(card: Card, verb: str, mark: Mark = "") -> Item:
    return Item(card.face, str(card), mark, edit={"move": f"{verb} {card}"})


def _figure(text: str, caption: str, note: str) -> Item:
    return Item(Face(text=text, caption=caption, form="tile"), f"{caption}: {text}", note=note)


def _side(view: View, seat: int) -> str:
    return "Us" if team_of(seat) == team_of(view.seat) else "Them"


def _captured(view: View, seat: int) -> Item:
    table, team = view.open, team_of(seat)
    note = f"bid {table.bid}" if team == team_of(table.bidder) else "captured"
    return _figure(str(table.captured[team - 1]), _side(view, seat), note)


def _score(view: View, seat: int) -> Item:
    hand, team = view.open.scored[-1], team_of(seat)
    return _figure(str(hand.captured[team - 1]), _side(view, seat), f"score {signed(hand.scores[team - 1])}")


def _nest_and_bid(view: View) -> Row:
    table = view.open
    face = Face(text=str(view.nest_size), symbol="cards", colour="grey")
    nest = Item(face, count(view.nest_size, "card"), note="nest")
    bid = [_figure(str(table.bid), "Bid", name(table.bidder))] if table.bidder else []
    return Row(f"Hand {len(table.scored) + 1}, playing to {table.rules.target}", (nest, *bid))


def _trick(label: str, trick: Trick) -> Row:
    is_taken = not trick.yet_to_play
    items = [
        Item(card.face, str(card), "good" if is_taken and seat == trick.winner else "", name(seat))
        for seat, card in trick.played
    ]
    return Row(label, tuple(items))
