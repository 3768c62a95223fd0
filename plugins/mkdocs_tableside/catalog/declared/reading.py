"""Reads a `game.yml`, and tries its formulas on a few tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from mkdocs_tableside.catalog.declared.declaring import Declaring, pad_settings
from mkdocs_tableside.catalog.declared.headings import headings_in
from mkdocs_tableside.catalog.declared.settings import GameSettings
from mkdocs_tableside.catalog.symbols import shared_symbols
from mkdocs_tableside.inputs.errors import Fault, Place, Unreadable, as_roots
from mkdocs_tableside.inputs.settings import read
from mkdocs_tableside.inputs.source_file import SourceFile
from mkdocs_tableside.inputs.yaml_data import lines_by_path
from tableside import Problem, Refusal
from tableside._declared.declaration import Declaration
from tableside._declared.games import Unscored, any_table, game_of

_TABLES_TRIED = 12


@dataclass(frozen=True)
class GameData:
    """A game that is declared as data. It has no declaration if its file is at fault."""

    declaration: Declaration | None = None
    pad: Mapping[str, Any] = field(default_factory=dict)  # the settings that its pad starts from
    cited: Mapping[str, Place] = field(default_factory=dict)  # where each rule is named
    faults: tuple[Fault, ...] = ()


def read_game_data(
    slug: str, source: SourceFile, players: Sequence[int], rules: SourceFile | None = None
) -> GameData:
    """`rules` is the game's Rules page."""
    block = source.as_data
    try:
        settings = read(GameSettings, block.data())
        declaring = Declaring(
            settings, players=players, symbols=shared_symbols(), usual_rule=_usual_rule(rules)
        )
        if problems := declaring.problems or list(_unscored(slug, declaring)):
            raise Refusal(*problems)
        pad = pad_settings(settings.score, declaring.declared["values"]) if settings.score else {}
    except (Refusal, Unreadable) as error:
        # A site may have had a file of this name for another purpose.
        is_ours = not {"score inputs", "score rows"}.isdisjoint(lines_by_path(source.text))
        faults = block.faults_for(error) if is_ours else block.warnings_for(error)
        is_unread = isinstance(error, Unreadable) or (not is_ours and "rows:" in source.text)
        return GameData(faults=tuple(as_roots(faults) if is_unread else faults))
    if settings == GameSettings():  # an empty file does not take the place of a simulator
        return GameData()
    cited = {rule: block.place_of(path) for rule, path in declaring.rule_paths.items()}
    headings = headings_in(rules.text) if rules else {}
    declaring.declared["headings"] = {rule: headings[rule] for rule in cited if rule in headings}
    doubts = [block.place_of(doubt.field).warning(doubt.text) for doubt in declaring.doubts]
    return GameData(declaring.declared, pad, cited, (*block.lost_to_comments(), *doubts))


def _usual_rule(rules: SourceFile | None) -> str:
    """For a file that names none. Imported notes have their scoring under `end`."""
    anchors = re.findall(r"\{:? *#(scoring|end)[ }]", rules.text if rules else "")
    return "end" if set(anchors) == {"end"} else "scoring"


def _unscored(slug: str, declaring: Declaring) -> Iterator[Problem]:
    """A row that can be left with a fraction, say. One that divides by an input fails only when that is 0."""
    game = game_of(slug, declaring.declared)
    for tool in game.tools:
        failures = []
        for seed in range(_TABLES_TRIED):
            table = any_table(tool, Random(seed))
            level = replace(table, players=table.players[:1] * len(table.players))  # for the tie-breaks
            try:
                tool.function(table, game.rules)
                tool.function(level, game.rules)
            except Unscored as error:
                failures.append(error)
        certain = [each for each in failures if not each.is_by_chance or len(failures) == _TABLES_TRIED]
        for failure in certain[:1]:
            yield Problem(declaring.paths[failure.label], str(failure))
