"""What becomes of one game's notes, in each form that they come in."""

import io
import re
import sys
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import markdown
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from mkdocs_tableside.importer.documents import read_document
from mkdocs_tableside.importer.draft import draft
from mkdocs_tableside.importer.games import whole_game
from mkdocs_tableside.importer.lines import read_lines
from mkdocs_tableside.importer.pictures import Pictures
from mkdocs_tableside.inputs.errors import Unreadable


def page_of(notes):
    document = read_document(notes if isinstance(notes, bytes) else notes.encode(), "notes")
    game = whole_game(read_lines(document), "Pig")
    return draft(game, Pictures(Path("nowhere")), is_markdown=document.is_markdown)


def body_of(notes):
    return page_of(notes).partition("# Pig\n")[2].strip()


def html_of(notes):
    return markdown(body_of(notes), extensions=["attr_list", "tables", "fenced_code"]).replace("\n", "")


@pytest.mark.parametrize(
    ("notes", "html"),
    [
        ("* roll until you\nhold or bust", "<ul><li>roll until you hold or bust</li></ul>"),
        (
            "1) Roll\n2) Score:\nSix: 6\n3) Pass",
            "<ol><li>Roll</li><li>Score:<br>Six: 6</li><li>Pass</li></ol>",
        ),
        ("1. Roll\n\nOr not.\n\n2. Pass", "<ol><li><p>Roll</p><p>Or not.</p></li><li><p>Pass</p></li></ol>"),
        ("1. Roll\n- twice\n2. Pass", "<ol><li>Roll<ul><li>twice</li></ul></li><li>Pass</li></ol>"),
        ("* Turn\n  1. Roll", "<ul><li>Turn<ul><li>1. Roll</li></ul></li></ul>"),
        ("4. Roll\n5. Pass", "<ul><li>4. Roll</li><li>5. Pass</li></ul>"),
        ("* Choose\na) roll\nb) hold", "<ul><li>Choose<ul><li>a) roll</li><li>b) hold</li></ul></li></ul>"),
        ("* a die\n\n1. Roll", "<ul><li>a die</li></ul><!-- another list --><ol><li>Roll</li></ol>"),
        ("You need:\n•\u00a0a die\n*a pad", "<p>You need:</p><ul><li>a die</li><li>a pad</li></ul>"),
        ("Score 2*3*4 <b>now</b> & *then*", "<p>Score 2*3*4 &lt;b&gt;now&lt;/b&gt; &amp; *then*</p>"),
        (
            "# Pig\n*Never* roll `1` **twice**.",
            "<p><em>Never</em> roll <code>1</code> <strong>twice</strong>.</p>",
        ),
        ("See [it](https://example.org/a_b).", '<p>See <a href="https://example.org/a_b">it</a>.</p>'),
        (
            "See https://example.org/a_b.",
            '<p>See <a href="https://example.org/a_b">https://example.org/a_b</a>.</p>',
        ),
        ("Tap [it](javascript:go()).", "<p>Tap it (javascript:go()).</p>"),
        ("Roll \x1b[31mred\x1b[0m di\0ce.", "<p>Roll red dice.</p>"),
        ("```\n1 | 2\n```", '<pre><code class="language-text">1 | 2</code></pre>'),
    ],
)
def test_structure_is_kept_and_the_rest_stays_text(notes, html):
    assert html_of(notes) == html


def test_a_table_is_kept():
    cells = BeautifulSoup(html_of("Roll | Points\n--|--\n1 | none\n6 | six"), "html.parser")(["th", "td"])
    assert [cell.text for cell in cells] == ["Roll", "Points", "1", "none", "6", "six"]


@pytest.mark.parametrize(
    ("notes", "headings"),
    [
        ("# Pig rules\n## Play\n### Rolling\nRoll.\n## Odds\nLow.", ["## turn", "### rolling", "## odds"]),
        (
            "Dice\n----\nRed:\n* hot\n\nExample (two dice):\n* 7",
            ["## dice", "### red", "### example-two-dice"],
        ),
        (
            "Scopo del gioco: 100\nPreparazione\nUn dado.\nIl turno:\nTira.",
            ["## goal", "## setup", "## turn"],
        ),
        ("Spielziel: 100\nSpielablauf:\nWürfle.\nSpielende: bei 100", ["## goal", "## turn", "## end"]),
        (
            "    Dice:\n   - red\n\n    Setup:\n   - roll\n\n    Odds:\n   - low",
            ["## dice", "## setup", "## odds"],
        ),
        ("Setup: a die\n\nVariant 1:\nSetup: two dice", ["## setup", "## variant-1", "### setup-2"]),
    ],
)
def test_headings_keep_their_levels_and_get_anchors(notes, headings):
    assert [" ".join(found) for found in re.findall(r"(#+) .* \{ #(.*) \}", body_of(notes))] == headings


