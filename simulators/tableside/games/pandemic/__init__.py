"""Pandemic."""

from tableside import Conditions, Game, Tool
from tableside.games.pandemic import close_up, decks, epidemics, infecting, outbreaks, views
from tableside.games.pandemic.match import moves
from tableside.games.pandemic.rules import Rule, Rules

GAME = Game(
    "pandemic",
    Rules(),
    cites=Rule,
    tools=(
        Tool(outbreaks.outbreak, outbreaks.deal, views.card_view, drill=close_up.drill),
        Tool(decks.deck, decks.deal, decks.view),
        Tool(epidemics.odds, epidemics.deal, epidemics.view),
        Tool(infecting.infect, infecting.deal, views.step_view),
    ),
    variants={
        "standard": Rules(epidemics=5),
        "heroic": Rules(epidemics=6),
        "two-roles": Rules(choice_of_roles=True),
    },
    conditions={"heroic": Conditions(excludes=("standard",))},
    match=moves.Pandemic(),
)
