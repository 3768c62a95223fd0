"""Sushi Go's Hard opponent: what it may remember, how it scores a guess, and what its review says."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tableside.games.sushi_go.match.moves import SushiGo
from tableside.games.sushi_go.match.playout import Plate, Playout, Values
from tableside.games.sushi_go.rounds import plate_lines
from tableside.games.sushi_go.rules import Card, Rules
from tableside.matches import Log
from tableside.pieces import shuffled
from tests.support.cases import match_cases, naming, spread

MATCH = SushiGo()
SEARCH = MATCH.search


def cards(text):
    return tuple(Card(name) for name in text.split(", ") if name)


def position(hands, played):
    """In a game of one round."""
    state = MATCH.new(Random(0), len(hands), Rules(rounds=1))
    table = replace(state.open, played=tuple(map(cards, played)))
    return replace(state, open=table, hands=tuple(map(cards, hands)))


def test_a_view_knows_the_cards_that_its_player_has_passed_and_no_others():
    """Follows each hand round the table, from seat 1's own hands and the plates."""
    for case in match_cases("sushi-go", [0]):
        views = [MATCH.view(state, 1) for state in case.positions() if not state.chosen]
        before = None
        for view in views:
            if not view.played or not view.hand:
                passed = [Counter() for _ in view.rivals]
            else:
                held = [Counter(before.hand), *passed]
                plates = zip(held, before.open.played, view.open.played, strict=True)
                left = [hand + Counter(was) - Counter(now) if hand else hand for hand, was, now in plates]
                passed = left[:-1]
            with naming(case):
                assert [Counter(known) for known in view.known] == [Counter(view.hand), *passed]
            before = view


@pytest.mark.parametrize("rules", [Rules(), Rules(tempura=7, wasabi=2, squid=4, dumplings=(2, 5, 9))])
def test_a_quick_plate_scores_as_the_calculator_does(rules):
    for seed in range(100):
        plate = tuple(shuffled(Card, Random(seed))[:20])
        assert Plate(Values(rules), plate).points == sum(line.points for line in plate_lines(plate, rules))


def test_a_trial_counts_the_plates_and_the_prizes():
    """A squid on wasabi and the most puddings make 15. Two tempura and the only maki make 11."""
    state = position(["squid nigiri, tempura", "pudding, pudding"], ["wasabi, pudding", "tempura, maki 1"])
    playout = Playout(MATCH.view(state, 1))
    assert playout.lead_after(cards("squid nigiri"), playout.guess(Random(0))) == 15 - 11


def test_hard_keeps_the_sashimi_that_a_rival_needs_and_says_so():
    plates = ["dumpling, " * 8, "tempura, " * 6 + "sashimi, sashimi"]
    state = position(["sashimi, salmon nigiri", "egg nigiri, egg nigiri"], plates)
    view = MATCH.view(state, 1)
    assert MATCH.advise(view, Random(0)).move == "salmon nigiri"
    assert SEARCH.best(view, Random(0)) == "sashimi"
    assert "denies Ada 10 points" in SEARCH.why(view, "sashimi", "salmon nigiri", 6)


def test_the_review_sees_a_set_that_cannot_be_finished():
    view = MATCH.view(position(["sashimi, squid nigiri", "sashimi, egg nigiri"], ["tempura"] * 2), 1)
    assert SEARCH.why(view, "squid nigiri", "sashimi", 3) == (
        "The squid nigiri scores 3. Too few sashimi were left in the hands to finish a set. "
        "Played out, that gains about 3 points on Ada."
    )


def test_hard_moves_legally_at_every_table_and_can_explain_any_move():
    for case in match_cases("sushi-go", [0]):
        for state in spread(case.positions(), 4):
            view = MATCH.view(state, MATCH.turn(state))
            with naming(case):
                best = SEARCH.best(view, Random(0))
                MATCH.apply(state, best, Log())
                for other in set(MATCH.moves(view)) - {best}:
                    assert SEARCH.why(view, other, best, 2).count(".") >= 2
