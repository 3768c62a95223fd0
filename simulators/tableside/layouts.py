"""A match's table as one player sees it: the others at the top, play in the middle, and the hand below."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tableside.pieces import Face
from tableside.scenes import Edit, Item, Mark, Row, Scene, each_item, keyed, still
from tableside.seating import name

__all__ = ["Layout", "Place"]


@dataclass(frozen=True)
class Place:
    """One player's place at the table. The page adds the name, and shows partners and whose turn it is."""

    seat: int
    status: str = ""
    """A few words, such as "23 points"."""
    items: tuple[Item, ...] = ()
    """What lies in front of the player. These are drawn small, and cannot be tapped."""
    cards: int | None = None
    """How many cards the player holds, if that is worth showing."""
    mark: Mark = ""
    """"dim" for a player who is out."""
    note: str = ""
    """A word or two that stands out, such as "dealer"."""
    edit: Edit | None = None
    """What a tap on the place does, as when choosing a rival."""

    @property
    def as_item(self) -> Item:
        """The place as a button."""
        return Item(
            Face(caption=name(self.seat), form="chip"), name(self.seat), self.mark, self.note, self.edit
        )


@dataclass(frozen=True)
class Layout:
    """A tap's edit sets "move", or else "picked" on the way to one."""

    prompt: str
    """What to do now, in a few words. It is shown only to a player who can move."""
    places: tuple[Place, ...] = ()
    """One for each seat, in order."""
    middle: Scene = ()
    """What everyone plays to. A `Map` takes the room that is left, and pans and zooms in it."""
    hand: tuple[Item, ...] = ()
    """The player's own cards, drawn large."""
    choices: tuple[Item, ...] = ()
    """Buttons under the hand. They are left out while it is not the player's turn."""

    @property
    def scene(self) -> Scene:
        """All of it, from top to bottom."""
        labels = [": ".join(filter(None, (name(place.seat), place.status))) for place in self.places]
        rows = [Row(label, place.items) for label, place in zip(labels, self.places, strict=True)]
        buttons = (*(place.as_item for place in self.places if place.edit), *self.choices)
        own = [row for row in (Row("Your hand", self.hand), Row("", buttons)) if row.items]
        return (*rows, *self.middle, *own)

    @property
    def tappable(self) -> list[Item]:
        """Everything that a tap can land on."""
        return [item for part in self.scene for item in keyed(part).values() if item.edit]

    def with_items(self, change: Callable[[Item], Item]) -> "Layout":
        """The same table with every item changed that a tap could land on."""

        def changed(place: Place) -> Place:
            item = change(place.as_item)
            return replace(place, mark=item.mark, note=item.note, edit=item.edit)

        return replace(
            self,
            hand=tuple(map(change, self.hand)),
            middle=each_item(self.middle, change),
            places=tuple(map(changed, self.places)),
            choices=tuple(map(change, self.choices)),
        )

    def still(self) -> "Layout":
        """The same table with nothing to tap."""
        bare = replace(self, middle=still(self.middle), choices=())
        return bare.with_items(lambda item: replace(item, edit=None))
