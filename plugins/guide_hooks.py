"""MkDocs hooks for this site's own guide. They are no part of the Tableside package."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

_GUIDE = "guide/"
_ROOT = Path(__file__).parents[1]
_CONTRIBUTING = _ROOT / "CONTRIBUTING.md"
_STYLES = Path(__file__).with_name("guide.css")
_MKDOCSTRINGS_STYLES = "assets/_mkdocstrings.css"
_BEFORE_THE_PLUGINS = 50
_SEARCH_BOOST = 0.1  # most people search for a rule

# mkdocstrings parses the whole of a package, every game included. It is given a copy of just these files.
_DOCUMENTED = {
    "simulators": ["tableside/*.py", "tableside/mechanics/*.py"],
    "plugins": ["mkdocs_tableside/__init__.py", "mkdocs_tableside/catalog/*.py"],
}
_documented_copy = TemporaryDirectory()
_DOCTEST = re.compile(r'^(?P<indent> +)>>> .*\n(?:(?P=indent)(?!""").+\n)*', re.M)

# On a phone, a long path in a table has to wrap.
_TABLE_CELL = re.compile(r"<td>.*?</td>")
_SLASH_IN_A_PATH = re.compile(r"(?<=\w)/(?=[^<>]+</code>)")

_LIVE_FENCE = re.compile(r"^(?P<marks>`{3,})markdown live\n(?P<source>.*?)^(?P=marks)$", re.M | re.S)
# Markdown does not read what is inside a <div>, so comments hold their places until it has finished.
_WRAPPERS = {
    "<!-- live source -->": '<div class="live"><div class="live-source">',
    "<!-- live result -->": '</div><div class="live-result">',
    "<!-- live end -->": "</div></div>",
}


def with_results(markdown: str) -> str:
    r"""Follows each fence that opens with `markdown live` with its own text, so that it also runs.

    >>> with_results("```markdown live\n*Hi*\n```").split("\n\n")
    ['<!-- live source -->', '```markdown\n*Hi*\n```', '<!-- live result -->', '*Hi*', '<!-- live end -->']
    """
    start, middle, end = _WRAPPERS

    def twice(fence: re.Match[str]) -> str:
        marks, source = fence["marks"], fence["source"].rstrip()
        return "\n\n".join([start, f"{marks}markdown\n{source}\n{marks}", middle, source, end])

    return _LIVE_FENCE.sub(twice, markdown)


@event_priority(_BEFORE_THE_PLUGINS)
def on_config(config: MkDocsConfig) -> None:
    for folder, patterns in _DOCUMENTED.items():
        for source in (path for pattern in patterns for path in (_ROOT / folder).glob(pattern)):
            copy = _documented_copy.name / source.relative_to(_ROOT / folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(_with_fenced_doctests(source.read_text("utf-8")), "utf-8")
    config.plugins["mkdocstrings"].config["handlers"]["python"]["paths"] = [_documented_copy.name]


def on_pre_build(config: MkDocsConfig) -> None:
    """Spares every game's page a request: `guide.css` styles the API reference."""
    config.extra_css = [sheet for sheet in config.extra_css if sheet != _MKDOCSTRINGS_STYLES]


@event_priority(_BEFORE_THE_PLUGINS)
def on_files(files: Files, config: MkDocsConfig) -> None:
    """Adds CONTRIBUTING.md to the guide, whose pages it links to from the repository's root."""
    text = _CONTRIBUTING.read_text("utf-8").replace(f"](docs/{_GUIDE}", "](")
    page = File.generated(config, f"{_GUIDE}contributing.md", content=text)
    page.edit_uri = f"../{_CONTRIBUTING.name}"
    files.append(page)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if not _is_in_the_guide(page):
        return markdown
    page.meta.setdefault("search", {"boost": _SEARCH_BOOST})
    return with_results(markdown)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if not _is_in_the_guide(page):
        return html
    for comment, tags in _WRAPPERS.items():
        html = html.replace(comment, tags)
    return _TABLE_CELL.sub(lambda cell: _SLASH_IN_A_PATH.sub("/<wbr>", cell[0]), html)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    if not _is_in_the_guide(page):
        return output
    return output.replace("</head>", f"<style>{_STYLES.read_text('utf-8')}</style></head>", 1)


def _with_fenced_doctests(code: str) -> str:
    """Markdown would take `>>>` for three levels of quotation."""
    return _DOCTEST.sub(r"\g<indent>```pycon\n\g<0>\g<indent>```\n", code)


def _is_in_the_guide(page: Page) -> bool:
    return page.file.src_uri.startswith(_GUIDE)
