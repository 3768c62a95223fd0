"""What a set snatches, and what follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.answers import shown_names
from tableside.games.linko.robbing import offers, rob
from tableside.games.linko.rules import (
    JOKER,
    ROW,
    SHADOW,
    Card,
    Cards,
    Fate,
    Rule,
    Rules,
    called,
    is_set,
    number_of,
    snatches,
    victim_draws,
)
from tableside.scenes import Item, Row, Scene
from tableside.words import count, listed

Area = Annotated[Cards, Field(max=30, variant="shadow-hand")]


@dataclass(frozen=True)
class Opponent:
    name: Name = ""
    top: Annotated[Cards, Field("Top set", max=20)] = ()
    fate: Annotated[Fate, Field(hidden=True)] = Fate.TAKEN  # if the set is snatched


@dataclass(frozen=True)
class Turn:
    played: Annotated[Cards, Field("The set you play", min=1, max=20)]
    opponents: Annotated[tuple[Opponent, ...], Field("Opponents, clockwise", min=1, max=4, item="Opponent")]
    shadow: Annotated[Area, Field("Shadow hand", "Enter a 13 or joker just after its group.")] = ()
    open_cards: Area = ()
    last: Annotated[bool, Field("This empties your hand")] = False


@dataclass(frozen=True)
class Snatches:
    snatched: tuple[int, ...]  # the opponents who lose their top set
    draws: tuple[int, ...]  # for each opponent
    changes: tuple[int, ...]  # in each opponent's score
    from_shadow: tuple[Cards, ...] = ()  # the groups of which you may take one
    from_open_cards: tuple[Cards, ...] = ()


def snatch(table: Turn, rules: Rules) -> Answer[Snatches]:
    """What does this set snatch?

    Compares the set played with each opponent's top set, and settles each snatch.
    """
    work = Working((opponent.name for opponent in table.opponents), side="Opponent")
    _check(work, table, rules)
    draws, changes = [0] * len(table.opponents), [0] * len(table.opponents)
    if table.last:
        work.step("The game ends as soon as a hand is empty, before any snatch.", Rule.THE_LAST_CARD)
        return work.answer(
            Snatches((), tuple(draws), tuple(changes)), "The game is over: nothing is snatched"
        )
    _explain_set(work, table.played)
    shadow = rob(work, "the shadow hand", table.played, table.shadow, rules)
    snatched = []
    for seat, opponent in enumerate(table.opponents, 1):
        _explain_comparison(work, work.name(seat), table.played, opponent.top, rules)
        if snatches(table.played, opponent.top, rules):
            snatched.append(seat)
            draws[seat - 1] = victim_draws(len(opponent.top), opponent.fate)
            changes[seat - 1] = -2 * len(opponent.top)  # off the stack, and as many into the hand
            _explain_fate(work, work.name(seat), opponent, changes[seat - 1])
    open_cards = rob(work, "the open cards", table.played, table.open_cards, rules)
    areas = [name for name, groups in (("the shadow hand", shadow), ("the open cards", open_cards)) if groups]
    parts = [f"You snatch from {listed(work.name(seat) for seat in snatched)}"] if snatched else []
    parts += [f"You may rob {listed(areas)}"] if areas else []
    result = Snatches(tuple(snatched), tuple(draws), tuple(changes), shadow, open_cards)
    return work.answer(result, ". ".join(parts) or "Nothing is snatched")


def _check(work: Working, table: Turn, rules: Rules) -> None:
    sets = {"played": table.played} | {f"opponents[{n}].top": o.top for n, o in enumerate(table.opponents, 1)}
    for field, cards in sets.items():
        if not is_set(cards):
            mixed = listed(sorted({card.number for card in cards} - {JOKER}))
            work.problem(
                field, f"A set is one number, with any jokers. This has {mixed}.", Rule.PLAYING_A_SET
            )
    work.check()
    robbable = (*table.shadow, *table.open_cards) if rules.shadow_hand else ()
    work.count(card for cards in (*sets.values(), robbable) for card in cards)


def _explain_set(work: Working, played: Cards) -> None:
    if number_of(played) == JOKER:
        work.step(f"You play {called(played)}. On their own, jokers rank above 13.", Rule.JOKERS)
    elif Card(JOKER) in played:
        work.step(f"A joker takes the number beside it, so you play {called(played)}.", Rule.JOKERS)
    else:
        work.step(f"You play {called(played)}.", Rule.PLAYING_A_SET)


def _explain_comparison(work: Working, who: str, played: Cards, top: Cards, rules: Rules) -> None:
    if not top:
        work.step(f"{who} has no set to snatch.", Rule.SNATCHING)
        return
    rule = Rule.SNATCHING
    if len(top) != len(played):
        why = f"safe, as you played {count(len(played), 'card')}"
    elif number_of(top) > number_of(played):
        why = "safe, as that is higher"
    elif number_of(top) < number_of(played):
        why = "as many cards and lower, so snatched"
    elif rules.equal_snatches:
        why, rule = "as many cards and equal, so snatched", Rule.EQUAL_NUMBERS
    else:
        why = "safe, as an equal number is not lower"
    work.step(f"{who} has {called(top)}: {why}.", rule)


def _explain_fate(work: Working, who: str, opponent: Opponent, change: int) -> None:
    drawn = count(victim_draws(len(opponent.top), opponent.fate), "card")
    text = {
        Fate.TAKEN: f"You take the set into your hand, and {who} draws {drawn}.",
        Fate.TAKEN_BACK: f"You decline. {who} takes the set back into their hand, and draws nothing.",
        Fate.DISCARDED: f"You decline. {who} discards the set, and draws {drawn}.",
    }[opponent.fate]
    work.step(f"{text} Their score falls by {-change}.", Rule.SETTLING_A_SNATCH)


def view(table: Turn, result: Snatches, rules: Rules) -> Scene:
    return (
        *offers("the shadow hand", result.from_shadow),
        *_victims(table, result),
        *offers("the open cards", result.from_open_cards),
    )


def _victims(table: Turn, result: Snatches) -> Iterator[Row]:
    names = shown_names((opponent.name for opponent in table.opponents), side="Opponent")
    for seat in result.snatched:
        opponent = table.opponents[seat - 1]
        fates = (
            Item(
                fate.face,
                fate.face.caption,
                "picked" if fate is opponent.fate else "",
                f"they draw {victim_draws(len(opponent.top), fate)}",
                edit={("opponents", seat - 1, "fate"): fate},
            )
            for fate in Fate
        )
        yield Row(f"{names[seat - 1]} loses {called(opponent.top)}. Tap what happens", tuple(fates))


def deal(rng: Random, rules: Rules) -> Turn:
    size, opponents = rng.randint(1, 3), 1 if rules.shadow_hand else rng.randint(1, 3)
    numbers = rng.sample(range(1, JOKER - 1), opponents + 1)
    played = (Card(numbers[0]),) * size
    if opponents == 1 and rng.random() < 0.25:
        numbers[1] = numbers[0]
    tops = tuple(Opponent(top=(Card(n),) * rng.choice((size, size, rng.randint(1, 4)))) for n in numbers[1:])
    if size > 1 and rng.random() < 0.3:
        played = (*played[1:], Card(JOKER))
    if not rules.shadow_hand:
        return Turn(played, tops)
    rest = [n for n in range(1, JOKER - 1) if n not in numbers] * 4
    drawn = rng.sample(rest, SHADOW + ROW)
    shadow, row = (tuple(map(Card, sorted(part))) for part in (drawn[:SHADOW], drawn[SHADOW:]))
    return Turn(played, tops, (shadow[0], Card(JOKER - 1), *shadow[1:]), row)


def drill(rng: Random, rules: Rules) -> Turn:
    """Top sets that are close to the one played, in number and in size."""
    size, number = rng.randint(1, 3), rng.randint(3, JOKER - 2)
    names = ("Ana",) if rules.shadow_hand else ("Ana", "Ben")
    numbers = rng.sample(range(number - 2, number + 2), len(names))
    sizes = (size, size, size, size + 1, max(size - 1, 1))
    tops = (Opponent(name, (Card(n),) * rng.choice(sizes)) for name, n in zip(names, numbers, strict=True))
    jokers = 0
    if rng.random() < 0.03:
        jokers = size
    elif size > 1 and rng.random() < 0.2:
        jokers = 1
    return Turn((Card(number),) * (size - jokers) + (Card(JOKER),) * jokers, tuple(tops))
