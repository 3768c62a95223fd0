"""The deal and the turns of the Five Crowns game, with or without pairs."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside import Answer, Working, refuse
from tableside.games.parade.five_crowns import CrownsCard, CrownsCards, Stack, laid_and_held
from tableside.games.parade.match import opponent
from tableside.games.parade.match.layout import lay_out_crowns
from tableside.games.parade.match.narration import named_stack, spelled_stack, told
from tableside.games.parade.match.state import CrownsOpen, CrownsState, CrownsView
from tableside.games.parade.rules import Rule, Rules
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.mechanics.seats import next_seat, with_seat
from tableside.pieces import shuffled
from tableside.seating import does, names
from tableside.sheets import Standing
from tableside.words import count

TURNS = 100  # our limit: the same cards can go round for ever


class FiveCrowns(SeatedMatch[CrownsState, CrownsView, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return (2,)

    def new(self, rng: Random, players: int, rules: Rules) -> CrownsState:
        deck = shuffled(CrownsCard, rng)
        laid, held = laid_and_held(rules)
        hands = tuple(tuple(deck.pop() for _ in range(held)) for _ in range(players))
        table = CrownsOpen(rules=rules, parade=tuple(deck[:laid]), seat=rng.randint(1, players))
        return CrownsState(open=table, hands=hands, unused=tuple(deck[laid:]))

    def turn(self, state: CrownsState) -> int | None:
        return None if state.open.winner or state.open.turns >= TURNS else state.open.seat

    def view(self, state: CrownsState, seat: int) -> CrownsView:
        rivals_hand = state.hands[next_seat(seat, players=2) - 1]
        return CrownsView(open=state.open, seat=seat, hand=state.hands[seat - 1], rival=len(rivals_hand))

    def moves(self, view: CrownsView) -> Sequence[str]:
        return [spelled_stack(played) for played in view.plays]

    def apply(self, state: CrownsState, move: str, log: Log) -> CrownsState:
        table = state.open
        seat = table.seat
        view = self.view(state, seat)
        played = _read(view, move)
        outcome = view.outcome(played)
        rule = Rule.FIVE_CROWNS_PAIRS if len(played) > 1 else Rule.TAKING_CARDS
        log.tell(told(seat, played, outcome.taken), rule)
        stacks = [stack for stack in table.stacks if stack.top not in outcome.taken]
        if len(played) > 1:
            stacks.append(Stack(top=played[0], under=played[1]))
        after = replace(
            table,
            parade=view.parade_after(outcome),
            seat=next_seat(seat, players=2),
            stacks=tuple(stacks),
            turns=table.turns + 1,
            winner=seat if outcome.wins else None,
        )
        return replace(state, open=after, hands=with_seat(state.hands, seat, outcome.hand))

    def result(self, state: CrownsState) -> Answer[Standing]:
        work = Working(names(2))
        winner = state.open.winner
        held = tuple(len(hand) for hand in state.hands)
        if winner is None:
            work.step(f"Nobody got down to one card in {TURNS} turns, which is our limit.", Rule.FIVE_CROWNS)
            return work.answer(Standing(scores=held, winners=(), over=True), "A draw")
        left = held[winner - 1]
        rule = Rule.FIVE_CROWNS if left else Rule.FIVE_CROWNS_PAIRS
        work.step(f"{does(winner, 'end')} a turn with {count(left, 'card')}.", rule)
        return work.answer(Standing(scores=held, winners=(winner,), over=True), does(winner, "win"))

    def advise(self, view: CrownsView, rng: Random) -> Advice:
        return opponent.advise_crowns(view)

    def layout(self, view: CrownsView, picked: str) -> Layout:
        return lay_out_crowns(view, picked)

    def describe(self, view: CrownsView, move: str) -> str:
        return f"Play {named_stack(_read(view, move))}"


def _read(view: CrownsView, move: str) -> CrownsCards:
    """The card or the pair of a legal move."""
    played = next((played for played in view.plays if spelled_stack(played) == move), None)
    if played is None:
        if view.open.rules.pairs and " on " in move:
            text = "A pair is two of one value, or two in a row of one suit with the higher on top."
            refuse("", text, Rule.FIVE_CROWNS_PAIRS)
        refuse("", "Play one of the cards in your hand.", Rule.PLAYING_A_CARD)
    return played
