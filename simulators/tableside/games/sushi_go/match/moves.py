"""Three rounds of Sushi Go against the computer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, Working, refuse
from tableside.games.sushi_go import ending
from tableside.games.sushi_go.match import opponent
from tableside.games.sushi_go.match.layout import lay_out
from tableside.games.sushi_go.match.search import SushiGoSearch
from tableside.games.sushi_go.match.state import DEAL, Open, State, View, spelled
from tableside.games.sushi_go.rounds import Player, Round, on_wasabi, score
from tableside.games.sushi_go.rules import BLIND_PILE, HAND, Card, Cards, Rule, Rules
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.piles import without
from tableside.pieces import shuffled
from tableside.seating import does, names
from tableside.sheets import Standing
from tableside.words import count, listed, sentence


class SushiGo(SeatedMatch[State, View, Rules]):
    search = SushiGoSearch()

    def counts(self, rules: Rules) -> Sequence[int]:
        """The deck must last every round."""
        deck = sum(card.copies or 0 for card in Card)
        counts = (2,) if rules.blind_piles else HAND
        return tuple(players for players in counts if players * HAND[players] * rules.rounds <= deck)

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        table = Open(rules, played=((),) * players, scores=(0,) * players)
        return _deal(table, tuple(shuffled(Card, rng)))

    def turn(self, state: State) -> int | None:
        if any(state.hands):
            return len(state.chosen) + 1
        return 1 if self.is_paused(state) else None

    def is_paused(self, state: State) -> bool:
        return not any(state.hands) and state.open.round < state.open.rules.rounds

    def view(self, state: State, seat: int) -> View:
        chosen = state.chosen[seat - 1] if seat <= len(state.chosen) else ()
        blind = len(state.blinds[seat - 1])
        return View(state.open, seat, state.hands[seat - 1], blind, chosen, known=state.known_to(seat))

    def moves(self, view: View) -> Sequence[str]:
        return [spelled(pick) for pick in view.picks] or [DEAL]

    def apply(self, state: State, move: str, log: Log) -> State:
        if not any(state.hands):
            return _next_round(state, move, log)
        view = self.view(state, len(state.chosen) + 1)
        pick = next((pick for pick in view.picks if spelled(pick) == move), None)
        if pick is None and "+" in move and Card.CHOPSTICKS not in view.played:
            refuse("", "To take two, you need chopsticks kept on an earlier turn.", Rule.CHOPSTICKS)
        if pick is None:
            refuse("", "Keep one of the cards in your hand.", Rule.PICK_AND_PASS)
        state = replace(state, chosen=(*state.chosen, pick))
        if len(state.chosen) < len(state.hands):
            return state
        state = _pass(_reveal(state, log), log)
        if len(state.hands[0]) > 1:
            return state
        last_cards = replace(state, chosen=state.hands)
        return _score(_reveal(last_cards, log), log)

    def result(self, state: State) -> Answer[Standing]:
        table = state.open
        meals = list(zip(*table.earlier, table.played, strict=True))  # each seat's rounds
        work = Working(names(table.players))
        return Standing.final(ending.score_meals(work, meals, table.rules))

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view, picked)

    def describe(self, view: View, move: str) -> str:
        return sentence(move.replace(" + ", ", then "))


def _deal(table: Open, deck: Cards) -> State:
    players = len(table.played)
    each = HAND[players]
    blind = BLIND_PILE if table.rules.blind_piles else 0
    dealt = [deck[seat * each : (seat + 1) * each] for seat in range(players)]
    return State(
        table,
        hands=tuple(cards[blind:] for cards in dealt),
        blinds=tuple(cards[:blind] for cards in dealt),
        deck=deck[players * each :],
    )


def _reveal(state: State, log: Log) -> State:
    hands = []
    played = []
    for seat, pick in enumerate(state.chosen, 1):
        hand = state.hands[seat - 1]
        returned = (Card.CHOPSTICKS,) if len(pick) > 1 else ()
        kept = without(state.open.played[seat - 1], returned)
        _tell_pick(seat, pick, log, kept=kept, is_last_card=len(hand) == 1)
        hands.append(without(hand, pick) + returned)
        played.append(kept + pick)
    return replace(state, open=replace(state.open, played=tuple(played)), hands=tuple(hands), chosen=())


def _tell_pick(seat: int, pick: Cards, log: Log, *, kept: Cards, is_last_card: bool) -> None:
    dipped = on_wasabi(kept + pick).dipped
    cards = []
    for index, card in enumerate(pick, len(kept)):
        cards.append(f"the {card} on wasabi" if index in dipped else f"the {card}")
    if len(pick) > 1:
        log.tell(f"{does(seat, 'swap')} chopsticks for {listed(cards)}.", Rule.CHOPSTICKS)
        return
    who = f"{does(seat, 'are', 'is')} left with" if is_last_card else does(seat, "keep")
    rule = Rule.WASABI if len(kept) in dipped else Rule.PICK_AND_PASS
    log.tell(f"{who} {cards[0]}.", rule)


def _pass(state: State, log: Log) -> State:
    hands = state.hands
    blinds = state.blinds
    is_first_turn = len(state.open.played[0]) == 1
    is_topped_up = bool(blinds[0]) and not is_first_turn
    if is_topped_up:
        log.tell("Each hand gains a card from a blind pile as it is passed.", Rule.BLIND_PILES)
        hands = tuple(hand + pile[:1] for hand, pile in zip(hands, blinds, strict=True))
        blinds = tuple(pile[1:] for pile in blinds)
    return replace(state, hands=(hands[-1], *hands[:-1]), blinds=blinds, is_topped_up=is_topped_up)


def _score(state: State, log: Log) -> State:
    table = state.open
    answer = score(Round(tuple(Player(cards=cards) for cards in table.played)), table.rules)
    for step in answer.steps:
        if step.seat:  # no secret, but everyone's working would bury the player's own
            log.tell(f"{step.text} You get {step.points}.", step.rule, only_to=[step.seat])
    for seat, points in enumerate(answer.result.scores, 1):
        text = f"{does(seat, 'score')} {count(points, 'point')} in round {table.round}."
        log.tell(text, Rule.SCORING_A_ROUND)
    scores = tuple(before + now for before, now in zip(table.scores, answer.result.scores, strict=True))
    return replace(state, open=replace(table, scores=scores))


def _next_round(state: State, move: str, log: Log) -> State:
    if move != DEAL:
        refuse("", "The round is over. Deal the next one.", Rule.SCORING_A_ROUND)
    log.tell("Only the puddings stay. New hands come from the rest of the deck.", Rule.SCORING_A_ROUND)
    table = state.open
    cleared = replace(table, played=((),) * len(table.played), earlier=(*table.earlier, table.played))
    return _deal(cleared, state.deck)
