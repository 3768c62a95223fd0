"""Reads the samples in `formats/`. A release made them, so they are added to and never regenerated."""

import json

from tests.support.harness import ROOT

FORMATS = ROOT / "tests" / "support" / "formats"


def sample(name):
    return json.loads((FORMATS / name).read_text("utf-8"))


GAMES = sample("1-games.json")

# Finished games against the computer, by slug and name. Each game's first keeps its moves in GAMES.
MATCHES = {
    (slug, name): match if "play" in match else {**match, "play": GAMES[slug]["play"]}
    for file in ("1-matches.json", "2-matches.json")
    for slug, matches in sample(file).items()
    for name, match in matches.items()
}
