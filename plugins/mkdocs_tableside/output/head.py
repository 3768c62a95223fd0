"""What a page loads, by the elements that it holds."""

from collections.abc import Collection, Mapping

from mkdocs_tableside.components.configs import Engine
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.output.app_icon import AppIcon
from mkdocs_tableside.output.assets import Assets
from mkdocs_tableside.output.offline import MANIFEST
from tableside._html.tags import Html

_PAGE_ENTRY = "entry/page.js"
# The scripts that only some pages need, and the elements that need them.
_OTHER_ENTRIES = {
    "entry/tools.js": {"calculator"},
    "entry/table.js": {"pad"},
    "entry/history.js": {"history"},
    "entry/shelf.js": {"shelf"},
    "entry/learn.js": {"lesson", "cue-cards", "quiz", "practice"},
    "entry/play.js": {"play"},
    "entry/ready.js": {"ready"},
}
# Likewise the style sheets, in the order in which they apply.
_OTHER_STYLES = {
    # `:has()` on the body could do for these four, but any change to the page would then restyle all of it.
    "material/with-tabs.css": {"tabs"},
    "material/with-lookup.css": {"lookup"},
    "material/with-table.css": {"play-page"},
    "styles/with-pencils.css": {"pencils"},
    "styles/shelf.css": {"shelf"},
    "styles/pads.css": {"pad"},
    "styles/pad-grid.css": {"pad"},
    "styles/pad-keypad.css": {"pad"},
    "styles/pad-counters.css": {"pad"},
    "styles/aid.css": {"aid"},
    "styles/history.css": {"history", "pad", "shelf"},
    "styles/learn.css": {"quiz", "practice", "play-link"},
    "styles/play.css": {"play"},
    "styles/play-places.css": {"play"},
    "styles/play-wide.css": {"play"},
    "styles/play-screens.css": {"play"},
    "styles/steps.css": {"lesson", "cue-cards"},
}
_WORKER = "engine/worker/main.js"


def with_assets(
    page: str, assets: Assets, elements: Collection[str], *, root_url: str, app: AppIcon | None
) -> str:
    """`root_url` leads from the page to the site's root. `app` is None if the site cannot be installed."""
    sheets = [assets.styles[name] for name in _needed(_OTHER_STYLES, elements)]
    entries = [_PAGE_ENTRY, *_needed(_OTHER_ENTRIES, elements)]
    links = render(
        "head",
        folder=f"{root_url}/{assets.folder}",
        styles=Html("".join(sheets)),
        entries=entries,
        modules=assets.modules_loaded(*entries),
        manifest=f"{root_url}/{MANIFEST}" if app else "",
        apple_icon=f"{root_url}/{app.for_apple}" if app else "",
    )
    return page.replace("</head>", f"{links}</head>", 1)


def with_styles(page: str, styles: str) -> str:
    """They go last, and so win a tie."""
    return page.replace("</head>", f"<style>{styles}</style></head>", 1) if styles else page


def _needed(files: Mapping[str, set[str]], elements: Collection[str]) -> list[str]:
    return [name for name, users in files.items() if not users.isdisjoint(elements)]


def with_early_start(page: str, assets: Assets, engine: Engine, *, root_url: str) -> str:
    """It follows the charset, and so comes before the theme's styles and scripts, which would hold it up."""
    before, charset, after = page.partition("<meta charset")
    if not charset:
        return page
    rest_of_tag, _end, after = after.partition(">")
    script = render("early_start", worker=f"{root_url}/{assets.folder}/{_WORKER}", engine=engine)
    return f"{before}{charset}{rest_of_tag}>{script}{after}"
