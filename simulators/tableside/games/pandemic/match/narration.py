"""Puts moves, infections, refusals and the ending into words."""

from typing import NoReturn

from tableside import refuse
from tableside.games.pandemic.cities import Disease
from tableside.games.pandemic.match.cards import Event, Role
from tableside.games.pandemic.match.options import TRAVEL, Kind, Move
from tableside.games.pandemic.match.state import Ending, Phase, Table
from tableside.games.pandemic.outbreaks import Infection, Status
from tableside.games.pandemic.rules import DRAW, HAND_LIMIT, Rule
from tableside.games.pandemic.spreading import Spread
from tableside.matches import Log
from tableside.seating import does, whom, whose
from tableside.words import count, listed, sentence

_FLIGHTS = {
    Kind.SHUTTLE: "a shuttle flight",
    Kind.DIRECT: "a direct flight",
    Kind.CHARTER: "a charter flight",
    Kind.OPERATIONS: "a special flight",
}
_RULES = {
    **dict.fromkeys(TRAVEL, Rule.MOVING),
    **dict.fromkeys((Kind.JOIN, Kind.OPERATIONS, Kind.STORE), Rule.ROLES),
    Kind.PLAY: Rule.EVENTS,
    Kind.DISCARD: Rule.DRAWING,
    Kind.KEEP: Rule.TWO_ROLES,
}


def describe(table: Table, move: Move) -> str:
    """As an order, such as "Drive to Paris"."""
    return sentence(" ".join(_worded(table, move)))


def _worded(table: Table, move: Move) -> tuple[str, str]:
    """A regular verb, and what follows it."""
    if move.kind in TRAVEL:
        return _travel(table, move)
    cards = listed(move.cards)
    if move.kind == Kind.PLAY:
        return "play", f"{cards}{_effect(move)}"
    cities = count(table.to_turn_up, "city", "cities")
    return {
        Kind.TREAT: ("treat", f"{move.disease} in {table.at(table.active)}"),
        Kind.BUILD: ("build", f"a station in {move.city}{_taken_from(move)}"),
        Kind.GIVE: ("give", f"{cards} to {whom(move.seat or 1)}"),
        Kind.TAKE: ("take", f"{cards} from {whom(move.seat or 1)}"),
        Kind.CURE: ("cure", str(move.disease)),
        Kind.STORE: ("store", cards),
        Kind.DISCARD: ("discard", cards),
        Kind.KEEP: ("keep", f"the {move.role}"),
        Kind.NEXT: ("put", f"{move.city} next"),
        Kind.WAIT: ("play", "no event"),
        Kind.DRAW: ("draw", count(DRAW, "card")),
        Kind.EPIDEMIC: ("resolve", "the second epidemic"),
        Kind.INFECT: ("infect", cities) if table.to_turn_up else ("end", "the turn"),
        Kind.ONE: ("infect", "1 first"),
    }[move.kind]


def _travel(table: Table, move: Move) -> tuple[str, str]:
    paying = f", discarding {move.cards[0]}" if move.cards and move.kind != Kind.DIRECT else ""
    if move.seat != table.active:
        by = f" by {_FLIGHTS[move.kind]}" if move.kind in _FLIGHTS else ""
        return "move", f"{whose(move.seat)} pawn to {move.city}{by}{paying}"
    if move.kind == Kind.JOIN:
        return "join", f"{whom(table.pawns.index(move.place) + 1)} in {move.city}"
    if move.kind == Kind.DRIVE:
        return "drive", f"to {move.city}"
    return "take", f"{_FLIGHTS[move.kind]} to {move.city}{paying}"


def _effect(move: Move) -> str:
    match move.cards[0]:
        case Event.AIRLIFT:
            return f", moving {whose(move.seat)} pawn to {move.city}"
        case Event.GRANT:
            return f", for a station in {move.city}{_taken_from(move)}"
        case Event.RESILIENT:
            return f", removing the {move.city} infection card"
    return ""


