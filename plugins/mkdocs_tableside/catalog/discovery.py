"""Settles which of a site's files are built, adds the pages that it lacks, and reads them all."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from mkdocs_tableside.catalog.built_in import built_in_folders, folder_by_slug
from mkdocs_tableside.catalog.house_rules import joined
from mkdocs_tableside.catalog.layout import (
    BORROWS,
    BOX,
    DATA_FILES,
    GAME,
    HISTORY,
    HOUSE_RULES_PAGE,
    PLAY,
    RULES,
    TABLE,
    game_file,
    game_path,
    name_meant,
)
from mkdocs_tableside.inputs.config_file import place_of_option
from mkdocs_tableside.inputs.errors import Fault, Place, Unreadable
from mkdocs_tableside.inputs.source_file import SourceFile
from mkdocs_tableside.inputs.text import HoldsNul, decode
from mkdocs_tableside.messages import _
from tableside.words import suggest

_UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)  # `mkdocs serve` still shows a draft
_PLAY_PAGE = "---\nsearch: {exclude: true}\nhide: [navigation, toc]\n---\n\n```play\n```\n"
_TELLTALE_SETTINGS = {BOX: re.compile(r"\bdraw(ings)?:"), GAME: re.compile(r"\b(values|pieces|inputs|rows):")}


@dataclass(frozen=True)
class SiteFiles:
    """Each by its path under docs/."""

    config: Path
    built: dict[str, SourceFile]  # every page that is built, and the files that join them
    withheld: dict[str, SourceFile]  # a game's files that are drafts, or excluded
    own: frozenset[str]  # those that the site has itself, and the plugin did not add
    urls: dict[str, str]
    pages: tuple[str, ...]  # the address of each page that is written
    faults: tuple[Fault, ...]


def discover(files: Files, config: MkDocsConfig, built_in: Sequence[str], *, serving: bool) -> SiteFiles:
    """Changes `files` to what MkDocs should build. `built_in` is the plugin's `games` option."""
    config_path = Path(config.config_file_path or "mkdocs.yml")
    own = set(files.src_uris)
    faults = _add_built_in_games(files, config, built_in, config_path)
    _add_plain_tables(files, config)
    _add_history(files, config)
    _withhold_whole_games(files, config)
    faults += _misnamed(files, own, Path(config.docs_dir).name)
    unbuilt = (InclusionLevel.EXCLUDED,) if serving else _UNPUBLISHED
    built, withheld = {}, {}
    for file in files:
        slug, _name = game_file(file.src_uri)
        if not _is_read(file):
            continue
        path = f"{Path(config.docs_dir).name}/{file.src_uri}"
        if file.inclusion not in unbuilt:
            built[file.src_uri] = _read(file, path, faults)
        elif slug:
            withheld[file.src_uri] = _read(file, path, faults=[])
    built |= _add_play_pages(files, config, built)
    urls = {src_uri: files.src_uris[src_uri].url for src_uri in built}
    _fold_into_rules_pages(files, built)
    pages = tuple(
        file.url for file in files if file.is_documentation_page() and file.inclusion not in unbuilt
    )
    return SiteFiles(config_path, built, withheld, frozenset(own), urls, pages, tuple(faults))


def own_file(config: MkDocsConfig, name: str) -> bytes:
    """A file that mkdocs.yml names, such as the logo. Empty if it is the theme's, or on another host."""
    folders = filter(None, (config.docs_dir, config.theme.custom_dir))
    paths = (Path(folder, name.lstrip("/")) for folder in folders)
    found = next(filter(os.path.isfile, paths), None)  # unlike Path's, it takes a name of any length
    return found.read_bytes() if found else b""


def _add_built_in_games(files: Files, config: MkDocsConfig, names: Sequence[str], path: Path) -> list[Fault]:
    faults = []
    for position, name in enumerate(names, 1):
        folder = folder_by_slug(name)
        if folder is None:
            known = [folder.name for folder in built_in_folders()]
            place = place_of_option(path, f"games[{position}]")
            faults.append(place.fault(f"There is no built-in game '{name}'. {suggest(name, known)}"))
            continue
        for page in sorted(folder.iterdir()):
            src_uri = game_path(folder.name, page.name)
            if src_uri not in files.src_uris:  # a site's own file wins
                files.append(File.generated(config, src_uri, abs_src_path=str(page)))
    return faults


def _add_plain_tables(files: Files, config: MkDocsConfig) -> None:
    page = f"## {_('Score pad')} {{ #pad }}\n\n```pad\n```\n"
    for slug, name in [game_file(file.src_uri) for file in files]:
        if name == RULES and game_path(slug, TABLE) not in files.src_uris:
            files.append(File.generated(config, game_path(slug, TABLE), content=page))


