"""From the settings of a `game.yml` to the engine's declaration, with every name checked."""

import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, cast

from mkdocs_tableside.catalog.declared.packs import in_colour, read_pack
from mkdocs_tableside.catalog.declared.settings import GameSettings, InputSettings, RowSettings, ScoreSettings
from mkdocs_tableside.inputs.settings import problems_under
from mkdocs_tableside.messages import _
from tableside import Problem, Refusal, refuse
from tableside._declared.declaration import Declaration, Input, Majority, Row, TieBreak
from tableside._declared.formulas import BadFormula, check_names, names_in, parse, piece_among, pieces_in
from tableside._declared.scoring import counted_pieces, name_for
from tableside._declared.seats import IT, PLAYERS
from tableside._declared.worked import LARGEST
from tableside.words import quote, sentence, spelling, suggest

_USUAL_LIMIT = 999
_MOST_IN_A_HAND = 60
_MOST_ROWS = 60
_POINTS = "_points"
_DIRECTION = re.compile(
    r"(?:the )?(?:(?P<fewest>fewest|least|lowest|meno|wenigsten?)|most|highest|pi[uù]|meisten?)"
    r" +(?P<what>.+)",
    re.IGNORECASE,
)

_ARITHMETIC = re.compile(r"[+*/%^<>=×÷−²]|(?<!\w)[-–]|[-–](?!\w)")  # a hyphen between two words is none


