"""Lets the command line and the cart's own games use mazes in other programs' formats."""

import sys

from ...boards.board import Board, BoardError
from ...games.hooks import RuleHooks
from .importer.maze import Found, Question, Reading
from .importer.reader import find_mazes, likeliest


class MazeRules(RuleHooks):
    def count_mazes(self, data: bytes, legend: str | None) -> int:
        return len(find_mazes(data, legend, foreign=True))

    def import_maze(
        self, data: bytes, legend: str | None, wary: bool, number: int | None = None
    ) -> tuple[Board, list[str]] | None:
        mazes = find_mazes(data, legend, foreign=wary)
        holds = f"the file holds {len(mazes)} maze{'s' * (len(mazes) > 1)}"
        if number and number > len(mazes):
            raise BoardError(f"there is no maze {number}; {holds}")
        maze = mazes[number - 1] if number else likeliest(mazes)
        number = next(n for n, other in enumerate(mazes, 1) if other is maze)
        which = [f"{holds}, and this is number {number}; --maze N picks another"] * (len(mazes) > 1)
        answer = maze.answer
        if isinstance(answer, Reading):
            return answer.board, [answer.remarks[0], *which, *answer.remarks[1:]]
        if isinstance(answer, Question) and wary:
            which += _as_proposed(maze, answer)
            quote = '"' if sys.platform == "win32" else "'"
            options = (
                f"--maze {number} " * (len(mazes) > 1) + f"--legend {quote}{answer.legend}{quote}"
            )
            answer = BoardError(f"{answer}; if the maze above is right, give {options}")
        for line in which:
            answer.add_note(line)
        raise answer


def _as_proposed(maze: Found, question: Question) -> list[str]:
    return [*maze.read(question.legend).remarks[1:], *maze.drawing(question.legend, []).rows]


HOOKS = MazeRules()
