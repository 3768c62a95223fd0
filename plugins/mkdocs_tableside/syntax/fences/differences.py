"""The `differences` fence: every game's variants, and what is easy to get wrong in it."""

from collections.abc import Mapping
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup

from mkdocs_tableside.catalog.game_entry import GameEntry
from mkdocs_tableside.catalog.layout import RULES
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.inputs.settings import read
from mkdocs_tableside.inputs.source_file import YamlBlock
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.fences.placed import NoSettings
from mkdocs_tableside.syntax.rendered import Later, RenderedPage
from tableside._html.tags import Html, join


def differences(block: YamlBlock, page: PageContext) -> Later:
    read(NoSettings, block.data())

    def draw(rules_pages: Mapping[str, RenderedPage]) -> Html:
        return join(_of_game(entry, rules_pages[slug], page) for slug, entry in page.games.items())

    return draw


def _of_game(entry: GameEntry, rules: RenderedPage, page: PageContext) -> Html:
    if not (rules.slips or entry.offered):
        return Html()
    return render(
        "differences",
        entry=entry,
        rules_url=page.link(entry),
        anchors=rules.anchors,
        slips=[_excerpt(slip, entry, page) for slip in rules.slips],
        summaries={name: _excerpt(summary, entry, page) for name, summary in rules.summaries.items()},
    )


def _excerpt(element: Html, entry: GameEntry, page: PageContext) -> Html:
    """What an element of a Rules page holds. Its links start from there, and its pieces are drawn there."""
    (excerpt,) = BeautifulSoup(element, "html.parser").find_all(name=True, recursive=False, limit=1)
    for face in excerpt.find_all(class_="ts-face"):
        face.replace_with(str(face["aria-label"]))
    for name in ("href", "src"):
        for holder in excerpt.find_all(None, {name: True}):
            holder[name] = _from_here(str(holder[name]), entry, page)
    return Html(excerpt.decode_contents())


def _from_here(address: str, entry: GameEntry, page: PageContext) -> str:
    parts = urlsplit(address)
    if parts.scheme or address.startswith("/"):
        return address
    within_site = urljoin(entry.urls[RULES], parts.path)
    return parts._replace(path=page.url_from_here(within_site)).geturl()
