"""Where a game's files, and the history's page, lie under docs/."""

import re

RULES = "index.md"
LEARN = "learn.md"
TABLE = "table.md"
PLAY = "play.md"  # added for a game that has a `play` fence
HOUSE_RULES_PAGE = "house-rules.md"
ASK_WORDS = "ask.yml"
ENTRIES = "entries.yml"
BOX = "box.yml"
GAME = "game.yml"
BORROWS = "tableside_game"  # in any page's front matter, the game whose blocks it uses
DATA_FILES = (ASK_WORDS, BOX, ENTRIES, GAME)
HISTORY = "history.md"  # at the top of docs/
HISTORY_PAGES = (HISTORY, "history/index.md", "history/README.md")  # each is published as history/

_AS_A_PAGE = r"(\.(md|markdown|txt))*"  # Notepad adds .txt, and Windows hides the .md that is already there
_SLIPS = {
    RULES: re.compile(f"index{_AS_A_PAGE}", re.IGNORECASE),
    LEARN: re.compile(f"learn{_AS_A_PAGE}", re.IGNORECASE),
    TABLE: re.compile(f"table{_AS_A_PAGE}", re.IGNORECASE),
    HOUSE_RULES_PAGE: re.compile(f"house[-_ .]*rules?{_AS_A_PAGE}", re.IGNORECASE),
    ASK_WORDS: re.compile(r"ask(\.ya?ml)+(\.txt)?", re.IGNORECASE),
    ENTRIES: re.compile(r"entries(\.ya?ml)+(\.txt)?", re.IGNORECASE),
    BOX: re.compile(r"box(\.ya?ml)+(\.txt)?", re.IGNORECASE),
    GAME: re.compile(r"game(\.ya?ml)+(\.txt)?", re.IGNORECASE),
}


def game_path(slug: str, name: str = RULES) -> str:
    return f"games/{slug}/{name}"


def game_file(src_uri: str) -> tuple[str, str]:
    """The slug and the file's name, for a file in a game's folder; or else two empty strings.

    >>> game_file("games/hive/learn.md"), game_file("games/index.md")
    (('hive', 'learn.md'), ('', ''))
    """
    match src_uri.split("/"):
        case ["games", slug, name]:
            return slug, name
    return "", ""


def name_meant(name: str) -> str:
    """The file of a game that this name is a slip for, if any.

    >>> [name_meant(name) for name in ("Table.md.txt", "house_rule.md", "ask.yaml")]
    ['table.md', 'house-rules.md', 'ask.yml']
    >>> any(map(name_meant, ("table.md", "tables.md", "table.png", "index.fr.md", "ask.md")))
    False
    """
    return next((meant for meant, slip in _SLIPS.items() if name != meant and slip.fullmatch(name)), "")
