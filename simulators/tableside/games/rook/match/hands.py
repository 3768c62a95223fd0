"""The cards of one hand: the deal, the nest, the tricks and the score."""

from dataclasses import replace

from tableside import refuse
from tableside.chance import Chance
from tableside.games.rook import scoring
from tableside.games.rook.match import narration
from tableside.games.rook.match.state import Cards, Open, Phase, ScoredHand, State, Trick, left_of, team_of
from tableside.games.rook.rules import BIRD, HAND, NEST, PLAYERS, Card, Rule, Suit, in_order
from tableside.matches import Log
from tableside.mechanics.piles import without
from tableside.mechanics.seats import with_seat
from tableside.seating import does
from tableside.words import count, listed


def deal(table: Open, chance: Chance) -> State:
    pack, chance = chance.shuffled(Card.every())
    hands = tuple(in_order(pack[start : start + HAND]) for start in range(0, PLAYERS * HAND, HAND))
    return State(table, hands, in_order(pack[-NEST:]), chance)


def deal_again(state: State, log: Log) -> State:
    table = state.open
    dealer = left_of(table.dealer)
    log.tell(f"{does(dealer, 'deal')} hand {len(table.scored) + 1}.", Rule.SETUP)
    return deal(Open(table.rules, dealer, turn=left_of(dealer), scored=table.scored), state.chance)


def put_in_nest(state: State, which: str, log: Log) -> State:
    bidder = state.open.bidder
    hand = state.hands[bidder - 1]
    if len(state.nest) == NEST:
        refuse("", "The nest is full. Name trump, or take a card back.", Rule.THE_NEST)
    card = _find(which, hand, "your hand", Rule.THE_NEST)
    log.tell(f"You put {card.called} in the nest.", Rule.THE_NEST, only_to=[bidder])
    return replace(
        state, hands=with_seat(state.hands, bidder, without(hand, [card])), nest=(*state.nest, card)
    )


def take_back(state: State, which: str, log: Log) -> State:
    bidder = state.open.bidder
    card = _find(which, state.nest, "the nest", Rule.THE_NEST)
    log.tell(f"You take {card.called} back.", Rule.THE_NEST, only_to=[bidder])
    hand = in_order((*state.hands[bidder - 1], card))
    return replace(state, hands=with_seat(state.hands, bidder, hand), nest=without(state.nest, [card]))


def name_trump(state: State, colour: str, log: Log) -> State:
    table = state.open
    if len(state.nest) < NEST:
        refuse("", "Put five cards in the nest before you name trump.", Rule.THE_NEST)
    if colour not in list(Suit):
        refuse("", f"Name {listed(Suit, 'or')} as trump.", Rule.THE_NEST)
    log.tell(f"{does(table.bidder, 'name')} {colour} as trump.", Rule.THE_NEST)
    first = Trick(Suit(colour), leader=left_of(table.dealer))
    return replace(state, open=replace(table, phase=Phase.TRICKS, turn=first.leader, tricks=(first,)))


def play(state: State, which: str, log: Log) -> State:
    table, seat = state.open, state.open.turn
    hand = state.hands[seat - 1]
    card = _find(which, hand, "your hand", Rule.FOLLOWING_COLOUR)
    _check_following(table.trick, hand, card)
    rule = Rule.THE_ROOK_BIRD if card.number == BIRD else Rule.FOLLOWING_COLOUR
    log.tell(f"{does(seat, 'play' if table.trick.cards else 'lead')} {card.called}.", rule)
    table = replace(table, tricks=(*table.tricks[:-1], table.trick.after(card)), turn=left_of(seat))
    if len(table.trick.cards) == PLAYERS:
        table = _take_trick(table, state.nest, log)
    return replace(state, open=table, hands=with_seat(state.hands, seat, without(hand, [card])))


def _find(which: str, cards: Cards, where: str, rule: Rule) -> Card:
    card = next((card for card in cards if str(card) == which), None)
    if card is None:
        refuse("", f"That card is not in {where}.", rule)
    return card


def _check_following(trick: Trick, hand: Cards, card: Card) -> None:
    if card in trick.allows(hand):
        return
    if any(held.colour == trick.colour for held in hand):
        refuse("", f"You hold {trick.colour}, the colour led, so you must follow it.", Rule.FOLLOWING_COLOUR)
    refuse("", "Trump was led, and the Rook Bird is your only trump.", Rule.THE_ROOK_BIRD)


def _take_trick(table: Open, nest: Cards, log: Log) -> Open:
    trick, winner = table.trick, table.trick.winner
    log.tell(f"{does(winner, 'take')} the trick, {_worth(table, trick.cards)}.", Rule.WINNING_A_TRICK)
    table = _capture(table, winner, trick.cards)
    if len(table.tricks) < HAND:
        return replace(table, tricks=(*table.tricks, Trick(trick.trump, winner)), turn=winner)
    log.tell(f"{does(winner, 'take')} the nest too, {_worth(table, nest)}.", Rule.THE_LAST_TRICK)
    return _score(_capture(table, winner, nest), log)


def _worth(table: Open, cards: Cards) -> str:
    return f"worth {count(table.points(cards), 'point')}"


def _capture(table: Open, seat: int, cards: Cards) -> Open:
    team = team_of(seat)
    points = table.captured[team - 1] + table.points(cards)
    return replace(table, captured=with_seat(table.captured, team, points))


def _score(table: Open, log: Log) -> Open:
    teams = tuple(scoring.Team(points=points) for points in table.captured)
    answer = scoring.score(scoring.Hand(teams, team_of(table.bidder), table.bid), table.rules)
    hand = ScoredHand(table.bidder, table.bid, table.captured, answer.result.scores)
    log.tell(narration.outcome(hand), Rule.SCORING)
    return replace(table, phase=Phase.SCORED, turn=1, scored=(*table.scored, hand))
