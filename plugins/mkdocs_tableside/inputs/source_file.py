"""An author's file, in parts that know their lines. Markdown parsers keep none."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from mkdocs_tableside.inputs.errors import Fault, Place, Unreadable
from mkdocs_tableside.inputs.pasted import plain_markdown, plain_yaml
from mkdocs_tableside.inputs.yaml_data import line_of, load
from tableside import Refusal

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_OPENER = re.compile(r"(?P<marks>`{3,}|~{3,}) *(?P<language>[\w-]*)(?P<options>[^`]*)")
_ANCHOR = re.compile(r"\{:? *#([\w-]+)")
_CUT_SHORT = re.compile(r"""[\w -]+:(?: +| [^"'#]+ (?=#\d))(?P<lost>#[\w-]+)""")
_MARGIN = " \t>"  # a fence can be indented, or quoted


@dataclass(frozen=True)
class YamlBlock:
    """Front matter, the inside of a fence, or a whole file of data."""

    text: str
    start: Place

    def data(self) -> Any:
        """Raises `Unreadable`."""
        found = load(self.text)
        return {} if found is None else found

    def place_of(self, path: str) -> Place:
        """The line of a part such as "input.cards[2]"."""
        return self.start.below((line_of(self.text, path) or 1) - 1)

    def faults_for(self, error: Refusal | Unreadable) -> list[Fault]:
        if isinstance(error, Unreadable):
            return [self.start.below(error.line - 1).fault(str(error))]
        return [self.place_of(problem.field).fault(problem.text) for problem in error.problems]

    def warnings_for(self, error: Refusal | Unreadable) -> list[Fault]:
        return [replace(fault, is_warning=True) for fault in self.faults_for(error)]

    def lost_to_comments(self) -> list[Fault]:
        """YAML drops all that follows a "#", as in `rule: #scoring`, without a word."""
        lines = enumerate(map(_CUT_SHORT.match, self.text.split("\n")))
        cause = "is not read, as '#' starts a comment. Leave out the '#', or put the value in quotes."
        return [self.start.below(index).warning(f"'{cut['lost']}' {cause}") for index, cut in lines if cut]

    def documents(self) -> list["YamlBlock"]:
        """The parts between lines of `---`."""
        blocks = []
        start = self.start
        for text in self.text.split("\n---\n"):
            blocks.append(YamlBlock(text, start))
            start = start.below(text.count("\n") + 2)
        return blocks


@dataclass(frozen=True)
class Fence:
    marks: str
    language: str
    options: str  # the rest of its opening line
    opener: Place
    body: YamlBlock

    @property
    def closer(self) -> Place:
        return self.body.start.below(self.body.text.count("\n"))


class Line(NamedTuple):
    margin: str  # its indent, and any marks of a quotation
    text: str
    place: Place


@dataclass(frozen=True)
class SourceFile:
    path: str
    text: str
    retyped: tuple[Place, ...] = ()  # the lines that `as_typed` changed

    @property
    def start(self) -> Place:
        return Place(self.path)

    @property
    def as_data(self) -> YamlBlock:
        return YamlBlock(self.text, self.start)

    @cached_property
    def head(self) -> str:
        """The front matter with its two lines of dashes, if there is any."""
        found = _FRONT_MATTER.match(self.text)
        return found[0] if found else ""

    @property
    def front_matter(self) -> YamlBlock:
        """It includes the first line of dashes, which YAML allows, so that its lines are the file's."""
        found = _FRONT_MATTER.match(self.text)
        return YamlBlock(self.text[: found.end(1)] if found else "", self.start)

    @cached_property
    def _parts(self) -> list[Fence | Line]:
        lines = self.text.split("\n")
        parts: list[Fence | Line] = []
        start = self.start
        index = self.head.count("\n")
        while index < len(lines):
            fence = _fence_at(lines, index, start)
            if fence:
                parts.append(fence)
                index += fence.body.text.count("\n") + 2
            else:
                text = lines[index].lstrip(_MARGIN)
                parts.append(Line(lines[index].removesuffix(text), text, start.below(index)))
                index += 1
        return parts

    @cached_property
    def fences(self) -> list[Fence]:
        """Not those that are only shown inside another fence."""
        return [part for part in self._parts if isinstance(part, Fence)]

    @cached_property
    def prose(self) -> list[Line]:
        """Every line outside the front matter and the fences."""
        return [part for part in self._parts if isinstance(part, Line)]

    def as_typed(self) -> "SourceFile":
        """Without a word processor's bullets and spaces, and with front matter that MkDocs can read."""
        lines = (plain_yaml(self.head) + self.text.removeprefix(self.head)).split("\n")
        ends = [place for fence in self.fences for place in (fence.opener, fence.closer)]
        for index in sorted(place.line - 1 for place in (*ends, *(line.place for line in self.prose))):
            lines[index] = plain_markdown(lines[index], above=lines[index - 1] if index else "")
        pairs = enumerate(zip(lines, self.text.split("\n"), strict=True))
        retyped = tuple(self.start.below(index) for index, (new, old) in pairs if new != old)
        return SourceFile(self.path, "\n".join(lines), retyped) if retyped else self

    def section_at(self, place: Place) -> str:
        """The anchor of the second-level heading above a line; empty if it has none."""
        headings = [
            line.text for line in self.prose if line.text.startswith("## ") and line.place.line < place.line
        ]
        anchor = _ANCHOR.search(headings[-1]) if headings else None
        return anchor[1] if anchor else ""


def squeezed(text: str) -> str:
    """Text as it is compared with what Markdown hands back, which has other spacing."""
    return "".join(text.split())


def _fence_at(lines: list[str], index: int, start: Place) -> Fence | None:
    text = lines[index].lstrip(_MARGIN)
    opener = _OPENER.fullmatch(text)
    if not opener:
        return None
    margin = len(lines[index]) - len(text)
    body = ""
    for following in range(index + 1, len(lines)):
        line = lines[following]
        inside = line[:margin].lstrip(_MARGIN) + line[margin:]
        if inside.rstrip() == opener["marks"]:
            return Fence(
                marks=opener["marks"],
                language=opener["language"],
                options=opener["options"].strip(),
                opener=start.below(index),
                body=YamlBlock(body, start.below(index + 1)),
            )
        body += f"{inside}\n"
    return None
