"""What the shared suite in test_every_match.py needs to know about a state."""

from dataclasses import replace

from tableside.chance import Chance
from tableside.games.saboteur.match.pack import Action


def pieces(state):
    """Every card but the start, wherever it is."""
    table = state.open
    maze = [card.upright for _, card in table.laid if not card.is_goal]
    broken = [Action("broken", (tool,)) for tools in table.broken for tool in tools]
    goals = [card for _, card in state.goals]
    played = (maze, broken, state.discards, state.passed)
    gold = (*state.hoards, state.gold, state.offered)
    return [card for pile in (*state.hands, state.pile, *played, goals, state.roles, *gold) for card in pile]


def disguised(state, seat, rng):
    """The same game with everything that `seat` cannot know dealt again."""
    table, own = state.open, {seat - 1}
    *hands, pile, passed = dealt_again((*state.hands, state.pile, state.passed), own, rng)
    held = own | {table.players} if table.to_play == seat else own
    *hoards, offered, gold = dealt_again((*state.hoards, state.offered, state.gold), held, rng)
    state = replace(state, hands=tuple(hands), pile=pile, passed=passed, chance=Chance(rng.getrandbits(32)))
    state = replace(state, hoards=tuple(hoards), offered=offered, gold=gold)
    if table.phase != "digging":
        return state
    roles = dealt_again([[role] for role in state.roles], own, rng)
    spaces = [space for space, _ in state.goals]
    looked_at = [
        deed.play.space
        for deed in table.deeds
        if deed.seat == seat and deed.play and deed.play.card.kind == "map"
    ]
    seen = {number for number, space in enumerate(spaces) if space in looked_at or space in table.maze.cards}
    goals = dealt_again([[card] for _, card in state.goals], seen, rng)
    return replace(state, roles=sum(roles, ()), goals=tuple(zip(spaces, sum(goals, ()), strict=True)))


def dealt_again(piles, kept, rng):
    """The same sizes of pile. Those whose numbers are in `kept` stay as they are."""
    hidden = [card for number, pile in enumerate(piles) if number not in kept for card in pile]
    rng.shuffle(hidden)
    return [
        tuple(pile if number in kept else (hidden.pop() for _ in pile)) for number, pile in enumerate(piles)
    ]
