"""What both scorers do at the last inn: the temple bonus, the achievements and the winner."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from tableside import Answer, Field, Scored, Working
from tableside.games.tokaido.rules import (
    MEAL_STOPS,
    Encounter,
    HotSpring,
    Meal,
    Panorama,
    Rule,
    Rules,
    Souvenir,
    achievers,
    temple_bonus,
    temple_places,
)
from tableside.mechanics.ranking import Measure, decide, lead, leaders, victory
from tableside.words import count, ordinal

Gifts = Annotated[int, Field("Coins at the temple", max=99)]
Meals = Annotated[tuple[Meal, ...], Field("Meals, by printed price", max=8)]
NeutralGifts = Annotated[int, Field("Neutral traveller's temple coins", hint="Two players only.", max=20)]


@dataclass(frozen=True)
class Journey:
    """What one player brings to the awards."""

    temple: int
    meals: tuple[Meal, ...]
    hot_springs: int
    encounters: int
    souvenirs: int
    panorama_achievements: int | None  # None if not entered
    mitsukuni: bool


@dataclass(frozen=True)
class Score(Scored):
    achievements: tuple[int, ...]  # how many cards each player holds


def conclude(work: Working, journeys: Sequence[Journey], neutral: int, rules: Rules) -> Answer[Score]:
    _warn_of_miscounts(work, journeys)
    _temple(work, [journey.temple for journey in journeys], neutral, rules)
    cards = _achievements(work, journeys, rules)
    ahead = leaders(work.totals)
    if len(ahead) > 1 and not _panoramas_known(journeys, ahead):
        work.step("The most achievement cards breaks the tie, and those for panoramas count.", Rule.WINNING)
        headline = f"{lead(work, ahead, max(work.totals))}: enter their panorama achievements"
        return work.answer(Score(scores=work.totals, winners=ahead, achievements=tuple(cards)), headline)
    winners = decide(
        work,
        Measure("the most points", work.totals, Rule.WINNING),
        Measure("the most achievement cards", cards, Rule.WINNING),
    )
    headline = victory(work, winners, max(work.totals))
    return work.answer(Score(scores=work.totals, winners=winners, achievements=tuple(cards)), headline)


def _panoramas_known(journeys: Sequence[Journey], seats: Sequence[int]) -> bool:
    """A blank means none only once every panorama's card is accounted for."""
    entered = [journey.panorama_achievements for journey in journeys]
    all_placed = sum(cards or 0 for cards in entered) >= len(Panorama)
    return all_placed or all(entered[seat - 1] is not None for seat in seats)


def _achievements(work: Working, journeys: Sequence[Journey], rules: Rules) -> list[int]:
    """Awards the last four, and returns how many cards each player then holds."""
    cards = [journey.panorama_achievements or 0 for journey in journeys]
    meal_prices = [sum(map(int, journey.meals)) for journey in journeys]
    for title, one, many, amounts in (
        ("Gourmet", "coin of meals", "coins of meals", meal_prices),
        ("Bather", "hot spring", "hot springs", [journey.hot_springs for journey in journeys]),
        ("Chatterbox", "encounter", "encounters", [journey.encounters for journey in journeys]),
        ("Collector", "souvenir", "souvenirs", [journey.souvenirs for journey in journeys]),
    ):
        seats = achievers(amounts)
        tied = ", tied" if len(seats) > 1 else ""
        for seat in seats:
            text = f"{title}{tied}: {count(amounts[seat - 1], one, many)}."
            award(work, seat, text, rules, mitsukuni=journeys[seat - 1].mitsukuni)
            cards[seat - 1] += 1
    return cards


def award(work: Working, seat: int, text: str, rules: Rules, *, mitsukuni: bool) -> None:
    work.score(seat, rules.achievement, text, Rule.ACHIEVEMENTS)
    if mitsukuni:
        extra = f"Mitsukuni adds {rules.mitsukuni} for that achievement."
        work.score(seat, rules.mitsukuni, extra, Rule.TRAVELLERS)


def _temple(work: Working, gifts: list[int], neutral: int, rules: Rules) -> None:
    if neutral and len(gifts) > 2:
        work.warn("Only a game for two has a neutral traveller, so its temple coins are left out.")
    ranked = [*gifts, neutral] if len(gifts) == 2 else gifts
    for seat, place in sorted(temple_places(ranked).items()):
        rank = f"{ordinal(place)} at the temple"
        if seat > len(gifts):
            work.step(f"The neutral traveller is {rank}, and scores nothing.", Rule.NEUTRAL_TRAVELLER)
        else:
            text = f"Ranks {rank}, with {count(gifts[seat - 1], 'coin')}."
            work.score(seat, temple_bonus(place, rules), text, Rule.TEMPLE_BONUS)


def _warn_of_miscounts(work: Working, journeys: Sequence[Journey]) -> None:
    for seat, journey in enumerate(journeys, 1):
        if len(journey.meals) > MEAL_STOPS:
            has = work.does([seat], "have")
            work.warn(f"{has} {len(journey.meals)} meals, but only {MEAL_STOPS} inns serve one.")
    count_by_value(work, "meals priced", (meal for journey in journeys for meal in journey.meals))
    for cards, deck, entered in (
        ("hot springs", HotSpring, sum(journey.hot_springs for journey in journeys)),
        ("encounters", Encounter, sum(journey.encounters for journey in journeys)),
        ("souvenirs", Souvenir, sum(journey.souvenirs for journey in journeys)),
    ):
        size = sum(card.copies or 0 for card in deck)
        if entered > size:
            work.warn(f"You have entered {entered} {cards}, but the game has only {size}.")


def count_by_value(work: Working, what: str, cards: Iterable[Meal | HotSpring]) -> None:
    """As `Working.count`, for cards whose name is only a number."""
    for card, entered in sorted(Counter(cards).items()):
        if entered > (card.copies or 0):
            work.warn(f"You have entered {entered} {what} {card}, but the game has only {card.copies}.")
