"""The score of one round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, NamedTuple

from tableside import Answer, Field, Name, Working
from tableside.games.sushi_go.rules import (
    HAND,
    MAKI_ICONS,
    NIGIRI,
    SETS,
    Card,
    Cards,
    Rule,
    Rules,
    any_player_count,
    nigiri_points,
    set_points,
)
from tableside.mechanics.ranking import leaders, places
from tableside.pieces import shuffled
from tableside.words import count, figure, listed, sentence

Played = Annotated[Cards, Field(max=30, full=HAND)]


class ScoreLine(NamedTuple):
    points: int
    text: str
    rule: Rule


class Wasabi(NamedTuple):
    """What has become of one player's wasabi."""

    dipped: list[int]  # the indexes of the nigiri that lie on one
    empty: int  # how many still have no nigiri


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
    work.wait_for(() if table.partial else _short_hands(played))
    score_round(work, played, rules)
    work.step("Each player adds up their cards; puddings wait for the end.", Rule.SCORING_A_ROUND)
    top = leaders(work.totals)
    who = f"{work.does(top, 'tie')} on" if len(top) > 1 else f"{work.does(top, 'lead')} with"
    puddings = tuple(cards.count(Card.PUDDING) for cards in played)
    result = RoundScore(scores=work.totals, puddings=puddings)
    return work.answer(result, f"{who} {count(max(work.totals), 'point')}")


def _short_hands(played: Sequence[Sequence[Card]]) -> list[int]:
    """Everyone ends a round with as many cards as everyone else."""
    longest = min(max(map(len, played)), HAND[len(played)])
    return [seat for seat, cards in enumerate(played, 1) if not cards or len(cards) < longest]


def check_hands(work: Working, played: Sequence[Sequence[Card]], when: str = "") -> None:
    hand = HAND[len(played)]
    wrong = []
    for seat, cards in enumerate(played, 1):
        if len(cards) != hand:
            wrong.append(f"{work.does([seat], 'have')} {len(cards)}")
    if wrong and any(played):  # an empty form is not a miscount
        work.warn(f"{when}With {len(played)} players, each ends a round with {hand} cards. {listed(wrong)}.")


def score_round(work: Working, played: Sequence[Sequence[Card]], rules: Rules, when: str = "") -> None:
    """Add one round's lines to the working. `when` starts each line, such as "Round 2: "."""
    for seat, cards in enumerate(played, 1):
        for points, text, rule in plate_lines(cards, rules):
            work.score(seat, points, when + text, rule)
    _maki(work, [maki_rolls(cards) for cards in played], rules, when)


def maki_rolls(cards: Sequence[Card]) -> int:
    return sum(MAKI_ICONS.get(card, 0) for card in cards)


def plate_lines(cards: Sequence[Card], rules: Rules) -> list[ScoreLine]:
    """What a player scores whatever the others hold."""
    return [*_sets(cards, rules), *_nigiri(cards, rules)]


def points_added(cards: Sequence[Card], card: Card, rules: Rules) -> int:
    """What one more card scores at once."""
    before = sum(line.points for line in plate_lines(cards, rules))
    after = sum(line.points for line in plate_lines((*cards, card), rules))
    return after - before


def maki_points(rolls: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Each player's prize."""
    work = Working([""] * len(rolls))
    _maki(work, rolls, rules, when="")
    return work.totals


def on_wasabi(cards: Sequence[Card]) -> Wasabi:
    dipped = []
    empty = 0
    for index, card in enumerate(cards):
        if card is Card.WASABI:
            empty += 1
        elif card in NIGIRI and empty:
            empty -= 1
            dipped.append(index)
    return Wasabi(dipped, empty)


def sharing(prize: int, seats: Sequence[int]) -> str:
    """The end of a sentence about a prize, if there is a tie for it."""
    return f", with {figure(prize)} shared among {len(seats)}" if len(seats) > 1 else ""


def _sets(cards: Sequence[Card], rules: Rules) -> list[ScoreLine]:
    lines = []
    for card, (size, rule) in SETS.items():
        if held := cards.count(card):
            sets = held // size
            made = f"{count(sets, 'set')} of {size}" if sets else f"short of a set of {size}"
            lines.append(ScoreLine(sets * set_points(card, rules), f"{held} {card}: {made}.", rule))
    if held := cards.count(Card.DUMPLING):
        points = rules.dumplings[min(held, len(rules.dumplings)) - 1]
        lines.append(ScoreLine(points, f"{count(held, 'dumpling')}.", Rule.DUMPLINGS))
    return lines


def _nigiri(cards: Sequence[Card], rules: Rules) -> list[ScoreLine]:
    lines = []
    wasabi = on_wasabi(cards)
    for index, card in enumerate(cards):
        if card not in NIGIRI:
            continue
        points = nigiri_points(card, rules)
        if index in wasabi.dipped:
            text = f"{sentence(card)} on wasabi: {points} × {rules.wasabi}."
            lines.append(ScoreLine(points * rules.wasabi, text, Rule.WASABI))
        else:
            lines.append(ScoreLine(points, f"{sentence(card)}.", Rule.NIGIRI))
    if wasabi.empty:
        them = "it" if wasabi.empty == 1 else "them"
        lines.append(ScoreLine(0, f"{wasabi.empty} wasabi with no nigiri played after {them}.", Rule.WASABI))
    return lines


def _maki(work: Working, rolls: Sequence[int], rules: Rules, when: str) -> None:
    ranked = [seats for seats in places(rolls) if rolls[seats[0] - 1] > 0]
    for place, seats in enumerate(ranked, 1):
        prize, outcome = _maki_prize(ranked, place, rules)
        for seat in seats:
            text = f"{when}{count(rolls[seat - 1], 'maki roll')}: {outcome}."
            work.score(seat, prize // len(seats), text, Rule.MAKI)


def _maki_prize(ranked: Sequence[Sequence[int]], place: int, rules: Rules) -> tuple[int, str]:
    """The points that the seats in this place share, and why."""
    first_prize, second_prize = rules.maki
    if place == 1:
        return first_prize, f"the most{sharing(first_prize, ranked[0])}"
    if place > 2:
        return 0, "out of the prizes"
    if len(ranked[0]) > 1:
        return 0, "no second prize after a tie for most"
    return second_prize, f"the second most{sharing(second_prize, ranked[1])}"


def deal(rng: Random, rules: Rules) -> Round:
    players = any_player_count(rng, rules)
    deck = shuffled(Card, rng)
    dealt = tuple(deck[: players * HAND[players]])
    return Round(tuple(Player(cards=dealt[seat::players]) for seat in range(players)))


def drill(rng: Random, rules: Rules) -> Round:
    """A close race for maki, or a few cards with a broken set or a wasabi among them."""
    players = any_player_count(rng, rules)
    if rng.random() < 0.35:
        maki = [card for card in shuffled(Card, rng) if card in MAKI_ICONS]
        plates = [[maki.pop() for _ in range(rng.randint(1, 2))] for _ in range(players)]
    else:
        nigiri = [card for card in shuffled(Card, rng) if card in NIGIRI]
        cards = [rng.choice([*SETS, Card.DUMPLING])] * rng.randint(2, 5)
        cards += [nigiri.pop(), nigiri.pop()]
        cards.append(rng.choice([Card.WASABI, Card.WASABI, Card.PUDDING]))
        plates = [rng.sample(cards, len(cards)), *([card] for card in nigiri[: players - 1])]
    return Round(tuple(Player(cards=tuple(cards)) for cards in plates), partial=True)
