"""A diagram that carries on from the last one, with pieces moved, added, removed or changed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mkdocs_tableside.catalog.diagram_parts import Part, read_part, read_parts
from mkdocs_tableside.diagrams.expansion import Expansion
from mkdocs_tableside.diagrams.shapes import Link
from mkdocs_tableside.diagrams.tree import Node
from tableside import refuse
from tableside.words import quote

_OF_A_FACE = ("form", "colour", "symbol", "text", "caption")
_OF_A_NODE = ("solid", "size", "turn", "mark", "note", "label", "area", "at", "callout")


class Changes:
    """Whatever is moved, added or turned over is ringed, until the next diagram."""

    def __init__(self, table: Node, expansion: Expansion) -> None:
        self.table = table
        self.arrows: list[Link] = []
        self._expansion = expansion

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self._take(self.table.find(name, "remove"))

    def add(self, parts_by_name: Mapping[str, object]) -> None:
        for name, raw in parts_by_name.items():
            setting = f"add.{name}"
            self._put(self._expansion.nodes(read_parts(raw, setting)), self._holder(name, setting))

    def move(self, goals: Mapping[str, str]) -> None:
        for name, goal in goals.items():
            setting = f"move.{name}"
            moving = self.table.find(name, setting)
            holder = next((node for node in self.table.walk() if moving[0] in node.inner), self.table)
            self._take(moving)
            onto = self._holder(goal, setting)
            self._put([node._replace(at=(0, 0)) for node in moving], onto)
            if holder.kind == onto.kind == "cell":
                self.arrows.append(Link("arrows", [holder.key, onto.key]))

    def set(self, parts_by_name: Mapping[str, object]) -> None:
        for name, raw in parts_by_name.items():
            setting = f"set.{name}"
            part = read_part(raw, setting)
            for node in self.table.find(name, setting):
                self._swap(node, self._altered(node, part, setting))

    def _holder(self, name: str, setting: str) -> Node:
        holder = self.table.find(name, setting)[0]
        if holder.kind in ("words", "gap"):
            refuse(setting, f"{quote(name)} cannot hold anything. Make it an 'area', with a 'row'.")
        return holder

    def _altered(self, node: Node, part: Part, setting: str) -> Node:
        made = self._expansion.nodes([part])
        if len(made) != 1:
            refuse(setting, "This must be one part. Use 'add' or 'remove' for more or fewer.")
        (new,) = made
        if part.piece is not None:  # another piece in the same place, as when a card is turned over
            label = new.label or node.label
            own = [name for name in node.names if name not in (node.spoken, node.label)]  # such as its id
            names = tuple(filter(None, [*own, *new.names, label]))
            return _ringed(new._replace(key=node.key, at=node.at, label=label, names=names))
        changes = {name: getattr(new, name) for name in _OF_A_NODE if getattr(part, name) is not None}
        if part.stack is not None or part.badge is not None:
            changes |= {"stack": node.stack if part.stack is None else new.stack, "badge": new.badge}
        if part.label or part.area:
            changes["names"] = (*node.names, *new.names)
        if part.words is not None:
            changes["label"] = new.label
        if any(inner is not None for inner in (part.row, part.column, part.holds)):
            changes["inner"] = new.inner
        if looks := [name for name in _OF_A_FACE if getattr(part, name) is not None]:
            if node.face is None or new.face is None:
                refuse(setting, f"Only a piece has {quote(looks[0])}, and this is a group.")
            changes["face"] = replace(node.face, **{name: getattr(new.face, name) for name in looks})
        return node._replace(**changes)

    def _take(self, nodes: Iterable[Node]) -> None:
        keys = {node.key for node in nodes}

        def without(node: Node) -> Node:
            inner = tuple(each for each in node.inner if each.key not in keys)
            return node if len(inner) == len(node.inner) else node._replace(inner=inner)

        self.table = self.table.changed(without)

    def _put(self, nodes: Iterable[Node], onto: Node) -> None:
        for node in nodes:
            (holder,) = (each for each in self.table.walk() if each.key == onto.key)
            holder = next((run for run in holder.inner if _is_a_run_of(run, node)), holder)
            self._swap(holder, holder._replace(inner=(*holder.inner, node.changed(_ringed))))

    def _swap(self, old: Node, new: Node) -> None:
        self.table = self.table.changed(lambda node: new if node.key == old.key else node)


def _is_a_run_of(run: Node, piece: Node) -> bool:
    return (
        run.kind == "row" and not run.names and any(each.spoken == piece.spoken != "" for each in run.inner)
    )


def _ringed(node: Node) -> Node:
    return node._replace(mark=node.mark or "picked") if node.face else node


def unmarked(node: Node) -> Node:
    """A dimmed piece stays dim, as it is out of play."""
    if not (node.mark or node.note or node.places or node.callout):
        return node
    return node._replace(mark="dim" if node.mark == "dim" else "", note="", places=(), callout="")
