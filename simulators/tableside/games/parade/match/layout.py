"""The table as one player sees it. One tap shows what a card would take, and a second plays it."""

from dataclasses import replace

from tableside import Face
from tableside.games.parade.five_crowns import CrownsCard, is_pair
from tableside.games.parade.line import Marcher, line_row
from tableside.games.parade.match.narration import spelled, spelled_stack
from tableside.games.parade.match.state import CrownsView, View
from tableside.games.parade.rules import COLOURS, Card
from tableside.games.parade.scoring import score_lines, total
from tableside.layouts import Layout, Place
from tableside.mechanics.piles import adding
from tableside.pieces import COLOUR_SYMBOLS
from tableside.scenes import Item, Row
from tableside.words import count


def lay_out(view: View, picked: str) -> Layout:
    table = view.open
    places = tuple(_place(view, seat) for seat in range(1, len(table.collections) + 1))
    tried = next((card for card in view.hand if str(card) == picked), None)
    if table.keeping:
        hand = tuple(_keepable(view, card, tried) for card in view.hand)
        prompt = "Tap a second card to collect" if tried else "Tap two cards to collect"
        return Layout(prompt, places, middle=_collection(view), hand=hand)
    parade = line_row(table.parade, tried)
    pile = "Last round" if table.turns_left else f"{view.pile} to draw"
    hand = tuple(_playable(card, tried, takes=len(table.outcome(card).taken)) for card in view.hand)
    return Layout(_prompt(tried), places, (replace(parade, label=f"{parade.label}. {pile}"),), hand)


def lay_out_crowns(view: CrownsView, picked: str) -> Layout:
    table = view.open
    tried = next((card for card in view.hand if str(card) == picked), None)
    pairs: tuple[Item, ...] = ()
    if tried and table.rules.pairs:
        pairs = tuple(_under(tried, card) for card in view.hand if is_pair(tried, card))
    return Layout(
        "Tap it again, or pair it" if pairs else _prompt(tried),
        places=tuple(Place(seat, cards=None if seat == view.seat else view.rival) for seat in (1, 2)),
        middle=(line_row(table.parade, tried, pairs=[stack.top for stack in table.stacks]),),
        hand=tuple(_playable(card, tried, takes=len(view.outcome((card,)).taken)) for card in view.hand),
        choices=pairs,
    )


def _prompt(tried: Marcher | None) -> str:
    return "Tap it again to play it" if tried else "Tap a card to try it"


def _playable(card: Marcher, tried: Marcher | None, *, takes: int) -> Item:
    if card == tried:
        return Item(card.face, str(card), mark="picked", note="play it", edit={"move": str(card)})
    return Item(card.face, str(card), note=f"takes {takes}", edit={"picked": str(card)})


def _under(top: CrownsCard, card: CrownsCard) -> Item:
    face = replace(card.face, caption="under it", form="chip")
    return Item(face, f"{card} under it", edit={"move": spelled_stack((top, card))})


def _keepable(view: View, card: Card, first: Card | None) -> Item:
    """Once one card is picked, each other shows the score that the two would leave, as things stand."""
    if first is None:
        return Item(card.face, str(card), edit={"picked": str(card)})
    if card == first:
        return Item(card.face, str(card), mark="picked", note="picked", edit={"picked": ""})
    both = [held for held in view.hand if held in (first, card)]
    score = total(adding(view.open.collections, view.seat, both), view.seat, view.open.rules)
    return Item(card.face, str(card), note=count(score, "pt"), edit={"move": spelled(both)})


def _collection(view: View) -> tuple[Row, ...]:
    cards = sorted(
        view.open.collections[view.seat - 1], key=lambda card: (COLOURS.index(card.suit), card.value)
    )
    return (Row("Your collection", tuple(Item(card.face, str(card)) for card in cards)),) if cards else ()


def _place(view: View, seat: int) -> Place:
    """A stack for each colour. The reader's also show what they score."""
    table = view.open
    suits = [card.suit for card in table.collections[seat - 1]]
    held = [colour for colour in COLOURS if colour in suits]
    stacks = []
    for colour, (points, text, _) in zip(
        held, score_lines(table.collections, seat, table.rules), strict=True
    ):
        face = Face(f"×{suits.count(colour)}", COLOUR_SYMBOLS[colour], colour, form="die")
        stacks.append(Item(face, text, note=count(points, "pt") if seat == view.seat else ""))
    return Place(seat, count(total(table.collections, seat, table.rules), "point"), tuple(stacks))
