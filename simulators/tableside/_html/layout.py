"""Draws a layout: the other players, the middle, and the reader's own place and hand."""

from dataclasses import replace

from tableside._html.edits import tap_attributes
from tableside._html.face import draw_symbol
from tableside._html.scene import draw_items, draw_scene
from tableside._html.tags import Content, Html, button, join, tag
from tableside._language import _, lang, ngettext
from tableside._play.table import Table
from tableside.layouts import Layout, Place
from tableside.mechanics.seats import clockwise


def draw_layout(layout: Layout, table: Table, *, news: Content, prompt: Content) -> Html:
    """`news` goes under the middle, and `prompt` just above the hand."""
    by_seat = {place.seat: _place(place, table) for place in layout.places}
    _own, *others = clockwise(table.reader, players=table.company.players)
    rivals = [by_seat[seat] for seat in others if seat in by_seat]
    return join(
        _zone("ts-rivals", rivals, data_rivals=len(rivals)),
        tag(
            "div",
            "ts-middle",
            tag("div", "ts-zone", draw_scene(layout.middle, may_be_cramped=True)),
            aria_live="off",
        ),
        news,
        _zone("ts-own", by_seat.get(table.reader)),
        prompt,
        _zone("ts-hand", draw_items(layout.hand, "hand"), role="group", aria_label=_("Your hand")),
        _zone("ts-choices", draw_items(layout.choices, "choices")),
    )


def _zone(classes: str, content: Content, **attributes: object) -> Html | None:
    return tag("div", f"ts-zone {classes}", content, aria_live="off", **attributes) if content else None


def _place(place: Place, table: Table) -> Html:
    match = table.timeline.match
    is_partner = not match.is_cooperative and place.seat in match.partners(
        table.reader, table.company.players
    )
    notes = [note for note in (_("partner") if is_partner else "", place.note) if note]
    title = tag(
        "span",
        "ts-place-title",
        tag("b", "", _name(place.seat, table)),
        _cards(place.cards),
        [tag("i", "", note) for note in notes],
        tag("span", "", place.status) if place.status else None,
    )
    items = draw_items([replace(item, edit=None) for item in place.items], "")
    content = title, tag("span", "ts-place-items", items) if items else None
    has_turn = place.seat == table.timeline.turn and not table.timeline.is_paused
    shared = {"data_seat": place.seat, "data_mark": place.mark or None, "data_turn": has_turn}
    if place.edit is None:
        return tag("div", "ts-place", content, **shared)
    return button("ts-place", content, **tap_attributes(place.as_item, f"seat {place.seat}"), **shared)


def _name(seat: int, table: Table) -> str:
    is_alone = table.company.people == (seat,)
    return _("You") if is_alone else table.seating.name_at(seat)


def _cards(held: int | None) -> Html | None:
    if held is None:
        return None
    label = ngettext("%(num)s card in hand", "%(num)s cards in hand", held)
    return tag("span", "ts-held", draw_symbol("cards"), str(held), role="img", aria_label=label, lang=lang())
