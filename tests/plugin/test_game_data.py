"""A game that is declared as data, and house rules that set values, in a site with no Python."""

import json

import pytest
from bs4 import BeautifulSoup

from mkdocs_tableside.catalog.declared.reading import read_game_data
from mkdocs_tableside.inputs.source_file import SourceFile
from tests.support.declared import GUIDE_FILES

RULES, GAME = "docs/games/7-wonders/index.md", "docs/games/7-wonders/game.yml"
EXAMPLE = """
```example
tool: 7-wonders.score
input: {players: [{name: Ana, coins: 14}, {name: Ben, gears: 1}]}
expect: {scores: [4, 1], winners: [1]}
variants: {rich: {scores: [7, 1]}}
```
"""
LESSON = """# 7 Wonders
## Coins { #coins }

```quiz
ask: How many points?
tool: 7-wonders.score
input: {players: [{coins: 8}]}
say: scores[1]
from: [2, 4, 8]
```

## Practice { #practice }

```practice
tool: 7-wonders.score
ask: What does Player 1 score?
say: scores[1]
```
"""
WONDERS = {
    RULES: GUIDE_FILES[RULES] + EXAMPLE,
    GAME: GUIDE_FILES[GAME],
    "docs/games/7-wonders/learn.md": LESSON,
}


def sushi(setting):
    page = f"---\nvariants:\n  rich:\n    set: {setting}\n---\n\n/// house-rule | rich\nMore.\n///\n"
    return {"docs/games/sushi-go/house-rules.md": page}


def soup(read, page):
    assert callable(read), read
    return BeautifulSoup(read(page), "html.parser")


def test_a_game_file_gives_examples_a_lesson_and_a_pad(built, folder):
    read = built(WONDERS)
    rules = soup(read, "games/7-wonders")
    assert rules.select_one(".ts-headline").text == "Ana wins with 4 points"
    assert rules.select_one(".ts-value [data-variant=rich]").text == "2"
    lesson = soup(read, "games/7-wonders/learn")
    assert lesson.select_one(".ts-question-body [data-right] .ts-verdict").text == "Right: 2"
    assert "Right<span>: 4" in str(lesson.select_one("template[data-variants=rich]"))
    pad = json.loads(soup(read, "games/7-wonders/table").find("tableside-pad")["data-config"])
    assert (pad["engine"]["tool"], pad["plan"]["rules"]["rounds"]) == ("7-wonders.score", 1)
    assert pad["plan"]["sides"] == [3, 4, 5, 6, 7]
    assert not list((folder / "site").rglob("game.yml"))
    assert not soup(read, "games/7-wonders/table").select(".ts-jumps")  # the pad is all that it has


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("coins // coins_per_point", "coin // coins_per_point", 15, "Did you mean 'coins'?"),
        ("rule: science", "rule: sceince", 20, "Did you mean 'science'?"),
        ("ties: [coins]", "ties: [gold]", 24, "no input 'gold'"),
        ("negative: true", "negatve: true", 4, "Did you mean 'negative'?"),
        ("    wonder:\n", "    if:\n", 6, "cannot be a name"),
        ("science_set: 7", "science_set: 7.5", 1, "whole number"),
    ],
)
def test_a_mistake_in_a_game_file_fails_the_build_once_and_at_its_line(built, old, new, line, cause):
    (fault,) = built({**WONDERS, GAME: GUIDE_FILES[GAME].replace(old, new)})
    assert fault.startswith(f"{GAME}:{line}: ")
    assert cause in fault


def test_a_file_that_names_no_rule_cites_the_end_of_an_imported_page(built, command):
    page = "---\nplayers: 2\nminutes: 5\n---\n# Nest\n## Scoring { #end }\n"
    assert callable(built({RULES: page, GAME: "score: {inputs: [eggs], rows: [Eggs]}"}))
    assert "[7-wonders#end]" in command("run", "7-wonders.score", stdin="{players: [{eggs: 2}]}")[1]


def test_a_quiz_follows_house_rules_in_an_ordinary_step_about_the_first_round(built):
    lesson = LESSON.replace("## Coins { #coins }", "## The first round { #first-round }")
    page = soup(built({**WONDERS, "docs/games/7-wonders/learn.md": lesson}), "games/7-wonders/learn")
    assert page.select_one("tableside-quiz template[data-variants=rich]")


def test_the_command_line_names_a_mistake_too(built, command):
    built({**WONDERS, GAME: GUIDE_FILES[GAME].replace("coins //", "coin //")})
    status, _, errors = command("run", "7-wonders.score", stdin="{players: [{}]}")
    assert status != 0
    assert f"{GAME}:15: " in errors


