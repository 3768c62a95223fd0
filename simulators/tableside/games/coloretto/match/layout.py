"""The table as one player sees it."""

from collections.abc import Iterator
from dataclasses import replace

from tableside import Face
from tableside.games.coloretto.match.state import Table, View, as_player
from tableside.games.coloretto.rules import Special
from tableside.layouts import Layout, Place
from tableside.maps import Map, Shape, Space, Token, Words
from tableside.scenes import Edit, Item
from tableside.seating import whom
from tableside.words import count, sentence

_APART = 1.1  # from one card to the next, across or down
_SUPPLY = 5  # how far the supply lies to the right of the row cards


def lay_out(view: View) -> Layout:
    table = view.table
    rows = [shape for row in range(1, len(table.rows) + 1) for shape in _row(table, row)]
    return Layout(
        "Add it to a row" if table.drawn else "Draw, or take a row",
        places=tuple(_place(table, seat) for seat in range(1, table.players + 1)),
        middle=(Map(_scoring_card(table), (*rows, *_supply(view))),),
    )


def _scoring_card(table: Table) -> str:
    side = table.rules.side()
    return f"{sentence(side)} side: sets score {', '.join(map(str, table.rules.table(side)))}"


def _place(table: Table, seat: int) -> Place:
    player = as_player(table.collections[seat - 1])
    largest_first = sorted(player.colors, key=lambda colour: player.colors[colour], reverse=True)
    piles = [_pile(colour.face, player.colors[colour], colour) for colour in largest_first]
    if player.jokers:
        piles.append(_pile(Special.JOKER.face, player.jokers, "joker"))
    if player.plus_twos:
        piles.append(_pile(Face(caption="× +2"), player.plus_twos, "+2"))
    note = "waits" if table.took[seat - 1] else ""
    return Place(seat, count(table.points(seat), "point"), tuple(piles), note=note)


def _pile(face: Face, cards: int, kind: str) -> Item:
    return Item(replace(face, text=str(cards), form="die"), f"{cards} × {kind}")


def _supply(view: View) -> Iterator[Shape]:
    """The pile, or the card just drawn from it, and how near the end is."""
    table = view.table
    level = (len(table.rows) + 1) / 2 * _APART - 0.5
    if table.drawn:
        drawn = Item(table.drawn.face, f"Drawn: {table.drawn}", mark="picked")
        yield Token("drawn", (_SUPPLY, level), drawn)
    else:
        face = Face(symbol="cards", colour="blue", caption="Draw", form="die")
        yield Token("supply", (_SUPPLY, level), Item(face, "Draw a card", edit={"move": "draw"}), stack=3)
    above = len(view.unseen) - table.rules.under_last_round
    text = "The last\nround" if above < 0 else f"{above} before\nthe last\nround"
    yield Words((_SUPPLY, level + 1.3), text, bold=above < 0)


def _row(table: Table, row: int) -> Iterator[Shape]:
    """Any part of a row can be tapped, even when the rules forbid it: the refusal says why."""
    tap = {"move": f"place {row}" if table.drawn else f"take {row}"}
    level = row * _APART
    yield Space(f"row {row}", (0, level), _row_card(table, row, tap))
    if row in table.took:
        yield Words((2 * _APART, level), f"Taken by {whom(table.took.index(row) + 1)}")
        return
    cards = table.rows[row - 1]
    for place, card in enumerate(cards, 1):
        item = Item(card.face, f"Row {row}: {card}", edit=tap)
        yield Token(f"card {row}.{place}", (place * _APART, level), item)
    free = Item(Face(form="disc"), f"Row {row}: a free place", mark="dim", edit=tap if table.drawn else None)
    for place in range(len(cards) + 1, table.limit(row) + 1):
        yield Space(f"place {row}.{place}", (place * _APART, level), free)


def _row_card(table: Table, row: int, tap: Edit) -> Item:
    face = Face(text=str(row), form="die")
    if row in table.took:
        return Item(face, f"Row {row}, taken", mark="dim", edit=tap)
    face = replace(face, colour="green" if table.players == 2 else "brown")
    if table.drawn:
        return Item(replace(face, caption="Add"), f"Add to row {row}", edit=tap)
    return Item(replace(face, caption="Take"), f"Take row {row}", edit=tap)
