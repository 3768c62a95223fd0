"""The first phase of a build: from a site's files to its catalog of games."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mkdocs_tableside.catalog.box import Box, read_box
from mkdocs_tableside.catalog.built_in import built_in_switches
from mkdocs_tableside.catalog.declared.reading import GameData, read_game_data
from mkdocs_tableside.catalog.discovery import SiteFiles
from mkdocs_tableside.catalog.entries import read_entries
from mkdocs_tableside.catalog.front_matter import About, read_rules_page, with_house_rules
from mkdocs_tableside.catalog.game_entry import Catalog, GameEntry, page_titles
from mkdocs_tableside.catalog.layout import (
    ASK_WORDS,
    BOX,
    ENTRIES,
    GAME,
    HOUSE_RULES_PAGE,
    LEARN,
    PLAY,
    RULES,
    TABLE,
    game_file,
    game_path,
)
from mkdocs_tableside.catalog.set_values import failure_with, read_values
from mkdocs_tableside.catalog.simulator_checks import doubts_about, faults_in, strays
from mkdocs_tableside.inputs.config_file import place_of_option
from mkdocs_tableside.inputs.errors import Fault, Unreadable
from mkdocs_tableside.inputs.settings import ANYTHING, named
from mkdocs_tableside.inputs.source_file import Fence, SourceFile
from tableside import Problem, Refusal
from tableside.registry import BUILT_IN, folders, use_declared, use_values, use_variants
from tableside.variants import clashes
from tableside.words import spelling, suggest

_ASK_WORDS = named(ANYTHING, such_as="'drawing: pick up; refill'", at_least=0)
_TOOL = re.compile(r"""tool["']?: *["']?([\w-]+)\.""")


def gather(site: SiteFiles, *, our_table: Mapping[str, Sequence[str]], simulators: Path | None) -> Catalog:
    """A game is a folder under games/ with an index.md. The engine must already use the site's simulators."""
    faults = [*site.faults, *(strays(simulators) if simulators else ())]
    game_folders: dict[str, dict[str, SourceFile]] = {}
    for src_uri, source in site.built.items():
        slug, name = game_file(src_uri)
        if slug:
            game_folders.setdefault(slug, {})[name] = source
    entries = []
    use_declared({})
    for slug, files in game_folders.items():
        if RULES in files:
            entries.append(_entry(slug, files, site, faults))
        else:
            faults += _orphans(slug, files)
    entries.sort(key=lambda entry: spelling(entry.about.title))
    use_declared({entry.slug: entry.data.declaration for entry in entries if entry.data.declaration})
    games = {entry.slug: _with_values(entry, faults) for entry in entries}
    use_values({slug: entry.values for slug, entry in games.items()})
    use_variants({slug: entry.declared for slug, entry in games.items()})
    for slug, variants in our_table.items():
        if slug in games:
            games[slug] = _with_our_table(games[slug], variants, site, faults)
        elif game_path(slug) not in site.withheld:
            place = place_of_option(site.config, f"our_table.{slug}")
            faults.append(place.fault(f"our_table: This site has no game '{slug}'. {suggest(slug, games)}"))
    return Catalog(games, site.built, tuple(faults))


def _entry(slug: str, files: Mapping[str, SourceFile], site: SiteFiles, faults: list[Fault]) -> GameEntry:
    front = read_rules_page(slug, files[RULES])
    if HOUSE_RULES_PAGE in files:
        front = with_house_rules(front, files[HOUSE_RULES_PAGE])
    faults += front.faults
    data = (
        read_game_data(slug, files[GAME], front.about.players, files[RULES]) if GAME in files else GameData()
    )
    faults += data.faults
    is_data_broken = any(not fault.is_warning for fault in data.faults)
    simulator = _simulator(slug, front.about, pages=[*files.values(), *site.built.values()])
    if simulator and (data.declaration or is_data_broken):
        if not simulator.is_relative_to(BUILT_IN):
            faults.append(
                files[GAME].start.warning(f"This is used in place of {simulator.name}/. Keep only one.")
            )
        simulator = None
    simulator_faults = faults_in(slug, simulator) if simulator else []
    faults += simulator_faults
    if simulator and not simulator_faults:
        faults += doubts_about(slug, simulator)
    if front.about.simulator and not simulator and GAME not in files:
        place = files[RULES].front_matter.place_of("simulator")
        faults.append(place.fault(f"There is no simulator for '{slug}'. {suggest(slug, folders())}"))
    unbuilt = site.withheld.get(game_path(slug, HOUSE_RULES_PAGE))
    switches = with_house_rules(front, unbuilt).switches if unbuilt else front.switches
    own = frozenset(name for name in files if game_path(slug, name) in site.own)
    if RULES in own and simulator and simulator.is_relative_to(BUILT_IN):
        # A page that was copied from an earlier release lacks the variants added since. They stay off.
        switches = {
            **switches,
            **{name: switch for name, switch in built_in_switches(slug).items() if name not in switches},
        }
    entries, entry_faults = read_entries(files[ENTRIES]) if ENTRIES in files else ({}, [])
    box, box_faults = read_box(files[BOX]) if BOX in files else (Box(), [])
    faults += [*entry_faults, *box_faults]
    return GameEntry(
        slug=slug,
        about=front.about,
        switches=switches,
        files=files,
        urls={name: site.urls[game_path(slug, name)] for name in page_titles() if name in files},
        play_url=site.urls[game_path(slug, PLAY)] if PLAY in files and PLAY not in own else "",
        simulator=None if simulator_faults else simulator,
        is_broken=bool(simulator_faults) or is_data_broken,
        ask_words=_ask_words(files[ASK_WORDS], faults) if ASK_WORDS in files else {},
        entries=entries,
        box=box,
        data=data,
        own_files=own,
        withheld=frozenset(switches.keys() - front.switches.keys()),
    )


def _with_values(entry: GameEntry, faults: list[Fault]) -> GameEntry:
    values = {}
    for name, switch in entry.switches.items():
        if not switch.set or entry.is_broken:
            continue
        if entry.game is None:
            cause = f"{entry.about.title} has no values to set. Declare them in {GAME}, beside its pages."
            faults.append(entry.place_of_variant(name, "set").fault(cause))
            continue
        problems: list[Problem] = []
        found = read_values(entry.game, switch.set, problems, is_data=bool(entry.data.declaration))
        if failure := failure_with(entry.game, found):
            problems.append(Problem("", failure))
        values[name] = {} if failure else found
        faults += [entry.place_of_variant(name, f"set.{each.field}").fault(each.text) for each in problems]
    return replace(entry, values=values)


def _simulator(slug: str, about: About, pages: Iterable[SourceFile]) -> Path | None:
    """An author's own page on, say, Hive need not suit the built-in simulator, unless it is used."""
    folder = folders().get(slug)
    if folder is None or about.simulator is False:
        return None
    if about.simulator or not folder.is_relative_to(BUILT_IN):
        return folder
    fences = (fence for page in pages if slug in page.text.lower() for fence in page.fences)
    return folder if any(slug in _games_named(fence) for fence in fences) else None


def _games_named(fence: Fence) -> list[str]:
    """It is not read as YAML, since another plugin may have yet to fill parts of it in."""
    return _TOOL.findall(fence.body.text.lower())


def _ask_words(source: SourceFile, faults: list[Fault]) -> dict[str, str]:
    problems: list[Problem] = []
    try:
        by_anchor = _ASK_WORDS.read(source.as_data.data() or {}, "", problems) or {}
    except Unreadable as error:
        faults += source.as_data.faults_for(error)
        return {}
    faults += source.as_data.faults_for(Refusal(*problems))
    return {
        anchor: "; ".join(map(str, words)) if isinstance(words, list) else str(words or "")
        for anchor, words in by_anchor.items()
    }


def _orphans(slug: str, files: Mapping[str, SourceFile]) -> list[Fault]:
    readme = files.get("README.md")
    if readme and read_rules_page(slug, readme).about.players and len(files) == 1:
        return [
            readme.start.warning(f"This is built as a plain page. To make it a game, rename it to {RULES}.")
        ]
    cause = f"This needs games/{slug}/{RULES} beside it, or '{slug}' in the plugin's 'games' option."
    return [files[name].start.fault(cause) for name in (HOUSE_RULES_PAGE, LEARN, TABLE) if name in files]


def _with_our_table(
    entry: GameEntry, names: Sequence[str], site: SiteFiles, faults: list[Fault]
) -> GameEntry:
    wanted = []
    for position, name in enumerate(map(str.strip, names), 1):
        try:
            wanted += entry.check_variants([name])
        except Refusal as refusal:
            place = place_of_option(site.config, f"our_table.{entry.slug}[{position}]")
            faults.append(place.fault(f"our_table: {refusal}"))
    for first, second in clashes(entry.variants, wanted):
        place = place_of_option(site.config, f"our_table.{entry.slug}")
        faults.append(place.warning(f"our_table: '{first}' and '{second}' exclude each other."))
    return replace(entry, our_table=tuple(name for name in wanted if name not in entry.withheld))
