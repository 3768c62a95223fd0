"""A site's games, as they are known before any page is rendered."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs_tableside.catalog.box import Box
from mkdocs_tableside.catalog.declared.reading import GameData
from mkdocs_tableside.catalog.entries import Lists
from mkdocs_tableside.catalog.front_matter import About, Switch, conditions_of
from mkdocs_tableside.catalog.layout import HOUSE_RULES_PAGE, LEARN, RULES, TABLE
from mkdocs_tableside.catalog.symbols import Symbol, read_symbols, shared_symbols
from mkdocs_tableside.inputs.errors import Fault, Place
from mkdocs_tableside.inputs.source_file import SourceFile
from mkdocs_tableside.inputs.yaml_data import lines_by_path
from mkdocs_tableside.messages import _, for_the_engine
from tableside import Choice, Conditions, Field, Game, Piece, find_game, refuse
from tableside._declared.games import packs_of
from tableside._schema.shapes import OneOf
from tableside._site import FromTheSite
from tableside.variants import in_force, only, with_required
from tableside.words import quote, spelling, suggest


def page_titles() -> dict[str, str]:
    return {RULES: _("Rules"), LEARN: _("Learn"), TABLE: _("At the table")}


@dataclass(frozen=True)
class GameEntry:
    """One game on the shelf."""

    slug: str
    about: About
    switches: Mapping[str, Switch]
    files: Mapping[str, SourceFile]  # in its folder, by name
    urls: Mapping[str, str]  # of its pages, by file name
    play_url: str = ""  # of the table that the plugin has added for it
    simulator: Path | None = None
    is_broken: bool = False  # its simulator failed to load, which is reported once
    our_table: tuple[str, ...] = ()
    ask_words: Mapping[str, str] = field(default_factory=dict)  # by anchor
    entries: Lists = field(default_factory=dict)
    box: Box = field(default_factory=Box)
    data: GameData = field(default_factory=GameData)  # from its game.yml
    values: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # that each variant sets
    own_files: frozenset[str] = frozenset()  # those of `files` that are the site's, and not the plugin's
    withheld: frozenset[str] = frozenset()  # switches that no published page declares, and so are off

    @cached_property
    def game(self) -> Game[Any] | None:
        return find_game(self.slug) if self.simulator or self.data.declaration else None

    @property
    def for_the_engine(self) -> FromTheSite:
        requires = {name: each.requires for name, each in self.declared.items() if each.requires}
        wording = for_the_engine()
        return FromTheSite(
            requires=requires,
            values=self.values,
            declaration=self.data.declaration,
            wording=wording,
            stays_english=bool(wording) and self.has_english_tools,
        )

    @property
    def has_english_tools(self) -> bool:
        return self.game is not None and not self.game.is_own

    def place_of_variant(self, variant: str, setting: str) -> Place:
        """In the front matter of its Rules page, or of the house rules that a site has added."""
        path = f"variants.{variant}"
        added = self.files.get(HOUSE_RULES_PAGE)
        is_added = added and spelling(path) in lines_by_path(added.front_matter.text)
        source = added if added and is_added else self.files[RULES]
        return source.front_matter.place_of(f"{path}.{setting}")

    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        if self.simulator is None:
            return shared_symbols()
        the_sites = read_symbols(self.simulator.parent / "symbols.svg")
        return shared_symbols() | the_sites | read_symbols(self.simulator / "symbols.svg")

    def suits_its_rules(self, name: str) -> bool:
        """Whether a file was written for this Rules page. A built-in one need not suit a site's own page."""
        return name in self.own_files or RULES not in self.own_files

    @cached_property
    def packs(self) -> list[OneOf]:
        """Each kind of piece that its simulator has, or that its game.yml declares."""
        shapes = self.game._packs if self.game else []
        packs = {shape.kind.__name__ + shape.kind.__module__: shape for shape in shapes}
        declared = packs_of(self.slug, self.data.declaration) if self.data.declaration else {}
        unused = (OneOf(Field(), kind) for name, kind in declared.items() if name + self.slug not in packs)
        return [*packs.values(), *unused]

    @cached_property
    def pieces(self) -> dict[str, list[Piece | Choice]]:
        """By the spelling of each of their names."""
        found: dict[str, list[Piece | Choice]] = {}
        for pack in self.packs:
            for piece in pack.options.values():
                for name in (str(piece), *piece.also):
                    found.setdefault(spelling(name), []).append(piece)
        return found

    @cached_property
    def declared(self) -> dict[str, Conditions]:
        """The conditions that its front matter gives. The engine adds these to the simulator's."""
        return conditions_of(self.switches)

    @cached_property
    def variants(self) -> dict[str, Conditions]:
        """All the conditions of each switch."""
        known = self.game.known_variants if self.game else self.declared
        return only(known, self.switches)

    @cached_property
    def offered(self) -> dict[str, Switch]:
        """The switches that a reader sees."""
        return {name: switch for name, switch in self.switches.items() if name not in self.withheld}

    @cached_property
    def effective(self) -> list[str]:
        """The variants that can change a result."""
        game = self.game
        if game is None:
            return []
        return sorted(name for name in self.switches if name in game.variants and game.matters(name))

    @cached_property
    def ignored(self) -> list[str]:
        """The variants that may change a score, but that are only text: no simulator or `set` knows them."""
        known = self.game.variants if self.game else {}
        return [name for name, switch in self.offered.items() if switch.changes_scores and name not in known]

    @cached_property
    def ignored_in_play(self) -> list[str]:
        """A match also ignores those that amend a tool."""
        amendments = self.game.amendments if self.game else {}
        return [name for name in self.offered if name in self.ignored or amendments.get(name)]

    @cached_property
    def our_mixes(self) -> list[list[str]]:
        """What "Our table" plays with, at each player count and with none chosen."""
        return [in_force(self.variants, self.our_table, players) for players in (None, *self.about.players)]

    def has_fence(self, page: str, language: str) -> bool:
        """Whether one of its pages is built, and holds a fence such as `pad`."""
        fences = self.files[page].fences if page in self.urls else []
        return any(fence.language == language for fence in fences)

    def effective_among(self, wanted: Iterable[str]) -> list[str]:
        """Those wanted and those that they require, less any that are text alone."""
        return sorted(set(self.effective) & set(with_required(self.variants, wanted)))

    def check_variants(self, names: Iterable[str], *, setting: str = "") -> list[str]:
        """Refuses a name that is not one of the game's variants. `setting` is where the author gave it."""
        for name in names:
            if name not in self.switches:
                refuse(
                    setting,
                    f"{self.about.title} has no variant {quote(name)}. {suggest(name, self.switches)}",
                )
        return list(names)


@dataclass(frozen=True)
class Catalog:
    """What the first phase of a build hands on."""

    games: Mapping[str, GameEntry]  # by slug, in order of title
    sources: Mapping[str, SourceFile]  # every page that is built, by its path under docs/
    faults: tuple[Fault, ...] = ()
