"""The table as one player sees it. A card is given in three taps: the card, the receiver and the claim."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tableside import Face
from tableside.games.cockroach_poker.match.choices import CARDS, FALSE, PASS, TRUE, giving, paying, payments
from tableside.games.cockroach_poker.match.state import Open, View
from tableside.games.cockroach_poker.rules import Card, Claim
from tableside.games.cockroach_poker.taking import tally
from tableside.layouts import Layout, Place
from tableside.matches import BACK, choice
from tableside.scenes import Edit, Item, Mark, Row, chip
from tableside.seating import does, name, whom
from tableside.words import count

_FACE_DOWN = Face(text="?", colour="grey")
_CROWN = "♛"  # beside a pile's count, which leaves no room for a second symbol
_CLAIMS_SHOWN = 2  # the log has the earlier ones


def lay_out(view: View, picked: str) -> Layout:
    """`picked` is a card, and then perhaps a slash and its receiver."""
    table = view.open
    layout = Layout(
        "",
        places=tuple(_place(view, seat) for seat in range(1, table.players + 1)),
        middle=(Row(_heading(table), tuple(_middle(view))),),
        hand=_hand(view, {}),
    )
    if table.is_over or table.turn != view.seat:
        return layout
    if table.to_answer:
        answers = [choice("True", TRUE), choice("False", FALSE)]
        if table.receivers:
            answers.append(choice("Look and pass on", PASS))
        return replace(layout, prompt=f'Is "{table.to_answer.claim}" true?', choices=tuple(answers))
    card_name, _, seat = picked.partition("/")
    card = CARDS[card_name] if CARDS.get(card_name) in view.hand else None
    if table.to_pay:
        return _paying(layout, view, table.to_pay, card)
    receiver = next((other for other in table.receivers if str(other) == seat), None)
    return _giving(layout, view, view.card or card, receiver)


def _giving(layout: Layout, view: View, card: Card | None, receiver: int | None) -> Layout:
    table = view.open
    if not table.is_passing:
        taps = {each: {"picked": "" if each == card else str(each)} for each in view.hand}
        layout = replace(layout, hand=_hand(view, taps, picked=card))
    if card is None:
        return replace(layout, prompt="Choose a card to give")
    if len(table.receivers) == 1:
        [receiver] = table.receivers
    else:
        places = tuple(_to_choose(place, table, card, receiver) for place in layout.places)
        layout = replace(layout, places=places)
    if receiver is None:
        return replace(layout, prompt=f"Tap who gets {card.title}")
    if table.players > 4 and len(layout.hand) > 5:  # on a phone, the claims need the middle's room
        layout = replace(layout, middle=())
    claims = tuple(choice(claim.face.caption, giving(card, receiver, claim)) for claim in Claim)
    return replace(layout, prompt=f"Tell {name(receiver)} about {card.title}", choices=claims)


def _to_choose(place: Place, table: Open, card: Card, receiver: int | None) -> Place:
    """A player who has seen the card can be tapped too: the refusal says why not."""
    if place.seat == table.turn:
        return place
    if place.seat not in table.receivers:
        return replace(place, mark="dim", edit={"move": giving(card, place.seat, Claim.ROYAL)})
    mark = "picked" if place.seat == receiver else place.mark
    return replace(place, mark=mark, edit={"picked": f"{card}/{place.seat}"})


def _paying(layout: Layout, view: View, claim: Claim, first: Card | None) -> Layout:
    ways = payments(view.hand, claim)
    in_pairs = {card for way in ways if len(way) == 2 for card in way}
    if first not in in_pairs:
        first = None
    taps: dict[Card, Edit] = {}
    for card in view.hand:
        if card not in in_pairs:
            taps[card] = {"move": paying([card])}
        elif first is None:
            taps[card] = {"picked": str(card)}
        elif card == first and (card, card) not in ways:
            taps[card] = {"picked": ""}
        else:
            taps[card] = {"move": paying([first, card])}
    hand = _hand(view, taps, picked=first)
    if first:
        return replace(layout, prompt="Lay out a second card", hand=hand, choices=(BACK,))
    prompt = f"Lay out one {claim}, or two other cards"
    is_last = sum(not card.is_special for card in view.hand) == 1
    return replace(layout, prompt="Lay out your last animal" if is_last else prompt, hand=hand)


def _hand(view: View, taps: Mapping[Card, Edit], *, picked: Card | None = None) -> tuple[Item, ...]:
    """Like cards are stacked."""
    return tuple(
        Item(
            replace(card.face, text=f"×{copies}" if copies > 1 else ""),
            f"{copies} × {card}" if copies > 1 else str(card),
            mark="picked" if card == picked else "",
            edit=taps.get(card),
        )
        for card, copies in Counter(view.hand).items()
    )


def _place(view: View, seat: int) -> Place:
    table = view.open
    piles = []
    for animal, held in tally(table.tableaus[seat - 1]).items():
        has_royal = Card(animal, royal=True) in table.tableaus[seat - 1]
        face = replace(animal.face, text=f"{held}{_CROWN if has_royal else ''}")
        if table.players > 3 and seat != view.seat:  # the names no longer fit a phone
            face = replace(face, caption="", form="die")
        label = f"{held} × {animal}{', with the royal' if has_royal else ''}"
        piles.append(Item(face, label, mark="bad" if held >= table.limit - 1 else ""))
    note = "loses" if table.is_over and seat == table.turn else ""
    if table.has_seen(seat) and table.players > 2:
        note = "saw it"
    return Place(
        seat, items=tuple(piles), cards=None if seat == view.seat else view.holds[seat - 1], note=note
    )


def _heading(table: Open) -> str:
    if table.offers:
        offer = table.offers[-1]
    elif table.called:
        return f'The last card, claimed as "{table.called.offer.claim}"'
    else:
        return f"{table.limit} of one animal lose"
    return f'{does(offer.giver, "tell")} {whom(offer.receiver)}: "{offer.claim}"'


def _middle(view: View) -> Iterator[Item]:
    table = view.open
    if view.top:
        yield Item(view.top.face, f"{view.top}, on a pile of {count(view.pile, 'card')}", note="penalty")
    if table.called:
        card = table.called.card
        yield Item(card.face, str(card), mark="bad", note=f"to {whom(table.called.taker)}")
    if view.card:
        yield Item(view.card.face, str(view.card), mark="picked", note="it is")
    elif table.offers:
        yield Item(_FACE_DOWN, "A card, face down", mark="picked", note="the card")
    for offer in table.offers[-_CLAIMS_SHOWN:]:
        mark: Mark = "" if offer == table.offers[-1] else "dim"
        yield replace(chip(f'"{offer.claim.face.caption}"', None), mark=mark, note=name(offer.giver))
