"""One deal of Briscola against the computer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, refuse
from tableside.games.briscola.match import opponent
from tableside.games.briscola.match.layout import lay_out
from tableside.games.briscola.match.search import BriscolaSearch
from tableside.games.briscola.match.state import Open, State, View
from tableside.games.briscola.piles import Deal, Pile, WonCard
from tableside.games.briscola.rules import HAND, Rule, Rules, pack_for, sides
from tableside.games.briscola.scoring import score
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import clockwise, with_seat
from tableside.seating import does, name
from tableside.sheets import Standing
from tableside.words import count


class Briscola(SeatedMatch[State, View, Rules]):
    search = BriscolaSearch()

    def counts(self, rules: Rules) -> Sequence[int]:
        return range(2, 7)  # five play solo, even where the table bids

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        pack = pack_for(players, rules, rng)
        hands = tuple(tuple(pack.pop() for _ in range(HAND)) for _ in range(players))
        table = Open(
            rules=replace(rules, chiamata=False),
            turned=pack[-1],
            piles=((),) * players,
            leader=rng.randint(1, players),
        )
        return State(table, hands, stock=tuple(pack))

    def turn(self, state: State) -> int | None:
        return state.open.to_play if any(state.hands) else None

    def view(self, state: State, seat: int) -> View:
        return View(state.open, seat, hand=state.hands[seat - 1], stock=len(state.stock))

    def moves(self, view: View) -> Sequence[str]:
        return [str(card) for card in view.hand]

    def apply(self, state: State, move: str, log: Log) -> State:
        table = state.open
        seat = table.to_play
        hand = state.hands[seat - 1]
        card = next((card for card in hand if str(card) == move), None)
        if card is None:
            refuse("", "Play one of the cards in your hand.", Rule.PLAYING_A_TRICK)
        verb = "play" if table.trick else "lead"
        log.tell(f"{does(seat, verb)} the {card}.", Rule.PLAYING_A_TRICK)
        table = replace(table, trick=(*table.trick, card))
        hands = with_seat(state.hands, seat, without(hand, [card]))
        if len(table.trick) < table.players:
            return State(table, hands, state.stock)
        return _draw(State(_take_trick(table, log), hands, state.stock), log)

    def result(self, state: State) -> Answer[Standing]:
        piles = tuple(Pile(name(seat), WonCard.of(cards)) for seat, cards in enumerate(state.open.piles, 1))
        return Standing.final(
            score(Deal(piles), state.open.rules), together=bool(self.partners(1, len(piles)))
        )

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view)

    def partners(self, seat: int, players: int) -> Sequence[int]:
        return [other for side in sides(players) if seat in side for other in side if other != seat]


def _take_trick(table: Open, log: Log) -> Open:
    winner = table.winning(table.trick)
    points = sum(map(table.rules.points, table.trick))
    rule = Rule.HIGHEST_VALUE if table.rules.any_suit_wins else Rule.WINNING_A_TRICK
    log.tell(f"{does(winner, 'take')} the trick, worth {count(points, 'point')}.", rule)
    piles = adding(table.piles, winner, table.trick)
    return replace(table, piles=piles, leader=winner, trick=(), last=table.played)


def _draw(state: State, log: Log) -> State:
    """Everyone takes a card while the stock lasts, starting with the winner of the trick."""
    table = state.open
    hands = state.hands
    for seat, card in zip(clockwise(table.leader, players=table.players), state.stock, strict=False):
        hands = adding(hands, seat, [card])
        seen_by = None if card == table.turned else [seat]  # the face-up trump is no secret
        log.tell(f"{does(seat, 'draw')} the {card}.", Rule.DRAWING, only_to=seen_by)
    return State(table, hands, stock=state.stock[table.players :])
