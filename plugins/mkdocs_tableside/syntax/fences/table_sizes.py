"""Inputs for a table of a given size: dealt afresh, or made from an author's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tableside._schema.plain import plain
from tableside._schema.roles import players_field
from tableside._schema.shapes import ListOf, Number, OneOf
from tableside.game import Game, Tool

Input = Mapping[str, Any]


@dataclass(frozen=True)
class Resizer:
    """Finds the position that a calculator opens on at each player count."""

    game: Game[Any]
    tool: Tool[Any, Any, Any]
    variants: Sequence[str]
    blank_row: object  # of its list of players, if it has one

    def opening(self, table: Input, count: int) -> Input:
        """The author's `table` with seats added or taken away; or a deal, if the tool refuses that."""
        resized = self._resized(table, count)
        answered = self._answered(table)
        if answered is None:
            return resized or table  # an empty form stays empty
        if self.tool.players_at(answered) in (count, None):
            return table
        if resized and self._seats(resized, count):
            return resized
        dealt = self._dealt(count)
        return dealt if dealt and self._seats(dealt, count) else table

    def _seats(self, table: Input, count: int) -> bool:
        answered = self._answered(table)
        return answered is not None and self.tool.players_at(answered) == count

    def _answered(self, table: Input) -> Any:
        """The typed table, or None if the tool has no answer for it."""
        try:
            return self.game.run(self.tool, table, self.variants).table
        except Exception:  # the author did not write this table, so it must not stop their build
            return None

    def _dealt(self, count: int) -> Input | None:
        rules = self.game.rules_under(self.variants)
        try:
            dealt: Input = plain(self.tool.deal_for(Random(count), rules, players=count, drill=True))
        except Exception:  # as above
            return None
        return dealt

    def _resized(self, table: Input, count: int) -> Input | None:
        field = players_field(self.tool.input)
        shape = self.tool.input.members.get(field)
        if not isinstance(shape, Number | ListOf):
            return None
        if not (shape.field.min or 0) <= count <= (shape.field.max or 0):
            return None
        if isinstance(shape, Number):
            return {**table, field: count}
        rows = table[field][:count]
        if len(rows) < count and isinstance(shape.item, OneOf):
            return None  # no card is blank
        return {**table, field: rows + [self.blank_row] * (count - len(rows))}
