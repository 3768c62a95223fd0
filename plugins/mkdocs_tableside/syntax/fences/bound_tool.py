"""A tool, set up for use by one fence."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from mkdocs_tableside.catalog.game_entry import GameEntry
from mkdocs_tableside.components.configs import Engine
from mkdocs_tableside.components.ignored import draw_ignored
from mkdocs_tableside.inputs.errors import AlreadyReported, Place
from mkdocs_tableside.syntax.context import PageContext
from tableside import Game, Problem, Refusal, Tool, find_tool, refuse
from tableside._html.answer import draw_answer
from tableside._html.tags import Html
from tableside._language import translated
from tableside.game import Run
from tableside.scenes import still
from tableside.variants import with_required


@dataclass(frozen=True)
class BoundTool:
    page: PageContext
    place: Place  # of the fence
    entry: GameEntry
    game: Game[Any]
    tool: Tool[Any, Any, Any]
    _drawn: dict[str, list[tuple[object, Html]]] = field(default_factory=dict)  # what each shows, by kind

    @property
    def id(self) -> str:
        return f"{self.game.slug}.{self.tool.name}"

    @property
    def rules_url(self) -> str:
        return self.page.rules_url(self.entry)

    @property
    def engine(self) -> Engine:
        return self.page.engine(self.entry, self.id)

    def run(self, table: object, variants: Iterable[str]) -> Run:
        """Raises the tool's own `Refusal`."""
        run = self.game.run(self.tool, table, self.entry.effective_among(variants))
        for step in run.answer.steps:
            self.page.cite(self.entry, step.rule, self.place)
        return run

    def must_run(self, table: object, variants: Iterable[str], *, setting: str = "input") -> Run:
        """A refusal is the author's mistake, and is placed within that `setting`."""
        try:
            return self.run(table, variants)
        except Refusal as refusal:
            raise Refusal(*(self._within(setting, problem) for problem in refusal.problems)) from None

    def draw(self, run: Run, *, tappable: bool = True) -> Html:
        def drawing() -> Html:
            with translated(when=run.is_own):
                return draw_answer(run.answer, run.scene if tappable else still(run.scene), self.rules_url)

        return self.drawn_once(repr(run.table), (run.answer, run.scene), drawing)

    def drawn_once(self, kind: str, shown: object, drawing: Callable[[], Html]) -> Html:
        """Most variants change nothing that is `shown`, and comparing is quicker than drawing."""
        earlier = self._drawn.setdefault(kind, [])
        for other, html in earlier:
            if other == shown:
                return html
        html = drawing()
        earlier.append((shown, html))
        return html

    def draw_ignored(self, pinned: Iterable[str] = (), barred: Collection[str] = ()) -> Html:
        """Another game's tool does not follow this page's switch."""
        always = with_required(self.entry.variants, pinned)
        switched = self.entry.ignored if self.entry is self.page.entry else []
        names = [
            name for name in self.entry.ignored if name in always or (name in switched and name not in barred)
        ]
        return draw_ignored(self.entry, names, pinned=always)

    def _within(self, setting: str, problem: Problem) -> Problem:
        return Problem(f"{setting}.{problem.field}", f"{self.id} refuses this input. {Refusal(problem)}")


def bind(page: PageContext, place: Place, tool_id: str) -> BoundTool:
    """Refuses, at the setting `tool`, a tool that this site does not have."""
    named = page.games.get(tool_id.strip().lower().partition(".")[0])
    if named and named.is_broken:
        raise AlreadyReported
    try:
        game, tool = find_tool(tool_id)
    except Refusal as refusal:
        cause = refusal.problems[0].text
        if named and not named.game:
            cause += " To give the game a tool, write a game.yml beside its pages."
        refuse("tool", cause)
    entry = page.games.get(game.slug)
    if entry is None:
        cause = f"This site has no page games/{game.slug}/index.md for the steps to link to."
        refuse("tool", f"{cause} Name the game's folder so, or add a built-in game to the 'games' option.")
    if entry.game is None:
        refuse("tool", f"To use this tool, put 'simulator: true' in the front matter of {entry.about.title}.")
    page.notes.games[entry.slug] = entry
    return BoundTool(page, place, entry, game, tool)
