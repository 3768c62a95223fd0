"""The `example`, `calculator` and `picture` fences."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from mkdocs_tableside.components.configs import ToolConfig, ToolKind
from mkdocs_tableside.components.form import Form, blank
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.inputs.expectations import mismatches
from mkdocs_tableside.inputs.settings import (
    ANYTHING,
    Data,
    Shown,
    Text,
    Title,
    Words,
    named,
    read,
    read_words,
)
from mkdocs_tableside.inputs.source_file import YamlBlock
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.fences.bound_tool import BoundTool, bind
from mkdocs_tableside.syntax.fences.table_sizes import Resizer
from mkdocs_tableside.syntax.shelved import Shelved
from tableside import Problem, Refusal, refuse
from tableside._html.answer import draw_refusal
from tableside._html.example import Caption, draw_example
from tableside._html.facts import facts_in
from tableside._html.scene import draw_scene
from tableside._html.tags import Html
from tableside._schema.plain import plain
from tableside._schema.roles import players_field
from tableside._schema.shapes import ListOf, within
from tableside.game import Run
from tableside.scenes import still
from tableside.variants import rivals
from tableside.words import suggest

_EXPECTED = named(ANYTHING, such_as="{winner: 1}")
_BY_VARIANT = named(_EXPECTED, such_as="{id: {winner: 2}}")


@dataclass(frozen=True)
class Example:
    tool: Text
    input: Data
    expect: Annotated[Mapping[str, Any], _EXPECTED]
    title: Title = ""
    say: Title = ""
    variants: Annotated[Mapping[str, Mapping[str, Any]], _BY_VARIANT] = field(default_factory=dict)
    with_: Words = ()


@dataclass(frozen=True)
class Calculator:
    tool: Text
    input: Data = None
    title: Title = ""
    with_: Words = ()
    shelved: bool = False


@dataclass(frozen=True)
class Picture:
    tool: Text
    input: Data
    caption: Shown
    with_: Words = ()


def example(block: YamlBlock, page: PageContext) -> Html:
    settings = read(Example, block.data())
    bound = bind(page, block.start, settings.tool)
    pinned = bound.entry.check_variants(settings.with_, setting="with")
    run = bound.must_run(settings.input, pinned)
    table = plain(run.table)
    bound.tool.read(table)  # as the browser will send it, defaults and all
    problems = _unmet(run, settings.expect, setting="expect")
    for names, expected in settings.variants.items():
        setting = f"variants.{names}"
        on = pinned + bound.entry.check_variants(read_words(names), setting=setting)
        changed = bound.must_run(settings.input, on, setting=setting)
        problems += _unmet(changed, expected, setting=setting, when=f"With '{names}' on: ")
    if problems:
        raise Refusal(*problems)
    return draw_tool(bound, table, kind="example", pinned=pinned, title=settings.title, say=settings.say)


def calculator(block: YamlBlock, page: PageContext) -> Html:
    settings = read(Calculator, block.data())
    bound = bind(page, block.start, settings.tool)
    pinned = bound.entry.check_variants(settings.with_, setting="with")
    if settings.input is None:
        table = blank(bound.tool.input)
    else:
        table = plain(bound.must_run(settings.input, pinned).table)
    page.warn(block, _unthrown(bound))
    drawn = draw_tool(bound, table, kind="calculator", pinned=pinned, title=settings.title)
    if settings.shelved:
        return Shelved(drawn)
    page.notes.elements.add("calculator")
    page.notes.calculators.append(bound.engine)
    return drawn


def picture(block: YamlBlock, page: PageContext) -> Html:
    settings = read(Picture, block.data())
    bound = bind(page, block.start, settings.tool)
    pinned = bound.entry.check_variants(settings.with_, setting="with")
    scene = bound.must_run(settings.input, pinned).scene
    if not scene:
        refuse("tool", f"{bound.id} has no view to draw.")
    return render("picture", drawing=draw_scene(still(scene[:1])), caption=settings.caption)


def draw_tool(  # noqa: PLR0913 (most are a fence's own settings)
    bound: BoundTool,
    table: Mapping[str, Any],
    *,
    kind: ToolKind,
    pinned: list[str],
    title: str = "",
    say: str = "",
) -> Html:
    """A form with its answer, and the answers that a switch can swap in without Python."""
    entry = bound.entry
    on = entry.effective_among(pinned)
    barred = sorted({rival for name in pinned for rival in rivals(entry.variants, name)})
    title = title or bound.tool.title
    pinned_titles = [entry.switches[name].title for name in pinned]
    caption = Caption(title=" ".join([title, *pinned_titles]), say=say) if kind == "example" else None
    answers: dict[str, Html] = {}
    each_alone = [[name] for name in entry.effective]
    for mix in [[], *each_alone, *entry.our_mixes]:
        allowed = [name for name in mix if name not in barred]
        variants = entry.effective_among(pinned + allowed)
        key = " ".join(variants)
        if key not in answers:
            answers[key] = _answer(bound, table, variants, caption)
    seated = _seated(bound, table, on) if kind == "calculator" else {}
    form = Form(bound.tool.input, table, on)
    drawn_form = form.draw()
    bound.page.notes.packs |= form.packs
    if kind == "example":  # only a script can open one, so its form is sent once for the page
        bound.page.notes.forms.setdefault(bound.id, drawn_form)
        drawn_form = Html()
    return render(
        "tool",
        config=ToolConfig(
            engine=bound.engine,
            kind=kind,
            input=table,
            seated=seated,
            pinned=on,
            barred=barred,
            caption=caption,
        ),
        title=title,
        pinned_titles=pinned_titles,
        form=drawn_form,
        answer=answers[" ".join(on)],
        answers=answers,
        ignored=Html() if kind == "round" else bound.draw_ignored(pinned, barred),
    )


def _seated(bound: BoundTool, table: Mapping[str, Any], pinned: list[str]) -> dict[str, Any]:
    rows = bound.tool.input.members.get(players_field(bound.tool.input))
    blank_row = blank(rows.item) if isinstance(rows, ListOf) else None
    seating = Resizer(bound.game, bound.tool, pinned, blank_row)
    opening = {count: seating.opening(table, count) for count in bound.entry.about.players}
    return {str(count): other for count, other in opening.items() if other != table}


def _unthrown(bound: BoundTool) -> list[Problem]:
    """Roll would do nothing where `throws` names no field of the result."""
    fields = bound.tool.result.members
    named = [shape.field.throws for shape in within(bound.tool.input) if shape.field.throws]
    return [
        Problem("tool", f"The result has no field '{name}' for 'throws'. {suggest(name, fields)}")
        for name in dict.fromkeys(named)
        if name not in fields
    ]


def _answer(bound: BoundTool, table: object, variants: list[str], caption: Caption | None) -> Html:
    try:
        run = bound.run(table, variants)
    except Refusal as refusal:
        return draw_refusal(refusal, bound.rules_url, bound.tool.input, table)
    if not caption:
        return bound.draw(run)
    shown = run.answer, run.scene, facts_in(run.tool.input, plain(run.table), variants)
    return bound.drawn_once("example", shown, lambda: draw_example(run, variants, caption, bound.rules_url))


def _unmet(run: Run, expected: Mapping[str, Any], *, setting: str, when: str = "") -> list[Problem]:
    rules = ", ".join(dict.fromkeys(step.rule for step in run.answer.steps))
    return [
        Problem(f"{setting}.{problem.field}", f"{when}{problem.text} It cites: {rules}.")
        for problem in mismatches(expected, plain(run.answer.result))
    ]
