"""The `quiz` fence. Every answer is played out in the build, so a lesson needs no Python."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from mkdocs_tableside.fences import PageTool, mapping, settings
from mkdocs_tableside.goals import meets, result_part
from mkdocs_tableside.pages import Page, known_variants
from mkdocs_tableside.source import Mistake
from tableside import Face, Piece, Refusal
from tableside.drawing.answers import draw_problems, draw_rule_link
from tableside.drawing.positions import draw_position
from tableside.drawing.questions import Option, draw_given, draw_question
from tableside.drawing.scenes import draw_scene
from tableside.drawing.tags import Html, tag
from tableside.game import Run
from tableside.hints import plain
from tableside.paths import part_of, with_part
from tableside.pieces import Choice
from tableside.practice import in_words
from tableside.scenes import bare, keyed, still
from tableside.words import listed, sentence

Settings = Mapping[str, Any]
Question = tuple[Html, list[Option]]  # what is shown, and the answers
_KINDS = {
    "pick": ("tool", "input", "goal"),
    "try": ("tool", "input", "goal"),
    "tap": ("tool", "input", "goal"),
    "say": ("tool", "input", "from"),
    "answers": ("right", "rule"),
}
_ALWAYS = ("variant", "unless")


def quiz(text: str, page: Page) -> Html:
    anything = {"ask", "show", *_ALWAYS, *_KINDS, *(key for needs in _KINDS.values() for key in needs)}
    kinds = [key for key in settings(text, (), sorted(anything)) if key in _KINDS]
    if len(kinds) != 1:
        raise Mistake(f"A quiz needs exactly one of {listed(_KINDS, 'or')}.")
    found = settings(text, ("ask", kinds[0], *_KINDS[kinds[0]]), (*_ALWAYS, "show"))
    entry = page.game()
    under, unless = (known_variants(entry, found.get(key, [])) for key in _ALWAYS)
    if len(under) > 1:
        raise Mistake("A quiz can be for one variant only.", near="variant:")
    bodies = (
        {"": _written(found, page)}
        if "answers" in found
        else _judged(found, PageTool.of(page, found["tool"]), under, unless)
    )
    titles = [entry.about.variants[name].title for name in under]
    return tag(
        "tableside-quiz",
        "",
        tag("div", "", (tag("span", "ts-tag", title) for title in titles)) if under else None,
        tag("div", "ts-question-body", bodies[""]),
        (tag("template", "", body, data_variants=key) for key, body in bodies.items() if key),
        data_variant=" ".join(under) or None,
        data_unless=" ".join(unless) or None,
    )


def _written(found: Settings, page: Page) -> Html:
    entry, rule = page.game(), str(found["rule"])
    entry.cited.setdefault(rule, (page.source, page.line))
    answers = mapping(found["answers"], "answers", "{Yes: why, No: why not}")
    right = [
        str(label).lower() if isinstance(label, bool) else str(label)
        for label in (found["right"] if isinstance(found["right"], list) else [found["right"]])
    ]
    if not set(right) < set(answers):
        raise Mistake("'right' must name some of the answers, but not all.", near="right:")
    link = draw_rule_link(rule, page.rules_url(entry))
    options = [
        Option(label, label in right, tag("div", "", str(why), link)) for label, why in answers.items()
    ]
    return draw_question(str(found["ask"]), None, options)


def _judged(found: Settings, bench: PageTool, under: list[str], unless: list[str]) -> dict[str, Html]:
    """The question under each mix of the variants that change it, by their ids."""
    variants = bench.entry.about.variants

    def shown_for(mix: tuple[str, ...]) -> bool:
        on = bench.required([*under, *mix])
        return not any(name in unless or set(variants[name].excludes) & set(on) for name in on)

    def body(mix: tuple[str, ...]) -> Html:
        on = bench.required([*under, *mix])
        given, options = (_say if "say" in found else _tap if "tap" in found else _try)(found, bench, on)
        if len({option.right for option in options}) < 2:
            when = f"With {listed(mix)} on, " if mix else ""
            cause = (
                f"{when}{'every' if options and options[0].right else 'no'} answer to this question is right."
            )
            raise Mistake(sentence(cause) + (f" Change it, or add 'unless: {mix[-1]}'." if mix else ""))
        return draw_question(str(found["ask"]), given, options)

    bodies = {"": body(())}
    alone = {name: body((name,)) for name in bench.entry.effective if shown_for((name,))}
    changing = [name for name, html in alone.items() if html != bodies[""]]
    for size in range(1, len(changing) + 1):
        for mix in filter(shown_for, combinations(changing, size)):
            bodies[" ".join(mix)] = body(mix) if size > 1 else alone[mix[0]]
    return bodies


def _given(found: Settings, run: Run, on: list[str]) -> Html:
    if found.get("show") not in (None, "scene", "nothing"):
        raise Mistake("'show' can be 'scene' or 'nothing'.", near="show:")
    if "show" in found:
        return draw_scene(still(bare(run.scene))) if found["show"] == "scene" else Html()
    return draw_given(run, on)


def _say(found: Settings, bench: PageTool, on: list[str]) -> Question:
    run = bench.must_run(found["input"], on)
    value = result_part(plain(run.answer.result), str(found["say"]))
    offered = found["from"]
    if isinstance(offered, list):
        offered = {in_words(answer): answer for answer in offered}
    outcome = bench.draw(run, tappable=False)
    options = [
        Option(label, said == value, outcome) for label, said in mapping(offered, "from", "{Ana: 1}").items()
    ]
    return _given(found, run, on), options


def _played(
    found: Settings, bench: PageTool, on: list[str], label: str, changes: Mapping[Any, Any]
) -> tuple[Option, Run | None]:
    table = found["input"]
    for path, value in changes.items():
        try:
            table = with_part(table, path, value)
        except LookupError:
            raise Mistake(f"The input has no place '{path}'.", near=str(path)) from None
    try:
        bench.tool.read(table)
    except Refusal:
        bench.must_run(table, on)  # a misspelling is the author's mistake, not the learner's
    try:
        run = bench.run(table, on)
    except Refusal as refusal:
        return Option(label, False, draw_problems(refusal, bench.rules_url, bench.tool.input)), None
    return Option(
        label,
        meets(plain(run.answer.result), mapping(found["goal"], "goal", "{winner: 2}")),
        bench.draw(run, tappable=False),
    ), run


def _try(found: Settings, bench: PageTool, on: list[str]) -> Question:
    path = ""
    if "pick" in found:
        (path, values), *others = mapping(found["pick"], "pick", "{play: [red 3, blue 4]}").items()
        if others or not isinstance(values, list):
            raise Mistake("'pick' needs one place, with a list of what may go there.", near="pick:")
        tries = {in_words(value): {path: value} for value in values}
    else:
        tries = dict(mapping(found["try"], "try", "{Block: {block: contessa}}"))
    played = [_played(found, bench, on, label, changes or {}) for label, changes in tries.items()]
    run = next((run for _, run in played if run), None)
    if run is None:
        return Html(), []
    options = [
        replace(option, face=_face(bench, found["input"], path, tries[option.label])) for option, _ in played
    ]
    # Show the position before the answer: each place that an answer fills is left out.
    table = plain(run.table)
    for place in sorted({place for changes in tries.values() for place in changes or {}}, reverse=True):
        table = _unanswered(table, place)
    if "show" in found or any(shape.field.hidden for shape in bench.tool.input.members.values()):
        run = bench.must_run(found["input"], on) if found.get("show") != "nothing" else run
        return _given(found, run, on), options
    return draw_position(bench.tool.input, table, on), options


def _unanswered(table: Any, place: str) -> Any:
    """`table` without what an answer put at `place`."""
    owner, _, last = place.rpartition("[")
    if place.endswith("]") and owner:
        items, at = part_of(table, owner), int(last[:-1])
        return (
            with_part(table, owner, items[: at - 1] + items[at:])
            if at == len(items)
            else with_part(table, place, None)
        )
    return with_part(table, place, None)


def _face(bench: PageTool, written: object, path: str, changes: Settings) -> Face | None:
    """The face of the piece that a `pick` puts at `path`, if it is a piece."""
    if not path:
        return None
    piece = part_of(bench.tool.read(with_part(written, path, changes[path])), path)
    return piece.face if isinstance(piece, Piece | Choice) else None


def _tap(found: Settings, bench: PageTool, on: list[str]) -> Question:
    run = bench.must_run(found["input"], on)
    scene = bare(run.scene)
    options = []
    for key, item in (pair for part in scene for pair in keyed(part).items()):
        if item.edit:
            changes = {place: plain(value) for place, value in item.edit.items()}
            option, _ = _played({**found, "input": plain(run.table)}, bench, on, item.label, changes)
            options.append(replace(option, key=key))
    return draw_scene(scene), options
