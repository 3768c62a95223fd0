import re
from collections import Counter
from random import Random

import pytest

import tableside
from tableside.games.love_letter import GAME, effects, rounds, scoring
from tableside.games.love_letter.match.moves import LoveLetter
from tableside.games.love_letter.match.state import State
from tableside.games.love_letter.rounds import Move, Round, Suitor
from tableside.games.love_letter.rules import Card, Rules
from tableside.matches import Log
from tableside.pieces import shuffled
from tests.support import pages

GUARD, PRIEST, BARON, HANDMAID, PRINCE, KING, COUNTESS, PRINCESS = Card
DRAW_TWO = Rules(draw_two=True)
BOX_2019 = GAME.rules_under(["edition-2019"])
MATCH = LoveLetter()


def play(card, hands, *variants, **more):
    return tableside.run("love-letter.play", {"play": card, "hands": hands, **more}, variants)["result"]


def showdown(*players, variants=()):
    seats = [{"hand": hand, "discards": discards} for hand, discards in players]
    return tableside.run("love-letter.round", {"players": seats}, variants)


def odds(seen):
    return tableside.run("love-letter.odds", {"seen": seen})


def refused(tool, *args, **more):
    with pytest.raises(tableside.Refusal) as caught:
        tool(*args, **more)
    return [(problem.field, problem.rule) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("card", "hands", "more", "after"),
    [
        ("guard", ["priest", "king"], {"guess": "baron"}, ["priest", "king"]),
        ("guard", ["priest", "king"], {"guess": "king"}, ["priest", None]),
        ("priest", ["baron", "king"], {}, ["baron", "king"]),
        ("baron", ["priest", "handmaid"], {}, [None, "handmaid"]),
        ("baron", ["handmaid", "priest"], {}, ["handmaid", None]),
        ("baron", ["guard", "priest"], {}, [None, "priest"]),
        ("baron", ["prince", "prince"], {}, ["prince", "prince"]),
        ("prince", ["guard", "king"], {"target": 2, "next_card": "baron"}, ["guard", "baron"]),
        ("prince", ["guard", "king"], {"target": 1, "next_card": "baron"}, ["baron", "king"]),
        ("prince", ["guard", "princess"], {"target": 2, "next_card": "baron"}, ["guard", None]),
        ("king", ["princess", "guard"], {}, ["guard", "princess"]),
        ("countess", ["prince", "guard"], {}, ["prince", "guard"]),
        ("princess", ["countess", "guard"], {}, [None, "guard"]),
        ("King", ["Handmaiden", None, 3], {}, ["baron", None, "handmaid"]),
    ],
)
def test_each_effect(card, hands, more, after):
    assert play(card, hands, **more)["hands"] == after


@pytest.mark.parametrize("card", ["guard", "priest", "baron", "king"])
def test_a_card_with_nobody_to_choose_does_nothing(card):
    result = play(card, ["guard", "princess", None], protected=[2], guess="princess")
    assert result == {
        "hands": ["guard", "princess", None],
        "knocked_out": [],
        "target": None,
        "protected": [2],
        "over": False,
    }


@pytest.mark.parametrize(("kept", "after"), [("priest", "king"), ("princess", None)])
def test_the_last_prince_turns_on_its_player_when_the_rival_is_protected(kept, after):
    result = play("prince", [kept, "baron"], protected=[2], next_card="king", deck_empty=True)
    assert (result["target"], result["hands"], result["over"]) == (1, [after, "baron"], True)


def test_illegal_plays_are_refused_with_their_rule():
    three = ["priest", "king", "baron"]
    assert refused(play, "guard", three, target=2, guess="guard") == [("guess", "guard")]
    assert refused(play, "guard", three, target=2) == [("guess", "guard")]
    assert refused(play, "prince", three, target=2) == [("next_card", "prince")]
    for more in ({}, {"target": 1}, {"target": 2, "protected": [2]}):
        assert refused(play, "baron", three, **more) == [("target", "choosing-a-player")]
    assert refused(play, "baron", ["priest", None, "king"], target=2) == [("target", "choosing-a-player")]
    assert refused(play, "king", ["countess", "guard"], target=1) == [
        ("play", "countess"),
        ("target", "choosing-a-player"),
    ]
    assert [field for field, _ in refused(play, "guard", [None, None])] == ["hands[1]", "hands"]


