"""Pandemic's match. Positions are set by hand, and the answers come from the rules."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tableside import Refusal, find_game
from tableside.games.pandemic.cities import Disease
from tableside.games.pandemic.match.cards import CITIES, EPIDEMIC, POPULATIONS, Event, Role
from tableside.games.pandemic.match.state import Ending, Phase
from tableside.games.pandemic.outbreaks import Status
from tableside.matches import Log
from tests.support.cases import MatchCase
from tests.support.matches.pandemic import pieces

GAME = find_game("pandemic")
MATCH = GAME.match
BLUES = "Chicago, Essen, London, Madrid, Milan"
SIX_STATIONS = "Atlanta, Lima, Cairo, Delhi, Tokyo, Essen"


def cards(text):
    names = text.split(", ") if text else []
    return tuple(name if name == EPIDEMIC else CITIES.get(name) or Event(name) for name in names)


def position(
    *players, cubes=(), deck="Osaka, Seoul, Tokyo, Taipei", infections="Lagos, Sydney, Moscow, Lima", **more
):
    """Each player is a role, a city and a hand. Seat 1 is to act, and cubes are in their city's colour."""
    players = (*players, (Role.PLANNER, "Santiago", ""))[: max(len(players), 2)]
    state = MATCH.new(Random(0), len(players), GAME.rules)
    held = {CITIES[name]: number for name, number in dict(cubes).items()}
    table = state.table._replace(
        roles=tuple(role for role, _, _ in players),
        pawns=tuple(CITIES[city] for _, city, _ in players),
        hands=tuple(cards(hand) for _, _, hand in players),
        cubes={one: {city: n for city, n in held.items() if city.disease == one} for one in Disease},
        layers=(cards(infections),),
        infected=(),
        active=1,
    )._replace(**{name: cards(value) if type(value) is str else value for name, value in more.items()})
    return replace(state, table=table, player_deck=cards(deck), infection_deck=cards(infections))


def after(state, *moves):
    for move in moves:
        state = MATCH.apply(state, move, Log())
    return state


def legal(state, start=""):
    return [move for move in MATCH.moves(MATCH.view(state, MATCH.turn(state))) if move.startswith(start)]


def cubes_of(state):
    return {city.name: n for held in state.table.cubes.values() for city, n in held.items()}


def hint(state):
    return MATCH.advise(MATCH.view(state, MATCH.turn(state)), Random(0))


@pytest.mark.parametrize(
    ("players", "variants", "hand", "piles"),
    [
        (2, [], 4, [13, 12, 12, 12]),
        (3, ["standard"], 3, [10, 10, 10, 10, 9]),
        (4, ["heroic"], 2, [9, 9, 9, 8, 8, 8]),
    ],
)
def test_the_setup(players, variants, hand, piles):
    state = MATCH.new(Random(3), players, GAME.rules_under(variants))
    table, deck = state.table, iter(state.player_deck)
    assert [len(held) for held in table.hands] == [hand] * players
    assert [[next(deck) for _ in range(size)].count(EPIDEMIC) for size in piles] == [1] * len(piles)
    assert next(deck, None) is None
    assert [table.held(city, city.disease) for city in table.infected] == [3, 3, 3, 2, 2, 2, 1, 1, 1]
    assert {*table.pawns, *table.stations} == {CITIES["Atlanta"]}
    assert len(set(table.roles)) == players
    assert POPULATIONS.keys() == CITIES.keys()
    dealt = [city for seat in table.seats for city in table.city_cards(seat)]
    assert max(dealt, key=lambda city: POPULATIONS[city.name]) in table.hands[MATCH.turn(state) - 1]


def test_with_two_roles_each_player_chooses_before_seeing_a_hand():
    state = MATCH.new(Random(0), 4, GAME.rules_under(["two-roles"]))
    for seat in range(1, 5):
        assert (MATCH.turn(state), len(legal(state)), any(state.table.hands)) == (seat, 2, False)
        state = after(state, legal(state)[1])
    assert len(set(state.table.roles)) == 4
    assert all(state.table.hands)


