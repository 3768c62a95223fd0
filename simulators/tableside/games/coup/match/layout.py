"""The table as one player sees it: each player's cards and coins, and the turn so far."""

from dataclasses import replace

from tableside import Face
from tableside.games.coup import turns
from tableside.games.coup.match.choices import ask
from tableside.games.coup.match.state import View, acting
from tableside.games.coup.rules import CLAIMS, Action, Character
from tableside.games.coup.turns import Turn
from tableside.layouts import Layout, Place
from tableside.scenes import Item, Row
from tableside.seating import does, whom, whose
from tableside.words import count, sentence

_FACE_DOWN = Item(Face(symbol="masquerade", colour="grey"), "A face-down card")


def lay_out(view: View, picked: str) -> Layout:
    table = view.open
    is_asked = not turns.winner(table.holdings) and table.decider == view.seat
    asked = ask(view, picked) if is_asked else Layout("")
    aimed = picked if is_asked and picked in turns.actions(view.own.coins, view.rules) else ""
    return replace(
        asked,
        places=tuple(_place(view, seat, aimed) for seat in range(1, len(table.seats) + 1)),
        middle=asked.middle or (_turn_so_far(table.turn) if table.turn else _characters(),),
        hand=asked.hand or tuple(Item(card.face, card) for card in view.hand),
    )


def _place(view: View, number: int, aimed: str) -> Place:
    """`aimed` is an action that is waiting for its target."""
    seat = view.open.seats[number - 1]
    face_up = tuple(Item(card.face, f"{card}, face up", mark="dim") for card in seat.lost)
    if not seat.influence:
        return Place(number, "out", face_up, mark="dim")
    status = count(seat.coins, "coin")
    if seat.claims:
        status += f", claimed {', '.join(card.title() for card in seat.claims)}"
    if number == view.seat:
        return Place(number, status, face_up)
    edit = {"move": acting(Action(aimed), number)} if aimed else None
    return Place(number, status, (*[_FACE_DOWN] * seat.influence, *face_up), edit=edit)


def _characters() -> Row:
    """A reminder of what there is to claim."""
    uses = {card: action.title() for action, card in CLAIMS.items()}
    return Row("", tuple(Item(card.face, card, note=uses.get(card, "Blocks")) for card in Character))


def _turn_so_far(turn: Turn) -> Row:
    against = f"against {whom(turn.target)}" if turn.target else ""
    items = [Item(turn.action.face, turn.action, note=against)]
    if turn.action in CLAIMS:
        items.append(Item(CLAIMS[turn.action].face, CLAIMS[turn.action], note=does(turn.seat, "claim")))
    if turn.claim and turn.claim.seat != turn.seat:
        card = turn.claim.character
        items.append(Item(card.face, card, note=does(turn.claim.seat, "block")))
    return Row(sentence(f"{whose(turn.seat)} turn"), tuple(items))
