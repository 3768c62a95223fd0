"""Weighs each play by what it does to the tunnel, or to a player whose role it has guessed."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match import plays
from tableside.games.saboteur.match.distance import distances
from tableside.games.saboteur.match.narration import as_order
from tableside.games.saboteur.match.pack import HandCard, Role
from tableside.games.saboteur.match.state import Laid, Play, View, laid_after, maze_from
from tableside.games.saboteur.match.suspicion import Guess, guesses
from tableside.games.saboteur.maze import GOALS
from tableside.matches import Advice
from tableside.seating import name

_STEP = 10  # the worth of bringing the treasure one card nearer; all else is measured against it
_NEAR = 3  # cards from the treasure
_HALFWAY = 5
_SURE = 0.6  # the chance at which a guess is acted on


class Worth(NamedTuple):
    points: float
    why: str = ""


_NEVER = Worth(-100)  # any discard is better


def advise(view: View, rng: Random) -> Advice:
    if view.open.phase == "sharing":
        best = max(view.offered)
        return Advice(plays.keeping(best), f"Keep the {best}: no card here has more nuggets.")
    if view.open.phase != "digging":
        return Advice(plays.NEXT_ROUND, "This round is over, so deal the next.")
    dwarf = _Saboteur(view) if view.role is Role.SABOTEUR else _Miner(view)
    weighed = [(play, dwarf.weigh(play)) for play in plays.every_play(view.open, view.hand)]
    play, worth = max(weighed, key=lambda pair: (pair[1].points, rng.random()))
    return Advice(str(play), f"{as_order(play)}: {worth.why}.")


class _Miner:
    def __init__(self, view: View) -> None:
        self.view = view
        self.table = view.open
        self.hopes = view.hopes
        self.aim = "the treasure" if len(self.hopes) == 1 else "a possible treasure"
        self.distance = self.distance_in(self.table.laid)

    @cached_property
    def guesses(self) -> dict[int, Guess]:
        return guesses(self.view)

    def distance_in(self, laid: Laid) -> float:
        """In cards, on average over the goals that may be the treasure."""
        return sum(distances(laid)[goal] for goal in self.hopes) / len(self.hopes)

    def openings(self, laid: Laid) -> int:
        """How many spaces at the front of the tunnel could take a card."""
        steps = [
            min(abs(row - goal[0]) + abs(column - goal[1]) for goal in self.hopes)
            for row, column in maze_from(laid).ends
        ]
        return sum(step <= self.distance + 1 for step in steps)

    def weigh(self, play: Play) -> Worth:
        if play.is_pass:
            return self.discard(play.card)
        if play.card.kind == "map":
            return self.look(play)
        if play.target:
            return self.break_tool(play) if play.card.kind == "broken" else self.repair(play)
        return self.dig(play, laid_after(self.table.laid, play))

    def dig(self, play: Play, after: Laid) -> Worth:
        gain = self.distance - self.distance_in(after)
        wider = self.openings(after) - self.openings(self.table.laid)
        nearest = min(distances(after)[goal] for goal in self.hopes)
        if nearest == 0:
            return Worth(10 * _STEP, f"it reaches {self.aim}")
        if gain < 0 or play.card.kind == "dead end":
            return _NEVER
        if self.view.role is Role.SELFISH and nearest == 1 and len(self.hopes) == 1:
            return _NEVER  # someone else would finish
        if play.card.kind == "rockfall":
            return Worth(_STEP * gain, f"it is in the way of {self.aim}") if gain > 0 else _NEVER
        if gain > 0:
            return Worth(_STEP * gain + wider + 2, f"it digs nearer to {self.aim}")
        return Worth(wider, "it gives the tunnel more ways forward") if wider > 0 else _NEVER

    def look(self, play: Play) -> Worth:
        if len(self.hopes) == 1 or play.space not in self.hopes:
            return _NEVER
        # A stone at one side leaves two goals that lie together.
        is_outer = GOALS[play.space] != "middle"
        points = 1.5 * _STEP if self.distance <= _NEAR + 2 else 0.7 * _STEP
        return Worth(points + is_outer, "you do not yet know where the treasure is")

    def break_tool(self, play: Play) -> Worth:
        if play.target == self.view.seat or (chance := self.rivalry(play.target)) < _SURE:
            return _NEVER
        is_stopped = bool(self.table.broken[play.target - 1])
        return Worth(chance * _STEP * (0.1 if is_stopped else 1.3), self.opinion(play.target))

    def repair(self, play: Play) -> Worth:
        broken = len(self.table.broken[play.target - 1])
        if play.target == self.view.seat:
            return Worth(1.6 * _STEP, "you cannot lay paths while it is broken")
        chance = 1 - self.rivalry(play.target)
        return Worth(chance * _STEP / broken, self.opinion(play.target)) if chance >= _SURE else _NEVER

    def rivalry(self, seat: int) -> float:
        """The chance that a player is on the other side."""
        return self.guesses[seat].chance

    def opinion(self, seat: int) -> str:
        guess = self.guesses[seat]
        if guess.chance == 0:
            return f"you are the only saboteur, so {name(seat)} is against you"
        role, did = ("saboteur", guess.worst) if guess.chance > 0.5 else ("miner", guess.best)
        if did:
            return f"{name(seat)} {did}, and is probably a {role}"
        return f"by the odds, {name(seat)} is probably a {role}"

    def discard(self, card: HandCard) -> Worth:
        if card.kind == "dead end":
            return Worth(0, "no play helps now, and a dead end never helps a miner")
        if card.kind == "map" and len(self.hopes) == 1:
            return Worth(0, "no play helps now, and you know where the treasure is")
        kept = len(card.sides) if isinstance(card, Card) else {"map": 2, "broken": 2.5}.get(card.kind, 4.5)
        return Worth(-kept, "no play helps now, and you will miss it least")


class _Saboteur(_Miner):
    @property
    def is_too_soon(self) -> bool:
        """A saboteur who strikes while the tunnel is short is found out, for little harm."""
        return self.distance > _HALFWAY

    def break_tool(self, play: Play) -> Worth:
        return _NEVER if self.is_too_soon else super().break_tool(play)

    def dig(self, play: Play, after: Laid) -> Worth:
        harm = self.distance_in(after) - self.distance
        narrower = self.openings(self.table.laid) - self.openings(after)
        if harm < 0 or maze_from(after).reached:
            return _NEVER
        if play.card.kind == "rockfall":
            is_time = self.distance <= _NEAR or len(self.view.hand) <= 2
            why = f"the gap cuts the way to {self.aim}"
            return Worth(1.5 * _STEP * harm + narrower / 2, why) if harm > 0 and is_time else _NEVER
        if self.is_too_soon and harm < 2:
            return _NEVER
        if harm > 0:
            return Worth(_STEP * harm + narrower + 4, f"it makes the way to {self.aim} longer")
        if narrower > 0 and self.distance <= _NEAR + 1:
            return Worth(3 * narrower, "it leaves the tunnel fewer ways forward")
        return _NEVER

    def look(self, play: Play) -> Worth:
        if len(self.hopes) == 1 or play.space not in self.hopes:
            return _NEVER
        return Worth(0.5 * _STEP, "it looks helpful, and shows you which way to block")

    def rivalry(self, seat: int) -> float:
        return 1 - self.guesses[seat].chance

    def discard(self, card: HandCard) -> Worth:
        if isinstance(card, Card) and card.kind == "tunnel":
            return Worth(len(card.sides) / 2 - 1, "lie low, and waste a good tunnel")
        kept = {"map": 0.5, "repair": 1, "dead end": 2, "broken": 3}.get(card.kind, 4)
        return Worth(-kept, "lie low; you will miss it least")