def test_the_four_ways_to_travel():
    state = position((Role.MEDIC, "Atlanta", "Atlanta, Paris"), stations="Atlanta, Cairo")
    assert legal(state, "drive") == ["drive/1/Chicago", "drive/1/Miami", "drive/1/Washington"]
    assert legal(state, "shuttle") == ["shuttle/1/Cairo"]
    assert legal(state, "direct") == ["direct/Paris/1/Paris"]
    assert len(legal(state, "charter/Atlanta")) == 47
    table = after(state, "charter/Atlanta/1/Seoul").table
    assert (table.at(1).name, table.hands[0], table.actions) == ("Seoul", cards("Paris"), 3)
    with pytest.raises(Refusal, match="Seoul is not one link away"):
        after(state, "drive/1/Seoul")


def test_a_turn_is_four_actions_two_cards_and_the_infection_rate():
    state = after(position((Role.MEDIC, "Atlanta", "")), *["drive/1/Miami", "drive/1/Atlanta"] * 2)
    assert legal(state) == ["draw"]
    state = after(state, "draw", "infect")
    assert (state.table.hands[0], cubes_of(state)) == (cards("Osaka, Seoul"), {"Lagos": 1, "Sydney": 1})
    assert (MATCH.turn(state), state.table.actions) == (2, 4)


@pytest.mark.parametrize(
    ("role", "cured", "left"),
    [(Role.SCIENTIST, (), 2), (Role.MEDIC, (), 0), (Role.SCIENTIST, (Disease.RED,), 0)],
)
def test_treating(role, cured, left):
    state = after(position((role, "Manila", ""), cubes={"Manila": 3}, cured=cured), "treat/red")
    assert cubes_of(state).get("Manila", 0) == left


def test_only_an_eradicated_disease_places_nothing():
    state = position((Role.SCIENTIST, "Manila", ""), cubes={"Manila": 3}, cured=(Disease.RED,))
    assert "Sydney" in cubes_of(after(state, "draw", "infect"))
    state = after(state, "treat/red", "draw", "infect")
    assert (state.table.status(Disease.RED), cubes_of(state)) == (Status.ERADICATED, {"Lagos": 1})


@pytest.mark.parametrize(
    ("role", "city", "ways"),
    [(Role.MEDIC, "Atlanta", 1), (Role.SCIENTIST, "Atlanta", 5), (Role.MEDIC, "Miami", 0)],
)
def test_a_cure_takes_a_station_and_five_cards_or_the_scientists_four(role, city, ways):
    assert len(legal(position((role, city, BLUES)), "cure")) == ways


def test_the_fourth_cure_wins_at_once_for_everyone():
    cured = (Disease.RED, Disease.BLACK, Disease.YELLOW)
    state = position((Role.MEDIC, "Atlanta", BLUES), cubes={"Paris": 3}, cured=cured)
    assert hint(state).move.startswith("cure")
    end = after(state, hint(state).move)
    assert (MATCH.turn(end), MATCH.result(end).result.winners) == (None, (1, 2))


def test_only_the_researcher_gives_another_citys_card():
    state = position((Role.MEDIC, "Lima", "Lima, Paris"), (Role.RESEARCHER, "Lima", "Cairo, Airlift"))
    assert legal(state, "give") + legal(state, "take") == ["give/Lima/2", "take/Cairo/2"]


def test_the_hand_limit_applies_at_once_on_anothers_turn():
    state = position(
        (Role.MEDIC, "Lima", "Lima"), (Role.SCIENTIST, "Lima", f"{BLUES}, Cairo, One Quiet Night")
    )
    state = after(state, "give/Lima/2")
    assert MATCH.turn(state) == 2
    for move in ("discard/Cairo", "play/One Quiet Night"):
        assert (MATCH.turn(after(state, move)), after(state, move).table.actions) == (1, 3)


def test_a_seventh_station_is_moved_from_elsewhere():
    state = position((Role.MEDIC, "Paris", "Paris"), stations=SIX_STATIONS)
    assert len(legal(state, "build")) == 6
    table = after(state, "build/Paris/Paris/Lima").table
    assert (set(table.stations), table.hands[0]) == (set(cards(SIX_STATIONS.replace("Lima", "Paris"))), ())


