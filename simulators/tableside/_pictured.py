"""Pieces inside a sentence. `[[5 of clubs]]` is drawn on a page, and is the piece's name anywhere else."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tableside._schema.shapes import OneOf
from tableside.answers import Answer, Step
from tableside.pieces import Choice, Piece

_MARK = re.compile(r"\[\[([^\[\]\n]+)\]\]")

Part = str | Piece | Choice
R = TypeVar("R")


class Pictured(str):
    """A sentence in plain words, which also knows its pieces."""

    parts: Sequence[Part] = ()


def parts_of(text: str) -> Sequence[Part]:
    return text.parts if isinstance(text, Pictured) else (str(text),)


def has_marks(answer: Answer[R]) -> bool:
    return "[[" in answer.headline or any("[[" in step.text for step in answer.steps)


def pictured_answer(answer: Answer[R], packs: Sequence[OneOf], entered: object = ()) -> Answer[R]:
    """`entered` is the input, as plain data. Its text is a person's, so it stays as it was typed."""
    typed = [text for text in _texts_in([answer.names, entered]) if _MARK.search(text)]
    steps = pictured_steps(answer.steps, packs, typed)
    return replace(answer, headline=_pictured(answer.headline, packs, typed), steps=steps)


def pictured_steps(
    steps: Iterable[Step], packs: Sequence[OneOf], typed: Sequence[str] = ()
) -> tuple[Step, ...]:
    return tuple(replace(step, text=_pictured(step.text, packs, typed)) for step in steps)


def _pictured(text: str, packs: Sequence[OneOf], typed: Sequence[str]) -> str:
    """A mark that names no piece stays as it is."""
    if "[[" not in text:
        return text
    quoted = [found.span() for each in typed for found in re.finditer(re.escape(each), text, re.IGNORECASE)]
    parts: list[Part] = []
    done = 0
    for mark in _MARK.finditer(text):
        is_quoted = any(start <= mark.start() and mark.end() <= end for start, end in quoted)
        if not is_quoted and (pieces := pieces_named(mark[1], packs)):
            parts += [text[done : mark.start()], pieces[0]]
            done = mark.end()
    parts.append(text[done:])
    pictured = Pictured(_in_words(parts))
    pictured.parts = parts
    return pictured


def _in_words(parts: Sequence[Part]) -> str:
    """Pieces that are drawn side by side need commas between their names. Every second part is a piece."""
    words = [str(part) for part in parts]
    for between in range(2, len(words) - 1, 2):
        if not words[between].strip():
            words[between] = ", "
    return "".join(words)


def pieces_named(name: str, packs: Iterable[OneOf]) -> list[Piece | Choice]:
    """By any name that an input accepts."""
    readings = [pack.meant_by(name) for pack in packs]
    return pictures_first(meant[0] for meant in readings if len(meant) == 1)


def pictures_first(pieces: Iterable[Piece | Choice]) -> list[Piece | Choice]:
    """Where two kinds share a name, the one with a picture is meant."""
    return sorted(pieces, key=lambda piece: piece.face.form == "chip")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _texts_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts_in(each)
