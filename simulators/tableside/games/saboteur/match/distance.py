"""How far the tunnel is from each goal."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from tableside.games.saboteur.cards import OPPOSITE, SIDES
from tableside.games.saboteur.match.state import Laid, maze_from
from tableside.games.saboteur.maze import GOAL_ROW, GOALS, Maze, Space, beside

FAR = 30  # for a goal that is walled in
_ROCKFALL = 3  # counted as this many path cards, since rockfalls are scarce
_GROUND = [(row, column) for row in range(-1, GOAL_ROW + 2) for column in range(-3, 4)]
_BESIDE = {space: [pair for pair in beside(space) if pair[1] in _GROUND] for space in _GROUND}


@lru_cache(maxsize=512)
def distances(laid: Laid) -> Mapping[Space, int]:
    """The fewest cards that could reach each face-down goal, if laid in or next to the usual 5 by 9."""
    maze = maze_from(laid)
    found = {goal: 0 if goal in maze.ends else FAR for goal in GOALS if goal not in maze.cards}
    tunnel = [space for space in maze.joined if space in _BESIDE and maze.cards[space].kind != "dead end"]
    waiting = sorted((0, space, maze.cards[space].sides) for space in tunnel)
    seen = set()
    while waiting and waiting[0][0] < max(found.values(), default=0):
        cards, space, sides = heappop(waiting)
        if (space, sides) in seen:
            continue
        seen.add((space, sides))
        for side, onward in _BESIDE[space]:
            if side not in sides:
                continue
            if onward in found:
                found[onward] = min(found[onward], cards)
                continue
            for cost, exits in _ways_through(maze, onward, OPPOSITE[side]):
                if (onward, exits) not in seen:
                    heappush(waiting, (cards + cost, onward, exits))
    return found


def _ways_through(maze: Maze, space: Space, entry: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The cards that each takes, and the sides by which it can be left."""
    card = maze.cards.get(space)
    if card is None:
        yield 1, SIDES
        return
    if card.kind != "dead end" and entry in card.sides:
        yield 0, card.sides
    if maze.can_fall(space):
        yield _ROCKFALL + 1, SIDES