def test_the_operations_expert_builds_for_nothing_and_flies_once_a_turn():
    state = position((Role.OPERATIONS, "Atlanta", "Paris, Lima"))
    state = after(state, "operations/Paris/1/Tokyo", "build/Tokyo")
    assert (state.table.hands[0], legal(state, "operations")) == (cards("Lima"), [])


def test_the_dispatcher_pays_for_another_pawn_and_the_medic_clears_on_arrival():
    players = (Role.DISPATCHER, "Paris", "Paris, Lima"), (Role.MEDIC, "Lima", "Cairo")
    state = position(*players, cubes={"Paris": 2}, cured=(Disease.BLUE,))
    assert "charter/Lima/2/Tokyo" in legal(state)
    assert legal(state, "charter/Paris/2") == legal(state, "direct/Cairo") == []
    assert cubes_of(after(state, "join/2/Paris")) == {}


def test_the_quarantine_specialist_guards_linked_cities():
    assert cubes_of(after(position((Role.QUARANTINE, "Khartoum", "")), "draw", "infect")) == {"Sydney": 1}


def test_a_stored_event_is_outside_the_hand_and_leaves_the_game():
    state = position((Role.PLANNER, "Lima", ""), (Role.MEDIC, "Lima", ""), discards="Airlift, Forecast")
    state = after(state, "store/Airlift")
    assert (state.table.hands[0], legal(state, "store")) == ((), [])
    table = after(state, "play/Airlift/2/Tokyo").table
    assert (table.at(2).name, table.discards, table.actions) == ("Tokyo", cards("Forecast"), 3)


def test_an_epidemic_fills_the_bottom_city_and_puts_the_discards_on_top():
    state = position(
        (Role.MEDIC, "Paris", ""), cubes={"Lima": 1}, deck="Epidemic, Osaka", infected="Essen", epidemics=2
    )
    state = after(state, "draw")
    assert cubes_of(state) == {"Lima": 3, "Bogotá": 1, "Mexico City": 1, "Santiago": 1}
    assert (state.table.outbreaks, state.table.rate, state.table.hands[0]) == (1, 3, cards("Osaka"))
    assert sorted(state.infection_deck[:2]) == sorted(cards("Essen, Lima"))


def test_resilient_population_is_offered_before_intensify_and_other_events_between_epidemics():
    holder = Role.SCIENTIST, "Paris", "Resilient Population, Airlift"
    state = after(position((Role.MEDIC, "Paris", ""), holder, deck="Epidemic, Epidemic"), "draw")
    assert (MATCH.turn(state), legal(state)) == (2, ["play/Resilient Population/Lima", "wait"])
    state = after(state, "play/Resilient Population/Lima")
    assert CITIES["Lima"] not in state.infection_deck
    assert (MATCH.turn(state), bool(legal(state, "play/Airlift"))) == (2, True)
    state = after(state, "wait", "epidemic", "wait", "infect")
    assert state.table.outbreaks == 1  # the second city's card is the only one to go back
    assert cubes_of(state)["Moscow"] == 3


@pytest.mark.parametrize(("outbreaks", "asked"), [(0, 1), (7, 2)])
def test_a_holder_is_asked_before_an_infect_step_only_near_defeat(outbreaks, asked):
    players = (Role.MEDIC, "Paris", ""), (Role.SCIENTIST, "Paris", "One Quiet Night")
    state = after(position(*players, cubes={"Lagos": 3}, outbreaks=outbreaks), "draw")
    assert MATCH.turn(state) == asked
    state = after(state, "play/One Quiet Night", "infect")
    assert (cubes_of(state), state.table.is_quiet, MATCH.turn(state)) == ({"Lagos": 3}, False, 2)


def test_airlift_between_two_infection_cards_guards_against_the_second_only():
    """The rulebook's example."""
    state = position((Role.QUARANTINE, "Paris", "Airlift"), cubes={"Lagos": 3, "Sydney": 3})
    state = after(state, "draw", "one")
    assert (state.table.outbreaks, MATCH.turn(state), legal(state, "one")) == (1, 1, [])
    state = after(state, "play/Airlift/1/Sydney", "infect")
    assert (state.table.outbreaks, state.table.infected, MATCH.turn(state)) == (1, cards("Lagos, Sydney"), 2)