class Declaring:
    """It goes on past a problem, so that one build reports them all."""

    def __init__(
        self, settings: GameSettings, *, players: Sequence[int], symbols: Collection[str], usual_rule: str
    ) -> None:
        self._usual_rule = usual_rule
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []  # which are only warnings
        self.paths: dict[str, str] = {}  # of each row and tie-break, by its label
        self.rule_paths: dict[str, str] = {}  # where each rule is first cited
        self._known = [PLAYERS]
        self._row_names: set[str] = set()  # as their labels would give them
        self.declared = Declaration(
            title=_("Who won?"),
            values={},
            packs={},
            inputs=[],
            let={},
            rows=[],
            lowest_wins=False,
            ties=[],
            rule="",
            headings={},
            is_one_round=False,
            players=list(players) or [2, 3, 4],
        )
        for name, value in settings.values.items():
            with self._at(f"values.{name}"):
                self.declared["values"][self._new_name(name)] = value
        for name, pieces in settings.pieces.items():
            with self._at(f"pieces.{name}"):
                self.declared["packs"][name] = read_pack(pieces, symbols)
        if settings.score and not self.problems:  # a value or a pack that is missing would mislead
            self._score(settings.score)

    @contextmanager
    def _at(self, path: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems += problems_under(path, refusal)
        except BadFormula as error:
            self.problems.append(Problem(path, str(error)))

    def _new_name(self, written: str) -> str:
        name = name_for(written)
        if name[:1].isdecimal():
            refuse("", f"{quote(written)} cannot be a name in a formula. Spell out the number at its start.")
        if not name.isidentifier() or keyword.iskeyword(name) or name in ("name", IT):
            refuse(
                "",
                f"{quote(written)} cannot be a name in a formula. Use a word such as 'coins' or 'round_1'.",
            )
        if spelling(name) in map(spelling, self._known):
            refuse("", f"The name {quote(written)} is taken. Each input and value needs its own.")
        self._known.append(name)
        return name

    def _check(self, formula: str, known: Collection[str]) -> None:
        check_names(formula, known)
        packs = self.declared["packs"].values()
        pieces = [name for pack in packs for card in pack for name in (card["name"], *card["also"])]
        for sought in pieces_in(formula) if pieces else ():
            piece_among(pieces, sought)

    def _score(self, score: ScoreSettings) -> None:
        declared = self.declared
        for name, settings in score.inputs.items():
            with self._at(f"score.inputs.{name}"):
                declared["inputs"].append(self._input(name, settings))
        if self.problems:
            return
        declared["let"] = {name_for(name): formula for name, formula in score.let.items()}
        self._known += counted_pieces(declared)
        for name, formula in score.let.items():  # each can use only those above it, so none can use itself
            with self._at(f"score.let.{name}"):
                known = list(self._known)
                self._new_name(name)
                self._check(formula, known)
        declared["rule"] = self._winning_rule(score)
        self._row_names = set(map(name_for, score.rows))
        for label, row in score.rows.items():
            with self._at(f"score.rows.{label}"):
                self._add_rows(label, row)
        if len(declared["rows"]) > _MOST_ROWS:
            self.problems.append(Problem("score.rows", f"A game can have {_MOST_ROWS} rows at most."))
        for position, written in enumerate(score.ties, 1):
            with self._at(f"score.ties[{position}]"):
                declared["ties"].append(self._tie_break(written, f"score.ties[{position}]"))
        declared["title"] = score.title or declared["title"]
        declared["lowest_wins"] = score.wins == "low"
        declared["is_one_round"] = bool(score.target) or score.rounds not in ("", "1")

    def _winning_rule(self, score: ScoreSettings) -> str:
        given = [(score.rule, "score.rule")]
        given += [(row.rule, f"score.rows.{label}.rule") for label, row in score.rows.items()]
        for rule, path in given:
            if rule:
                self.rule_paths.setdefault(_anchor(rule), path)
        self.rule_paths = self.rule_paths or {self._usual_rule: "score"}
        return next(iter(self.rule_paths))

    def _input(self, written: str, settings: InputSettings) -> Input:
        name = self._new_name(written)
        kind: Literal["number", "switch", "pieces"] = "switch" if settings.switch else "number"
        pack = ""
        if settings.pieces:
            kind, pack = "pieces", self._pack_for(settings)
        least = (-_USUAL_LIMIT if settings.negative else 0) if settings.min is None else settings.min
        most = (_MOST_IN_A_HAND if pack else _USUAL_LIMIT) if settings.max is None else settings.max
        if pack and least:
            refuse("negative" if settings.min is None else "min", "An input of pieces always starts from 0.")
        if max(-least, most) > LARGEST:
            refuse("", f"An input can go up to {LARGEST:,} at most.")
        if least > most:
            refuse("min", f"'min' is {least}, which is above 'max', {most}.")
        label = settings.label or sentence(written.replace("_", " "))
        return Input(
            name=name,
            label=label,
            hint=settings.hint,
            kind=kind,
            least=least,
            most=most,
            more=settings.more,
            pack=pack,
        )

    def _pack_for(self, settings: InputSettings) -> str:
        packs = self.declared["packs"]
        name = next((name for name in packs if spelling(name) == spelling(settings.pieces)), "")
        if not name:
            refuse(
                "pieces", f"There are no pieces {quote(settings.pieces)}. {suggest(settings.pieces, packs)}"
            )
        if not settings.colour:
            return name
        packs[f"{settings.colour} {name}"] = in_colour(packs[name], settings.colour)
        return f"{settings.colour} {name}"

    def _add_rows(self, label: str, row: RowSettings) -> None:
        ways = [way for way in ("points", "most", "fewest") if getattr(row, way)]
        if len(ways) > 1 or (bool(row.most or row.fewest) != bool(row.prizes)):
            refuse("", "A row has 'points', or else 'prizes' with one of 'most' and 'fewest'.")
        formula = row.points or row.most or row.fewest or name_for(label)
        labels = {each["name"]: each["label"] for each in self.declared["inputs"]}
        for name in sorted(set(map(name_for, row.each)) - labels.keys()):
            refuse("each", f"There is no input {quote(name)}. {suggest(name, labels)}")
        path = ".".join([f"score.rows.{label}", *ways])
        with self._at(path):
            self._check(formula, [*self._known, IT] if row.each else self._known)
            self.doubts += [Problem(path, doubt) for doubt in self._mistaken_for_rows(formula)]
        with self._at(f"score.rows.{label}.prizes"):
            check_names(row.prizes or "0", self.declared["values"])
        rule = _anchor(row.rule) or self.declared["rule"]
        alike = [(labels[name], name) for name in dict.fromkeys(map(name_for, row.each))]
        for shown, it in alike or [(label, "")]:
            self.paths[shown] = path
            name = self._row_name(shown)
            self._known += filter(None, [name])
            scored = Row(label=shown, name=name, formula=formula, rule=rule, it=it, majority=_majority(row))
            self.declared["rows"].append(scored)

    def _row_name(self, label: str) -> str:
        """What the rows below call its points. An input or a value keeps its own name."""
        name = name_for(label)
        if name in self._known and name + _POINTS not in self._row_names:
            name += _POINTS
        return name if name.isidentifier() and name not in self._known else ""

    def _mistaken_for_rows(self, formula: str) -> Iterator[str]:
        """With a capital, `Twos` looks like the row above, though it is the input `twos`."""
        rows = {row["name"]: row for row in self.declared["rows"]}
        for written in dict.fromkeys(names_in(parse(formula))):
            name = written.casefold()
            row = rows.get(name + _POINTS)
            if written == name or not row or name_for(row["label"]) != name:
                continue
            if row["majority"] or row["formula"].casefold() != name:
                yield (
                    f"{quote(written)} is read as the input or value {quote(name)}, and not as the row. "
                    f"For the row's points, write {quote(row['name'])}. Otherwise, write {quote(name)}."
                )

    def _tie_break(self, written: str, path: str) -> TieBreak:
        direction = _DIRECTION.fullmatch(written)
        what = direction["what"] if direction else written
        is_a_name = not _ARITHMETIC.search(what) and name_for(what) in self._known
        formula = name_for(what) if is_a_name else what
        if not is_a_name and not _ARITHMETIC.search(what):
            cause = f"There is no input {quote(what)}. For the fewest of something, write 'fewest' before it."
            refuse("", f"{cause} {suggest(name_for(what), self._known)}")
        self._check(formula, self._known)
        label = what.replace("_", " ")
        self.paths.setdefault(label, path)
        return TieBreak(label=label, formula=formula, fewest=bool(direction and direction["fewest"]))


def _majority(row: RowSettings) -> Majority | None:
    """To have the most of something, a player must have some."""
    if not row.prizes:
        return None
    at_least = 1 if row.most and row.at_least is None else row.at_least
    tied = cast(Literal["share", "each", "nobody"], row.tied)
    return Majority(fewest=bool(row.fewest), prizes=row.prizes, tied=tied, at_least=at_least)


def _anchor(rule: str) -> str:
    return rule.rpartition("#")[2]


def pad_settings(score: ScoreSettings, values: Mapping[str, object]) -> dict[str, object]:
    """What a pad of this game is told, unless its fence says otherwise. Raises `Refusal`."""
    settings: dict[str, object] = {"wins": score.wins} | ({} if score.target else {"rounds": 1})
    for name, written in (("rounds", score.rounds), ("target", score.target)):
        if written.isdecimal() and int(written) > 0:
            settings[name] = int(written)
        elif isinstance(values.get(name_for(written)), int):
            settings[name] = [{"value": name_for(written)}]  # as YAML reads `[value: rounds]`
        elif written:
            cause = f"Expected a whole number or a value's name, not {quote(written)}."
            refuse(f"score.{name}", f"{cause} {suggest(written, values)}")
    return settings
