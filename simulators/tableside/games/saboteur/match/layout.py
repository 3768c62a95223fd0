"""The table as one player sees it. What is picked is a card's name, and then perhaps " on " and a seat."""

from dataclasses import replace

from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match import plays
from tableside.games.saboteur.match.maze_map import maze_map
from tableside.games.saboteur.match.pack import BY_NAME, Action, HandCard, Role, as_held, ways_round
from tableside.games.saboteur.match.state import Play, View
from tableside.games.saboteur.rules import ROUNDS
from tableside.layouts import Layout, Place
from tableside.matches import BACK, choice
from tableside.scenes import Item, chip
from tableside.seating import whose
from tableside.words import count, sentence

# Short enough for six cards to lie in a row. A tunnel shows what it is.
_NOTES = {"tunnel": "", "broken": "break", "repair": "repair"}
# It keeps the buttons' row, so that the hand does not move when a card is picked.
_NOTHING_TO_DISCARD = replace(chip("Discard", None), mark="dim")


def lay_out(view: View, picked: str) -> Layout:
    if view.open.phase != "digging":
        return _after_digging(view)
    card_name, _, target = picked.partition(" on ")
    held = BY_NAME.get(card_name)
    if held is None or as_held(held) not in view.hand or view.open.to_play != view.seat:
        held = None
    layout = Layout(
        _prompt(view, held),
        places=tuple(_as_target(view, held, _place(view, seat)) for seat in view.open.seats),
        middle=(maze_map(view, held, f"Round {view.open.round} of {ROUNDS}, {view.pile} to draw"),),
        hand=_hand(view, held),
        choices=_choices(held) if held else (_NOTHING_TO_DISCARD,),
    )
    seat = next((seat for seat in view.open.seats if str(seat) == target), None)
    if isinstance(held, Action) and seat:
        tools = (choice(sentence(tool), str(Play(held, target=seat, tool=tool))) for tool in held.tools)
        return replace(layout, prompt=f"Which of {whose(seat)} tools?", choices=(*tools, BACK))
    return layout


def _prompt(view: View, held: HandCard | None) -> str:
    if held is None:
        if view.open.broken[view.seat - 1]:
            return "Your tool is broken"
        return "Play to stop the dig" if view.role is Role.SABOTEUR else "Play to reach the gold"
    if isinstance(held, Card) and view.open.broken[view.seat - 1]:
        return "Repair your tool first"
    if not any(plays.uses(view.open, view.seat, held)):
        return "Nowhere to play it"
    if isinstance(held, Card):
        return "Tap a space for it"
    if held.tools:
        return f"{sentence(_NOTES[held.kind])} whose {' or '.join(held.tools)}?"
    return "Tap a goal to look at" if held.kind == "map" else "Tap a card to remove"


def _place(view: View, seat: int) -> Place:
    broken = [Action("broken", (tool,)) for tool in view.open.broken[seat - 1]]
    nuggets = view.nuggets[seat - 1]
    return Place(
        seat,
        status="" if nuggets is None else count(nuggets, "nugget"),
        items=tuple(Item(card.face, str(card)) for card in broken),
        note=view.roles[seat - 1] or "",
    )


def _as_target(view: View, held: HandCard | None, place: Place) -> Place:
    if not isinstance(held, Action) or not held.tools:
        return place
    tools = plays.tools_for(view.open, held, place.seat)
    if len(tools) > 1:
        return replace(place, mark="good", edit={"picked": f"{held} on {place.seat}"})
    play = Play(held, target=place.seat, tool=(tools or held.tools)[0])
    return replace(place, mark="good" if tools else "", edit={"move": str(play)})


def _hand(view: View, held: HandCard | None) -> tuple[Item, ...]:
    """A second tap turns a path card, and puts any other back."""
    items = [_card(card) for card in view.hand]
    if held:
        again = str(ways_round(held)[1]) if len(ways_round(held)) > 1 else ""
        items[view.hand.index(as_held(held))] = replace(_card(held), mark="picked", edit={"picked": again})
    return tuple(items)


def _card(card: HandCard) -> Item:
    return Item(card.face, str(card), note=_NOTES.get(card.kind, card.kind), edit={"picked": str(card)})


def _choices(held: HandCard) -> tuple[Item, ...]:
    turns = (chip("Turn", {"picked": str(way)}) for way in ways_round(held)[1:])
    return (*turns, choice("Discard", str(Play(as_held(held)))))


def _after_digging(view: View) -> Layout:
    table = view.open
    outcome = "treasure found" if table.maze.treasure_found else "treasure missed"
    return Layout(
        "Keep one gold card" if table.phase == "sharing" else f"Round {table.round} is over",
        places=tuple(_shown_place(view, seat) for seat in table.seats),
        middle=(maze_map(view, None, f"Round {table.round} of {ROUNDS}: {outcome}"),),
        hand=tuple(
            Item(card.face, count(int(card), "nugget"), edit={"move": plays.keeping(card)})
            for card in sorted(view.offered, reverse=True)
        ),
        choices=(choice("Next round", plays.NEXT_ROUND),) if table.phase == "paused" else (),
    )


def _shown_place(view: View, seat: int) -> Place:
    """With its role, and as much of its gold as can be seen."""
    place, cards = _place(view, seat), view.gold_cards[seat - 1]
    status = place.status or (count(cards, "gold card") if cards else "")
    return Place(seat, status, mark="bad" if place.note == Role.SABOTEUR else "", note=place.note)