@pytest.mark.parametrize(
    ("notes", "settings"),
    [
        ("Da 2 a 4 giocatori, 20 minuti", ["players: 2-4", "minutes: 20"]),
        ("Für 3 bis 5 Spieler\nSpieldauer: 30-45 Minuten", ["players: 3-5", "minutes: 30-45"]),
        ("* **Players:** 2, 4 or 6", ["players: 2, 4, 6"]),
        ("Setup:\nWith 3-4 players, use two dice.\nYou have 2 minutes.", []),
        ("Pig (2-player)\n\nRoll.", []),
        ("---\nplayers: 2-3\n---\n# Pig\n\nRoll.", ["players: 2-3"]),
        ("Players: 3 or more", []),
        ("For 5-2 players", []),
    ],
)
def test_front_matter_has_only_what_the_notes_say_of_the_whole_game(notes, settings):
    assert page_of(notes).split("---")[1].strip().splitlines() == ['title: "Pig"', *settings, "draft: true"]


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("- 2, 4, or 5 players: one die", "- [players: 2, 4, 5] one die"),
        ("- For 3 players, one die", "- [players: 3] one die"),
        ("**4+ players:** one die", "[players: 4-5] one die"),
        ("- In 3 giocatori: un dado", "- [players: 3] un dado"),
        ("- Bei 2 oder 3 Spielern: ein Würfel", "- [players: 2-3] ein Würfel"),
        ("3 players:\n- one die", "/// players | 3\n- one die\n///"),
        ("- 8 players: one die", "- 8 players: one die"),
        ("- 2 players roll at once", "- 2 players roll at once"),
    ],
)
def test_a_player_count_becomes_a_tag(line, written):
    assert body_of(f"For 2-5 players\nSetup:\n{line}").endswith(f"{{ #setup }}\n\n{written}")


def word_file():
    def paragraph(text, style):
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'

    body = paragraph("Setup", "Heading1") + paragraph("Find a café die.", "Normal")
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        )
    return file.getvalue()


def pdf_file(drawing=b"BT /F 12 Tf 20 90 Td (Setup) Tj 0 -20 Td (Find a caf\xe9 die.) Tj ET"):
    def names(**values):
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in values.items()})

    writer = PdfWriter()
    page = writer.add_blank_page(200, 200)
    font = names(
        Subtype=NameObject("/Type1"),
        BaseFont=NameObject("/Helvetica"),
        Encoding=NameObject("/WinAnsiEncoding"),
    )
    page.update(names(Resources=names(Font=names(F=font))))
    contents = StreamObject()
    contents.set_data(drawing)
    page.replace_contents(contents)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


FILES = {
    "mammoth": word_file(),
    "pypdf": pdf_file(),
    "markdownify": b"<!DOCTYPE html><title>Club</title><script>go()</script><h2>Setup</h2><p>Find a caf&eacute; die.",
    "striprtf.striprtf": rb"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\b Setup\b0\par Find a caf\'e9 die.\par}",
}


@pytest.mark.parametrize("library", FILES)
def test_word_pdf_html_and_rtf_are_read_or_the_extra_is_named(library, monkeypatch):
    assert body_of(FILES[library]) == "## Setup { #setup }\n\nFind a café die."
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(Unreadable, match=re.escape("tableside[import]")):
        page_of(FILES[library])


def test_rtf_keeps_its_code_page_and_its_lists():
    notes = rb"{\rtf1\ansi\ansicpg1252 {\pntext 1.\tab}Pay \'80 5.\par{\pntext 2.\tab}Don\'92t look.\par}"
    assert body_of(notes) == "1. Pay € 5.\n2. Don’t look."


def test_a_pdfs_columns_are_read_one_after_the_other():
    columns = [(20, "Roll until you", "hold."), (120, "Pass the die", "left.")]
    drawing = "".join(f"BT /F 9 Tf {x} 90 Td ({top}) Tj 0 -11 Td ({rest}) Tj ET " for x, top, rest in columns)
    assert " ".join(body_of(pdf_file(drawing.encode())).split()) == "Roll until you hold. Pass the die left."


def test_a_long_run_of_wrapped_lines_is_one_item():
    assert body_of("* roll\n" + "  again\n" * 5000) == "- roll" + " again" * 5000


def test_a_scan_is_refused():
    with pytest.raises(Unreadable, match="This PDF has no text"):
        page_of(pdf_file(b"0 0 9 9 re f"))


STARTS = [
    "",
    "",
    "* ",
    "- ",
    "  - ",
    "      * ",
    "1. ",
    "2) ",
    "a) ",
    "## ",
    "   ",
    "> ",
    "Setup: ",
    "/// ",
    "[x]: ",
    "<!-- ",
]
ENDS = ["", "", ":", ".", "\n", "\n---", " | b\n-|-", "\n```", " **", " `", " { #x }", " \\"]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(STARTS), st.sampled_from(ENDS)), min_size=1, max_size=12))
def test_every_line_reaches_the_page_in_order(shapes):
    words = [f"{'Ww'[place % 2]}ord{place}" for place in range(len(shapes))]
    notes = "\n".join(start + word + end for word, (start, end) in zip(words, shapes, strict=True))
    shown = BeautifulSoup(html_of(notes), "html.parser").get_text(" ")
    assert re.findall(r"[Ww]ord\d+", shown) == words
