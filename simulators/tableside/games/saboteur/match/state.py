"""A game in progress, and what each player can see of it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tableside.chance import Chance
from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match.pack import MAP, HandCard, Role
from tableside.games.saboteur.maze import GOALS, Maze, Space
from tableside.games.saboteur.rules import Gold, Rules

Cards = tuple[HandCard, ...]
Hoard = tuple[Gold, ...]
Laid = tuple[tuple[Space, Card], ...]  # in the order laid, with any face-up goal
Phase = Literal["digging", "sharing", "paused", "over"]


@dataclass(frozen=True)
class Play:
    """One turn's card, and where it goes. With no space and no target, it is discarded."""

    card: HandCard
    space: Space | None = None  # for a path, a rockfall or a map
    target: int = 0  # the seat, for a broken tool or a repair
    tool: str = ""  # the one that is broken or repaired

    @property
    def is_pass(self) -> bool:
        return self.space is None and not self.target

    def __str__(self) -> str:
        """As a move is stored."""
        if self.space:
            return f"{self.card} at {self.space[0]},{self.space[1]}"
        return f"{self.card} on {self.target} {self.tool}" if self.target else f"discard {self.card}"


@dataclass(frozen=True)
class Deed:
    """A turn, as everyone saw it."""

    seat: int
    play: Play | None  # None for a pass, whose card is a secret
    turned_up: Laid = ()


@dataclass(frozen=True)
class Open:
    """What everyone can see."""

    rules: Rules
    round: int
    to_play: int
    last_path: int  # who laid it
    broken: tuple[tuple[str, ...], ...]  # each seat's tools
    laid: Laid = ()
    deeds: tuple[Deed, ...] = ()  # this round's
    phase: Phase = "digging"
    picks: tuple[int, ...] = ()  # who has yet to keep a gold card, in order

    @property
    def players(self) -> int:
        return len(self.broken)

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def maze(self) -> Maze:
        return maze_from(self.laid)

    @property
    def face_down(self) -> list[Space]:
        cards = self.maze.cards
        return [goal for goal in GOALS if goal not in cards]

    def has_mapped(self, seat: int, goal: Space) -> bool:
        look = Play(MAP, goal)
        return any(deed.seat == seat and deed.play == look for deed in self.deeds)


@dataclass(frozen=True)
class State:
    open: Open
    roles: tuple[Role, ...]  # by seat, and then the one left over
    goals: Laid
    hands: tuple[Cards, ...]
    pile: Cards
    hoards: tuple[Hoard, ...]
    gold: Hoard  # the pile
    chance: Chance
    discards: Cards = ()  # face up
    passed: Cards = ()  # face down
    offered: Hoard = ()  # on its way round the miners


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards
    pile: int  # how many cards are left to draw
    roles: tuple[Role | None, ...]  # by seat; None for a secret
    goals: Laid  # those that the player has seen
    nuggets: tuple[int | None, ...]  # by seat; None for a secret
    gold_cards: tuple[int, ...]  # how many each seat has
    offered: Hoard  # empty unless the player is choosing

    @property
    def role(self) -> Role | None:
        return self.roles[self.seat - 1]

    @property
    def hopes(self) -> list[Space]:
        """The face-down goals that may be the treasure, for all that the player knows."""
        seen = dict(self.goals)
        treasure = [goal for goal, card in self.goals if card.kind == "treasure"]
        return treasure or [goal for goal in GOALS if goal not in seen]


def view_of(state: State, seat: int) -> View:
    table = state.open
    is_shown, face_down = table.phase != "digging", table.face_down
    return View(
        table,
        seat,
        hand=state.hands[seat - 1],
        pile=len(state.pile),
        roles=tuple(state.roles[other - 1] if is_shown or other == seat else None for other in table.seats),
        goals=tuple(
            (goal, card)
            for goal, card in state.goals
            if is_shown or goal not in face_down or table.has_mapped(seat, goal)
        ),
        nuggets=tuple(
            sum(map(int, hoard)) if table.phase == "over" or other == seat else None
            for other, hoard in enumerate(state.hoards, 1)
        ),
        gold_cards=tuple(map(len, state.hoards)),
        offered=state.offered if table.to_play == seat else (),
    )


@lru_cache(maxsize=256)
def maze_from(laid: Laid) -> Maze:
    return Maze(dict(laid))


def laid_after(laid: Laid, play: Play) -> Laid:
    """The maze's cards after any play, before a goal is turned up."""
    if play.space and isinstance(play.card, Card):
        return (*laid, (play.space, play.card))
    if play.card.kind == "rockfall":
        return tuple((space, card) for space, card in laid if space != play.space)
    return laid
