"""How long a game takes, as people write it in English, Italian or German."""

import re
from typing import Annotated

from mkdocs_tableside.inputs.settings import parsed
from tableside._schema.shapes import WrongValue
from tableside.words import quote

_ROUGHLY = re.compile(
    r"^(?:about|around|approx\.?|circa|ca\.?|etwa|ungefähr|from|da|von|~)\s*"
    r"|\s*(?:\+|circa)(?=\s|$)"
)
_TO = re.compile(r"\s*[-–—]+\s*|\s*(?<![a-z])(?:to|a|bis)(?![a-z])\s*")
_IN_WORDS = {
    r"half an hour|mezz['’ ]?ora|(?:eine )?halbe stunde": "30 min",
    r"an hour and a half|un['’ ]?ora e mezz[ao]|(?:anderthalb|eineinhalb) stunden": "90 min",
    r"(?:an|one) hour|un['’ ]?ora|eine stunde": "1 h",
    r"(?:two|due|zwei) (?=hours|ore|stunden)": "2 ",
    r"\s*½": ".5",
}
_HOURS = r"(?:hours?|hrs?|h|or[ae]|stunden?|std)\.?"
_MINUTES = r"(?:minut(?:es?|[io]|en)|mins?|m|['’])\.?"
_TIME = re.compile(
    rf"(?P<number>\d{{1,4}}(?:[.,]\d\d?)?)\s*"
    rf"(?:(?P<hours>{_HOURS})(?:\s*(?:and|e|und)?\s*(?P<more>\d\d?)\s*(?:{_MINUTES})?)?|(?P<minutes>{_MINUTES}))?"
)
_LONGEST_IN_HOURS = 12  # so "45-1 hour" starts at 45 minutes


def read_minutes(raw: object) -> tuple[int, ...]:
    """One figure, or the shortest and the longest.

    >>> read_minutes("20-30"), read_minutes("1-2 hours"), read_minutes("1h30")
    ((20, 30), (60, 120), (90,))
    """
    text = _ROUGHLY.sub("", str(raw).strip().lower())
    for words, figures in _IN_WORDS.items():
        text = re.sub(words, figures, text)
    ends = [_TIME.fullmatch(end) for end in _TO.split(text)]
    times = [end for end in ends if end]
    if len(times) == len(ends) <= 2:
        minutes = [_in_minutes(time, ends_in_hours=bool(times[-1]["hours"])) for time in times]
        if all(each.is_integer() for each in minutes):
            return tuple(sorted(set(map(int, minutes))))
    raise WrongValue(f"Expected a time such as 45, 30-45 or 1 hour, not {quote(raw)}.")


def _in_minutes(time: re.Match[str], *, ends_in_hours: bool) -> float:
    number = float(time["number"].replace(",", "."))
    is_bare = not time["hours"] and not time["minutes"]
    if time["hours"] or (is_bare and ends_in_hours and number <= _LONGEST_IN_HOURS):
        return round(number * 60, 2) + int(time["more"] or 0)
    return number


Minutes = Annotated[tuple[int, ...], parsed(read_minutes)]
