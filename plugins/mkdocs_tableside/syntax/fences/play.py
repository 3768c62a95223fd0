"""The `play` fence: a table to play at. On a Learn page it is a link to the game's own table."""

from mkdocs_tableside.catalog.layout import LEARN
from mkdocs_tableside.components.configs import PlayConfig
from mkdocs_tableside.components.ignored import draw_ignored
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.inputs.errors import AlreadyReported
from mkdocs_tableside.inputs.settings import read
from mkdocs_tableside.inputs.source_file import YamlBlock
from mkdocs_tableside.syntax.context import PageContext
from mkdocs_tableside.syntax.fences.placed import NoSettings
from tableside import refuse
from tableside._html.tags import Html
from tableside._play.company import levels_of
from tableside._play.plain_match import seated
from tableside.matches import SeatedMatch


def play(block: YamlBlock, page: PageContext) -> Html:
    read(NoSettings, block.data())
    entry = page.game()
    game = entry.game
    if entry.is_broken:
        raise AlreadyReported
    if game is None or game.match is None:
        if page.is_play_page:  # the author's own fence, which brought this page, tells of it
            raise AlreadyReported
        refuse("", f"The simulator of {entry.about.title} has no 'match' to play.")
    if page.name == LEARN and entry.play_url:
        page.notes.elements.add("play-link")
        return render("play_link", url=page.url_from_here(entry.play_url), title=entry.about.title)
    page.notes.elements.add("play")
    under_any_rules = (game.match.counts(rules) for rules in (game.rules, *game.variants.values()))
    config = PlayConfig(
        engine=page.engine(entry),
        counts=sorted({count for counts in under_any_rules for count in counts}),
        usualCount=min(game.match.counts(game.rules)),
        levels=levels_of(seated(game.match)),
        titles={name: switch.title for name, switch in entry.switches.items() if name in entry.effective},
        isWholePage=page.is_play_page,
    )
    if page.is_play_page:
        page.notes.elements.add("play-page")
        page.notes.calculators.append(config["engine"])  # so that Python starts from the page's head
    ignored = draw_ignored(entry, entry.ignored_in_play)
    has_friends = isinstance(game.match, SeatedMatch)
    return render("play", entry=entry, config=config, ignored=ignored, has_friends=has_friends)
