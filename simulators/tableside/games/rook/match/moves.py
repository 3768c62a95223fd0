"""A game of Rook, hand after hand to the target."""

from collections.abc import Sequence
from random import Random

from tableside import Answer, refuse
from tableside.chance import Chance
from tableside.games.rook.match import auction, hands, narration, opponent
from tableside.games.rook.match.layout import lay_out
from tableside.games.rook.match.state import Open, Phase, State, View, left_of, partner_of
from tableside.games.rook.rules import NEST, PLAYERS, Rule, Rules, Suit
from tableside.layouts import Layout
from tableside.matches import Advice, Log, SeatedMatch
from tableside.sheets import Standing

_WHAT_IS_DUE = {
    Phase.BIDDING: ("The bidding comes first: bid or pass.", Rule.BIDDING),
    Phase.NEST: ("Put five cards in the nest, and then name trump.", Rule.THE_NEST),
    Phase.TRICKS: ("Play one of the cards in your hand.", Rule.FOLLOWING_COLOUR),
    Phase.SCORED: ("This hand is over.", Rule.SCORING),
}


class Rook(SeatedMatch[State, View, Rules]):
    def counts(self, rules: Rules) -> Sequence[int]:
        return [PLAYERS] if rules.bids else []

    def new(self, rng: Random, players: int, rules: Rules) -> State:
        dealer, chance = Chance.of(rng).roll(PLAYERS)
        return hands.deal(Open(rules, dealer, turn=left_of(dealer)), chance)

    def turn(self, state: State) -> int | None:
        return None if state.open.winning_team else state.open.turn

    def is_paused(self, state: State) -> bool:
        return state.open.phase is Phase.SCORED and not state.open.winning_team

    def view(self, state: State, seat: int) -> View:
        table = state.open
        has_filled_the_nest = seat == table.bidder and table.phase is not Phase.BIDDING
        return View(
            table,
            seat,
            hand=state.hands[seat - 1],
            nest=state.nest if has_filled_the_nest or table.phase is Phase.SCORED else (),
            nest_size=len(state.nest),
            holding=tuple(map(len, state.hands)),
        )

    def moves(self, view: View) -> Sequence[str]:
        table = view.open
        match table.phase:
            case Phase.BIDDING:
                return ["pass", *(f"bid {bid}" for bid in table.higher_bids)]
            case Phase.NEST:
                take_backs = [f"keep {card}" for card in view.nest]
                if len(view.nest) < NEST:
                    return [*(f"nest {card}" for card in view.hand), *take_backs]
                return [*(f"trump {colour}" for colour in Suit), *take_backs]
            case Phase.TRICKS:
                return [f"play {card}" for card in table.trick.allows(view.hand)]
            case Phase.SCORED:
                return ["deal"]

    def apply(self, state: State, move: str, log: Log) -> State:
        verb, _, what = move.partition(" ")
        match state.open.phase, verb:
            case Phase.BIDDING, "bid":
                return auction.bid(state, what, log)
            case Phase.BIDDING, "pass" if not what:
                return auction.drop_out(state, log)
            case Phase.NEST, "nest":
                return hands.put_in_nest(state, what, log)
            case Phase.NEST, "keep":
                return hands.take_back(state, what, log)
            case Phase.NEST, "trump":
                return hands.name_trump(state, what, log)
            case Phase.TRICKS, "play":
                return hands.play(state, what, log)
        if move != "deal" or not self.is_paused(state):
            refuse("", *_WHAT_IS_DUE[state.open.phase])
        return hands.deal_again(state, log)

    def result(self, state: State) -> Answer[Standing]:
        return narration.result(state.open)

    def advise(self, view: View, rng: Random) -> Advice:
        return opponent.advise(view)

    def easy_move(self, view: View, rng: Random) -> str:
        """It slips only in the tricks, as one wild bid would settle the game."""
        if view.open.phase is Phase.TRICKS:
            return super().easy_move(view, rng)
        return self.advise(view, rng).move

    def layout(self, view: View, picked: str) -> Layout:
        return lay_out(view)

    def partners(self, seat: int, players: int) -> Sequence[int]:
        return [partner_of(seat)]

    def describe(self, view: View, move: str) -> str:
        return narration.describe(move)
