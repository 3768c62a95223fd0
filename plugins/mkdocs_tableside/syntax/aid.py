"""The player aid, under `#reference`. The pieces that open a line are set apart, to stand in a gutter."""

from xml.etree.ElementTree import Element, SubElement

from markdown.util import HTML_PLACEHOLDER_RE

from mkdocs_tableside.syntax.inline import name_of_drawn
from mkdocs_tableside.syntax.tree import PageProcessor, section


class Aid(PageProcessor):
    def run(self, root: Element) -> None:
        for part in section(root, "reference"):
            self.page.notes.elements.add("aid")
            part.set("data-aid", "")
            for lines in [element for element in part.iter() if element.tag in ("ul", "ol")]:
                self._lead_with_pictures(lines)

    def _lead_with_pictures(self, lines: Element) -> None:
        pictures = [self._take_pieces(line) for line in lines]
        if not any(pictures):
            return
        lines.set("data-pictured", "")
        for line, pieces in zip(lines, pictures, strict=True):
            gutter = Element("span", {"class": "ts-gutter"})
            SubElement(gutter, "span").text = pieces
            words = Element("div")
            words.text, line.text = line.text, None
            words.extend(line)
            line[:] = [gutter, words]

    def _take_pieces(self, line: Element) -> str:
        """Those that come before any words, though tags may come before them."""
        holder = line[0] if len(line) and line[0].tag == "p" and not (line.text or "").strip() else line
        pieces, holder.text = self._split(holder.text)
        before = holder.text
        for child in holder:
            if pieces or before.strip() or "ts-tag" not in child.get("class", "").split():
                break
            pieces, child.tail = self._split(child.tail)
            before = child.tail
        return pieces

    def _split(self, text: str | None) -> tuple[str, str]:
        """The pieces that open a text, and the rest."""
        pieces, rest = "", text or ""
        while (found := HTML_PLACEHOLDER_RE.match(rest.lstrip())) and self._is_piece(int(found[1])):
            pieces += found[0]
            rest = found.string[found.end() :]
        return pieces, rest

    def _is_piece(self, stashed: int) -> bool:
        return bool(name_of_drawn(str(self.md.htmlStash.rawHtmlBlocks[stashed])))
