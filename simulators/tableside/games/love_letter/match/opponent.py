"""The opponent: it plays each move out against every card that its target might hold."""

from math import prod
from random import Random

from tableside.games.love_letter import rounds
from tableside.games.love_letter.match.narration import NEXT_ROUND, instruction, moves_by_spelling
from tableside.games.love_letter.match.state import View
from tableside.games.love_letter.rounds import Move, Round
from tableside.games.love_letter.rules import Card
from tableside.matches import Advice
from tableside.words import count

Counts = dict[Card, int]


def advise(view: View, rng: Random) -> Advice:
    if view.winners:
        return Advice(NEXT_ROUND, "Deal the next round.")
    moves = moves_by_spelling(view.round)
    spellings = list(moves)
    rng.shuffle(spellings)  # equal moves are chosen at random, so the opponent cannot be read
    unseen = view.unseen
    best = max(spellings, key=lambda spelling: round(_worth(view, moves[spelling], unseen), 9))
    return Advice(best, f"{instruction(view.seat, moves[best])}: {_why(view, moves[best], unseen)}.")


def _might_hold(view: View, seat: int, unseen: Counts) -> Counts:
    if seat in view.known:
        return {view.known[seat]: 1}
    return {card: copies for card, copies in unseen.items() if copies}


def _worth(view: View, move: Move, unseen: Counts) -> float:
    """Roughly the chance of winning the round after this move."""
    target = move.target
    if target is None or target == view.seat:
        return _prospects(view, move, rounds.make(view.round, move), unseen)
    cards = _might_hold(view, target, unseen)
    weighted = []
    for card, copies in cards.items():
        after = rounds.make(view.round.holding(target, (card,)), move)
        weighted.append(copies * _prospects(view, move, after, unseen))
    return sum(weighted) / sum(cards.values())


def _prospects(view: View, move: Move, after: Round, unseen: Counts) -> float:
    """The chance of winning from `after`, in which the move's target holds a supposed card."""
    rivals = [seat for seat in after.still_in if seat != view.seat]
    if not rivals:
        return 1
    if not after.hand(view.seat):
        return 0

    def cards(seat: int) -> Counts:
        if seat == move.target and move.card == Card.PRINCE:
            return unseen
        if seat in (view.seat, move.target):
            return {after.hand(seat)[0]: 1}
        return _might_hold(view, seat, unseen)

    showdown = prod(_beats(cards(view.seat), cards(seat)) for seat in rivals)
    late = 1 / (1 + len(after.deck) / 2)  # the shorter the deck, the more the card in hand decides
    even_chance = 1 / (len(rivals) + 1)
    return late * showdown + (1 - late) * (even_chance + _edge(view, move, after))


def _edge(view: View, move: Move, after: Round) -> float:
    """What safety and knowledge add to an even chance."""
    (kept,) = after.hand(view.seat)
    on_rival = move.target != view.seat and move.target in after.still_in
    exposed = kept in view.exposed.values() or (on_rival and move.card in (Card.BARON, Card.KING))
    edge = 0.0
    if after.suitor(view.seat).protected:
        edge += 0.1
    elif exposed and kept != Card.GUARD and move.target != view.seat:
        edge -= 0.15
    if on_rival and move.card == Card.PRIEST and move.target not in view.known:
        edge += 0.15 if kept == Card.GUARD else 0.05
    if on_rival and move.target:
        edge += 0.001 * view.tokens[move.target - 1]  # other things equal, trouble the leader
    return edge


def _beats(own: Counts, theirs: Counts) -> float:
    """The chance that one card outranks another, with a tie as a half."""
    wins = sum(copies * _lower_than(card, theirs) for card, copies in own.items())
    ties = sum(copies * theirs.get(card, 0) for card, copies in own.items())
    return (wins + ties / 2) / (sum(own.values()) * sum(theirs.values()))


def _lower_than(card: Card, cards: Counts) -> int:
    return sum(copies for other, copies in cards.items() if other.rank < card.rank)


def _higher_than(card: Card, cards: Counts) -> int:
    return sum(copies for other, copies in cards.items() if other.rank > card.rank)


def _why(view: View, move: Move, unseen: Counts) -> str:
    kept = rounds.kept(view.round, move)
    keeps = f"you keep the {kept.title()}"
    if Card.PRINCESS in (move.card, move.discard) or (move.target == view.seat and kept == Card.PRINCESS):
        return "the Princess puts you out, but no move can win you this round"
    if move.card == Card.HANDMAID:
        return f"nobody can choose you until your next turn, and {keeps}"
    if move.card == Card.COUNTESS and rounds.countess_must_go(view.round.hand(view.seat)):
        return "she cannot stay with the King or a Prince"
    if move.target is None:
        return f"it does nothing, and {keeps}"
    if move.target == view.seat:
        return f"you change your {kept.title()} for a new card"
    if move.target in view.known:
        return f"you know that they hold the {view.known[move.target].title()}"
    return _why_by_the_odds(move, kept, unseen)


def _why_by_the_odds(move: Move, kept: Card, unseen: Counts) -> str:
    """The reason for choosing a rival whose card is not known."""
    total = count(sum(unseen.values()), "unseen card")
    keeps = f"you keep the {kept.title()}"
    if move.guess:
        threat = f"it would outrank your {kept.title()}" if move.guess.rank > kept.rank else keeps
        return f"that is right for {unseen[move.guess]} of the {total}, and {threat}"
    lower = _lower_than(kept, unseen)
    higher = _higher_than(kept, unseen)
    hope = ", which may be the Princess" if unseen[Card.PRINCESS] else ""
    reasons = {
        Card.PRIEST: f"you learn their card, and {keeps}",
        Card.BARON: f"your {kept.title()} beats {lower} of the {total}, and loses to {higher}",
        Card.KING: f"your {kept.title()} is lower than {higher} of the {total}",
        Card.PRINCE: f"they lose their card{hope}, and {keeps}",
    }
    return reasons[move.card]
