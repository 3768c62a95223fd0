"""Which plays the rules allow, and why they forbid the others."""

import re
from collections.abc import Iterator

from tableside import refuse
from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match.pack import BY_NAME, Action, HandCard, as_held, ways_round
from tableside.games.saboteur.match.state import Cards, Open, Play
from tableside.games.saboteur.maze import Space
from tableside.games.saboteur.rules import Rule
from tableside.seating import does, whose
from tableside.words import sentence

NEXT_ROUND = "next round"

_SPELLINGS = (
    r"discard (?P<card>.+)",
    r"(?P<card>.+) at (?P<row>-?\d\d?),(?P<column>-?\d\d?)",
    r"(?P<card>.+) on (?P<target>[1-9]\d?) (?P<tool>\w+)",
)
_PATH_FAULTS = {
    Rule.LAYING_A_PATH: "A path card goes in an empty space.",
    Rule.UNBROKEN_TUNNEL: "No unbroken tunnel from the start opens onto that space.",
    Rule.MATCHING_EDGES: "Path must meet path, and rock must meet rock.",
}


def keeping(card: object) -> str:
    """The move that keeps a gold card."""
    return f"keep {card}"


def every_play(table: Open, hand: Cards) -> list[Play]:
    """For the player whose turn it is."""
    cards = list(dict.fromkeys(hand))
    return [*(play for card in cards for play in uses(table, table.to_play, card)), *map(Play, cards)]


def uses(table: Open, seat: int, card: HandCard) -> Iterator[Play]:
    """Each way to play a card face up."""
    maze = table.maze
    if isinstance(card, Card):
        for way in () if table.broken[seat - 1] else ways_round(card):
            assert isinstance(way, Card)
            yield from (Play(way, space) for space in sorted(maze.ends) if not maze.fault(way, space))
    elif card.kind == "map":
        yield from (Play(card, goal) for goal in table.face_down)
    elif card.kind == "rockfall":
        yield from (Play(card, space) for space in maze.cards if maze.can_fall(space))
    else:
        for target in table.seats:
            yield from (Play(card, target=target, tool=tool) for tool in tools_for(table, card, target))


def tools_for(table: Open, card: Action, target: int) -> list[str]:
    """Those of a player's tools that the card can break or repair."""
    return [tool for tool in card.tools if (tool in table.broken[target - 1]) == (card.kind == "repair")]


def read(move: str) -> Play:
    found = next(filter(None, (re.fullmatch(spelling, move) for spelling in _SPELLINGS)), None)
    if found is None or found["card"] not in BY_NAME:
        refuse("", "Lay a path, play an action or discard a card.", Rule.TAKING_A_TURN)
    parts = found.groupdict()
    space = (int(parts["row"]), int(parts["column"])) if "row" in parts else None
    return Play(BY_NAME[parts["card"]], space, int(parts.get("target", 0)), parts.get("tool", ""))


def check(table: Open, hand: Cards, play: Play) -> None:
    """Refuses a play that the rules forbid."""
    card = play.card
    if as_held(card) not in hand:
        refuse("", "Play one of the cards in your hand.", Rule.TAKING_A_TURN)
    if play.is_pass:
        return
    if isinstance(card, Card):
        _check_path(table, card, play.space)
    elif play not in uses(table, table.to_play, card):
        refuse("", _action_fault(table, card, play), Rule.ACTION_CARDS)


def _check_path(table: Open, card: Card, space: Space | None) -> None:
    if table.broken[table.to_play - 1]:
        refuse("", "You cannot lay a path while a tool of yours is broken.", Rule.ACTION_CARDS)
    rule = table.maze.fault(card, space) if space else Rule.LAYING_A_PATH
    if rule:
        refuse("", _PATH_FAULTS[rule], rule)


def _action_fault(table: Open, card: Action, play: Play) -> str:
    if card.kind == "map":
        return "A map looks at a face-down goal."
    if card.kind == "rockfall":
        return "A rockfall removes a path card, but not the start or a goal."
    if play.target not in table.seats or play.tool not in card.tools:
        return "Play it on a player, for a tool that it shows."
    if card.kind == "broken":
        return f"{does(play.target, 'have', 'has')} a broken {play.tool} already."
    return sentence(f"{whose(play.target)} {play.tool} is not broken.")
