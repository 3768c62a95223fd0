"""What each element is told, as JSON in its `data-config`. `assets/lib/configs.js` has the same types."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from tableside._html.example import Caption
from tableside._play.company import Level

ToolKind = Literal["example", "calculator", "round"]  # a round is entered on a pad


class Engine(TypedDict):
    """How an element calls a game's simulator."""

    slug: str
    tool: str  # its id; empty where the element has no one tool
    bundle: str  # the address of the game's archive
    rulesUrl: str  # of the game's Rules page; empty on that page
    effective: Sequence[str]  # the variants that can change a result


class ToolConfig(TypedDict):
    engine: Engine
    kind: ToolKind
    input: Mapping[str, Any]
    seated: Mapping[str, Any]  # a calculator's input at each player count where it is another
    pinned: Sequence[str]  # variants that are on here, whatever the switch says
    barred: Sequence[str]  # and those that are therefore off
    caption: Caption | None  # only an example has one


class SwitchVariant(TypedDict):
    id: str
    title: str
    players: Sequence[int]  # empty for any count
    requires: Sequence[str]  # all that it needs, however indirectly
    excludes: Sequence[str]  # all that must go off when it goes on
    default: bool


class SwitchConfig(TypedDict):
    slug: str
    players: Sequence[int]
    variants: Sequence[SwitchVariant]
    presets: Mapping[str, Sequence[str]]
    start: str  # the preset that a new visitor sees


class AskConfig(TypedDict):
    rulesUrl: str
    words: Mapping[str, str]  # players' own words, by anchor; only a Rules page has them
    notCovered: Mapping[str, Sequence[str]]  # the words for each topic, by title; only a Rules page has them


class PadCounter(TypedDict, total=False):
    start: int  # with `values`, a place among them, from 0
    min: int
    max: int
    step: int
    target: int
    out: int
    values: Sequence[float | str]
    adds: Sequence[float]


class PadRules(TypedDict, total=False):
    """What a variant or a player count can change. A rule that is left out stays as it was."""

    each: int  # how many sides each player has
    rounds: int
    target: int
    wins: Literal["high", "low", "chosen"]
    track: Mapping[str, PadCounter]
    shared: Mapping[str, PadCounter]
    ties: Literal["ask", "shared", "broken"]  # shared: a tie stands; broken: a win is never shared
    tie_break: str  # shown when the pad asks who won a tie
    adds_up_to: int  # what every round's scores make
    total: str  # what the standing counts, where that is not the sum of the rounds


class PadRulesByCount(TypedDict, total=False):
    players: Mapping[str, PadRules]


class PadVariantRules(PadRules, PadRulesByCount):
    pass


class PaperInput(TypedDict):
    name: str
    label: str
    hint: str
    kind: Literal["number", "switch", "pieces"]
    least: int
    most: int
    optional: bool  # so the pad does not wait for it


class PaperRow(TypedDict):
    label: str
    needs: Sequence[str]  # every input that its points rest on
    asks: Sequence[str]  # those of them that no row above needs
    plain: bool  # whether its points are just what is typed in it
    compares: bool  # whether its points rest on the other players' inputs too


class Paper(TypedDict):
    """The score sheet of a game that is declared as data, and scored once."""

    inputs: Mapping[str, PaperInput]  # by name
    rows: Sequence[PaperRow]
    ties: Sequence[Sequence[str]]  # for each tie-break, the inputs that nothing before it needs


class PadEntry(TypedDict):
    """How a round is entered in a tool."""

    field: str  # the list that seats the sides
    table: Mapping[str, Any]  # a blank input
    row: Mapping[str, Any]  # a blank side
    seats: Sequence[str]  # the other fields that name a side
    paper: Paper | None  # with one, the input is typed on the pad itself, and a blank side is empty


class PadPlan(TypedDict):
    game: str  # its slug; empty for the plain pad
    kind: Literal["scores", "counters"]
    title: str
    round: str  # what a round is called
    side: str  # what a side is called
    sides: Sequence[int]  # how many there can be
    categories: Sequence[str]
    kept: str  # names a last row of counts, which `close` turns into points; empty if there is none
    rules: PadRules
    variants: Mapping[str, PadVariantRules]
    players: Mapping[str, PadRules]  # by count
    entry: PadEntry | None
    closes: bool  # whether the engine works out the standing


class PadConfig(TypedDict):
    engine: Engine | None
    plan: PadPlan


class HistoryConfig(TypedDict):
    game: str | None  # None for every game
    full: bool  # with standings and statistics, and not only the list


class Term(TypedDict):
    id: str  # of its entry, on the Rules page
    words: Sequence[str]  # to mark in running text
    pieces: Sequence[str]  # the names of the pieces that it stands for


class TermsConfig(TypedDict):
    rulesUrl: str
    terms: Sequence[Term]


class PracticeConfig(TypedDict):
    engine: Engine
    drills: Sequence[Mapping[str, Any]]


class PlayConfig(TypedDict):
    engine: Engine
    counts: Sequence[int]  # that can be played under some rules
    usualCount: int
    levels: Sequence[Level]
    titles: Mapping[str, str]  # of the variants that change play
    isWholePage: bool
