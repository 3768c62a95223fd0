"""Undoes what a word processor does to YAML and Markdown, where it is markup. No line moves."""

import re

_ODD_SPACES = "\u00a0\u2007\u202f"
_AS_SPACES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES))
_HAS_ODD_MARKS = re.compile(f"[{_ODD_SPACES}“„‘]")

_BEFORE_A_VALUE = r"\s*(?:-\s+)*(?:[\w -]+:\s+)?"
# Within running text a no-break space is the author's own, as in French "But : gagner".
_YAML_LAYOUT = re.compile(rf"^{_BEFORE_A_VALUE}(?:[\[{{].*)?|(?<!\s)\s+$")
_CURLY_VALUE = re.compile(
    r"(?P<before>^ *|[:-] +|[\[{,] *)"
    r"[“„‘](?P<text>[^“”„‘\\]*?)[”“’]"
    r"(?= *(?:$|[,:\]}]))"
)

_MARKDOWN_LAYOUT = re.compile(
    r"^[\s>]*(?:/{3}|`{3}|~{3}|!{3}).*"  # a line that opens a block
    r"|^[\s>]*(?:[-*+•·▪◦–]|\d+[.)]|#+)\s+"  # a bullet, a number or a heading's marks
    r"|^\s+$"
    r"|\s?\{\s*#[\w-]+\s*\}\s*$"  # an anchor
    r"|\[\w+:\s"  # a tag
)
_ODD_MARKER = re.compile(
    r"(?P<margin>[ \t>]*)"
    r"(?:(?:[•·▪◦–\uf0b7]|(?P<number>\d{1,2})\))[ \t]+|[-•](?=[A-Z\[]))"
)
_ITEM = re.compile(r"[ \t>]*(?:[-*+]|\d+\.) |[ \t]+\S")


def plain_yaml(text: str) -> str:
    """
    >>> plain_yaml("a:\\u00a0“Goal: win”\\nb: [“2”, ‘x’]\\nc: “Go fish”")
    'a: "Goal: win"\\nb: [2, "x"]\\nc: “Go fish”'
    """
    text = text.expandtabs(4)
    if not _HAS_ODD_MARKS.search(text):
        return text
    return "\n".join(map(_plain_setting, text.split("\n")))


def plain_markdown(line: str, above: str) -> str:
    """One line of running text. A dash or "1)" is a list's marker only where a list could be.

    >>> plain_markdown("•\\tDeal", "You need:"), plain_markdown("– or not", "You may draw")
    ('- Deal', '– or not')
    """
    if _HAS_ODD_MARKS.search(line):
        line = _MARKDOWN_LAYOUT.sub(_with_plain_spaces, line)
    marker = _ODD_MARKER.match(line)
    if not marker:
        return line
    could_be_a_list = not above.strip() or above.startswith("#") or above.rstrip("* ").endswith(":")
    if could_be_a_list or _ITEM.match(above) or "•" in marker[0]:
        plain = f"{marker['number']}." if marker["number"] else "-"
        return f"{marker['margin']}{plain} {line[marker.end() :]}"
    return line


def _plain_setting(line: str) -> str:
    line = _YAML_LAYOUT.sub(_with_plain_spaces, line)
    if '"' in line or re.search(r"(?:^|\s)'", line):  # curly quotes inside straight ones are text
        return line
    is_bracketed = bool(re.match(rf"{_BEFORE_A_VALUE}[\[{{]", line))

    def straight(found: re.Match[str]) -> str:
        text = found["text"]
        opens_the_value = re.fullmatch(_BEFORE_A_VALUE, line[: found.start("text") - 1])
        is_whole = opens_the_value and line[found.end() :].strip()[:1] in ("", ":")
        is_speech = " " in text and ": " not in text  # it reads as it is, and its quotes may be meant
        if not is_bracketed and (is_speech or not is_whole):
            return found[0]
        return found["before"] + (text if text.isdecimal() else f'"{text}"')

    return _CURLY_VALUE.sub(straight, line)


def _with_plain_spaces(found: re.Match[str]) -> str:
    return found[0].translate(_AS_SPACES)
