"""The table as one player sees it. Like cards are stacked, so that five plates fit on a phone."""

from collections import Counter
from dataclasses import replace

from tableside import Face
from tableside.games.sushi_go.match.state import DEAL, Open, View, spelled
from tableside.games.sushi_go.rounds import maki_rolls, on_wasabi
from tableside.games.sushi_go.rules import MAKI_ICONS, Card, Cards
from tableside.layouts import Layout, Place
from tableside.matches import choice
from tableside.mechanics.piles import without
from tableside.mechanics.seats import next_seat
from tableside.scenes import Edit, Item, Row
from tableside.seating import whom
from tableside.words import count

TWO = "two cards"  # `picked` once chopsticks are called; after the first card, it is that card


def lay_out(view: View, picked: str) -> Layout:
    table = view.open
    places = tuple(_place(view, seat) for seat in range(1, table.players + 1))
    label = f"Your plate, in round {table.round} of {table.rules.rounds}"
    plate = Row(label, _plate(table, view.seat) or (Item(Face(), "No cards yet", mark="dim"),))
    if not view.hand:
        is_over = table.round == table.rules.rounds
        deal = () if is_over else (choice(f"Deal round {table.round + 1}", DEAL),)
        return Layout(f"Round {table.round} is scored", places, (plate,), choices=deal)
    first: Cards = (Card(picked),) if picked in view.hand else ()
    if first:
        prompt = "Take a second card"
    elif picked:
        prompt = "Take the first of two cards"
    else:
        prompt = "Keep one card"
    hand = _hand(view, first, first_of_two=picked == TWO)
    return Layout(prompt, places, (plate,), hand, _chopsticks(view, picked))


def _place(view: View, seat: int) -> Place:
    """The player's own plate lies in the middle, where it is drawn larger."""
    status = count(view.open.scores[seat - 1], "point")
    if seat != view.seat:
        return Place(seat, status, _plate(view.open, seat))
    if view.blind:
        status += f", blind pile of {view.blind}"
    elif view.open.players > 2:
        status += f", passing to {whom(next_seat(seat, players=view.open.players))}"
    return Place(seat, status)


def _plate(table: Open, seat: int) -> tuple[Item, ...]:
    """This round's cards, and the puddings of every round."""
    cards = table.played[seat - 1]
    wasabi = on_wasabi(cards)
    dipped = [cards[index] for index in wasabi.dipped]
    held = Counter(card for card in without(cards, dipped) if card not in MAKI_ICONS)
    held[Card.WASABI] = wasabi.empty
    held[Card.PUDDING] = table.puddings(seat)
    items = [_stack(card, held[card]) for card in Card if held[card]]
    items += [_dipped(card) for card in dipped]
    if rolls := maki_rolls(cards):
        items.append(Item(replace(Card.MAKI_1.face, text=str(rolls)), count(rolls, "maki roll")))
    return tuple(items)


def _stack(card: Card, held: int) -> Item:
    if held == 1:
        return Item(card.face, card)
    return Item(replace(card.face, text=f"×{held}"), f"{held} {card}")


def _dipped(nigiri: Card) -> Item:
    symbols = f"{nigiri.face.symbol} {Card.WASABI.face.symbol}"
    face = replace(nigiri.face, symbol=symbols, caption=f"{nigiri.face.caption} on wasabi")
    return Item(face, f"{nigiri} on wasabi")


def _hand(view: View, first: Cards, *, first_of_two: bool) -> tuple[Item, ...]:
    marked = view.chosen or first
    items = []
    for card in sorted(view.hand, key=list(Card).index):
        if card in marked:
            marked = without(marked, (card,))
            items.append(Item(card.face, card, mark="picked", edit={"picked": TWO}))
        else:
            edit: Edit = {"picked": card} if first_of_two else {"move": spelled((*first, card))}
            items.append(Item(card.face, card, edit=edit))
    return tuple(items)


def _chopsticks(view: View, picked: str) -> tuple[Item, ...]:
    """Also offered for chopsticks still in the hand, so that the reader learns why those cannot be used."""
    label = "Take just one" if picked else "Use chopsticks"
    face = Face(symbol="chopsticks", colour="teal", caption=label, form="chip")
    if Card.CHOPSTICKS in view.played:
        return (Item(face, label, edit={"picked": "" if picked else TWO}),)
    if Card.CHOPSTICKS in view.hand:
        return (Item(face, label, mark="dim", edit={"move": spelled(view.hand[:2])}),)
    return ()
