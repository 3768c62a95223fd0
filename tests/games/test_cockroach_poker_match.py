from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tableside import Refusal
from tableside.games.cockroach_poker import GAME
from tableside.games.cockroach_poker.match.choices import CARDS, parts_of
from tableside.games.cockroach_poker.match.state import Habits, Open, State
from tableside.games.cockroach_poker.rules import Claim
from tableside.games.cockroach_poker.taking import is_true
from tableside.matches import Log

MATCH = GAME.match


def cards(text):
    return tuple(CARDS[name] for name in text.split(", ") if name)


def position(*hands, pile="rat, bat", fronts=(), variants=()):
    """Seat 1 is to give a card."""
    tableaus = (*map(cards, fronts), *[()] * (len(hands) - len(fronts)))
    table = Open(GAME.rules_under(variants), tableaus, (Habits(),) * len(hands), turn=1)
    return State(table, tuple(map(cards, hands)), cards(pile))


def after(state, moves):
    for move in moves.split(", "):
        state = MATCH.apply(state, move, Log())
    return state


def legal(state):
    return MATCH.moves(MATCH.view(state, MATCH.turn(state)))


def advice(state, seed):
    return MATCH.advise(MATCH.view(state, MATCH.turn(state)), Random(seed))


@pytest.mark.parametrize(
    ("variants", "deals"),
    [
        ([], [(25, 24, 16), (20, 19, 7), (15, 14, 8), (12, 11, 9), (10, 9, 10)]),
        (["no-specials"], [(24, 23, 16), (19, 18, 8), (14, 14, 7), (12, 11, 7), (10, 9, 8)]),
    ],
)
def test_the_deal(variants, deals):
    for players, (first, others, pile) in enumerate(deals, 2):
        state = MATCH.new(Random(players), players, GAME.rules_under(variants))
        held = [len(hand) for hand in state.hands]
        assert held.pop(MATCH.turn(state) - 1) == first
        assert (held, len(state.pile)) == ([others] * (players - 1), pile)


@pytest.mark.parametrize(
    ("moves", "pile", "taker", "by_the_box", "royal_claim"),
    [
        ("give fly/2/toad, false", "rat", 1, "fly", "fly"),
        ("give royal bat/2/bat, false", "rat", 2, "royal bat, rat", "royal bat"),
        ("give fly/2/royal, true", "rat", 2, "fly", "fly, rat"),
        ("give royal bat/2/royal, true", "royal toad, rat", 1, "royal bat, royal toad, rat", "royal bat"),
        ("give fly/2/toad, pass, give fly/3/fly, true", "rat", 2, "fly", "fly"),
    ],
)
def test_the_taker_lays_out_the_card_and_its_penalties_and_starts(
    moves, pile, taker, by_the_box, royal_claim
):
    for variants, laid_out in (([], by_the_box), (["royal-claim"], royal_claim)):
        state = after(position("fly, royal bat", "toad", "toad", pile=pile, variants=variants), moves)
        assert MATCH.turn(state) == taker
        assert state.open.tableaus[taker - 1] == cards(laid_out)


@pytest.mark.parametrize(
    ("players", "moves", "why"),
    [
        (2, "give fly/2/rat, pass", "With two players"),
        (3, "give fly/1/rat", "another player"),
        (3, "give rat/2/rat", "in your hand"),
        (3, "give fly/2/spider", "name an animal"),
        (3, "give fly/2/rat, pass, true", "must pass it on"),
        (3, "give fly/2/rat, pass, give toad/3/rat", "not one of your own"),
        (3, "give fly/2/rat, pass, give fly/1/rat", "has seen this card"),
        (3, "give fly/2/rat, pass, give fly/3/rat, pass", "must call"),
    ],
)
def test_an_illegal_move_says_why(players, moves, why):
    with pytest.raises(Refusal, match=why):
        after(position(*["fly, toad"] * players), moves)


def test_a_receiver_sees_the_card_only_by_passing():
    def seen(state):
        return [MATCH.view(state, seat).card is not None for seat in (1, 2, 3)]

    state = after(position("fly", "toad", "toad"), "give fly/2/rat")
    assert seen(state) == [True, False, False]
    assert seen(after(state, "pass")) == [True, True, False]


@pytest.mark.parametrize(
    ("hand", "ways"),
    [
        ("rat, royal rat, fly, toad, black", ["pay rat", "pay royal rat", "pay fly/toad"]),
        ("rat, fly", ["pay rat"]),
        ("fly, fly", ["pay fly/fly"]),
        ("fly, black", ["pay fly"]),
    ],
)
def test_a_special_card_costs_one_that_matches_or_two_others(hand, ways):
    state = after(position("subject", hand), "give subject/2/rat, false")
    assert legal(state) == ways
    end = after(state, ways[0])
    assert CARDS["subject"] in end.hands[1]
    assert legal(end)[0].startswith("give")


