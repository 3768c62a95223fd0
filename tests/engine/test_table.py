"""What a page is sent of a match: with friends, at each level, and in a review."""

import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from tableside import _browser_play, find_game
from tableside._play.company import Company, levels_of
from tableside._play.replay import Deal, replay
from tableside._play.review import _better_move, best_lessons, decisions, lesson_at
from tableside.search import Search
from tests.bench.win_rates import PAIRS
from tests.support.cases import MATCHES
from tests.support.matches import briscola as know

FRIENDS = {"people": [1, 2], "names": ["Ana", "Ben"]}


def step(slug, moves=(), *, seed=1, players=2, company=None, **asked):
    game = {"seed": seed, "players": players, "variants": [], "moves": list(moves), **(company or {})}
    return _browser_play.play(slug=slug, game=game, step=asked, rules_url="")


def first_move(html):
    return re.search(r'data-edit="\[\[\["move"\],"(.*?)"', unescape(html))[1]


def words_in(html):
    return " ".join(unescape(re.sub("<.*?>", " ", html)).split())


def test_friends_never_see_each_others_cards():
    reply, turns = step("briscola", company=FRIENDS), []
    while reply["phase"] != "over":
        moves, holder = reply["moves"], reply["holder"]
        state = replay(Deal("briscola", 1, 2), moves).state
        hidden = [card for seat, hand in enumerate(state.hands, 1) if seat != holder for card in hand]
        log = step("briscola", moves, company=FRIENDS, holder=holder, log=True)["html"]
        for card in {*hidden, *state.stock} - {state.open.turned}:
            assert str(card) not in reply["html"] + log
        if reply["phase"] == "yours":
            turns.append(holder)
            reply = step("briscola", moves, company=FRIENDS, holder=holder, move=first_move(reply["html"]))
        else:
            taker = int(re.search(r'data-holder="(\d)"', reply["html"])[1])
            reply = step("briscola", moves, company=FRIENDS, holder=taker)
    assert (turns.count(1), turns.count(2)) == (20, 20)
    assert not re.search(r"\b[Yy]ou win", reply["html"])
    assert reply["outcome"] is None


@pytest.mark.parametrize("slug", ["love-letter", "rook", "saboteur", "sushi-go"])
def test_friends_look_at_a_rounds_end_together_and_see_no_new_hand(slug):
    game = find_game(slug)
    players = min(game.match.counts(game.rules))
    company = {"people": list(range(1, players + 1))}
    timeline = replay(Deal(slug, 1, players), [])
    while not timeline.is_paused:
        timeline = timeline.after(Company(players).computers_move(timeline, timeline.turn))
    for holder in range(players + 1):
        asked = {"players": players, "company": company, "holder": holder}
        paused = step(slug, timeline.moves, **asked)
        assert (paused["phase"], paused["undo"]) == ("hand-over", None)
        assert ("ts-cover" in paused["html"]) != ("Hide my cards" in paused["html"])
        assert "data-edit" not in paused["html"]
    dealt = step(slug, timeline.moves, players=players, company=company, holder=0, proceed=True)
    assert len(dealt["moves"]) == len(timeline.moves) + 1
    assert "ts-cover" in dealt["html"]


def test_a_game_that_cannot_go_on_is_not_taken_for_an_unplayed_one():
    assert step("briscola")["is_unplayed"]
    refused = step("briscola", ["no such card"])
    assert (refused["phase"], refused["is_unplayed"]) == ("refused", False)


def test_a_friend_cannot_move_or_take_a_hint_out_of_turn():
    timeline = replay(Deal("briscola", 1, 2), [])
    other, card = 3 - timeline.turn, str(timeline.view(timeline.turn).hand[0])
    for asked in ({"move": card}, {"hint": True}, {"proceed": True}):
        reply = step("briscola", company=FRIENDS, holder=other, **asked)
        assert (reply["phase"], reply["moves"]) == ("hand-over", [])
        assert card not in reply["html"]


def test_an_open_game_needs_no_hand_over():
    opening = step("hive", company=FRIENDS)
    reply = step("hive", company=FRIENDS, holder=opening["holder"], move="wG1")
    assert (opening["phase"], reply["phase"]) == ("yours", "yours")
    assert {opening["holder"], reply["holder"]} == {1, 2}


def test_a_lone_person_can_sit_anywhere():
    company = {"people": [3]}
    reply = step("briscola", players=3, company=company)
    while reply["phase"] == "computer":
        reply = step("briscola", reply["moves"], players=3, company=company, proceed=True)
    assert reply["holder"] == 3
    assert re.findall(r'data-seat="(\d)".*?<b>(\w+)', reply["html"]) == [
        ("1", "Zoe"),
        ("2", "Ada"),
        ("3", "You"),
    ]


