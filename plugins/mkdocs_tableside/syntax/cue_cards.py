"""Turns the quotation under a Learn page's `#teach` into cue cards."""

import re
from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown.util import HTML_PLACEHOLDER_RE

from mkdocs_tableside.catalog.game_entry import GameEntry
from mkdocs_tableside.catalog.layout import TABLE
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.messages import _
from mkdocs_tableside.syntax.conditions import KINDS
from mkdocs_tableside.syntax.inline import name_of_drawn
from mkdocs_tableside.syntax.tree import PageProcessor, section
from tableside._html.tags import Html
from tableside.words import listed

# The most that a phone's screen holds in the largest type.
_MOST_WORDS = 55
_MOST_WORDS_UNDER_PIECES = 35
_REFERENCE_HEADING = re.compile(r"#+ *(?:Reference\s*$|.*\{.*#reference[\s}])", re.IGNORECASE)
_OPENING_HTML = re.compile(rf"(?:\s*{HTML_PLACEHOLDER_RE.pattern})+")


class CueCards(PageProcessor):
    """Each paragraph is a card. A script in several quotations is left as it is."""

    def run(self, root: Element) -> None:
        scripts = [element for element in section(root, "teach") if element.tag == "blockquote"]
        if len(scripts) != 1 or len(scripts[0]) == 0:
            return
        deck = Element("tableside-cue-cards")
        for block in scripts[0]:
            if len(deck) == 0 or block.tag == "p" or block.get("class") == "ts-branch":
                deck.append(self._card(block))
            else:
                deck[-1].append(block)  # such as a list, which goes with the words that lead to it
        entry = self.page.game()
        if _has_an_aid(entry):
            aid = SubElement(deck, "section", {"class": "ts-step ts-cue ts-aid"})
            aid.append(self.held(render("aid_card", table_url=self.page.link(entry, TABLE))))
        root[list(root).index(scripts[0])] = deck
        self.page.notes.elements.add("cue-cards")

    def _card(self, block: Element) -> Element:
        card = Element("section", {"class": "ts-step ts-cue"})
        limits = [name for kind in KINDS if (name := f"data-{kind}") in block.attrib]
        card.attrib |= {name: block.attrib.pop(name) for name in limits}
        if limits and block.tag == "p":
            SubElement(card, "div").extend(_take_tags(block))
        if pieces := self._take_pieces(block):
            names = dict.fromkeys(name_of_drawn(piece) for piece in pieces)
            words = _("Hold up: %(names)s", names=listed(names, _("and")))
            card.append(self.held(render("hold_up", pieces=pieces, words=words)))
        if len("".join(block.itertext()).split()) > (_MOST_WORDS_UNDER_PIECES if pieces else _MOST_WORDS):
            card.attrib["class"] += " ts-wordy"
        card.append(block)
        return card

    def _take_pieces(self, block: Element) -> list[Html]:
        """Those that open it, unless they are part of its sentence, as in "[[Guard]] guesses a card"."""
        opening = _OPENING_HTML.match(block.text or "")
        if not opening:
            return []
        stashed = self.md.htmlStash.rawHtmlBlocks
        drawn = [Html(stashed[int(number)]) for number in HTML_PLACEHOLDER_RE.findall(opening[0])]
        pieces = list(takewhile(name_of_drawn, drawn))
        rest = HTML_PLACEHOLDER_RE.sub("", opening.string, count=len(pieces)).lstrip()
        if not pieces or rest[:1].islower() or rest.startswith((",", ":")):
            return []
        block.text = rest
        return pieces


def _has_an_aid(entry: GameEntry) -> bool:
    """A game with no table page of its own is given one, which has only a pad."""
    lines = entry.files[TABLE].prose if TABLE in entry.urls else []
    return any(_REFERENCE_HEADING.match(line.text) for line in lines)


def _take_tags(paragraph: Element) -> list[Element]:
    """The labels that open it, such as "2 players"."""
    tags = []
    while len(paragraph) > 0 and not paragraph.text and "ts-tag" in paragraph[0].get("class", ""):
        tag = paragraph[0]
        paragraph.remove(tag)
        paragraph.text, tag.tail = tag.tail, " "
        tags.append(tag)
    return tags
