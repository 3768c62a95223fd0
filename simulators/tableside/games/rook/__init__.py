"""Rook."""

from tableside import Game, Tool
from tableside.games.rook import following, scoring, tricks
from tableside.games.rook.match import moves
from tableside.games.rook.rules import Rule, Rules

GAME = Game(
    "rook",
    Rules(),
    cites=Rule,
    tools=(
        Tool(tricks.trick, tricks.deal, tricks.view, tricks.drill),
        Tool(following.legal, following.deal, following.view, following.drill),
        Tool(scoring.score, scoring.deal, drill=scoring.drill),
    ),
    close=scoring.close,
    match=moves.Rook(),
)
