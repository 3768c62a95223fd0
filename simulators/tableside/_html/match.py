"""Draws a match in progress, the screen that covers it between friends, and its end."""

from collections.abc import Sequence
from typing import Any

from tableside._html.answer import draw_answer, draw_problems, draw_sentence, draw_steps
from tableside._html.layout import draw_layout
from tableside._html.tags import Html, button, tag
from tableside._language import _, lang
from tableside._pictured import pictured_steps
from tableside._play.table import Table
from tableside.answers import Step
from tableside.game import Game
from tableside.matches import SeatedMatch
from tableside.seating import NOBODY, names

_NEWS = 12  # sentences; the strip shows as many of the last as it has room for


def draw_table(game: Game[Any], table: Table, rules_url: str) -> Html:
    if table.timeline.turn is None:
        return _ending(game, table, rules_url)
    news = pictured(game, table, table.news()[-_NEWS:])
    if table.reader == NOBODY:
        return _cover(table, news)
    layout = table.layout()
    return draw_layout(
        layout, table, news=_notice(table, news, rules_url), prompt=_prompt(table, layout.prompt)
    )


def draw_log(game: Game[Any], table: Table, rules_url: str) -> Html:
    """All that the reader has seen happen."""
    steps = pictured(game, table, table.timeline.told(table.seating))
    return draw_steps(steps, rules_url) or tag("p", "", _("Nothing has happened yet."), lang=lang())


def pictured(game: Game[Any], table: Table, steps: Sequence[Step]) -> tuple[Step, ...]:
    """With the pieces that they name. A player's name stays as it was typed."""
    return pictured_steps(steps, game._packs, typed=[name for name in table.company.names if "[[" in name])


def draw_news(news: Sequence[Step]) -> Html:
    told = [
        tag("span", "", draw_sentence(step.text), " ", style=f"order:{-n}") for n, step in enumerate(news)
    ]
    lines = tag("span", "ts-told", told)
    log = button("ts-quiet", _("Log"), data_action="log", data_key="log", lang=lang())
    return tag("div", "ts-news", lines, log)


def _notice(table: Table, news: Sequence[Step], rules_url: str) -> Html:
    """A refusal or a hint takes the place of the news."""
    if table.refusal:
        return draw_problems(table.refusal, rules_url)
    if table.hint:
        follow = button("ts-button", _("Play it"), data_action="follow", data_key="follow", lang=lang())
        return tag("div", "ts-advice", tag("span", "", table.hint.reason), follow, data_move=table.hint.move)
    return draw_news(news)


def _prompt(table: Table, prompt: str) -> Html:
    if table.can_move:
        return tag("div", "ts-prompt", prompt)
    if table.is_computers_turn:
        return _to_play(table)
    return button(
        "ts-button ts-primary ts-pass", _("Hide my cards"), data_holder=NOBODY, data_key="holder", lang=lang()
    )


def _to_play(table: Table) -> Html:
    name = table.seating.name_at(table.timeline.turn or NOBODY)
    return tag("div", "ts-prompt ts-idle", _("%(name)s to play…", name=name), lang=lang())


def _cover(table: Table, news: Sequence[Step]) -> Html:
    told = tag("ol", "ts-steps", [tag("li", "", tag("span", "", draw_sentence(step.text))) for step in news])
    if table.timeline.is_paused:
        label = table.timeline.match.describe(table.timeline.view(1), table.timeline.move_on)
        return tag(
            "div",
            "ts-cover",
            told,
            button("ts-button ts-primary", label, data_action="proceed", data_key="holder"),
        )
    if table.awaited is None:
        return tag("div", "ts-cover", told, _to_play(table))
    name = table.seating.name_at(table.awaited)
    return tag(
        "div",
        "ts-cover",
        told,
        tag("div", "ts-prompt", _("Pass the phone to %(name)s", name=name), lang=lang()),
        button(
            "ts-button ts-primary",
            _("I am %(name)s", name=name),
            data_holder=table.awaited,
            data_key="holder",
            lang=lang(),
        ),
    )


def _ending(game: Game[Any], table: Table, rules_url: str) -> Html:
    """A result with no lines of score still shows its totals, unless they only say who won."""
    answer = game._pictured(table.result(), table.company.names)
    scores, winners = answer.result.scores, answer.result.winners
    has_lines = any(step.seat is not None for step in answer.steps)
    is_shared = table.timeline.match.is_cooperative
    only_names_winners = all(score == (seat in winners) for seat, score in enumerate(scores, 1))
    totals = None
    if not (has_lines or only_names_winners or is_shared):
        with table.seating.in_force():
            totals = dict(zip(answer.names or names(len(scores)), scores, strict=False))
    is_plain = not isinstance(game.match, SeatedMatch)
    scene = table.layout().middle if is_plain else ()  # it may be all that tells how such a match ended
    result = draw_answer(answer, scene, rules_url, totals=totals)
    last = draw_news(pictured(game, table, table.news()[-_NEWS:]))
    return tag(
        "div",
        "ts-ending",
        tag("div", "ts-result", result, last, tag("div", "ts-record")),
        tag("div", "ts-review", aria_live="off"),
    )
