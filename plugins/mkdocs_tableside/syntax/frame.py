"""Puts a game's heading and controls above a page's text, and the shared parts below it."""

from mkdocs_tableside.catalog.layout import PLAY, RULES, TABLE
from mkdocs_tableside.components.header import draw_finders, draw_header, draw_switch
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.components.parts import draw_parts
from mkdocs_tableside.components.terms import draw_terms
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.shelved import with_shelved_folded
from tableside._html.tags import Html, join


def framed(html: str, page: PageContext) -> str:
    games = [*page.notes.games.values(), *([page.entry] if page.entry else [])]
    if not games:
        return html
    has_terms = not page.is_play_page
    terms = draw_terms(page.entry, page.rules_url(page.entry)) if page.entry and has_terms else None
    foot = join(draw_parts(games, page.notes.packs, page.notes.forms), terms, _rulings(page))
    return _top(page) + with_shelved_folded(html, page) + page.hold(foot)


def _rulings(page: PageContext) -> Html | None:
    if page.entry is None or page.name not in (RULES, TABLE):
        return None
    if page.name == RULES:
        page.notes.elements.add("pencils")
    return render("rulings", slug=page.entry.slug, rules_url=page.rules_url(page.entry))


def _top(page: PageContext) -> str:
    entry = page.entry
    if entry is None:
        return ""
    links = {name: page.link(entry, name) for name in entry.urls}
    if entry.play_url:
        links[PLAY] = page.url_from_here(entry.play_url)
    switch = draw_switch(entry, links, file=page.name, start=page.site.start)
    page.notes.elements.add("tabs")
    if not page.name or page.is_play_page:  # these have their own heading
        return page.hold(switch)
    page.notes.elements.add("lookup")
    finders = draw_finders(entry, page.notes.sections, file=page.name, rules_url=page.rules_url(entry))
    return draw_header(entry, page.notes.heading, file=page.name) + page.hold(join(switch, finders))
