"""Finds the piece that someone means, however they spell it, and never settles a doubt by guessing."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from tableside.pieces import Choice, Piece
from tableside.words import spelling

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_FIGURES = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())}
_SUITS = str.maketrans(
    {
        **dict.fromkeys("♥♡❤", " hearts "),
        **dict.fromkeys("♦♢", " diamonds "),
        **dict.fromkeys("♣♧", " clubs "),
        **dict.fromkeys("♠♤", " spades "),
    }
)

AnyPiece = Piece | Choice
Key = Callable[[str], str]


def _as_spelt(name: str) -> str:
    return spelling(name.translate(_SUITS))


def _with_symbols(name: str) -> str:
    return f"{_as_spelt(name)} {_symbols(name)}"


def _symbols(name: str) -> str:
    return "".join(sign for sign in name.translate(_SUITS) if unicodedata.category(sign) == "So")


def _in_any_order(name: str) -> str:
    """It also ignores plurals, and whether a number is a word."""
    singulars = map(_singular, _as_spelt(name).split())
    words = [_FIGURES.get(word, word) for word in singulars]
    # Numbers keep their order: "3 2 0" and "2 3 0" are different cards.
    return " ".join(sorted(words, key=lambda word: word if word.isalpha() else ""))


def _singular(word: str) -> str:
    is_plural = len(word) > 3 and word.endswith("s") and not word.endswith("ss")  # a princess is one
    stem = word[:-1] if is_plural else word
    # "Sixes" must meet "six", and "axes" must meet "axe".
    return stem[:-1] if stem.endswith(("sse", "xe", "che", "she")) else stem


def _without_spaces(name: str) -> str:
    return re.sub(r"(?<=\D) | (?=\D)", "", _as_spelt(name))


class Names:
    """Every name of every piece of one kind."""

    def __init__(self, pieces: Iterable[AnyPiece]) -> None:
        self._own = [(str(piece), piece) for piece in pieces]
        self._all = self._own + [(name, piece) for _, piece in self._own for name in piece.also]
        self._use_symbols = any(_symbols(name) for name, _ in self._all)
        self._indexes: dict[tuple[Key, bool], dict[str, list[AnyPiece]]] = {}

    def meant_by(self, name: str) -> list[AnyPiece]:
        """The pieces that fit best. Only if there is exactly one is the name understood."""
        keys: list[Key] = [str.strip, _with_symbols]
        if not (self._use_symbols and _symbols(name)):  # where symbols tell pieces apart, they must match
            keys += [_as_spelt, _in_any_order, _without_spaces]
        for key in keys:
            wanted = key(name)
            for own_only in (True, False):
                if found := self._index(key, own_only=own_only).get(wanted):
                    return found
        return []

    def _index(self, key: Key, *, own_only: bool) -> dict[str, list[AnyPiece]]:
        if (key, own_only) not in self._indexes:
            index: dict[str, list[AnyPiece]] = {}
            for name, piece in self._own if own_only else self._all:
                alike = index.setdefault(key(name), [])
                if piece not in alike:
                    alike.append(piece)
            self._indexes[key, own_only] = index
        return self._indexes[key, own_only]
