"""The table as one player sees it."""

from collections.abc import Sequence
from dataclasses import replace

from tableside import Face
from tableside.games.pandemic.cities import City, Disease
from tableside.games.pandemic.match import board
from tableside.games.pandemic.match.cards import CITIES, POWERS, Card, Event, Role
from tableside.games.pandemic.match.options import Kind
from tableside.games.pandemic.match.state import Phase, Table, View
from tableside.games.pandemic.match.taps import NO_TAPS, Taps, taps_after
from tableside.games.pandemic.rules import HAND_LIMIT
from tableside.layouts import Layout, Place
from tableside.matches import BACK
from tableside.scenes import Edit, Item, Row, Scene, chip
from tableside.seating import name, whose
from tableside.words import count, listed, ordinal, sentence

_PAGES = ("Hands", "Infections", "Discards")  # to look through, in place of the map
_SHORT = {Role.PLANNER: "Planner", Role.OPERATIONS: "Ops Expert", Role.QUARANTINE: "Quarantine"}
_AFTER_A_TAP_ON: dict[str, str] = {
    "Store": "Store which event?",
    "Share": "Tap a card to give or take",
    Event.FORECAST: "Reorder the top 6 infection cards?",
    Event.QUIET_NIGHT: "Skip the next Infect step?",
    Event.RESILIENT: "Tap a ringed city to remove its card",
}


def lay_out(view: View, picked: str) -> Layout:
    table = view.table
    can_move = not table.ending and table.decider == view.seat
    if can_move and picked in _PAGES:
        return _looking(view, picked)
    taps = taps_after(table, picked) if can_move else NO_TAPS
    labels = {tap.name: edit for tap, edit in taps.edits.items() if tap.zone == "button"}
    cities = tuple(_named(CITIES[label], edit) for label, edit in labels.items() if label in CITIES)
    buttons = [chip(label, edit) for label, edit in labels.items() if label not in CITIES]
    if taps.made:
        buttons.append(BACK)
    elif can_move and table.phase != Phase.ROLES:
        buttons.append(chip("Cards", {"picked": _PAGES[0]}))
    return Layout(
        _prompt(table, taps) if can_move else "",
        places=tuple(_place(view, seat, taps) for seat in table.seats),
        middle=_middle(table, taps, cities),
        hand=_hand(view, taps),
        choices=tuple(buttons),
    )


def _middle(table: Table, taps: Taps, cities: tuple[Item, ...]) -> Scene:
    """Cards to choose from take the map's place."""
    if table.offered:
        return tuple(Row(f"The {role} {POWERS[role]}", (_pawn(role),)) for role in table.offered)
    if not cities:
        return board.markers(table), board.world(table, taps)
    if any(move.kind == Kind.TAKE for move in taps.moves):
        return (Row("Cards that you may take", cities),)
    noted = tuple(replace(item, note=_cubes(table, CITIES[item.label])) for item in cities)
    if table.forecast and table.forecast.placed:
        return Row("Back on the deck, from the top", tuple(map(_named, table.forecast.placed))), Row(
            "", noted
        )
    return (Row("Infection cards, and their cities' cubes", noted),)


def _cubes(table: Table, city: City) -> str:
    return count(table.held(city, city.disease), "cube")


def _face(card: Card) -> Face:
    if isinstance(card, City):
        return replace(card.face, form="card")
    return Face(symbol="star", colour="orange", caption=str(card))


def _named(card: Card, edit: Edit | None = None) -> Item:
    return Item(replace(_face(card), form="chip"), str(card), edit=edit)


def _pawn(role: Role) -> Item:
    return Item(role.face, f"The {role}'s pawn")


def _in_order(table: Table, seat: int) -> list[Card]:
    cities = [card for disease in Disease for card in sorted(table.city_cards(seat, disease))]
    return [*cities, *table.events(seat)]


def _hand(view: View, taps: Taps) -> tuple[Item, ...]:
    return tuple(
        Item(
            _face(card),
            str(card),
            mark="picked" if taps.has_made("hand", card) else "",
            note="stored" if card == view.table.stored else "",
            edit=taps.edit("hand", card),
        )
        for card in _in_order(view.table, view.seat)
    )


def _place(view: View, seat: int, taps: Taps) -> Place:
    table = view.table
    if seat > len(table.roles):
        return Place(seat)
    role = table.role(seat)
    return Place(
        seat,
        f"{_SHORT.get(role, role)}, {table.at(seat)}",
        items=(_pawn(role), *(_stacks(table, seat) if seat != view.seat else ())),
        mark="picked" if taps.has_made("seat", seat) else "",
        edit=taps.edit("seat", seat),
    )


