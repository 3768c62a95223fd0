"""The maze as a board to tap, with the cards to lay under it."""

from dataclasses import replace

from tableside import Face
from tableside.games.saboteur.cards import PATH_CARDS, START, TREASURE, Card
from tableside.games.saboteur.maze import ENTRANCE, GOAL_ROW, GOALS, Maze, Space, beside
from tableside.games.saboteur.paths import FARTHEST, MOST_CARDS, Dig, Laid, Place, Ruling, maze_of
from tableside.games.saboteur.rules import Rule, Rules
from tableside.scenes import Board, Edit, Item, Mark, Row, Scene, Spot

_BACK = Face(symbol="goal", form="tile")
_EMPTY = Face(form="tile")
_OPEN = Face(symbol="open", colour="green", form="tile")


def view(table: Dig, ruling: Ruling, rules: Rules) -> Scene:
    maze = maze_of(table)
    if table.close_up:
        return (_close_up(table, ruling, maze),)
    shown = {(row, column) for row in range(GOAL_ROW + 1) for column in range(-2, 3)} | set(maze.cards)
    shown |= {other for space in maze.cards if space not in GOALS for _, other in beside(space)}
    shown |= {*maze.ends, table.at.space if table.at else ENTRANCE}
    playing = not maze.is_paused and (table.rockfall or table.card is not None)
    spots = (
        Spot(column, -row, _item(table, ruling, maze, (row, column), playing=playing))
        for row, column in sorted(shown, key=lambda space: (-space[0], space[1]))
        if max(abs(row), abs(column)) <= FARTHEST
    )
    board = Board("", tuple(spots))
    if maze.treasure_found:
        return (board,)
    return board, _goal_row(table, maze) if maze.reached else _card_row(table)


def _close_up(table: Dig, ruling: Ruling, maze: Maze) -> Board:
    """Verdicts go only in notes and in good or bad marks, which a question leaves out."""
    items = {space: _card(table, ruling, maze, space) for space in maze.cards}
    items = {space: replace(item, mark="") if item.mark == "dim" else item for space, item in items.items()}
    if table.at:
        space = table.at.space
        for goal in {other for _, other in beside(space) if other in GOALS} - set(items):
            note = "turn up" if GOALS[goal] in ruling.reached else ""
            items[goal] = Item(_BACK, "Face-down goal", note=note)
        tried = Item(Face("?", form="tile"), "Space")
        if space in items:
            tried = items[space]
        elif table.held:
            tried = Item(table.held.face, str(table.held))
        turns = ruling.legal and table.held and maze.fault(table.held, space)
        verdict = "turn it" if turns else {True: "yes", False: "no", None: ""}[ruling.legal]
        items[space] = Item(tried.face, f"{tried.label} tried", "picked", verdict)
    spots = (
        Spot(column, -row, replace(item, label=f"{item.label}, row {row}, column {column}"))
        for (row, column), item in sorted(items.items())
    )
    return Board("", tuple(spots))


def _item(table: Dig, ruling: Ruling, maze: Maze, space: Space, *, playing: bool) -> Item:
    where = f"row {space[0]}, column {space[1]}"
    tried = table.at is not None and table.at.space == space
    ask: Edit | None = {"at": Place(*space)} if playing else None
    mark: Mark = "bad" if tried and ruling.legal is False else ""
    if space in maze.cards:
        item = _card(table, ruling, maze, space)
        edit = ask
        if playing and table.rockfall and maze.can_fall(space):
            rest = tuple(laid for laid in table.maze if laid.space != space)
            edit = {"maze": rest, "at": None, "rockfall": False}
        return Item(item.face, f"{item.label}, {where}", mark or item.mark, item.note, edit)
    if space in GOALS:
        label = f"Face-down goal, {GOALS[space]}"
        if GOALS[space] in ruling.reached:
            return Item(_BACK, label, "picked", "turn up")
        return Item(_BACK, label, mark, edit=ask)
    if table.held and ruling.spaces and (fitted := maze.fitted(table.held, space)):
        face = fitted.face if tried else _OPEN
        edit = _laying(table, space, fitted)
        return Item(face, f"Legal space, {where}", "good", "tap to lay" if tried else "", edit)
    if mark:
        face = table.held.face if table.held else Face(symbol="cross", form="tile")
        return Item(face, f"Barred space, {where}", mark, "no", {"at": None})
    return Item(_EMPTY, f"Space, {where}", "dim", edit=ask)


def _card(table: Dig, ruling: Ruling, maze: Maze, space: Space) -> Item:
    card = maze.cards[space]
    face, label = card.face, str(card)
    if space == ENTRANCE:
        face, label = replace(START.face, symbol=f"{START.face.symbol} ladder"), "Start"
    clash = ruling.rule == Rule.MATCHING_EDGES
    if clash and table.card and table.at and space in maze.clashes(table.card, table.at.space):
        return Item(face, label, "bad", "clash")
    return Item(face, label) if space in maze.joined else Item(face, label, "dim", "cut off")


def _laying(table: Dig, space: Space, card: Card) -> Edit | None:
    if len(table.maze) >= MOST_CARDS:
        return None
    return {"maze": (*table.maze, Laid(*space, card)), "card": None, "at": None}


def _goal_row(table: Dig, maze: Maze) -> Row:
    goal = maze.reached[0]
    stones = [c for c in Card.every() if c.kind == "stone" and set(c.sides) & set(maze.ends[goal])]
    items = (Item(card.face, str(card), edit=_laying(table, goal, card)) for card in (TREASURE, *stones))
    return Row(f"What is the {GOALS[goal]} goal? Tap it as it lies", tuple(items))


def _card_row(table: Dig) -> Row:
    items = []
    picked = table.held.upright if table.held else None
    for card in PATH_CARDS:
        held = table.held if card == picked else None
        edit = {"card": held.turned if held else card, "at": None, "rockfall": False}
        items.append(Item((held or card).face, str(card), "picked" if held else "", edit=edit))
    fall = {"rockfall": not table.rockfall, "card": None, "at": None}
    face = Face(caption="Rockfall", form="chip")
    items.append(Item(face, "Rockfall", "picked" if table.rockfall else "", edit=fall))
    return Row("Tap a card (twice to turn it), then a space", tuple(items))
