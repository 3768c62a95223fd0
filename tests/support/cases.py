"""The seeded cases that the shared suites go through: every tool's deals, and every match's games."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

from tableside import find_game, find_tool, slugs
from tableside._play.replay import LONGEST
from tableside._schema.shapes import OneOf, within
from tableside.matches import Log
from tableside.seating import Seating
from tableside.variants import clashes, in_force

TOOLS = [f"{slug}.{tool.name}" for slug in slugs() for tool in find_game(slug).tools]
MATCHES = [slug for slug in slugs() if find_game(slug).match]
# These meet each count and each variant once. The game's own slow test goes through every mix.
FEWER_TABLES = {
    "pandemic": [(2, ()), (3, ("standard",)), (4, ("heroic", "two-roles"))],
    "saboteur": [
        (3, ()),
        (4, ("gold-per-player", "selfish-dwarf")),
        (5, ("broken-tools",)),
        (6, ()),
        (7, ()),
        (8, ()),
        (9, ()),
        (10, ("gold-per-player",)),
    ],
}


@contextmanager
def naming(case):
    """Says which case it was, if the block fails."""
    try:
        yield
    except Exception as error:
        error.add_note(f"In {case}")
        raise


def changing_variants(game):
    return [name for name in game.variants if game.changes(name)]


def rule_sets(game):
    """The published rules, then each variant by itself."""
    return [(), *((name,) for name in changing_variants(game))]


def packs_of(tool_id):
    """Each set of pieces that a tool's input chooses from."""
    _, tool = find_tool(tool_id)
    return [shape for shape in within(tool.input) if isinstance(shape, OneOf)]


@dataclass(frozen=True)
class ToolCase:
    tool_id: str
    seed: int
    variants: tuple

    def deal(self):
        game, tool = find_tool(self.tool_id)
        return game.deal(tool, self.seed, self.variants)

    def run(self, table):
        game, tool = find_tool(self.tool_id)
        return game.run(tool, table, self.variants)


def tool_cases(tool_id, seeds):
    """A variant gets a third as many seeds as the published rules."""
    game, _ = find_tool(tool_id)
    for variants in rule_sets(game):
        for seed in range(seeds // 3 if variants else seeds):
            yield ToolCase(tool_id, seed, variants)


@dataclass(frozen=True)
class MatchCase:
    slug: str
    seed: int
    players: int
    variants: tuple = ()

    def play(self):
        """A game of random moves: each state, with the move that led to it and its events."""
        return _played_once(self)

    def play_afresh(self):
        game = find_game(self.slug)
        match, rng = game.match, Random(self.seed)
        state = match.new(Random(self.seed), self.players, game.rules_under(self.variants))
        played = [(state, None, [])]
        while (seat := match.turn(state)) is not None:
            assert len(played) <= LONGEST, "The game did not end"
            move, log = rng.choice(match.moves(match.view(state, seat))), Log()
            state = match.apply(state, move, log)
            played.append((state, move, log.events))
        return played

    def positions(self):
        """Each state of that game in which somebody is to move."""
        return [state for state, _, _ in self.play()[:-1]]


@cache  # most tests go through the same games
def _played_once(case):
    with Seating().in_force():
        return case.play_afresh()


def match_cases(slug, seeds):
    """Every player count, under every mix of variants that a table can have."""
    if slug in FEWER_TABLES:
        return [MatchCase(slug, seed, *table) for table in FEWER_TABLES[slug] for seed in seeds]
    game = find_game(slug)
    names = changing_variants(game)
    mixes = [mix for size in range(len(names) + 1) for mix in combinations(names, size)]
    cases = []
    for variants in mixes:
        if clashes(game.known_variants, variants):
            continue
        for players in game.match.counts(game.rules_under(variants)):
            on = in_force(game.known_variants, variants, players)
            if tuple(name for name in on if name in names) == variants:
                cases += [MatchCase(slug, seed, players, variants) for seed in seeds]
    assert cases, f"No table can play {slug}"
    return cases


def spread(items, most):
    """Up to `most` of them, evenly spaced."""
    return items[:: len(items) // most + 1]
