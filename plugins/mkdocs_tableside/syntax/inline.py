"""Small things in running text: drawn pieces, and marks of doubt."""

import re
from functools import cache
from html import unescape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from mkdocs_tableside.catalog.entry_pieces import AnyPiece, piece_named
from mkdocs_tableside.catalog.layout import BOX
from mkdocs_tableside.inputs.errors import UnknownName
from mkdocs_tableside.inputs.source_file import squeezed
from mkdocs_tableside.messages import _
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.fences.box import draw_piece
from tableside import Refusal
from tableside._html.face import draw_face
from tableside._html.tags import Html
from tableside.words import quote, spelling, suggest

PIECE = r"\[\[([^\[\]\n]+)\]\]"
_DRAWN_PIECE = re.compile(r'class="(?:ts-face |ts-art ts-drawing")[^>]*? aria-label="(?P<name>[^"]*)"')
Inline = tuple[Element | str | None, int | None, int | None]
NO_MATCH: Inline = (None, None, None)


class Pieces(InlineProcessor):
    """`[[ace of cups]]` draws that piece."""

    def __init__(self, md: Markdown, page: PageContext) -> None:
        super().__init__(PIECE, md)
        self.page = page
        self._draw_piece = cache(lambda name: draw_piece(page.game(), name))

    def handleMatch(self, found: re.Match[str], data: str) -> Inline:  # type: ignore[override]  # noqa: N802
        entry = self.page.game()
        in_the_box = entry.box.names.get(spelling(found[1]))
        if entry.game is None and not in_the_box:
            if entry.box.drawings and not entry.is_broken:
                cause = f"There is no piece {quote(found[1])}. {suggest(found[1], entry.box.drawings)}"
                self.page.warn_where(lambda line: squeezed(found[0]) in line, cause)
            return NO_MATCH
        try:
            drawn = (
                self._draw_piece(in_the_box) if in_the_box else _draw_face_of(piece_named(entry, found[1]))
            )
        except UnknownName as unknown:  # in its drawing
            self.page.warn_of_the_box(unknown, entry.files[BOX].start)
            return NO_MATCH
        except Refusal as refusal:
            self.page.fault_where(lambda line: squeezed(found[0]) in line, str(refusal))
            return NO_MATCH
        return self.md.htmlStash.store(drawn), found.start(), found.end()


def _draw_face_of(piece: AnyPiece) -> Html:
    return draw_face(piece.face, str(piece))


def name_of_drawn(html: str) -> str:
    """The name of the piece that `Pieces` drew. Empty for any other HTML."""
    piece = _DRAWN_PIECE.search(html)
    return unescape(piece["name"]) if piece else ""


class Doubts(InlineProcessor):
    """`[check your box]` and `[our reading]` mark what the sources do not settle."""

    def __init__(self, md: Markdown) -> None:
        super().__init__(r"\[((?i:check your box|our reading))\](?![(\[])", md)

    def handleMatch(self, found: re.Match[str], data: str) -> Inline:  # type: ignore[override]  # noqa: N802
        mark = Element("span", {"class": "ts-tag ts-doubt"})
        is_about_the_box = found[1].lower() == "check your box"
        mark.text = AtomicString(_("check your box") if is_about_the_box else _("our reading"))
        if is_about_the_box:
            mark.set("data-box", "")  # the reader can answer it
        return mark, found.start(), found.end()
