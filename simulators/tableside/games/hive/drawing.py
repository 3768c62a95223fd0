"""How a position looks with a piece picked up. What each tap does is up to the caller."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from tableside import Face
from tableside.games.hive.faults import Fault, destinations, fault, route
from tableside.games.hive.notation import NAMES
from tableside.games.hive.position import ORIGIN, Position
from tableside.games.hive.rules import BLACK, BUG, QUEENS, SIDE, SIDES, Bug
from tableside.games.hive.wording import beside, describe, note
from tableside.maps import Map, Point, Shape, Space, Token, border
from tableside.mechanics.hexes import centre, neighbours
from tableside.pieces import Colour
from tableside.scenes import Edit, Item, Mark, Row

Tap = Callable[[int], Edit | None]  # of a cell, or of a piece in hand

_PITCH = 1.35  # from one centre to the next
_TILE = 1.3, 1.3
_RINGED_TILE = 0.95, 0.95
_COVERED_TILE = 0.56, 0.56
_SHORT = {Bug.GRASSHOPPER: "Hopper"}  # to fit under a hex
# An empty space's label, symbol and colour, by its mark.
_SPACES: dict[Mark, tuple[str, str, Colour]] = {
    "": ("Space", "", ""),
    "good": ("Legal space", "dot", "green"),
    "picked": ("Space tried", "tick", "green"),
    "bad": ("Barred space", "cross", "red"),
}


def face(piece: int) -> Face:
    return replace(BUG[piece].face, colour="black" if SIDE[piece] == BLACK else "white")


def short_name(piece: int) -> str:
    return _SHORT.get(BUG[piece], BUG[piece])


def _at(cell: int) -> Point:
    x, y = centre(cell)
    return x * _PITCH, y * _PITCH


def _covered(piece: int, cell: int, level: int) -> Token:
    """Drawn small along the top of its stack, as words would run into the next hex's."""
    x, y = _at(cell)
    at = x - 0.38 + 0.38 * level, y - 0.42
    return Token(NAMES[piece], at, Item(face(piece), ""), _COVERED_TILE, solid=True)


@dataclass(frozen=True)
class Sight:
    position: Position
    picked: int | None = None
    tried: int | None = None
    legal: tuple[int, ...] = ()
    fault: Fault | None = None
    steps: tuple[int, ...] = ()  # of the move tried, where it counts them
    last: int | None = None  # the cell just played to
    unaided: bool = False  # verdicts go only in marks and notes, which a question leaves out

    @classmethod
    def of(cls, position: Position, piece: int | None, cell: int | None = None) -> Self:
        if piece is None:
            return cls(position)
        found = fault(position, piece, cell)
        steps = () if found or cell is None else route(position, piece, cell)
        legal = tuple(destinations(position, piece))
        return cls(position, picked=piece, tried=cell, legal=legal, fault=found, steps=steps)

    def board(self, tap: Tap, *, label: str = "", prompt: str = "") -> Map:
        """Pieces come last, so that no space covers a ring."""
        spaces = []
        pieces: list[Shape] = []
        for cell in sorted(self.position.around) or [ORIGIN]:
            if cell in self.position.stacks:
                pieces += self._pieces(cell, tap(cell))
            else:
                spaces.append(Space(str(cell), _at(cell), replace(self._space(cell), edit=tap(cell)), _TILE))
        return Map(label, (*spaces, *pieces), prompt=prompt)

    def hand(self, side: int, tap: Tap, *, label: str = "") -> Row:
        items = []
        for piece in self.position.hand(side):
            item = Item(face(piece), describe(piece), edit=tap(piece))
            held = self.position.held(piece)
            if piece == self.picked:
                item = replace(item, mark="picked", note="picked")  # a ring alone is lost on a black piece
            elif held > 1:
                item = replace(item, note=f"×{held}")
            items.append(item)
        return Row(label or f"{SIDES[side]}’s hand", tuple(items))

    def picks_instead(self, cell: int) -> bool:
        """A tap on a piece of the side to move picks it, unless it looks like a climb."""
        position = self.position
        piece = self.picked
        climbs = piece is not None and BUG[piece] is Bug.BEETLE and position.cells[piece] in neighbours(cell)
        own = cell in position.stacks and SIDE[position.stacks[cell][-1]] == position.side
        return own and not climbs and cell not in self.legal

    def _pieces(self, cell: int, edit: Edit | None) -> list[Shape]:
        stack = self.position.stacks[cell]
        item = replace(self._stack(cell), edit=edit)
        token = Token(NAMES[stack[-1]], _at(cell), item, _TILE, solid=True, stack=len(stack))
        covered = [_covered(piece, cell, level) for level, piece in enumerate(stack[:-1])]
        if item.mark != "picked":
            return [token, *covered]
        # A ring is lost on a tile of its own colour, unless there is a gap between them.
        return [border([token], mark="picked"), replace(token, size=_RINGED_TILE), *covered]

    def _step(self, cell: int) -> str:
        return str(self.steps.index(cell) + 1) if cell in self.steps else ""

    def _space(self, cell: int) -> Item:
        if self.unaided:
            return self._unaided_space(cell)
        mark, text = self._mark(cell)
        label, symbol, colour = _SPACES[mark]
        if step := self._step(cell):
            label += f", step {step}"
            shown = Face(text=step, colour=colour, form="hex")
        else:
            shown = Face(symbol=symbol, colour=colour, form="hex")
        return Item(shown, f"{label} {beside(self.position, cell)}".strip(), mark=mark or "dim", note=text)

    def _unaided_space(self, cell: int) -> Item:
        where = beside(self.position, cell)
        if cell == self.tried:
            tried = Item(Face(text="?", form="hex"), f"Space tried {where}", mark="good", note="legal")
            return replace(tried, mark="bad", note="no") if self.fault else tried
        mark, text = self._mark(cell)
        if step := self._step(cell):
            text = f"step {step}"
        elif mark == "good":
            text = "legal"
        return Item(Face(form="hex"), f"Space {where}", mark="dim", note=text)

    def _stack(self, cell: int) -> Item:
        stack = self.position.stacks[cell]
        mark, text = self._mark(cell)
        if step := self._step(cell):
            text = f"step {step}"
        label = " on ".join(describe(piece) for piece in reversed(stack))
        return Item(face(stack[-1]), label, mark=mark, note=text)

    def _mark(self, cell: int) -> tuple[Mark, str]:
        """A cell's mark, and the note that goes with it."""
        position = self.position
        lost_queens = [position.cells[QUEENS[side]] for side in position.surrounded()]
        if self.picked is None and cell in lost_queens:
            return "bad", "lost"
        if self.fault and cell in self.fault.cells:
            return "bad", note(self.fault)
        if self.picked is not None and cell == position.cells[self.picked]:
            return "picked", "picked"
        if cell == self.tried:
            return ("bad", "") if self.fault else ("picked", "")
        if cell in self.legal:
            return ("good", "climb") if cell in position.stacks else ("good", "")
        return ("", "last") if cell == self.last else ("", "")
