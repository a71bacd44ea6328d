"""From a game's table in cart.toml to its Ruleset."""

from typing import Any

from ..boards.board import CORRIDOR, INDOORS, PELLET, POWER, Board, BoardError
from ..boards.check import Place, refuse_unreached, row_and_column
from ..cart_files import CartError
from ..directions import DIRECTIONS, LETTERS, Cell, Direction
from ..rules.collisions import COLLISIONS
from ..rules.game import GameState
from ..rules.goals import ClearMazes
from ..rules.house import HOUSES
from ..rules.maze import USUAL_STARTS, Landmarks, Maze
from ..rules.minds import MINDS
from ..rules.mod import has_hook
from ..rules.reach import reachable
from ..rules.ruleset import MazeSource, Ruleset
from ..rules.steering import Style
from ..rules.targets import chase
from ..rules.units import cell_of, centre
from .cart import SPEEDS, GameSpec, GhostSpec, cart
from .level_table import level_table
from .maze_sources import (
    GeneratedMazes,
    MazesInTurn,
    OneMaze,
    boards_of,
    maze_label,
    tile_maze,
)
from .mod_files import calls, mods_of, symbols_of, target_rule
from .table import Table

# The switches that choose a part by its name. The rest are numbers, or true or false.
PARTS: dict[str, dict[str, Any]] = {
    "mind": MINDS,
    "steering": {style.value: style for style in Style},
    "house": HOUSES,
    "collisions": COLLISIONS,
    "clears": {"pellets": "pellets", "mod": "mod"},
}
# The least and the most of the numbers, by the last word of their names.
LIMITS = {
    "lives": (1, 99),
    "points": (0, 10**6),
    "speed": (SPEEDS[0], SPEEDS[-1]),
    "ticks": (1, 3600),
}


def read_rules(game: GameSpec) -> Ruleset:
    """All of its mazes are read now, so that no mistake waits for a late level."""
    switches, mods = _switches(game.table.table("rules")), mods_of(game)
    if not game.needs_pellets and not mods:
        raise game.table.fault("rules.clears", 'is "mod", but the game has no mods')
    boards = dict(zip(game.maze_files, boards_of(game), strict=True))
    made = _mazes(game, boards)
    mazes: MazeSource = (
        MazesInTurn(made, game.repeat_from)
        if game.mazes
        else GeneratedMazes(but_for=tuple(zip(dict(game.maze_at), made, strict=True)))
    )
    levels = level_table(game.table.file("levels", game.table.get("levels", str)))
    has_button = any(has_hook(mod, "press") for mod in mods)
    rules = Ruleset(mazes, levels, mods=mods, has_button=has_button, **switches)
    rules = with_cast(rules, game.guests)
    starts = max((len(board.ghosts) for board in boards.values()), default=0)
    needed = USUAL_STARTS + len(rules.guests)
    if game.guests and starts < needed and not calls(game, "add_ghost"):
        raise game.table.fault("cast", f"never plays: no maze has {needed} ghost starts")
    for file in game.maze_files if symbols_of(game) else ():
        try:
            maze = tile_maze(file)
            check_links(boards[file], rules, maze.place if maze else row_and_column)
        except BoardError as problem:
            raise CartError(f"{maze_label(file)}: {problem}") from None
    return rules


def _mazes(game: GameSpec, boards: dict[str, Board]) -> tuple[Maze, ...]:
    """Within `landmarks`, a table that is named after a maze holds what differs in that one."""
    marks, mazes = game.table.table("landmarks"), {}
    if marks.data and not boards:
        raise game.table.fault("landmarks", "needs the game to have mazes")
    shared = {key: value for key, value in marks.data.items() if key not in boards}
    for file, board in boards.items():
        own = marks.table(file)
        table = Table(shared | own.data, own.path if own.data else marks.path)
        if landmarks := _landmarks(table):
            _check_landmarks(table, landmarks, board, file)
        mazes[file] = Maze(board, landmarks)
    return tuple(mazes[file] for file in game.maze_files)


def with_cast(rules: Ruleset, guests: tuple[GhostSpec, ...] = ()) -> Ruleset:
    cast, everyone = cart().cast, cart().personas
    return rules._replace(
        names=tuple(ghost.key for ghost in everyone),
        # Another game's guest never plays here, so its file need not be loaded.
        targets=tuple(
            target_rule(ghost) if ghost in cast + guests else chase for ghost in everyone
        ),
        corners=tuple(ghost.corner for ghost in everyone),
        cast=tuple(range(len(cast))),
        guests=tuple(map(everyone.index, guests)),
    )


def check_links(board: Board, rules: Ruleset, place: Place = row_and_column) -> None:
    """Raise BoardError unless all can be reached, by corridors and the ways that the mods open."""
    game = GameState(rules._replace(mazes=OneMaze(Maze(board))), ClearMazes())
    links = game.mods.links() if game.mods else []
    refuse_unreached(board, board.distances([board.player], links), place)


def shut_off_at_first(board: Board, rules: Ruleset) -> list[Cell]:
    """The pellets that the mods keep him from as the maze begins. Later, they may open a way."""
    game = GameState(rules._replace(mazes=OneMaze(Maze(board))), ClearMazes())
    seen = {board.player, *dict(reachable(game, DIRECTIONS))}
    return [cell for cell in board.find(PELLET + POWER) if cell not in seen]


def _switches(table: Table) -> dict[str, Any]:
    switches: dict[str, Any] = {}
    for key, default in Ruleset._field_defaults.items():
        if key in PARTS:
            usual = next(name for name, part in PARTS[key].items() if part == default)
            switches[key] = PARTS[key][table.one_of(key, PARTS[key], usual)]
        elif key == "has_button":  # which follows from the mods
            continue
        elif isinstance(default, bool):
            switches[key] = table.get(key, bool, default)
        elif isinstance(default, int):
            switches[key] = table.number(key, *LIMITS[key.split("_")[-1]], default)
    table.refuse_others()
    return switches


def _landmarks(table: Table) -> Landmarks | None:
    """Where a key is left out, the maze is as it would be with no landmarks."""
    if not table.data:
        return None
    for key in ("ghosts", "headings", "corners"):
        if key in table and len(table.get(key, list)) != USUAL_STARTS:
            raise table.fault(key, f"must have {USUAL_STARTS} items, whatever the size of the cast")
    letters = table.names("headings", list(LETTERS)) or "LDUU"
    headings = [Direction(LETTERS.index(way)) for way in letters]
    marks = Landmarks(
        player=table.pair("player") if "player" in table else None,
        ghosts=tuple(zip(table.pairs("ghosts"), headings, strict=False)),
        fruit=table.pair("fruit") if "fruit" in table else None,
        corners=table.pairs("corners"),
        slow=table.pairs("slow") if "slow" in table else None,
        no_up=table.pairs("no_up"),
        hidden=table.number("hidden", 0, 8, 0),
        bob=table.number("bob", 0, 8, 0),
    )
    table.refuse_others()
    return marks


def _check_landmarks(table: Table, marks: Landmarks, board: Board, file: str) -> None:
    places = [("player", marks.player, False), ("fruit", marks.fruit, False)]
    places += [("ghosts", point, place > 0) for place, (point, _) in enumerate(marks.ghosts)]
    for key, point, indoors in places:
        if not point:
            continue
        cell = cell_of(point)
        fits = board.contains(cell) and board.at(cell) in (INDOORS if indoors else CORRIDOR)
        if not fits or point[1] != centre(cell)[1]:
            where = "the house" if indoors else "a corridor"
            raise table.fault(
                key, f"has {list(point)}, not on a row of {where} in {maze_label(file)}"
            )
