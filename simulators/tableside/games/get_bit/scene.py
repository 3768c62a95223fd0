"""The scene: the swimmers and the shark, before and after a round."""

from collections.abc import Sequence
from dataclasses import replace

from tableside import Face
from tableside.games.get_bit.rounds import Outcome, Swimmer, Water, lined_up, next_round
from tableside.games.get_bit.rules import LIMBS, Card, Rules, hand
from tableside.pieces import COLOUR_SYMBOLS, Colour
from tableside.scenes import Board, Item, Mark, Row, Scene, Spot
from tableside.words import count, spelling

_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "teal", "pink")
_SHARK = Item(Face(symbol="shark", colour="grey", form="disc"), "The shark")
_ACROSS = 6  # items that fit across a phone
_BELOW = 1.15
_NAME = 7  # letters that fit under a swimmer


def view(table: Water, outcome: Outcome, rules: Rules) -> Scene:
    line = lined_up(table, rules)
    if outcome.winner and not outcome.out:  # it was over before this round
        return (_after(table, outcome, rules),)
    chosen = table.choosing if table.choosing in line else None
    seat = chosen or (outcome.waiting or line)[0]
    ringed = seat if chosen or outcome.waiting else None
    choosing = _before(table, line, ringed, rules), _hand(table, seat, outcome.waiting)
    if outcome.waiting:
        return choosing
    following = next_round(table, outcome)
    after = _after(following, outcome, rules)
    if outcome.winner:
        return (*choosing, after)
    go_on = Item(Face(symbol="tick", caption="Next round", form="chip"), "Next round", edit=vars(following))
    return (*choosing, after, Row("", (go_on,)))


def _before(table: Water, line: Sequence[int], chosen: int | None, rules: Rules) -> Board:
    cards = [table.swimmers[seat - 1].card for seat in line]
    spots = []
    for x, (seat, card) in enumerate(zip(reversed(line), reversed(cards), strict=True)):
        swimmer, edit = table.swimmers[seat - 1], {"choosing": seat}
        # The name is a caption, as a question is drawn without its notes.
        face = Face(str(card or "?"), "", _colour(seat, swimmer), _short_name(seat, swimmer), "die")
        tied = "tied" if card and cards.count(card) > 1 else ""
        label = f"{_name(seat, swimmer)} plays {card or 'nothing yet'}"
        spots.append(Spot(x, -_BELOW, Item(face, label, "picked" if seat == chosen else "", edit=edit)))
        spots.append(Spot(x, 0, replace(_swimmer(seat, swimmer, rules), note=tied, edit=edit)))
    return Board(f"Round {table.round}. The front is on the right", (_shark(line), *spots))


def _hand(table: Water, seat: int, waiting: Sequence[int]) -> Row:
    swimmer = table.swimmers[seat - 1]
    # Moving on to the next swimmer makes a round one tap each.
    following = next((other for other in waiting if other != seat), seat)

    def item(card: Card) -> Item:
        edit = {"choosing": following, ("swimmers", seat - 1, "card"): card}
        face = Face(str(card), colour=_colour(seat, swimmer), form="die")
        return Item(face, str(card), "picked" if card == swimmer.card else "", edit=edit)

    cards = tuple(map(item, hand(len(table.swimmers), swimmer.played)))
    return Row(f"{_name(seat, swimmer)}'s hand: tap a card, or another swimmer", cards)


def _after(table: Water, outcome: Outcome, rules: Rules) -> Row:
    """A row, as a question shows every board, and this is the answer."""

    def mark(seat: int) -> Mark:
        if seat == outcome.winner:
            return "good"
        return "bad" if seat == outcome.bitten else ""

    swimmers = (
        _swimmer(seat, table.swimmers[seat - 1], rules, mark(seat)) for seat in reversed(outcome.line)
    )
    shark = (_SHARK,) if len(outcome.line) < _ACROSS else ()
    return Row("At the end" if outcome.winner else "After the round", (*shark, *swimmers))


def _shark(line: Sequence[int]) -> Spot:
    """Behind the last swimmer, or under it where the line fills the screen."""
    return Spot(-1, 0, _SHARK) if len(line) < _ACROSS else Spot(0, _BELOW, _SHARK)


def _swimmer(seat: int, swimmer: Swimmer, rules: Rules, mark: Mark = "") -> Item:
    halves_left = 2 * LIMBS * (rules.bites - swimmer.bites) // rules.bites
    whole, half = divmod(halves_left, 2)
    parts = ["swimmer", *(f"limb-{n}" for n in range(1, whole + 1))]
    if half:
        parts.append(f"half-limb-{whole + 1}")
    face = Face(symbol=" ".join(parts), colour=_colour(seat, swimmer), form="tile")
    label = f"{_name(seat, swimmer)}, {count(swimmer.bites, 'bite')}"
    return Item(face, label, mark, _short_name(seat, swimmer))


def _short_name(seat: int, swimmer: Swimmer) -> str:
    return swimmer.name[:_NAME] or f"No. {seat}"


def _name(seat: int, swimmer: Swimmer) -> str:
    return swimmer.name or f"Swimmer {seat}"


def _colour(seat: int, swimmer: Swimmer) -> Colour:
    """A swimmer named after a colour is drawn in it."""
    return next((colour for colour in COLOUR_SYMBOLS if colour == spelling(swimmer.name)), _COLOURS[seat - 1])
