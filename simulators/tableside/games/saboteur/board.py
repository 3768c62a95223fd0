"""The maze as a board to tap, with the cards to lay under it."""

from dataclasses import replace

from tableside import Face, maps
from tableside.games.saboteur.cards import PATH_CARDS, START, TREASURE, Card
from tableside.games.saboteur.maze import ENTRANCE, GOAL_ROW, GOALS, Maze, Space, beside
from tableside.games.saboteur.paths import FARTHEST, MOST_CARDS, Dig, Laid, Place, Ruling, maze_of
from tableside.games.saboteur.rules import Rule, Rules
from tableside.maps import Map
from tableside.scenes import Edit, Item, Row, Scene

CARD = 1.45, 1.0  # its long edge faces the goals
BACK = Face(symbol="goal", form="tile")
EMPTY = Face(form="tile")
_OPEN = Face(symbol="open", colour="green", form="tile")
LADDER = replace(START.face, symbol=f"{START.face.symbol} ladder")


def view(table: Dig, ruling: Ruling, rules: Rules) -> Scene:
    maze = maze_of(table)
    if table.close_up:
        return (_close_up(table, ruling, maze),)
    board = _map({space: _item(table, ruling, maze, space) for space in _spaces_shown(table, maze)})
    if maze.treasure_found:
        return (board,)
    if maze.reached:
        return board, _goal_row(table, maze)
    return board, _card_row(table)


def _map(items: dict[Space, Item]) -> Map:
    width, height = CARD
    cards = (
        maps.Space(f"row {row}, column {column}", (column * width, -row * height), item, CARD)
        for (row, column), item in items.items()
    )
    return Map("", tuple(maps.rings_last(cards)))


def _spaces_shown(table: Dig, maze: Maze) -> list[Space]:
    """The ground between the start and the goals, and wherever the maze strays; top row first."""
    shown = {(row, column) for row in range(GOAL_ROW + 1) for column in range(-2, 3)}
    shown.update(maze.cards, maze.ends)
    for space in maze.cards:
        if space not in GOALS:
            shown.update(other for _, other in beside(space))
    if table.at:
        shown.add(table.at.space)
    in_reach = [(row, column) for row, column in shown if max(abs(row), abs(column)) <= FARTHEST]
    return sorted(in_reach, key=lambda space: (-space[0], space[1]))


def _close_up(table: Dig, ruling: Ruling, maze: Maze) -> Map:
    """Verdicts go only in notes and in good or bad marks, which a question leaves out."""
    items = {}
    for space in maze.cards:
        item = _card(table, ruling, maze, space)
        items[space] = replace(item, mark="") if item.mark == "dim" else item
    if table.at:
        space = table.at.space
        for _, other in beside(space):
            if other in GOALS and other not in items:
                note = "turn up" if GOALS[other] in ruling.reached else ""
                items[other] = Item(BACK, "Face-down goal", note=note)
        if space in items:
            tried = items[space]
        elif table.held:
            tried = Item(table.held.face, str(table.held))
        else:
            tried = Item(Face(text="?", form="tile"), "Space")
        verdict = _verdict(table, ruling, maze, space)
        items[space] = Item(tried.face, f"{tried.label} tried", mark="picked", note=verdict)
    for (row, column), item in items.items():
        items[row, column] = replace(item, label=f"{item.label}, row {row}, column {column}")
    return _map(items)


def _verdict(table: Dig, ruling: Ruling, maze: Maze, space: Space) -> str:
    if ruling.legal is None:
        return ""
    if not ruling.legal:
        return "no"
    return "turn it" if table.held and maze.fault(table.held, space) else "yes"


def _item(table: Dig, ruling: Ruling, maze: Maze, space: Space) -> Item:
    row, column = space
    where = f"row {row}, column {column}"
    playing = not maze.is_paused and (table.rockfall or table.card is not None)
    tried = table.at is not None and table.at.space == space
    barred = tried and ruling.legal is False
    edit: Edit | None = {"at": Place(row, column)} if playing else None
    if space in maze.cards:
        item = _card(table, ruling, maze, space)
        if playing and table.rockfall and maze.can_fall(space):
            rest = tuple(laid for laid in table.maze if laid.space != space)
            edit = {"maze": rest, "at": None, "rockfall": False}
        return replace(item, label=f"{item.label}, {where}", mark="bad" if barred else item.mark, edit=edit)
    if space in GOALS:
        label = f"Face-down goal, {GOALS[space]}"
        if GOALS[space] in ruling.reached:
            return Item(BACK, label, mark="picked", note="turn up")
        return Item(BACK, label, mark="bad" if barred else "", edit=edit)
    fitted = maze.fitted(table.held, space) if table.held and ruling.spaces else None
    if fitted:
        item = Item(_OPEN, f"Legal space, {where}", mark="good", edit=_laying(table, space, fitted))
        return replace(item, face=fitted.face, note="tap to lay") if tried else item
    if barred:
        face = table.held.face if table.held else Face(symbol="cross", form="tile")
        return Item(face, f"Barred space, {where}", mark="bad", note="no", edit={"at": None})
    return Item(EMPTY, f"Space, {where}", mark="dim", edit=edit)


def _card(table: Dig, ruling: Ruling, maze: Maze, space: Space) -> Item:
    card = maze.cards[space]
    item = Item(LADDER, "Start") if space == ENTRANCE else Item(card.face, str(card))
    edges_differ = ruling.rule == Rule.MATCHING_EDGES
    if edges_differ and table.card and table.at and space in maze.clashes(table.card, table.at.space):
        return replace(item, mark="bad", note="clash")
    if space not in maze.joined:
        return replace(item, mark="dim", note="cut off")
    return item


def _laying(table: Dig, space: Space, card: Card) -> Edit | None:
    if len(table.maze) >= MOST_CARDS:
        return None
    return {"maze": (*table.maze, Laid(*space, card)), "card": None, "at": None}


def _goal_row(table: Dig, maze: Maze) -> Row:
    goal = maze.reached[0]
    reached_from = set(maze.ends[goal])
    stones = [card for card in Card.every() if card.kind == "stone" and reached_from & set(card.sides)]
    items = (Item(card.face, str(card), edit=_laying(table, goal, card)) for card in (TREASURE, *stones))
    return Row(f"Turn up the {GOALS[goal]} goal", tuple(items), prompt="tap it as it lies")


def _card_row(table: Dig) -> Row:
    items = [_path_card(card, table.held) for card in PATH_CARDS]
    rockfall = Item(
        Face(caption="Rockfall", form="chip"),
        "Rockfall",
        mark="picked" if table.rockfall else "",
        edit={"rockfall": not table.rockfall, "card": None, "at": None},
    )
    return Row(label="", items=(*items, rockfall), prompt="tap a card (twice to turn it), then a space")


def _path_card(card: Card, held: Card | None) -> Item:
    """A tap picks it up, or turns it if it is already held."""
    if held and held.upright == card:
        return Item(held.face, str(card), mark="picked", edit=_holding(held.turned))
    return Item(card.face, str(card), edit=_holding(card))


def _holding(card: Card) -> Edit:
    return {"card": card, "at": None, "rockfall": False}
