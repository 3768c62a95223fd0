from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

import tableside
from tableside.games.coloretto import GAME, scoring
from tableside.games.coloretto.rules import JOKERS, PLUS_TWOS, Colour, Rules, Special
from tableside.matches import Log
from tests.support import pages

COLOURS = ["green", "yellow", "orange", "blue", "pink", "grey", "brown"]


def player(*piles, **more):
    return {"colors": dict(zip(COLOURS, piles, strict=False)), **more}


def score(*players, table="brown", variants=()):
    return tableside.run("coloretto.score", {"players": players, "table": table}, variants)


@pytest.mark.parametrize(
    ("table", "cards", "by_the_box", "minus_one"),
    [
        ("brown", player(6, 4, 3, 2, jokers=1, plus_twos=1), 41, 43),
        ("grey", player(6, 4, 3, 2, jokers=1, plus_twos=1), 20, 24),
        ("brown", player(4, 3, 3, 2, 1, plus_twos=2), 22, 24),
        ("brown", player(7, 2), 24, 24),
        ("brown", player(5, 5, 1, jokers=2), 43, 43),
        ("Violet", player(3, 3, 3, jokers=1), 23, 23),  # a joker must be used, even at a loss
        ("gray", player(3, 3, 3, 4, jokers=1), 18, 23),  # a joker can make an extra colour cheaper
    ],
)
def test_scores(table, cards, by_the_box, minus_one):
    assert score(cards, table=table)["result"]["scores"] == [by_the_box]
    assert score(cards, table=table, variants=["minus-one"])["result"]["scores"] == [minus_one]


def test_on_the_grey_side_the_biggest_pile_may_score_minus():
    result = score(player(6, 4, 3, 2, jokers=1), table="grey")["result"]
    assert result["jokers"] == [["blue"]]
    assert sorted(result["plus"][0]) == ["blue", "orange", "yellow"]


def test_a_joker_starts_a_colour_only_if_that_scores_more_and_says_so():
    report = score(player(6, 6, jokers=1))
    assert report["result"]["scores"] == [43]
    assert "does not say" in report["steps"][-1]["text"]
    assert score(player(5, 6, jokers=1))["result"]["jokers"] == [["green"]]


@pytest.mark.parametrize("variants", [[], ["minus-one"]])
@pytest.mark.parametrize(("table", "column"), [("brown", 1), ("grey", 2)])
def test_no_choice_of_jokers_and_colours_beats_the_one_made(table, column, variants):
    values = [0, *(int(row[column]) for row in pages.table("coloretto", "scoring-colours"))]
    rng = Random(1)
    for _ in range(25):
        piles = ([rng.randint(1, 7) for _ in range(rng.randint(0, 7))] + [0] * 7)[:7]
        jokers, totals = rng.randint(1, 3), []
        for placed in {tuple(sorted(way)) for way in product(range(7), repeat=jokers)}:
            worth = [values[min(size + placed.count(n), 6)] for n, size in enumerate(piles)]
            cost = [min(points, 1) for points in worth] if variants else worth
            totals += [
                sum(worth[n] + cost[n] for n in plus) - sum(cost) for plus in combinations(range(7), 3)
            ]
        report = score(player(*piles, jokers=jokers), table=table, variants=variants)
        assert report["result"]["scores"] == [max(totals)], (piles, jokers)


def test_jokers_cannot_start_a_colour_that_is_out_of_play():
    # A new pile of three makes 8 + 5 + 5 - 3; with only five colours in play, the best is 5 + 5 + 5 - 2.
    cards, rules = player(6, 6, 6, 6, 6, jokers=3), {"table": "grey", "variants": ["minus-one"]}
    assert score(cards, player(), player(), **rules)["result"]["scores"][0] == 15
    assert score(cards, player(), **rules)["result"]["scores"][0] == 13


def test_the_highest_total_wins_and_a_tie_is_shared():
    six, also_six, three = player(3), player(plus_twos=3), player(0, 2)
    assert score(three, six)["result"]["winners"] == [2]
    assert score(six, three, also_six)["result"]["winners"] == [1, 3]
    assert score(three, also_six, six)["result"]["winners"] == [2, 3]


