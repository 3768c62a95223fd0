"""The table as one player sees it."""

from collections import Counter
from dataclasses import replace

from tableside import Face
from tableside.games.love_letter.match.choosing import Choosing
from tableside.games.love_letter.match.narration import NEXT_ROUND
from tableside.games.love_letter.match.state import View
from tableside.games.love_letter.rules import Card
from tableside.layouts import Layout, Place
from tableside.matches import BACK, choice
from tableside.scenes import Item, Row
from tableside.seating import name, whom, whose
from tableside.words import count, listed

_EFFECTS = {
    Card.GUARD: "guess",
    Card.PRIEST: "look",
    Card.BARON: "compare",
    Card.HANDMAID: "protect",
    Card.PRINCE: "redraw",
    Card.KING: "swap",
    Card.COUNTESS: "nothing",
    Card.PRINCESS: "you lose",
}


def lay_out(view: View, picked: str) -> Layout:
    places = tuple(_place(view, seat) for seat in range(1, len(view.tokens) + 1))
    if view.winners:
        choices = () if view.rules.champions(view.tokens) else (choice("Next round", NEXT_ROUND),)
        prompt = f"The round goes to {listed(map(whom, view.winners))}"
        return Layout(prompt, places, middle=(_showdown(view),), choices=choices)
    if view.round.seat != view.seat:
        hand = tuple(Item(card.face, card, note=_EFFECTS[card]) for card in view.round.hand(view.seat))
        return Layout("", places, middle=(_deck(view), _unseen(view)), hand=hand)
    choosing = Choosing.of(view.round, picked)
    return Layout(
        _prompt(choosing),
        places=tuple(_to_choose(place, choosing) for place in places),
        middle=_middle(view, choosing),
        hand=_hand(choosing),
        choices=(BACK,) if choosing.words else (),
    )


def _prompt(choosing: Choosing) -> str:
    if choosing.target:
        return f"Guard: name {whose(choosing.target)} card"
    if choosing.card:
        return f"{choosing.card.title()}: tap a player"
    return "Discard a card, with no effect" if choosing.must_discard else "Play a card"


def _place(view: View, seat: int) -> Place:
    suitor = view.round.suitor(seat)
    status = f"{view.tokens[seat - 1]} of {view.rules.tokens_to_win(len(view.tokens))} tokens"
    discards = tuple(_discarded(card, copies) for card, copies in Counter(suitor.discards).items())
    if not suitor.hand:
        return Place(seat, status, discards, mark="dim", note="out")
    notes = ["protected"] if suitor.protected else []
    if seat in view.known:
        notes.append(f"holds {view.known[seat].title()}")
    return Place(seat, status, discards, note="" if view.winners else ", ".join(notes))


def _discarded(card: Card, copies: int) -> Item:
    """By name, as a place is too small for a card's own caption to be read."""
    caption = f"{card.title()} ×{copies}" if copies > 1 else card.title()
    return Item(Face(card.face.text, colour=card.face.colour, caption=caption, form="chip"), caption)


def _to_choose(place: Place, choosing: Choosing) -> Place:
    if place.seat == choosing.target:
        return replace(place, mark="picked")
    if choosing.card is None or choosing.target:
        return place
    if place.seat == choosing.now.seat and choosing.card != Card.PRINCE:
        return place
    word = str(place.seat)
    return replace(place, mark="" if choosing.allows(word) else "dim", edit=choosing.edit(word))


def _middle(view: View, choosing: Choosing) -> tuple[Row, ...]:
    """Once a card is chosen, the deck makes room for the button that goes back."""
    if choosing.target:
        return (_guesses(view, choosing, choosing.target),)
    return (_unseen(view),) if choosing.card else (_deck(view), _unseen(view))


def _deck(view: View) -> Row:
    left = len(view.round.deck)
    deck = Item(Face(text=str(left), symbol="cards", colour="grey"), count(left, "card"), note="deck")
    return Row("", (deck, *(Item(card.face, card, note="aside") for card in view.round.face_up)))


def _unseen(view: View) -> Row:
    return Row(
        "Cards that you have not seen", tuple(_copies(card, left) for card, left in view.unseen.items())
    )


def _copies(card: Card, left: int) -> Item:
    return Item(card.face, card, mark="" if left else "dim", note=f"{left} left")


def _guesses(view: View, choosing: Choosing, target: int) -> Row:
    items = []
    for card, left in view.unseen.items():
        item = replace(_copies(card, left), edit=choosing.edit(card))
        if not choosing.allows(card):
            item = replace(item, mark="dim", note="barred")
        elif card == view.known.get(target):
            item = replace(item, mark="", note="seen")
        items.append(item)
    return Row("Tap the card to name", tuple(items))


def _hand(choosing: Choosing) -> tuple[Item, ...]:
    """A card that is chosen stays in its place, and a tap puts it back."""
    spent = [(choosing.discard, "discard"), (choosing.card, "play")]
    items = []
    for card in choosing.now.hand(choosing.now.seat):
        if use := next((use for use in spent if use[0] == card), None):
            spent.remove(use)
            items.append(Item(card.face, card, mark="picked", note=use[1], edit=BACK.edit))
        elif choosing.card:
            items.append(Item(card.face, card, note="keep"))
        else:
            word = f"discard {card}" if choosing.must_discard else card
            item = Item(card.face, card, note=_EFFECTS[card], edit=choosing.edit(word))
            items.append(item if choosing.allows(word) else replace(item, mark="dim"))
    return tuple(items)


def _showdown(view: View) -> Row:
    """A player who is the last one in need not show their card."""
    items = []
    for seat in view.round.still_in:
        card = view.round.hand(seat)[0] if seat == view.seat else view.known.get(seat)
        item = Item(card.face, card) if card else Item(Face(text="?", colour="grey"), "Not shown")
        items.append(replace(item, mark="good" if seat in view.winners else "dim", note=name(seat)))
    return Row("Still in at the end", tuple(items))
