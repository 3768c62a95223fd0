"""The steps that turn up cards: drawing, epidemics, infecting and a Forecast."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.games.pandemic.cities import City
from tableside.games.pandemic.infecting import Resolved
from tableside.games.pandemic.match import narration
from tableside.games.pandemic.match.cards import EPIDEMIC, Event, Role
from tableside.games.pandemic.match.state import Cities, Ending, Forecast, Phase, State, Table
from tableside.games.pandemic.outbreaks import Infection, outbreak
from tableside.games.pandemic.rules import ACTIONS, DRAW, FORECAST, FULL, Rule
from tableside.games.pandemic.spreading import Loss
from tableside.matches import Log
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import clockwise, next_seat
from tableside.seating import does
from tableside.words import listed

_NEAR_DEFEAT = 2  # outbreaks
_ENDINGS = {None: None, Loss.OUTBREAKS: Ending.OUTBREAKS, Loss.CUBES: Ending.CUBES}


def draw(state: State, log: Log) -> State:
    table = state.table
    if len(state.player_deck) < DRAW:
        return replace(state, table=table._replace(ending=Ending.CARDS))
    drawn, deck = state.player_deck[:DRAW], state.player_deck[DRAW:]
    cards = [card for card in drawn if isinstance(card, City | Event)]
    named = listed("an epidemic" if card == EPIDEMIC else card for card in drawn)
    log.tell(f"{does(table.active, 'draw')} {named}.", Rule.DRAWING)
    hands = adding(table.hands, table.active, cards)
    table = table._replace(hands=hands, deck=len(deck), actions=0, pending=DRAW - len(cards), latest=())
    state = replace(state, table=table, player_deck=deck)
    if table.pending:
        return epidemic(state, log)
    asked = _other_holders(table) if _is_near_defeat(table) else ()
    return replace(state, table=table._replace(phase=Phase.INFECT, asked=asked))


def _other_holders(table: Table) -> tuple[int, ...]:
    """The player whose turn it is has the next move anyway."""
    others = clockwise(table.active, players=len(table.seats))[1:]
    return tuple(seat for seat in others if table.events(seat))


def _is_near_defeat(table: Table) -> bool:
    """Whether the coming Infect step could turn up a card that the team can hardly afford."""
    is_late = table.outbreaks + _NEAR_DEFEAT >= table.rules.losing_outbreak
    cards = 0
    for layer in table.layers:
        if table.is_quiet or cards >= table.rate:
            break
        cards += len(layer)
        for city in layer:
            is_full = table.held(city, city.disease) == FULL
            if (is_late and is_full) or table.supply(city.disease) < table.rate:
                return True
    return False


def epidemic(state: State, log: Log) -> State:
    """Increase and Infect. It stops short of Intensify only for Resilient Population."""
    state = _restocked(state)
    table = state.table._replace(epidemics=state.table.epidemics + 1, pending=state.table.pending - 1)
    *deck, city = state.infection_deck
    log.tell(f"Epidemic in {city}. The infection rate is {table.rate}.", Rule.EPIDEMICS)
    table = _turn_up(table, city, log, is_epidemic=True)
    holders = tuple(seat for seat in table.seats if Event.RESILIENT in table.events(seat))
    table = table._replace(phase=Phase.INTENSIFY, asked=holders)
    state = replace(state, table=table, infection_deck=tuple(deck))
    return state if holders or table.ending else intensify(state, log)


def intensify(state: State, log: Log) -> State:
    log.tell("The infection discards are shuffled onto the deck.", Rule.EPIDEMICS)
    state = _discards_on_top(state)
    phase = Phase.EPIDEMIC if state.table.pending else Phase.INFECT
    return replace(state, table=state.table._replace(phase=phase, asked=_other_holders(state.table)))


def _discards_on_top(state: State) -> State:
    table = state.table
    top, chance = state.chance.shuffled(table.infected)
    layers = (tuple(sorted(top)), *table.layers) if top else table.layers
    table = table._replace(infected=(), layers=layers)
    return State(table, state.player_deck, (*top, *state.infection_deck), chance)


def _restocked(state: State) -> State:
    """Only a house rule's infection rates can empty the deck."""
    return state if state.infection_deck else _discards_on_top(state)


def infect(state: State, log: Log) -> State:
    """The rest of the Infect step, which ends the turn."""
    if not state.table.to_turn_up and state.table.is_quiet:
        log.tell("One Quiet Night: no city is infected.", Rule.EVENTS)
        return _next_turn(replace(state, table=state.table._replace(is_quiet=False)))
    for _card in range(state.table.to_turn_up):
        state = infect_one(state, log)
        if state.table.ending:
            return state
    return _next_turn(state)


def infect_one(state: State, log: Log) -> State:
    state = _restocked(state)
    table = _turn_up(state.table, state.infection_deck[0], log, is_epidemic=False)
    table = table._replace(turned_up=table.turned_up + 1)
    return replace(state, table=table, infection_deck=state.infection_deck[1:])


def _next_turn(state: State) -> State:
    table = state.table
    active = next_seat(table.active, players=len(table.seats))
    table = table._replace(phase=Phase.ACTIONS, active=active, actions=ACTIONS)
    return replace(state, table=table._replace(has_flown=False, turned_up=0))


def infection_of(table: Table, city: City, *, is_epidemic: bool = False) -> Infection:
    """The position as the outbreak calculator takes it."""
    return Infection(
        infect=city,
        cubes=table.cubes[city.disease],
        epidemic=is_epidemic,
        so_far=table.outbreaks,
        quarantine=table.city_of(Role.QUARANTINE),
        status=table.status(city.disease),
        medic=table.city_of(Role.MEDIC),
    )


def _turn_up(table: Table, city: City, log: Log, *, is_epidemic: bool) -> Table:
    infection = infection_of(table, city, is_epidemic=is_epidemic)
    spread = outbreak(infection, table.rules).result
    narration.tell_infection(infection, spread, log)
    return table._replace(
        cubes={**table.cubes, city.disease: spread.cubes},
        outbreaks=table.outbreaks + spread.outbreaks,
        layers=_without(table.layers, [city]),
        infected=(*table.infected, city),
        latest=(*table.latest, Resolved(city, city.disease, spread)),
        ending=_ENDINGS[spread.lost],
    )


def _without(layers: Sequence[Cities], cities: Sequence[City]) -> tuple[Cities, ...]:
    return tuple(filter(None, (without(layer, cities) for layer in layers)))


def look_ahead(state: State, seat: int) -> State:
    """Begin a Forecast."""
    state = _restocked(state)
    top, deck = state.infection_deck[:FORECAST], state.infection_deck[FORECAST:]
    table = state.table._replace(forecast=Forecast(seat, top), layers=_without(state.table.layers, top))
    return replace(state, table=table, infection_deck=deck)


def put_back(state: State, city: City, log: Log) -> State:
    """The next card of a Forecast. The last one follows by itself."""
    table = state.table
    assert table.forecast
    left, placed = without(table.forecast.left, [city]), (*table.forecast.placed, city)
    if len(left) > 1:
        return replace(state, table=table._replace(forecast=Forecast(table.forecast.seat, left, placed)))
    top = (*placed, *left)
    log.tell(f"The next infection cards are {listed(top)}.", Rule.EVENTS)
    table = table._replace(forecast=None, layers=(*((card,) for card in top), *table.layers))
    return replace(state, table=table, infection_deck=(*top, *state.infection_deck))
