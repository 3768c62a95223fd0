"""One page while its Markdown is read: what its blocks can ask, and what they note down."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from mkdocs_tableside.catalog.game_entry import Catalog, GameEntry
from mkdocs_tableside.catalog.layout import BOX, ENTRIES, HOUSE_RULES_PAGE, PLAY, RULES, game_file
from mkdocs_tableside.components.configs import Engine
from mkdocs_tableside.diagrams.diagram import Drawn
from mkdocs_tableside.inputs.errors import AlreadyReported, Fault, Place, UnknownName, Unreadable
from mkdocs_tableside.inputs.source_file import SourceFile, YamlBlock, squeezed
from mkdocs_tableside.inputs.yaml_data import line_of_name
from mkdocs_tableside.syntax.rendered import Findable, Later, RenderedPage, placeholder
from tableside import Problem, Refusal, refuse
from tableside._html.tags import Html
from tableside._schema.shapes import OneOf

NOT_PROSE = re.compile(r"`[^`]*`|<!--.*?-->")


@dataclass(frozen=True)
class Site:
    """What is the same for every page."""

    catalog: Catalog
    bundles: Mapping[str, str]  # the address of each game's archive, by slug
    start: str  # the preset that a new visitor sees


@dataclass
class Notes:
    """All of a page that changes as it is read. Nothing outside the page sees it."""

    games: dict[str, GameEntry] = field(default_factory=dict)  # whose symbols the page needs
    packs: dict[str, OneOf] = field(default_factory=dict)  # the kinds of piece that its forms offer
    forms: dict[str, Html] = field(default_factory=dict)  # the one that a tool's examples share, by its id
    pads: set[str] = field(default_factory=set)  # the kinds that it has
    elements: set[str] = field(default_factory=set)
    calculators: list[Engine] = field(default_factory=list)
    citations: dict[tuple[str, str], Place] = field(default_factory=dict)
    heading: Html = field(default_factory=Html)
    sections: set[str] = field(default_factory=set)  # the anchors of its second-level headings
    slips: list[Html] = field(default_factory=list)
    summaries: dict[str, Html] = field(default_factory=dict)
    held: list[Html | Later] = field(default_factory=list)
    placed: set[Place] = field(default_factory=set)  # the fences that have been found in its source
    faults: list[Fault] = field(default_factory=list)
    findable: list[Findable] = field(default_factory=list)
    last_diagram: Drawn | None = None  # which the next can carry on from
    has_a_broken_diagram: bool = False  # whatever rests on it is not reported too
    places_drawn: dict[str, Place] = field(default_factory=dict)  # for the setup's steps to point to


@dataclass(frozen=True)
class PageContext:
    site: Site
    src_uri: str
    source: SourceFile
    url_from_here: Callable[[str], str]
    entry: GameEntry | None  # the game whose blocks it can use
    notes: Notes = field(default_factory=Notes)

    @property
    def games(self) -> Mapping[str, GameEntry]:
        return self.site.catalog.games

    @property
    def name(self) -> str:
        """The name of its file, if it lies in its game's folder; or else empty."""
        slug, name = game_file(self.src_uri)
        return name if self.entry and self.entry.slug == slug else ""

    @property
    def is_play_page(self) -> bool:
        """Whether it is the table that the plugin adds for a game, and no author's page."""
        return self.name == PLAY and bool(self.entry and self.entry.play_url)

    @property
    def sources(self) -> list[SourceFile]:
        """The files that its text comes from."""
        if self.entry and self.name == RULES and HOUSE_RULES_PAGE in self.entry.files:
            return [self.source, self.entry.files[HOUSE_RULES_PAGE]]
        return [self.source]

    def game(self) -> GameEntry:
        if self.entry is None:
            refuse("", "This belongs on a game's page, under games/<name>/.")
        return self.entry

    def link(self, entry: GameEntry, name: str = RULES) -> str:
        return self.url_from_here(entry.urls[name])

    def rules_url(self, entry: GameEntry) -> str:
        """What to put before a rule's `#anchor`."""
        return "" if entry is self.entry and self.name == RULES else self.link(entry)

    def engine(self, entry: GameEntry, tool: str = "") -> Engine:
        return Engine(
            slug=entry.slug,
            tool=tool,
            bundle=self.site.bundles[entry.slug],
            rulesUrl=self.rules_url(entry),
            effective=entry.effective,
        )

    def hold(self, html: Html | Later) -> str:
        self.notes.held.append(html)
        return placeholder(len(self.notes.held) - 1)

    def cite(self, entry: GameEntry, rule: str, place: Place) -> None:
        self.notes.citations.setdefault((entry.slug, rule), place)

    def place_fence(self, language: str, text: str) -> YamlBlock:
        """Finds a fence in the source. Another plugin may have changed its text, or brought it in."""
        waiting = [
            fence.body
            for source in self.sources
            for fence in source.fences
            if fence.language == language and fence.body.start not in self.notes.placed
        ]
        for body in waiting:
            if squeezed(body.text) == squeezed(text):
                self.notes.placed.add(body.start)
                return YamlBlock(text, body.start)
        return YamlBlock(text, Place(f"{self.source.path}, in a '{language}' that a plugin changed or added"))

    @contextmanager
    def reading(self, block: YamlBlock) -> Iterator[None]:
        """Notes each problem with a block's settings at its line, and then raises `AlreadyReported`."""
        try:
            yield
        except (Refusal, Unreadable) as error:
            self.notes.faults += self.faults_for(block, error)
            raise AlreadyReported from None

    def faults_for(self, block: YamlBlock, error: Refusal | Unreadable) -> list[Fault]:
        """A name that a block does not hold comes from a drawing in the box."""
        if isinstance(error, UnknownName):
            box = [self.entry.files[BOX].as_data] if self.entry and BOX in self.entry.files else []
            for written in (block, *box):
                if line := line_of_name(written.text, error.name):
                    return [written.start.below(line - 1).fault(str(error))]
        return block.faults_for(error)

    def warn_of_the_box(self, unknown: UnknownName, near: Place) -> None:
        """In the same words and at the same line for every use of a drawing, so that it is told once."""
        (fault,) = self.faults_for(YamlBlock("", near), unknown)
        self.notes.faults.append(replace(fault, is_warning=True))

    def warn(self, block: YamlBlock, problems: Iterable[Problem]) -> None:
        """Notes each problem at its setting's line. The block is still drawn."""
        self.notes.faults += [block.place_of(problem.field).warning(problem.text) for problem in problems]

    def fault_where(self, is_at_fault: Callable[[str], bool], cause: str) -> None:
        """Notes a fault in the running text. `is_at_fault` is given each line, without its spaces."""
        places = self.places_where(is_at_fault) or [self.source.start]
        self.notes.faults += [place.fault(cause) for place in places]

    def warn_where(self, is_at_fault: Callable[[str], bool], cause: str) -> None:
        places = self.places_where(is_at_fault) or [self.source.start]
        self.notes.faults += [place.warning(cause) for place in places]

    def places_where(self, is_at_fault: Callable[[str], bool]) -> list[Place]:
        """The text of a game's entries joins its pages."""
        entries = [self.entry.files[ENTRIES]] if self.entry and ENTRIES in self.entry.files else []
        lines = [line for source in (*self.sources, *entries) for line in source.prose]
        return [line.place for line in lines if is_at_fault(squeezed(NOT_PROSE.sub("", line.text)))]

    def rendered(self, anchors: Collection[str]) -> RenderedPage:
        notes = self.notes
        running = [entry for entry in (self.entry, *notes.games.values()) if entry and entry.game]
        return RenderedPage(
            anchors=frozenset(anchors),
            citations=dict(notes.citations),
            slips=tuple(notes.slips),
            summaries=dict(notes.summaries),
            elements=frozenset(notes.elements),
            calculator=notes.calculators[0] if notes.calculators else None,
            held=tuple(notes.held),
            faults=tuple(notes.faults),
            findable=tuple(notes.findable),
            has_english_tools=bool(running) and all(entry.has_english_tools for entry in running),
        )
