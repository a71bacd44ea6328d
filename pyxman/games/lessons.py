"""A lesson's rules: a puzzle that is won by using one ghost's rule against it."""

from ..boards.board import FLOOR, PLAYER, Board, Grid
from ..rules.levels import Level
from ..rules.maze import Maze
from ..rules.ruleset import Ruleset
from .cart import LessonSpec
from .courses import Only

MARKS = "1234"  # by persona


def lesson_rules(lesson: LessonSpec) -> Ruleset:
    # Not read as a maze file, which would let a caged ghost out.
    grid = Grid(tuple(row.strip() for row in lesson.drawing.strip().splitlines()))
    cast = tuple(persona for persona, mark in enumerate(MARKS) if grid.find(mark))
    ghosts = tuple(grid.find(MARKS[persona])[0] for persona in cast)
    bare = str.maketrans(dict.fromkeys(MARKS + PLAYER, FLOOR))
    board = Board(tuple(row.translate(bare) for row in grid.rows), grid.find(PLAYER)[0], ghosts)
    level = Level(lesson.pac_speed, lesson.ghost_speed, lesson.ghost_speed)
    return Ruleset(Only(Maze(board)), (level,), cast=cast, lives=1, opening_ticks=60)
