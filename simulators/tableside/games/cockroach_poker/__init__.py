"""Cockroach Poker Royal."""

from tableside import Game, Tool
from tableside.games.cockroach_poker import calling
from tableside.games.cockroach_poker.match import moves
from tableside.games.cockroach_poker.rules import Rule, Rules

GAME = Game(
    "cockroach-poker",
    Rules(),
    cites=Rule,
    tools=(Tool(calling.call, calling.deal, calling.view, drill=calling.drill),),
    variants={
        "no-specials": Rules(specials=False),
        "royal-claim": Rules(penalty_on_claim=True),
        "random-start": Rules(),
    },
    match=moves.CockroachPoker(),
)
