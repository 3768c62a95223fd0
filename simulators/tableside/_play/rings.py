"""Points out a move on the table, for a hint or a review."""

from dataclasses import replace
from typing import Any

from tableside._play.replay import AnyMatch
from tableside.layouts import Layout
from tableside.scenes import Item, Mark


def pick_for(match: AnyMatch, view: Any, move: str, picked: str = "") -> str:
    """What must be picked for `move` to be one tap away."""
    waiting = [picked, ""]
    seen = {picked, ""}
    while waiting:
        pick = waiting.pop(0)
        items = match.layout(view, pick).tappable
        if any(_sets(item, "move") == move for item in items):
            return pick
        further = {_sets(item, "picked") or "" for item in items} - seen
        seen |= further
        # A pick is usually part of its move's text, so try those first.
        waiting = sorted([*waiting, *further], key=lambda other: (other not in move, other))
    return picked


def ringed(layout: Layout, move: str, *, mark: Mark, note: str) -> Layout:
    """Rings the first tap that makes `move`, and no other that could be made."""
    found: list[Item] = []

    def marked(item: Item) -> Item:
        if not found and _sets(item, "move") == move:
            found.append(item)
            return replace(item, mark=mark, note=note)
        if item.edit and item.mark == "good":
            return replace(item, mark="")
        return item

    return layout.with_items(marked)


def _sets(item: Item, key: str) -> str | None:
    return str(item.edit[key]) if item.edit and key in item.edit else None
