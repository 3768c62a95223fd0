"""How a game declares itself: its rules value, its variants and its tools."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Any, Generic, TypeVar

from tableside._language import say, translated
from tableside._pictured import has_marks, pictured_answer
from tableside._schema.emptiness import is_untouched, nothing_entered
from tableside._schema.plain import plain
from tableside._schema.roles import is_level, winners_in
from tableside._schema.shapes import OneOf, within
from tableside._slips import answer_of
from tableside._tool import Run, Tool
from tableside.answers import Answer, Cited
from tableside.fields import Field
from tableside.matches import Match
from tableside.pieces import Choice, Piece
from tableside.refusals import Problem, Refusal
from tableside.sheets import Sheet, Standing
from tableside.variants import Conditions, clashes, settle, with_required
from tableside.words import quote, suggest

__all__ = ["Amendment", "Game", "HouseRule", "Run", "Tool"]


Rules = TypeVar("Rules")
Result = TypeVar("Result")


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
        function = partial(answer_of, tool.function)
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
    return answer_of(amendment, table, rules, usual)
