"""The bidding, up to where its winner picks up the nest."""

from dataclasses import replace

from tableside import refuse
from tableside.games.rook.match.hands import deal_again
from tableside.games.rook.match.state import Phase, State, left_of
from tableside.games.rook.rules import PLAYERS, Rule, in_order
from tableside.matches import Log
from tableside.mechanics.seats import clockwise, with_seat
from tableside.seating import does
from tableside.words import listed


def bid(state: State, amount: str, log: Log) -> State:
    table = state.open
    allowed = table.higher_bids
    if amount not in map(str, allowed):
        refuse("", f"Bid from {allowed[0]} to {allowed[-1]} in fives, or pass.", Rule.BIDDING)
    log.tell(f"{does(table.turn, 'bid')} {amount}.", Rule.BIDDING)
    table = replace(table, bids=with_seat(table.bids, table.turn, int(amount)), bidder=table.turn)
    return _go_on(replace(state, open=table), log)


def drop_out(state: State, log: Log) -> State:
    table = state.open
    log.tell(f"{does(table.turn, 'pass', 'passes')}.", Rule.BIDDING)
    passed = (*table.passed, table.turn)
    if len(passed) == PLAYERS:
        log.tell("Nobody has bid, so there is a new deal (our choice).", Rule.BIDDING)
        return deal_again(state, log)
    return _go_on(replace(state, open=replace(table, passed=passed)), log)


def _go_on(state: State, log: Log) -> State:
    table = state.open
    still_in = [seat for seat in clockwise(left_of(table.turn), players=PLAYERS) if seat not in table.passed]
    if still_in != [table.bidder] and table.higher_bids:
        return replace(state, open=replace(table, turn=still_in[0]))
    return _pick_up_nest(state, log)


def _pick_up_nest(state: State, log: Log) -> State:
    table, bidder = state.open, state.open.bidder
    log.tell(f"{does(bidder, 'win')} the bidding at {table.bid}.", Rule.BIDDING)
    log.tell(f"You pick up the nest: {listed(state.nest)}.", Rule.THE_NEST, only_to=[bidder])
    hands = with_seat(state.hands, bidder, in_order((*state.hands[bidder - 1], *state.nest)))
    return replace(state, open=replace(table, phase=Phase.NEST, turn=bidder), hands=hands, nest=())
