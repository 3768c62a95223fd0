"""From an author's parts to the tree for one player count and one mix of variants."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from mkdocs_tableside.catalog.diagram_parts import OF_ITS_PLAYER, ByCount, Part
from mkdocs_tableside.catalog.entry_pieces import piece_named
from mkdocs_tableside.catalog.game_entry import GameEntry
from mkdocs_tableside.catalog.quoted import as_text, value_under, values_by_variants
from mkdocs_tableside.diagrams.grids import cells_of, seated
from mkdocs_tableside.diagrams.tree import Kind, Node
from mkdocs_tableside.inputs.errors import UnknownName
from tableside import Face, Refusal, refuse
from tableside.pieces import Colour
from tableside.words import quote, spelling, suggest

_VALUE = re.compile(r"\[value: *([^\[\]\n]+?) *\]")
_MOST_COPIES = 60
_MOST_PARTS = 2000
_A_PILE = 3  # stands for any number
_KINDS: dict[str, Kind] = {  # by the setting that makes a part one
    "row": "row",
    "column": "column",
    "around": "column",
    "layers": "layers",
    "hexes": "layers",
    "squares": "layers",
    "track": "layers",
    "words": "words",
    "gap": "gap",
}


@dataclass(frozen=True)
class _Within:
    """What a part takes from those around it."""

    colour: Colour = ""
    number: int = 1  # of the copy, for `{n}`
    names: tuple[str, ...] = ()  # the drawings being written out, so that none can hold itself


@dataclass
class Expansion:
    entry: GameEntry
    players: int
    variants: tuple[str, ...] = ()
    consulted: set[str] = field(default_factory=set)  # the variants that could have made a difference
    goes_by_count: bool = False
    _made: Counter[str] = field(default_factory=Counter)

    def fork(self) -> "Expansion":
        """For a later diagram of the same table, whose new parts need keys of their own."""
        return replace(self, _made=Counter(self._made))

    def nodes(self, parts: Iterable[Part], within: _Within = _Within()) -> tuple[Node, ...]:
        return tuple(node for part in parts for node in self._copies(part, within))

    def _copies(self, written: Part, within: _Within) -> list[Node]:
        if not self._holds(written):
            return []
        part, within = self._looked_up(written, within)
        if not self._holds(part):  # a drawing can have conditions of its own
            return []
        names = tuple(filter(None, [part.id, written.piece]))
        if part.count is None:
            return [self._node(part, names, within)]
        numbers = self._numbers(self.text(part.count, within))
        # A run of pieces has one label and one call-out. Each copy of a group has its own label.
        is_a_run = _kind_of(part) in ("token", "space")
        each = replace(part, label=None, area=None, place=None, callout=None, at=None) if is_a_run else part
        copies = []
        for index, number in enumerate(numbers):
            colours = part.colour and (part.colour[index % len(part.colour)],)
            copy = replace(each, colour=colours)
            copies.append(self._node(copy, names[-1:] if is_a_run else names, replace(within, number=number)))
        if not is_a_run:
            return copies
        run = self._node(
            replace(part, row=(), holds=None, colour=None), (part.id,) if part.id else (), within
        )
        return [run._replace(inner=tuple(copies), overlap=part.overlap or 0)]

    def _holds(self, part: Part) -> bool:
        if not (part.variant or part.unless or part.players):
            return True
        named = self.entry.check_variants([*(part.variant or ()), *(part.unless or ())])
        self.consulted.update(named)
        self.goes_by_count |= bool(part.players)
        on = set(self.variants)
        if part.variant and on.isdisjoint(part.variant):
            return False
        return on.isdisjoint(part.unless or ()) and self.players in (part.players or [self.players])

    def _looked_up(self, part: Part, within: _Within) -> tuple[Part, _Within]:
        """A name is looked for in the box, and then among the simulator's pieces."""
        if part.piece is None:
            return part, within
        box = self.entry.box
        name = box.names.get(spelling(part.piece))
        if name and name not in within.names:
            return self._looked_up(
                part.over(box.drawings[name]), replace(within, names=(*within.names, name))
            )
        try:
            face = piece_named(self.entry, part.piece).face
        except Refusal:
            if name:
                refuse("", f"The drawing of {quote(name)} holds itself.")
            known = [*box.drawings, *(option for pack in self.entry.packs for option in pack.options)]
            cause = f"There is no piece {quote(part.piece)}. {suggest(part.piece, known)}"
            raise UnknownName(part.piece, cause) from None
        look = Part(
            form=face.form,
            colour=(face.colour,),
            symbol=face.symbol,
            text={(): face.text},
            caption={(): face.caption},
        )
        return part.over(look), within

    def _numbers(self, count: str) -> range:
        if count in ("players", "rivals"):
            self.goes_by_count = True
            return range(1 if count == "players" else 2, self.players + 1)
        if not count.isdecimal() or int(count) > _MOST_COPIES:
            cause = f"'count' is 'players', 'rivals' or a number up to {_MOST_COPIES}, not {quote(count)}."
            raise UnknownName(count, cause)
        return range(1, int(count) + 1)

    def text(self, varying: ByCount | None, within: _Within = _Within()) -> str:
        if varying is None:
            return ""
        self.goes_by_count |= () not in varying
        texts = [text for counts, text in varying.items() if not counts or self.players in counts]
        if not texts:
            refuse("", f"A setting that goes by player count has nothing for {self.players}.")
        return _VALUE.sub(self._value, texts[0]).replace("{n}", str(within.number))

    def _value(self, found: re.Match[str]) -> str:
        path = found[1].replace("{players}", str(self.players))
        self.goes_by_count |= path != found[1]
        self.consulted.update(name for mix in values_by_variants(self.entry, path) for name in mix)
        return as_text(value_under(self.entry, path, self.entry.effective_among(self.variants)), path)

    def _node(self, part: Part, names: tuple[str, ...], within: _Within) -> Node:
        kind = _kind_of(part)
        colour = cast(Colour, part.colour[0] if part.colour else "")
        if part.colour and part.colour[0] == OF_ITS_PLAYER:
            colour = within.colour
        is_a_piece = kind in ("token", "space")
        inside = within if is_a_piece else replace(within, colour=colour or within.colour)
        area = None if part.area is None else self.text(part.area, within).removesuffix("true")
        label = self.text(part.words or part.label, within)
        face = self._face(part, colour, within) if is_a_piece else None
        stack, badge = self._pile(part, within)
        return Node(
            kind,
            key=self._key(names[-1] if names else kind),
            names=tuple(filter(None, [*names, area, label])),
            spoken=(names[-1] if names else f"{face.text} {face.caption}".strip()) if face else "",
            inner=self._inner(part, inside),
            face=face,
            solid=bool(part.solid),
            size=part.gap or part.size,
            turn=part.turn or 0,
            stack=stack,
            badge=badge,
            mark=part.mark or "",
            note=self.text(part.note, within),
            label=label,
            area=area,
            colour="" if is_a_piece else colour,
            across=int(part.across or 0),
            overlap=part.overlap,
            at=part.at or (0, 0),
            places=part.place or (),
            callout=part.callout or "",
        )

    def _key(self, name: str) -> str:
        self._made[name] += 1
        if self._made.total() > _MOST_PARTS:
            refuse("", f"A diagram can have {_MOST_PARTS} parts at most.")
        return f"{name} {self._made[name]}"

    def _face(self, part: Part, colour: Colour, within: _Within) -> Face:
        for symbol in (part.symbol or "").split():
            if symbol not in self.entry.symbols:
                cause = f"There is no symbol {quote(symbol)}. {suggest(symbol, self.entry.symbols)}"
                raise UnknownName(symbol, cause)
        text, caption = self.text(part.text, within), self.text(part.caption, within)
        return Face(text, part.symbol or "", colour, caption, part.form or ("tile" if part.space else "card"))

    def _pile(self, part: Part, within: _Within) -> tuple[int, str]:
        stack, badge = self.text(part.stack, within), self.text(part.badge, within)
        if stack in ("", "true", "false"):
            return _A_PILE if stack == "true" else 1, badge
        if not stack.isdecimal():
            raise UnknownName(stack, f"'stack' is true or a number, not {quote(stack)}.")
        return int(stack), badge or f"×{stack}"

    def _inner(self, part: Part, within: _Within) -> tuple[Node, ...]:
        if part.hexes or part.squares or part.track:
            return self._cells(part, within)
        if isinstance(part.holds, dict):
            refuse("", f"Only a grid or a track has spaces, such as {quote(next(iter(part.holds), ''))}.")
        if part.around is not None:
            middle = Node("column", inner=self.nodes(part.middle or (), within))
            return seated(self.nodes(part.around, within), middle)
        parts: Sequence[Part] = part.row or part.column or part.layers or part.holds or ()
        return self.nodes(parts, within)

    def _cells(self, grid: Part, within: _Within) -> tuple[Node, ...]:
        nodes = []
        for cell in cells_of(grid):
            if cell.space.players or cell.space.variant or cell.space.unless:
                refuse("", "A space of a grid is there for every table. Put the condition on what it holds.")
            node = self._node(cell.space, tuple(filter(None, [cell.space.id, cell.name])), within)
            spoken = f"{node.face.text} {node.face.caption}".strip() if node.face else ""
            nodes.append(node._replace(kind="cell", face=node.face if cell.is_drawn else None, spoken=spoken))
        return tuple(nodes)


def _kind_of(part: Part) -> Kind:
    for setting, kind in _KINDS.items():
        if getattr(part, setting) is not None:
            return kind
    return "space" if part.space else "token"
