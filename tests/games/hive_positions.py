"""Positions that Hive's tests share, and short ways to ask about one."""

import tableside
from tableside.games.hive.rules import Rules

EVERY_BUG = Rules(mosquito=True, ladybug=True)
ROW = "Base+ML;+wQ;+bQ wQ-;+bA1 bQ-"
CUP = r"Base+ML;+wQ;+wG1 wQ/;+bG1 wG1-;+bQ wQ\;+bS1 bQ-"  # five pieces round the space east of wQ
TOWERS = r"Base+ML;+wA1;+bA1 wA1/;+bB1 bA1;+bG1 wA1\;+wQ -wA1;+bQ wQ\ "
NO_QUEENS = "Base;wA1;bA1 wA1-;wA2 -wA1;bA2 bA1-;wA3 -wA2;bA3 bA2-"
STUCK = r"Base;+wG1;+wQ wG1-;+bQ wQ-;+bB1 wG1;+bB2 wQ"
RING = r"Base;+bQ;+bA1 bQ/;+bG1 \bQ;+wS1 -bQ;+wG1 /bQ;+bB1 bQ\ "


def moves(game, *variants):
    return tableside.run("hive.moves", {"game": game}, variants)["result"]


def check(game, move, *variants):
    return tableside.run("hive.check", {"game": game, "move": move}, variants)["result"]
