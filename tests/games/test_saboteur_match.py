"""Saboteur's match, in positions that are set by hand. The expected values come from the rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tableside import Refusal, find_game
from tableside.games.saboteur.cards import TREASURE, Card
from tableside.games.saboteur.match.distance import distances
from tableside.games.saboteur.match.pack import BY_NAME, PACK, Role, as_held
from tableside.games.saboteur.match.rounds import cards_worth
from tableside.games.saboteur.match.suspicion import guesses
from tableside.games.saboteur.maze import GOALS
from tableside.games.saboteur.rules import Gold, Rule
from tableside.matches import Log
from tableside.seating import Seating
from tests.support.matches.saboteur import disguised, pieces

GAME = find_game("saboteur")
MATCH = GAME.match
ROLES = {"m": Role.MINER, "s": Role.SABOTEUR, "x": Role.SELFISH}
STONE = Card("stone", ("up", "right"))
STRAIGHT = "tunnel up down"
FINISH = f"{STRAIGHT} at 7,0"


def gold(worths):
    return tuple(map(Gold, worths))


def position(*hands, roles="msmm", rows=0, treasure="middle", pile=9, variants=(), top="", **table):
    """Seat 1 is to play, with `rows` straights laid above the start. A hand that is not given is two maps."""
    state = MATCH.new(Random(0), len(roles), GAME.rules_under(variants))
    hands = [*hands, *["map, map"] * (len(roles) - len(hands))]
    laid = tuple(((row, 0), BY_NAME[STRAIGHT]) for row in range(1, rows + 1))
    return replace(
        state,
        open=replace(state.open, **{"to_play": 1, "laid": laid, **table}),
        roles=tuple(ROLES[letter] for letter in f"{roles}m"),
        goals=tuple((goal, TREASURE if side == treasure else STONE) for goal, side in GOALS.items()),
        hands=tuple(tuple(as_held(BY_NAME[card]) for card in hand.split(", ") if card) for hand in hands),
        pile=(BY_NAME["map"],) * pile,
        gold=gold(top) + state.gold[len(top) :],
    )


def after(state, *moves):
    for move in moves:
        state = MATCH.apply(state, move, Log())
    return state


def told(state, move, reader):
    log = Log()
    with Seating(reader=reader).in_force():
        MATCH.apply(state, move, log)
    return [step.text for step in log.steps]


def nuggets(state):
    return [sum(map(int, hoard)) for hoard in state.hoards]


def share(state):
    """Each miner keeps the best card."""
    while state.open.phase == "sharing":
        state = after(state, f"keep {max(state.offered)}")
    return state


def hint(state):
    with Seating(reader=MATCH.turn(state)).in_force():
        return MATCH.advise(MATCH.view(state, MATCH.turn(state)), Random(0))


def test_the_pack_is_the_boxes():
    kinds = Counter(card.kind for card in PACK)
    assert kinds == {"tunnel": 31, "dead end": 9, "broken": 9, "repair": 9, "map": 6, "rockfall": 3}


@pytest.mark.parametrize(
    ("players", "saboteurs", "miners", "hand", "pile"),
    [
        (3, 1, 3, 6, 49),
        (4, 1, 4, 6, 43),
        (5, 2, 4, 6, 37),
        (6, 2, 5, 5, 37),
        (7, 3, 5, 5, 32),
        (8, 3, 6, 4, 35),
        (9, 3, 7, 4, 31),
        (10, 4, 7, 4, 27),
    ],
)
def test_the_deal(players, saboteurs, miners, hand, pile):
    state = MATCH.new(Random(1), players, GAME.rules)
    assert Counter(state.roles) == {Role.SABOTEUR: saboteurs, Role.MINER: miners}
    assert [len(cards) for cards in state.hands] == [hand] * players
    assert (len(state.pile), len(state.gold), sum(map(int, state.gold))) == (pile, 28, 44)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (f"{STRAIGHT} at 3,0", Rule.UNBROKEN_TUNNEL),
        (f"{STRAIGHT} at 0,1", Rule.MATCHING_EDGES),
        (f"{STRAIGHT} at 1,0", Rule.LAYING_A_PATH),
        (f"{STRAIGHT} on 2 pick", Rule.LAYING_A_PATH),
        ("tunnel right left at 0,1", Rule.TAKING_A_TURN),  # sideways, it is another card
        ("rockfall at 0,0", Rule.ACTION_CARDS),
        ("rockfall at 8,0", Rule.ACTION_CARDS),
        ("map at 1,0", Rule.ACTION_CARDS),
        ("broken pick on 2 pick", Rule.ACTION_CARDS),
        ("broken pick on 3 lamp", Rule.ACTION_CARDS),
        ("broken pick on 5 pick", Rule.ACTION_CARDS),
        ("pick repair on 3 pick", Rule.ACTION_CARDS),
    ],
)
def test_a_forbidden_play_is_refused_with_its_rule(move, rule):
    hand = f"{STRAIGHT}, rockfall, map, broken pick, pick repair"
    with pytest.raises(Refusal) as refused:
        after(position(hand, rows=1, broken=((), ("pick",), (), ())), move)
    assert refused.value.problems[0].rule == rule


def test_a_broken_tool_stops_paths_and_nothing_else():
    state = position(f"{STRAIGHT}, lamp repair", broken=(("lamp",), (), (), ()))
    allowed = ["lamp repair on 1 lamp", f"discard {STRAIGHT}", "discard lamp repair"]
    assert MATCH.moves(MATCH.view(state, 1)) == allowed
    with pytest.raises(Refusal, match="broken"):
        after(state, f"{STRAIGHT} at 1,0")


def test_a_double_repair_mends_the_one_tool_that_is_chosen():
    state = position("pick or lamp repair", broken=((), ("pick", "lamp"), (), ()))
    view = MATCH.view(state, 1)
    picked = MATCH.layout(view, "pick or lamp repair").places[1].edit["picked"]
    _, lamp, _ = MATCH.layout(view, picked).choices
    assert after(state, lamp.edit["move"]).open.broken[1] == ("pick",)


def test_only_its_player_learns_what_a_map_shows_or_what_was_discarded():
    state = position("map, rockfall", treasure="left")
    assert told(state, "map at 8,-2", 1) == ["You look at the left goal.", "It is the treasure."]
    assert told(state, "map at 8,-2", 2) == ["Zoe looks at the left goal."]
    assert told(state, "discard rockfall", 2) == ["Zoe discards a card face down."]
    state = after(state, "map at 8,-2")
    assert [MATCH.view(state, seat).goals for seat in (1, 2)] == [(((8, -2), TREASURE),), ()]


def test_filling_a_rockfalls_gap_joins_the_far_part_again():
    state = after(position("rockfall", STRAIGHT, rows=3), "rockfall at 2,0")
    assert (4, 0) not in state.open.maze.ends
    assert (4, 0) in after(state, f"{STRAIGHT} at 2,0").open.maze.ends


def test_a_stone_is_turned_to_join_the_tunnel_and_play_goes_on():
    state = after(position(STRAIGHT, rows=6, treasure="left"), FINISH)
    assert state.open.maze.cards[8, 0].sides == ("down", "left")
    assert (state.open.phase, MATCH.turn(state)) == ("digging", 2)


def test_one_card_can_turn_up_two_goals():
    state = position("tunnel right down left", treasure="right")
    laid = [((0, 1), "tunnel up left"), *(((row, 1), STRAIGHT) for row in range(1, 8))]
    state = replace(state, open=replace(state.open, laid=tuple((at, BY_NAME[card]) for at, card in laid)))
    said = told(state, "tunnel right down left at 8,1", 1)
    assert said[1:3] == ["The middle goal is a stone.", "The right goal is the treasure."]


def test_a_dead_end_turns_up_no_goal():
    state = after(position("dead end up down", rows=6), "dead end up down at 7,0")
    assert state.open.face_down == list(GOALS)


@pytest.mark.parametrize(
    ("roles", "variants", "expected"),
    [
        ("mmms", (), [3, 1, 2, 0]),
        ("smmm", (), [0, 1, 2, 3]),
        ("mmms", ("gold-per-player",), [4, 1, 2, 0]),
        ("mmms", ("broken-tools",), [4, 2, 0, 0]),
        ("xmms", ("gold-per-player", "selfish-dwarf"), [4, 0, 0, 0]),
        ("mmxs", ("gold-per-player", "selfish-dwarf"), [4, 2, 0, 0]),
    ],
)
def test_the_miners_pick_gold_counter_clockwise(roles, variants, expected):
    state = position(
        STRAIGHT, roles=roles, rows=6, variants=variants, top="3211", broken=((), (), ("cart",), ())
    )
    assert nuggets(share(after(state, FINISH))) == expected


def test_gold_is_secret_until_the_game_ends():
    state = after(position(STRAIGHT, rows=6, top="321"), FINISH)
    assert [MATCH.view(state, seat).offered for seat in (1, 4)] == [gold("321"), ()]
    assert [card.edit["move"] for card in MATCH.layout(MATCH.view(state, 1), "").hand] == [
        "keep 3",
        "keep 2",
        "keep 1",
    ]
    assert told(state, "keep 2", 4) == ["Zoe keeps a gold card."]
    assert MATCH.view(after(state, "keep 2"), 4).offered == gold("31")
    assert MATCH.view(share(state), 4).nuggets == (None, None, None, 2)
    end = share(replace(state, open=replace(state.open, round=3)))
    assert MATCH.view(end, 4).nuggets == (3, 0, 1, 2)
    assert (MATCH.turn(end), MATCH.result(end).result.winners) == (None, (1,))


@pytest.mark.parametrize(
    ("roles", "each"), [("mmm", 0), ("smm", 4), ("ssmmm", 3), ("sssmmmm", 3), ("ssssmmmmmm", 2)]
)
def test_saboteurs_are_paid_when_the_cards_run_out(roles, each):
    state = after(position("map", *[""] * (len(roles) - 1), roles=roles, pile=0), "discard map")
    assert nuggets(state) == [each * (role == "s") for role in roles]
    assert MATCH.is_paused(state)


@pytest.mark.parametrize(("left", "phase"), [("pick repair", "paused"), ("map", "digging")])
def test_with_the_pile_empty_a_round_lasts_while_anyone_can_play(left, phase):
    state = position("map", "cart repair", left, roles="msm", pile=0)
    assert after(state, "discard map").open.phase == phase


@pytest.mark.parametrize(
    ("owed", "pile", "paid"),
    [(4, "11223", "31"), (4, "2223", "22"), (3, "111", "111"), (3, "22", "2"), (2, "3", "")],
)
def test_a_saboteur_takes_the_fewest_cards_and_never_too_much(owed, pile, paid):
    assert cards_worth(owed, gold(pile)) == gold(paid)


def test_a_saboteur_who_is_paid_short_is_told_why():
    state = replace(position("map", "", "", roles="smm", pile=0), gold=gold("33"))
    said = told(state, "discard map", 1)
    assert said[-1] == "You take 3 nuggets, as the gold left cannot make 4 (our choice)."


def test_with_no_path_laid_the_same_player_starts_again():
    state = MATCH.new(Random(0), 5, GAME.rules)
    starter = MATCH.turn(state)
    while not MATCH.is_paused(state):
        state = after(state, f"discard {state.hands[MATCH.turn(state) - 1][0]}")
    assert MATCH.turn(after(state, "next round")) == starter


def test_the_next_round_starts_left_of_the_last_path_card():
    state = position("broken pick", STRAIGHT, "map", "map", pile=0)
    moves = ["broken pick on 3 pick", f"{STRAIGHT} at 1,0", "discard map", "discard map", "next round"]
    state = after(state, *moves)
    assert (state.open.round, MATCH.turn(state), nuggets(state)) == (2, 3, [0, 4, 0, 0])
    assert (state.open.laid, state.open.deeds, state.open.broken) == ((), (), ((),) * 4)


def test_distances_count_the_cards_still_needed():
    assert list(distances(()).values()) == [9, 7, 9]
    gap = after(position("rockfall", rows=6), "rockfall at 3,0")
    assert distances(gap.open.laid)[8, 0] == 2


def test_with_no_clues_each_unseen_role_card_is_as_likely():
    assert guesses(MATCH.view(position(roles="msmsm"), 1))[3].chance == pytest.approx(2 / 5)
    assert guesses(MATCH.view(position(roles="smm"), 1))[2].chance == 0


@pytest.mark.parametrize("roles", ["smmm", "mmms"])
def test_a_miner_stops_whoever_acted_like_a_saboteur_whatever_their_role(roles):
    state = after(position("dead end up down", "broken lamp", roles=roles, rows=2), "dead end up down at 3,0")
    assert hint(state).reason == "Break Zoe's lamp: Zoe laid a dead end, and is probably a saboteur."


def test_a_miner_breaks_no_tool_without_a_clue():
    assert hint(position("broken lamp")).move == "discard broken lamp"


@pytest.mark.parametrize(("roles", "move"), [("msmm", FINISH), ("smmm", "dead end up down at 7,0")])
def test_a_miner_finishes_the_tunnel_and_a_saboteur_blocks_it(roles, move):
    assert hint(position(f"{STRAIGHT}, dead end up down", roles=roles, rows=6)).move == move


def test_miners_who_follow_the_hints_usually_beat_a_random_saboteur():
    found = 0
    for seed in range(5):
        rng = Random(seed)
        state = MATCH.new(rng, 4, GAME.rules)
        while state.open.phase == "digging":
            view = MATCH.view(state, MATCH.turn(state))
            is_saboteur = view.role is Role.SABOTEUR
            state = after(
                state, rng.choice(MATCH.moves(view)) if is_saboteur else MATCH.advise(view, rng).move
            )
        found += state.open.maze.treasure_found
    assert found >= 3


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 11))
@pytest.mark.parametrize("tools", [(), ("broken-tools",)])
@pytest.mark.parametrize("sharing", [(), ("gold-per-player",), ("gold-per-player", "selfish-dwarf")])
def test_every_table_ends_and_keeps_its_cards_and_secrets(players, tools, sharing):
    """Random play hardly ever finds the treasure, so most of these moves follow the hints."""
    rng = Random(f"{players}{tools}{sharing}")
    state = MATCH.new(rng, players, GAME.rules_under((*sharing, *tools)))
    dealt = Counter(pieces(state))
    while seat := MATCH.turn(state):
        onlooker = rng.randint(1, players)
        assert MATCH.view(disguised(state, onlooker, rng), onlooker) == MATCH.view(state, onlooker)
        state = after(state, MATCH.easy_move(MATCH.view(state, seat), rng))
        assert Counter(pieces(state)) == dealt
    assert MATCH.result(state).result.winners
