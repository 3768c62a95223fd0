"""The fences that take no settings and only place an element: `shelf`, `history` and `ready`."""

from dataclasses import dataclass

from mkdocs_tableside.catalog.kinds import say_kind
from mkdocs_tableside.catalog.layout import HISTORY_PAGES, LEARN
from mkdocs_tableside.components.configs import HistoryConfig
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.inputs.settings import read
from mkdocs_tableside.inputs.source_file import YamlBlock
from mkdocs_tableside.syntax.context import PageContext
from tableside._html.tags import Html


@dataclass(frozen=True)
class NoSettings:
    pass


def shelf(block: YamlBlock, page: PageContext) -> Html:
    read(NoSettings, block.data())
    page.notes.elements.add("shelf")
    games = list(page.games.values())
    counts = sorted({count for entry in games for count in entry.about.players})
    used = {kind for entry in games for kind in entry.about.kind}
    kinds = {kind: say_kind(kind) for kind in sorted(used, key=say_kind)}
    has_play = any(entry.play_url or entry.has_fence(LEARN, "play") for entry in games)
    return render(
        "shelf",
        games=games,
        counts=counts,
        kinds=kinds,
        has_play=has_play,
        link=page.link,
        url=page.url_from_here,
    )


def history(block: YamlBlock, page: PageContext) -> Html:
    read(NoSettings, block.data())
    page.notes.elements.add("history")
    return draw_history(page, slug=None)


def draw_history(page: PageContext, *, slug: str | None) -> Html:
    """One game's history, or with None every game's."""
    is_full = slug is None and page.src_uri in HISTORY_PAGES
    return render("history", config=HistoryConfig(game=slug, full=is_full))


def ready(block: YamlBlock, page: PageContext) -> Html:
    read(NoSettings, block.data())
    page.notes.elements.add("ready")
    return render("ready")
