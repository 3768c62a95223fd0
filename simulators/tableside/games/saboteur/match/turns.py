"""One turn of digging: a card is played or discarded, and another is drawn."""

from dataclasses import replace

from tableside.games.saboteur.cards import Card
from tableside.games.saboteur.match import narration, plays
from tableside.games.saboteur.match.pack import Action, as_held
from tableside.games.saboteur.match.rounds import end_round
from tableside.games.saboteur.match.state import Deed, Laid, Play, State, laid_after, maze_from
from tableside.games.saboteur.rules import Rule
from tableside.matches import Log
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import next_seat, with_seat


def take_turn(state: State, play: Play, log: Log) -> State:
    seat = state.open.to_play
    hand = state.hands[seat - 1]
    plays.check(state.open, hand, play)
    state = _resolve(
        replace(state, hands=with_seat(state.hands, seat, without(hand, [as_held(play.card)]))), play
    )
    table = state.open
    turned_up = _goals_reached(state)
    deed = Deed(seat, None if play.is_pass else play, turned_up)
    narration.tell_deed(deed, state, log)
    # Each turn uses a card, so the hands run out in turn, and nobody has to pass with an empty one.
    following = next_seat(seat, players=table.players)
    table = replace(table, laid=table.laid + turned_up, deeds=(*table.deeds, deed), to_play=following)
    state = replace(state, open=table)
    if table.maze.treasure_found:
        return end_round(state, log)
    state = _draw(state, seat, log)
    return state if state.pile or _can_anyone_play(state) else end_round(state, log)


def _resolve(state: State, play: Play) -> State:
    """Puts the card where it goes."""
    table, card = state.open, play.card
    if play.is_pass:
        return replace(state, passed=(*state.passed, as_held(card)))
    after, discarded = replace(table, laid=laid_after(table.laid, play)), [card]
    if isinstance(card, Card):
        return replace(state, open=replace(after, last_path=table.to_play))
    if card.kind == "broken":
        return replace(state, open=replace(table, broken=adding(table.broken, play.target, [play.tool])))
    if card.kind == "repair":
        left = without(table.broken[play.target - 1], [play.tool])
        after = replace(table, broken=with_seat(table.broken, play.target, left))
        discarded.append(Action("broken", (play.tool,)))
    elif card.kind == "rockfall" and play.space:
        discarded.append(table.maze.cards[play.space].upright)
    return replace(state, open=after, discards=(*state.discards, *discarded))


def _goals_reached(state: State) -> Laid:
    """Each as it comes to lie. A stone's own paths may lead on to another goal."""
    turned_up: Laid = ()
    while (maze := maze_from(state.open.laid + turned_up)).reached:
        goal = maze.reached[0]
        turned_up += ((goal, maze.joining(dict(state.goals)[goal], goal)),)
    return turned_up


def _draw(state: State, seat: int, log: Log) -> State:
    if len(state.pile) == 1:
        log.tell("The draw pile is empty.", Rule.TAKING_A_TURN)
    return replace(state, hands=adding(state.hands, seat, state.pile[:1]), pile=state.pile[1:])


def _can_anyone_play(state: State) -> bool:
    return any(
        any(plays.uses(state.open, seat, card)) for seat, hand in enumerate(state.hands, 1) for card in hand
    )
