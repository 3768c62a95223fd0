"""One stage of the road as a board to tap, with the travellers under it."""

from collections.abc import Sequence
from itertools import pairwise

from tableside import Face
from tableside.answers import shown_names
from tableside.games.tokaido.road import STAGES, Space, last_to_first, moved, with_room
from tableside.games.tokaido.rules import Rules
from tableside.games.tokaido.turns import Road, Turn, Walker, lay_out
from tableside.pieces import Colour
from tableside.scenes import Board, Edit, Item, Line, Mark, Row, Scene, Spot
from tableside.words import sentence

_LOOKS: dict[str, tuple[str, Colour]] = {
    "inn": ("rice-bowl", "red"),
    "village": ("folding-fan", "brown"),
    "temple": ("torii", "orange"),
    "encounter": ("pawn", "purple"),
    "spring": ("hot-spring", "teal"),
    "farm": ("holed-coin", "yellow"),
    "paddy": ("paddy", "green"),
    "mountain": ("fuji", "grey"),
    "sea": ("waves", "blue"),
}
_ACROSS = 5


def view(table: Road, turn: Turn, rules: Rules) -> Scene:
    number, stage, positions = lay_out(table, rules)
    names = shown_names((walker.name for walker in table.travellers), side="Traveller")
    tokens = _tokens(names)
    order = last_to_first(positions)
    lifted = table.lifted if table.lifted in order else 0
    mover = lifted or order[0]
    others = [position for seat, position in enumerate(positions, 1) if seat != mover]
    free = with_room(stage, others) if lifted else turn.free

    def move(space: int) -> Edit:
        after = zip(table.travellers, moved(positions, mover, space), strict=True)
        walkers = [Walker(walker.name, position.space, position.arrival) for walker, position in after]
        return {"travellers": walkers, "stage": number, "lifted": 0}

    def drawn(n: int, space: Space) -> Item:
        here = [seat for seat in reversed(order) if positions[seat - 1].space == n]
        symbol, colour = _LOOKS[space.kind]
        face = Face("", symbol, colour, form="disc")
        if here:
            who = [tokens[seat - 1] for seat in here]
            face = Face(" ".join(who[:2]), "", "black", " ".join(who[2:]), "disc")
        label = ", ".join([f"Space {n}", *(names[seat - 1] for seat in here)])
        edit = move(n) if n in free else None
        mark: Mark = "" if edit or here else "dim"
        if mover in here:
            mark = "good"  # a question hides this mark, so it does not give away who is last
        return Item(face, label, mark, sentence(space.kind) + ("×2" if space.room == 2 else ""), edit)

    points = [_point(n) for n in range(len(stage))]
    spots = tuple(Spot(*points[n], drawn(n, space)) for n, space in enumerate(stage))
    road = tuple(Line(*ends) for ends in pairwise(points))
    pieces = tuple(
        Item(
            Face(tokens[seat - 1], colour="black", form="disc"),
            f"Traveller {seat}",
            "picked" if seat == lifted else "",
            table.travellers[seat - 1].name[:10],
            {"lifted": 0 if seat == lifted else seat},
        )
        for seat in order
    )
    task = f"Tap where {names[mover - 1]} {'stands' if lifted else 'goes'}. " if free else ""
    return (
        Board(f"Stage {number} of {STAGES}, from the top left", spots, road),
        Row(f"{task}To put anyone elsewhere, tap them here", pieces),
    )


def _tokens(names: Sequence[str]) -> list[str]:
    """What each piece shows: an initial, or a seat number if two initials are the same."""
    initials = [name[0].upper() for name in names]
    return initials if len(set(initials)) == len(names) else [str(n + 1) for n in range(len(names))]


def _point(space: int) -> tuple[float, float]:
    """The road winds back and forth, to fit a phone."""
    row, column = divmod(space, _ACROSS)
    return 1.2 * (_ACROSS - 1 - column if row % 2 else column), 1.5 * row
