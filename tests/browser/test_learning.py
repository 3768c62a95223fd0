"""Lessons and practice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import SLUGS, about, every_game_but_usually
from tests.support.reader import choose, go, is_live, press

GAMES = [slug for slug in SLUGS if not about(slug).draft]


def answer(quiz, right):
    """Takes the page's own word for which answer is right, so it tests the marking and not the rules."""
    outcome = quiz.locator(
        f".ts-answers > [data-answers]{'[data-right]' if right else ':not([data-right])'}"
    ).first
    key = outcome.get_attribute("data-answers").replace('"', '\\"')
    quiz.locator(f'[data-key="{key}"]:visible').first.tap()
    expect(quiz).to_have_attribute("data-state", "right" if right else "wrong")
    assert quiz.locator("output a.ts-rule").count()


def test_every_right_answer_passes_and_a_wrong_one_is_explained(page, host):
    page.goto("games/briscola/learn/#suit-led")
    quiz = page.locator("[data-course=lesson] .ts-now tableside-quiz")
    for card in ("Ace of cups", "2 of coins"):
        press(quiz, card)
        expect(quiz).to_have_attribute("data-state", "right")
    press(quiz, "Ace of swords")
    expect(quiz.locator("output")).to_contain_text("neither a trump nor of the suit led")
    choose(page, "Highest value wins")
    expect(page.locator("#suit-led")).to_be_hidden()
    go(page, "")
    expect(page.locator("[data-lesson=briscola]")).to_have_text(re.compile(r"Learn: 1 of \d"))
    assert not [path for path in host.asked if "pyodide" in path]


@pytest.mark.parametrize("slug", every_game_but_usually("briscola", "battles-of-westeros"))
def test_a_lesson_can_be_finished_and_practice_is_marked(clean_tab, slug):
    tab = clean_tab
    go(tab, f"games/{slug}/learn/")
    for lesson in tab.locator("tableside-lesson").all():
        for step in range(lesson.locator(".ts-step:not([hidden], .ts-ending)").count()):
            for quiz in lesson.locator(".ts-now tableside-quiz:visible").all():
                if step < 2:
                    answer(quiz, right=False)
                answer(quiz, right=True)
            assert tab.evaluate("document.documentElement.scrollWidth") <= 360
            lesson.locator(".ts-turn .ts-primary").tap()
        expect(lesson.get_by_role("heading", name="You are ready")).to_be_in_viewport()
    practice = tab.locator("tableside-practice:visible").first
    for label, right in [("Try a question", False), ("Another one", True)]:
        press(practice, label)
        is_live(practice)
        answer(practice.locator("tableside-quiz"), right)
    expect(practice).to_contain_text("1 of 2 right first time")
    go(tab, "")
    expect(tab.locator(f"[data-lesson={slug}]")).to_have_text("✓ Learnt")


@pytest.mark.parametrize(
    ("step", "wrong", "right"),
    [
        # A King is worth 4, a 3 is worth 10, and a 7 nothing.
        ("briscola/learn/#points", ["7", "21"], "14"),
        # Of these, only the 3 outranks the King that was led.
        ("briscola/learn/#ranks", ["Horse of cups", "7 of cups"], "3 of cups"),
        # The salmon came before the wasabi, so it is the egg that is tripled: 2 + 3 + 3.
        ("sushi-go/learn/#wasabi", ["6", "10", "12"], "8"),
        # Two players have the fewest puddings, and split the 6 points lost.
        ("sushi-go/learn/?players=3#pudding", ["−6", "0"], "−3"),
        # A blue 2 makes the last two cards safe. Of the rest, it takes the blue and the 2.
        ("parade/learn/#taking", ["Blue 9", "Orange 1 and blue 5"], "Blue 9 and red 2"),
    ],
    ids=["briscola-points", "briscola-ranks", "sushi-go-wasabi", "sushi-go-pudding", "parade-taking"],
)
def test_a_quiz_takes_the_answer_that_the_rules_give_and_no_other(clean_tab, step, wrong, right):
    go(clean_tab, f"games/{step}")
    quiz = clean_tab.locator("tableside-lesson tableside-quiz:visible").first
    for label in wrong:
        press(quiz, label)
        expect(quiz.locator("output")).to_contain_text(f"Not quite: {label}")
    press(quiz, right)
    expect(quiz.locator("output")).to_contain_text(f"Right: {right}")


# Briscola's rules, written again here so that the page is not its own judge.
LOW_TO_HIGH = ["2", "4", "5", "6", "7", "jack", "horse", "king", "3", "ace"]
POINTS = {"ace": 11, "3": 10, "king": 4, "horse": 3, "jack": 2}
CARD = r"(\w+) of (coins|cups|swords|clubs)"


def points_in(cards):
    return sum(POINTS.get(rank, 0) for rank, _ in cards)


def best_of(trick, trump):
    _, led = trick[0]
    trumps = [(rank, suit) for rank, suit in trick if suit == trump]
    followers = [(rank, suit) for rank, suit in trick if suit == led]
    return max(trumps or followers, key=lambda card: LOW_TO_HIGH.index(card[0]))


def fix_the_next_deal(page, chance):
    page.evaluate(
        "(chance) => { const { random } = Math; Math.random = () => ((Math.random = random), chance) }",
        chance,
    )


def pictures_in(element):
    return [picture.get_attribute("aria-label").lower() for picture in element.get_by_role("img").all()]


def test_practice_marks_briscola_by_its_rules(tab):
    go(tab, "games/briscola/learn/?variants=")
    practice = tab.locator("tableside-practice")
    quiz = practice.locator("tableside-quiz")
    tricks = 0
    for number in range(1, 9):
        fix_the_next_deal(tab, number / 13)
        press(practice, "Try a question" if number == 1 else "Another one")
        is_live(practice)
        shown = pictures_in(quiz)
        cards = re.findall(CARD, ", ".join(shown))
        if "Who wins this trick?" in quiz.inner_text():
            tricks += 1
            best = best_of(cards, trump=shown[0])
            press(quiz, f"Player {cards.index(best) + 1}")
        else:
            press(quiz, str(points_in(cards)))
        expect(practice).to_contain_text(f"{number} of {number} right first time")
    assert 0 < tricks < 8, "Both kinds of question must come up"
