"""The deal and the turns of Parade by the box."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from tableside import Answer, refuse
from tableside.games.parade.match import opponent
from tableside.games.parade.match.layout import lay_out
from tableside.games.parade.match.narration import spelled, told
from tableside.games.parade.match.state import Open, State, View
from tableside.games.parade.rules import COLOURS, HAND, KEPT, LAID, Card, Cards, Rule, Rules
from tableside.games.parade.scoring import Ending, Player, score
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import next_seat, with_seat
from tableside.pieces import shuffled
from tableside.seating import does, name
from tableside.sheets import Standing


class ByTheBox(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return range(2, 7)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        deck = shuffled(Card, rng)
        hands = tuple(tuple(deck.pop() for _ in range(HAND)) for _ in range(players))
        first = rng.randint(1, players)
        table = Open(rules=rules, parade=tuple(deck[:LAID]), collections=((),) * players, seat=first)
        return State(open=table, hands=hands, pile=tuple(deck[LAID:]))

    def turn(self, state: State) -> int | None:
        if not state.open.keeping:
            return state.open.seat
        return len(state.kept) + 1 if any(state.hands) else None

    def view(self, state: State, seat: int) -> View:
        return View(open=state.open, seat=seat, hand=state.hands[seat - 1], pile=len(state.pile))

    def moves(self, view: View) -> Sequence[str]:
        size = KEPT if view.open.keeping else 1
        return [spelled(cards) for cards in combinations(view.hand, size)]

    def apply(self, state: State, move: str, log: Log) -> State:
        return _keep(state, move, log) if state.open.keeping else _play(state, move, log)

    def result(self, state: State) -> Answer[Standing]:
        players = tuple(Player(name(seat), cards) for seat, cards in enumerate(state.open.collections, 1))
        return Standing.final(score(Ending(players), state.open.rules))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        verb = "Keep" if view.open.keeping else "Play"
        return f"{verb} the {move.replace(' + ', ' and the ')}"


def _play(state: State, move: str, log: Log) -> State:
    table = state.open
    seat = table.seat
    hand = state.hands[seat - 1]
    card = next((card for card in hand if str(card) == move), None)
    if card is None:
        refuse("", "Play one of the cards in your hand.", Rule.PLAYING_A_CARD)
    outcome = table.outcome(card)
    log.tell(told(seat, (card,), outcome.taken), Rule.TAKING_CARDS)
    after = replace(
        table,
        parade=outcome.parade,
        collections=adding(table.collections, seat, outcome.taken),
        seat=next_seat(seat, players=len(state.hands)),
    )
    state = replace(state, open=after, hands=with_seat(state.hands, seat, without(hand, [card])))
    if table.turns_left:
        return replace(state, open=replace(after, turns_left=table.turns_left - 1))
    return _draw(state, seat, log)


def _draw(state: State, seat: int, log: Log) -> State:
    """Ends a turn, and may set off the last round."""
    table = state.open
    card = state.pile[0]
    pile = state.pile[1:]
    log.tell(f"You draw the {card}.", Rule.DRAWING, only_to=[seat])
    all_colours = len({held.suit for held in table.collections[seat - 1]}) == len(COLOURS)
    if all_colours or not pile:
        cause = f"{does(seat, 'have', 'has')} all six colours" if all_colours else "The draw pile is empty"
        log.tell(f"{cause}: everyone has one more turn, without drawing.", Rule.LAST_ROUND)
        table = replace(table, turns_left=len(state.hands))
    return replace(state, open=table, hands=adding(state.hands, seat, [card]), pile=pile)


def _keep(state: State, move: str, log: Log) -> State:
    hand = state.hands[len(state.kept)]  # players choose in seat order
    keep = next((cards for cards in combinations(hand, KEPT) if spelled(cards) == move), None)
    if keep is None:
        refuse("", "Choose two of your four cards to add to your collection.", Rule.LAST_TWO_CARDS)
    state = replace(state, kept=(*state.kept, keep))
    return _reveal(state, log) if len(state.kept) == len(state.hands) else state


def _reveal(state: State, log: Log) -> State:
    collections = state.open.collections
    discards: Cards = ()
    for seat, (first, second) in enumerate(state.kept, 1):
        log.tell(f"{does(seat, 'add')} the {first} and the {second}.", Rule.LAST_TWO_CARDS)
        collections = adding(collections, seat, (first, second))
        discards += without(state.hands[seat - 1], (first, second))
    table = replace(state.open, collections=collections)
    return State(open=table, hands=((),) * len(state.hands), pile=state.pile, discards=discards)
