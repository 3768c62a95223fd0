from dataclasses import replace
from random import Random

import pytest

import tableside
from tableside._play.replay import Deal as MatchDeal
from tableside._play.replay import replay
from tableside.games.briscola import GAME, scoring, tricks
from tableside.games.briscola.ending import close
from tableside.games.briscola.match.moves import Briscola
from tableside.games.briscola.rules import PACK_POINTS, RANKS, Card, Rules, Suit
from tableside.matches import YOU, Log
from tableside.sheets import Round, Sheet
from tableside.variants import in_force
from tests.support import pages
from tests.support.playing import play


def trick(trump, cards, *variants):
    return tableside.run("briscola.trick", {"trump": trump, "cards": cards}, variants)


def score(*piles, variants=(), **more):
    return tableside.run("briscola.score", {"players": [{"cards": pile} for pile in piles], **more}, variants)


def suit(name):
    return [f"{rank} of {name}" for rank in RANKS]


@pytest.mark.parametrize(
    ("trump", "cards", "winner", "points", "by_value"),
    [
        ("coins", "3 swords, ace cups", 1, 21, 2),
        ("coins", "ace swords, 4 coins", 2, 11, 2),
        ("coins", "5 swords, 2 cups", 1, 0, 1),
        ("coins", "2 cups, ace swords, ace cups", 3, 22, 3),
        ("cups", "4 clubs, 7 clubs", 2, 0, 2),
        ("swords", "ace cups, king swords, 3 swords, jack coins", 3, 27, 3),
        ("coins", "2 cups, king swords, king clubs", 1, 8, 2),
        ("coins", "2 cups, 7 swords", 1, 0, 1),
    ],
)
def test_tricks(trump, cards, winner, points, by_value):
    assert trick(trump, cards)["result"] == {"winner": winner, "points": points}
    assert trick(trump, cards, "highest-value")["result"] == {"winner": by_value, "points": points}


def test_61_wins():
    pile = [f"{rank} {suit}" for rank in ("ace", "3", "king", "jack") for suit in ("coins", "cups")]
    pile += ["king clubs", "horse cups"]
    report = score(pile, [], rest_to=2)
    assert report["result"] == {"points": [61, 59], "scores": [61, 59], "winners": [1]}
    assert report["warnings"] == []


def test_60_each_is_a_draw():
    assert score(suit("coins") + suit("cups"), suit("swords") + suit("clubs"))["result"]["winners"] == []


def test_partners_sit_opposite_and_pool_their_piles():
    result = score(suit("coins"), suit("cups"), suit("swords") + suit("clubs"), [])["result"]
    assert result == {"points": [30, 30, 60, 0], "scores": [90, 30, 90, 30], "winners": [1, 3]}


def test_three_players_need_only_the_highest_total():
    piles = suit("coins"), [*suit("cups"), "ace clubs", "3 clubs"], []
    assert score(*piles, rest_to=3)["result"] == {
        "points": [30, 51, 39],
        "scores": [30, 51, 39],
        "winners": [2],
    }


def test_a_miscount_is_scored_and_named():
    report = score(
        suit("coins") + suit("cups"), suit("swords") + [c for c in suit("clubs") if "jack" not in c]
    )
    assert report["result"]["scores"] == [60, 58]
    assert report["warnings"] == ["The piles total 118, not 120. Missing: jack of clubs."]


@pytest.mark.parametrize(
    ("first_pile", "bid", "scores"),
    [
        (["coins", "cups", "swords"], {"partner": 3}, [2, -1, 1, -1, -1]),
        (["coins", "cups"], {"partner": 3}, [-2, 1, -1, 1, 1]),
        (["coins", "cups", "swords"], {"partner": 3, "target": 91}, [-2, 1, -1, 1, 1]),
        (["coins", "cups", "swords"], {"partner": 1}, [4, -1, -1, -1, -1]),
        (["coins", "cups", "swords", "clubs"], {"partner": 3}, [4, -2, 2, -2, -2]),
        ([], {"partner": 1}, [-8, 2, 2, 2, 2]),
    ],
)
def test_chiamata(first_pile, bid, scores):
    pile = [card for name in first_pile for card in suit(name)]
    assert (
        score(pile, [], [], [], [], variants=["chiamata"], bidder=1, rest_to=5, **bid)["result"]["scores"]
        == scores
    )


