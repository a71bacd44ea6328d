"""One maze from the shelf: its picture, its best score, and all that can be done with it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ...boards.board import Board
from ...boards.reader import read_draft, tidy_name
from ...boards.writer import write_board
from ...console.video import text
from ...console.video.colours import LAVENDER, PINK, SILVER, WHITE
from ...games.ranking import maze_table
from ...scenes.hooks import feature_items
from ...scenes.launch import launch
from ...storage.store import cause_of
from ...ui.menu import Dialog, Item, Menu, Page, message
from ...ui.scene import Scene
from ...ui.words import file_title, sentence
from .editor import Editor
from .entry import Entry, export, look_up, why_not_saved
from .import_page import Accepted, import_screen
from .importer.maze import Question
from .naming import Naming
from .shelf import MazeShelf
from .sketch import draft_from
from .thumbnail import Thumbnail

PICTURE, PICTURE_AT = (62, 62), (90, 57)
MENU_TOP, MENU_HEIGHT, MENU_WIDTH = 25, 78, 52


class MazePage(Page):
    def __init__(self, back: Scene, name: str, on_rename: Callable[[str], None]) -> None:
        """`on_rename` is told whenever this turns to a file of another name."""
        super().__init__(back, "MAZE")
        self.name, self.on_rename = name, on_rename
        self.shelf = MazeShelf(self.console.store)
        self.menu = Menu(self.console, [], MENU_TOP, 12, MENU_WIDTH, height=MENU_HEIGHT)
        self.menu.left = 5
        self.entry = Entry("")

    def refresh(self) -> None:
        if not self.entry.is_current(self.shelf, self.name):
            self.entry = look_up(self.shelf, self.name)
            self.maze = self.entry.maze
            self.picture = Thumbnail(self.maze, *PICTURE) if self.maze else None
        super().refresh()

    def list_items(self) -> list[Item]:
        rename, delete = Item("RENAME", self._ask_name), Item("DELETE", self._confirm_delete)
        if not self.maze:
            return [Item("WHY?", self._play), rename, delete]
        needs_import = isinstance(self.entry.problem, Question)
        may_import = self.entry.is_importable and not needs_import
        board = self.entry.named_board
        return [
            Item("IMPORT" if needs_import else "PLAY", self._play),
            *([Item("IMPORT", self._import)] if may_import else []),
            Item("EDIT", self.edit),
            *(feature_items(self, board) if board else []),
            rename,
            Item("COPY", self._copy),
            Item("EXPORT", lambda: export(self, self.entry.title, self._text())),
            delete,
        ]

    def _show_file(self, name: str) -> Scene:
        self.name = name
        self.on_rename(name)
        self.menu.index = 0
        return self

    def _text(self) -> str:
        assert self.maze
        return write_board(self.maze)

    def _play(self) -> Scene:
        entry = self.entry
        if isinstance(entry.problem, Question):
            return self._import()
        if not entry.board:
            return message(self, "CANNOT PLAY", sentence(entry.problem))
        return launch(self, board=entry.named_board)

    def _import(self) -> Scene:
        return import_screen(self, self.entry.mazes, self._keep)

    def _keep(self, chosen: list[Accepted]) -> Scene:
        names = [self.shelf.add(self.entry.title + maze.suffix, maze.text) for maze in chosen]
        return self._show_file(names[0])

    def edit(self) -> Scene:
        entry, maze = self.entry, self.maze
        if draft := read_draft(entry.data):
            return Editor(self, draft, entry.title, self._show_file, entry)
        assert maze
        draft = draft_from(maze) if isinstance(maze, Board) else maze
        editor = Editor(self, draft, entry.title, self._show_file)
        words = f"{file_title(self.name)} is in another format, so it stays as it is."
        return message(editor, "EDITING A COPY", f"{words} Your changes go to a new maze.")

    def _ask_name(self) -> Scene:
        return Naming(self, "RENAME", self.entry.title, self._rename)

    def _rename(self, title: str) -> Scene:
        if title == self.entry.title:
            return self
        try:
            name = self.shelf.rename(self.name, title)
        except OSError as problem:
            return message(self, "CANNOT RENAME", sentence(cause_of(problem)))
        if board := self.entry.named_board:
            self.console.runs.retitle(maze_table(board), board.name, tidy_name(Path(name).stem))
        # The name inside goes with the maze when it is exported.
        if draft := read_draft(self.entry.data):
            named = write_board(replace(draft, name=tidy_name(title)))
            name = self.shelf.write(name, named, replaces=self.entry.data)
        return self._show_file(name)

    def _copy(self) -> Scene:
        draft = read_draft(self.entry.data)
        maze_text = write_board(draft) if draft else self._text()
        self._show_file(self.shelf.add(self.entry.title, maze_text, reuse=False))
        if not self.shelf.is_saved(self.name):
            return message(self, "NOT SAVED", why_not_saved(self.console))
        return message(self, "COPIED", f"This is the copy, {file_title(self.name)}.")

    def _confirm_delete(self) -> Scene:
        items = [Item("KEEP", lambda: self), Item("DELETE", self._delete)]
        return Dialog(self, "DELETE?", items, [file_title(self.name), "This cannot be undone."])

    def _delete(self) -> Scene:
        try:
            self.shelf.remove(self.name)
        except OSError as problem:
            return message(self, "CANNOT DELETE", sentence(cause_of(problem)))
        return self.back

    def draw(self) -> None:
        super().draw()
        text.small_centred(14, file_title(self.name, 29), WHITE)
        x, y = PICTURE_AT
        if self.picture and self.maze:
            self.picture.draw(x, y, self.entry.problem.cells[:400] if self.entry.problem else ())
            text.small_centred(93, f"{self.maze.width}x{self.maze.height}", LAVENDER, x)
        is_saved = self.shelf.is_saved(self.name)
        status = self.entry.status(self.console.save, is_saved)
        colour = SILVER if self.entry.board and is_saved else PINK
        text.small_centred(101 if self.maze else y, status, colour, x)