@pytest.mark.parametrize(
    ("players", "warning"),
    [
        ([player(5), player(5)], "10 × green"),
        ([player(jokers=2), player(jokers=2)], "4 × joker"),
        ([player(plus_twos=6), player(plus_twos=5)], "11 × +2 card"),
        ([player(1, 1, 1, 1, 1, 1), player(1)], "2 players use only 5"),
        ([player(1, 1, 1, 1, 1, 1, 1), player(1), player(1)], "3 players use only 6"),
    ],
)
def test_a_miscount_is_named(players, warning):
    [given] = score(*players)["warnings"]
    assert warning in given


def test_an_unknown_colour_and_a_negative_count_are_both_refused():
    with pytest.raises(tableside.Refusal) as caught:
        score({"colors": {"teal": 1, "blue": -1}})
    assert [p.field for p in caught.value.problems] == ["players[1].colors.teal", "players[1].colors.blue"]


def test_the_score_follows_the_rules_values():
    held = {Colour.GREEN: 4, Colour.BLUE: 2, Colour.PINK: 1}
    ending = scoring.Ending(players=(scoring.Player(colors=held, plus_twos=1),))
    rules = Rules(brown=(2, 5, 9), plus_colours=2, plus_two=3)
    assert scoring.score(ending, rules).result.scores == (9 + 5 - 2 + 3,)


def test_the_pages_give_the_published_numbers():
    rows = pages.table("coloretto", "scoring-colours")
    reference = pages.table("coloretto", "reference", "table")
    for n, published in enumerate([[1, 3, 6, 10, 15, 21], [1, 4, 8, 7, 6, 5]]):
        assert [int(row[n + 1]) for row in rows] == published
        assert [int(cell) for cell in reference[n][1:]] == published
    cards = [card for card in pages.entries("coloretto", "cards").values() if not card.variant]
    in_the_box = [int(card.facts["In the box"]) for card in cards]
    assert in_the_box[:3] == [sum(colour.copies for colour in Colour), JOKERS, PLUS_TWOS]
    assert sum(in_the_box) == 90
    under = [pages.numbers(line)[0] for line in pages.section("coloretto", "setup").split("Count off")[1:]]
    assert under == [GAME.rules_under(v).under_last_round for v in ([], ["golden-joker"])]


MATCH = GAME.match


def start(players, *variants, supply=None, seed=0):
    state = MATCH.new(Random(seed), players, GAME.rules_under(variants))
    return replace(state, table=replace(state.table, turn=1), supply=supply or state.supply)


def after(state, moves):
    """A number draws a card into that row."""
    for move in moves.split(", "):
        for part in ("draw", f"place {move}") if move.isdigit() else (move,):
            state = MATCH.apply(state, part, Log())
    return state


@pytest.mark.parametrize(
    ("players", "colours", "each", "supply"), [(2, 5, 2, 54), (3, 6, 1, 64), (4, 7, 1, 72), (5, 7, 1, 71)]
)
def test_setup(players, colours, each, supply):
    state = start(players)
    held = [card for cards in state.table.collections for card in cards]
    assert [len(cards) for cards in state.table.collections] == [each] * players
    assert len(set(held)) == len(held)
    assert len(state.supply) == supply
    assert sorted(Counter([*held, *state.supply]).values()) == [3, *[9] * colours, 10]


@pytest.mark.parametrize(("players", "dropped"), [(2, {"brown", "pink"}), (3, {"brown"})])
def test_only_the_house_rule_fixes_which_colours_are_dropped(players, dropped):
    def missing(*variants):
        return {frozenset(Colour) - set(start(players, *variants, seed=seed).supply) for seed in range(9)}

    assert missing("drop-brown") == {frozenset(dropped)}
    assert len(missing()) > 1


@pytest.mark.parametrize(
    ("players", "moves", "why"),
    [
        (3, "take 1", "empty"),
        (3, "1, 1, 1, 1", "holds only 3"),
        (2, "1, 1", "holds only 1"),
        (2, "2, 2, 2", "holds only 2"),
        (2, "1, 2, 2, 3, 3, 3, draw", "must take one"),
        (3, "1, draw, take 1", "must add it"),
        (3, "1, take 1, 1", "has been taken"),
        (3, "place 1", "Either draw"),
    ],
)
def test_an_illegal_move_says_why(players, moves, why):
    with pytest.raises(tableside.Refusal, match=why):
        after(start(players), moves)


