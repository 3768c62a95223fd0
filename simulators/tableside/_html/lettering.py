"""How much room words take on a map, in its units. The sizes are those of `maps.css`, in a wide typeface."""

from functools import lru_cache

SMALL = 0.325  # the height of a name's type
LARGE = 0.48  # of a face's own text
LINE = 0.38  # from one line of a name to the next
_NARROW = frozenset("fijlrtI.,:;'’!|()/- ")
_WIDE = frozenset("mwMW%×")


@lru_cache(maxsize=2048)
def width_of(text: str, size: float = SMALL) -> float:
    """That of its longest line."""
    return max(sum(map(_letter, line)) for line in text.split("\n")) * size


def _letter(letter: str) -> float:
    if letter in _NARROW:
        return 0.37
    if letter in _WIDE or ord(letter) > 0x2E7F:  # from there on, scripts are square
        return 0.98
    return 0.7 if letter.isupper() else 0.63


def wrapped(text: str, width: float) -> list[str]:
    """Its lines. A word that is too long has a line to itself.

    >>> wrapped("The draw pile", 1.8)
    ['The draw', 'pile']
    """
    lines: list[str] = []
    for paragraph in text.splitlines():
        first = len(lines)
        for word in paragraph.split():
            if len(lines) > first and width_of(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines
