"""Wording for a player who is called "You", whether by a match or by whoever typed the names."""

import re

YOU = "You"

_IRREGULAR = {"are": "is", "do": "does", "go": "goes", "have": "has"}
_INSIDE_A_SENTENCE = re.compile(r"(?<=[^.!?] )You\b")


def third_person_of(verb: str) -> str:
    """
    >>> third_person_of("win"), third_person_of("have")
    ('wins', 'has')
    """
    return _IRREGULAR.get(verb, f"{verb}s")


def as_pronoun(text: str) -> str:
    """Unlike a name, it has a capital only at the start of a sentence.

    >>> as_pronoun("You's bid fails. You hand 2 coins to Ana, who blocks You.")
    'Your bid fails. You hand 2 coins to Ana, who blocks you.'
    """
    return re.sub(r"\b([Yy]ou)'s", r"\1r", _INSIDE_A_SENTENCE.sub("you", text))