@pytest.mark.parametrize(
    ("other", "playable"), [(PRINCE, {COUNTESS}), (KING, {COUNTESS}), (PRINCESS, {COUNTESS, PRINCESS})]
)
def test_only_the_king_and_princes_force_the_countess(other, playable):
    state = Round((Suitor((COUNTESS, other)), Suitor((GUARD,))))
    assert {move.card for move in rounds.moves(state)} == playable


def test_protection_lasts_until_the_players_next_turn_starts():
    state = Round((Suitor((HANDMAID,)), Suitor((KING,)), Suitor((PRIEST,))), (GUARD,) * 5)
    state = rounds.make(rounds.draw(state, Rules()), Move(HANDMAID))
    for rival in (3, 2):
        state = rounds.draw(state, Rules())
        assert rounds.targets(state, GUARD) == (rival,)
        state = rounds.make(state, Move(GUARD, rival, BARON))
    state = rounds.make(rounds.draw(state, Rules()), Move(GUARD, 2, BARON))
    assert rounds.targets(rounds.draw(state, Rules()), GUARD) == (1, 3)


def test_a_prince_with_no_deck_takes_the_card_set_aside():
    state = Round((Suitor((PRIEST,)), Suitor((BARON,), protected=True)), (PRINCE,), aside=(KING,))
    state = rounds.make(rounds.draw(state, Rules()), Move(PRINCE, 1))
    assert state.suitors[0] == Suitor((KING,), (PRINCE, PRIEST))
    assert state.over


def test_a_player_who_is_out_shows_their_card_and_is_skipped():
    state = Round((Suitor((GUARD, PRIEST)), Suitor((KING,)), Suitor((BARON,))), (GUARD,))
    state = rounds.make(state, Move(GUARD, 2, KING))
    assert (state.suitors[1], state.seat) == (Suitor((), (KING,)), 3)


@pytest.mark.parametrize("rules", [Rules(), DRAW_TWO])
def test_whole_rounds_keep_all_16_cards_and_can_be_scored(rules):
    for seed in range(100):
        for turn in rounds.random_turns(Random(seed), rules):
            state = rounds.make(*turn)
            held = [card for suitor in state.suitors for card in suitor.hand + suitor.discards]
            counted = Counter([*held, *state.deck, *state.aside, *state.face_up])
            assert [counted[card] for card in Card] == [5, 2, 2, 2, 2, 1, 1, 1]
        scored = showdown(*((suitor.hand, suitor.discards) for suitor in state.suitors))
        best = max(card.rank for suitor in state.suitors for card in suitor.hand)
        assert {state.hand(seat)[0].rank for seat in scored["result"]["winners"]} == {best}


def test_draw_two_discards_without_effect_but_for_the_princess():
    hands = ["king", "baron"]
    assert play("priest", hands, "draw-two", discard="handmaid")["protected"] == []
    assert play("handmaid", hands, "draw-two", discard="priest")["protected"] == [1]
    assert play("baron", hands, "draw-two", discard="princess")["hands"] == [None, "baron"]
    assert play("baron", hands, discard="princess")["hands"] == ["king", None]


def test_a_discarded_princess_is_not_called_harmless():
    table = {"play": "baron", "hands": ["king", "guard"], "discard": "princess"}
    first = tableside.run("love-letter.play", table, ["draw-two"])["steps"][0]
    assert first["text"] == "Player 1 first discards the Princess."


def test_draw_two_is_only_for_two():
    table = {"play": "handmaid", "hands": ["king", "baron", "guard"], "discard": "princess"}
    report = tableside.run("love-letter.play", table, ["draw-two"])
    assert report["result"]["hands"] == table["hands"]
    assert report["warnings"] == ["Draw two is for two players, so the extra discard is ignored."]


def test_draw_two_lets_the_countess_go_either_way_but_never_stay():
    assert play("king", ["guard", "baron"], "draw-two", discard="countess")["hands"] == ["baron", "guard"]
    assert refused(play, "priest", ["countess", "baron"], "draw-two", discard="king") == [
        ("play", "countess")
    ]


