"""Dealing a round, and paying for it."""

from dataclasses import replace
from itertools import combinations_with_replacement

from tableside import refuse
from tableside.chance import Chance
from tableside.games.saboteur import rewards
from tableside.games.saboteur.match import narration
from tableside.games.saboteur.match.pack import GOAL_CARDS, GOLD_CARDS, PACK, Role, role_cards
from tableside.games.saboteur.match.plays import keeping
from tableside.games.saboteur.match.state import Hoard, Open, State
from tableside.games.saboteur.maze import GOALS
from tableside.games.saboteur.rules import HAND, ROUNDS, Gold, Rule, Rules
from tableside.matches import Log
from tableside.mechanics.piles import adding, without
from tableside.mechanics.seats import next_seat
from tableside.seating import does
from tableside.words import count


def first_round(players: int, rules: Rules, chance: Chance) -> State:
    starter, chance = chance.roll(players)
    return _deal(_bare_table(rules, 1, starter, players), ((),) * players, GOLD_CARDS, chance)


def next_round(state: State, log: Log) -> State:
    last = state.open
    table = _bare_table(last.rules, last.round + 1, _payout(state).starts_next, last.players)
    state = _deal(table, state.hoards, state.gold, state.chance)
    log.tell(f"{does(table.to_play, 'start')} round {table.round}.", Rule.NEXT_ROUND)
    for seat in table.seats:
        log.tell(f"You are {state.roles[seat - 1].with_article}.", Rule.SETUP, only_to=[seat])
    return state


def _bare_table(rules: Rules, number: int, starter: int, players: int) -> Open:
    """If nobody lays a path, the same player starts again."""
    on_the_right = next_seat(starter, players=players, places=-1)
    return Open(rules, number, to_play=starter, last_path=on_the_right, broken=((),) * players)


def _deal(table: Open, hoards: tuple[Hoard, ...], gold: Hoard, chance: Chance) -> State:
    roles, chance = chance.shuffled(role_cards(table.players, table.rules))
    goals, chance = chance.shuffled(GOAL_CARDS)
    pack, chance = chance.shuffled(PACK)
    gold, chance = chance.shuffled(gold)
    dealt = HAND[table.players] * table.players
    hands = tuple(pack[seat - 1 : dealt : table.players] for seat in table.seats)
    return State(
        table, roles, tuple(zip(GOALS, goals, strict=True)), hands, pack[dealt:], hoards, gold, chance
    )


def end_round(state: State, log: Log) -> State:
    """Shows the roles, and pays the winners or starts the gold on its way round them."""
    table, payout = state.open, _payout(state)
    narration.tell_ending(state, log)
    if payout.picks:
        offered, gold = state.gold[: len(payout.picks)], state.gold[len(payout.picks) :]
        text = f"{does(payout.picks[0], 'draw')} {count(len(offered), 'gold card')} for the miners."
        log.tell(text, _sharing_rule(table))
        return _pass_on(replace(state, offered=offered, gold=gold), payout.picks[: len(offered)])
    rule = Rule.SELFISH_DWARF if table.maze.treasure_found else Rule.GOLD_FOR_SABOTEURS
    for seat, nuggets in enumerate(payout.scores, 1):
        if nuggets:
            cards = cards_worth(nuggets, state.gold)
            paid = sum(map(int, cards))
            short = f", as the gold left cannot make {nuggets} (our choice)" if paid < nuggets else ""
            log.tell(f"{does(seat, 'take')} {count(paid, 'nugget')}{short}.", rule)
            state = replace(state, hoards=adding(state.hoards, seat, cards), gold=without(state.gold, cards))
    if not any(payout.scores):
        log.tell("Nobody gets gold.", Rule.END_OF_A_ROUND)
    return _pass_on(state, picks=())


def _payout(state: State) -> rewards.Payout:
    table = state.open
    dwarves = tuple(
        rewards.Dwarf(saboteur=role is Role.SABOTEUR, broken_tool=bool(tools), selfish=role is Role.SELFISH)
        for role, tools in zip(state.roles, table.broken, strict=False)
    )
    return rewards.gold(
        rewards.Round(dwarves, table.last_path, table.maze.treasure_found), table.rules
    ).result


def cards_worth(nuggets: int, pile: Hoard) -> Hoard:
    """The fewest cards that add up to it; or to the most below it, if the pile has no change."""
    for size in range(1, min(nuggets, len(pile)) + 1):
        for cards in combinations_with_replacement(reversed(Gold), size):
            if sum(map(int, cards)) == nuggets and not without(cards, pile):
                return cards
    return cards_worth(min(nuggets - 1, sum(map(int, pile))), pile) if nuggets > 0 else ()


def keep_gold(state: State, move: str, log: Log) -> State:
    table = state.open
    seat, rule = table.to_play, _sharing_rule(table)
    card = next((card for card in state.offered if keeping(card) == move), None)
    if card is None:
        refuse("", "Keep one of the gold cards that you were passed.", rule)
    others = [other for other in table.seats if other != seat]
    log.tell(f"You keep {count(int(card), 'nugget')}.", rule, only_to=[seat])
    log.tell(f"{does(seat, 'keep')} a gold card.", rule, only_to=others)
    state = replace(state, hoards=adding(state.hoards, seat, [card]), offered=without(state.offered, [card]))
    return _pass_on(state, table.picks[1:])


def _sharing_rule(table: Open) -> Rule:
    return Rule.GOLD_PER_PLAYER if table.rules.gold_per_player else Rule.GOLD_FOR_MINERS


def _pass_on(state: State, picks: tuple[int, ...]) -> State:
    """To the next miner to pick, or else to the end of the round."""
    table = replace(state.open, picks=picks)
    if picks:
        return replace(state, open=replace(table, phase="sharing", to_play=picks[0]))
    return replace(state, open=replace(table, phase="over" if table.round == ROUNDS else "paused", to_play=1))
