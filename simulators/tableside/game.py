"""How a game declares itself: its rules value, its variants and its tools."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from inspect import signature
from random import Random
from typing import Any, Generic, TypeVar, get_args, get_type_hints

from tableside._language import lang, say, translated
from tableside._pictured import has_marks, pictured_answer
from tableside._schema.emptiness import is_untouched, nothing_entered
from tableside._schema.from_types import record_of
from tableside._schema.plain import plain
from tableside._schema.roles import is_level, players_field, winners_in
from tableside._schema.shapes import OneOf, Record, empty_seats, within
from tableside.answers import Answer, Cited
from tableside.fields import Field
from tableside.matches import Match
from tableside.pieces import Choice, Piece
from tableside.refusals import Problem, Refusal
from tableside.scenes import Scene
from tableside.sheets import Sheet, Standing
from tableside.variants import Conditions, clashes, settle, with_required
from tableside.words import quote, suggest

__all__ = ["Amendment", "Game", "HouseRule", "Run", "Tool"]

_DEALS_TRIED = 200  # a player count that comes up less often is one that the deal never gives

Table = TypeVar("Table")
Rules = TypeVar("Rules")
Result = TypeVar("Result")


class Slip(TypeError):
    """A simulator's mistake that shows only once its own code has returned, so no traceback leads to it."""

    def __init__(self, cause: str, file: str = "", line: int = 1) -> None:
        super().__init__(cause)
        self.file = file
        self.line = line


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
            raise _slip_in(self.tool.view, "returned nothing. A view must return a scene.")
        return scene


Amendment = Callable[[Any, Any, Callable[[Any, Any], Answer[Any]]], Answer[Any]]
"""Takes the table, the rules and the tool as it would otherwise be."""


@dataclass(frozen=True)
class HouseRule:
    """A variant that a site adds to a game: other rules values, amendments to tools by name, or both."""

    id: str
    rules: Any = None
    tools: Mapping[str, Amendment] = field(default_factory=dict)
    conditions: Conditions = field(default_factory=Conditions)


