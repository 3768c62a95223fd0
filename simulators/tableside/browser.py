"""The engine's door for a page: JSON in, JSON out. `engine/messages.js` mirrors its types."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from tableside import games
from tableside._declared.by_rows import ByRows
from tableside._html.answer import (
    draw_answer,
    draw_refusal,
    draw_steps,
    draw_unfinished,
)
from tableside._html.example import Caption, draw_example
from tableside._language import _, lang, translated
from tableside._schema.emptiness import blank_seats, nothing_entered
from tableside._schema.plain import plain
from tableside._schema.shapes import Record
from tableside._site import use_site_files
from tableside.answers import Answer, Awaited, Working
from tableside.game import Run
from tableside.refusals import Refusal
from tableside.registry import find_game, find_tool, folders
from tableside.sheets import Round, Sheet
from tableside.words import listed

__all__ = ["handle"]

_LONGEST_MESSAGE = 200  # characters of an exception's text to show a reader


class Loaded(TypedDict):
    inputs: list[list[str]]  # each tool's fields


class InputProblem(TypedDict):
    field: str
    text: str
    rule: str


class ScoredRow(TypedDict):
    points: list[int]  # for each seat
    html: str  # a list, with each seat's arithmetic


class RowByRow(TypedDict):
    rows: list[ScoredRow]
    level: list[list[int]]  # the seats that were still level as each tie-break came to be used
    html: str  # how the winners were found


class Answered(TypedDict):
    html: str
    headline: str  # empty for a refusal
    result: dict[str, Any] | None  # None for a refusal
    players: int | None  # how many the answer is for, if its input says
    awaited: Sequence[int] | None  # the seats whose scores cannot be known yet, if the tool says
    warnings: Sequence[str]
    problems: list[InputProblem]
    by_rows: RowByRow | None  # only from a game that is declared as data


class Dealt(TypedDict):
    input: dict[str, Any]


class Practised(TypedDict):
    html: str
    rules: list[str]  # that the question turns on


class Raised(TypedDict):
    type: str
    message: str
    file: str  # of the simulator, or empty if none of its code was running
    line: int
    missing_module: bool  # whether the whole standard library might mend it


class Failed(TypedDict):
    error: Raised


class QuestionKind(TypedDict):
    tool: str
    ask: str
    say: str
    among: NotRequired[str]
    given: NotRequired[list[str]]


class PadRound(TypedDict):
    scores: list[int]
    input: dict[str, Any] | None


def load(*, slug: str) -> Loaded:
    """Get a game ready before anything is asked of it."""
    return {"inputs": [list(tool.input.members) for tool in find_game(slug).tools]}


def run(  # noqa: PLR0913 (they are the fields of one request)
    *,
    tool: str,
    input: object,
    variants: Sequence[str],
    rules_url: str,
    on_pad: bool = False,
    caption: Caption | None = None,
    picked: str = "",
) -> Answered:
    """With `on_pad`, the input is a round being entered, so no verdict is shown until it is all there.

    With a `caption`, the answer is drawn as an example.
    """
    game, found = find_tool(tool)
    try:
        done = replace(game.run(found, input, variants), picked=picked)
    except Refusal as refusal:
        with translated(when=game.is_own):
            return _refused(refusal, found.input, input, rules_url)
    if caption:
        html = draw_example(done, variants, caption, rules_url)
    else:
        with translated(when=game.is_own):
            html = draw_answer(done.answer, done.scene, rules_url)
    reply = _answered(done.answer, html, players=found.players_at(done.table))
    if isinstance(done.answer, ByRows):
        reply["by_rows"] = _row_by_row(done.answer, rules_url)
    if on_pad and (notice := _still_to_enter(done)):
        reply["headline"] = notice
        reply["html"] = draw_unfinished(done.answer, done.scene, rules_url, notice=notice)
    return reply


def _row_by_row(answer: ByRows, rules_url: str) -> RowByRow:
    return RowByRow(
        rows=[
            ScoredRow(points=[step.points or 0 for step in row], html=draw_steps(row, rules_url))
            for row in answer.rows
        ],
        level=[list(seats) for seats in answer.level],
        html=draw_steps([step for step in answer.steps if step.seat is None], rules_url),
    )


def _still_to_enter(done: Run) -> str:
    """What a round waits for; empty if it is complete."""
    answer = done.answer
    awaited = answer.awaited or Awaited(blank_seats(done.tool.input, plain(done.table)))
    if not awaited.seats or answer.headline == nothing_entered():
        return ""
    with translated():
        names = listed(map(Working(answer.names).name, awaited.seats))
    return awaited.why or _("Still to enter: %(names)s", names=names)


def deal(*, tool: str, seed: int, variants: Sequence[str], players: int | None = None) -> Dealt:
    game, found = find_tool(tool)
    return {"input": game.deal(found, seed, variants, players=players)}


def close(  # noqa: PLR0913 (they are the fields of one request)
    *,
    tool: str,
    names: list[str],
    rounds: list[PadRound],
    variants: Sequence[str],
    rules_url: str,
    ended: bool = False,
    kept: Sequence[int | None] = (),
) -> Answered:
    """Work out a pad's standing from its finished rounds."""
    game, found = find_tool(tool)
    assert game.close, "the page asks only if the game has a `close`"

    def read(played: PadRound) -> Round[Any]:
        table = found.read(played["input"]) if played["input"] else None
        return Round(tuple(played["scores"]), table)

    try:
        sheet = Sheet(tuple(names), tuple(map(read, rounds)), ended=ended, kept=tuple(kept))
        with translated(when=game.is_own):
            answer = game.close(sheet, game.rules_under(variants))
    except Refusal as refusal:
        return _refused(refusal, found.input, None, rules_url)
    answer = game._pictured(answer, [played.table for played in sheet.rounds])
    language = "en" if lang() and not game.is_own else None  # the pad around it is in the site's
    return _answered(answer, draw_answer(answer, (), rules_url, language=language))