def test_the_pages_give_the_published_card_values():
    cards = pages.entries("briscola", "cards").values()
    assert [int(card.facts["Points"]) for card in cards] == [11, 10, 4, 3, 2, 0]
    assert sum(card.points for card in Card.every()) == PACK_POINTS == 120
    assert "61 of the 120" in pages.section("briscola", "reference", "table")


def test_the_score_follows_the_rules_values():
    table = scoring.Deal((scoring.Pile(cards=(scoring.WonCard("ace", Suit.CUPS),)), scoring.Pile()))
    assert scoring.score(table, Rules(ace=12)).result.scores == (12, 112)


@pytest.mark.parametrize(
    ("typed", "deals"),
    [
        ((35, 40, 30, 15), (1, 0, 1, 0)),  # each player's own pile
        ((55, 65, 55, 65), (0, 1, 0, 1)),  # each team's total
        ((50, 30, 10, 30), (0, 0, 0, 0)),
        ((45, 45, 30), (0, 0, 0)),
        ((45, 44, 31), (1, 0, 0)),
    ],
)
def test_the_pad_gives_a_typed_deal_to_the_side_with_most_points(typed, deals):
    sheet = Sheet(("",) * len(typed), (Round(typed, None),))
    assert close(sheet, Rules()).result.scores == deals


def test_the_pad_says_that_rival_teams_tie_but_not_that_partners_do():
    def verdict(*deals):
        sheet = Sheet(("Ana", "Ben", "Cy", "Di"), tuple(Round(typed, None) for typed in deals))
        return close(sheet, Rules()).steps[-1].text

    assert verdict((40, 20, 30, 30)) == "Ana and Cy have the most deals (1), as a team."
    assert "tie for the most deals" in verdict((40, 20, 30, 30), (20, 40, 30, 30))


MATCH = Briscola()
NAMED = {str(card): card for card in Card.every()}


def cards(text):
    return tuple(NAMED[name] for name in text.split(", "))


def position(hands, stock=()):
    """The first seat leads, and Coins are trump."""
    state = MATCH.new(Random(0), len(hands), Rules())
    table = replace(state.open, turned=NAMED["7 of coins"], leader=1)
    return replace(state, open=table, hands=tuple(map(cards, hands)), stock=stock)


def after(state, *moves):
    for move in moves:
        state = MATCH.apply(state, move, Log())
    return state


def test_the_winner_draws_first_and_the_loser_gets_the_face_up_trump():
    hands = ["4 of cups, 5 of cups, 6 of cups", "ace of cups, 5 of clubs, 6 of clubs"]
    state = after(position(hands, cards("king of swords, 7 of coins")), "4 of cups", "ace of cups")
    assert state.hands == (
        cards("5 of cups, 6 of cups, 7 of coins"),
        cards("5 of clubs, 6 of clubs, king of swords"),
    )
    assert (MATCH.turn(state), state.stock) == (2, ())


@pytest.mark.parametrize(
    ("players", "twos_out", "tricks"), [(2, 1, 20), (3, 1, 13), (3, 4, 12), (4, 1, 10), (5, 1, 8), (6, 1, 6)]
)
def test_every_trick_is_played_and_the_piles_total_120(players, twos_out, tricks):
    state, played = MATCH.new(Random(3), players, Rules(twos_out_for_three=twos_out)), 0
    while seat := MATCH.turn(state):
        state, played = after(state, MATCH.moves(MATCH.view(state, seat))[0]), played + 1
    assert played == tricks * players
    assert sum(card.points for pile in state.open.piles for card in pile) == 120


def test_undoing_a_winning_trump_leaves_no_trace_of_it():
    def opening(seed):
        """The other player leads a plain card, and the reader holds a trump and a card of a third suit."""
        state = MATCH.new(Random(seed), 2, Rules())
        led, trump = state.hands[1][0], state.open.turned.suit
        trumps = [card for card in state.hands[0] if card.suit == trump]
        losers = [card for card in state.hands[0] if card.suit not in (trump, led.suit)]
        if state.open.leader == 2 and led.suit != trump and trumps and losers:
            return seed, led, trumps[0], losers[0]
        return None

    seed, led, trump, loser = next(filter(None, map(opening, range(100))))

    def shown(moves, card):
        return play(MatchDeal("briscola", seed, 2), moves, move=str(card))

    never = shown([str(led)], loser)
    won = shown([str(led)], trump)
    assert won["phase"] == "yours"
    assert shown(won["moves"][: won["undo"]], loser) == never
    state = replay(MatchDeal("briscola", seed, 2), never["moves"]).state
    assert (state.open.piles, MATCH.turn(state)) == (((), (led, loser)), 2)
    assert trump in state.hands[0]


