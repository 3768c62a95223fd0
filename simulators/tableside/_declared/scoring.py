"""Scores a table by a declared game's rows."""

from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import category, normalize

from tableside._declared.by_rows import ByRows
from tableside._declared.declaration import Declaration, Majority, Row, TieBreak
from tableside._declared.formulas import BadFormula, OutOfRange
from tableside._declared.seats import PLAYERS, Seat
from tableside._declared.worked import Hand, Value, as_list, as_number, plain_number, written
from tableside._language import _, ngettext
from tableside._you import YOU
from tableside.answers import Answer, Cited, Scored, Working
from tableside.mechanics.ranking import leaders, places
from tableside.words import listed

_MOST_POINTS = 1_000_000


class BadRow(BadFormula):
    def __init__(self, label: str, cause: BadFormula) -> None:
        super().__init__(f"{label}: {cause}")
        self.label = label
        self.is_by_chance = isinstance(cause, OutOfRange)


class Scoring:
    """One use of the tool. `players` and `rules` are the dataclasses that the declaration gave."""

    def __init__(self, declared: Declaration, cites: type[Cited], players: Sequence[Any], rules: Any) -> None:
        self._declared = declared
        self._cites = cites
        self._work = Working((player.name for player in players), side=_("Player"))
        self._level: list[tuple[int, ...]] = []
        shared: dict[str, Value] = {name: _value_of(value) for name, value in vars(rules).items()}
        shared[PLAYERS] = plain_number(len(players))
        self._seats = [Seat(shared | _entered_by(player, declared), declared["let"]) for player in players]
        for field in (each["name"] for each in declared["inputs"] if each["kind"] == "pieces"):
            self._work.count(piece for player in players for piece in getattr(player, field))

    def answer(self) -> Answer[Scored]:
        """Raises `BadRow`."""
        for row in self._declared["rows"]:
            try:
                lines = self._prizes(row, row["majority"]) if row["majority"] else self._points(row)
            except BadFormula as error:
                raise BadRow(row["label"], error) from None
            for number, (seat, (points, text)) in enumerate(zip(self._seats, lines, strict=True), 1):
                self._work.score(number, points, f"{row['label']}: {text}.", self._cites(row["rule"]))
                if row["name"]:
                    seat.known[row["name"]] = plain_number(points)
        winners = self._winners()
        answer = self._work.answer(Scored(self._work.totals, winners), self._headline(winners))
        return ByRows(**vars(answer), level=tuple(self._level))

    def _points(self, row: Row) -> list[tuple[int, str]]:
        worked = [seat.work_out(row["formula"], row["it"]) for seat in self._seats]
        return [(_whole(value), text or written(_whole(value))) for value, text in worked]

    def _prizes(self, row: Row, majority: Majority) -> list[tuple[int, str]]:
        counts = [count for count, _text in self._points(row)]
        prizes = [_whole(prize) for prize in as_list(self._seats[0].work_out(majority["prizes"])[0])]
        lines = [(0, _("%(count)s, which takes no prize", count=written(count))) for count in counts]
        least = majority["at_least"]
        taken = 0
        for tied in places(counts, low=majority["fewest"]):
            count = counts[tied[0] - 1]
            if least is not None and count < least:
                continue
            if taken < len(prizes):
                line = _prize(count, taken + 1, prizes[taken : taken + len(tied)], len(tied), majority)
                for seat in tied:
                    lines[seat - 1] = line
            taken += len(tied)
        return lines

    def _winners(self) -> tuple[int, ...]:
        work, declared = self._work, self._declared
        winners = leaders(work.totals, low=declared["lowest_wins"])
        if len(work.totals) == 1:
            return winners
        self._tell(winners, _("points"), work.totals, fewest=declared["lowest_wins"])
        for tie in () if declared["is_one_round"] else declared["ties"]:
            if len(winners) > 1:
                self._level.append(winners)
                counts = self._tie_counts(tie)
                best = leaders([counts[seat - 1] for seat in winners], low=tie["fewest"])
                winners = tuple(winners[place - 1] for place in best)
                self._tell(winners, tie["label"], counts, fewest=tie["fewest"])
        return winners

    def _tie_counts(self, tie: TieBreak) -> list[int]:
        try:
            return [_whole(seat.work_out(tie["formula"])[0]) for seat in self._seats]
        except BadFormula as error:
            raise BadRow(tie["label"], error) from None

    def _tell(self, best: Sequence[int], things: str, counts: Sequence[int], *, fewest: bool) -> None:
        said = {"names": self._names(best), "things": things, "count": written(counts[best[0] - 1])}
        if fewest:
            text = _("Fewest %(things)s: %(names)s, with %(count)s.", **said)
        else:
            text = _("Most %(things)s: %(names)s, with %(count)s.", **said)
        self._work.step(text, self._cites(self._declared["rule"]))

    def _names(self, seats: Sequence[int]) -> str:
        return listed(map(self._work.name, seats), _("and"))

    def _headline(self, winners: Sequence[int]) -> str:
        total = self._work.totals[winners[0] - 1]
        points = ngettext("%(total)s point", "%(total)s points", total, total=written(total))
        said = {"names": self._names(winners), "points": points}
        if len(self._seats) == 1:
            return _("%(names)s: %(points)s", **said)
        if self._declared["is_one_round"]:
            return _("Best this round: %(names)s, with %(points)s", **said)
        if said["names"] == YOU:
            return _("You win with %(points)s", points=points)
        return ngettext(
            "%(names)s wins with %(points)s", "%(names)s share the win with %(points)s", len(winners), **said
        )


