"""Where the editor's work goes, and the truth about whether it got there."""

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
        self, console: Console, title: str, named: Callable[[str], object], entry: Entry | None
    ) -> None:
        """With no `entry`, a file is made at the first change. `named` hears of each new name."""
        self.console, self.named, self.title = console, named, title
        self.name, self.data = (entry.name, entry.data) if entry else ("", b"")
        MazeShelf(console.store).follow(
            self.name
        )  # any earlier move was of an earlier visit's work
        self.news = ""  # for the player; whoever shows it clears it

    @property
    def is_saved(self) -> bool:
        return MazeShelf(self.console.store).is_saved(self.name)

    @property
    def standing(self) -> str:
        if not self.is_saved or (self.console.store.problem and not self.name):
            return why_not_saved(self.console)
        return f'Saved as "{file_title(self.name)}".' if self.name else "Each stroke will be saved."

    def store(self, draft: Draft) -> None:
        self.catch_up()
        shelf, maze_text = MazeShelf(self.console.store), write_board(draft)
        if self.name:
            self._move_to(shelf.write(self.name, maze_text, replaces=self.data))
        else:
            self._move_to(shelf.add(self.title, maze_text, reuse=False))
        self.data = maze_text.encode()

    def catch_up(self) -> None:
        """Follow our work, if a late write has put it under another name."""
        self._move_to(MazeShelf(self.console.store).follow(self.name))

    def _move_to(self, name: str) -> None:
        if name == self.name:
            return
        if self.name:
            self.news = (
                f"Something else has changed {file_title(self.name)}. That version stays as it is, "
                f"and yours is now {file_title(name)}."
            )
        self.name, self.title = name, Path(name).stem
        self.named(name)
