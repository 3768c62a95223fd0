"""Chooses a move by asking who would get what if everyone now took their best row."""

from collections import Counter

from tableside.games.coloretto.match.state import Table, View
from tableside.games.coloretto.rules import Card
from tableside.matches import Advice
from tableside.seating import name
from tableside.words import count, figure, listed

_ROOM = 0.6  # roughly the points in each free place, to a player who can stay in and fill it


def advise(view: View) -> Advice:
    table = view.table
    seat = view.seat
    if table.drawn:
        return _place(table, seat, table.drawn)
    if not table.with_cards:
        return Advice("draw", "Draw: every row is empty, so there is nothing to take.")
    row = max(table.with_cards, key=lambda row: _lead(table, seat, taking=row))
    adds = count(_gain(table, seat, row), "point")
    if not table.with_room:
        return Advice(f"take {row}", f"Take row {row}, for {adds}: every row is full, so you cannot draw.")
    if _lead_after_drawing(view) > _lead(table, seat, taking=row):
        most = count(max(_gain(table, seat, row) for row in table.with_cards), "point")
        return Advice("draw", f"Draw: no row gives you more than {most} yet, and staying in looks better.")
    risks = []
    if row in table.with_room:
        risks.append("spoil it")
    if len(table.still_in(seat)) > 1:
        risks.append("let someone else take it")
    why = f"could {listed(risks, 'or')}" if risks else "looks no better"
    return Advice(f"take {row}", f"Take row {row}, for {adds}: drawing {why}.")


def _place(table: Table, seat: int, card: Card) -> Advice:
    leads = _leads_by_row(table, seat, card)
    row = max(leads, key=lambda row: leads[row])
    after = table.with_card(row, card)
    rivals = table.still_in(seat)[:-1]
    worth = [f"{count(_gain(after, seat, row), 'point')} to you"]
    worth += [f"{figure(_gain(after, rival, row))} to {name(rival)}" for rival in rivals]
    only = ", the only one with room" if len(table.with_room) == 1 else ""
    return Advice(f"place {row}", f"Put it in row {row}{only}. That row is then worth {listed(worth)}.")


def _leads_by_row(table: Table, seat: int, card: Card) -> dict[int, float]:
    """The lead that comes of adding the card to each row with room."""
    return {row: _lead(table.with_card(row, card), seat) for row in table.with_room}


def _lead_after_drawing(view: View) -> float:
    """The average over the cards that might turn up, each put in its best row."""
    leads = []
    for card, copies in Counter(view.unseen).items():
        best = max(_leads_by_row(view.table, view.seat, card).values())
        leads.append(copies * best)
    return sum(leads) / len(view.unseen)


def _gain(table: Table, seat: int, row: int) -> int:
    return table.points(seat, table.rows[row - 1]) - table.points(seat)


def _lead(table: Table, seat: int, *, taking: int | None = None) -> float:
    """What this seat gains over the average rival, if it takes a row now, or else after all the others."""
    rivals_and_seat = table.still_in(seat)
    order = [seat, *rivals_and_seat[:-1]] if taking else rivals_and_seat
    left = table.in_the_middle
    lead = 0.0
    for taker in order:
        stays_in = taker == order[-1] and len(order) > 1  # and so can fill a row, even an empty one
        free_place = _ROOM if stays_in else 0
        worth = {row: _gain(table, taker, row) + free_place * table.room(row) for row in left}
        if taker == seat and taking:
            row = taking
        else:
            allowed = [row for row in left if stays_in or table.rows[row - 1]]
            row = max(allowed or left, key=lambda row: worth[row])
        left.remove(row)
        if taker == seat:
            lead += worth[row]
        else:
            lead -= worth[row] / (table.players - 1)
    return lead
