"""The numbers that a page quotes from a simulator, such as `dumplings.3`."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from mkdocs_tableside.catalog.game_entry import GameEntry
from tableside import Refusal, refuse
from tableside.words import figure, quote, spelling, suggest


def part_of(whole: object, path: str) -> object:
    """A field, then perhaps its keys or its places from 1, with dots between them.

    >>> part_of({"hand": {2: 10}, "prizes": (6, 3)}, "hand.2"), part_of({"prizes": (6, 3)}, "prizes.1")
    (10, 6)
    """
    if path in getattr(whole, "__dataclass_fields__", ()):  # as most are, and `dir` is slow
        return getattr(whole, path)
    value = whole
    for step in path.split("."):
        names = _names_in(value)
        wanted = spelling(step)
        found = [name for name in names if spelling(str(name)) == wanted]
        if not found:
            refuse("", f"There is no value {quote(path)}. {suggest(step, [str(name) for name in names])}")
        value = _part_named(value, found[0])
    return value


def _names_in(value: object) -> Sequence[object]:
    if isinstance(value, Mapping):
        return list(value)
    if type(value) in (tuple, list):
        return range(1, len(value) + 1)  # type: ignore[arg-type]
    if type(value) in (int, str, bool):
        return ()
    return [name for name in dir(value) if name[0] != "_" and not callable(getattr(value, name, None))]


def _part_named(value: object, name: object) -> object:
    if isinstance(value, Mapping):
        return value[name]
    return (
        value[name - 1]
        if isinstance(value, Sequence) and isinstance(name, int)
        else getattr(value, str(name))
    )


def as_text(value: object, path: str) -> str:
    """
    >>> as_text(-6, "loss"), as_text((1, 3, 6), "dumplings")
    ('−6', '1, 3, 6')
    """
    if isinstance(value, tuple | list | range):
        return ", ".join(as_text(part, path) for part in value)
    if isinstance(value, int) and not isinstance(value, bool):
        return figure(value)
    if not isinstance(value, str):
        refuse("", f"{quote(path)} is not a number. Name one of its parts, after a dot.")
    return value


def value_under(entry: GameEntry, path: str, variants: Sequence[str] = ()) -> object:
    if entry.game is None:
        refuse("", f"{entry.about.title} has no simulator to quote {quote(path)} from.")
    return part_of(entry.game.rules_under(variants), path)


def values_by_variants(entry: GameEntry, path: str) -> dict[tuple[str, ...], object]:
    """The value under each playable mix of the variants that change it. The box's is under `()`."""
    by_the_box = value_under(entry, path)
    changing = [name for name in entry.effective if value_under(entry, path, [name]) != by_the_box]
    values = {}
    for size in range(len(changing) + 1):
        for mix in combinations(changing, size):
            try:
                values[mix] = value_under(entry, path, mix)
            except Refusal:  # they cannot be played together
                continue
    return values
