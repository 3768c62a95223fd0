"""Rook's match, from positions that are set out here."""

from dataclasses import replace
from random import Random

import pytest

from tableside import Refusal
from tableside.chance import Chance
from tableside.games.rook import GAME
from tableside.games.rook.match.state import MOST_HANDS, Open, Phase, ScoredHand, State, Trick
from tableside.games.rook.rules import Card, Rule, Rules, Suit
from tableside.matches import Log
from tests.bench.win_rates import played
from tests.support.harness import ROOT

MATCH = GAME.match
CARDS = {str(card): card for card in Card.every()}


def cards(names):
    return tuple(CARDS[name] for name in names.split(", ") if name)


def after(state, *moves):
    for move in moves:
        state = MATCH.apply(state, move, Log())
    return state


def view(state):
    return MATCH.view(state, MATCH.turn(state))


def refusal(state, move):
    with pytest.raises(Refusal) as refused:
        after(state, move)
    return refused.value.problems[0].rule


def advice(state):
    return MATCH.advise(view(state), Random(0))


def dealt(hand="", **rules):
    """Seat 4 has dealt. If seat 1's hand is given, the other cards are not dealt again."""
    state = MATCH.new(Random(0), 4, Rules(**rules))
    hands = (cards(hand) or state.hands[0], *state.hands[1:])
    return replace(state, open=replace(state.open, dealer=4, turn=1), hands=hands)


def in_tricks(*hands, nest="", bid=80, captured=(0, 0), earlier=(), **rules):
    """Red is trump. Seat 1 won the bidding, and leads."""
    held = tuple(map(cards, hands))
    table = Open(
        Rules(**rules),
        dealer=4,
        turn=1,
        scored=tuple(ScoredHand(1, 70, (0, 0), scores) for scores in earlier),
        phase=Phase.TRICKS,
        bids=(bid, None, None, None),
        bidder=1,
        tricks=(Trick(Suit.RED, leader=1),) * (10 - len(held[0])),
        captured=captured,
    )
    return State(table, held, cards(nest), Chance(0))


def finished(*, won_by=1, **position):
    """A last trick without counters, and a nest that is worth 15."""
    hands = ["green 6", "green 7", "green 8", "green 9"]
    hands[won_by - 1] = "green 13"
    state = in_tricks(*hands, nest="red 10, green 5, black 6, black 7, yellow 8", **position)
    return after(state, *(f"play {card}" for card in hands))


def test_the_deal_is_nine_each_and_five_to_the_nest_and_the_dealers_left_speaks_first():
    state = MATCH.new(Random(1), 4, Rules())
    assert [len(pile) for pile in (*state.hands, state.nest)] == [9, 9, 9, 9, 5]
    assert MATCH.turn(state) == state.open.dealer % 4 + 1


@pytest.mark.parametrize("move", ["bid 65", "bid 80", "bid 83", "bid 125", "bid", "pass 80", "play rook"])
def test_a_bid_must_be_higher_in_fives_up_to_120(move):
    assert refusal(after(dealt(), "bid 80"), move) == Rule.BIDDING


def test_a_pass_is_final_and_a_partner_may_be_outbid():
    state = after(dealt(), "pass", "bid 70", "bid 85", "bid 90")
    assert MATCH.turn(state) == 2
    table = after(state, "bid 95", "pass", "pass").open
    assert (table.phase, table.bidder, table.bid) == (Phase.NEST, 2, 95)


def test_a_bid_of_120_ends_the_bidding():
    assert after(dealt(), "bid 120").open.phase is Phase.NEST


def test_after_three_passes_the_dealer_may_bid_but_need_not():
    state = after(dealt(), "pass", "pass", "pass")
    assert (MATCH.turn(state), MATCH.moves(view(state))[:2]) == (4, ["pass", "bid 70"])
    table = after(state, "bid 70").open
    assert (table.phase, table.bidder, table.bid) == (Phase.NEST, 4, 70)


def test_if_all_four_pass_the_next_dealer_deals_and_nobody_scores():
    start = dealt()
    state = after(start, "pass", "pass", "pass", "pass")
    assert (state.open.dealer, MATCH.turn(state), state.open.passed, state.open.scored) == (1, 2, (), ())
    assert state.hands != start.hands


def test_five_cards_go_back_before_trump_and_the_dealers_left_leads():
    state = after(dealt(), "pass", "bid 120")
    hand = view(state).hand
    assert len(hand) == 14
    state = after(state, *(f"nest {card}" for card in hand[:4]))
    assert refusal(state, "trump red") == Rule.THE_NEST
    state = after(state, f"nest {hand[4]}")
    assert refusal(state, f"nest {hand[5]}") == Rule.THE_NEST
    assert refusal(state, "trump blue") == Rule.THE_NEST
    state = after(state, f"keep {hand[0]}", f"nest {hand[5]}", "trump red")
    assert state.nest == hand[1:6]
    assert MATCH.turn(state) == 1
    assert [len(MATCH.view(state, seat).nest) for seat in (1, 2, 3, 4)] == [0, 5, 0, 0]


