"""The maze as one player sees it, with the spaces that the card in their fingers can go to."""

from dataclasses import replace

from tableside import Face, maps
from tableside.games.saboteur.board import BACK, CARD, EMPTY, LADDER
from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match.narration import called, where
from tableside.games.saboteur.match.pack import HandCard
from tableside.games.saboteur.match.state import Play, View
from tableside.games.saboteur.maze import ENTRANCE, GOAL_ROW, GOALS, Maze, Space
from tableside.maps import Map
from tableside.scenes import Item

_GROUND = [(row, column) for row in range(GOAL_ROW + 1) for column in range(-2, 3)]


def maze_map(view: View, held: HandCard | None, label: str) -> Map:
    maze = view.open.maze
    ends = maze.ends if view.open.phase == "digging" else {}
    spaces = sorted({*_GROUND, *maze.cards, *ends}, key=lambda space: (-space[0], space[1]))
    items = {space: _item(view, maze, space) for space in spaces}
    if held:
        items = {space: _as_target(view, maze, held, space, item) for space, item in items.items()}
    # Rings are drawn last, and from the bottom right, so that no neighbour covers one or its badge.
    ringed = [space for space in reversed(spaces) if items[space].mark not in ("", "dim")]
    ringed.sort(key=lambda space: items[space].mark == "good")
    spaces = [space for space in spaces if space not in ringed] + ringed
    margin = (min(column for _, column in spaces) - 0.75) * CARD[0]
    numbers = (maps.Words((margin, -row * CARD[1]), str(row)) for row in range(GOAL_ROW + 1))
    return Map(label, (*numbers, *(_shape(space, items[space]) for space in spaces)))


def _shape(space: Space, item: Item) -> maps.Shape:
    row, column = space
    at = column * CARD[0], -row * CARD[1]
    item = replace(item, label=f"{item.label}, {where(space)}")
    if item.face.colour:  # the card as it would lie
        return maps.Token(f"try {where(space)}", at, item, CARD, solid=True, badge="+")
    return maps.Space(where(space), at, item, CARD)


def _item(view: View, maze: Maze, space: Space) -> Item:
    if space == ENTRANCE:
        return Item(LADDER, "Start")
    if space in maze.cards:
        card = maze.cards[space]
        if space not in maze.joined:
            return Item(card.face, f"{card}, cut off", mark="dim")
        return Item(card.face, str(card), mark="picked" if space == _newest(view) else "")
    if space not in GOALS:
        return Item(EMPTY, "Space", mark="dim")
    seen = dict(view.goals).get(space)
    if seen:
        return Item(replace(BACK, symbol=f"goal {seen.kind}"), "Face-down goal", note=called(seen))
    return Item(BACK, "Face-down goal")


def _newest(view: View) -> Space | None:
    return view.open.laid[-1][0] if view.open.laid else None


def _as_target(view: View, maze: Maze, held: HandCard, space: Space, item: Item) -> Item:
    """A tap where the card may not go is sent too, so that it is refused with its rule."""
    tried = replace(item, edit={"move": str(Play(held, space))})
    if isinstance(held, Card):
        fitted = None if view.open.broken[view.seat - 1] else maze.fitted(held, space)
        if fitted is None:
            return item if space in maze.cards or space in GOALS else tried
        outline = Face(symbol=fitted.face.symbol.removeprefix("rock "), colour="green", form="tile")
        return Item(outline, f"Lay {fitted}", mark="good", edit={"move": str(Play(fitted, space))})
    if held.kind == "map" and space in GOALS:
        return tried if space in maze.cards else replace(tried, mark="good")
    if held.kind == "rockfall" and (space in maze.cards or space in GOALS):
        return replace(tried, mark="good") if maze.can_fall(space) else tried
    return item
