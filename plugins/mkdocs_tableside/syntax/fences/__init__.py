"""The fences. Each is a function from a block of settings, and its page, to HTML."""

import re
from collections.abc import Callable
from dataclasses import replace

from mkdocs_tableside.catalog.simulator_checks import blame
from mkdocs_tableside.inputs.errors import AlreadyReported, Unreadable
from mkdocs_tableside.inputs.source_file import Fence, SourceFile, YamlBlock
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.fences import (
    box,
    diagram,
    differences,
    example,
    pad,
    placed,
    play,
    practice,
    quiz,
    reference,
)
from mkdocs_tableside.syntax.rendered import Later
from tableside import Refusal
from tableside._html.tags import Html, tag

Drawer = Callable[[YamlBlock, PageContext], Html | Later]

FENCES: dict[str, Drawer] = {
    "example": example.example,
    "calculator": example.calculator,
    "picture": example.picture,
    "diagram": diagram.diagram,
    "box": box.box,
    "quiz": quiz.quiz,
    "practice": practice.practice,
    "play": play.play,
    "pad": pad.pad,
    "history": placed.history,
    "ready": placed.ready,
    "shelf": placed.shelf,
    "differences": differences.differences,
    "reference": reference.reference,
}
ADDED_FENCES = ("diagram", "box")
"""A site may have had fences of these names before we did, so their faults are only warnings."""
_TELLTALE_SETTING = re.compile(r"\b(tool|rounds?|target|wins|track|categories):")


def has_our_fences(source: SourceFile) -> bool:
    """Away from a game's pages, an `example` may be the author's own. Ours is empty, or has our settings."""
    return any(map(_is_or_shows_ours, source.fences))


def _is_or_shows_ours(fence: Fence) -> bool:
    body = fence.body.text
    if fence.language in FENCES and fence.language not in ADDED_FENCES and not fence.options:
        return not body.strip() or bool(_TELLTALE_SETTING.search(body))
    return has_our_fences(SourceFile("", body))  # a sample of one needs nested fences too


def _or_as_code(fence: Drawer) -> Drawer:
    def draw(block: YamlBlock, page: PageContext) -> Html | Later:
        try:
            return fence(block, page)
        except (Refusal, Unreadable) as error:
            page.notes.faults += [replace(fault, is_warning=True) for fault in page.faults_for(block, error)]
            return tag("pre", "", tag("code", "", block.text))

    return draw


def draw_fence(page: PageContext, language: str, text: str) -> str:
    """Faults are noted, not raised, so that one build reports them all."""
    block = page.place_fence(language, text)
    page.notes.faults += block.lost_to_comments()
    try:
        with page.reading(block):
            draw = _or_as_code(FENCES[language]) if language in ADDED_FENCES else FENCES[language]
            return page.hold(draw(block, page))
    except AlreadyReported:
        pass
    except Exception as error:  # SuperFences would swallow it, and show the fence as code
        fault = blame(error)
        cause = f"This block runs into the error at {fault.path}:{fault.line}."
        page.notes.faults += [fault, block.start.fault(cause)]
    return "<div></div>"
