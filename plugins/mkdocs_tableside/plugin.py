"""The MkDocs hooks, in the order in which they are called. `build.py` has the phases that they drive."""

import atexit
import gc
import logging
from dataclasses import dataclass, field, replace
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from mkdocs_tableside.build import Build, prepare
from mkdocs_tableside.catalog.built_in import folder_by_slug
from mkdocs_tableside.catalog.discovery import discover, own_file
from mkdocs_tableside.catalog.game_entry import page_titles
from mkdocs_tableside.catalog.language import OWN_FOLDER, use_language
from mkdocs_tableside.catalog.layout import LEARN, RULES
from mkdocs_tableside.components.feedback import draw_feedback
from mkdocs_tableside.components.header import draw_bar_title
from mkdocs_tableside.components.jinja import render
from mkdocs_tableside.dead_links import take_dead_anchors
from mkdocs_tableside.dirty import Written, fingerprint, keep_current
from mkdocs_tableside.inputs.errors import Fault
from mkdocs_tableside.messages import _
from mkdocs_tableside.options import Options
from mkdocs_tableside.output import material, navigation
from mkdocs_tableside.output.app_icon import AppIcon, app_icon
from mkdocs_tableside.output.assets import write_assets
from mkdocs_tableside.output.colours import colour_styles
from mkdocs_tableside.output.head import with_assets, with_early_start, with_styles
from mkdocs_tableside.output.languages import with_english_article, with_languages
from mkdocs_tableside.output.offline import release_visitors, write_manifest, write_worker
from mkdocs_tableside.output.palette import Palette, doubts_about_palette, read_palette
from mkdocs_tableside.output.search import add_to_search
from mkdocs_tableside.runtime.fetch import NoRuntime
from mkdocs_tableside.syntax.context import Notes, PageContext
from mkdocs_tableside.syntax.extension import TablesideExtension
from mkdocs_tableside.syntax.frame import framed
from mkdocs_tableside.syntax.lesson_steps import FIRST_ROUND
from mkdocs_tableside.syntax.rendered import RenderedPage
from tableside._html.tags import escape

log = get_plugin_logger("tableside")

# Among the plugins, MkDocs calls the highest priority first.
FIRST = 100
AFTER_THE_SEARCH = -50
LAST = -100

_RARE_COLLECTIONS = 100_000, 100  # a build makes millions of small objects, and few cycles
_LONG_SECTIONS = {RULES: "questions", LEARN: FIRST_ROUND}  # their headings would swamp the contents
_NO_STATIC_I18N = (
    "Tableside does not work with mkdocs-static-i18n, which drops the pages that Tableside adds, and moves "
    "the others after their links are made. Remove 'i18n' from the plugins, and build a site for each "
    "language, with its own 'docs_dir' and 'theme.language'. See 'Languages' in Tableside's guide."
)


@dataclass
class Progress:
    """What the hooks of one build pass along."""

    build: Build
    palette: Palette
    app: AppIcon | None  # None if the site cannot be installed
    reading: dict[str, PageContext] = field(default_factory=dict)
    pages: dict[str, RenderedPage] = field(default_factory=dict)
    missed_patches: set[str] = field(default_factory=set)
    errors: list[Fault] = field(default_factory=list)  # only a server carries on after any


class TablesidePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _serving = False
    _is_up = False  # the server has started, so a browser may be waiting
    _dirty = False
    _language = "en"
    _extension: TablesideExtension
    _now: Progress
    _last_written: Written | None = None  # MkDocs keeps the plugin for as long as it serves
    _usual_collections = gc.get_threshold()

    @property
    def _is_offline(self) -> bool:
        # A cache-first worker would fight the live reload.
        return self.config.offline and not self._serving

    def _is_english_apart(self, page: Page) -> bool:
        """Whether it is a built-in game's page, on a site in another language."""
        game = self._now.build.game_of(page.file.src_uri)
        if game is None or self._language.startswith("en"):
            return False
        is_built_in = any(
            folder and folder.name == game.slug for folder in map(folder_by_slug, self.config.games)
        )
        return is_built_in and Path(page.file.src_uri).name not in game.own_files

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        self._is_up = False
        self._dirty = dirty
        self._last_written = None
        atexit.register(gc.freeze)  # or Python spends half a second freeing the build before it exits

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        self._is_up = True
        if self.config.simulators:
            server.watch(self.config.simulators)
        if (own_words := _root_of(config) / OWN_FOLDER).is_dir():
            server.watch(str(own_words))

    @event_priority(FIRST)  # before the search asks the theme for its words
    def _choose_language(self, config: MkDocsConfig) -> None:
        self._language = str(config.theme.get("language") or "en")
        if general := material.stand_in_for(self._language, config.theme.dirs):
            config.theme["language"] = general
        elif material.lacks_language(self._language, config.theme.dirs):
            raise PluginError(
                f"theme.language is a code, such as 'it', 'de' or 'en', and not '{self._language}'."
            )

    @event_priority(LAST)  # so that the site's other extensions are in place
    def _add_extension(self, config: MkDocsConfig) -> None:
        self._extension = TablesideExtension(config.mdx_configs)
        others = [other for other in config.markdown_extensions if not isinstance(other, TablesideExtension)]
        config["markdown_extensions"] = [*others, self._extension]

    on_config = CombinedEvent(_choose_language, _add_extension)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._usual_collections = gc.get_threshold()
        gc.set_threshold(*map(max, self._usual_collections, _RARE_COLLECTIONS))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for fault in use_language(self._language, _root_of(config)):
            log.warning(fault)
        found = discover(files, config, self.config.games, serving=self._serving)
        if "i18n" in config.plugins:
            if any(file.abs_src_path is None for file in files):  # it would crash on this page
                raise PluginError(_NO_STATIC_I18N)
            log.warning(_NO_STATIC_I18N)
        try:
            build = prepare(found, self.config, material_is_known=material.is_known(), serving=self._serving)
        except NoRuntime as error:
            raise PluginError(str(error)) from None
        sheets = [own_file(config, name).decode(errors="replace") for name in config.extra_css]
        for doubt in doubts_about_palette(config.theme.get("palette")):
            log.warning(doubt)
        palette = read_palette(config.theme.get("palette"), sheets, look=self.config.look)
        icon = app_icon(config.theme, partial(own_file, config), bar=palette.bar, assets=build.assets.folder)
        self._now = Progress(build, palette, icon if self._is_offline else None)
        if self._dirty:
            outputs = {
                file.src_uri: Path(file.abs_dest_path) for file in files if file.is_documentation_page()
            }
            self._now.pages = keep_current(build, self._last_written, outputs)
        config["nav"] = navigation.with_games(config.nav, build.catalog.games)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if config.nav is None:
            navigation.name_sections(nav.items, self._now.build.catalog.games)

    @event_priority(LAST)  # so that the page is as other plugins leave it
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        src_uri = page.file.src_uri
        context = self._now.build.open_page(
            src_uri, markdown, page.meta, partial(get_relative_url, other=page.url)
        )
        self._now.reading[src_uri] = context
        self._extension.prepare(context, markdown)
        if excerpt := getattr(page, "excerpt", None):  # a post in Material's blog
            self._extension.extend_excerpt(
                excerpt.md,
                replace(context, notes=Notes()),  # the post itself tells of its faults
                lambda: get_relative_url(page.url, excerpt.file.url),
            )
        if context.entry and context.is_play_page:
            page.meta["title"] = escape(_("Play %(game)s", game=context.entry.about.title))
        if context.entry and context.name in page_titles():
            about = context.entry.about
            is_rules = context.name == RULES
            title = about.title if is_rules else f"{about.title}: {page_titles()[context.name]}"
            # A theme puts these into the page as they are.
            page.meta["title"] = escape(title)
            page.meta.setdefault("description", escape(about.summary))

    @event_priority(FIRST)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        context = self._now.reading[page.file.src_uri]
        html = framed(html, context)
        self._now.pages[page.file.src_uri] = context.rendered(page.present_anchor_ids or ())
        if context.name in _LONG_SECTIONS:
            _leave_out_of_the_contents(page, under=_LONG_SECTIONS[context.name])
        if config.repo_url and (context.name or self.config.look) and not context.is_play_page:
            title = unescape(str(page.meta.get("title") or page.title or ""))
            html += draw_feedback(title, repo_url=config.repo_url, edit_url=page.edit_url)
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """The first hook after every page has been read."""
        dead_links: list[Fault] = []
        for src_uri, context in self._now.reading.items():
            file = files.get_file_from_path(src_uri)
            if file and file.page and config.validation.links.anchors > logging.DEBUG:  # or it says "ignore"
                dead_links += take_dead_anchors(file.page, context)
        self._now.reading.clear()
        faults = self._now.build.check(self._now.pages, dead_links)
        for fault in faults:
            if fault.is_warning:
                log.warning(fault)
        self._now.errors = [fault for fault in faults if not fault.is_warning]
        if self._now.errors and not self._is_up:
            raise PluginError("\n".join(map(str, self._now.errors)))
        for error in self._now.errors:  # after a failed build, MkDocs would leave the browser hanging
            log.error(error)

    @event_priority(AFTER_THE_SEARCH)
    def on_page_context(self, context: Any, /, *, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        if self._now.errors:
            page.content = render("faults", faults=self._now.errors)
            return
        rendered = self._now.pages[page.file.src_uri]
        rules_pages = self._now.build.rules_pages(self._now.pages) if rendered.gathers else {}
        page.content = rendered.filled(page.content or "", rules_pages)
        has_english_text = self._is_english_apart(page)
        if has_english_text or rendered.has_english_tools:
            page.content = with_languages(page.content, has_english_text=has_english_text)

    @event_priority(FIRST)  # while the theme's markup is as it wrote it, and not yet minified
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if self._now.errors:
            return output
        rendered = self._now.pages[page.file.src_uri]
        assets = self._now.build.assets
        root_url = get_relative_url(".", page.url).rstrip("/")
        output, missed = material.patched(material.without_indents(output))
        self._now.missed_patches |= missed
        if self._is_english_apart(page):
            output = with_english_article(output)
        if rendered.calculator:
            output = with_early_start(output, assets, rendered.calculator, root_url=root_url)
        output = with_assets(output, assets, rendered.elements, root_url=root_url, app=self._now.app)
        game = self._now.build.game_of(page.file.src_uri)
        if game and self._now.palette.paints_bar:
            output = material.with_bar_title(output, draw_bar_title(game))
        return with_styles(output, colour_styles(game.about.colour if game else "", self._now.palette.hues))

    @event_priority(LAST)  # so that what other plugins write is saved for offline use too
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        build = self._now.build
        site = Path(config.site_dir)
        missed = sorted(self._now.missed_patches)
        if material.is_known():
            missed += material.missed_in_script(site)
        else:
            log.info("This version of Material is new to Tableside, so its pages will start more slowly.")
        for purpose in missed:
            log.warning(f"Could not {purpose}: the theme is not as expected.")
        add_to_search(site, build.findable(self._now.pages))
        write_assets(site, build.assets, build.archives)
        if self._now.app:
            write_manifest(site, config.site_name, self._now.palette.bar, self._now.app)
            write_worker(site)
        else:
            release_visitors(site)
        can_be_kept = self._dirty and not self._now.errors
        self._last_written = Written(fingerprint(build), self._now.pages) if can_be_kept else None
        gc.set_threshold(*self._usual_collections)

    def on_build_error(self, *, error: Exception) -> None:
        gc.set_threshold(*self._usual_collections)


def _root_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").parent


def _leave_out_of_the_contents(page: Page, *, under: str) -> None:
    for top in page.toc:
        for heading in (top, *top.children):
            if heading.id == under:
                heading.children = []