def test_a_royal_that_pays_may_turn_up_the_other_special_card():
    start = position("subject, bat", "royal rat, fly, toad", pile="black, bat")
    state = after(start, "give subject/2/rat, false, pay royal rat, pay fly/toad")
    assert state.open.tableaus[1] == cards("royal rat, fly, toad")
    assert (state.hands[1], state.pile) == (cards("subject, black"), cards("bat"))


def test_with_the_pile_used_up_a_special_card_is_still_paid_for():
    start = position("black", "fly, toad", pile="", variants=["royal-claim"])
    assert legal(after(start, "give black/2/royal, true")) == ["pay fly/toad"]


@pytest.mark.parametrize(
    ("players", "front", "over"),
    [(3, "fly, fly, royal fly", True), (2, "fly, fly, fly", False), (2, "fly, fly, fly, fly", True)],
)
def test_four_of_one_animal_lose_or_five_with_two_players(players, front, over):
    state = after(position(*["fly, toad"] * players, fronts=[front]), "give fly/2/fly, true")
    assert (MATCH.turn(state) is None) == over


def test_an_empty_hand_loses_only_on_taking_and_the_others_win_together():
    state = after(position("fly", "toad", "toad"), "give fly/2/fly")
    assert MATCH.turn(after(state, "false")) == 2
    answer = MATCH.result(after(state, "true"))
    assert (answer.result.winners, answer.result.together) == ((2, 3), True)
    assert answer.headline == "You lose, and everyone else wins"


def test_special_cards_do_not_go_round_for_ever():
    caught = "give black/2/rat, false"
    state = after(position("black", "fly"), ", ".join([caught] * 4))
    assert MATCH.turn(state) == 1
    answer = MATCH.result(end := after(state, caught))
    assert (MATCH.turn(end), answer.result.winners) == (None, (2,))
    assert "our limit" in answer.steps[0].text


def test_everyone_can_see_which_royals_are_laid_out():
    state = position("fly", "toad", fronts=["fly, rat, royal rat"])
    flies, rats = MATCH.layout(MATCH.view(state, 2), "").places[0].items
    assert (flies.label, rats.label) == ("1 × fly", "2 × rat, with the royal")
    assert (flies.face.text, rats.face.text) == ("1", "2♛")


def test_an_empty_hand_survives_a_royal_that_brings_a_special_card():
    state = position("royal rat", "", pile="black, bat")
    assert MATCH.turn(after(state, "give royal rat/2/fly, true")) == 2
    assert "lose" not in advice(state, 0).reason


def test_the_opponent_never_believes_what_it_can_see_is_false():
    start = position("fly", "rat, rat, rat, rat, royal rat, subject", fronts=["rat, rat, rat"])
    state = after(start, "give fly/2/rat")  # the ninth rat is on the pile
    assert {advice(state, seed).move for seed in range(20)} == {"false"}


def test_the_opponent_pays_with_what_does_not_lose():
    start = position("black", "rat, fly, toad", "bat", fronts=["", "rat, rat, rat"])
    assert advice(after(start, "give black/2/rat, true"), 0).move == "pay fly/toad"


def truths_by_claim(state):
    told = Counter()
    for seed in range(400):
        _, (card, _, claim) = parts_of(advice(state, seed).move)
        told[claim, is_true(Claim(claim), CARDS[card])] += 1
    return told


def test_the_opponents_claim_does_not_give_its_card_away():
    """It would most like to give a rat, and yet "rat" is no likelier to be true than "fly"."""
    told = truths_by_claim(position("rat, fly, toad", "bat, bat", fronts=["", "rat, rat, rat, rat"]))
    for claim in ("rat", "fly", "toad"):
        assert 0.35 < told[claim, True] / (told[claim, True] + told[claim, False]) < 0.65


@pytest.mark.parametrize(("believed", "least", "most"), [(0, 300, 380), (10, 20, 100)])
def test_the_opponent_mostly_tells_a_doubter_the_truth_and_lies_to_a_believer(believed, least, most):
    state = position("rat, fly, toad", "bat, bat")
    habits = (Habits(), Habits(calls=10, believed=believed))
    told = truths_by_claim(replace(state, open=replace(state.open, habits=habits)))
    assert least < sum(times for (_, truth), times in told.items() if truth) < most
