"""A file on the shelf, and what can be made of it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...boards.board import Board, BoardError, Draft
from ...boards.reader import tidy_name
from ...boards.writer import write_board
from ...console import host
from ...console.console import Console
from ...games.ranking import maze_table
from ...storage.store import BLOCKED
from ...ui.menu import message
from ...ui.scene import Scene
from ...ui.words import reason, sentence
from .importer.reader import Question, Unplayable, import_board, read_draft
from .shelf import MazeShelf


class Entry(NamedTuple):
    name: str
    data: bytes = b""
    board: Board | None = None
    problem: BoardError | None = None  # why there is no board

    @property
    def title(self) -> str:
        return Path(self.name).stem

    @property
    def maze(self) -> Board | Draft | None:
        """The nearest thing to a maze that the file holds."""
        if isinstance(self.problem, Question):
            return read_draft(self.data) or self.problem.found.draft(self.problem.legend)
        return self.problem.draft if isinstance(self.problem, Unplayable) else self.board

    @property
    def named_board(self) -> Board | None:
        """As it is played and sent: under the name that it has on the shelf."""
        return replace(self.board, name=tidy_name(self.title)) if self.board else None

    def standing(self, console: Console) -> str:
        """Its best score or, if it has none, why not."""
        if not MazeShelf(console.store).is_saved(self.name):
            return "NOT SAVED"
        if self.board:
            best = console.save.table(maze_table(self.board))[:1]
            return f"BEST {best[0].score}" if best else "NO SCORE YET"
        if isinstance(self.problem, Question):
            return "TO IMPORT"
        return "UNFINISHED" if isinstance(self.problem, Unplayable) else "UNREADABLE"


def look_up(console: Console, name: str) -> Entry:
    data = MazeShelf(console.store).read(name)
    if data is None:
        return Entry(name, problem=BoardError("the file cannot be read"))
    try:
        return Entry(name, data, import_board(data).board)
    except BoardError as problem:
        return Entry(name, data, problem=problem)


def shelve(console: Console, board: Board, untitled: str = "") -> str:
    """Keep the maze from a code, unless it is one that was sent from here. Gives its name."""
    for name in MazeShelf(console.store).names():
        if tidy_name(Path(name).stem) == board.name and look_up(console, name).named_board == board:
            return name
    return MazeShelf(console.store).add(board.name or untitled, write_board(board))


def why_not_saved(console: Console) -> str:
    cause = console.store.problem or BLOCKED
    return sentence(f"{cause}, so this lasts only until you close the game. EXPORT it")


def export(under: Scene, title: str, maze_text: str, back: Scene | None = None) -> Scene:
    try:
        said = host.export(title, maze_text)
    except OSError as problem:
        return message(under, "CANNOT EXPORT", sentence(reason(problem)), back)
    return message(under, "EXPORTED", said, back) if said else back or under
