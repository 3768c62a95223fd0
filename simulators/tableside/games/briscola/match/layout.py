"""The table as one player sees it."""

from tableside import Face
from tableside.games.briscola.match.state import Open, View
from tableside.layouts import Layout, Place
from tableside.scenes import Item, Row
from tableside.seating import name
from tableside.words import count


def lay_out(view: View) -> Layout:
    return Layout(
        "Play a card",
        places=tuple(_place(view, seat) for seat in range(1, view.open.players + 1)),
        middle=(_trump_and_stock(view), _trick(view.open)),
        hand=tuple(Item(card.face, str(card), edit={"move": card}) for card in view.hand),
    )


def _place(view: View, seat: int) -> Place:
    table = view.open
    taken = sum(table.rules.points(card) for each in table.side(seat) for card in table.piles[each - 1])
    return Place(seat, count(taken, "point"), cards=None if seat == view.seat else view.holds(seat))


def _trump_and_stock(view: View) -> Row:
    table = view.open
    trump = Item(table.turned.face, str(table.turned), mark="" if view.stock else "dim", note="trump")
    stock_face = Face(text=str(view.stock), symbol="cards", colour="grey")
    stock = Item(stock_face, count(view.stock, "card"), note="stock")
    return Row("", (trump, stock))


def _trick(table: Open) -> Row:
    if table.last and not table.trick:
        items = [
            Item(card.face, str(card), mark="good" if seat == table.leader else "dim", note=name(seat))
            for seat, card in table.last
        ]
        return Row("The last trick", tuple(items))
    items = [Item(card.face, str(card), note=name(seat)) for seat, card in table.played]
    return Row("This trick", tuple(items))
