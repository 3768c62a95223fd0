"""The cards that are dealt: paths, actions, goals and roles."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import Literal

from tableside import Face
from tableside.games.saboteur.cards import PATH_CARDS, TREASURE, Card
from tableside.games.saboteur.rules import SABOTEUR_CARDS, Gold, Rules

TOOLS = ("pick", "lamp", "cart")


@dataclass(frozen=True)
class Action:
    kind: Literal["broken", "repair", "map", "rockfall"]
    tools: tuple[str, ...] = ()

    def __str__(self) -> str:
        tools = " or ".join(self.tools)
        return {"broken": f"broken {tools}", "repair": f"{tools} repair"}.get(self.kind, self.kind)

    @property
    def face(self) -> Face:
        places = ("left", "right") if len(self.tools) == 2 else ("small",)
        tools = " ".join(f"{place}-{tool}" for place, tool in zip(places, self.tools, strict=False))
        symbols = {
            "broken": f"red-ring {tools} struck",
            "repair": f"green-ring {tools}",
            "map": "paper",
            "rockfall": "rocks",
        }
        return Face(symbol=f"cave {symbols[self.kind]}", form="tile")


class Role(StrEnum):
    MINER = "miner"
    SABOTEUR = "saboteur"
    SELFISH = "Selfish Dwarf"

    @property
    def with_article(self) -> str:
        return f"the {self}" if self is Role.SELFISH else f"a {self}"


HandCard = Card | Action

MAP = Action("map")
ROCKFALL = Action("rockfall")
PACK: tuple[HandCard, ...] = (
    *(card for card in PATH_CARDS for _ in range(card.copies)),
    *[Action("broken", (tool,)) for tool in TOOLS] * 3,
    *[Action("repair", (tool,)) for tool in TOOLS] * 2,
    *(Action("repair", pair) for pair in combinations(TOOLS, 2)),
    *[MAP] * 6,
    *[ROCKFALL] * 3,
)
GOAL_CARDS = (TREASURE, Card("stone", ("up", "right")), Card("stone", ("up", "left")))
GOLD_CARDS = tuple(card for card in Gold for _ in range(card.copies or 0))


def ways_round(card: HandCard) -> tuple[HandCard, ...]:
    """The card, and the same after half a turn if that makes a difference."""
    return (card, card.turned) if isinstance(card, Card) and card.turned != card else (card,)


BY_NAME = {str(way): way for card in PACK for way in ways_round(card)}


def as_held(card: HandCard) -> HandCard:
    """A hand holds its path cards upright."""
    return card.upright if isinstance(card, Card) else card


def role_cards(players: int, rules: Rules) -> list[Role]:
    """One more than there are players."""
    roles = [Role.SABOTEUR] * SABOTEUR_CARDS[players]
    if rules.selfish_dwarf:
        roles.append(Role.SELFISH)
    return roles + [Role.MINER] * (players + 1 - len(roles))
