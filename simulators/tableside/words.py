"""Reading words as people type them, and writing them as people say them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from tableside._language import say

if TYPE_CHECKING:
    from fractions import Fraction

__all__ = [
    "count",
    "figure",
    "listed",
    "ordinal",
    "percent",
    "quote",
    "sentence",
    "short_ordinal",
    "signed",
    "spelled",
    "spelling",
    "suggest",
    "with_article",
]

_SAME = {"gray": "grey", "color": "colour", "colors": "colours", "traveler": "traveller"}
_FILLER = {"of", "the"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """Reduce text to what matters when matching a name: no case, accents or punctuation.

    >>> spelling("  São  PAULO "), spelling("Gray7"), spelling("ace of cups")
    ('sao paulo', 'grey 7', 'ace cups')
    """
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("'", "").replace("’", "")
    bare = letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
    # A sign counts only at the start of a word: "-1" is not "1", but "red-1" is "red 1".
    words = re.findall(r"(?<!\S)[-+]\d+|\d+(?:\.\d+)?|[^\W\d_]+", bare.replace("−", "-"))
    return " ".join(_SAME.get(word, word) for word in words if word not in _FILLER) or bare.strip()


def quote(value: object) -> str:
    """Show what someone entered, briefly, inside a message."""
    if isinstance(value, dict):
        return say("a set of fields")
    if isinstance(value, list | tuple):
        return say("a list")
    if value is None:
        return say("nothing")
    if isinstance(value, int) and value.bit_length() > 64:
        return say("a huge number")
    text = str(value)
    if len(text) > 40:
        text = f"{text[:37]}..."
    return f"'{text}'"


def suggest(word: str, known: Iterable[str]) -> str:
    """Name the nearest valid word, and the others if they are few.

    >>> suggest("tricks", ["trick", "score"])
    "Did you mean 'trick'? Choose from trick or score."
    """
    from difflib import get_close_matches  # only a mistake pays for this import

    names = list(known)
    if not names:
        return say("There are none to choose from.")
    near = get_close_matches(word[:60].casefold(), names, n=1, cutoff=0.5)
    guess = say("Did you mean '%(name)s'?", name=near[0]) + " " if near else ""
    if len(names) <= 16:
        return guess + say("Choose from %(names)s.", names=listed(names, "or"))
    samples = listed([names[0], names[-1]])
    return guess + say("There are %(count)s, such as %(names)s.", count=len(names), names=samples)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as in a sentence.

    >>> listed(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    *others, final = [str(item) for item in items] or [say("nothing")]
    last = {"and": say("and"), "or": say("or")}.get(last, last)
    return f"{', '.join(others)} {last} {final}" if others else final


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun.

    >>> count(1, "point"), count(-6, "point"), count(2, "die", "dice")
    ('1 point', '−6 points', '2 dice')
    """
    noun = one if abs(number) == 1 else many or f"{one}s"
    return f"{figure(number)} {noun}"


def figure(number: int) -> str:
    """Write a number with a minus sign that can be seen across a table."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """A gain or a loss.

    >>> signed(3), signed(0), signed(-6)
    ('+3', '0', '−6')
    """
    return f"+{number}" if number > 0 else figure(number)


def with_article(noun: str) -> str:
    """The noun after "a" or "an", going by the first letter.

    >>> with_article("joker"), with_article("orange card")
    ('a joker', 'an orange card')
    """
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def short_ordinal(place: int) -> str:
    """A place in figures.

    >>> short_ordinal(1), short_ordinal(2), short_ordinal(12), short_ordinal(23)
    ('1st', '2nd', '12th', '23rd')
    """
    if place % 100 in (11, 12, 13):
        return f"{place}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")  # codespell:ignore
    return f"{place}{ending}"


def spelled(number: int) -> str:
    """A small number as a word.

    >>> spelled(0), spelled(3), spelled(12)
    ('no', 'three', '12')
    """
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else figure(number)


def ordinal(place: int) -> str:
    """From "first" to "ninth"."""
    return _ORDINALS[place - 1]


def percent(chance: "Fraction") -> str:
    """Round a chance for reading, but never to a certainty that it is not.

    >>> from fractions import Fraction
    >>> percent(Fraction(1, 6)), percent(Fraction(1, 2)), percent(Fraction(1, 46656))
    ('16.7%', '50%', 'under 0.1%')
    """
    tenths = round(chance * 1000)
    if tenths in (0, 1000) and 0 < chance < 1:
        return say("over 99.9%%") if tenths else say("under 0.1%%")
    whole, tenth = divmod(tenths, 10)
    return say("%(whole)s.%(tenth)s%%", whole=whole, tenth=tenth) if tenth else f"{whole}%"


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the rest alone."""
    return text[:1].upper() + text[1:]
