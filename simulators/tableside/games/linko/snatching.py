"""What a set snatches, and what follows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
_SHADOW_HAND = "the shadow hand"
_OPEN_CARDS = "the open cards"


@dataclass(frozen=True)
class Opponent:
    name: Name = ""
    top: Annotated[Cards, Field("Top set", max=20)] = ()
    fate: Annotated[Fate, Field(hidden=True)] = Fate.TAKEN  # if the set is snatched


@dataclass(frozen=True)
class Turn:
    played: Annotated[Cards, Field("The set you play", min=1, max=20)]
    opponents: Annotated[tuple[Opponent, ...], Field("Opponents, clockwise", min=1, max=4, item="Opponent")]
    shadow: Annotated[Area, Field("Shadow hand", hint="Enter a 13 or joker just after its group.")] = ()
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
    work = Working(_names(table))
    _check(work, table, rules)
    draws = [0] * len(table.opponents)
    changes = [0] * len(table.opponents)
    if table.last:
        work.step("The game ends as soon as a hand is empty, before any snatch.", Rule.THE_LAST_CARD)
        result = Snatches(snatched=(), draws=tuple(draws), changes=tuple(changes))
        return work.answer(result, "The game is over: nothing is snatched")
    _explain_set(work, table.played)
    from_shadow = rob(work, _SHADOW_HAND, table.played, table.shadow, rules)
    snatched = []
    for seat, opponent in enumerate(table.opponents, 1):
        _explain_comparison(work, work.name(seat), table.played, opponent.top, rules)
        if snatches(table.played, opponent.top, rules):
            snatched.append(seat)
            draws[seat - 1] = victim_draws(len(opponent.top), opponent.fate)
            changes[seat - 1] = -2 * len(opponent.top)  # off the stack, and as many into the hand
            _explain_fate(work, work.name(seat), opponent, changes[seat - 1])
    from_open_cards = rob(work, _OPEN_CARDS, table.played, table.open_cards, rules)
    result = Snatches(
        snatched=tuple(snatched),
        draws=tuple(draws),
        changes=tuple(changes),
        from_shadow=from_shadow,
        from_open_cards=from_open_cards,
    )
    return work.answer(result, _headline(work, result))


def _names(table: Turn) -> tuple[str, ...]:
    """Here "you" are whoever played the set, so no opponent can be called that."""
    typed = ("" if opponent.name.lower() == "you" else opponent.name for opponent in table.opponents)
    return shown_names(typed, side="Opponent")


def _headline(work: Working, result: Snatches) -> str:
    areas = []
    if result.from_shadow:
        areas.append(_SHADOW_HAND)
    if result.from_open_cards:
        areas.append(_OPEN_CARDS)
    sentences = []
    if result.snatched:
        sentences.append(f"You snatch from {listed(map(work.name, result.snatched))}")
    if areas:
        sentences.append(f"You may rob {listed(areas)}")
    return ". ".join(sentences) or "Nothing is snatched"


def _check(work: Working, table: Turn, rules: Rules) -> None:
    sets = {"played": table.played}
    for seat, opponent in enumerate(table.opponents, 1):
        sets[f"opponents[{seat}].top"] = opponent.top
    for field, cards in sets.items():
        if not is_set(cards):
            numbers = sorted({card.number for card in cards} - {JOKER})
            text = f"A set is one number, with any jokers. This has {listed(numbers)}."
            work.problem(field, text, Rule.PLAYING_A_SET)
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
        why = "as many cards and equal, so snatched"
        rule = Rule.EQUAL_NUMBERS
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
        *offers(_SHADOW_HAND, result.from_shadow),
        *_victims(table, result),
        *offers(_OPEN_CARDS, result.from_open_cards),
    )


def _victims(table: Turn, result: Snatches) -> Iterator[Row]:
    names = _names(table)
    for seat in result.snatched:
        opponent = table.opponents[seat - 1]
        fates = (
            Item(
                fate.face,
                fate.face.caption,
                mark="picked" if fate is opponent.fate else "",
                note=f"they draw {victim_draws(len(opponent.top), fate)}",
                edit={("opponents", seat - 1, "fate"): fate},
            )
            for fate in Fate
        )
        yield Row(f"{names[seat - 1]} loses {called(opponent.top)}", tuple(fates), prompt="tap what happens")


def players(table: Turn) -> int:
    return len(table.opponents) + 1


def deal(rng: Random, rules: Rules) -> Turn:
    size = rng.randint(1, 3)
    seats = 1 if rules.shadow_hand else rng.randint(1, 4)
    own, *theirs = rng.sample(range(1, JOKER - 1), seats + 1)
    if seats == 1 and rng.random() < 0.25:
        theirs = [own]
    opponents = []
    for number in theirs:
        top_size = rng.choice((size, size, rng.randint(1, 4)))
        opponents.append(Opponent(top=_set_of(number, size=top_size)))
    jokers = 1 if size > 1 and rng.random() < 0.3 else 0
    turn = Turn(played=_set_of(own, size=size, jokers=jokers), opponents=tuple(opponents))
    if not rules.shadow_hand:
        return turn
    unused = [number for number in range(1, JOKER - 1) if number not in (own, *theirs)]
    drawn = rng.sample(unused * 4, SHADOW + ROW)
    shadow = [Card(number) for number in sorted(drawn[:SHADOW])]
    shadow.insert(1, Card(JOKER - 1))  # a bonus card on the lowest group
    open_cards = [Card(number) for number in sorted(drawn[SHADOW:])]
    return replace(turn, shadow=tuple(shadow), open_cards=tuple(open_cards))


def drill(rng: Random, rules: Rules) -> Turn:
    """Top sets that are close to the one played, in number and in size."""
    size = rng.randint(1, 3)
    highest = JOKER - 3 if rules.shadow_hand else JOKER - 2  # a 13 makes no group in the shadow hand
    own = rng.randint(3, highest)
    names = ("Ana",) if rules.shadow_hand else ("Ana", "Ben")
    numbers = rng.sample(range(own - 2, own + 2), len(names))
    sizes = (size, size, size, size + 1, max(size - 1, 1))
    jokers = 0
    if rng.random() < 0.03:
        jokers = size
    elif size > 1 and rng.random() < 0.2:
        jokers = 1
    opponents = tuple(
        Opponent(name, top=_set_of(number, size=rng.choice(sizes)))
        for name, number in zip(names, numbers, strict=True)
    )
    turn = Turn(played=_set_of(own, size=size, jokers=jokers), opponents=opponents)
    if not rules.shadow_hand:
        return turn
    unused = [number for number in range(own - 2, own + 2) if number not in numbers]
    shadow = [card for number in unused for card in _set_of(number, size=rng.choice(sizes))]
    shadow.insert(shadow.count(shadow[0]), Card(JOKER - 1))  # a bonus card on the lowest group
    return replace(turn, shadow=tuple(shadow))


def _set_of(number: int, *, size: int, jokers: int = 0) -> Cards:
    return (Card(number),) * (size - jokers) + (Card(JOKER),) * jokers