def test_the_table_names_your_partner_and_pools_your_points():
    state = position(
        ["4 of cups, 2 of cups", "5 of cups, 2 of clubs", "ace of cups, 2 of swords", "6 of cups, 2 of coins"]
    )
    state = after(state, "4 of cups", "5 of cups", "ace of cups", "6 of cups")
    statuses = [place.status for place in MATCH.layout(MATCH.view(state, YOU), "").places]
    assert statuses == ["11 points", "0 points", "11 points", "0 points"]
    assert MATCH.partners(YOU, 4) == [3]


def test_the_hint_does_not_call_the_ace_of_trumps_easily_beaten():
    state = position(["ace of coins, 3 of cups", "4 of clubs, 5 of clubs"])
    advice = MATCH.advise(MATCH.view(state, YOU), Random(0))
    assert advice.reason == "Play the ace of coins: few cards that are left, if any, can beat it."


def test_the_hint_gives_no_tactics_for_a_last_card():
    advice = MATCH.advise(MATCH.view(position(["king of coins", "4 of clubs"]), YOU), Random(0))
    assert advice.reason == "Play the king of coins: it is your last card."


def test_five_have_no_variant_on_until_they_choose_and_are_offered_both():
    assert in_force(GAME.known_variants, [], 5) == []
    assert in_force(GAME.known_variants, ["five-solo"], 5) == ["five-solo"]
    for page, anchor in [("index", "setup"), ("learn", "counting"), ("table", "reference")]:
        choice = pages.section("briscola", anchor, page).split("[unless: five-solo, chiamata]")[1]
        assert "#five-solo)" in choice
        assert "#chiamata)" in choice


@pytest.mark.parametrize("variants", [[], ["five-solo"]])
def test_five_without_chiamata_are_scored_solo_and_told_so(variants):
    report = score(suit("coins") + suit("cups"), suit("swords"), suit("clubs"), [], [], variants=variants)
    assert report["result"] == {"points": [60, 30, 30, 0, 0], "scores": [60, 30, 30, 0, 0], "winners": [1]}
    assert any("scored solo" in step["text"] for step in report["steps"])


def test_the_rules_give_signals_and_a_look_at_the_last_hands_as_regional_rules():
    teams = " ".join(pages.section("briscola", "teams").split())
    assert "In some regions, partners may signal" in teams
    assert "look at each other's hands once the stock has run out" in teams


@pytest.mark.parametrize(("rules", "counts"), [(Rules(), {2, 3, 4, 5, 6}), (Rules(chiamata=True), {5})])
def test_deals_and_practice_have_a_card_or_a_pile_for_each_player(rules, counts):
    for deal in (tricks.deal, tricks.drill):
        assert {len(deal(Random(seed), rules).cards) for seed in range(60)} == counts
    for deal in (scoring.deal, scoring.drill):
        assert {len(deal(Random(seed), rules).players) for seed in range(60)} == counts


def test_practice_for_three_without_the_twos_deals_none():
    dealt = [tricks.drill(Random(seed), Rules(twos_out_for_three=4)).cards for seed in range(200)]
    assert {card.rank for cards in dealt if len(cards) == 3 for card in cards} == set(RANKS) - {"2"}


def headline_of(piles, variants):
    game, tool = tableside.find_tool("briscola.score")
    return game.run(tool, {"players": piles}, variants).answer.headline


@pytest.mark.parametrize(("players", "variants"), [(3, []), (4, []), (5, ["chiamata"])])
def test_a_half_entered_deal_is_not_decided(players, variants):
    piles = [{"cards": ["ace of cups", "3 of cups"]}] + [{}] * (players - 1)
    assert headline_of(piles, variants) == "Not decided: 99 points still to enter"


def test_61_points_win_before_the_rest_are_entered():
    cards = [f"ace of {suit}" for suit in ("cups", "coins", "swords", "clubs")] + ["3 of cups", "3 of coins"]
    assert headline_of([{"cards": cards}, {}, {}], []) == "Player 1 wins with 64 points"
