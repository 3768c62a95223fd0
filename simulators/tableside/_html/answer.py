"""Draws an answer or a refusal. `rules_url` is the address of the game's Rules page."""

from collections.abc import Mapping, Sequence
from typing import Any

from tableside._html.face import draw_face
from tableside._html.scene import draw_scene
from tableside._html.tags import Html, join, tag
from tableside._language import _, lang, say
from tableside._pictured import parts_of
from tableside._schema.emptiness import nothing_entered
from tableside._schema.places import place_in_words
from tableside._schema.roles import winners_in
from tableside._schema.shapes import Record
from tableside.answers import Answer, Cited, Step
from tableside.pieces import Choice, Piece
from tableside.refusals import Refusal
from tableside.scenes import Scene
from tableside.words import figure, sentence

_OPEN_LINES = 8  # a longer score starts folded, one row a player


def draw_answer(
    answer: Answer[Any],
    scene: Scene,
    rules_url: str,
    *,
    totals: Mapping[str, int] | None = None,
    language: str | None = None,
) -> Html:
    """`totals` holds each player's score by name, for an answer that has no lines of score.

    `language` is the answer's, where what holds it is in another.
    """
    steps = [step for step in answer.steps if step.seat is None]
    if totals:
        scores = _totals(totals, winners_in(answer.result))
    else:
        scores = draw_scores(answer, rules_url, are_open=_is_short(answer))
    # A screen reader announces the verdict, and leaves the rest to be read.
    working = tag(
        "div",
        "ts-working",
        draw_scene(scene),
        scores,
        draw_steps(steps, rules_url),
        aria_live="off",
        lang=language,
    )
    return join(draw_verdict(answer, language), working)


def draw_verdict(answer: Answer[Any], language: str | None = None) -> Html:
    """The headline, and any warnings."""
    warnings = [tag("div", "ts-warning", text, lang=language) for text in answer.warnings]
    if answer.headline == nothing_entered():
        return join(tag("div", "ts-headline ts-refused", answer.headline, lang=lang()), warnings)
    classes = "ts-headline ts-answer-no" if answer.is_no else "ts-headline"
    return join(tag("div", classes, draw_sentence(answer.headline), lang=language), warnings)


def draw_warning(text: str) -> Html:
    return tag("div", "ts-warning", text)


def draw_unfinished(answer: Answer[Any], scene: Scene, rules_url: str, *, notice: str) -> Html:
    """The scores so far, with no headline, star or step that names a winner."""
    warnings = [draw_warning(text) for text in answer.warnings]
    is_the_games = answer.awaited is not None and notice == answer.awaited.why
    scores = draw_scores(answer.giving(None), rules_url, are_open=_is_short(answer))
    working = tag("div", "ts-working", draw_scene(scene), scores, aria_live="off")
    return join(
        tag("div", "ts-headline ts-refused", notice, lang=None if is_the_games else lang()), warnings, working
    )


def draw_refusal(refusal: Refusal, rules_url: str, form: Record, table: object) -> Html:
    """`table` is the input that was refused, as plain data."""
    headline = tag("div", "ts-headline ts-refused", _("No answer yet"), lang=lang())
    return join(headline, draw_problems(refusal, rules_url, form, table))


def draw_problems(refusal: Refusal, rules_url: str, form: Record | None = None, table: object = None) -> Html:
    problems = []
    for problem in refusal.problems:
        place = place_in_words(problem.field, form, table) if form else ""
        link = draw_rule_link(problem.rule, rules_url) if problem.rule else None
        problems.append(
            tag(
                "li", "", tag("b", "", f"{place}: ") if place else None, problem.text, link, lang=problem.lang
            )
        )
    return tag("ul", "ts-problems", problems)


def rule_title(rule: str) -> str:
    if isinstance(rule, Cited) and rule in rule.__headings__:
        return rule.__headings__[rule]
    usual = {
        "goal": say("Goal"),
        "setup": say("Setup"),
        "turn": say("Turn"),
        "scoring": say("Scoring"),
        "end": say("End"),
    }
    if rule in usual:  # pages in any language have these anchors
        return usual[rule]
    names = {name.lower().replace("'", ""): name for name in getattr(rule, "__names__", ())}
    return sentence(" ".join(names.get(word, word) for word in rule.split("-")))


def draw_rule_link(rule: str, rules_url: str) -> Html:
    return join(" ", tag("a", "ts-rule", rule_title(rule), href=f"{rules_url}#{rule}"))


def draw_steps(steps: Sequence[Step], rules_url: str) -> Html:
    if not steps:
        return Html()
    return tag("ol", "ts-steps", [_step(step, rules_url) for step in steps])


def _step(step: Step, rules_url: str) -> Html:
    text = tag("span", "", draw_sentence(step.text), draw_rule_link(step.rule, rules_url))
    points = None if step.points is None else tag("b", "", figure(step.points))
    return tag("li", "", text, points)


def draw_sentence(text: str) -> Html:
    return join(_piece(part) if isinstance(part, Piece | Choice) else part for part in parts_of(text))


def _piece(piece: Piece | Choice) -> Html:
    return tag("span", "ts-inline", draw_face(piece.face, str(piece)))


def _is_short(answer: Answer[Any]) -> bool:
    return sum(step.seat is not None for step in answer.steps) <= _OPEN_LINES


def draw_scores(answer: Answer[Any], rules_url: str, *, are_open: bool) -> Html:
    lines = [step for step in answer.steps if step.seat is not None]
    if not lines:
        return Html()
    rows = []
    for seat, name in enumerate(answer.names, 1):
        own = [line for line in lines if line.seat == seat]
        total = sum(line.points or 0 for line in own)
        working = draw_steps(own, rules_url) or tag("div", "ts-hint", _("Nothing to score."), lang=lang())
        summary = tag("summary", "", _total(name, total, has_won=seat in winners_in(answer.result)))
        rows.append(tag("details", "ts-score", summary, working, open=are_open))
    return tag("div", "ts-scores", rows)


def _totals(totals: Mapping[str, int], winners: Sequence[int]) -> Html:
    rows = [
        tag("div", "ts-final", _total(name, total, has_won=seat in winners))
        for seat, (name, total) in enumerate(totals.items(), 1)
    ]
    return tag("div", "ts-scores", rows)


def _total(name: str, total: int, *, has_won: bool) -> Html:
    star = tag("span", "ts-won", " ★", role="img", aria_label=_("winner"), lang=lang()) if has_won else None
    return join(tag("span", "", name, star), tag("b", "", figure(total)))
