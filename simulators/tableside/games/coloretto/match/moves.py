"""A whole game of Coloretto against the computer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, refuse
from tableside.games.coloretto.match import opponent
from tableside.games.coloretto.match.layout import lay_out
from tableside.games.coloretto.match.state import Cards, State, Table, View, as_player, called
from tableside.games.coloretto.rules import (
    GREEN_ROWS,
    JOKERS,
    PLUS_TWOS,
    Card,
    Colour,
    Rule,
    Rules,
    Special,
    colours_in_play,
)
from tableside.games.coloretto.scoring import Ending, score
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import with_seat
from tableside.pieces import shuffled
from tableside.seating import does, name
from tableside.sheets import Standing
from tableside.words import count, listed, with_article


class Coloretto(SeatedMatch[State, View, Rules]):
    has_secrets = False  # nobody knows the order of the supply

    def counts(self, rules: Rules) -> Sequence[int]:
        return range(2, 6)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        in_play = colours_in_play(players)
        allowed = list(Colour)[:in_play] if rules.drop_brown else list(Colour)  # pink and brown come last
        colours = rng.sample(allowed, in_play)
        each = 2 if players == 2 else 1
        starts = tuple(tuple(colours[seat * each : (seat + 1) * each]) for seat in range(players))
        supply = _supply(rng, colours, dealt=colours[: players * each], rules=rules)
        rows = len(GREEN_ROWS) if players == 2 else players
        first = rng.randint(1, players)
        table = Table(rules, collections=starts, rows=((),) * rows, took=(0,) * players, turn=first)
        return State(table, supply)

    def turn(self, state: State) -> int | None:
        return state.table.turn

    def view(self, state: State, seat: int) -> View:
        return View(state.table, seat, unseen=tuple(sorted(state.supply)))

    def moves(self, view: View) -> Sequence[str]:
        table = view.table
        if table.drawn:
            return [f"place {row}" for row in table.with_room]
        takes = [f"take {row}" for row in table.with_cards]
        return ["draw", *takes] if table.with_room else takes

    def apply(self, state: State, move: str, log: Log) -> State:
        table = state.table
        verb, _, number = move.partition(" ")
        if table.turn is None:
            refuse("", "The game is over.", Rule.THE_LAST_ROUND)
        if table.drawn and verb != "place":
            refuse("", "You have drawn a card, so you must add it to a row.", Rule.DRAWING_A_CARD)
        if move == "draw":
            if not table.with_room:
                refuse("", "Every row left is full, so you must take one.", Rule.DRAWING_A_CARD)
            card, supply = _turn_up(state, log)
            return State(replace(table, drawn=card), supply)
        expected = "place" if table.drawn else "take"
        row_numbers = [str(row) for row in range(1, len(table.rows) + 1)]
        if verb != expected or number not in row_numbers:
            refuse("", "Either draw a card and add it to a row, or take a row.", Rule.TURN)
        row = int(number)
        if row in table.took:
            refuse("", f"Row {row} has been taken. It comes back next round.", Rule.TAKING_A_ROW)
        if table.drawn:
            return replace(state, table=_place(table, table.turn, row, table.drawn, log))
        return _take(state, table.turn, row, log)

    def result(self, state: State) -> Answer[Standing]:
        table = state.table
        players = tuple(as_player(cards, name(seat)) for seat, cards in enumerate(table.collections, 1))
        return Standing.final(score(Ending(players=players), table.rules))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view)

    def describe(self, view: View, move: str) -> str:
        verb, _, row = move.partition(" ")
        if view.table.drawn:
            return f"Add the {called(view.table.drawn)} to row {row}"
        return "Draw a card" if verb == "draw" else f"Take row {row}"


def _supply(rng: Random, colours: Sequence[Colour], *, dealt: Sequence[Colour], rules: Rules) -> Cards:
    coloured = [card for card in shuffled(Colour, rng) if card in colours]
    supply: list[Card] = list(without(coloured, dealt))
    supply += [Special.JOKER] * (JOKERS - 1)
    supply += [Special.PLUS_TWO] * PLUS_TWOS
    supply.append(Special.GOLDEN_JOKER if rules.golden_joker else Special.JOKER)
    rng.shuffle(supply)
    return tuple(supply)


def _turn_up(state: State, log: Log) -> tuple[Card, Cards]:
    """The top card, and the rest of the supply."""
    if len(state.supply) == state.table.rules.under_last_round:
        text = "The last-round card turns up, and is set aside: this round is the last."
        log.tell(text, Rule.THE_LAST_ROUND)
    return state.supply[0], state.supply[1:]


def _place(table: Table, seat: int, row: int, card: Card, log: Log) -> Table:
    if row not in table.with_room:
        limit = count(table.limit(row), "card")
        refuse("", f"Row {row} is full: it holds only {limit}.", Rule.DRAWING_A_CARD)
    log.tell(f"{does(seat, 'add')} {with_article(called(card))} to row {row}.", Rule.DRAWING_A_CARD)
    return replace(table.with_card(row, card), drawn=None, turn=table.still_in(seat)[0])


def _take(state: State, seat: int, row: int, log: Log) -> State:
    table = state.table
    supply = state.supply
    cards = table.rows[row - 1]
    if row not in table.with_cards:
        refuse("", f"Row {row} is empty. You can take only a row with a card in it.", Rule.TAKING_A_ROW)
    log.tell(f"{does(seat, 'take')} row {row}: {listed(cards)}.", Rule.TAKING_A_ROW)
    if Special.GOLDEN_JOKER in cards:
        extra, supply = _turn_up(state, log)
        cards += (extra,)
        log.tell(f"The golden joker brings {with_article(called(extra))} from the supply.", Rule.GOLDEN_JOKER)
    table = replace(
        table,
        collections=adding(table.collections, seat, cards),
        rows=with_seat(table.rows, row, ()),
        took=with_seat(table.took, seat, row),
    )
    if waiting := table.still_in(seat):
        return State(replace(table, turn=waiting[0]), supply)
    last_round = len(supply) < table.rules.under_last_round
    return State(_end_round(table, seat, log, last_round=last_round), supply)


def _end_round(table: Table, last_taker: int, log: Log, *, last_round: bool) -> Table:
    left = tuple(card for row in table.rows for card in row)
    if left:
        log.tell(f"The row that nobody took is discarded: {listed(left)}.", Rule.THE_NEXT_ROUND)
    if last_round:
        log.tell("The last round is over, so everyone scores.", Rule.THE_LAST_ROUND)
    else:
        log.tell(f"{does(last_taker, 'start')} the next round, having taken a row last.", Rule.THE_NEXT_ROUND)
    return replace(
        table,
        rows=((),) * len(table.rows),
        took=(0,) * len(table.took),
        turn=None if last_round else last_taker,
        discards=table.discards + left,
    )