def _add_history(files: Files, config: MkDocsConfig) -> None:
    """Unless the site has something of its own at that address."""
    written = Path(__file__).with_name(HISTORY)
    page = File.generated(config, HISTORY, abs_src_path=str(written))
    if _("Game history") != "Game history":
        page.content_string = written.read_text("utf-8").replace("Game history", _("Game history"))
    in_the_way = {page.dest_uri, "history/index.html", "history"}
    if any(file.dest_uri.lower() in in_the_way for file in files):  # some disks ignore case
        return
    set_exclusions([page], config)
    if config.nav is not None and page.inclusion is InclusionLevel.INCLUDED:
        page.inclusion = InclusionLevel.NOT_IN_NAV  # or MkDocs would warn that the author left it out
    files.append(page)


def _add_play_pages(
    files: Files, config: MkDocsConfig, built: dict[str, SourceFile]
) -> dict[str, SourceFile]:
    """For each game with a `play` fence, unless the site has something of its own at that address."""
    playable = {
        game_file(src_uri)[0]: None
        for src_uri, source in built.items()
        if "play" in source.text and any(fence.language == "play" for fence in source.fences)
    }
    taken = {file.dest_uri.lower() for file in files}  # some disks ignore case
    added = {}
    for slug in playable:
        page = File.generated(config, game_path(slug, PLAY), content=_PLAY_PAGE)
        in_the_way = {page.dest_uri, game_path(slug, "play/index.html"), game_path(slug, "play")}
        set_exclusions([page], config)
        if game_path(slug) in built and taken.isdisjoint(in_the_way) and page.inclusion not in _UNPUBLISHED:
            page.inclusion = InclusionLevel.NOT_IN_NAV  # the game's tabs lead to it
            files.append(page)
            added[page.src_uri] = SourceFile(page.src_uri, _PLAY_PAGE)
    return added


def _withhold_whole_games(files: Files, config: MkDocsConfig) -> None:
    """`draft_docs` and `exclude_docs` hold for added pages too, and a game goes with its Rules page."""
    set_exclusions(files, config)
    for file in files:
        slug, _name = game_file(file.src_uri)
        rules = files.src_uris.get(game_path(slug))
        if (
            _is_read(file)
            and rules
            and rules.inclusion in _UNPUBLISHED
            and file.inclusion is not InclusionLevel.EXCLUDED
        ):
            file.inclusion = rules.inclusion


def _misnamed(files: Files, own: set[str], docs: str) -> Iterator[Fault]:
    """`own` holds the site's own paths. Beside the real file, one with a like name is a mere copy."""
    for file in files:
        slug, name = game_file(file.src_uri)
        meant = name_meant(name)
        if not meant or game_path(slug, meant) in own or file.inclusion in _UNPUBLISHED:
            continue
        if meant == RULES or game_path(slug) in files.src_uris:
            cause = f"This is not read as part of the game. If it should be, rename it to {meant}."
            yield Place(f"{docs}/{file.src_uri}").warning(cause)


def _is_read(file: File) -> bool:
    _slug, name = game_file(file.src_uri)
    return file.is_documentation_page() or name in DATA_FILES


def _read(file: File, path: str, faults: list[Fault]) -> SourceFile:
    """MkDocs is handed the page as it is read here, however it was saved."""
    try:
        source = SourceFile(path, decode(file.content_bytes))
    except HoldsNul as error:
        source = SourceFile(path, error.text)
        faults.append(Place(path, error.line).warning(str(error)))
    except Unreadable as error:
        source = SourceFile(path, "")
        faults.append(Place(path).fault(str(error)))
    slug, _name = game_file(file.src_uri)
    if file.is_documentation_page() and (slug or BORROWS in source.head):
        source = source.as_typed()
    as_mkdocs_reads_it = file.content_bytes.decode("utf-8-sig", errors="surrogateescape")
    if source.text.splitlines() != as_mkdocs_reads_it.splitlines():
        file.content_string = source.text
    return source


def _is_ours(name: str, source: SourceFile) -> bool:
    """A site may have published a file of one of these names before we read them."""
    return name not in _TELLTALE_SETTINGS or bool(_TELLTALE_SETTINGS[name].search(source.text))


def _fold_into_rules_pages(files: Files, built: dict[str, SourceFile]) -> None:
    """A game's house rules and its data are part of its pages, and not files apart."""
    for src_uri, source in built.items():
        slug, name = game_file(src_uri)
        rules = game_path(slug)
        if name in (HOUSE_RULES_PAGE, *DATA_FILES) and rules in built and _is_ours(name, source):
            files.remove(files.src_uris[src_uri])
            if name == HOUSE_RULES_PAGE:
                files.src_uris[rules].content_string = joined(built[rules], source)