def test_draw_two_takes_six_double_draws_and_one_single():
    state, sizes = rounds.set_up([PRIEST] * 16, 2, DRAW_TWO), []
    while not state.over:
        state = rounds.draw(state, DRAW_TWO)
        sizes.append(len(state.hand(state.seat)) - 1)
        state = rounds.make(state, rounds.moves(state)[0])
    assert sizes == [2, 2, 2, 2, 2, 2, 1]


def test_the_highest_card_wins_whatever_was_discarded():
    result = showdown(("prince", "countess"), ("king", ""), ("guard", ""), ("", "princess"))["result"]
    assert result == {"scores": [0, 1, 0, 0], "winners": [2]}


def test_discards_break_a_tie_from_either_seat():
    ana, ben = ("prince", "1, 1, 4"), ("prince", "2, 3, 3")
    assert showdown(ana, ben)["result"]["winners"] == [2]
    assert showdown(ben, ana, ("guard", "king, countess"))["result"]["winners"] == [1]


def test_equal_discards_give_a_token_each():
    assert showdown(("prince", "1, 3"), ("prince", "4"))["result"] == {"scores": [1, 1], "winners": [1, 2]}


def test_in_the_2019_box_two_princes_both_win_whatever_was_discarded():
    for discards in (("1, 1, 4", "2, 3, 3"), ("", "")):
        princes = [("prince", cards) for cards in discards]
        report = showdown(*princes, ("guard", ""), variants=["edition-2019"])
        assert report["result"] == {"scores": [1, 1, 0], "winners": [1, 2]}


@pytest.mark.parametrize("deal", [scoring.deal, scoring.drill])
def test_rounds_are_dealt_for_every_player_count_and_some_are_tied(deal):
    assert {len(deal(Random(seed), Rules()).players) for seed in range(30)} == {2, 3, 4}
    tables = [deal(Random(seed), BOX_2019) for seed in range(30)]
    assert {len(table.players) for table in tables} == {2, 3, 4}
    assert any(len(scoring.round_(table, BOX_2019).result.winners) == 2 for table in tables)


@pytest.mark.parametrize("deal", [effects.deal, effects.drill])
def test_turns_are_dealt_for_every_player_count_and_for_draw_two(deal):
    assert {len(deal(Random(seed), Rules()).hands) for seed in range(30)} == {2, 3, 4}
    assert any(deal(Random(seed), DRAW_TWO).discard for seed in range(5))


def test_a_round_that_cannot_be_decided_says_what_is_missing():
    assert refused(showdown, ("", ""), ("", "")) == [("players", "winning-a-round")]
    assert refused(showdown, ("baron", "guard"), ("baron", "")) == [("players[2].discards", "ties")]
    assert refused(showdown, ("king", "princess"), ("baron", "")) == [("players[1].hand", "princess")]


def test_a_miscount_is_named():
    assert showdown(("king", ""), ("guard", "king"))["warnings"] == [
        "You have entered 2 × king, but the game has only 1."
    ]


def test_the_best_guess_is_never_the_guard():
    result = odds("guard, priest")["result"]
    assert (result["best"], result["chance"]) == (["baron", "handmaid", "prince"], "1/7")
    assert result["chances"]["priest"] == "1/14"
    assert odds([2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 1])["result"]["best"] == []
    assert refused(odds, shuffled(Card, Random(0))) == [("seen", "")]


def test_the_cards_are_the_published_ones():
    assert list(pages.entries("love-letter", "cards")) == [card.title() for card in Card]
    assert [card.rank for card in Card] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [card.copies for card in Card] == [5, 2, 2, 2, 2, 1, 1, 1]


def test_the_page_and_the_engine_agree_on_the_deck():
    stated = re.findall(r"players: (\d)\](.*) The other (\d+) cards", pages.section("love-letter", "setup"))
    assert len(stated) == 4
    for players, tags, deck in stated:
        rules = DRAW_TWO if "variant" in tags else Rules()
        assert len(rounds.set_up(shuffled(Card, Random(0)), int(players), rules).deck) == int(deck)


