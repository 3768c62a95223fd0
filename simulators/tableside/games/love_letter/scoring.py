"""Who wins a round."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from tableside import Answer, Field, Name, Scored, Working, refuse
from tableside.games.love_letter import rounds
from tableside.games.love_letter.rules import Card, Rule, Rules
from tableside.mechanics.ranking import Measure, decide, leaders
from tableside.pieces import shuffled


@dataclass(frozen=True)
class Player:
    name: Name = ""
    hand: Annotated[tuple[Card, ...], Field("Card in hand", max=1)] = ()
    discards: Annotated[tuple[Card, ...], Field(max=20)] = ()


@dataclass(frozen=True)
class Showdown:
    players: Annotated[
        tuple[Player, ...],
        Field(hint="No card means knocked out. Discards matter only in a tie.", min=2, max=4, item="Player"),
    ]


@dataclass(frozen=True)
class Tokens(Scored):
    """Its scores are the tokens won in this round."""


def round_(table: Showdown, rules: Rules) -> Answer[Tokens]:
    """Who wins the round?

    Compares the hands still in, and breaks a tie by the discards. In the 2019 edition, a tie stands.
    """
    work = Working(player.name for player in table.players)
    work.count(card for player in table.players for card in player.hand + player.discards)
    state = rounds.Round(tuple(rounds.Suitor(player.hand, player.discards) for player in table.players))
    if not state.still_in:
        refuse("players", "Enter the card of each player who is still in.", Rule.WINNING_A_ROUND)
    for seat in state.still_in:
        if Card.PRINCESS in table.players[seat - 1].discards:
            is_out = f"{work.verb(seat, 'are')} out and {work.verb(seat, 'hold')} no card"
            text = f"{work.name(seat)} discarded the Princess, so {is_out}."
            work.problem(f"players[{seat}].hand", text, Rule.PRINCESS)
    ranks = [_total(player.hand) for player in table.players]
    totals = [_total(player.discards) for player in table.players]
    tied = leaders(ranks)
    if len(tied) > 1 and not rules.edition_2019:
        _add_discards(work, table, tied)
    winners: tuple[int, ...] = state.still_in
    if len(winners) == 1:
        work.step(f"{work.does(winners, 'are')} the only player still in.", Rule.WINNING_A_ROUND)
    elif len(tied) > 1 and rules.edition_2019:
        winners = decide(work, Measure("the highest card", ranks, Rule.TIES))
    else:
        winners = decide(
            work,
            Measure("the highest card", ranks, Rule.WINNING_A_ROUND),
            Measure("the highest total of discards", totals, Rule.TIES),
        )
    scores = tuple(1 if seat in winners else 0 for seat in range(1, len(ranks) + 1))
    each = " each" if len(winners) > 1 else ""
    headline = f"{work.does(winners, 'win')} a token{each}"
    if len(state.still_in) == 1:  # a form that is half filled looks just the same
        headline += ", if everyone else is out"
    return work.answer(Tokens(scores=scores, winners=winners), headline)


def _total(cards: tuple[Card, ...]) -> int:
    return sum(card.rank for card in cards)


def _add_discards(work: Working, table: Showdown, tied: tuple[int, ...]) -> None:
    for seat in tied:
        values = [card.rank for card in table.players[seat - 1].discards]
        # Everyone has had a turn by the time the deck runs out, so no discards means none entered.
        if not values:
            text = f"{work.does([seat], 'tie')} for the highest card, so enter the discards."
            work.problem(f"players[{seat}].discards", text, Rule.TIES)
        addition = " + ".join(map(str, values))
        if len(values) > 1:
            addition += f" = {sum(values)}"
        work.step(f"{work.name(seat)} discarded {addition}.", Rule.TIES)


def deal(rng: Random, rules: Rules) -> Showdown:
    """The end of a round. Few end in a tie, so the 2019 edition looks through several for one."""
    rounds_played = [_played_out(rng, rules) for _ in range(8 if rules.edition_2019 else 1)]
    return max(rounds_played, key=lambda table: len(leaders([_total(one.hand) for one in table.players])))


def _played_out(rng: Random, rules: Rules) -> Showdown:
    turns = list(rounds.random_turns(rng, rules))
    state, last_move = turns[-1]
    ended = rounds.make(state, last_move)
    return Showdown(tuple(Player(hand=suitor.hand, discards=suitor.discards) for suitor in ended.suitors))


def drill(rng: Random, rules: Rules) -> Showdown:
    """Few discards, and often a tie for the highest card."""
    pack: list[Card] = [card for card in shuffled(Card, rng) if card != Card.PRINCESS]
    players = 2 if rules.draw_two else rng.randint(2, 4)
    hands = pack[:players]
    if rng.random() < 0.6:
        tied = rng.choice((Card.PRIEST, Card.BARON, Card.HANDMAID, Card.PRINCE))
        lower = [card for card in pack if card.rank < tied.rank]
        hands = rng.sample([tied, tied, *lower[: players - 2]], players)
    for card in hands:
        pack.remove(card)
    return Showdown(tuple(Player(hand=(card,), discards=(pack.pop(), pack.pop())) for card in hands))
