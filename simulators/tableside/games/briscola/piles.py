"""What each player has won, entered as counts or as cards, and what it is worth."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self

from tableside import Choice, Field, Name, Working
from tableside.games.briscola.rules import PACK_POINTS, TO_WIN, Card, Rule, Rules, Suit
from tableside.words import count, listed, sentence


class ScoringRank(Choice):
    ACE = "ace"
    THREE = "3", None, None, "three"
    KING = "king"
    HORSE = "horse"
    JACK = "jack"


class WonCard(Card):
    """The same pack, offered with its scoring cards first, as only they need entering."""

    @classmethod
    def every(cls) -> Iterator[Self]:
        return iter(sorted(super().every(), key=lambda card: -card.strength))

    @classmethod
    def of(cls, cards: Iterable[Card]) -> tuple[Self, ...]:
        return tuple(cls(card.rank, card.suit) for card in cards)

    @property
    def group(self) -> str:
        return f"Worth {self.points}" if self.points else "Worth nothing"


Counts = Annotated[
    Mapping[ScoringRank, Annotated[int, Field(max=len(Suit))]],
    Field("How many of each", hint="Or pick the cards below.", when=("cards", ())),
]


@dataclass(frozen=True)
class Pile:
    name: Name = ""
    counts: Counts = field(default_factory=dict, kw_only=True, hash=False)
    cards: Annotated[tuple[WonCard, ...], Field("Cards won", max=60)] = ()


@dataclass(frozen=True)
class Deal:
    players: Annotated[
        tuple[Pile, ...],
        Field(
            "Piles",
            hint="Only the cards that score matter. Of two players, enter either.",
            min=2,
            max=6,
            item="Player",
        ),
    ]
    bidder: Annotated[int, Field(seat_of="players", variant="chiamata")] = 1
    partner: Annotated[int, Field("Holder of the called card", seat_of="players", variant="chiamata")] = 2
    target: Annotated[int, Field(min=TO_WIN, max=PACK_POINTS, variant="chiamata")] = TO_WIN
    rest_to: Annotated[int | None, Field("Cards not entered go to", seat_of="players")] = None


def count_piles(work: Working, table: Deal, rules: Rules) -> None:
    """Give each seat its lines of score, and check that they make the whole pack."""
    piles = _piles(work, table)
    for seat, pile in enumerate(piles, 1):
        _count_pile(work, seat, pile, rules)
    total = sum(work.totals)
    if total != rules.pack_points:
        work.warn(f"The piles total {total}, not {rules.pack_points}.{_missing(table)}")
    if total < rules.pack_points:
        work.wait_for(range(1, len(piles) + 1), f"{count(rules.pack_points - total, 'point')} still to enter")
    else:
        work.wait_for(())  # a player may have won no points


def _piles(work: Working, table: Deal) -> list[Counter[str]]:
    """How many of each rank every pile holds."""
    work.count(card for pile in table.players for card in pile.cards)
    piles = [Counter(card.rank for card in pile.cards) + _counted(pile) for pile in table.players]
    counted: Counter[str] = sum(map(_counted, table.players), Counter())
    for rank in counted:
        if (held := sum(pile[rank] for pile in piles)) > len(Suit):
            work.warn(f"You have entered {held} × {_word(rank)}, but the pack has only {len(Suit)}.")
    if seat := table.rest_to or _blank_opponent(table):
        piles[seat - 1] += Counter(card.rank for card in _not_picked(table)) - counted
        if not table.rest_to:
            work.step(f"{work.does([seat], 'have')} the rest of the pack.", Rule.SCORING)
    return piles


def _counted(pile: Pile) -> Counter[str]:
    """The form asks for counts only while no card is picked."""
    return Counter() if pile.cards else +Counter({str(rank): held for rank, held in pile.counts.items()})


def _is_blank(pile: Pile) -> bool:
    return not pile.cards and not _counted(pile)


def _blank_opponent(table: Deal) -> int | None:
    """Of two players, only one need count."""
    blank = [seat for seat, pile in enumerate(table.players, 1) if _is_blank(pile)]
    return blank[0] if len(table.players) == 2 and len(blank) == 1 else None


def _not_picked(table: Deal) -> list[Card]:
    """The scoring cards that are among nobody's cards."""
    picked = {str(card) for pile in table.players for card in pile.cards}
    return [card for card in Card.every() if card.points and str(card) not in picked]


def _word(rank: str) -> str:
    return "Three" if rank == "3" else sentence(rank)  # "2 × 3" would read as a sum


def _count_pile(work: Working, seat: int, ranks: Counter[str], rules: Rules) -> None:
    for rank, each in rules.rank_points.items():
        if held := ranks[rank]:
            text = f"{held} × {_word(rank)}, at {each} each." if held > 1 else f"{_word(rank)}."
            work.score(seat, held * each, text, Rule.CARD_VALUES)


def _missing(table: Deal) -> str:
    """Name the scoring cards that are in no pile, if they are few. Counts do not say which they are."""
    absent = _not_picked(table)
    has_counts = any(map(_counted, table.players))
    return (
        f" Missing: {listed(absent)}." if 0 < len(absent) <= 4 and not (has_counts or table.rest_to) else ""
    )