def test_names_stay_text_and_stay_apart():
    company = {"people": [1, 2, 3, 4], "names": ["<i>[[ace of cups]]", "you", "Ada", ""]}
    assert Company(4, names=tuple(company["names"])).seating(0).names[1:] == ("Ada (2)", "Ada (3)", "Cy")
    timeline = replay(Deal("briscola", 1, 4), [])
    for _ in range(4):
        timeline = timeline.after(str(timeline.view(timeline.turn).hand[0]))
    log = step("briscola", timeline.moves, players=4, company=company, log=True)["html"]
    assert "&lt;i&gt;[[ace of cups]]" in log


def test_hard_is_offered_only_where_it_is_measured():
    offered = [slug for slug in MATCHES if "hard" in levels_of(find_game(slug).match)]
    assert offered == sorted(PAIRS) == ["briscola", "hive", "schotten-totten", "sushi-go"]


def test_easy_strays_from_the_hint_unless_it_is_a_persons_partner():
    strays = dict.fromkeys((2, 3, 4), 0)
    timeline = replay(Deal("briscola", 4, 4), [])
    while seat := timeline.turn:
        normal = Company(4).computers_move(timeline, seat)
        if seat in strays:
            strays[seat] += Company(4, level="easy").computers_move(timeline, seat) != normal
        timeline = timeline.after(normal)
    assert strays[3] == 0 < strays[2] + strays[4]


def played_badly(slug, seed):
    """Seat 1 plays at random."""
    timeline, rng = replay(Deal(slug, seed, 2), []), Random(0)
    while seat := timeline.turn:
        move = rng.choice(timeline.match.moves(timeline.view(seat)))
        timeline = timeline.after(move if seat == 1 else Company(2).computers_move(timeline, seat))
    return timeline


def test_a_review_judges_by_the_view_alone():
    """The same lesson, word for word, however the hidden cards lay."""
    timeline = played_badly("briscola", 3)
    lessons = (lesson_at(timeline, Company(2), at) for at in decisions(timeline, Company(2)))
    lesson = next(filter(None, lessons))
    at = lesson["at"]
    disguised = know.disguised(timeline.made[at].before, 1, Random(1))
    assert disguised != timeline.made[at].before
    made = list(timeline.made)
    made[at] = replace(made[at], before=disguised)
    if at:
        made[at - 1] = replace(made[at - 1], after=disguised)
    other = replace(timeline, made=tuple(made), start=timeline.start if at else disguised)
    assert lesson_at(other, Company(2), at) == lesson


class Noisy(Search):
    """Each move has a true worth, which every trial misses by a few points."""

    def __init__(self, worths):
        self.worths = worths

    def candidates(self, view, rng):
        return list(self.worths)

    def weigh(self, view, moves, rng):
        return {move: [rng.gauss(self.worths[move], 10) for _ in range(50)] for move in moves}

    def why(self, view, better, played, gain):
        return ""


@pytest.mark.parametrize(("gain", "fewest", "most"), [(0, 0, 3), (12, 95, 100)])
def test_only_a_cost_that_is_clear_of_the_noise_is_a_lesson(gain, fewest, most):
    search = Noisy({"played": 0, "b": gain, "c": 0, "d": 0, "e": 0})
    moments = [replay(Deal("briscola", seed, 2), []) for seed in range(100)]
    named = sum(_better_move(search, None, "played", then)[0] != "played" for then in moments)
    assert fewest <= named <= most


def test_the_three_costliest_are_shown_in_the_order_played():
    found = [{"at": at, "cost": cost} for at, cost in enumerate([4, 9, 3, 5, 12])]
    assert [lesson["at"] for lesson in best_lessons(found)] == [1, 3, 4]


def test_without_a_search_a_review_says_only_that_the_hint_differed():
    timeline = played_badly("coloretto", 1)
    game = {"seed": 1, "players": 2, "variants": [], "moves": timeline.moves}
    reply = {"done": 0, "found": [], "html": ""}
    while not reply["html"]:
        reply = _browser_play.review(slug="coloretto", game=game, done=reply["done"], found=reply["found"])
    assert words_in(reply["html"]).startswith("Where you differed from the hint")
    assert len(reply["found"]) == 3
    for lesson in reply["found"]:
        hint = step("coloretto", timeline.moves[: lesson["at"]], hint=True)["html"]
        assert f'data-move="{lesson["other"]}"' in hint
        assert lesson["other"] != timeline.moves[lesson["at"]]
        for other, note in ((True, "hint"), (False, "played")):
            table = _browser_play.look_back(
                slug="coloretto", game=game, at=lesson["at"], lesson=lesson, other=other
            )
            assert f', {note}"' in table["html"]
            assert "data-edit" not in table["html"]


def test_looking_back_shows_only_what_could_be_seen_then():
    timeline = played_badly("briscola", 3)
    game = {"seed": 3, "players": 2, "variants": [], "moves": timeline.moves}
    for at in range(len(timeline.made)):
        state = timeline.up_to(at).state
        html = _browser_play.look_back(slug="briscola", game=game, at=at, lesson=None, other=False)["html"]
        assert all(str(card) in html for card in state.hands[0])
        assert not any(str(card) in html for card in {*state.hands[1], *state.stock} - {state.open.turned})