def test_the_pages_the_pad_and_the_engine_give_the_published_tokens():
    published = {2: 7, 3: 5, 4: 4}
    for text in (pages.text_of("love-letter"), pages.text_of("love-letter", "table")):
        stated = re.findall(r"players: (\d)\].*\*\*(\d) tokens", text)
        assert {int(players): int(tokens) for players, tokens in stated} == published
    (pad,) = pages.fences("love-letter", "pad", "table")
    assert {n: pad["players"].get(str(n), pad)["track"]["Tokens"]["target"] for n in published} == published
    assert {n: Rules().tokens_to_win(n) for n in published} == published
    assert [BOX_2019.tokens_to_win(n) for n in published] == [6, 5, 4]


def game(*hands, deck=(GUARD,) * 5, tokens=None, rules=None):
    return State(
        rules or Rules(), Round(tuple(map(Suitor, hands)), deck, (KING,)), tokens or (0,) * len(hands), 0
    )


def after(state, *moves, log=None):
    for move in moves:
        state = MATCH.apply(state, move, log or Log())
    return state


def test_the_winner_of_a_round_takes_a_token_and_starts_the_next():
    state = after(game((BARON, GUARD), (KING,)), "baron, 2")
    assert (state.tokens, MATCH.moves(MATCH.view(state, 1))) == ((0, 1), ["next round"])
    state = after(state, "next round")
    assert (MATCH.turn(state), len(state.round.face_up), state.round.still_in) == (2, 3, (1, 2))


@pytest.mark.parametrize(
    ("players", "needed", "rules"),
    [(2, 7, Rules()), (3, 5, Rules()), (4, 4, Rules()), (2, 6, BOX_2019), (3, 5, BOX_2019), (4, 4, BOX_2019)],
)
def test_the_game_ends_at_the_tokens_needed_and_no_sooner(players, needed, rules):
    def won_from(tokens):
        hands = ((GUARD, PRIEST), (KING,), *((),) * (players - 2))
        return after(game(*hands, tokens=(tokens,) * players, rules=rules), "guard, 2, king")

    assert MATCH.turn(won_from(needed - 2)) == 1
    assert MATCH.turn(won_from(needed - 1)) is None
    assert MATCH.result(won_from(needed - 1)).headline == f"You win with {needed} tokens"


def test_the_2019_box_can_share_the_game():
    state = game((PRIEST, PRINCE), (PRINCE,), deck=(HANDMAID,), tokens=(5, 5), rules=BOX_2019)
    assert MATCH.result(after(state, "priest, 2", "handmaid")).result.winners == (1, 2)


@pytest.mark.parametrize(("tokens", "sitting_out"), [((6, 6), ()), ((4, 4, 4), ((),))])
def test_aegs_game_plays_off_a_tie_between_those_tied(tokens, sitting_out):
    state = game((HANDMAID, PRINCE), (PRINCE,), *sitting_out, deck=(HANDMAID,), tokens=tokens)
    state = after(state, "handmaid", "handmaid")
    assert MATCH.turn(state) == 1
    assert MATCH.is_paused(state)
    assert [item.label for item in MATCH.layout(MATCH.view(state, 2), "").choices] == ["Next round"]
    state = after(state, "next round")
    assert (state.round.still_in, len(state.round.face_up)) == ((1, 2), 3)
    while (seat := MATCH.turn(state)) is not None:
        state = after(state, MATCH.advise(MATCH.view(state, seat), Random(0)).move)
    assert MATCH.result(state).result.winners in ((1,), (2,))


def test_a_seen_card_is_followed_through_a_swap_and_forgotten_once_played():
    state = game((PRIEST, BARON), (PRINCESS,), (HANDMAID,), deck=(KING, *(GUARD,) * 5))
    state = after(state, "priest, 3")
    assert [MATCH.view(state, seat).known for seat in (1, 2, 3)] == [{3: HANDMAID}, {}, {}]
    state = after(state, "king, 3")
    assert [MATCH.view(state, seat).known for seat in (1, 2, 3)] == [
        {2: HANDMAID},
        {3: PRINCESS},
        {2: HANDMAID},
    ]
    assert MATCH.view(state, 2).exposed == {3: HANDMAID}
    state = after(state, "guard, 1, prince", "guard, 3, prince", "handmaid")
    assert MATCH.view(state, 1).known == {}