def _prize(
    count: int, place: int, prizes: Sequence[int], sharing: int, majority: Majority
) -> tuple[int, str]:
    """`prizes` are those of the places that the tied players fill."""
    said = {"count": written(count), "place": place}
    if sharing == 1:
        return prizes[0], _("%(count)s, in place %(place)s", **said)
    tied = _("%(count)s, tied in place %(place)s", **said)
    if majority["tied"] != "share":
        return prizes[0] if majority["tied"] == "each" else 0, tied
    # A shared penalty is rounded towards nothing, as a shared prize is.
    each = int(sum(prizes) / sharing)
    pool = " + ".join(map(written, prizes))
    if len(prizes) > 1:
        pool = f"({pool})"
    shown = f"{pool} ÷ {sharing} = {written(each)}"
    if each * sharing < sum(prizes):
        shown = _("%(sum)s, rounded down", sum=shown)
    elif each * sharing > sum(prizes):
        shown = _("%(sum)s, rounded up", sum=shown)
    return each, f"{tied}; {shown}"


def _whole(value: Value) -> int:
    number = as_number(value).number
    if number.denominator > 1:
        raise BadFormula(
            f"This comes to {number}, which is not whole. To round down, use '//' in place of '/'."
        )
    if abs(number) > _MOST_POINTS:
        raise OutOfRange(_("This comes to a number that is too large."))
    return int(number)


def _value_of(value: int | tuple[int, ...]) -> Value:
    return tuple(map(plain_number, value)) if isinstance(value, tuple) else plain_number(value)


def _entered_by(player: Any, declared: Declaration) -> dict[str, Value]:
    entered: dict[str, Value] = {}
    for each in declared["inputs"]:
        given = getattr(player, each["name"])
        if each["kind"] != "pieces":
            entered[each["name"]] = plain_number(int(given))
            continue
        cards = {card["name"]: card for card in declared["packs"][each["pack"]]}
        held = [cards[str(piece)] for piece in given]
        names = tuple(_short_name(card["name"], card["also"]) for card in held)
        pack = tuple(_short_name(card["name"], card["also"]) for card in cards.values())
        entered[each["name"]] = Hand(names, tuple(card["value"] for card in held), pack)
    for name, (field, piece) in counted_pieces(declared).items():
        hand = entered[field]
        assert isinstance(hand, Hand)
        entered[name] = plain_number(hand.names.count(piece))
    return entered


def _short_name(name: str, also: Sequence[str]) -> str:
    """In a pack of one colour, a formula leaves the colour out."""
    return next((other for other in also if name.endswith(f" {other}")), name)


def counted_pieces(declared: Declaration) -> Mapping[str, tuple[str, str]]:
    """The input and the piece, for each piece that only one input holds. Its name alone counts it."""
    holders: dict[str, list[tuple[str, str]]] = {}
    for each in declared["inputs"]:
        for card in declared["packs"].get(each["pack"], ()):
            piece = _short_name(card["name"], card["also"])
            holders.setdefault(name_for(piece), []).append((each["name"], piece))
    taken = {*declared["values"], *declared["let"], *(each["name"] for each in declared["inputs"]), PLAYERS}
    return {name: found[0] for name, found in holders.items() if len(found) == 1 and name not in taken}


def name_for(label: str) -> str:
    """
    >>> name_for("Blue cards"), name_for("Città (end)")
    ('blue_cards', 'città_end')
    """
    text = normalize("NFKC", label).casefold()  # as Python reads a name
    # In scripts such as Thai, a vowel is a mark on a letter.
    letters = (sign if sign.isalnum() or category(sign).startswith("M") else " " for sign in text)
    return "_".join("".join(letters).split())
