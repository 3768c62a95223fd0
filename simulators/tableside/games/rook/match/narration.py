"""Puts teams, scores and moves into words."""

from tableside import Answer, Working
from tableside.games.rook.match.state import SEATS, Open, ScoredHand, partner_of, team_of
from tableside.games.rook.rules import PLAYERS, Rule
from tableside.seating import name, names, whom
from tableside.sheets import Standing
from tableside.words import count, figure, sentence, signed


def team_name(seat: int) -> str:
    """A seat and its partner, at the start of a sentence."""
    first, second = sorted((seat, partner_of(seat)), key=lambda each: (name(each) != "You", each))
    return f"{name(first)} and {whom(second)}"


def outcome(hand: ScoredHand) -> str:
    bidders = team_of(hand.bidder) - 1
    score = signed(hand.scores[bidders])
    return f"{team_name(hand.bidder)} capture {hand.captured[bidders]} on a bid of {hand.bid}: {score}."


def result(table: Open) -> Answer[Standing]:
    team = table.winning_team
    assert team, "the game is over"
    work = Working(names(PLAYERS))
    for number, hand in enumerate(table.scored, 1):
        defence = signed(hand.scores[2 - team_of(hand.bidder)])
        work.step(f"Hand {number}. {outcome(hand)} Defenders: {defence}.", Rule.SCORING)
    for seat in SEATS:
        total = table.totals[team_of(seat) - 1]
        work.score(seat, total, f"With {whom(partner_of(seat))}.", Rule.SCORING)
    work.step(_why_it_ended(table), Rule.WINNING)
    winners = (team, partner_of(team))
    headline = f"{team_name(team)} win, {count(max(table.totals), 'point')} to {figure(min(table.totals))}"
    return work.answer(Standing(work.totals, winners, over=True, together=True), headline)


def _why_it_ended(table: Open) -> str:
    target = table.rules.target
    if max(table.totals) < target:
        return f"Nobody has {target} after {len(table.scored)} hands, so the higher total wins (our limit)."
    if min(table.totals) >= target:
        return f"Both teams have reached {target}, so the higher total wins."
    return f"The first team to {target} wins."


def describe(move: str) -> str:
    verb, _, what = move.partition(" ")
    card = "the Rook Bird" if what == "rook" else f"the {what}"
    wordings = {
        "nest": f"Put {card} in the nest",
        "keep": f"Take {card} back",
        "trump": f"Name {what} as trump",
        "play": f"Play {card}",
    }
    return wordings.get(verb, sentence(move))
