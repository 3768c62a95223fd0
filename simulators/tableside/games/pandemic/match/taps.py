"""The taps that make each move. What has been tapped so far is the layout's `picked`."""

from collections.abc import Iterator
from itertools import permutations
from typing import Literal, NamedTuple

from tableside.games.pandemic.cities import Disease
from tableside.games.pandemic.match.cards import Event
from tableside.games.pandemic.match.narration import describe
from tableside.games.pandemic.match.options import FREE_WAYS, TRAVEL, Kind, Move, free_moves, options
from tableside.games.pandemic.match.state import Phase, Table
from tableside.scenes import Edit
from tableside.seating import whom
from tableside.words import sentence

Zone = Literal["map", "hand", "seat", "button", "partner"]  # the last is an event in a partner's hand


class Tap(NamedTuple):
    zone: Zone
    name: str


Route = tuple[Tap, ...]


class Taps(NamedTuple):
    made: Route
    edits: dict[Tap, Edit]  # what each tap that can come next does
    moves: list[Move]  # those that they lead to

    def edit(self, zone: Zone, name: object) -> Edit | None:
        return self.edits.get(Tap(zone, str(name)))

    def has_made(self, zone: Zone, name: object) -> bool:
        return Tap(zone, str(name)) in self.made


NO_TAPS = Taps((), {}, [])
_latest: list[tuple[Table, dict[str, Taps]]] = []  # a hint tries many picks on one table


def taps_after(table: Table, picked: str) -> Taps:
    """A pick that leads nowhere is ignored."""
    if not _latest or _latest[0][0] is not table:
        _latest[:] = [(table, _by_pick(table))]
    found = _latest[0][1]
    return found.get(picked) or found[""]


def _by_pick(table: Table) -> dict[str, Taps]:
    found: dict[str, Taps] = {}
    for text, move in options(table).items():
        for route in _routes(table, move):
            picked = ""
            for number, tap in enumerate(route):
                taps = found.setdefault(picked, Taps(route[:number], {}, []))
                picked += f"{tap.zone}:{tap.name}/"
                taps.edits[tap] = {"move": text} if number == len(route) - 1 else {"picked": picked}
                taps.moves.append(move)
    return found


def _city(city: object) -> Tap:
    return Tap("map", str(city))


def _card(card: object) -> Tap:
    return Tap("hand", str(card))


def _button(label: object) -> Tap:
    return Tap("button", str(label))


def _routes(table: Table, move: Move) -> Iterator[Route]:
    if move.kind in TRAVEL:
        pawn = () if move.seat == table.active else (Tap("seat", str(move.seat)),)
        yield from ((*pawn, *route) for route in _journeys(table, move))
    elif move.kind == Kind.PLAY:
        yield _event(table, move)
    elif move.kind == Kind.DISCARD:
        (card,) = move.cards
        yield (_card(card), _button("Discard it")) if isinstance(card, Event) else (_card(card),)
    elif move.kind == Kind.KEEP:
        yield (_button(move.role),)
    elif move.kind == Kind.NEXT:
        yield (_button(move.city),)
    elif move.kind == Kind.WAIT:
        yield (_button("Not now"),)
    elif move.kind == Kind.DRAW and table.actions:
        yield _button("Draw"), _button(describe(table, move))  # a slip would cost actions
    elif move.kind in (Kind.DRAW, Kind.EPIDEMIC, Kind.INFECT, Kind.ONE):
        yield (_button(describe(table, move)),)
    else:
        yield from _actions(table, move)


def _journeys(table: Table, move: Move) -> Iterator[Route]:
    """A flight can begin with its card, or with its goal if there is no free way there."""
    goal = _city(move.city)
    if move.kind in FREE_WAYS:
        yield (goal,)
        return
    card = _card(move.cards[0])
    if all(free.city != move.city for free in free_moves(table, move.seat)):
        named = _button(f"{sentence(move.kind)} flight: discard {card.name}")
        yield goal, card if move.kind == Kind.OPERATIONS else named
    yield (card, _button(f"Fly to {move.city}")) if move.kind == Kind.DIRECT else (card, goal)


def _actions(table: Table, move: Move) -> Iterator[Route]:
    here = table.at(table.active)
    if move.kind == Kind.TREAT:
        has_one_colour = sum(bool(table.held(here, disease)) for disease in Disease) == 1
        colour = () if has_one_colour else (_button(sentence(str(move.disease))),)
        yield from ((start, *colour) for start in (_button("Treat"), _city(here)))
    elif move.kind == Kind.BUILD:
        yield (_button("Build"), _city(move.moved)) if move.moved else (_button("Build"),)
    elif move.kind == Kind.CURE:
        kept = [card for card in table.city_cards(table.active, move.disease) if card not in move.cards]
        yield from ((_button(f"Cure {move.disease}"), *map(_card, order)) for order in permutations(kept))
    elif move.kind == Kind.GIVE:
        yield _card(move.cards[0]), _button(f"Give to {whom(move.seat)}")
        yield _button("Share"), _card(move.cards[0]), _button(f"Give to {whom(move.seat)}")
    elif move.kind == Kind.TAKE:
        yield _button("Share"), _button(move.cards[0])
    else:
        yield _button("Store"), _button(move.cards[0])


def _event(table: Table, move: Move) -> Route:
    (event,) = move.cards
    if table.phase == Phase.INTENSIFY:
        return (_city(move.city),)
    start = _card(event) if event in table.events(table.decider) else Tap("partner", str(event))
    match event:
        case Event.AIRLIFT:
            return start, Tap("seat", str(move.seat)), _city(move.city)
        case Event.GRANT:
            return start, *map(_city, filter(None, (move.moved, move.city)))
        case Event.RESILIENT:
            return start, _city(move.city)
    return start, _button(f"Play {event}")
