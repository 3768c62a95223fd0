"""A game of Love Letter against the computer, round after round until someone has enough tokens."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NoReturn

from tableside import Answer, Working, refuse
from tableside.games.love_letter import rounds, scoring
from tableside.games.love_letter.match import opponent
from tableside.games.love_letter.match.layout import lay_out
from tableside.games.love_letter.match.narration import (
    NEXT_ROUND,
    Words,
    instruction,
    moves_by_spelling,
    tell_move,
    words_of,
)
from tableside.games.love_letter.match.state import State, View, glimpses_after, view_of
from tableside.games.love_letter.rounds import Round, Suitor
from tableside.games.love_letter.rules import TOKENS_TO_WIN, Card, Rule, Rules
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.ranking import victory
from tableside.pieces import shuffled
from tableside.seating import does, name, names
from tableside.sheets import Standing
from tableside.words import listed


class LoveLetter(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return (2,) if rules.draw_two else tuple(TOKENS_TO_WIN)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        return _deal(rng, rules, tokens=(0,) * players, starters=range(1, players + 1))

    def turn(self, state: State) -> int | None:
        if state.champions:
            return None
        return 1 if state.winners else state.round.seat

    def is_paused(self, state: State) -> bool:
        return bool(state.winners) and not state.champions

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def moves(self, view: View) -> Sequence[str]:
        return [NEXT_ROUND] if view.winners else list(moves_by_spelling(view.round))

    def apply(self, state: State, move: str, log: Log) -> State:
        return _next_round(state, move, log) if state.winners else _play(state, move, log)

    def result(self, state: State) -> Answer[Standing]:
        players = len(state.tokens)
        work = Working(names(players))
        needed = state.rules.tokens_to_win(players)
        work.step(f"With {players} players, {needed} tokens win.", Rule.WINNING_THE_GAME)
        headline = victory(work, state.champions, max(state.tokens), unit="token")
        return work.answer(Standing(scores=state.tokens, winners=state.champions, over=True), headline)

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view, rng)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        if view.winners:
            return "Deal the next round"
        return instruction(view.seat, moves_by_spelling(view.round)[move])


def _deal(rng: Random, rules: Rules, *, tokens: tuple[int, ...], starters: Sequence[int]) -> State:
    pack = shuffled(Card, rng)
    first = rng.choice(starters)  # chance stands in for whoever last had a date
    seats = range(1, len(tokens) + 1)
    playing = rules.on_target(tokens) or seats  # a tie for the game is played off
    dealt = rounds.set_up(pack, len(playing), rules, first)
    suitors = dict(zip(playing, dealt.suitors, strict=True))
    dealt = replace(dealt, suitors=tuple(suitors.get(seat, Suitor(hand=())) for seat in seats))
    return State(rules=rules, round=rounds.draw(dealt, rules), tokens=tokens, seed=rng.getrandbits(32))


def _next_round(state: State, move: str, log: Log) -> State:
    if move != NEXT_ROUND:
        refuse("", "This round is over. Deal the next one.", Rule.WINNING_A_ROUND)
    state = _deal(Random(state.seed), state.rules, tokens=state.tokens, starters=state.winners)
    log.tell(f"{does(state.round.seat, 'start')} a new round.", Rule.SETUP)
    return state


def _play(state: State, move: str, log: Log) -> State:
    before = state.round
    chosen = moves_by_spelling(before).get(move)
    if chosen is None:
        _refuse(before, move)
    after = rounds.make(before, chosen)
    tell_move(log, before, chosen, after)
    state = replace(state, round=after, glimpses=glimpses_after(state.glimpses, chosen, before, after))
    if after.over:
        return _award(state, log)
    drawn = rounds.draw(after, state.rules)
    cards = listed(f"the {card.title()}" for card in drawn.hand(drawn.seat)[1:])
    log.tell(f"You draw {cards}.", Rule.TURN, only_to=[drawn.seat])
    return replace(state, round=drawn)


def _award(state: State, log: Log) -> State:
    ended = state.round
    if len(ended.still_in) > 1:
        shown = [f"{does(seat, 'show')} the {ended.hand(seat)[0].title()}." for seat in ended.still_in]
        log.tell(" ".join(["The deck is empty.", *shown]), Rule.WINNING_A_ROUND)
    players = tuple(
        scoring.Player(name=name(seat), hand=suitor.hand, discards=suitor.discards)
        for seat, suitor in enumerate(ended.suitors, 1)
    )
    answer = scoring.round_(scoring.Showdown(players), state.rules)
    for step in answer.steps:
        log.tell(step.text, step.rule)
    work = Working(answer.names)
    winners = answer.result.winners
    each = " each" if len(winners) > 1 else ""
    log.tell(f"{work.does(winners, 'win')} a token{each}.", Rule.WINNING_A_ROUND)
    tokens = tuple(held + won for held, won in zip(state.tokens, answer.result.scores, strict=True))
    level = state.rules.on_target(tokens)
    if level and not state.rules.champions(tokens):
        log.tell(f"{work.does(level, 'tie')} for the game, and play another round.", Rule.WINNING_THE_GAME)
    return replace(state, tokens=tokens, winners=winners)


def _refuse(now: Round, move: str) -> NoReturn:
    chosen = tuple(move.split(", "))
    wrong = _first_wrong_word(now, chosen)
    hand = now.hand(now.seat)
    if wrong == Card.GUARD and len(chosen) > 2:
        refuse("", "A Guard may name any card but the Guard.", Rule.GUARD)
    if wrong in hand and rounds.countess_must_go(hand):
        refuse("", "You cannot keep the Countess when you hold the King or a Prince.", Rule.COUNTESS)
    if wrong in map(str, now.protected):
        refuse("", f"{name(int(wrong))} is protected by a Handmaid, and cannot be chosen.", Rule.HANDMAID)
    if wrong.isdigit():
        refuse("", "Choose a rival who is still in. Only a Prince may choose you.", Rule.CHOOSING_A_PLAYER)
    refuse("", "Play a card from your hand, and make each choice that it asks for.", Rule.TURN)


def _first_wrong_word(now: Round, chosen: Words) -> str:
    """The first part of a move that no legal move shares; empty if the move only stops short."""
    legal = [words_of(move) for move in rounds.moves(now)]
    for length, word in enumerate(chosen, 1):
        if all(words[:length] != chosen[:length] for words in legal):
            return word
    return ""