def practise(  # noqa: PLR0913 (they are the fields of one request)
    *,
    drill: QuestionKind,
    seed: int,
    variants: list[str],
    missed: list[str],
    rules_url: str,
    players: int | None = None,
) -> Practised:
    # Only practice pays for these imports.
    from tableside._html.question import draw_practice
    from tableside._play.practice import Drill, deal_question, rules_cited

    kind = Drill(**drill)
    question = deal_question(kind, seed, variants, missed, players)
    html = draw_practice(kind, question, variants, rules_url)
    return {"html": html, "rules": rules_cited(question.run)}


def _answered(answer: Answer[Any], html: str, *, players: int | None = None) -> Answered:
    return Answered(
        html=html,
        headline=answer.headline,
        result=plain(answer.result),
        players=players,
        awaited=answer.awaited.seats if answer.awaited else None,
        warnings=answer.warnings,
        problems=[],
        by_rows=None,
    )


def _refused(refusal: Refusal, form: Record, table: object, rules_url: str) -> Answered:
    return Answered(
        html=draw_refusal(refusal, rules_url, form, table),
        headline="",
        result=None,
        players=None,
        awaited=None,
        warnings=[],
        problems=[
            InputProblem(field=each.field, text=each.text, rule=each.rule) for each in refusal.problems
        ],
        by_rows=None,
    )


_ACTIONS: dict[str, Callable[..., object]] = {
    "load": load,
    "run": run,
    "deal": deal,
    "close": close,
    "practise": practise,
}


def _action(name: str) -> Callable[..., object]:
    if name in _ACTIONS:
        return _ACTIONS[name]
    from tableside._browser_play import ACTIONS  # only a match pays for this import

    return ACTIONS[name]


def find_games_in(folder: str) -> None:
    """The worker calls this each time that it has unpacked a game there."""
    if folder not in games.__path__:
        games.__path__.insert(0, folder)
    sys.path_importer_cache.pop(folder, None)  # `invalidate_caches` would import much that was trimmed
    folders.cache_clear()
    use_site_files(folder)


def handle(request: str) -> str:
    """A request names its `action`. Its other fields are that function's arguments.

    An exception comes back as `Failed`, so that the page can tell a game's bug from a broken Python.
    """
    arguments = json.loads(request)
    action = _action(arguments.pop("action"))
    try:
        return json.dumps(action(**arguments), allow_nan=False)
    except (Exception, SystemExit) as error:
        return json.dumps(Failed(error=_raised(error)))


def _raised(error: BaseException) -> Raised:
    file, line = _last_simulator_line(error)
    unknown_encoding = isinstance(error, LookupError) and str(error).startswith("unknown encoding")
    return Raised(
        type=type(error).__name__,
        message=str(error)[:_LONGEST_MESSAGE],
        file=file,
        line=line,
        missing_module=isinstance(error, ImportError) or unknown_encoding,
    )


def _last_simulator_line(error: BaseException) -> tuple[str, int]:
    """The file is named from the folder of games. Importing `traceback` would slow every start."""
    file, line = "", 0
    step = error.__traceback__
    while step:
        if step.tb_frame.f_globals.get("__name__", "").startswith(f"{games.__name__}."):
            file, line = step.tb_frame.f_code.co_filename, step.tb_lineno
        step = step.tb_next
    for root in games.__path__:
        if Path(file).is_relative_to(root):
            return Path(file).relative_to(root).as_posix(), line
    return file, line
