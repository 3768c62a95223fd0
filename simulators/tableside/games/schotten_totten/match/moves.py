"""One round of Schotten Totten against the computer, without tactic cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NoReturn

from tableside import Answer, refuse
from tableside.games.schotten_totten.border import Border, Player, winner
from tableside.games.schotten_totten.match import opponent
from tableside.games.schotten_totten.match.layout import lay_out
from tableside.games.schotten_totten.match.narration import PASS, spelled, tell_claim
from tableside.games.schotten_totten.match.search import SchottenTottenSearch
from tableside.games.schotten_totten.match.state import Cards, State, Table, View, rival
from tableside.games.schotten_totten.rules import HAND, SIDE, STONES, Card, Rule, Rules, unplayed
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import without
from tableside.mechanics.seats import with_seat
from tableside.seating import does, name
from tableside.sheets import Standing
from tableside.words import sentence


class SchottenTotten(SeatedMatch[State, View, Rules]):
    """Each stone is claimed for its winner as soon as the rules allow."""

    search = SchottenTottenSearch()

    def counts(self, rules: Rules) -> Sequence[int]:
        return (2,)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        deck = unplayed(())
        rng.shuffle(deck)
        hands = tuple(tuple(deck.pop() for _ in range(HAND)) for _ in range(players))
        table = Table(rules, turn=rng.randint(1, players))
        return State(table=table, hands=hands, deck=tuple(deck))

    def turn(self, state: State) -> int | None:
        return None if state.table.over else state.table.turn

    def view(self, state: State, seat: int) -> View:
        return View(table=state.table, seat=seat, hand=state.hands[seat - 1], deck=len(state.deck))

    def moves(self, view: View) -> Sequence[str]:
        return [spelled(*play) for play in view.plays] or [PASS]

    def apply(self, state: State, move: str, log: Log) -> State:
        table = state.table
        seat = table.turn
        hand = state.hands[seat - 1]
        deck = state.deck
        if move == PASS and not table.with_room(seat):
            log.tell(f"{does(seat, 'pass', 'passes')}, with nowhere to play.", Rule.PLAYING_A_CARD)
        else:
            card, number = _read(table, hand, move)
            log.tell(f"{does(seat, 'play')} the {card} at stone {number}.", Rule.PLAYING_A_CARD)
            table = table.with_card(number, seat, card)
            hand = without(hand, [card])
        if not table.rules.claim_first:
            table = _claim(table, seat, log)
        if deck and len(hand) < HAND and not table.over:
            log.tell(f"{does(seat, 'draw')} the {deck[0]}.", Rule.DRAWING, only_to=[seat])
            hand = (*hand, deck[0])
            deck = deck[1:]
        if table.rules.claim_first:
            table = _claim(table, rival(seat), log)
        table = replace(table, turn=rival(seat))
        return State(table=table, hands=with_seat(state.hands, seat, hand), deck=deck)

    def result(self, state: State) -> Answer[Standing]:
        players = tuple(Player(name(seat), stones=state.table.held(seat)) for seat in (1, 2))
        return Standing.final(winner(Border(players), state.table.rules))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        return sentence(move.replace(" at ", " at stone "))


def _read(table: Table, hand: Cards, move: str) -> tuple[Card, int]:
    """The card and the stone of a legal play."""
    what, _, where = move.rpartition(" ")
    number = next((number for number in STONES if str(number) == where), None)
    if number is None:
        _refuse_play()
    holder = table.stone(number).holder
    if holder:
        text = f"{does(holder, 'hold')} stone {number}, and nobody may add to a claimed stone."
        refuse("", text, Rule.CLAIMING_A_STONE)
    if what == "claim":
        _refuse_claim(table, number)
    card = next((card for card in hand if spelled(card, number) == move), None)
    if card is None:
        _refuse_play()
    if number not in table.with_room(table.turn):
        refuse("", f"Your side of stone {number} is full: it holds three cards at most.", Rule.PLAYING_A_CARD)
    return card, number


def _refuse_play() -> NoReturn:
    refuse("", "Play a card from your hand at one of the stones.", Rule.PLAYING_A_CARD)


def _refuse_claim(table: Table, number: int) -> NoReturn:
    ruling = table.ruling(table.turn, number)
    if ruling.result.may_claim:
        refuse("", f"Stone {number} will be yours: you claim after playing a card.", Rule.TURN)
    complete = len(table.stone(number).side(rival(table.turn))) == SIDE
    text = f"Can you claim stone {number}? {ruling.headline}."
    refuse("", text, Rule.CLAIMING_A_STONE if complete else Rule.CLAIMING_EARLY)


def _claim(table: Table, seat: int, log: Log) -> Table:
    for number in table.unclaimed:
        stone = table.stone(number)
        is_complete = len(stone.side(seat)) == SIDE
        if is_complete and not table.over and table.ruling(seat, number).result.may_claim:
            tell_claim(log, seat, number, stone)
            table = table.with_stone(number, replace(stone, holder=seat))
    return table
