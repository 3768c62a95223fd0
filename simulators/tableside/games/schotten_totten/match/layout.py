"""The table as one player sees it: the border runs across, with their own side below it."""

from collections.abc import Iterator
from dataclasses import replace

from tableside import Face
from tableside.games.schotten_totten.match.narration import PASS, spelled
from tableside.games.schotten_totten.match.state import View, rival
from tableside.games.schotten_totten.rules import SIDE, STONE_FACE, STONES, Card
from tableside.layouts import Layout, Place
from tableside.maps import Map, Region, Shape, Space, Token
from tableside.matches import choice
from tableside.pieces import Colour
from tableside.scenes import Edit, Item, Mark
from tableside.seating import name, whom
from tableside.words import count

_CARD = (0.88, 1.15)
_STONE = (0.92, 1.15)
_STEP = 1.2  # from one card of a side to the next
_NEAREST = 1.3  # from the border to a side's first card
_HALF = (0.65, _NEAREST + (SIDE - 1) * _STEP + 0.65)  # from the border to each edge of a player's half
_LETTERS = 4  # of its holder's name that fit on a stone


def lay_out(view: View, picked: str) -> Layout:
    table = view.table
    places = tuple(Place(seat, count(len(table.held(seat)), "stone")) for seat in (1, 2))
    halves = [_half(view, seat) for seat in (1, 2)]
    shapes = [shape for number in STONES for shape in _shapes_at(view, number, picked)]
    border = Map(f"{count(view.deck, 'card')} in the deck", (*halves, *shapes))
    cards = sorted(view.hand, key=lambda card: (card.value, card.colour))
    hand = tuple(_card_in_hand(card, picked) for card in cards)
    if not view.plays:
        return Layout("You have nowhere to play", places, (border,), hand, (choice("Pass", PASS),))
    return Layout("Tap a stone" if picked else "Pick a card", places, (border,), hand)


def _card_in_hand(card: Card, picked: str) -> Item:
    if str(card) == picked:
        return Item(card.face, str(card), mark="picked", edit={"picked": ""})
    return Item(card.face, str(card), edit={"picked": card})


def _towards(view: View, seat: int) -> int:
    return 1 if seat == view.seat else -1


def _half(view: View, seat: int) -> Region:
    """It also keeps the map one size, however few cards are down."""
    top, bottom = sorted(_towards(view, seat) * y for y in _HALF)
    return Region(((STONES[0] - 0.52, top), (STONES[-1] + 0.52, bottom)), "blue" if seat == view.seat else "")


def _shapes_at(view: View, number: int, picked: str) -> Iterator[Shape]:
    """A stone, with the cards on each side of it."""
    stone = view.table.stone(number)
    edit = {"move": spelled(picked, number) if picked else f"claim {number}"}
    yield _stone(view, number, edit)
    if picked and number in view.table.with_room(view.seat):
        yield _room(number, len(stone.side(view.seat)), edit)
    for seat in (rival(view.seat), view.seat):
        for place, card in enumerate(stone.side(seat)):
            y = _towards(view, seat) * (_NEAREST + place * _STEP)
            yield Token(str(card), (number, y), _card_played(view, number, seat, card), _CARD)


def _stone(view: View, number: int, edit: Edit) -> Token:
    holder = view.table.stone(number).holder
    face = replace(STONE_FACE, text=str(number), form="chip")
    label = f"Stone {number}"
    if holder:
        colour: Colour = "blue" if holder == view.seat else "orange"
        face = replace(face, symbol="", colour=colour, caption=name(holder)[:_LETTERS])
        label += f", held by {whom(holder)}"
    return Token(f"stone {number}", (number, 0), Item(face, label, edit=edit), _STONE, solid=True)


def _room(number: int, played: int, edit: Edit) -> Space:
    """All that is left of a side, so that it is easy to tap."""
    middle = _NEAREST + (played + SIDE - 1) / 2 * _STEP
    height = _CARD[1] + (SIDE - 1 - played) * _STEP
    item = Item(Face(text="+"), f"Play at stone {number}", edit=edit)
    return Space(f"room {number}", (number, middle), item, (_CARD[0], height))


def _card_played(view: View, number: int, seat: int, card: Card) -> Item:
    mark: Mark = ""
    if card == view.table.last:
        mark = "picked"
    elif view.table.stone(number).holder == rival(seat):
        mark = "dim"
    return Item(card.face, f"{name(seat)}, stone {number}: {card}", mark=mark)
