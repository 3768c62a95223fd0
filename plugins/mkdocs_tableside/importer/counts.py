"""Player counts and playing times, where notes give them."""

import re
from contextlib import suppress

from mkdocs_tableside.catalog.player_counts import MOST_PLAYERS
from mkdocs_tableside.catalog.playing_times import read_minutes
from tableside._schema.shapes import WrongValue

Counts = tuple[int, ...]

_TO = r" ?(?:[-–—]|to|a|bis) ?"
_SPAN = rf"\d\d?(?:{_TO}\d\d?)?"
_NUMBERS = rf"(?P<numbers>{_SPAN}(?:(?:, ?|/|,? (?:or|and|o|e|oder|und|&) ){_SPAN}){{0,8}})"
_PLAYERS = r"(?:players?|people|giocator[ei]|spielern?|personen)\b"
_FOR = r"(?:for|with|per|con|in|für|bei|mit)"
_COUNT = rf"(?<![\d.-]){_NUMBERS}[ -]{_PLAYERS}"

_ANYWHERE = re.compile(_COUNT, re.IGNORECASE)
_STATED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^(?:number of |numero di )?(?:{_PLAYERS}|player count|spieler(?:an)?zahl)"
        rf"(?: ?: ?| )(?:da )?{_NUMBERS}(?: {_PLAYERS})?(?:$| ?[.,;(|·])",
        rf"\b(?:game for|gioco (?:per|da)|spiel für) {_COUNT}",
        rf"^(?:{_FOR} |da )?(?=\d\d?{_TO}\d){_COUNT}\.?$",
    )
]
_CONDITION = re.compile(
    rf"(?P<bold>\*\*)?(?P<for>{_FOR} )?(?:da )?{_NUMBERS}(?P<or_more>\+)?[ -]{_PLAYERS}(?: game)?"
    r"(?:\*\*)?(?P<mark>[:,]| [-–—](?= ))(?:\*\*)? *",
    re.IGNORECASE,
)
_MINUTES = re.compile(
    rf"(?<![\d.,])([1-9]\d{{0,2}})(?:{_TO}(\d{{1,3}}))? ?min(?:s|utes|uti|uten)?\b", re.IGNORECASE
)
_SPEAKS_OF_HOURS = re.compile(
    r"\b(?:hours?|or[ae]|mezzora|stunden?)\b|\d ?(?:hrs?|h|std)(?![a-z])", re.IGNORECASE
)
_TIME_LABEL = re.compile(
    r"(?:(?:play(?:ing)? ?|game )?(?:time|length)|duration|durata|(?:spiel)?dauer) ?:", re.IGNORECASE
)


def players_in(text: str) -> Counts:
    """
    >>> players_in("Da 2 a 4 giocatori, 20 minuti"), players_in("Für 3 oder 5 Spieler")
    ((2, 3, 4), (3, 5))
    """
    found = _ANYWHERE.search(text)
    return _counts(found["numbers"]) if found else ()


def players_stated(text: str) -> Counts:
    """Only where the line can mean nothing but how many the game is for.

    >>> players_stated("Players: 2-3"), players_stated("With 2-3 players, deal five.")
    ((2, 3), ())
    """
    found = next(filter(None, (pattern.search(text) for pattern in _STATED)), None)
    return _counts(found["numbers"]) if found else ()


def condition_of(text: str, allowed: Counts = (), *, is_item: bool = False) -> tuple[Counts, str]:
    """The counts that a line is for, and the rest of it. None, if the game does not allow them.

    >>> condition_of("2, 4, or 5 players: use every card"), condition_of("4+ players: two packs", (3, 4, 5))
    (((2, 4, 5), 'use every card'), ((4, 5), 'two packs'))
    """
    found = _CONDITION.match(text)
    if not found or (found["mark"] == "," and not (is_item and found["for"])):
        return (), text
    counts = _counts(found["numbers"])
    if counts and found["or_more"]:
        counts = tuple(count for count in allowed if count in counts or count > counts[-1])
    if not counts or (allowed and not set(counts) <= set(allowed)):
        return (), text
    is_still_bold = found[0].count("**") == 1
    return counts, "**" * is_still_bold + text[found.end() :]


def minutes_in(text: str) -> str:
    """Only beside a player count, under a label, or alone: a timer in a rule is not the game's length.

    >>> minutes_in("2-4 Spieler, 20 bis 30 Minuten"), minutes_in("You have 2 minutes to draw.")
    ('20-30', '')
    """
    if _SPEAKS_OF_HOURS.search(text):
        return _hours_in(text)
    found = _MINUTES.search(text)
    if found and (_TIME_LABEL.match(text) or found[0] == text or players_in(text) or players_stated(text)):
        return "-".join(filter(None, found.groups()))
    return ""


def _hours_in(text: str) -> str:
    """All that follows the label or the count must be a time, as a part of "1 1/2 hours" is wrong."""
    lead = _TIME_LABEL.search(text) or _ANYWHERE.search(text)
    with suppress(WrongValue):
        return "-".join(map(str, read_minutes(text[lead.end() if lead else 0 :].strip(" ,.;·|()"))))
    return ""


def written(counts: Counts) -> str:
    """
    >>> written((2, 3, 4)), written((2, 4)), written((3,))
    ('2-4', '2, 4', '3')
    """
    is_a_run = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    return f"{counts[0]}-{counts[-1]}" if is_a_run else ", ".join(map(str, counts))


def _counts(numbers: str) -> Counts:
    counts: set[int] = set()
    for low, high in re.findall(rf"(\d+)(?:{_TO}(\d+))?", numbers, re.IGNORECASE):
        if not 1 <= int(low) <= int(high or low) <= MOST_PLAYERS:
            return ()
        counts.update(range(int(low), int(high or low) + 1))
    return tuple(sorted(counts))