def _taken_from(move: Move) -> str:
    return f", moved from {move.moved}" if move.moved else ""


def tell_move(before: Table, move: Move, after: Table, log: Log) -> None:
    seat = before.holder(Event(str(move.cards[0]))) if move.kind == Kind.PLAY else before.decider
    verb, rest = _worded(before, move)
    log.tell(f"{does(seat, verb)} {rest}.", _RULES.get(move.kind, Rule.ACTIONS))
    for disease in Disease:
        if move.kind != Kind.TREAT and after.supply(disease) > before.supply(disease):
            log.tell(f"The Medic clears the {disease} cubes from {after.city_of(Role.MEDIC)}.", Rule.ROLES)
        if after.status(disease) == Status.ERADICATED != before.status(disease):
            log.tell(f"{sentence(disease)} is eradicated.", Rule.ERADICATION)


def tell_infection(infection: Infection, spread: Spread, log: Log) -> None:
    city = infection.infect
    if infection.status == Status.ERADICATED:
        log.tell(f"{city} gets no cube: {city.disease} is eradicated.", Rule.ERADICATION)
    elif city in infection.shields:
        log.tell(f"The {infection.shields[city]} protects {city}.", Rule.ROLES)
    elif spread.placed:
        text = f"{city} is infected: now {spread.cubes[city]} {city.disease}."
        log.tell(text, Rule.EPIDEMICS if infection.epidemic else Rule.INFECTING_CITIES)
    for number, link in enumerate(spread.chain, 1):
        into = f", into {listed(link.infects)}" if link.infects else ""
        rule = Rule.CHAIN_REACTIONS if number > 1 else Rule.OUTBREAKS
        log.tell(f"Outbreak {infection.so_far + number}: {link.city}{into}.", rule)


def ending_of(table: Table) -> tuple[str, Rule]:
    match table.ending:
        case Ending.CURES:
            return f"The team wins, with {count(len(table.cured), 'cure')}", Rule.WINNING
        case Ending.OUTBREAKS:
            return f"The team loses, on outbreak {table.outbreaks}", Rule.LOSING
        case Ending.CUBES:
            return f"The team loses: the {table.latest[-1].disease} cubes have run out", Rule.LOSING
    return "The team loses: the player cards have run out", Rule.LOSING


def turn_down(table: Table, move: str) -> NoReturn:
    """Says why a move that is not among the options cannot be made."""
    if table.ending:
        refuse("", "The game is over.", ending_of(table)[1])
    if table.phase == Phase.ROLES:
        refuse("", "Keep one of the two roles that you were dealt.", Rule.TWO_ROLES)
    if table.forecast:
        refuse("", "First put the Forecast's cards back.", Rule.EVENTS)
    if table.overfull:
        refuse("", f"First discard or play events, down to {HAND_LIMIT} cards.", Rule.DRAWING)
    if table.phase == Phase.INTENSIFY:
        refuse("", "Only Resilient Population can be played in the middle of an epidemic.", Rule.EVENTS)
    if table.asked:
        refuse("", "Only events can be played on another player's turn.", Rule.EVENTS)
    _turn_down_action(table, move)


def _turn_down_action(table: Table, move: str) -> NoReturn:
    kind, *parts = move.split("/")
    if not table.actions:
        refuse("", "You have no actions left this turn.", Rule.TURN)
    if kind == Kind.DRIVE and parts:
        text = f"{parts[-1]} is not one link away. To fly, you need its card, or that of the city being left."
        refuse("", text, Rule.MOVING)
    if kind == Kind.TREAT:
        refuse("", f"There is no such cube to treat in {table.at(table.active)}.", Rule.ACTIONS)
    if kind == Kind.CURE:
        cards = table.cure_takes(table.active)
        refuse("", f"A cure takes {cards} cards of one colour, at a research station.", Rule.ACTIONS)
    refuse("", "That is not something that you can do now.", Rule.TURN)
