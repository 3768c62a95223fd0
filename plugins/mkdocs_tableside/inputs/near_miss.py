"""Tells a slip of the fingers from another word."""

from collections.abc import Collection
from difflib import get_close_matches


def meant_by(word: str, known: Collection[str]) -> str:
    """The known word that this is, but for case, a plural, a wrong letter or two swapped; or else empty.

    >>> [meant_by(word, ["kind", "box", "play"]) for word in ("knid", "Boxes", "plain")]
    ['kind', 'box', '']
    """
    word = word.lower()
    if word in known:
        return word
    nearest = get_close_matches(word, known, n=1, cutoff=0.8)
    jumbled = (name for name in known if sorted(name) == sorted(word) or f"{name}es" == word)
    return nearest[0] if nearest else next(jumbled, "")
