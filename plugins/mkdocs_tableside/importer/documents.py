"""A file of notes as clean text, whichever program saved it."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from textwrap import dedent

from bs4 import BeautifulSoup

from mkdocs_tableside.inputs.errors import Unreadable
from mkdocs_tableside.inputs.text import HoldsNul, decode

LONGEST_NOTES = 5_000_000  # characters; each takes about forty bytes of memory
_NOT_NOTES = "This cannot be read as notes. Save it as text, Word (.docx), PDF, HTML or RTF."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .doc, or a .docx with a password
_HTML_NAME = re.compile(r".*\.x?html?", re.IGNORECASE)
_HTML_START = re.compile(rb"\W{0,20}(!doctype html|html[ >])", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} +\S", re.MULTILINE)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_PDF_BULLET = re.compile(r"^( *)[•●◦▪\x7f\uf0a7\uf0b7]\s+", re.MULTILINE)  # often on a line of its own
_GAP_IN_A_SENTENCE = re.compile(r"(?<=[a-z,])\n\n+(?= *[a-z])")  # from wide spacing, or a new page
_TWO_COLUMNS = r"(?!\d+ *\t)\w[^\t\n:]{0,38}\w *\t+[^\t\n]+(?:\n|\Z)"  # "1." and "o" are bullets
_COLUMNS = re.compile(rf"^(?:{_TWO_COLUMNS}){{2,}}", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    text: str
    is_markdown: bool  # or else a star or a backtick is only itself


def read_document(data: bytes, name: str) -> Document:
    """Raises `Unreadable`, with what the author can do about it."""
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("This is an old Word file, or has a password. Save it as .docx, with no password.")
    if data.startswith(b"%PDF"):
        document = Document(_converted(data, "PDF", _from_pdf), is_markdown=False)
    elif data.startswith(rb"{\rtf"):
        document = Document(_converted(data, "RTF", _from_rtf), is_markdown=False)
    elif data.startswith(b"PK\x03\x04"):
        document = Document(_converted(data, "Word", _from_word), is_markdown=True)
    elif _HTML_NAME.fullmatch(name) or _HTML_START.match(data):
        document = Document(_converted(data, "HTML", _from_html), is_markdown=True)
    else:
        text = _cleaned(_with_columns_as_lists(_from_text(data)))
        document = Document(text, is_markdown=bool(_MARKDOWN_HEADING.search(text)))
    if len(document.text) > LONGEST_NOTES:
        raise Unreadable(f"These notes have more than {LONGEST_NOTES:,} characters. Split the file.")
    if not any(map(str.isalnum, document.text)):
        raise Unreadable("There are no words in these notes.")
    return document


def _converted(data: bytes, kind: str, convert: Callable[[bytes], str]) -> str:
    try:
        return _cleaned(convert(data))
    except ImportError as error:
        raise Unreadable(
            f"Reading {kind} needs the extra tableside[import]. "
            "To add its libraries, run: pip install mammoth markdownify pypdf striprtf"
        ) from error
    except Unreadable:
        raise
    except Exception as error:  # each library has many ways to fail on a damaged file
        raise Unreadable(
            f"This cannot be read as {kind}. It may be damaged, or have a password. "
            "Save it again, as text or as Word (.docx)."
        ) from error


def _from_text(data: bytes) -> str:
    try:
        text = decode(data)
    except HoldsNul as error:
        text = error.text
    except Unreadable as error:
        raise Unreadable(_NOT_NOTES) from error
    text = _COLOUR_CODE.sub("", text)
    stray = len(_CONTROL.findall(text.rstrip("\0")))
    if stray > max(3, len(text) // 20):
        raise Unreadable(_NOT_NOTES)
    return text


def _with_columns_as_lists(text: str) -> str:
    r"""A page has no tab stops, so the two columns would run together.

    >>> _with_columns_as_lists("Ace\t\t11\nKing\t4")
    '- Ace: 11\n- King: 4'
    """
    if "```" in text or "~~~" in text:  # code keeps its tabs
        return text
    return _COLUMNS.sub(
        lambda rows: re.sub(r"(.*?) *\t+ *(.*)", r"- \1: \2", rows[0]), _LINE_END.sub("\n", text)
    )


def _from_pdf(data: bytes) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each flaw that it works round
    pages = PdfReader(BytesIO(data)).pages
    text = "\n\n".join(
        _best_reading(page.extract_text(), page.extract_text(extraction_mode="layout"))
        for page in pages
        if "/Contents" in page
    )
    if not text.strip():
        raise Unreadable("This PDF has no text. If it is a scan, put it through text recognition first.")
    return _GAP_IN_A_SENTENCE.sub("\n", _PDF_BULLET.sub(r"\1• ", text))


def _best_reading(in_order: str, laid_out: str) -> str:
    """The layout shows gaps and indents, but runs columns together and can miss text."""
    is_the_same = "".join(in_order.split()) == "".join(laid_out.split())
    return dedent(laid_out if is_the_same else in_order).rstrip()


def _from_rtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    source = decode(data.rstrip(b"\0")).replace(r"\pntext", r"\listtext")  # or WordPad's bullets are lost
    text: str = rtf_to_text(source)  # type: ignore[no-untyped-call]
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # an emoji comes in halves


def _from_word(data: bytes) -> str:
    import mammoth

    styles = "p[style-name='Title'] => h1:fresh"
    html = mammoth.convert_to_html(BytesIO(data), style_map=styles)  # type: ignore[no-untyped-call]
    return _from_html(html.value)


def _from_html(html: bytes | str) -> str:
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "html.parser")
    for element in page(["title", "nav", "template"]):
        element.decompose()
    converter = MarkdownConverter(heading_style="atx", bullets="-", table_infer_header=True)
    return str(converter.convert_soup(page))


def _cleaned(text: str) -> str:
    text = _SPACE.sub(" ", _LINE_END.sub("\n", text))
    return _INVISIBLE.sub("", _CONTROL.sub("", text)).expandtabs(4)
