"""The maze: where a path card may go, and which goals the tunnel reaches."""

from collections.abc import Iterator, Mapping

from tableside.games.saboteur.cards import OPPOSITE, START, Card
from tableside.games.saboteur.rules import Rule

Space = tuple[int, int]  # rows from the start towards the goals, and columns to the right of it

ENTRANCE: Space = (0, 0)
GOAL_ROW = 8
GOALS: dict[Space, str] = {(GOAL_ROW, -2): "left", (GOAL_ROW, 0): "middle", (GOAL_ROW, 2): "right"}
_STEPS = {"up": (1, 0), "right": (0, 1), "down": (-1, 0), "left": (0, -1)}


def beside(space: Space) -> Iterator[tuple[str, Space]]:
    """Each side, with the space that lies there."""
    row, column = space
    for side, (rows, columns) in _STEPS.items():
        yield side, (row + rows, column + columns)


class Maze:
    """The face-up cards. A face-down goal has no edges to match, so it is not among them."""

    def __init__(self, laid: Mapping[Space, Card]) -> None:
        self.cards = {**laid, ENTRANCE: START}
        self.joined = [ENTRANCE]  # the cards that the tunnel from the start runs into
        self.ends: dict[Space, list[str]] = {}  # the other spaces that it opens onto, and on which sides
        for space in self.joined:  # it grows as the tunnel is followed
            card = self.cards[space]
            if card.kind == "dead end":
                continue
            for side, onward in beside(space):
                if side not in card.sides or onward in self.joined:
                    continue
                if onward not in self.cards:
                    self.ends.setdefault(onward, []).append(OPPOSITE[side])
                elif OPPOSITE[side] in self.cards[onward].sides:
                    self.joined.append(onward)

    @property
    def reached(self) -> list[Space]:
        """The face-down goals that must now be turned up."""
        return [goal for goal in GOALS if goal in self.ends]

    @property
    def treasure_found(self) -> bool:
        return any(self.cards[space].kind == "treasure" for space in self.joined)

    @property
    def is_paused(self) -> bool:
        """Nothing is played while a goal waits to be turned up, or once the round is over."""
        return self.treasure_found or bool(self.reached)

    def can_fall(self, space: Space) -> bool:
        return space in self.cards and space != ENTRANCE and space not in GOALS

    def clashes(self, card: Card, space: Space) -> list[Space]:
        """The neighbours whose edges would not match."""
        clashing = []
        for side, other in beside(space):
            if other in self.cards:
                path_out = side in card.sides
                path_in = OPPOSITE[side] in self.cards[other].sides
                if path_out != path_in:
                    clashing.append(other)
        return clashing

    def fault(self, card: Card, space: Space) -> Rule | None:
        """The rule that stops the card from lying there this way round."""
        if space in self.cards or space in GOALS:
            return Rule.LAYING_A_PATH
        if space not in self.ends:
            return Rule.UNBROKEN_TUNNEL
        return Rule.MATCHING_EDGES if self.clashes(card, space) else None

    def fitted(self, card: Card, space: Space) -> Card | None:
        """The card the way round that fits, if either does."""
        return next((way for way in (card, card.turned) if not self.fault(way, space)), None)

    def spaces(self, card: Card) -> list[Space]:
        return [space for space in sorted(self.ends) if self.fitted(card, space)]

    def joining(self, card: Card, goal: Space) -> Card:
        """A goal card that has been reached, the way round that joins the tunnel and fits best."""
        ways = [way for way in (card, card.turned) if any(side in way.sides for side in self.ends[goal])]
        return min(ways, key=lambda way: len(self.clashes(way, goal)))
