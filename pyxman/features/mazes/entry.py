"""One file on the shelf, read as a maze; and the ways to shelve a maze and to export it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...boards.board import Board, BoardError, Draft
from ...boards.reader import read_draft, tidy_name
from ...boards.writer import write_board
from ...console import host
from ...console.console import Console
from ...games.ranking import maze_table
from ...storage.save import Save
from ...storage.store import BLOCKED
from ...ui.menu import message
from ...ui.scene import Scene
from ...ui.words import reason, sentence
from .importer.maze import Found, Question, Reading, Unplayable
from .importer.reader import find_mazes, likeliest
from .shelf import MazeShelf


class Entry(NamedTuple):
    name: str
    data: bytes = b""
    board: Board | None = None
    problem: BoardError | None = None  # why there is no board
    mazes: tuple[Found, ...] = ()  # all that the file holds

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
        """The board under the name that it has on the shelf, as it is played and shared."""
        return replace(self.board, name=tidy_name(self.title)) if self.board else None

    @property
    def is_importable(self) -> bool:
        """Whether the file has another legend than Pyxman's, or more mazes than this one."""
        return len(self.mazes) > 1 or any(maze.is_foreign for maze in self.mazes)

    def is_current(self, shelf: MazeShelf, name: str) -> bool:
        """Whether this is still what that file holds. Reading a large maze again is slow."""
        return (self.name, self.data) == (name, shelf.read(name))

    def status(self, save: Save, is_saved: bool) -> str:
        """Its best score or, if it has none, why not."""
        if not is_saved:
            return "NOT SAVED"
        if self.board:
            best = save.table(maze_table(self.board))[:1]
            return f"BEST {best[0].score}" if best else "NO SCORE YET"
        if isinstance(self.problem, Question):
            return "TO IMPORT"
        return "UNFINISHED" if isinstance(self.problem, Unplayable) else "UNREADABLE"


def look_up(shelf: MazeShelf, name: str) -> Entry:
    data = shelf.read(name)
    if data is None:
        return Entry(name, problem=BoardError("the file cannot be read"))
    try:
        mazes = tuple(find_mazes(data))
    except BoardError as problem:
        return Entry(name, data, problem=problem)
    if isinstance(answer := likeliest(mazes).answer, Reading):
        return Entry(name, data, answer.board, mazes=mazes)
    return Entry(name, data, problem=answer, mazes=mazes)


def shelve(shelf: MazeShelf, board: Board, untitled: str = "") -> str:
    """Add a code's maze to the shelf, unless it was sent from there. Returns its file's name."""
    for name in shelf.names():
        if tidy_name(Path(name).stem) == board.name and look_up(shelf, name).named_board == board:
            return name
    return shelf.add(board.name or untitled, write_board(board))


def why_not_saved(console: Console) -> str:
    cause = console.store.problem or BLOCKED
    return sentence(f"{cause}, so this lasts only until you close the game. EXPORT it")


def export(under: Scene, title: str, maze_text: str, back: Scene | None = None) -> Scene:
    try:
        said = host.export(title, maze_text)
    except OSError as problem:
        return message(under, "CANNOT EXPORT", sentence(reason(problem)), back)
    return message(under, "EXPORTED", said, back) if said else back or under
