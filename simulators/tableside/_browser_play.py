"""What a page can ask about a match. `browser` hands these on, and `engine/messages.js` mirrors them."""

from collections.abc import Callable, Sequence
from typing import Literal, NotRequired, TypedDict

from tableside._html.answer import draw_problems
from tableside._html.match import draw_log, draw_table
from tableside._html.review import draw_lesson, draw_lessons, draw_moment
from tableside._html.tags import Html, join, tag
from tableside._language import _, lang
from tableside._play.company import Company, Level
from tableside._play.replay import Deal, Timeline, replay
from tableside._play.review import Lesson, best_lessons, decisions, lesson_at
from tableside._play.table import Table
from tableside.refusals import Refusal
from tableside.registry import find_game
from tableside.seating import NOBODY

_HINTS_AT_ONCE = 6  # a review is asked for in pieces, so that no request is long

Phase = Literal["yours", "computer", "hand-over", "over", "refused"]
Outcome = Literal["won", "lost", "drawn"]


class StoredGame(TypedDict):
    seed: int
    players: int
    variants: Sequence[str]
    moves: Sequence[str]
    people: NotRequired[Sequence[int]]  # their seats; seat 1 if not given
    names: NotRequired[Sequence[str]]  # by seat
    level: NotRequired[Level]


class PlayStep(TypedDict, total=False):
    holder: int  # the seat that last took the phone
    picked: str  # what the reader has tapped on the way to a move
    move: str  # the reader's move, to try
    hint: bool  # whether to advise the reader
    proceed: bool  # whether to make one move that no person chooses
    log: bool  # whether to draw the log, and not the table


class Played(TypedDict):
    html: str
    moves: Sequence[str]
    phase: Phase
    holder: int
    picked: str
    mover: int | None  # the seat that made the last move
    undo: int | None  # how many moves came before a person's last one
    is_unplayed: bool  # whether no person has moved yet
    outcome: Outcome | None  # for a lone person, once the game is over


class Reviewed(TypedDict):
    done: int  # how many of the people's moves have been judged
    total: int
    found: list[Lesson]  # once all are judged, only those to show
    html: str  # empty until then


class LookedBack(TypedDict):
    html: str
    mover: int | None


def play(*, slug: str, game: StoredGame, step: PlayStep, rules_url: str) -> Played:
    """Take one step in a stored game, and draw the table."""
    notices = _dropped_rules(slug, game)
    try:
        timeline = _timeline(slug, game)
    except Refusal as refusal:
        if game["moves"]:
            notices.append(_notice(_("This game cannot go on under today's rules. Start a new one.")))
        html = tag("div", "ts-ending", tag("div", "ts-result", notices, draw_problems(refusal, rules_url)))
        return Played(
            html=html,
            moves=game["moves"],
            phase="refused",
            holder=NOBODY,
            picked="",
            mover=None,
            undo=None,
            is_unplayed=False,
            outcome=None,
        )
    table = _after(Table(timeline, _company(game), step.get("holder", NOBODY), step.get("picked", "")), step)
    draw = draw_log if step.get("log") else draw_table
    return Played(
        html=join(notices, draw(find_game(slug), table, rules_url)),
        moves=table.timeline.moves,
        phase=_phase(table),
        holder=table.reader,
        picked=table.picked,
        mover=_mover(table.timeline),
        undo=table.undo,
        is_unplayed=table.is_unplayed,
        outcome=_outcome(table),
    )


def review(*, slug: str, game: StoredGame, done: int, found: list[Lesson]) -> Reviewed:
    """Judge a few more moves of a finished game. `done` and `found` are from the last reply."""
    timeline, company = _timeline(slug, game), _company(game)
    every = decisions(timeline, company)
    now = every[done : done + (1 if timeline.match.search else _HINTS_AT_ONCE)]
    found = [*found, *filter(None, (lesson_at(timeline, company, at) for at in now))]
    done += len(now)
    if done < len(every):
        return Reviewed(done=done, total=len(every), found=found, html="")
    lessons = best_lessons(found)
    return Reviewed(done=done, total=done, found=lessons, html=draw_lessons(timeline, company, lessons))


def look_back(*, slug: str, game: StoredGame, at: int, lesson: Lesson | None, other: bool) -> LookedBack:
    """Draw a finished game's table after `at` moves. A `lesson` rings the move made, or the `other` one."""
    timeline = _timeline(slug, game)
    if lesson:
        html = draw_lesson(timeline, _company(game), lesson, other=other)
    else:
        html = draw_moment(find_game(slug), timeline, _company(game), at=at)
    return LookedBack(html=html, mover=_mover(timeline.up_to(at)))


ACTIONS: dict[str, Callable[..., object]] = {"play": play, "review": review, "look_back": look_back}


def _timeline(slug: str, game: StoredGame) -> Timeline:
    known = find_game(slug).known_variants
    variants = tuple(name for name in game["variants"] if name in known)
    return replay(Deal(slug, game["seed"], game["players"], variants), game["moves"])


def _dropped_rules(slug: str, game: StoredGame) -> list[Html]:
    """The site may have dropped a house rule since the game began."""
    known = find_game(slug).known_variants
    return [
        _notice(
            _("The house rule '%(name)s' is no longer on this site, so this game goes without it.", name=name)
        )
        for name in game["variants"]
        if name not in known
    ]


def _notice(text: str) -> Html:
    return tag("div", "ts-warning", text, lang=lang())


def _company(game: StoredGame) -> Company:
    people = tuple(seat for seat in game.get("people", ()) if 1 <= seat <= game["players"])
    return Company(game["players"], people or (1,), tuple(game.get("names", ())), game.get("level", "normal"))


def _after(table: Table, step: PlayStep) -> Table:
    if table.can_move and step.get("hint"):
        return table.with_hint()
    if table.can_move and step.get("move"):
        return table.after(step["move"])
    return table.proceeding() if step.get("proceed") else table


def _phase(table: Table) -> Phase:
    if table.timeline.turn is None:
        return "over"
    if table.can_move:
        return "yours"
    return "computer" if table.is_computers_turn else "hand-over"


def _mover(timeline: Timeline) -> int | None:
    return timeline.made[-1].seat if timeline.made else None


def _outcome(table: Table) -> Outcome | None:
    if table.timeline.turn is not None or len(table.company.people) > 1:
        return None
    standing = table.result().result
    if table.reader in standing.winners:
        return "won" if standing.together or len(standing.winners) == 1 else "drawn"
    return "lost" if standing.winners or standing.all_lose else "drawn"
