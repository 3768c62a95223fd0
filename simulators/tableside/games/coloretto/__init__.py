"""Coloretto."""

from tableside import Conditions, Game, Tool
from tableside.games.coloretto import scoring
from tableside.games.coloretto.match import moves
from tableside.games.coloretto.rules import Rule, Rules

GAME = Game(
    "coloretto",
    Rules(),
    cites=Rule,
    tools=(Tool(scoring.score, scoring.deal, drill=scoring.drill),),
    variants={
        "minus-one": Rules(minus_one=True),
        "drop-brown": Rules(drop_brown=True),
        "golden-joker": Rules(golden_joker=True),
        "grey-side": Rules(grey_side=True),
    },
    conditions={"drop-brown": Conditions(players=(2, 3))},
    match=moves.Coloretto(),
)