def test_takers_sit_out_and_the_last_of_them_starts_the_next_round():
    state = after(start(3), "1, take 1, 2, take 2")  # seats 2 and 1 have taken
    assert [MATCH.turn(after(state, moves)) for moves in ("3", "3, 3", "3, 3, take 3")] == [3, 3, 3]
    assert MATCH.turn(after(state, "3, take 3, 1, 1")) == 2


def test_with_two_players_the_row_left_over_leaves_the_game():
    state = start(2)
    table = after(state, "1, 2, 3, take 3, take 2").table
    assert (table.discards, table.rows) == (state.supply[:1], ((), (), ()))


@pytest.mark.parametrize(
    ("variants", "cards", "over"),
    [([], 17, False), ([], 16, True), (["golden-joker"], 18, False), (["golden-joker"], 17, True)],
)
def test_the_game_ends_with_the_round_in_which_the_last_round_card_is_drawn(variants, cards, over):
    state = after(start(2, *variants, supply=(Colour.BLUE,) * cards), "1, 2, take 1")
    assert MATCH.turn(state) == 2
    assert (MATCH.turn(after(state, "take 2")) is None) == over


def test_the_golden_joker_brings_the_next_card_even_from_under_the_last_round_card():
    assert Counter(start(4, "golden-joker").supply)[Special.GOLDEN_JOKER] == 1
    state = start(2, "golden-joker", supply=(Special.GOLDEN_JOKER, Colour.BLUE, *[Special.PLUS_TWO] * 16))
    end = after(state, "1, 2, take 1, take 2")
    assert end.table.collections[0][2:] == (Special.GOLDEN_JOKER, Special.PLUS_TWO)
    assert MATCH.turn(end) is None
    answer = MATCH.result(end)
    assert answer.result.scores[0] == 3 + 1 + 2
    assert any(step.text.startswith("You do best") for step in answer.steps)


@pytest.mark.parametrize(
    ("variants", "scores", "winner"), [([], (21, 6 + 6), 1), (["grey-side"], (5, 8 + 8), 2)]
)
def test_a_match_is_scored_on_the_brown_side_unless_the_grey_is_chosen(variants, scores, winner):
    state = start(2, *variants)
    collections = ((Colour.BLUE,) * 6, (Colour.PINK, Colour.GREEN) * 3)
    end = replace(state, table=replace(state.table, collections=collections, turn=None))
    standing = MATCH.result(end).result
    assert (standing.scores, standing.winners) == (scores, (winner,))
    places = MATCH.layout(MATCH.view(end, 1), "").places
    assert [place.status for place in places] == [f"{points} points" for points in scores]


@pytest.mark.parametrize(("variants", "move"), [([], "take 1"), (["grey-side"], "take 2")])
def test_on_the_grey_side_the_opponent_stops_at_three_of_a_colour(variants, move):
    state = start(3, *variants)
    rows = ((Colour.BLUE,) * 3, (Colour.PINK,) * 3, ())
    table = replace(state.table, collections=((Colour.BLUE,) * 3, (), ()), rows=rows, took=(0, 0, 3))
    assert MATCH.advise(MATCH.view(replace(state, table=table), 1), Random(0)).move == move


def test_the_grey_side_option_turns_the_calculators_card_over():
    assert score(player(6, 3), variants=["grey-side"])["result"]["scores"] == [5 + 8]


def test_the_opponent_takes_the_full_row_that_suits_it():
    state, rows = start(3), ((Colour.PINK,) * 3, (Colour.BLUE,) * 3, ())
    table = replace(state.table, collections=((Colour.BLUE,) * 3, (Colour.BLUE,), ()), rows=rows)
    advice = MATCH.advise(MATCH.view(replace(state, table=table), 1), Random(0))
    assert advice.move == "take 2"
    assert "15 points" in advice.reason  # from 6 to 21
    assert advice.reason.endswith("drawing could let someone else take it.")  # no card can spoil a full row


@pytest.mark.parametrize("deal", [scoring.deal, scoring.drill])
def test_deals_and_practice_seat_every_player_count_with_its_colours(deal):
    rules = GAME.rules_under(["drop-brown"])
    colours = {}
    for seed in range(80):
        players = deal(Random(seed), rules).players
        colours.setdefault(len(players), set()).update(players[0].colors)
    left_out = {players: set(Colour) - seen for players, seen in colours.items()}
    assert left_out == {2: {Colour.BROWN, Colour.PINK}, 3: {Colour.BROWN}, 4: set(), 5: set()}
