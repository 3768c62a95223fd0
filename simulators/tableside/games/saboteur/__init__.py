"""Saboteur."""

from tableside import Conditions, Game, Tool
from tableside.games.saboteur import board, paths, rewards, scoring, seating
from tableside.games.saboteur.match import moves
from tableside.games.saboteur.rules import Rule, Rules

GAME = Game(
    "saboteur",
    Rules(),
    cites=Rule,
    tools=(
        Tool(paths.path, paths.deal, board.view, paths.drill),
        Tool(rewards.gold, rewards.deal, seating.view, drill=rewards.drill),
        Tool(scoring.score, scoring.deal),
    ),
    variants={
        "no-confessions": Rules(),
        "gold-per-player": Rules(gold_per_player=True),
        "broken-tools": Rules(broken_tools_forfeit=True),
        "selfish-dwarf": Rules(selfish_dwarf=True),
    },
    conditions={"selfish-dwarf": Conditions(requires=("gold-per-player",))},
    match=moves.Saboteur(),
)
