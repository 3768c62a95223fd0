"""A game in progress, by the box or with Five Crowns cards, and what a player can see of it."""

from dataclasses import dataclass

from tableside.games.parade import line
from tableside.games.parade.five_crowns import CrownsCards, Shed, Stack, Turn, is_pair, shed
from tableside.games.parade.rules import Card, Cards, Rules


@dataclass(frozen=True)
class Open:
    """What everyone can see."""

    rules: Rules
    parade: Cards
    collections: tuple[Cards, ...]
    seat: int  # who plays the next card
    turns_left: int | None = None  # once the last round is set off

    @property
    def keeping(self) -> bool:
        """Whether the last round is over, so that each player keeps two cards."""
        return self.turns_left == 0

    def outcome(self, card: Card) -> line.Outcome:
        return line.play(line.Turn(self.parade, card), self.rules).result


@dataclass(frozen=True)
class State:
    open: Open
    hands: tuple[Cards, ...]
    pile: Cards
    kept: tuple[Cards, ...] = ()  # by seat; the cards stay in the hands until all have chosen
    discards: Cards = ()


@dataclass(frozen=True)
class View:
    open: Open
    seat: int
    hand: Cards
    pile: int  # cards left to draw


@dataclass(frozen=True)
class CrownsOpen:
    """What everyone can see in the Five Crowns game."""

    rules: Rules
    parade: CrownsCards
    seat: int  # who plays next
    stacks: tuple[Stack, ...] = ()
    turns: int = 0
    winner: int | None = None


@dataclass(frozen=True)
class CrownsState:
    open: CrownsOpen
    hands: tuple[CrownsCards, ...]
    unused: CrownsCards


@dataclass(frozen=True)
class CrownsView:
    open: CrownsOpen
    seat: int
    hand: CrownsCards
    rival: int  # cards in the other hand

    @property
    def plays(self) -> list[CrownsCards]:
        """Each card and each pair, with the card that counts first."""
        plays: list[CrownsCards] = [(card,) for card in self.hand]
        if self.open.rules.pairs:
            plays += [(top, under) for top in self.hand for under in self.hand if is_pair(top, under)]
        return plays

    def outcome(self, played: CrownsCards) -> Shed:
        table = self.open
        under = played[1] if len(played) > 1 else None
        turn = Turn(parade=table.parade, hand=self.hand, play=played[0], under=under, stacks=table.stacks)
        return shed(turn, table.rules).result

    def parade_after(self, outcome: Shed) -> CrownsCards:
        staying = [card for card in self.open.parade if card not in outcome.taken]
        return (*staying, outcome.played[0])