@dataclass(frozen=True)
class Game(Generic[Rules]):
    """Everything that the engine knows of one game. A simulator's `GAME` is one of these."""

    slug: str
    rules: Rules
    """A frozen dataclass of the published rules."""
    cites: type[Cited]
    """The rules that its steps can link to."""
    tools: tuple[Tool[Any, Rules, Any], ...]
    variants: Mapping[str, Rules] = field(default_factory=dict)
    """Each variant, as the rules with a few changes."""
    close: Callable[[Sheet[Any], Rules], Answer[Standing]] | None = None
    """Works out a pad's standing, where that is more than a sum."""
    match: Match[Any, Any, Rules] | None = None
    """The whole game, against the computer."""
    amendments: Mapping[str, Mapping[str, Amendment]] = field(default_factory=dict)
    """What house rules do to its tools, by variant and tool."""
    conditions: Mapping[str, Conditions] = field(default_factory=dict)
    """For each variant that has any: what it requires and excludes, and its player counts."""
    pieces: tuple[type[Piece | Choice], ...] = ()
    """Kinds of piece that `[[...]]` can name, besides those that its tools take or give."""
    is_own: bool = field(default=False, kw_only=True, compare=False)
    """Set by the engine for a site's own game, which is taken to be written in the site's language."""

    def __post_init__(self) -> None:
        if isinstance(self.tools, Tool):
            raise TypeError("'tools' must be a tuple. A single tool needs a comma: tools=(Tool(...),)")
        if isinstance(self.tools, tuple | list) and any(map(callable, self.tools)):
            raise TypeError("Each of 'tools' must be a Tool(function, deal), and not the function alone.")
        rules_type = type(self.rules)
        for name, rules in self.variants.items():
            if type(rules) is not rules_type:
                raise TypeError(f"The variant '{name}' must be a {rules_type.__name__}(...), like the rules.")

    @cached_property
    def known_variants(self) -> dict[str, Conditions]:
        """Every variant that a call can name, with its conditions. Some may be a page's text alone."""
        names = [*self.variants, *self.conditions]
        for conditions in self.conditions.values():
            names += [*conditions.requires, *conditions.excludes]
        return {name: self.conditions.get(name, Conditions()) for name in names}

    @cached_property
    def _packs(self) -> list[OneOf]:
        """Each kind of piece that it has."""
        records = [record for tool in self.tools for record in (tool.input, tool.result)]
        shapes = [shape for record in records for shape in within(record) if isinstance(shape, OneOf)]
        shapes += [OneOf(Field(), kind) for kind in self.pieces]
        return list({shape.kind: shape for shape in shapes}.values())

    def _pictured(self, answer: Answer[Result], tables: object = ()) -> Answer[Result]:
        """With the pieces that it names. What people have typed in `tables` is left as text."""
        return pictured_answer(answer, self._packs, plain(tables)) if has_marks(answer) else answer

    def adding(self, rule: HouseRule) -> "Game[Rules]":
        """The game with one more variant."""
        names = [tool.name for tool in self.tools]
        for name in rule.tools:
            if name not in names:
                raise ValueError(f"{self.slug} has no tool '{name}' to amend. {suggest(name, names)}")
        return replace(
            self.with_conditions({rule.id: rule.conditions}),
            variants={**self.variants, rule.id: rule.rules or self.rules},
            amendments={**self.amendments, rule.id: rule.tools},
        )

    def with_values(self, values: Mapping[str, Mapping[str, object]]) -> "Game[Rules]":
        """The game with variants that set fields of its rules, as a site's front matter does."""
        variants = dict(self.variants)
        for name, fields in values.items():
            frozen = {
                key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()
            }
            variants[name] = replace(variants.get(name, self.rules), **frozen)  # type: ignore[type-var]
        return replace(self, variants=variants)

    def with_conditions(self, added: Mapping[str, Conditions]) -> "Game[Rules]":
        """The game with more conditions on its variants, such as those in a site's front matter."""
        conditions = dict(self.conditions)
        for name, more in added.items():
            conditions[name] = conditions.get(name, Conditions()).adding(more)
        return replace(self, conditions=conditions)

    def matters(self, variant: str) -> bool:
        """Whether a variant can change an answer."""
        return bool(self.changes(variant) or self.amendments.get(variant))

    def changes(self, variant: str) -> dict[str, object]:
        """The fields of the rules that a variant changes. One that is text alone changes none."""
        if variant not in self.known_variants:
            raise KeyError(variant)
        changed = vars(self.variants.get(variant, self.rules))
        return {name: value for name, value in changed.items() if value != getattr(self.rules, name)}

    def rules_under(self, variants: Iterable[str]) -> Rules:
        """The rules with these variants on, and all that they require.

        Raises `Refusal` for a variant that is unknown, or for two that give one rule different values.
        """
        named = _ids(variants)
        if not named:
            return self.rules
        problems = [self._unknown(name) for name in named if name not in self.known_variants]
        known = [name for name in named if name in self.known_variants]
        changes = {name: self.changes(name) for name in with_required(self.known_variants, known)}
        values, disputes = settle(self.known_variants, known, changes)
        for first, second in disputes:
            problems.append(Problem("variants", f"'{second}' cannot be played together with '{first}'."))
        if problems:
            raise Refusal(*problems)
        rules: Rules = replace(self.rules, **values)  # type: ignore[type-var]
        return rules

    def run(self, tool: Tool[Any, Rules, Any], raw: object, variants: Iterable[str] = ()) -> Run:
        """Run a tool on plain data. Raises `Refusal`, with the problems of both input and variants."""
        named = _ids(variants)
        problems: list[Problem] = []
        try:
            table = tool.read(raw)
        except Refusal as refusal:
            problems += refusal.problems
        try:
            rules = self.rules_under(named)
        except Refusal as refusal:
            problems += refusal.problems
        if problems:
            raise Refusal(*problems)
        on = with_required(self.known_variants, named)
        with translated(when=self.is_own):
            answer = self._pictured(self._amended(tool, on)(table, rules), table)
            warnings = self._variant_warnings(named)
        if is_level(answer.result) and is_untouched(tool.input, plain(table)):
            answer = _without_verdict(answer)
        if warnings:
            answer = replace(answer, warnings=(*answer.warnings, *warnings))
        return Run(tool, table, rules, answer, is_own=self.is_own)

    def deal(
        self,
        tool: Tool[Any, Rules, Any],
        seed: int,
        variants: Iterable[str] = (),
        *,
        players: int | None = None,
    ) -> dict[str, Any]:
        """A valid input as plain data. The same seed gives the same input everywhere."""
        dealt: dict[str, Any] = plain(
            tool.deal_for(Random(seed), self.rules_under(variants), players=players)
        )
        return dealt

    def _unknown(self, variant: str) -> Problem:
        text = f"{self.slug} has no variant {quote(variant)}. {suggest(variant, self.known_variants)}"
        return Problem("variants", text)

    def _amended(self, tool: Tool[Any, Rules, Any], on: list[str]) -> Callable[[Any, Rules], Answer[Any]]:
        function = partial(_answer_of, tool.function)
        for variant, tools in self.amendments.items():
            if variant in on and tool.name in tools:
                function = partial(_call_amendment, tools[tool.name], function)
        return function

    def _variant_warnings(self, named: list[str]) -> list[str]:
        warnings = [
            say("'%(one)s' and '%(other)s' are not meant to be played together.", one=first, other=second)
            for first, second in clashes(self.known_variants, named)
        ]
        unknown = [name for name in dict.fromkeys(named) if name not in self.variants]
        return warnings + [
            say("The simulator has no rule for '%(name)s', so this ignores it.", name=name)
            for name in unknown
        ]


def _ids(variants: Iterable[str]) -> list[str]:
    given = [variants] if isinstance(variants, str) else variants
    return [str(variant).strip().lower() for variant in given]


def _without_verdict(answer: Answer[Any]) -> Answer[Any]:
    """Nobody wins, or ties, on a table where nothing has been entered."""
    result = replace(answer.result, winners=()) if winners_in(answer.result) else answer.result
    return Answer(result, nothing_entered(), steps=(), names=answer.names, awaited=answer.awaited)


def _call_amendment(
    amendment: Amendment, usual: Callable[[Any, Any], Answer[Any]], table: Any, rules: Any
) -> Answer[Any]:
    return _answer_of(amendment, table, rules, usual)


def _answer_of(function: Callable[..., object], *arguments: object) -> Answer[Any]:
    answer = function(*arguments)
    if isinstance(answer, Answer):
        return answer
    given = "nothing" if answer is None else f"a value of type {type(answer).__name__}"
    raise _slip_in(function, f"returned {given}. It must return an Answer, as in: return work.answer(...)")


def _slip_in(function: Callable[..., object], cause: str) -> TypeError:
    while hasattr(function, "__wrapped__"):  # a decorator's own code is not the author's
        function = function.__wrapped__
    if code := getattr(function, "__code__", None):
        return Slip(f"{code.co_name}() {cause}", code.co_filename, code.co_firstlineno)
    return TypeError(f"{function!r} {cause}")