def _stacks(table: Table, seat: int) -> list[Item]:
    """A partner's hand, by colour."""
    kinds: list[Sequence[Card]] = [
        *(table.city_cards(seat, disease) for disease in Disease),
        table.events(seat),
    ]
    return [
        Item(replace(_face(cards[0]), text=str(len(cards)), caption="", form="die"), listed(cards))
        for cards in kinds
        if cards
    ]


def _prompt(table: Table, taps: Taps) -> str:
    if taps.made:
        return _next_tap(table, taps)
    if table.phase == Phase.ROLES:
        return "Keep one role"
    if table.forecast:
        return f"Which card comes {ordinal(len(table.forecast.placed) + 1)}?"
    if table.overfull:
        return f"Tap a card to discard, down to {HAND_LIMIT}"
    if table.phase == Phase.INTENSIFY:
        return "Resilient Population? Tap a ringed city"
    if table.asked:
        return "Play an event first?"
    if table.phase == Phase.ACTIONS and table.actions:
        things = "city, card or player" if table.role(table.active) == Role.DISPATCHER else "city or card"
        return f"{count(table.actions, 'action')}: tap a {things}"
    steps = {Phase.ACTIONS: "Now draw", Phase.EPIDEMIC: "A second epidemic", Phase.INFECT: "Now infect"}
    return steps[table.phase]


def _next_tap(table: Table, taps: Taps) -> str:
    last, move = taps.made[-1], taps.moves[0]
    kinds, zones = {move.kind for move in taps.moves}, {tap.zone for tap in taps.edits}
    if kinds == {Kind.TREAT}:
        return "Treat which colour?"
    if kinds == {Kind.DRAW}:
        return f"Give up {count(table.actions, 'action')}?"
    if last.name in _AFTER_A_TAP_ON:
        return _AFTER_A_TAP_ON[last.name]
    if kinds == {Kind.CURE}:
        return f"Tap a {move.disease} card to keep"
    if "seat" in zones:
        return "Tap the player to airlift"
    if any(move.moved for move in taps.moves) and last.zone != "map":
        return "All stations are out: tap one to move"
    if last.name == Event.GRANT or move.moved:
        return "Tap a city for the station"
    if last.zone == "seat":
        return f"Tap a city for {whose(int(last.name))} pawn"
    if last.zone == "map":
        return f"Discard a card to fly to {last.name}?"
    return "Tap any city to fly there" if "map" in zones else f"Use {last.name} how?"


def _looking(view: View, page: str) -> Layout:
    table = view.table
    rows = {"Hands": _hands, "Infections": _infection_cards, "Discards": _discards}[page](table)
    pages = [replace(chip(one, {"picked": one}), mark="picked" if one == page else "") for one in _PAGES]
    places = tuple(Place(seat) for seat in table.seats)  # bare, to leave room
    can_ask = page == _PAGES[0] and any(tap.zone == "partner" for tap in taps_after(table, "").edits)
    return Layout(
        "Tap a partner's event to play it" if can_ask else page,
        places,
        middle=tuple(rows),
        choices=(*pages, BACK),
    )


def _hands(table: Table) -> list[Row]:
    """City cards are listed in words, since four hands of them would not fit."""
    taps = taps_after(table, "")
    rows = []
    for seat, role in enumerate(table.roles, 1):
        cities = _by_colour(tuple(table.city_cards(seat))) or "No city cards."
        events = [_named(event, taps.edit("partner", event)) for event in table.events(seat)]
        pawn = _pawn(role)
        rows.append(Row(f"{name(seat)}: the {role} {POWERS[role]}. {cities}", (pawn, *events)))
    return rows


def _by_colour(cards: tuple[Card, ...]) -> str:
    groups = {
        sentence(one): [c for c in cards if isinstance(c, City) and c.disease == one] for one in Disease
    }
    named = [f"{colour}: {listed(sorted(cities))}." for colour, cities in groups.items() if cities]
    return " ".join([*named, *(f"{card}." for card in cards if isinstance(card, Event))])


def _pile(title: str, cards: tuple[Card, ...]) -> Row:
    face = Face(str(len(cards)), "cards", "grey")
    return Row(f"{title}. {_by_colour(cards)}", (Item(face, count(len(cards), "card")),))


def _infection_cards(table: Table) -> list[Row]:
    rows = [_pile("Infection discards", table.infected)]
    if len(table.layers) > 1:
        rows.append(_pile("Known to be on top of the deck", table.layers[0]))
    return rows


def _discards(table: Table) -> list[Row]:
    rows = [_pile("Player discards", table.discards)]
    return [*rows, _pile("Out of the game", table.boxed)] if table.boxed else rows
