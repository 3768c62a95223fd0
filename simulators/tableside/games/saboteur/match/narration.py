"""Puts plays, and the end of a round, into words."""

from tableside.games.saboteur.cards import OPPOSITE, Card
from tableside.games.saboteur.match.pack import Action, HandCard, Role
from tableside.games.saboteur.match.state import Deed, Play, State
from tableside.games.saboteur.maze import GOALS, Space
from tableside.games.saboteur.rules import Rule
from tableside.matches import Log
from tableside.seating import does, name, reader, whom, whose
from tableside.words import figure, listed


def called(card: HandCard) -> str:
    """As players say it."""
    if isinstance(card, Action):
        return str(card)
    if card.kind != "tunnel":
        return card.kind
    if len(card.sides) == 2:
        return "straight" if OPPOSITE[card.sides[0]] in card.sides else "bend"
    return "junction" if len(card.sides) == 3 else "crossing"


def goal_called(card: Card) -> str:
    return "the treasure" if card.kind == "treasure" else "a stone"


def where(space: Space) -> str:
    """
    >>> where((3, 0)), where((-1, -2))
    ('row 3, middle', 'row −1, 2 left')
    """
    row, column = space
    across = f"{abs(column)} {'left' if column < 0 else 'right'}" if column else "middle"
    return f"row {figure(row)}, {across}"


def as_order(play: Play) -> str:
    """For a hint or a review."""
    if play.is_pass:
        return f"Discard the {called(play.card)}"
    if play.space is None:
        return f"{'Break' if play.card.kind == 'broken' else 'Repair'} {whose(play.target)} {play.tool}"
    if play.card.kind == "map":
        return f"Look at the {GOALS[play.space]} goal"
    if play.card.kind == "rockfall":
        return f"Remove the card in {where(play.space)}"
    return f"Lay the {called(play.card)} in {where(play.space)}"


def tell_deed(deed: Deed, state: State, log: Log) -> None:
    seat, play = deed.seat, deed.play
    if play is None:
        log.tell(f"{does(seat, 'discard')} a card face down.", Rule.TAKING_A_TURN)
    elif play.space is None:
        verb = "break" if play.card.kind == "broken" else "repair"
        owner = "their own" if play.target == seat != reader() else whose(play.target)
        log.tell(f"{does(seat, verb)} {owner} {play.tool}.", Rule.ACTION_CARDS)
    elif play.card.kind == "map":
        log.tell(f"{does(seat, 'look')} at the {GOALS[play.space]} goal.", Rule.ACTION_CARDS)
        log.tell(f"It is {goal_called(dict(state.goals)[play.space])}.", Rule.ACTION_CARDS, only_to=[seat])
    elif play.card.kind == "rockfall":
        log.tell(f"{does(seat, 'play')} a rockfall in {where(play.space)}.", Rule.ACTION_CARDS)
    else:
        log.tell(f"{does(seat, 'lay')} a {called(play.card)} in {where(play.space)}.", Rule.LAYING_A_PATH)
    for goal, card in deed.turned_up:
        log.tell(f"The {GOALS[goal]} goal is {goal_called(card)}.", Rule.REACHING_A_GOAL)


def tell_ending(state: State, log: Log) -> None:
    table = state.open
    roles = dict(zip(table.seats, state.roles, strict=False))
    if not table.maze.treasure_found:
        log.tell("Nobody can play, so the treasure is missed.", Rule.END_OF_A_ROUND)
    log.tell(_unmasked([seat for seat in roles if roles[seat] is Role.SABOTEUR]), Rule.END_OF_A_ROUND)
    for seat, role in roles.items():
        if role is Role.SELFISH:
            log.tell(f"{does(seat, 'were', 'was')} the Selfish Dwarf.", Rule.SELFISH_DWARF)
    if table.maze.treasure_found and table.rules.broken_tools_forfeit:
        for seat, role in roles.items():
            if role is Role.MINER and table.broken[seat - 1]:
                log.tell(f"{does(seat, 'have', 'has')} a broken tool: no gold.", Rule.BROKEN_TOOLS)


def _unmasked(saboteurs: list[int]) -> str:
    if not saboteurs:
        return "There was no saboteur."
    first, *others = saboteurs
    if not others:
        return f"{does(first, 'were', 'was')} the saboteur."
    return f"{listed([name(first), *map(whom, others)])} were the saboteurs."