@pytest.mark.parametrize("move", ["priest, 3", "baron, 3", "king, 3"])
def test_what_rivals_show_each_other_is_not_told(move):
    log, card = Log(), Card(move.split(",")[0])
    after(
        game((HANDMAID, GUARD), (PRINCE,), (PRINCE,), deck=(card, COUNTESS, GUARD)), "handmaid", move, log=log
    )
    told = " ".join(step.text for step in log.steps)
    assert f"Ada plays the {card.title()} on Bo" in told
    assert not re.search("Prince|Countess", told)


@pytest.mark.parametrize(
    ("hand", "move", "rule"),
    [
        ((COUNTESS, KING), "king", "countess"),
        ((GUARD, KING), "guard, 2, guard", "guard"),
        ((GUARD, KING), "king, 3", "handmaid"),
        ((GUARD, KING), "king, 1", "choosing-a-player"),
        ((COUNTESS, KING, PRIEST), "discard king, priest", "countess"),
    ],
)
def test_a_tempting_illegal_move_cites_its_rule(hand, move, rule):
    now = Round((Suitor(hand), Suitor((BARON,)), Suitor((BARON,), protected=True)), (GUARD,))
    with pytest.raises(tableside.Refusal) as refusal:
        after(State(Rules(), now, (0, 0, 0), 0), move)
    assert refusal.value.problems[0].rule == rule


def test_a_game_of_draw_two_draws_two_and_loses_on_a_discarded_princess():
    state = game((HANDMAID, PRIEST, KING), (PRINCESS,), rules=DRAW_TWO)
    state = after(state, "discard handmaid, priest, 2")
    assert (state.round.hand(2), state.round.suitors[0].protected) == ((PRINCESS, GUARD, GUARD), False)
    assert after(state, "discard princess").tokens == (1, 0)


def test_the_opponent_names_a_card_that_it_has_seen():
    state = after(game((PRIEST, BARON), (KING,), deck=(PRIEST, GUARD, GUARD)), "priest, 2", "priest, 1")
    assert MATCH.advise(MATCH.view(state, 1), Random(0)).move == "guard, 2, king"


@pytest.mark.parametrize("hand", [(PRINCE, PRINCESS), (PRINCE, PRINCE, PRINCESS)])
def test_the_hint_admits_it_when_every_move_loses_the_princess(hand):
    now = Round((Suitor(hand), Suitor((BARON,), protected=True)), (GUARD,) * 3)
    view = MATCH.view(State(Rules(), now, (0, 0), 0), 1)
    hints = {MATCH.advise(view, Random(seed)) for seed in range(20)}
    assert {hint.move for hint in hints} == set(MATCH.moves(view))
    assert all("the Princess puts you out" in hint.reason for hint in hints)


def test_the_table_names_discards_and_a_seen_card_and_keeps_the_hand_on_show():
    now = Round(
        (Suitor((PRIEST, KING)), Suitor((BARON,), (GUARD, GUARD, PRINCE)), Suitor((PRINCE,), protected=True)),
        (GUARD,) * 4,
    )
    state = State(Rules(), now, (0, 0, 0), 0)
    seen = after(state, "priest, 2")
    rival = MATCH.layout(MATCH.view(seen, 1), "").places[1]
    assert [item.face.caption for item in rival.items] == ["Guard ×2", "Prince"]
    assert (rival.note, MATCH.layout(MATCH.view(seen, 3), "").places[1].note) == ("holds Baron", "")
    state = State(Rules(), now.holding(1, (PRINCE, KING)), (0, 0, 0), 0)
    layout = MATCH.layout(MATCH.view(state, 1), "prince")
    assert [item.note for item in layout.hand] == ["play", "keep"]
    assert [place.edit["move"] for place in layout.places] == ["prince, 1", "prince, 2", "prince, 3"]
    assert [place.mark for place in layout.places] == ["", "", "dim"]


def test_a_round_won_by_the_last_player_in_is_told_without_an_if():
    log = Log()
    after(game((BARON, GUARD), (KING,)), "baron, 2", log=log)
    assert log.steps[-1].text == "Ada wins a token."
