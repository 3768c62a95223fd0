"""A quiz under one set of rules: what it shows, and what the engine makes of each answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from mkdocs_tableside.inputs.goals import meets, result_part
from mkdocs_tableside.syntax.fences.bound_tool import BoundTool
from mkdocs_tableside.syntax.fences.quiz_settings import GoalQuiz, JudgedQuiz, PickQuiz, SayQuiz, TryQuiz
from tableside import Answer, Choice, Face, Piece, Problem, Refusal, refuse
from tableside._html.input import draw_input
from tableside._html.question import draw_given
from tableside._html.scene import draw_scene
from tableside._html.tags import Html
from tableside._language import translated
from tableside._play.practice import in_words
from tableside._schema.paths import keys_of, part_of, with_part
from tableside._schema.plain import plain
from tableside.game import Run
from tableside.scenes import PICKED, Item, Part, Row, bare, each_item, keyed, still

Changes = Mapping[Any, Any]  # new values for the input, by path


@dataclass(frozen=True)
class Attempt:
    """One answer, played out but not yet drawn. Two are equal if the learner could not tell them apart."""

    label: str
    right: bool
    answer: Answer[Any] | None = None  # None if the tool refused it
    run: Run | None = field(default=None, compare=False)
    problems: tuple[Problem, ...] = ()
    refused: object = None  # the input that has those problems
    face: Face | None = None
    key: str = ""  # of the item in the scene that is tapped


@dataclass(frozen=True)
class Question:
    given: Html
    attempts: list[Attempt]


def pose(settings: JudgedQuiz, bound: BoundTool, variants: list[str]) -> Question:
    if isinstance(settings, SayQuiz):
        return _say(settings, bound, variants)
    assert isinstance(settings, GoalQuiz)
    judge = _Judge(settings, bound, variants)
    if isinstance(settings, PickQuiz):
        return _pick(settings, judge)
    if isinstance(settings, TryQuiz):
        return _try(settings, judge)
    return _tap(judge)


@dataclass(frozen=True)
class _Judge:
    """Plays out the answers of a quiz that has a goal."""

    settings: GoalQuiz
    bound: BoundTool
    variants: list[str]

    def attempt(self, label: str, table: object, *, setting: str) -> Attempt:
        try:
            run = self.bound.run(table, self.variants)
        except Refusal as refusal:
            self._check_spelling(table, setting)
            return Attempt(label, right=False, problems=refusal.problems, refused=table)
        right = meets(plain(run.answer.result), self.settings.goal)
        return Attempt(label, right=right, answer=run.answer, run=run)

    def before_answering(self, attempts: list[Attempt], places: set[str]) -> Html:
        """The position as the learner first sees it. `places` are those that the answers fill."""
        run = next((attempt.run for attempt in attempts if attempt.run), None)
        if run is None or self.settings.show == "nothing":
            return Html()
        form = self.bound.tool.input
        if self.settings.show or any(shape.field.hidden for shape in form.members.values()):
            return _given(
                self.settings, self.bound.must_run(self.settings.input, self.variants), self.variants
            )
        table = plain(run.table)
        for place in sorted(places, reverse=True):
            table = _without(table, place)
        with translated(when=self.bound.game.is_own):
            return draw_input(form, table, self.variants)

    def _check_spelling(self, table: object, setting: str) -> None:
        """A table that cannot even be read is the author's mistake, not the learner's."""
        unread = self._reading_problems(table)
        if unread:
            is_in_the_input = set(unread) <= set(self._reading_problems(self.settings.input))
            self.bound.must_run(table, self.variants, setting="input" if is_in_the_input else setting)

    def _reading_problems(self, table: object) -> tuple[Problem, ...]:
        try:
            self.bound.tool.read(table)
        except Refusal as refusal:
            return refusal.problems
        return ()


def _say(settings: SayQuiz, bound: BoundTool, variants: list[str]) -> Question:
    run = bound.must_run(settings.input, variants)
    value = result_part(plain(run.answer.result), settings.say, setting="say")
    attempts = [
        Attempt(label, right=said == value, answer=run.answer, run=run)
        for label, said in settings.from_.items()
    ]
    return Question(_given(settings, run, variants), attempts)


def _pick(settings: PickQuiz, judge: _Judge) -> Question:
    ((place, values),) = settings.pick.items()
    attempts = {}
    for position, value in enumerate(values, 1):
        setting = f"pick.{place}[{position}]"
        table = _changed(settings.input, {place: value}, setting=setting)
        attempt = judge.attempt(in_words(value), table, setting=setting)
        piece = part_of(judge.bound.tool.read(table), place)
        face = piece.face if isinstance(piece, Piece | Choice) else None
        attempts[attempt.label] = replace(attempt, face=face)
    offered = list(attempts.values())
    return Question(judge.before_answering(offered, {place}), offered)


def _try(settings: TryQuiz, judge: _Judge) -> Question:
    attempts = []
    for label, changes in settings.try_.items():
        table = _changed(settings.input, changes, setting=f"try.{label}")
        attempts.append(judge.attempt(label, table, setting=f"try.{label}"))
    places = {place for changes in settings.try_.values() for place in changes}
    return Question(judge.before_answering(attempts, places), attempts)


def _tap(judge: _Judge) -> Question:
    run = replace(judge.bound.must_run(judge.settings.input, judge.variants), picked=judge.settings.picked)
    scene = each_item(tuple(part for part in bare(run.scene) if not _only_picks(part)), _without_its_pick)
    shown = plain(run.table)
    attempts = []
    for part in scene:
        for key, item in keyed(part).items():
            if item.edit:
                changes = {place: plain(value) for place, value in item.edit.items()}
                table = _changed(shown, changes, setting="tap")
                attempts.append(replace(judge.attempt(item.label, table, setting="tap"), key=key))
    return Question(judge.bound.drawn_once("question", scene, lambda: draw_scene(scene)), attempts)


def _only_picks(part: Part) -> bool:
    """An unnamed row of tools, such as brushes, which would be dead in a quiz."""
    if not isinstance(part, Row) or part.label:
        return False
    return all(set(item.edit or {}) == {PICKED} for item in part.items)


def _without_its_pick(item: Item) -> Item:
    """A tap that only picks something up is no answer."""
    if item.edit is None:
        return item
    changes = {place: value for place, value in item.edit.items() if place != PICKED}
    return replace(item, edit=changes or None)


def _given(settings: JudgedQuiz, run: Run, variants: list[str]) -> Html:
    run = replace(run, picked=settings.picked)
    if settings.show == "nothing":
        return Html()
    if settings.show == "scene":
        return draw_scene(still(bare(run.scene)))
    return draw_given(run, variants)


def _changed(table: object, changes: Changes, *, setting: str) -> object:
    for place, value in changes.items():
        try:
            table = with_part(table, place, value)
        except LookupError:
            refuse(f"{setting}.{place}", f"The input has no place '{place}'.")
    return table


def _without(table: Any, place: str) -> Any:
    """The table without what an answer put at `place`. The last item of a list leaves no gap."""
    *around, last = keys_of(place)
    if isinstance(last, int):
        items = part_of(table, tuple(around))
        if last == len(items) - 1:
            return with_part(table, tuple(around), items[:-1])
    return with_part(table, place, None)
