"""A tool, and one use of it. `game` exports both."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import signature
from random import Random
from typing import Any, Generic, TypeVar, get_args, get_type_hints

from tableside._language import lang, translated
from tableside._schema.from_types import record_of
from tableside._schema.roles import players_field
from tableside._schema.shapes import Record, empty_seats
from tableside._slips import slip_in
from tableside.answers import Answer
from tableside.refusals import Problem, Refusal
from tableside.scenes import Scene

_DEALS_TRIED = 200  # a player count that comes up less often is one that the deal never gives

Table = TypeVar("Table")
Rules = TypeVar("Rules")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Tool(Generic[Table, Rules, Result]):
    """A pure function from what is on the table to an answer, with what is needed to deal and draw it."""

    function: Callable[[Table, Rules], Answer[Result]]
    """Its name and docstring name the tool. Its type hints give the schema, the checks and the form."""
    deal: Callable[[Random, Rules], Table]
    """Makes a valid input, for tests and practice."""
    view: Callable[[Table, Result, Rules], Scene] | None = None
    """Draws the table and its result. A further parameter, `picked: str = ""`, is its own state."""
    drill: Callable[[Random, Rules], Table] | None = None
    """A smaller, more instructive deal for practice."""
    players: Callable[[Table], int] | None = None
    """How many are playing at a table, where no one field says so."""

    def __post_init__(self) -> None:
        hints = self.function.__annotations__
        if len(hints) != 3 or "return" not in hints:
            shape = f"def {self.function.__name__}(table: Table, rules: Rules) -> Answer[Result]"
            raise TypeError(f"A tool needs its three type hints, as in: {shape}")

    @property
    def name(self) -> str:
        """The function's name, with hyphens. It follows the game's slug in a tool's id."""
        return self.function.__name__.strip("_").replace("_", "-")

    @property
    def title(self) -> str:
        """The first line of the function's docstring."""
        return (self.function.__doc__ or self.name).strip().partition("\n")[0]

    @property
    def description(self) -> str:
        """The rest of the docstring, on one line."""
        _title, _, rest = (self.function.__doc__ or "").strip().partition("\n")
        return " ".join(rest.split())

    @cached_property
    def input(self) -> Record:
        """The shape of the table. Its `schema()` is the JSON Schema."""
        table, *_ = get_type_hints(self.function).values()
        return record_of(table, limited=True)

    @cached_property
    def result(self) -> Record:
        """The shape of the result. Its `schema()` is the JSON Schema."""
        answer = get_type_hints(self.function)["return"]
        return record_of(get_args(answer)[0], limited=False)

    def players_at(self, table: Table) -> int | None:
        """How many are playing; None if the table does not say."""
        if self.players:
            return self.players(table)
        field = players_field(self.input)
        value = getattr(table, field) if field else None
        if isinstance(value, tuple):
            return len(value)
        return value if isinstance(value, int) else None

    def deal_for(self, rng: Random, rules: Rules, *, players: int | None, drill: bool = False) -> Table:
        """A table for so many players, if the tool deals any such; or else one of any size."""
        deals = [self.drill, self.deal] if drill and self.drill else [self.deal]
        first = deals[0](rng, rules)
        if players is None or self.players_at(first) in (players, None):
            return first
        tables = (deal(rng, rules) for deal in deals for _ in range(_DEALS_TRIED))
        return next((table for table in tables if self.players_at(table) == players), first)

    def read(self, raw: object) -> Table:
        """Turn plain data into the typed table, or raise a `Refusal` with every problem."""
        problems: list[Problem] = []
        with translated():
            table: Table = self.input.read(raw, "", problems)
            if not problems:
                problems = list(empty_seats(self.input, table, table, ""))
        if problems:
            raise Refusal(*(replace(problem, lang=lang()) for problem in problems))
        return table


@dataclass(frozen=True)
class Run:
    """One use of a tool: what went in, and what came out."""

    tool: Tool[Any, Any, Any]
    table: Any
    rules: Any
    answer: Answer[Any]
    picked: str = ""
    """What the last tap set under `PICKED`. Only the view reads it."""
    is_own: bool = field(default=False, kw_only=True)
    """As its game is."""

    @cached_property
    def scene(self) -> Scene:
        """What the tool's view shows; empty if it has none."""
        if not self.tool.view:
            return ()
        is_wanted = self.picked and "picked" in signature(self.tool.view).parameters
        state = {"picked": self.picked} if is_wanted else {}
        with translated(when=self.is_own):
            scene: Scene | None = self.tool.view(self.table, self.answer.result, self.rules, **state)
        if scene is None:
            raise slip_in(self.tool.view, "returned nothing. A view must return a scene.")
        return scene
