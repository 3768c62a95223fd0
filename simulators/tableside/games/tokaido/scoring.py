"""The final score, recounted from every player's cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Working
from tableside.games.tokaido.awards import (
    Gifts,
    Journey,
    Meals,
    NeutralGifts,
    Score,
    award,
    conclude,
    count_by_value,
)
from tableside.games.tokaido.rules import (
    SECTIONS,
    Encounter,
    HotSpring,
    Meal,
    Panorama,
    Rule,
    Rules,
    Souvenir,
    Traveller,
    panorama_points,
)
from tableside.games.tokaido.sets import set_lines
from tableside.pieces import shuffled
from tableside.words import count, sentence

Cards = Annotated[int, Field(max=12)]


@dataclass(frozen=True)
class Player:
    name: Name = ""
    traveller: Annotated[Traveller | None, Field(unless="initiation")] = None
    meals: Meals = ()
    hot_springs: Annotated[tuple[HotSpring, ...], Field(max=24)] = ()
    encounters: Annotated[tuple[Encounter, ...], Field(max=28)] = ()
    souvenirs: Mapping[Souvenir, Cards] = field(default_factory=dict)
    panoramas: Annotated[Mapping[Panorama, Cards], Field("Panorama cards")] = field(default_factory=dict)
    first_to_finish: Annotated[tuple[Panorama, ...], Field("Panorama achievements", max=3)] = ()
    temple: Gifts = 0


@dataclass(frozen=True)
class Collections:
    players: Annotated[tuple[Player, ...], Field(min=2, max=5, item="Player")]
    neutral: NeutralGifts = 0


def score(table: Collections, rules: Rules) -> Answer[Score]:
    """Recount the whole game from the cards

    Scores every collection with its traveller's power, adds the end awards and breaks a tie.
    """
    work = Working(player.name for player in table.players)
    _check_copies(work, table.players, rules)
    _check_panoramas(work, table.players)
    journeys = []
    for seat, player in enumerate(table.players, 1):
        power = player.traveller if rules.powers else None
        for points, text, rule in _lines(player, power, rules):
            if points:
                work.score(seat, points, text, rule)
        mitsukuni = power is Traveller.MITSUKUNI
        for panorama in player.first_to_finish:
            award(work, seat, f"First to finish the {panorama}.", rules, mitsukuni=mitsukuni)
        journeys.append(
            Journey(
                temple=player.temple,
                meals=player.meals,
                hot_springs=len(player.hot_springs),
                encounters=len(player.encounters),
                souvenirs=sum(player.souvenirs.values()),
                panorama_achievements=len(player.first_to_finish),
                mitsukuni=mitsukuni,
            )
        )
    return conclude(work, journeys, table.neutral, rules)


def _lines(player: Player, power: Traveller | None, rules: Rules) -> Iterator[tuple[int, str, Rule]]:
    meals = len(player.meals)
    springs = player.hot_springs
    yield meals * rules.meal, f"{count(meals, 'meal')}, at {rules.meal} each.", Rule.INNS
    yield sum(map(int, springs)), f"Hot springs: {' + '.join(springs)}.", Rule.HOT_SPRINGS
    if power is Traveller.MITSUKUNI:
        text = f"Mitsukuni adds {rules.mitsukuni} for each hot spring."
        yield len(springs) * rules.mitsukuni, text, Rule.TRAVELLERS
    samurai = player.encounters.count(Encounter.SAMURAI)
    yield samurai * rules.samurai, f"{samurai} samurai, at {rules.samurai} each.", Rule.ENCOUNTERS
    if power is Traveller.UMEGAE:
        text = f"Umegae adds {rules.umegae} for each encounter."
        yield len(player.encounters) * rules.umegae, text, Rule.TRAVELLERS
    for points, text in set_lines(player.souvenirs, rules):
        yield points, f"{text}.", Rule.SOUVENIR_SETS
    for panorama, entered in player.panoramas.items():
        cards = min(entered, SECTIONS[panorama])
        sections = " + ".join(str(section) for section in range(1, cards + 1))
        yield panorama_points(cards), f"{sentence(panorama)}: {sections}.", Rule.PANORAMAS
    yield player.temple * rules.per_coin, f"{count(player.temple, 'coin')} given to the temple.", Rule.TEMPLES


def _check_copies(work: Working, players: Sequence[Player], rules: Rules) -> None:
    if rules.powers:
        work.count(player.traveller for player in players if player.traveller)
    cards: list[Encounter | Souvenir] = []
    for player in players:
        cards += player.encounters
        cards += Counter(player.souvenirs).elements()
    work.count(cards)
    count_by_value(work, "hot springs worth", (card for player in players for card in player.hot_springs))


def _check_panoramas(work: Working, players: Sequence[Player]) -> None:
    for panorama, sections in SECTIONS.items():
        held = [player.panoramas.get(panorama, 0) for player in players]
        for seat, (player, cards) in enumerate(zip(players, held, strict=True), 1):
            has = work.does([seat], "have")
            if cards > sections:
                work.warn(f"{has} {cards} {panorama} cards, but it has only {sections}, so {sections} score.")
            if cards < sections and panorama in player.first_to_finish:
                work.warn(f"{has} the {panorama} achievement, but only {cards} of its {sections} cards.")
        awarded = sum(player.first_to_finish.count(panorama) for player in players)
        if awarded > 1:
            work.warn(f"The {panorama} achievement is entered {awarded} times, but there is only one.")
        if not awarded and max(held) >= sections:
            work.warn(f"The {panorama} is finished, but nobody has its achievement. Who finished first?")


def deal(rng: Random, rules: Rules) -> Collections:
    seats = range(rng.randint(2, 5))
    travellers = shuffled(Traveller, rng)
    meals = shuffled(Meal, rng)
    springs = shuffled(HotSpring, rng)
    encounters = shuffled(Encounter, rng)
    souvenirs = shuffled(Souvenir, rng)
    painted = [{panorama: rng.randint(0, cards) for panorama, cards in SECTIONS.items()} for _ in seats]
    firsts = {}
    for panorama, cards in SECTIONS.items():
        finishers = [seat for seat in seats if painted[seat][panorama] == cards]
        if finishers:
            firsts[panorama] = rng.choice(finishers)
    players = []
    for seat in seats:
        share = slice(seat, None, len(seats))  # as if each deck were dealt round the table
        players.append(
            Player(
                traveller=travellers[seat] if rules.powers else None,
                meals=tuple(meals[seat::5][: rng.randint(2, 4)]),
                hot_springs=tuple(springs[share][: rng.randint(0, 5)]),
                encounters=tuple(encounters[share][: rng.randint(0, 5)]),
                souvenirs=Counter(souvenirs[share][: rng.randint(0, 8)]),
                panoramas=painted[seat],
                first_to_finish=tuple(panorama for panorama, first in firsts.items() if first == seat),
                temple=rng.randint(0, 6),
            )
        )
    neutral = rng.randint(0, 4) if len(seats) == 2 else 0
    return Collections(tuple(players), neutral=neutral)
