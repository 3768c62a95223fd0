"""The hive and both hands, and what each tap does in a game."""

from dataclasses import replace
from functools import partial

from tableside.games.hive.drawing import Sight, face, short_name
from tableside.games.hive.faults import fault
from tableside.games.hive.match.state import MOST_MOVES, View
from tableside.games.hive.notation import NAMES, write_move
from tableside.games.hive.position import Position
from tableside.games.hive.rules import BUG, SIDES
from tableside.games.hive.wording import describe, explain
from tableside.layouts import Layout, Place
from tableside.maps import Map, Region, Space, corners_of
from tableside.matches import choice
from tableside.scenes import Edit, Item
from tableside.words import count

_LIMIT_IS_NEAR = 20  # moves left
_LEAST_MAT = 7  # units each way, so that the first pieces are not drawn huge


def lay_out(view: View, picked: str) -> Layout:
    state = view.state
    position = state.position()
    piece = NAMES.index(picked) if picked in NAMES else None
    sight = replace(Sight.of(position, piece), last=state.last_cell)
    must_pass = position.side == view.side and position.must_pass()
    return Layout(
        "You can neither place nor move" if must_pass else _prompt(sight),
        places=tuple(_place(view, position, seat) for seat in (1, 2)),
        middle=(_hive(sight, label=_limit(state.played)),),
        hand=tuple(_to_place(sight, piece) for piece in position.hand(view.side)),
        choices=(choice("Pass", "pass"),) if must_pass else (),
    )


def _place(view: View, position: Position, seat: int) -> Place:
    side = view.state.seats.index(seat)
    crowding = position.crowding(side)
    status = f"{crowding} of 6 round the Queen" if crowding else ""
    held = () if side == view.side else tuple(_in_hand(position, piece) for piece in position.hand(side))
    return Place(seat, status, held, note=SIDES[side])


def _in_hand(position: Position, piece: int) -> Item:
    held = position.held(piece)
    shown = replace(face(piece), caption=f"×{held}" if held > 1 else "")
    return Item(shown, count(held, describe(piece)), note=short_name(piece))


def _to_place(sight: Sight, piece: int) -> Item:
    item = replace(_in_hand(sight.position, piece), edit=_pick(sight, piece))
    # A ring alone is lost on a black piece.
    return replace(item, mark="picked", note="picked") if piece == sight.picked else item


def _hive(sight: Sight, *, label: str) -> Map:
    """Empty spaces show only while a piece is picked. The mat keeps their room, so the hive stays still."""
    shapes = sight.board(partial(_tap, sight)).shapes
    mat = _mat([shape for shape in shapes if isinstance(shape, Space)])
    if sight.picked is None or sight.fault:
        shapes = tuple(shape for shape in shapes if not isinstance(shape, Space))
    return Map(label, (mat, *shapes))


def _mat(spaces: list[Space]) -> Region:
    xs, ys = zip(*(corner for space in spaces for corner in corners_of(space)), strict=True)
    across = max(_LEAST_MAT - (max(xs) - min(xs)), 0) / 2
    down = max(_LEAST_MAT - (max(ys) - min(ys)), 0) / 2
    return Region(((min(xs) - across, min(ys) - down), (max(xs) + across, max(ys) + down)), "beige")


def _limit(played: int) -> str:
    left = MOST_MOVES - played
    return f"A draw in {count(left, 'move')}, by our limit" if 0 < left <= _LIMIT_IS_NEAR else ""


def _prompt(sight: Sight) -> str:
    if sight.fault:
        return f"No: {explain(sight.position, sight.fault).brief}"
    if sight.picked is not None:
        return f"{BUG[sight.picked]}: tap a space"
    return "Place your Queen now" if sight.position.queen_due() else "Tap a piece to play"


def _pick(sight: Sight, piece: int) -> Edit:
    if piece == sight.picked:
        return {"picked": ""}
    if fault(sight.position, piece):
        # Sending a stuck piece as a move gets the refusal, which links to its rule.
        return {"picked": NAMES[piece], "move": NAMES[piece]}
    return {"picked": NAMES[piece]}


def _tap(sight: Sight, cell: int) -> Edit | None:
    position = sight.position
    if sight.picked is None or sight.fault or sight.picks_instead(cell):
        return _pick(sight, position.stacks[cell][-1]) if cell in position.stacks else None
    return {"move": write_move(position, sight.picked, cell)}
