"""Draws a review: the moves to learn from, and the table as it stood at any move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tableside._html.layout import draw_layout
from tableside._html.match import draw_news, pictured
from tableside._html.tags import Html, button, join, tag
from tableside._language import _, lang
from tableside._play.company import Company
from tableside._play.replay import Timeline
from tableside._play.review import Lesson
from tableside._play.rings import pick_for, ringed
from tableside._play.table import Table
from tableside.game import Game
from tableside.layouts import Layout
from tableside.scenes import Mark, still


def draw_lessons(timeline: Timeline, company: Company, lessons: Sequence[Lesson]) -> Html:
    if timeline.match.search:
        title = _("Moves to learn from")
        note = _("Judged only by what could be seen at the time.")
        if not lessons:
            note = _("The search found no move that was clearly worse than another.")
    else:
        title = _("Where you differed from the hint")
        note = _("The hint is a rule of thumb, so your move may have been as good.")
        if not lessons:
            note = _("Every move was the one that the hint would have made.")
    cards = [_lesson(timeline, company, lesson) for lesson in lessons]
    return join(tag("h2", "", title, lang=lang()), tag("p", "ts-hint", note, lang=lang()), cards)


def _lesson(timeline: Timeline, company: Company, lesson: Lesson) -> Html:
    made = timeline.made[lesson["at"]]
    seating = company.seating(made.seat)
    with seating.in_force():
        played = timeline.match.describe(timeline.match.view(made.before, made.seat), made.move)
    title = _("Move %(number)s", number=lesson["at"] + 1)
    if len(company.people) > 1:
        title += f", {seating.name_at(made.seat)}"
    return button(
        "ts-lesson-move",
        tag("b", "", f"{title}: {played}"),
        tag("span", "", _why(lesson)),
        tag("span", "ts-lesson-show", _("Show it on the table"), lang=lang()),
        data_at=lesson["at"],
    )


def _why(lesson: Lesson) -> str:
    if lesson["cost"] is None:
        return _("The hint was: %(reason)s", reason=lesson["why"])
    if lesson["was_the_hint"]:
        return " ".join([lesson["why"], _("The hint, which looks less far ahead, missed it too.")])
    return lesson["why"]


def draw_moment(game: Game[Any], timeline: Timeline, company: Company, *, at: int) -> Html:
    """The table after `at` moves, and what the last of them did."""
    table = _table_at(timeline, company, at)
    told = table.timeline.told(table.seating, since=max(at - 1, 0))
    news = draw_news(pictured(game, table, told))
    return draw_layout(table.layout().still(), table, news=news, prompt=None)


def draw_lesson(timeline: Timeline, company: Company, lesson: Lesson, *, other: bool) -> Html:
    """The table before a move, with that move ringed, or else the `other` one."""
    table = _table_at(timeline, company, lesson["at"])
    moves = {False: timeline.made[lesson["at"]].move, True: lesson["other"]}
    mark: Mark = "good" if other else "picked"
    with table.seating.in_force():
        layout = _showing(table, moves[other], mark=mark, note=_label(lesson, other=other))
        switches = [
            _switch(table, lesson, move, other=each, is_on=each == other) for each, move in moves.items()
        ]
    why = tag("div", "ts-advice", tag("span", "", _why(lesson)))
    return draw_layout(layout, table, news=why, prompt=tag("div", "ts-either", switches))


def _table_at(timeline: Timeline, company: Company, at: int) -> Table:
    """As it was seen by the next person to move."""
    people = company.people
    holder = next((made.seat for made in timeline.made[at:] if made.seat in people), people[0])
    return Table(timeline.up_to(at), company, holder, is_bygone=True)


def _label(lesson: Lesson, *, other: bool) -> str:
    if not other:
        return _("played")
    return _("hint") if lesson["cost"] is None else _("better")


def _showing(table: Table, move: str, *, mark: Mark, note: str) -> Layout:
    """Nothing can be tapped, but the buttons stay, since the move may be one of them."""
    match, view = table.timeline.match, table.timeline.view(table.reader)
    layout = ringed(match.layout(view, pick_for(match, view, move)), move, mark=mark, note=note)
    untappable = layout.with_items(lambda item: replace(item, edit=None))
    return replace(untappable, middle=still(untappable.middle))


def _switch(table: Table, lesson: Lesson, move: str, *, other: bool, is_on: bool) -> Html:
    words = table.timeline.match.describe(table.timeline.view(table.reader), move)
    return button(
        "ts-button",
        tag("small", "", _label(lesson, other=other), lang=lang()),
        words,
        aria_pressed="true" if is_on else "false",
        data_other=int(other),
        data_key=f"other {other}",
    )
