"""What stands above the text of a game's page: its heading, tabs, switches and the Ask box."""

from collections.abc import Collection, Mapping

from mkdocs_tableside.catalog.game_entry import GameEntry, page_titles
from mkdocs_tableside.catalog.layout import LEARN, PLAY, RULES, TABLE
from mkdocs_tableside.components.configs import AskConfig, SwitchConfig, SwitchVariant
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.messages import _
from tableside._html.tags import Html
from tableside.variants import only, rivals, with_required

_TAB_SYMBOLS = {RULES: "tab-rules", LEARN: "tab-learn", TABLE: "tab-table", PLAY: "tab-play"}


def draw_header(entry: GameEntry, heading: Html, *, file: str) -> Html:
    """`file` is the name of the page's file."""
    return render("header", entry=entry, heading=heading, is_rules=file == RULES)


def draw_bar_title(entry: GameEntry) -> Html:
    return render("bar_title", about=entry.about)


def draw_switch(entry: GameEntry, links: Mapping[str, str], *, file: str, start: str) -> Html:
    """`links` holds the address of each of the game's pages, from this one."""
    config = switch_config(entry, start)
    titles = {**page_titles(), PLAY: _("Play")}
    return render(
        "switch", entry=entry, config=config, links=links, file=file, titles=titles, tab_symbols=_TAB_SYMBOLS
    )


def switch_config(entry: GameEntry, start: str) -> SwitchConfig:
    """The engine follows each chain of conditions here, so that the script need not."""
    offered = only(entry.variants, entry.offered)
    variants = [
        SwitchVariant(
            id=name,
            title=entry.switches[name].title,
            players=conditions.players,
            requires=[other for other in with_required(offered, [name]) if other != name],
            excludes=rivals(offered, name),
            default=conditions.default,
        )
        for name, conditions in offered.items()
    ]
    presets = {"box": [], "table": with_required(offered, entry.our_table)}
    players = entry.about.players
    return SwitchConfig(slug=entry.slug, players=players, variants=variants, presets=presets, start=start)


def draw_finders(entry: GameEntry, anchors: Collection[str], *, file: str, rules_url: str) -> Html:
    """The Ask box, and links down the page. `anchors` are those of its second-level headings."""
    config = AskConfig(rulesUrl=rules_url, words={}, notCovered={})
    if file == RULES:
        config.update({"words": entry.ask_words, "notCovered": entry.about.not_covered})
    jumps = {anchor: label for anchor, label in _jumps().get(file, {}).items() if anchor in anchors}
    if set(anchors) == {"pad"}:  # it is right below
        jumps = {}
    return render("finders", entry=entry, config=config, has_ask=file != LEARN, jumps=jumps, anchors=anchors)


def _jumps() -> dict[str, dict[str, str]]:
    """The parts of each page that people come for, by anchor."""
    return {
        RULES: {"setup": _("Setup"), "turn": _("Turn"), "end": _("End"), "questions": _("Questions")},
        LEARN: {
            "first-round": _("First round"),
            "teach": _("Teach"),
            "practice": _("Practice"),
            "play": _("Play"),
        },
        TABLE: {"pad": _("Score pad"), "calculators": _("Calculators")},
    }
