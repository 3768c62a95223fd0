"""Finds fences, blocks and tags that were meant as ours, but would be published as raw text or as code."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches

from mkdocs_tableside.inputs.errors import Fault
from mkdocs_tableside.inputs.near_miss import meant_by
from mkdocs_tableside.inputs.source_file import Line, SourceFile
from mkdocs_tableside.syntax.conditions import BLOCKS, KINDS
from mkdocs_tableside.syntax.context import NOT_PROSE
from mkdocs_tableside.syntax.fences import ADDED_FENCES, FENCES

_BLOCK = re.compile(r"/{3,} *(?P<name>[\w-]+) *(?P<argument>\| *\S)?")
_BULLET = r"(?:[-*+|] +|\d+\. +)?"
_TAG = r"(?:\[\w+:[^\]]*\] *)"
_TAGS = re.compile(rf"{_BULLET}(?P<tags>{_TAG}+)(?![(\[])")
# Only a kind's exact name counts, since "[Player 1]" may be prose. Nor is it a link, or a link's address.
_NO_COLON = re.compile(
    rf"{_BULLET}{_TAG}*\[(?P<kind>{'|'.join(KINDS)})[ =|;][^\]]+\](?![(:]|\[(?!\w+:|\[))", re.IGNORECASE
)
_UNCLOSED_TAG = re.compile(rf"{_BULLET}(?:\[(?=[^\]]*$)|[({{])(?P<kind>{'|'.join(KINDS)}):")
_FALSE_FENCE = re.compile(r"(?:['‘’\u00b4]{3}|`{1,2}) *(?P<language>\w+) *")
_RAW = {
    rf"^{_BULLET}\[[\d, –-]+ players\](?![(\[:])": "Did you mean '[players: ...]', with the number last?",
    r"(?<!\\)\[[^\[\]]+\] +\((?:[\w-]*#[a-z]|https?:)[^ )]*\)": "A link has no space after its ']'.",
    r"(?<!\\)\[\[[^\[\]]+\][^\]]*$": "A piece's name needs two closing brackets: ']]'.",
}
_MARK = re.compile(r"(?<!\\)\[(\w+):[^\]]+\](?![(\[])")
_VALUE_ABROAD = ("valore", "wert")
_LOOSE_BLOCK = re.compile(r"(?:/{2,}|\\{3}|:{3}) *(?P<name>[\w-]+(?: rule)?)", re.IGNORECASE)
_SOUND_BLOCK = re.compile(r"/{3,} *[\w-]+ *(?:\|.*)?")
_NAMES_A_TOOL = re.compile(r"^tool: *[\w-]+\.\w+ *$", re.MULTILINE)
_LIKENESS = 0.82  # enough to forgive one wrong letter in "variant", but not to take "plain" for "play"


def find_typos(source: SourceFile, fences: Collection[str]) -> Iterator[Fault]:
    """Only a slip that release 1 refused is an error."""
    released = [name for name in fences if name not in ADDED_FENCES]
    for fence in source.fences:
        refused = _meant(fence.language, released)
        meant = refused or meant_by(fence.language, fences)
        if meant and (fence.language != meant or fence.options):
            fault = fence.opener.fault(f"Did you mean a fence opened with '{fence.marks}{meant}' alone?")
            is_a_root = meant == "diagram"  # later ones carry on from it
            yield replace(fault, is_warning=not refused, is_a_root=is_a_root)
        elif not fence.language and _NAMES_A_TOOL.search(fence.body.text):
            yield fence.opener.warning(f"This is shown as code. Name its kind, as in '{fence.marks}example'.")
    for line in source.prose:
        yield from list(_typos_in(line)) or _raw_markup_in(line)


def has_a_misspelt_block(source: SourceFile) -> bool:
    return any(_block_meant(line) for line in source.prose)


def _block_meant(line: Line) -> str:
    """For a line that Markdown does not take for a block at all."""
    block = _LOOSE_BLOCK.match(line.text)
    if not block or _SOUND_BLOCK.fullmatch(line.text):
        return ""
    return meant_by(block["name"], [known.NAME for known in BLOCKS])


def _raw_markup_in(line: Line) -> Iterator[Fault]:
    if meant := _block_meant(line):
        yield line.place.warning(f"Did you mean '/// {meant} | ...'?")
    if (fence := _FALSE_FENCE.fullmatch(line.text)) and fence["language"] in FENCES:
        yield line.place.warning(f"A fence opens and closes with three backticks: ```{fence['language']}")
    prose = NOT_PROSE.sub("", line.text)
    for pattern, cause in _RAW.items():
        if "[" in prose and re.search(pattern, prose):
            yield line.place.warning(cause)
    if tag := _UNCLOSED_TAG.match(line.text):
        yield line.place.warning(f"Did you mean '[{tag['kind']}: ...]', in square brackets?")
    for name in _MARK.findall(prose):
        meant = "value" if name.lower() in _VALUE_ABROAD else meant_by(name, ("entries", "value"))
        if meant and name != meant:
            yield line.place.warning(f"Did you mean '[{meant}: ...]'?")


def _typos_in(line: Line) -> Iterator[Fault]:
    if tag := _NO_COLON.match(line.text):
        yield line.place.warning(f"Did you mean '[{tag['kind'].lower()}: ...]', with a colon?")
    if block := _BLOCK.match(line.text):
        meant = _meant(block["name"], [known.NAME for known in BLOCKS])
        if meant and (block["name"] != meant or not block["argument"]):
            yield line.place.fault(f"Did you mean '/// {meant} | ...'?")
    elif opening := _TAGS.match(line.text):
        for name in re.findall(r"\[(\w+):", opening["tags"]):
            meant = _meant(name, KINDS)
            if meant and name != meant:
                yield line.place.fault(f"Did you mean '[{meant}: ...]'?")


def _meant(word: str, known: Collection[str]) -> str:
    if word in known:
        return word
    nearest = get_close_matches(word.lower(), known, n=1, cutoff=_LIKENESS)
    return nearest[0] if nearest else ""
