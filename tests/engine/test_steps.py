"""What an answer can hold: drawn pieces, a score that is nobody's, and a match's final scores."""

import re
from dataclasses import dataclass
from enum import auto
from types import SimpleNamespace

import pytest

from tableside import Answer, Cited, Game, Name, Tool, Working
from tableside._html.answer import draw_answer
from tableside._html.match import draw_table
from tableside._play.company import Company
from tableside._play.plain_match import seated
from tableside._play.replay import Deal, Timeline
from tableside._play.table import Table
from tableside.mechanics.cards import Card
from tableside.sheets import Standing


class Rule(Cited):
    PAIRS = auto()


@dataclass(frozen=True)
class Hand:
    card: Card
    name: Name = ""


def answer_with(text, name=""):
    def score(table: Hand, rules: Hand) -> Answer[Hand]:
        work = Working()
        work.score(None, 2, text.format(name=table.name, card=table.card), Rule.PAIRS)
        work.score(None, 1, "His nob.", Rule.PAIRS)
        return work.answer(table, f"[[{table.card}]] scores {work.points}")

    tool = Tool(score, deal=None)
    game = Game("show", Hand(None), Rule, (tool,))
    return game.run(tool, {"card": "5C", "name": name}).answer


def drawn_in(html):
    return re.findall(r'class="ts-face[^>]*aria-label="(.*?)"', html)


@pytest.mark.parametrize("is_no", [True, False])
def test_a_no_is_drawn_as_one_whatever_its_result(is_no):
    answer = Working().answer(1, "Too far", is_no=is_no).giving(2)
    assert ("ts-answer-no" in draw_answer(answer, (), "")) is is_no


def test_a_piece_is_drawn_on_a_page_and_named_in_a_report():
    answer = answer_with("A pair: [[{card}]] [[5♥]], not [[joker]].")
    html = draw_answer(answer, (), "")
    assert drawn_in(html) == ["5 of clubs", "5 of clubs", "5 of hearts"]
    assert ", not [[joker]]." in html
    assert answer.headline == "5 of clubs scores 3"
    assert answer.report("show")["steps"][0] == {
        "text": "A pair: 5 of clubs, 5 of hearts, not [[joker]].",
        "rule": "show#pairs",
        "points": 2,
    }


@pytest.mark.parametrize("name", ["[[5♥]]", "Ana [[queen of spades]] <b>", "[[", "]]", "[[5"])
def test_a_players_name_stays_text(name):
    answer = answer_with("{name} holds [[{card}]].", name)
    html = draw_answer(answer, (), "")
    assert answer.steps[0].text == f"{name} holds 5 of clubs."
    assert drawn_in(html) == ["5 of clubs", "5 of clubs"]
    assert f"{name.replace('<b>', '&lt;b&gt;')} holds" in html


def test_a_score_that_is_nobodys_is_not_folded():
    html = draw_answer(answer_with("A pair."), (), "")
    assert re.findall(r"</span><b>(\d)</b>", html) == ["2", "1"]
    assert "<details" not in html


def end_of_match(work, scores, winners):
    result = work.answer(Standing(scores, winners, over=True), "Over")
    match = SimpleNamespace(
        turn=lambda state: None if state else 2,
        apply=lambda state, move, log: log.tell("Ada plays [[QS]].", Rule.PAIRS) or "over",
        view=lambda state, seat: None,
        scene=lambda view, picked: ("", ()),
        result=lambda state: result,
    )
    now = Timeline(Deal("show", 0, len(scores)), seated(match), start="").after("queen")
    return draw_table(Game("show", None, Rule, (), pieces=(Card,)), Table(now, Company(len(scores))), "")


def words_in(html):
    return " ".join(re.sub("<.*?>", " ", html).split())


def test_a_match_ends_with_its_scores_and_draws_the_pieces_in_its_log():
    html = end_of_match(Working(), (13, 0, 13), winners=(2,))
    assert words_in(html).startswith("Over You 13 Ada ★ 0 Bo 13 Ada plays")
    assert drawn_in(html) == ["queen of spades"]


def test_scores_are_not_shown_twice_or_when_they_only_say_who_won():
    assert words_in(end_of_match(Working(), (0, 1), winners=(2,))).startswith("Over Ada plays")
    work = Working(["You", "Ada"])
    work.score(1, 7, "Pairs.", Rule.PAIRS)
    assert words_in(end_of_match(work, (7, 0), winners=(1,))).count("You") == 1
