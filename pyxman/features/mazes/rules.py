"""Lets the command line and the cart's own games use mazes in other programs' formats."""

import sys

from ...boards.board import BoardError
from ...boards.reader import FileMaze
from ...games.hooks import RuleHooks
from .importer.maze import Found, Question, Reading
from .importer.reader import find_mazes

QUOTE = '"' if sys.platform == "win32" else "'"


class MazeRules(RuleHooks):
    lets_players_make_mazes = True

    def import_mazes(self, data: bytes, legend: str | None, foreign: bool) -> list[FileMaze]:
        mazes = find_mazes(data, legend, foreign=foreign)
        return [
            _as_read(maze, f"--maze {number} " * (len(mazes) > 1), foreign)
            for number, maze in enumerate(mazes, 1)
        ]


def _as_read(maze: Found, option: str, can_ask: bool) -> FileMaze:
    """A question comes with the maze as it is proposed, and with the options that accept it."""
    answer = maze.answer
    if isinstance(answer, Reading):
        return FileMaze(answer.board, tuple(answer.remarks), rank=maze.rank)
    if not (can_ask and isinstance(answer, Question)):
        return FileMaze(answer, rank=maze.rank)
    proposal = (*maze.read(answer.legend).remarks[1:], *maze.drawing(answer.legend, []).rows)
    how = f"if the maze above is right, give {option}--legend {QUOTE}{answer.legend}{QUOTE}"
    return FileMaze(BoardError(f"{answer}; {how}"), proposal, rank=maze.rank)


HOOKS = MazeRules()
