"""Lets the command line and the cart's own games use mazes in other programs' formats."""

import sys

from ...boards.board import Board, BoardError
from ...games.hooks import RuleHooks
from .importer.reader import Question, import_board


class MazeRules(RuleHooks):
    def import_maze(
        self, data: bytes, legend: str | None, wary: bool
    ) -> tuple[Board, list[str]] | None:
        try:
            return import_board(data, legend, foreign=wary)
        except Question as question:
            if not wary:
                raise
            quote = '"' if sys.platform == "win32" else "'"
            advice = f"if the maze above is right, give --legend {quote}{question.legend}{quote}"
            problem = BoardError(f"{question}; {advice}")
            for line in _as_proposed(question):
                problem.add_note(line)
            raise problem from None


def _as_proposed(question: Question) -> list[str]:
    found = question.found
    try:
        remarks = found.read(question.legend).remarks[1:]
    except BoardError as problem:
        remarks = [*found.remarks, f"as proposed, {problem}"]
    return [*remarks, *found.drawing(question.legend).rows]


HOOKS = MazeRules()
