"""For a review: what one play does that another does not."""

from itertools import combinations

from tableside.games.schotten_totten.formations import Formation, strongest
from tableside.games.schotten_totten.match.judgement import chances_of
from tableside.games.schotten_totten.match.state import Cards, Play, View
from tableside.games.schotten_totten.rules import SIDE, Card, has_won, unplayed
from tableside.games.schotten_totten.wording import described, in_a_sentence
from tableside.mechanics.piles import without

_NOTABLE = 0.1  # a change in a stone's chance that is worth telling
_A_SUM = f"a {Formation.SUM}"


def lesson(view: View, better: Play, played: Play) -> str:
    card, number = better
    return f"The {card} at stone {number} {_does(view, better)}. {_cost(view, better, played)}"


def _does(view: View, play: Play) -> str:
    card, number = play
    table, seat = view.table, view.seat
    side = (*table.stone(number).side(seat), card)
    if len(side) == SIDE and table.with_card(number, seat, card).ruling(seat, number).result.may_claim:
        prize = "the game" if has_won((*table.held(seat), number), table.rules) else "the stone"
        return f"completes {described(strongest(side))}, which is enough to claim {prize}"
    if _chance_now(view, number) < 0.2 and _chance_after(view, play, number) < 0.2:
        return "goes where you are probably beaten already, so it spoils little"
    if len(side) == SIDE:
        return f"completes {described(strongest(side))}"
    if len(side) == 1:
        return "starts a new side, and leaves your others to wait for the right cards"
    best = _best_left(view, side)
    return "adds to a side that can make only a sum" if best == _A_SUM else f"keeps {best} open"


def _cost(view: View, better: Play, played: Play) -> str:
    """What the play that was made gave up."""
    card, number = played
    side = view.table.stone(number).side(view.seat)

    def lost(stone: int) -> float:
        return _chance_after(view, better, stone) - _chance_after(view, played, stone)

    worst = max(view.table.unclaimed, key=lost)
    if lost(worst) < _NOTABLE:
        if not side and view.table.stone(better[1]).side(view.seat):
            return f"It also leaves your side of stone {number} empty for a better card."
        return "Played out to the end, that tends to go better than your move."
    ours, theirs = (_roughly(_chance_after(view, play, worst)) for play in (better, played))
    odds = f"Your chance at stone {worst} would be about {ours}, not {theirs}."
    if worst == number and side and _best_left(view, side) != _best_left(view, (*side, card)):
        return f"Your {card} ruled out {_best_left(view, side)} at stone {number}. {odds}"
    if worst not in (number, better[1]):
        return f"It also keeps the {card}, which suits stone {worst}. {odds}"
    return odds


def _roughly(chance: float) -> str:
    return f"{min(max(round(chance, 1), 0.05), 0.95):.0%}"


def _chance_now(view: View, number: int) -> float:
    return chances_of(view).at(view.table.stone(number), view.hand)


def _chance_after(view: View, play: Play, number: int) -> float:
    card, where = play
    stone = view.table.with_card(where, view.seat, card).stone(number)
    return chances_of(view).at(stone, without(view.hand, [card]))


def _best_left(view: View, side: Cards) -> str:
    """The best formation that a side could still become. With the deck gone, only the hand can finish it."""
    pool: tuple[Card, ...] = without(unplayed(view.table.played) if view.deck else view.hand, side)
    ends = [strongest((*side, *more)) for more in combinations(pool, SIDE - len(side))]
    return in_a_sentence(max(ends, key=lambda end: end.strength)) if ends else _A_SUM
