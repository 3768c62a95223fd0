"""The score of one round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.sushi_go.rules import (
    DUMPLINGS,
    HAND,
    MAKI_ICONS,
    MAKI_PRIZES,
    NIGIRI,
    SETS,
    Card,
    Cards,
    Rule,
    Rules,
    set_points,
)
from tableside.mechanics.ranking import leaders, places
from tableside.pieces import shuffled
from tableside.words import count, listed, sentence

Played = Annotated[Cards, Field(max=30)]
ScoreLine = tuple[int, str, Rule]  # the points, and why


@dataclass(frozen=True)
class Player:
    name: Name = ""
    cards: Annotated[Played, Field("Cards played")] = ()


@dataclass(frozen=True)
class Round:
    players: Annotated[
        tuple[Player, ...],
        Field(hint="Order matters only for wasabi: enter it before its nigiri.", min=2, max=5, item="Player"),
    ]
    partial: Annotated[bool, Field(hidden=True)] = False  # lessons show only some of the cards


@dataclass(frozen=True)
class RoundScore:
    scores: tuple[int, ...]
    puddings: tuple[int, ...]  # kept for the end of the game


def score(table: Round, rules: Rules) -> Answer[RoundScore]:
    """Score a round

    Scores each player's cards in the order played. Puddings are counted, but score at the game's end.
    """
    work = Working(player.name for player in table.players)
    played = [player.cards for player in table.players]
    work.count(card for cards in played for card in cards)
    if not table.partial:
        check_hands(work, played)
    score_round(work, played, rules)
    work.step("Each player adds up their cards; puddings wait for the end.", Rule.SCORING_A_ROUND)
    top = leaders(work.totals)
    who = f"{work.does(top, 'tie')} on" if len(top) > 1 else f"{work.does(top, 'lead')} with"
    puddings = tuple(cards.count(Card.PUDDING) for cards in played)
    return work.answer(RoundScore(work.totals, puddings), f"{who} {count(max(work.totals), 'point')}")


def check_hands(work: Working, played: Sequence[Sequence[Card]], when: str = "") -> None:
    hand = HAND[len(played)]
    wrong = [
        f"{work.does([seat], 'have', 'has')} {len(cards)}"
        for seat, cards in enumerate(played, 1)
        if len(cards) != hand
    ]
    if wrong and any(played):  # an empty form is not a miscount
        work.warn(f"{when}With {len(played)} players, each ends a round with {hand} cards. {listed(wrong)}.")


def score_round(work: Working, played: Sequence[Sequence[Card]], rules: Rules, when: str = "") -> None:
    """Add one round's lines to the working. `when` starts each line, such as "Round 2: "."""
    for seat, cards in enumerate(played, 1):
        for points, text, rule in plate_lines(cards, rules):
            work.score(seat, points, when + text, rule)
    _maki(work, [maki_rolls(cards) for cards in played], when)


def maki_rolls(cards: Sequence[Card]) -> int:
    return sum(MAKI_ICONS.get(card, 0) for card in cards)


def plate_lines(cards: Sequence[Card], rules: Rules) -> list[ScoreLine]:
    """What a player scores whatever the others hold."""
    return [*_sets(cards, rules), *_nigiri(cards)]


def on_wasabi(cards: Sequence[Card]) -> tuple[list[int], int]:
    """The indexes of the nigiri that lie on wasabi, and how many wasabi are still empty."""
    dipped, empty = [], 0
    for index, card in enumerate(cards):
        if card is Card.WASABI:
            empty += 1
        elif card in NIGIRI and empty:
            empty -= 1
            dipped.append(index)
    return dipped, empty


def _sets(cards: Sequence[Card], rules: Rules) -> list[ScoreLine]:
    lines = []
    for card, (size, rule) in SETS.items():
        if held := cards.count(card):
            made = f"{count(held // size, 'set')} of {size}" if held >= size else f"short of a set of {size}"
            lines.append((held // size * set_points(card, rules), f"{held} {card}: {made}.", rule))
    if held := cards.count(Card.DUMPLING):
        lines.append(
            (DUMPLINGS[min(held, len(DUMPLINGS) - 1)], f"{count(held, 'dumpling')}.", Rule.DUMPLINGS)
        )
    return lines


def _nigiri(cards: Sequence[Card]) -> list[ScoreLine]:
    lines = []
    dipped, empty = on_wasabi(cards)
    for index, card in enumerate(cards):
        if index in dipped:
            lines.append((NIGIRI[card] * 3, f"{sentence(card)} on wasabi: {NIGIRI[card]} × 3.", Rule.WASABI))
        elif card in NIGIRI:
            lines.append((NIGIRI[card], f"{sentence(card)}.", Rule.NIGIRI))
    if empty:
        lines.append(
            (0, f"{empty} wasabi with no nigiri played after {'it' if empty == 1 else 'them'}.", Rule.WASABI)
        )
    return lines


def _maki(work: Working, icons: Sequence[int], when: str) -> None:
    ranked = [seats for seats in places(icons) if icons[seats[0] - 1]]
    prizes = MAKI_PRIZES[:1] if ranked and len(ranked[0]) > 1 else MAKI_PRIZES
    for place, seats in enumerate(ranked):
        prize = prizes[place] if place < len(prizes) else 0
        if prize:
            shared = f", with {prize} shared among {len(seats)}" if len(seats) > 1 else ""
            outcome = f"the {'second ' if place else ''}most{shared}"
        else:
            outcome = "no second prize after a tie for most" if place == 1 else "out of the prizes"
        for seat in seats:
            text = f"{when}{count(icons[seat - 1], 'maki roll')}: {outcome}."
            work.score(seat, prize // len(seats), text, Rule.MAKI)


def deal(rng: Random, rules: Rules) -> Round:
    players, deck = rng.randint(2, 5), shuffled(Card, rng)
    return Round(tuple(Player(cards=tuple(deck[seat::players][: HAND[players]])) for seat in range(players)))


def drill(rng: Random, rules: Rules) -> Round:
    """A close race for maki, or a few cards with a broken set or a wasabi among them."""
    players = 2 if rules.blind_piles else rng.randint(3, 4)
    if rng.random() < 0.35:
        maki = [card for card in shuffled(Card, rng) if card in MAKI_ICONS]
        plates = [[maki.pop() for _ in range(rng.randint(1, 2))] for _ in range(players)]
    else:
        cards = [rng.choice([*SETS, Card.DUMPLING])] * rng.randint(2, 5)
        cards += [*rng.choices(list(NIGIRI), k=2), rng.choice([Card.WASABI, Card.WASABI, Card.PUDDING])]
        plates = [rng.sample(cards, len(cards)), [rng.choice(list(NIGIRI))]]
    return Round(tuple(Player(cards=tuple(cards)) for cards in plates), partial=True)
