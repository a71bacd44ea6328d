"""The file on the shelf that the editor saves to, and whether the saving has worked."""

from collections.abc import Callable
from pathlib import Path

from ...boards.board import Draft
from ...boards.writer import write_board
from ...console.console import Console
from ...ui.words import file_title
from .entry import Entry, why_not_saved
from .shelf import MazeShelf


class MazeFile:
    def __init__(
        self, console: Console, title: str, on_rename: Callable[[str], object], entry: Entry | None
    ) -> None:
        """With no `entry`, a file is made at the first change. `on_rename` gets each new name."""
        self.console, self.on_rename, self.title = console, on_rename, title
        self.shelf = MazeShelf(console.store)
        self.name, self.data = (entry.name, entry.data) if entry else ("", b"")
        self.shelf.follow(self.name)  # forget any move that is left over from an earlier visit
        self.news = ""  # a message for the player, which is cleared by whoever shows it

    @property
    def is_saved(self) -> bool:
        return self.shelf.is_saved(self.name)

    @property
    def status(self) -> str:
        if not self.is_saved or (self.console.store.problem and not self.name):
            return why_not_saved(self.console)
        return f'Saved as "{file_title(self.name)}".' if self.name else "Each stroke will be saved."

    def store(self, draft: Draft) -> None:
        self.follow_moves()
        maze_text = write_board(draft)
        if self.name:
            self._move_to(self.shelf.write(self.name, maze_text, replaces=self.data))
        else:
            self._move_to(self.shelf.add(self.title, maze_text, reuse=False))
        self.data = maze_text.encode()

    def follow_moves(self) -> None:
        """Take the file's new name, if a write that was retried had to give it one."""
        self._move_to(self.shelf.follow(self.name))

    def _move_to(self, name: str) -> None:
        if name == self.name:
            return
        if self.name:
            self.news = (
                f"Something else has changed {file_title(self.name)}. That version stays as it is, "
                f"and yours is now {file_title(name)}."
            )
        self.name, self.title = name, Path(name).stem
        self.on_rename(name)
