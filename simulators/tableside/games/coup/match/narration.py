"""What the reader is told of an action, of what comes of it, and of a move that is not allowed."""

from typing import NoReturn

from tableside import refuse
from tableside.games.coup import turns
from tableside.games.coup.match.state import Decision, View, legal_actions, legal_keeps
from tableside.games.coup.rules import BLOCKED_BY, CLAIMS, COSTS, Action, Rule, named
from tableside.games.coup.rulings import why_barred
from tableside.games.coup.turns import Event, Kind, Turn
from tableside.matches import Log
from tableside.seating import does, whom
from tableside.words import count


def deed(action: Action, target: int | None) -> str:
    """The action and its target, such as "Steal against you"."""
    return f"{action.title()} against {whom(target)}" if target else action.title()


def describe(view: View, move: str) -> str:
    """A legal move in a few words."""
    decision = view.open.decision
    if decision == Decision.ACTION:
        return deed(*legal_actions(view)[move])
    if decision in (Decision.FIRST_CARD, Decision.EXCHANGE):
        return f"Keep the {named(legal_keeps(view)[move])}"
    match move.split():
        case ["block", card]:
            return f"Block with the {card.title()}"
        case ["lose", card]:
            return f"Give up the {card.title()}"
        case ["show"]:
            return f"Show the {view.open.claim.character.title()}"
    return "Challenge" if move == "challenge" else "Allow it"


def tell_action(turn: Turn, log: Log) -> None:
    claim = f", claiming the {CLAIMS[turn.action].title()}" if turn.action in CLAIMS else ""
    log.tell(f"{does(turn.seat, 'choose')} {deed(turn.action, turn.target)}{claim}.", Rule.ACTIONS)


def tell_event(turn: Turn, event: Event, log: Log) -> None:
    """For an event that moves no card."""
    seat = event.seat
    coins = count(abs(event.coins), "coin")
    match event.kind:
        case Kind.PAYS:
            log.tell(f"{does(seat, 'pay')} {coins}.", Rule.ACTIONS)
        case Kind.IS_REFUNDED:
            log.tell(f"{does(seat, 'get')} the {coins} back.", Rule.CHALLENGES)
        case Kind.IS_BLOCKED:
            spent = ", and the coins stay spent" if turn.action in COSTS else ""
            log.tell(f"The block stands{spent}.", Rule.BLOCKS)
        case Kind.TAKES:
            verb = "steal" if turn.action == Action.STEAL else "take"
            log.tell(f"{does(seat, verb)} {coins}.", Rule.ACTIONS)
        case Kind.IS_OUT:
            log.tell(f"{does(seat, 'are', 'is')} out.", Rule.BEING_OUT)


def refuse_move(view: View, move: str) -> NoReturn:
    """Say why a move that is not legal is not."""
    match view.open.decision:
        case Decision.ACTION:
            action = next((action for action in Action if move.startswith(action)), None)
            if action and action not in turns.actions(view.own.coins, view.rules):
                refuse("", *why_barred(action, view.own.coins, "You have", view.rules))
            refuse("", "Choose one action, and aim it only at a rival who is still in.", Rule.ACTIONS)
        case Decision.BLOCK:
            action = view.open.announced.action
            if move == "challenge" and action not in CLAIMS:
                refuse("", f"{action.title()} claims no character, so it cannot be challenged.", Rule.ACTIONS)
            either = named(BLOCKED_BY[action], "or")
            refuse("", f"Block by claiming the {either}, or allow it.", Rule.BLOCKS)
        case Decision.CHALLENGE:
            refuse("", "Challenge the claim, or allow it. Any block comes afterwards.", Rule.TURN)
        case Decision.PROOF if move == "show":
            text = f"You have no face-down {view.open.claim.character.title()}, so you must give up a card."
            refuse("", text, Rule.CHALLENGES)
        case Decision.PROOF | Decision.LOSS:
            refuse("", "Choose one of your face-down cards to give up.", Rule.LOSING_INFLUENCE)
        case Decision.FIRST_CARD:
            refuse("", "Keep one of the five characters.", Rule.CHOOSE_A_CARD)
    refuse("", "Keep as many cards as you had face down, and put two back.", Rule.ACTIONS)