def test_a_file_of_that_name_for_another_purpose_is_warned_of_and_still_published(built, folder):
    rules = GUIDE_FILES[RULES].split("variants:")[0] + "---\n# 7 Wonders\n"
    (warning,) = built({RULES: rules, GAME: "shelf: 3\n"})
    assert "no field 'shelf'" in warning
    assert (folder / "site/games/7-wonders/game.yml").exists()


@pytest.mark.parametrize("text", ["score: 8\n", "# To do\n"])
def test_nor_does_such_a_file_fail_the_build_or_displace_a_simulator(text):
    data = read_game_data("club", SourceFile("game.yml", text), (2,))
    assert data.declaration is None
    assert all(fault.is_warning for fault in data.faults)


def dice_game(bonus, below=""):
    rows = f"    Ones: ones\n    Sixes: sixes * 6\n    Bonus: 35 if {bonus} >= 20 else 0\n{below}"
    return read_game_data(
        "dice", SourceFile("game.yml", f"score:\n  inputs: [ones, sixes]\n  rows:\n{rows}"), (2,)
    )


def test_a_row_that_is_mistaken_for_its_input_is_warned_of():
    data = dice_game("Ones + Sixes")
    (fault,) = data.faults  # the row of ones is the same as its input
    assert (fault.line, fault.is_warning) == (6, True)
    assert "write 'sixes_points'" in fault.cause
    assert data.declaration
    assert not dice_game("ones + sixes").faults


@pytest.mark.parametrize(("bonus", "score"), [("ones_points + sixes_points", 55), ("ones + sixes", 20)])
def test_a_row_with_its_inputs_name_has_another_for_its_points(built, command, bonus, score):
    rows = f"{{Ones: ones, Sixes: sixes * 6, Bonus: 35 if {bonus} >= 20 else 0}}"
    rules = "---\ndraft: true\n---\n# Dice\n## Scoring { #scoring }\n"
    game = f"score:\n  inputs: [ones, sixes]\n  rows: {rows}\n"
    assert callable(built({"docs/games/dice/index.md": rules, "docs/games/dice/game.yml": game}))
    _, output, _ = command("run", "dice.score", "--json", stdin="{players: [{ones: 2, sixes: 3}]}")
    assert json.loads(output)["result"]["scores"] == [score]


def test_a_row_that_is_itself_called_points_keeps_its_name():
    rows = dice_game("ones", below="    Sixes points: 1\n").declaration["rows"]
    assert [row["name"] for row in rows] == ["ones_points", "", "bonus", "sixes_points"]


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("25 if full house else 0", "as in: full_house."),
        ("cards left x 2", "as in: cards_left."),
        ("2 ones if sixes else 0", "To multiply"),
        ("25 if sixes else 0 +", "a sign that is missing"),
    ],
)
def test_a_formula_that_cannot_be_read_gets_the_advice_that_mends_it(formula, advice):
    (fault,) = dice_game("ones", below=f"    Extra: {formula}\n").faults
    assert advice in fault.cause


def test_a_house_rule_sets_a_built_in_games_number_everywhere(built, command):
    rules = soup(built(sushi("{tempura: 6}"), games=["sushi-go"]), "games/sushi-go")
    assert "6" in {value.text for value in rules.select(".ts-value [data-variant=rich]")}
    table = "{players: [{cards: [tempura, tempura]}, {cards: [squid, egg]}]}"
    status, output, _ = command("run", "sushi-go.score", "--variant", "rich", "--json", stdin=table)
    assert (status, json.loads(output)["result"]["scores"]) == (0, [6, 4])
    assert "ignores" not in output
    assert "tempura: 5\n" in command("tools", "sushi-go", "--values")[1]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("{tempurra: 6}", "Did you mean 'tempura'?"),
        ("{tempura: six}", "whole number"),
        ("{dumplings: 3}", "is a list. By the box it is [1, 3, 6, 10, 15]"),
        ("{dumplings: [1, 2]}", "has 5 numbers"),
    ],
)
def test_a_wrong_value_fails_the_build_at_its_line(built, setting, cause):
    (fault,) = built(sushi(setting), games=["sushi-go"])
    assert fault.startswith("docs/games/sushi-go/house-rules.md:4: ")
    assert cause in fault


def test_a_value_that_a_formula_cannot_use_fails_the_build(built):
    faults = built({RULES: GUIDE_FILES[RULES].replace("point: 2", "point: 0"), GAME: GUIDE_FILES[GAME]})
    assert faults == [f"{RULES}:5: Treasury: This divides by 0."]