def test_the_bird_may_be_played_instead_of_following_and_a_trump_lead_forces_it():
    state = in_tricks("green 9, red 6, black 6", "green 7, yellow 12, rook", "", "")
    green_led, trump_led = after(state, "play green 9"), after(state, "play red 6")
    assert MATCH.moves(view(green_led)) == ["play green 7", "play rook"]
    assert refusal(green_led, "play yellow 12") == Rule.FOLLOWING_COLOUR
    assert MATCH.moves(view(trump_led)) == ["play rook"]
    assert refusal(trump_led, "play green 7") == Rule.THE_ROOK_BIRD


def test_the_highest_trump_captures_the_counters_and_leads():
    state = in_tricks("green 14, black 6", "red 6, black 7", "green 10, black 8", "red 9, black 9")
    state = after(state, "play green 14", "play red 6", "play green 10", "play red 9")
    assert (state.open.captured, MATCH.turn(state)) == ((0, 20), 4)


@pytest.mark.parametrize(
    ("bid", "won_by", "scores"),
    [(80, 3, (85, 35)), (85, 1, (85, 35)), (90, 1, (-90, 35)), (80, 2, (-80, 50))],
)
def test_the_last_trick_takes_the_nest_and_a_missed_bid_is_lost(bid, won_by, scores):
    assert finished(bid=bid, won_by=won_by, captured=(70, 35)).open.totals == scores


def test_the_deal_moves_left_after_a_pause():
    state = finished(captured=(70, 35))
    assert MATCH.is_paused(state)
    state = after(state, "deal")
    assert (state.open.dealer, MATCH.turn(state), state.open.totals) == (1, 2, (85, 35))


@pytest.mark.parametrize(
    ("before", "winners"), [((215, 0), (1, 3)), ((210, 0), None), ((215, 270), (2, 4)), ((215, 265), None)]
)
def test_the_higher_team_at_300_wins_and_level_teams_play_on(before, winners):
    state = finished(captured=(70, 35), earlier=[before])
    assert MATCH.is_paused(state) == (winners is None)
    if winners:
        standing = MATCH.result(state).result
        assert (standing.winners, standing.together) == (winners, True)
        assert standing.scores == (before[0] + 85, before[1] + 35) * 2
        assert refusal(state, "deal") == Rule.SCORING


def test_a_house_rule_sets_the_target_and_the_counters():
    state = finished(captured=(70, 35), target=100, five=20)
    assert MATCH.result(state).result.scores == (100, 35, 100, 35)


def test_our_limit_ends_a_game_that_nobody_is_winning():
    assert MATCH.is_paused(finished(captured=(70, 35), earlier=[(-10, -5)] * 18))
    answer = MATCH.result(finished(captured=(70, 35), earlier=[(-10, -5)] * 19))
    assert answer.result.winners == (2, 4)
    assert "our limit" in answer.steps[-1].text


def test_the_page_gives_our_limit():
    assert f"after {MOST_HANDS} hands" in (ROOT / "docs/games/rook/learn.md").read_text(encoding="utf-8")


STRONG = "red 7, red 10, red 12, red 13, red 14, rook, green 14, black 6, yellow 8"
WEAK = "red 6, red 7, green 6, green 8, black 7, black 9, yellow 6, yellow 8, yellow 9"


def test_the_hint_bids_on_a_strong_hand_only_and_not_against_a_partner_alone():
    assert advice(after(dealt(STRONG), "bid 70", "bid 75", "pass", "bid 85")).move == "bid 90"
    assert advice(after(dealt(WEAK), "bid 70", "bid 75", "pass", "bid 85")).move == "pass"
    assert advice(after(dealt(STRONG), "bid 70", "pass", "bid 75", "pass")).move == "pass"


def test_the_hint_keeps_its_trumps_and_a_14_and_names_its_long_colour():
    state = replace(dealt(STRONG), nest=cards("red 9, green 10, black 7, black 8, yellow 6"))
    state = after(state, "bid 120")
    while state.open.phase is Phase.NEST:
        state = after(state, advice(state).move)
    assert set(state.nest) <= set(cards("black 6, black 7, black 8, yellow 6, yellow 8, green 10"))
    assert state.open.trick.trump == Suit.RED


@pytest.mark.parametrize(
    ("second", "move", "reason"),
    [("green 14", "play green 10", "your partner has this trick"), ("green 7", "play green 6", "cannot win")],
)
def test_the_hint_gives_a_counter_only_to_a_partner(second, move, reason):
    state = in_tricks("green 12, black 6", f"{second}, black 7", "green 8, black 8", "green 6, green 10")
    hint = advice(after(state, "play green 12", f"play {second}", "play green 8"))
    assert hint.move == move
    assert reason in hint.reason


def test_the_opponent_beats_random_play():
    for seed in range(3):
        standing, _ = played(GAME, seed, ["normal", "random"] * 2)
        assert standing.winners == (1, 3)
