"""How a turn comes out, in words."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated

from tableside import Answer, Face, Field, Name, Working
from tableside.answers import shown_names
from tableside.games.coup import turns
from tableside.games.coup.rules import (
    BLOCKED_BY,
    CLAIMS,
    COINS,
    COSTS,
    INFLUENCE,
    TARGETED,
    Action,
    Character,
    Rule,
    Rules,
    named,
)
from tableside.games.coup.turns import Event, Holding, Kind, Stage, Turn
from tableside.scenes import Item, Row, Scene
from tableside.words import count, listed

_MOST_INFLUENCE = 6  # that a house rule can deal to two players
_ANYONE = ("by", 1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Player:
    name: Name = ""
    coins: Annotated[int, Field(max=COINS)] = 2
    influence: Annotated[int, Field("Face-down cards", max=_MOST_INFLUENCE)] = INFLUENCE


@dataclass(frozen=True)
class Challenge:
    by: Annotated[int | None, Field("Challenged by", seat_of="players")] = None
    shown: Annotated[bool, Field("Claim proved", when=_ANYONE)] = True


@dataclass(frozen=True)
class Block:
    by: Annotated[int | None, Field("Blocked by", seat_of="players")] = None
    character: Annotated[Character | None, Field("Claiming", hint="Optional.", when=_ANYONE)] = None
    challenge: Annotated[Challenge, Field("The block's claim", when=_ANYONE)] = Challenge()


@dataclass(frozen=True)
class Table:
    action: Action
    players: Annotated[tuple[Player, ...], Field("Before the turn", min=2, max=6, item="Player", more=True)]
    actor: Annotated[int, Field("Whose turn", seat_of="players", more=True)] = 1
    target: Annotated[int | None, Field(seat_of="players", when=("action", *TARGETED))] = None
    challenge: Annotated[Challenge, Field("The action's claim", when=("action", *CLAIMS))] = Challenge()
    block: Annotated[Block, Field("Counteraction", when=("action", *BLOCKED_BY))] = Block()


@dataclass(frozen=True)
class Outcome:
    coins: tuple[int, ...]
    influence: tuple[int, ...]
    succeeds: bool
    winners: tuple[int, ...]  # empty while the game goes on


def turn(table: Table, rules: Rules) -> Answer[Outcome]:
    """How does this turn come out?

    Follows an action through its challenges and its block, to everyone's coins and influence.
    """
    work = Working(player.name for player in table.players)
    for seat, player in enumerate(table.players, 1):
        if player.influence > max(rules.influence, INFLUENCE):
            text = f"Nobody has more than {count(rules.influence, 'card')} face down."
            work.problem(f"players[{seat}].influence", text, Rule.LOSING_INFLUENCE)
    total = sum(player.coins for player in table.players)
    if total > COINS:
        work.warn(f"You have entered {total} coins, but the game has only {COINS}.")
    state = _announce(work, table, rules)
    fate = "succeeds"
    if state.stage == Stage.ACTION_CHALLENGE:
        state = _challenge(work, state, table.challenge, "challenge.by")
        if table.challenge.by and not table.challenge.shown:
            fate = "fails"
            moot = ", so there is nothing to block" if table.action in BLOCKED_BY else ""
            work.step(f"The action fails{moot}.", Rule.CHALLENGES)
    if state.stage == Stage.BLOCK:
        state = _block(work, state, table)
    if any(event.kind == Kind.IS_BLOCKED for event in state.events):
        fate = "is blocked"
    if winner := turns.winner(state.players):
        text = f"Only {work.does([winner], 'have')} any influence left, and {work.verb(winner, 'win')}."
        work.step(text, Rule.WINNING)
    outcome = Outcome(
        coins=tuple(player.coins for player in state.players),
        influence=tuple(player.influence for player in state.players),
        succeeds=fate == "succeeds",
        winners=(winner,) if winner else (),
    )
    return work.answer(outcome, _headline(work, table, outcome, fate))


def _headline(work: Working, table: Table, outcome: Outcome, fate: str) -> str:
    losses = []
    for seat, left in enumerate(outcome.influence, 1):
        if left < table.players[seat - 1].influence:
            verb, loss = ("lose", "a card") if left else ("are", "out")
            losses.append(f"{work.does([seat], verb)} {loss}")
    action = "The assassination" if table.action == Action.ASSASSINATE else table.action.title()
    return f"{action} {fate}: {listed(losses)}" if losses else f"{action} {fate}"


def why_barred(action: Action, coins: int, who_has: str, rules: Rules) -> tuple[str, Rule]:
    """Why these coins do not allow this action."""
    cost = rules.costs.get(action, 0)
    if coins < cost:
        return f"{who_has} {count(coins, 'coin')}, and {action.title()} costs {cost}.", Rule.ACTIONS
    return f"{who_has} {coins} coins at the start of the turn, so must Coup.", Rule.FORCED_COUP


def _names(work: Working, seats: tuple[int, ...]) -> str:
    return listed(map(work.name, seats), "or")


def _announce(work: Working, table: Table, rules: Rules) -> Turn:
    players = [Holding(player.coins, player.influence) for player in table.players]
    seat = table.actor
    action = table.action
    rivals = turns.rivals(players, seat)
    coins = players[seat - 1].coins
    if not players[seat - 1].influence:
        text = f"{work.does([seat], 'are')} out. Choose a player with a face-down card."
        work.problem("actor", text, Rule.BEING_OUT)
    if not rivals:
        work.problem("players", "The game is over unless another player has a face-down card.", Rule.WINNING)
    if action not in turns.actions(coins, rules):
        work.problem("action", *why_barred(action, coins, work.does([seat], "have"), rules))
    target = table.target
    if not target and len(rivals) == 1:
        target = rivals[0]
    if action in TARGETED and rivals and target not in rivals:
        work.problem("target", f"Choose a rival who is still in: {_names(work, rivals)}.", Rule.ACTIONS)
    work.check()
    state = turns.announce(players, seat, action, target, rules)
    aim = f" against {work.name(state.target)}" if state.target else ""
    claim = f", claiming the {CLAIMS[action].title()}" if action in CLAIMS else ", which nobody can challenge"
    work.step(f"{work.does([seat], 'choose')} {action.title()}{aim}{claim}.", Rule.ACTIONS)
    return _told(work, state, start=0)


def _challenge(work: Working, state: Turn, challenge: Challenge, field: str) -> Turn:
    told = len(state.events)
    if challenge.by is None:
        return _told(work, turns.allow(state), start=told)
    allowed = turns.responders(state)
    if challenge.by not in allowed:
        text = f"Only another player who is still in may challenge: {_names(work, allowed)}."
        work.problem(field, text, Rule.CHALLENGES)
    work.check()
    what = "action" if state.stage == Stage.ACTION_CHALLENGE else "block"
    proof = "is shown" if challenge.shown else "is not shown"
    challenges = work.does([challenge.by], "challenge")
    work.step(f"{challenges} the {what}, and the character {proof}.", Rule.CHALLENGES)
    if challenge.shown and turns.stakes_the_block(state, challenge.by):
        work.step(
            f"Having challenged, {work.name(challenge.by)} may not block.", Rule.BLOCK_AFTER_A_CHALLENGE
        )
    return _told(work, turns.challenge(state, challenge.by, shown=challenge.shown), start=told)


def _block(work: Working, state: Turn, table: Table) -> Turn:
    seat = table.block.by
    if seat is None:
        return _told(work, turns.allow(state), start=len(state.events))
    allowed = turns.responders(state)
    if seat not in allowed:
        who = "the target" if state.target else "another player who is still in"
        work.problem("block.by", f"Only {who} may block this: {_names(work, allowed)}.", Rule.BLOCKS)
    blockers = BLOCKED_BY[state.action]
    claimed = table.block.character
    either = named(blockers, "or")
    if claimed and claimed not in blockers:
        work.problem("block.character", f"Only the {either} blocks this action.", Rule.BLOCKS)
    work.check()
    claim = claimed.title() if claimed else either
    work.step(f"{work.does([seat], 'block')}, claiming the {claim}.", Rule.BLOCKS)
    if state.action in CLAIMS and table.challenge.by == seat:
        text = "We allow a block after a lost challenge; some tables do not."
        work.step(text, Rule.BLOCK_AFTER_A_CHALLENGE)
    state = turns.block(state, seat, claimed or blockers[0])
    return _challenge(work, state, table.block.challenge, "block.challenge.by")


def _told(work: Working, state: Turn, *, start: int) -> Turn:
    """Add a step for each event from `start` on."""
    for event in state.events[start:]:
        if state.action == Action.STEAL and event.kind == Kind.TAKES:
            continue  # the target's sentence says where the coins go
        text, rule = _sentence(work, state, event)
        work.step(f"{work.name(event.seat)} {text}.", rule)
    return state


def _sentence(work: Working, state: Turn, event: Event) -> tuple[str, Rule]:
    verb = partial(work.verb, event.seat)
    coins = count(abs(event.coins), "coin")
    spent = ", and the coins stay spent" if state.action in COSTS else ""
    returned = f", and {verb('return')} {coins} to the Treasury" if event.coins else ""
    reveals = f"{verb('turn')} a card face up"
    return {
        Kind.PAYS: (f"{verb('pay')} {coins} to the Treasury", Rule.ACTIONS),
        Kind.REPLACES_CARD: (
            f"{verb('shuffle')} that card into the Court deck and {verb('draw')} another",
            Rule.CHALLENGES,
        ),
        Kind.LOSES_CHALLENGE: (f"{verb('lose')} the challenge, and {reveals}", Rule.LOSING_INFLUENCE),
        Kind.IS_REFUNDED: (f"{verb('get')} the {coins} back", Rule.CHALLENGES),
        Kind.IS_BLOCKED: (f"{verb('are')} blocked{spent}", Rule.BLOCKS),
        Kind.TAKES: (f"{verb('take')} {coins} from the Treasury", Rule.ACTIONS),
        Kind.IS_ROBBED: (f"{verb('hand')} {coins} to {work.name(state.seat)}", Rule.ACTIONS),
        Kind.IS_HIT: (f"{verb('are')} hit by the action, and {reveals}", Rule.LOSING_INFLUENCE),
        Kind.EXCHANGES: (
            f"{verb('draw')} two Court cards, and {verb('put')} any two face-down cards back",
            Rule.ACTIONS,
        ),
        Kind.IS_OUT: (f"{verb('are')} out{returned}", Rule.BEING_OUT),
    }[event.kind]


def view(table: Table, outcome: Outcome, rules: Rules) -> Scene:
    """The actor, and each player for whom something changed."""
    names = shown_names(player.name for player in table.players)
    rows = []
    for seat, player in enumerate(table.players, 1):
        before = Holding(player.coins, player.influence)
        after = Holding(outcome.coins[seat - 1], outcome.influence[seat - 1])
        if seat == table.actor or after != before:
            rows.append(Row(names[seat - 1], _coins_and_cards(before, after)))
    return tuple(rows)


def _coins_and_cards(before: Holding, after: Holding) -> tuple[Item, ...]:
    caption = "coin" if after.coins == 1 else "coins"
    purse = Face(text=str(after.coins), colour="yellow", caption=caption, form="disc")
    face_down = Item(Face(symbol="masquerade", colour="blue"), "Face-down card")
    face_up = Item(Face(symbol="cross"), "Face-up card", mark="bad", note="lost")
    items = [Item(purse, count(after.coins, "coin"), note=f"had {before.coins}")]
    items += [face_down] * after.influence
    items += [face_up] * (before.influence - after.influence)
    return tuple(items)


def deal(rng: Random, rules: Rules) -> Table:
    seats = rng.randint(2, 6)
    most_coins = min(11, COINS // seats)
    players = tuple(
        Player(coins=rng.randint(0, most_coins), influence=rng.randint(1, rules.influence))
        for _ in range(seats)
    )
    action = rng.choice(turns.actions(players[0].coins, rules))
    target = rng.randint(2, seats)
    challenge = _perhaps_challenge(rng, by=rng.choice((target, rng.randint(2, seats))))
    block = Block(by=rng.choice((None, target)), challenge=_perhaps_challenge(rng, by=1))
    return Table(action, players, actor=1, target=target, challenge=challenge, block=block)


def _perhaps_challenge(rng: Random, *, by: int) -> Challenge:
    return Challenge(by=rng.choice((None, by)), shown=rng.random() < 0.5)


def drill(rng: Random, rules: Rules) -> Table:
    """Ana against Ben, with an action that can be blocked. Anyone else looks on."""
    action = rng.choice((Action.ASSASSINATE, Action.ASSASSINATE, Action.STEAL, Action.FOREIGN_AID))
    # The lesson's questions say these coins in their own words.
    players: tuple[Player, ...] = (Player("Ana", coins=4), Player("Ben", coins=1))
    if rng.random() < 0.3:  # seldom, as nobody can win while others are in
        players += tuple(Player(name) for name in ("Cy", "Di", "Eve", "Flo")[: rng.randint(1, 4)])
    target = 2 if action in TARGETED else None
    if action in CLAIMS and rng.random() < 0.4:
        challenge = Challenge(by=2, shown=rng.random() < 0.5)
        blocks_too = challenge.shown and rng.random() < 0.5
        block = Block(by=2, character=rng.choice(BLOCKED_BY[action])) if blocks_too else Block()
        return Table(action, players, actor=1, target=target, challenge=challenge, block=block)
    challenge = rng.choice((Challenge(), Challenge(by=1, shown=True), Challenge(by=1, shown=False)))
    block = Block(by=2, character=rng.choice(BLOCKED_BY[action]), challenge=challenge)
    return Table(action, players, actor=1, target=target, block=block)
