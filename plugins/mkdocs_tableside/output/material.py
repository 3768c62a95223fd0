"""Every change that is made to Material's own markup, and which of its versions the scripts patch.

`assets/material/` holds the scripts' side.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from mkdocs_tableside.messages import _
from tableside._html.tags import escape

KNOWN_VERSIONS = ("9.7", "9.8")
# What each patch in `assets/material/` relies on finding in Material's own script.
SCRIPT_PATCHES = {
    "window.document$=": "start each page after instant navigation",
    "window.location$=": "keep navigation instant on any host",
    "[data-md-component=container]": "free the memory of a page that was left",
    "{type:0,data:{config:": "hold back the search index until someone searches",
    "data-md-scrolllock": "keep the reader's place when a search result is followed on a phone",
}
_BAR_TITLE = re.compile(r'(data-md-component="header-topic">)\s*<span class="md-ellipsis">[^<]*</span>')
_INDENT = re.compile(r"\n[ \n]+")


@dataclass(frozen=True)
class _Patch:
    """A plain replacement. It can do no harm on an unknown version, and one of them guards privacy."""

    purpose: str  # finishes "Could not ..."
    needed_with: str  # markup that shows that the page has this part of the theme
    old: str
    new: str


_SEARCH = "{search}"  # stands for that word in the site's language
_MARKUP_PATCHES = (
    _Patch(
        "name the search dialog for screen readers",
        needed_with="md-search__inner",
        old='data-md-component="search" role="dialog"',
        new=f'data-md-component="search" role="dialog" aria-label="{_SEARCH}"',
    ),
    _Patch(
        "stop Material from asking the repository's host for its star count",
        needed_with="md-source__repository",
        old=' data-md-component="source"',
        new="",
    ),
)


def is_known() -> bool:
    """Whether the scripts' patches have been tried on the installed Material."""
    major, minor, *_rest = version("mkdocs-material").split(".")
    return f"{major}.{minor}" in KNOWN_VERSIONS


def stand_in_for(language: str, theme_folders: Iterable[str]) -> str:
    """Such as "de" for "de-CH", which Material would fail on. Empty if it needs none, or has none."""
    general = re.split("[-_]", language)[0].lower()
    known = _languages_in(theme_folders)
    return general if language not in known and general in known else ""


def lacks_language(language: str, theme_folders: Iterable[str]) -> bool:
    known = _languages_in(theme_folders)
    return bool(known) and language not in known


def _languages_in(theme_folders: Iterable[str]) -> set[str]:
    return {path.stem for folder in theme_folders for path in Path(folder).glob("partials/languages/*.html")}


def patched(page: str) -> tuple[str, set[str]]:
    """The page, and the purpose of each patch that it needed but that matched nothing."""
    missed = set()
    for patch in _MARKUP_PATCHES:
        if patch.needed_with in page and patch.old not in page:
            missed.add(patch.purpose)
        page = page.replace(patch.old, patch.new.replace(_SEARCH, escape(_("Search"))))
    return page, missed


def without_indents(page: str) -> str:
    """The theme's markup above the article is largely indents and empty lines."""
    above, article, rest = page.partition("<article")
    if not article or "<pre" in above or "<textarea" in above:
        return page
    return _INDENT.sub("\n", above) + article + rest


def with_bar_title(page: str, title: str) -> str:
    """Replaces the page's title in the top bar. Instant navigation swaps it with each page."""
    return _BAR_TITLE.sub(lambda old: old[1] + title, page, count=1)


def missed_in_script(site: Path) -> Iterator[str]:
    """The purpose of each of the scripts' patches that would find nothing to work on."""
    script = b"".join(path.read_bytes() for path in site.glob("assets/javascripts/bundle.*.js"))
    for needed, purpose in SCRIPT_PATCHES.items():
        if script and needed.encode() not in script:
            yield purpose
