"""A result names each house rule that is on, and that it does not follow."""

import pytest
from bs4 import BeautifulSoup

from tableside._browser_play import play
from tests.support.declared import GUIDE_FILES

RULES = "docs/games/7-wonders/index.md"
VARIANTS = """variants:
  guilds: Double guilds
  open: {title: Open hands, changes_scores: false}
  short: Short game
"""
FENCES = """
```example
tool: 7-wonders.score
input: {players: [{coins: 3}]}
expect: {scores: [1]}
```

```calculator
tool: 7-wonders.score
with: guilds
```
"""
AMENDMENT = """
from tableside import HouseRule

HOUSE_RULES = [HouseRule("tidy", tools={"score": lambda table, rules, usual: usual(table, rules)})]
"""


def named_by(read, page, element):
    """The variants that each such element names while they are on, and the titles that it always does."""
    elements = BeautifulSoup(read(page), "html.parser").select(f"{element}:not(.ts-round)")
    return [
        [name.get("data-variant", name.text) for name in each.select(":scope > .ts-ignored b")]
        for each in elements
    ]


def test_a_rule_that_is_only_text_is_named_unless_it_changes_no_score(built):
    files = {name: text for name, text in GUIDE_FILES.items() if "7-wonders/" in name}
    files[RULES] = files[RULES].replace("variants:\n", VARIANTS) + FENCES
    pads = "```pad\nvariants: {short: {wins: low}}\n```\n\n```pad\ntrack: {Coins: {target: 9}}\n```\n"
    files["docs/games/7-wonders/table.md"] = pads
    files["docs/games/nests/index.md"] = f"---\nplayers: 2\nminutes: 5\n{VARIANTS}---\n{FENCES}"
    read = built(files)
    assert named_by(read, "games/7-wonders", "tableside-tool") == [
        ["guilds", "short"],
        ["Double guilds", "short"],
    ]
    assert named_by(read, "games/7-wonders/table", "tableside-pad") == [["guilds"], ["guilds", "short"]]
    assert named_by(read, "games/nests", "tableside-tool") == [[], ["Double guilds"]]
    assert named_by(read, "games/nests/table", "tableside-pad") == [[]]


@pytest.mark.slow
def test_only_a_match_ignores_an_amendment_and_nothing_ignores_a_built_in_variant(built):
    rules = "---\nvariants: {tidy: Tidy, loud: Loud, rich: {set: {tempura: 6}}}\n---\n"
    files = {"docs/games/sushi-go/house-rules.md": rules, "simulators/sushi_go_house_rules.py": AMENDMENT}
    read = built(files, games=["sushi-go"])
    assert named_by(read, "games/sushi-go/table", "tableside-pad") == [["loud"]]
    assert named_by(read, "games/sushi-go/learn", "tableside-practice") == [["loud"]]
    assert named_by(read, "games/sushi-go/play", "tableside-play .ts-table-notes") == [["tidy", "loud"]]


def test_a_stored_match_says_when_its_rules_have_gone():
    def played(moves):
        game = {"seed": 1, "players": 2, "variants": ["gone"], "moves": moves}
        return play(slug="briscola", game=game, step={}, rules_url="")

    assert played([])["phase"] != "refused"
    assert "is no longer on this site" in played([])["html"]
    stuck = played(["a card of the old rules"])
    assert (stuck["phase"], stuck["moves"]) == ("refused", ["a card of the old rules"])
    assert "cannot go on" in stuck["html"]
