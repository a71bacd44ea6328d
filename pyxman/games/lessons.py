"""A lesson's rules: a puzzle that is won by using one ghost's rule against it."""

from ..boards.board import FLOOR, PLAYER, POWER, UNREACHED, WALL, Board, Grid
from ..rules.levels import Level
from ..rules.maze import Maze
from ..rules.ruleset import Ruleset
from .cart import LessonSpec
from .courses import Only
from .table import CartError

MARKS = "1234"  # by persona
SYMBOLS = WALL + FLOOR + POWER + PLAYER + MARKS
MOST_SIDE = 15


def lesson_rules(lesson: LessonSpec) -> Ruleset:
    # Not read as a maze file, which would let a caged ghost out.
    grid = Grid(tuple(row.strip() for row in lesson.drawing.strip().splitlines()))
    if problem := _fault_in(grid, MARKS[lesson.persona]):
        raise CartError(f"cart.toml: {lesson.name}.maze {problem}")
    cast = tuple(persona for persona, mark in enumerate(MARKS) if grid.find(mark))
    ghosts = tuple(grid.find(MARKS[persona])[0] for persona in cast)
    board = Board(_bare(grid).rows, grid.find(PLAYER)[0], ghosts)
    level = Level(lesson.pac_speed, lesson.ghost_speed, lesson.ghost_speed)
    return Ruleset(Only(Maze(board)), (level,), cast=cast, lives=1, opening_ticks=60)


def _bare(grid: Grid) -> Grid:
    return grid.painted(grid.find(MARKS + PLAYER), FLOOR)


def _fault_in(grid: Grid, own_mark: str) -> str:
    for number, row in enumerate(grid.rows, 1):
        if len(row) != grid.width or set(row) - set(SYMBOLS):
            return f"row {number} must be {grid.width} symbols, out of {SYMBOLS!r}"
    for symbol in POWER + PLAYER + MARKS:
        count = len(grid.find(symbol))
        if count > 1 or (not count and symbol in POWER + PLAYER + own_mark):
            return f"must have one {symbol}, not {count}"
    if max(grid.width, grid.height) > MOST_SIDE:
        return f"must be at most {MOST_SIDE}x{MOST_SIDE}"
    bare = _bare(grid)
    for cell in grid.find(MARKS):
        if not bare.exits[bare.index(cell)]:
            return f"row {cell[1] + 1} has a ghost with no room to move"
    if bare.distances(grid.find(PLAYER))[grid.index(grid.find(POWER)[0])] == UNREACHED:
        return f"has no way from {PLAYER} to {POWER}"
    return ""
