"""Seeded random games of every match, at every player count and under every variant."""

import json
import re
from collections import Counter
from html import unescape
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from mkdocs_tableside.catalog.symbols import read_symbols, shared_symbols
from tableside import Refusal, find_game
from tableside._html.scene import draw_scene
from tableside.matches import YOU, Log
from tableside.registry import folders
from tableside.scenes import keyed
from tableside.seating import NOBODY, Seating
from tests.support.cases import MATCHES, MatchCase, match_cases, naming, spread
from tests.support.harness import ROOT
from tests.support.playing import play
from tests.support.transcripts import from_another_process

NOTHING_HIDDEN = {"hive"}
every_match = pytest.mark.parametrize("slug", MATCHES)
every_match_with_secrets = pytest.mark.parametrize(
    "slug", [slug for slug in MATCHES if slug not in NOTHING_HIDDEN]
)


def known_of(slug):
    """The module that finds a state's pieces, and deals its hidden ones again."""
    return import_module(f"tests.support.matches.{slug.replace('-', '_')}")


def few_cases(slug):
    """Every table, with more seeds where there are few tables."""
    seeds = min(max(24 // len(match_cases(slug, [0])), 1), 4)
    return match_cases(slug, range(seeds))


def sample(items, most, rng):
    return rng.sample(items, min(most, len(items)))


def test_every_match_is_in_this_suite():
    described = (ROOT / "tests" / "support" / "matches").glob("*.py")
    assert sorted(path.stem.replace("_", "-") for path in described) == MATCHES


@every_match
def test_games_end_keep_their_pieces_and_cite_rules(slug):
    game, know = find_game(slug), known_of(slug)
    for case in few_cases(slug):
        with naming(case):
            played = case.play()
            start, end = played[0][0], played[-1][0]
            pieces = Counter(know.pieces(start))
            assert pieces
            for state, move, told in played:
                assert Counter(know.pieces(state)) == pieces, move
                assert all(isinstance(step.rule, game.cites) for step in told), move
            standing = game.match.result(end).result
            assert standing.over
            assert set(standing.winners) <= set(range(1, case.players + 1))


@every_match
def test_a_game_played_again_goes_through_the_same_states(slug):
    for case in match_cases(slug, [0]):
        with naming(case):
            assert case.play() == case.play_afresh()


@pytest.fixture(scope="module")
def two_processes():
    return from_another_process("matches", hash_seed=1), from_another_process("matches", hash_seed=2)


@every_match
def test_another_process_plays_tells_and_advises_alike(slug, two_processes):
    first, second = two_processes
    assert first[slug]
    for case, lines in first[slug].items():
        assert second[slug][case] == lines, case


@every_match_with_secrets
def test_a_disguise_moves_cards_and_loses_none(slug):
    """The two tests of secrets would pass for any game if it did nothing."""
    know = known_of(slug)
    for case in match_cases(slug, [0]):
        with naming(case):
            positions, rng, moved = case.positions(), Random(0), 0
            for state in positions:
                before, after = know.pieces(state), know.pieces(know.disguised(state, YOU, rng))
                assert Counter(after) == Counter(before)
                if after != before:
                    moved += 1
            assert moved > len(positions) / 2


@every_match_with_secrets
def test_a_view_holds_no_secret(slug):
    match, know = find_game(slug).match, known_of(slug)
    for case in few_cases(slug):
        rng = Random(case.seed)
        for number, state in sample(list(enumerate(case.positions())), 60, rng):
            for seat in range(1, case.players + 1):
                with naming(f"{case}, for seat {seat} after {number} moves"):
                    assert match.view(know.disguised(state, seat, rng), seat) == match.view(state, seat)


class OneSwapMore(Random):
    """Shuffles as `Random` does with the same seed, and then swaps two cards."""

    def shuffle(self, cards):
        super().shuffle(cards)
        if len(cards) > 1:
            one, other = self.sample(range(len(cards)), 2)
            cards[one], cards[other] = cards[other], cards[one]


def twins(know, state, seat, seed):
    """Two deals that a seat cannot tell apart.

    They differ in only two cards. So most moves are legal in both, and the reader mostly draws the same card.
    """
    return know.disguised(state, seat, Random(seed)), know.disguised(state, seat, OneSwapMore(seed))


def legal_moves(match, state):
    return match.moves(match.view(state, match.turn(state)))


def seen_and_told(match, state, move, seat):
    log = Log()
    with Seating(reader=seat).in_force():
        after = match.apply(state, move, log)
    return match.view(after, seat), [step.text for step in log.steps]


@every_match_with_secrets
def test_the_log_tells_no_secret(slug):
    """If a move leaves a seat seeing the same table in two deals, it must tell that seat the same."""
    match, know = find_game(slug).match, known_of(slug)
    rng, compared = Random(0), 0
    for case in few_cases(slug):
        positions = list(enumerate(case.positions()))
        opening = positions[:2]  # a card dealt here is dealt once a game, so these get more tries
        for number, state in opening * 15 + sample(positions, 60, rng):
            seat = rng.randint(1, case.players)
            one, other = twins(know, state, seat, rng.getrandbits(32))
            allowed = legal_moves(match, other)
            moves = [move for move in legal_moves(match, one) if move in allowed]
            if not moves or know.pieces(one) == know.pieces(other):
                continue
            move = rng.choice(moves)
            if hasattr(know, "shows_in_passing") and know.shows_in_passing(one, move, seat):
                continue
            with naming(f"{case}, for {move!r} after {number} moves"):
                seen, told = seen_and_told(match, one, move, seat)
                other_seen, other_told = seen_and_told(match, other, move, seat)
                if seen == other_seen:
                    assert told == other_told
                    compared += 1
    assert compared >= 100


@every_match
def test_advice_is_legal_and_has_a_reason_and_nonsense_is_refused_with_a_rule(slug):
    game = find_game(slug)
    for case in match_cases(slug, [0]):
        with naming(case):
            for state in spread(case.positions(), 4):
                view = game.match.view(state, game.match.turn(state))
                advice = game.match.advise(view, Random(0))
                assert advice.move in game.match.moves(view)
                assert advice.reason
                with pytest.raises(Refusal) as refused:
                    game.match.apply(state, "no such move", Log())
                assert refused.value.problems[0].rule in set(game.cites)


def items_within_reach(match, view):
    """Every item in the scene, and in each scene that picking something leads to."""
    picks = [""]
    for picked in picks:  # the list grows
        _, scene = match.scene(view, picked)
        for item in (item for part in scene for item in keyed(part).values()):
            yield item
            pick = str((item.edit or {}).get("picked", ""))
            if pick not in picks:
                picks.append(pick)


@every_match
def test_every_legal_move_can_be_tapped(slug):
    match = find_game(slug).match
    symbols = set(shared_symbols() | read_symbols(folders()[slug] / "symbols.svg"))
    for case in match_cases(slug, [0]):
        with naming(case):
            for state in spread(case.positions(), 8):
                view = match.view(state, match.turn(state))
                items = list(items_within_reach(match, view))
                tapped = {str(item.edit["move"]) for item in items if "move" in (item.edit or {})}
                assert set(match.moves(view)) <= tapped
                assert {name for item in items for name in item.face.symbol.split()} <= symbols


@every_match
def test_a_hint_marks_the_tap_that_makes_its_move(slug):
    match = find_game(slug).match
    for case in match_cases(slug, [0]):
        with naming(case):
            played = case.play()
            yours = [n for n, (state, _, _) in enumerate(played) if match.turn(state) == YOU]
            assert yours
            for n in spread(yours, 3):
                moves = [move for _, move, _ in played[1 : n + 1]]
                html = play(case, moves, hint=True)["html"]
                advised = unescape(re.search(r'data-move="([^"]*)"', html)[1])
                marked = re.findall(
                    r'<button(?=[^>]* (?:aria-label="[^"]*, hint"|data-seat[^>]* data-mark="good"))[^>]* data-edit="([^"]*)"',
                    html,
                )
                assert len(marked) == 1
                assert [["move"], advised] in json.loads(unescape(marked[0]))


@every_match
def test_a_page_can_play_take_back_and_finish(slug):
    game = find_game(slug)
    case = MatchCase(slug, seed=2, players=min(game.match.counts(game.rules)))
    moves = [move for _, move, _ in case.play()[1:]]
    end = play(case, moves)
    assert end["phase"] == "over"
    before = play(case, moves[: end["undo"]])
    assert before["phase"] == "yours"
    assert "ts-advice" in play(case, before["moves"], hint=True)["html"]
    assert play(case, before["moves"], move="no such move")["moves"] == before["moves"]
    assert play(case, moves) == end


GUESTS = ("Kit", "Lou", "Max", "Ned", "Oli", "Pam", "Quin", "Ros", "Sam", "Tom")
OUR_NAMES = re.compile(r"\b(Zoe|Ada|Bo|Cy|Di|Ed|Fay|Gil|Hal|Ivy|Player \d+)\b")
BAD_GRAMMAR = re.compile(r"\b[Yy]ou's\b|\b[Yy]ou (is|has|was|does|wins|takes|plays|gets|holds)\b|[a-z] You\b")


def all_that_is_said(match, played, seat):
    """To one seat, at a few points of a game."""
    said = []
    for (before, _, _), (state, move, _) in spread(list(pairwise(played)), 12):
        log = Log()
        assert match.apply(before, move, log) == state, "A state must not hold a name"
        layout = match.layout(match.view(state, seat), "")
        said += [*(step.text for step in log.steps), layout.prompt, draw_scene(layout.scene)]
        assert [place.seat for place in layout.places] == list(range(1, len(layout.places) + 1))
        if match.turn(state) == seat:
            view = match.view(state, seat)
            advice = match.advise(view, Random(0))
            said += [advice.reason, match.describe(view, advice.move)]
    end, _, _ = played[-1]
    assert match.layout(match.view(end, seat), "").places
    answer = match.result(end)
    return [*said, answer.headline, *(step.text for step in answer.steps)]


@every_match
def test_any_seat_can_be_a_persons_under_any_name(slug):
    match = find_game(slug).match
    for case in match_cases(slug, [0]):
        with naming(case), Seating(GUESTS, reader=case.players).in_force():
            for text in all_that_is_said(match, case.play(), case.players):
                assert not OUR_NAMES.search(text), text
                assert not BAD_GRAMMAR.search(text), text


@every_match
def test_what_is_told_to_all_calls_nobody_you(slug):
    """The screen that covers the table between friends has no reader."""
    match = find_game(slug).match
    for case in match_cases(slug, [0]):
        with naming(case), Seating(GUESTS, reader=NOBODY).in_force():
            played, log = case.play(), Log()
            for (before, _, _), (_, move, _) in pairwise(played):
                match.apply(before, move, log)
            answer = match.result(played[-1][0])
            for text in [answer.headline, *(step.text for step in (*log.steps, *answer.steps))]:
                assert not re.search(r"\b[Yy]our?(self)?\b", text), text