def test_one_quiet_night_in_the_middle_of_an_infect_step_skips_the_next():
    state = after(position((Role.MEDIC, "Paris", "One Quiet Night"), cubes={"Sydney": 3}), "draw", "one")
    assert hint(after(state, "play/One Quiet Night")).move == "infect"
    assert hint(replace(state, table=state.table._replace(outbreaks=7))).move == "infect"
    state = after(state, "play/One Quiet Night", "infect", "draw", "infect")
    assert (state.table.infected, state.table.is_quiet, MATCH.turn(state)) == (
        cards("Lagos, Sydney"),
        False,
        1,
    )


def test_a_forecast_reorders_six_cards_and_a_grant_builds_anywhere():
    top = "Lagos, Sydney, Moscow, Lima, Paris, Essen, Cairo"
    state = position((Role.MEDIC, "Paris", "Forecast, Government Grant"), infections=top)
    order = [f"next/{city}" for city in ("Essen", "Paris", "Lima", "Moscow", "Sydney")]
    state = after(state, "play/Forecast", *order, "play/Government Grant/Tokyo")
    assert state.infection_deck == cards("Essen, Paris, Lima, Moscow, Sydney, Lagos, Cairo")
    assert (state.table.stations, state.table.actions) == (cards("Atlanta, Tokyo"), 4)


def test_an_epidemic_comes_before_the_hand_limit():
    hand = f"{BLUES}, Cairo, Resilient Population"
    state = after(position((Role.MEDIC, "Paris", hand), deck="Osaka, Epidemic"), "draw")
    assert (state.table.phase, legal(state, "discard")) == (Phase.INTENSIFY, [])
    assert len(legal(after(state, "wait"), "discard")) == 8


ALL_THE_YELLOW = dict.fromkeys(
    map(str, cards("Lima, Santiago, Bogotá, Miami, Kinshasa, Khartoum, São Paulo, Los Angeles")), 3
)


@pytest.mark.parametrize(
    ("setting", "moves", "ending"),
    [
        ({"cubes": {"Lagos": 3}, "outbreaks": 7}, ["draw", "infect"], Ending.OUTBREAKS),
        ({"cubes": ALL_THE_YELLOW}, ["draw", "infect"], Ending.CUBES),
        ({"deck": "Osaka, Seoul, Tokyo"}, ["draw", "infect", "drive/2/Lima", "draw"], Ending.CARDS),
    ],
)
def test_every_way_to_lose(setting, moves, ending):
    end = after(position((Role.MEDIC, "Paris", ""), **setting), *moves)
    standing = MATCH.result(end).result
    assert (end.table.ending, standing.winners, standing.all_lose) == (ending, (), True)


def test_hints_treat_what_may_outbreak_and_share_towards_a_cure():
    advice = hint(position((Role.MEDIC, "Cairo", ""), cubes={"Lagos": 3, "Algiers": 1}, actions=3))
    assert advice.move == "drive/1/Khartoum"
    assert "treat Lagos" in advice.reason
    advice = hint(
        position((Role.MEDIC, "Paris", "Paris"), (Role.SCIENTIST, "Paris", "Essen, Milan, Madrid"), actions=1)
    )
    assert advice.move == "give/Paris/2"
    assert "4 of the 4 cards" in advice.reason


def test_a_hint_does_not_say_that_a_quarantined_city_is_about_to_outbreak():
    state = position((Role.MEDIC, "Lagos", ""), (Role.QUARANTINE, "Khartoum", ""), cubes={"Lagos": 3})
    assert "once the Quarantine Specialist moves away" in hint(state).reason


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_table_keeps_its_pieces_under_random_play_and_under_the_hints(players):
    mixes = product([(), ("standard",), ("heroic",)], [(), ("two-roles",)])
    for seed, (level, roles) in enumerate(mixes):
        states = [state for state, _, _ in MatchCase("pandemic", seed, players, level + roles).play()]
        state = states[0]
        while MATCH.turn(state):
            states.append(state := after(state, hint(state).move))
        assert all(Counter(pieces(state)) == Counter(pieces(states[0])) for state in states)
