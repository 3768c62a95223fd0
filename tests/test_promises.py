"""What links, programs and stored games rely on. `formats/1-games.json` is never regenerated, only added to."""

import json
import re

import pytest

import tableside
from tableside.playing import replay
from tests.harness import ROOT
from tests.pages import about

RELEASED = json.loads((ROOT / "tests" / "formats" / "1-games.json").read_text("utf-8"))


@pytest.mark.parametrize("slug", RELEASED)
def test_addresses_anchors_and_variants_remain(site, slug):
    for page, anchors in RELEASED[slug]["anchors"].items():
        html = (site / "games" / slug / page / "index.html").read_text("utf-8")
        assert set(anchors.split()) <= set(re.findall(r'\sid="([^"]+)"', html))
    assert set(RELEASED[slug]["variants"]) <= set(about(slug).variants)


@pytest.mark.parametrize("slug", RELEASED)
def test_tools_take_the_same_input_and_give_the_same_fields(slug):
    for name, tool in RELEASED[slug]["tools"].items():
        assert set(tool["gives"]) <= set(tableside.run(f"{slug}.{name}", tool["input"])["result"])


@pytest.mark.parametrize("slug", [slug for slug in RELEASED if "play" in RELEASED[slug]])
def test_a_stored_game_against_the_computer_replays_to_its_end(slug):
    match, end = replay(slug, **RELEASED[slug]["play"])
    assert match.turn(end.state) is None
