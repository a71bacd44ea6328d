"""A maze that has been dropped, chosen or pasted: what is said about it, and what is offered."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...boards.board import PELLET, POWER, Board, BoardError
from ...boards.reader import NO_MAZE, read_draft
from ...boards.text import quoted
from ...boards.writer import write_board
from ...console.console import Console
from ...console.video import text
from ...scenes.dropped import NAMELESS, Arrivals, Refused
from ...scenes.hooks import Arrival
from ...scenes.launch import launch
from ...scenes.run_scene import RunScene
from ...ui.menu import Dialog, Item, confirm
from ...ui.scene import Scene
from ...ui.words import file_title, sentence
from .entry import export, look_up, shelve, why_not_saved
from .import_page import Accepted, import_screen, remarks_page
from .importer.maze import Found, Reading, Unplayable
from .importer.reader import find_mazes
from .maze_page import MazePage
from .shelf import MazeShelf
from .shelf_page import Mazes
from .thumbnail import Thumbnail

NO_CODE = "that is no code, maze or backup. Copy all of it, from its very first letter"
PICTURE_LINES, PICTURE = 5, (100, 33)  # lines of a dialog that a maze's picture takes; its size
HINTS = {
    "KEPT": "It is on the shelf",
    "DRAFT": "Kept, but it needs mending",
    "CHECK": "Say what its symbols mean",
    "UNSAVED": "Export it, or it will be lost",
}


def receive_maze(console: Console, name: str, content: bytes | Board) -> Arrival:
    """The maze is put on the shelf at once, unless there is something to choose."""
    arrival = MazeArrival(console, name)
    if isinstance(content, Board):
        arrival.note_kept(shelve(arrival.shelf, content, Path(name).stem))
        return arrival
    try:
        arrival.take([maze.by_its_own_rows() for maze in find_mazes(content, foreign=True)])
    except BoardError as problem:
        is_empty_paste = Path(name).stem in NAMELESS and str(problem) == NO_MAZE
        return Refused(name, NO_CODE if is_empty_paste else problem)
    return arrival


def _summary(board: Board) -> str:
    pellets = len(board.find(PELLET + POWER))
    return f"{board.width}x{board.height}, with {pellets} pellet{'s' * (pellets > 1)}"


class MazeDialog(Dialog):
    """A dialog with a picture of a maze above its words."""

    def __init__(
        self,
        board: Board,
        under: Scene,
        title: str,
        items: list[Item],
        lines: list[str],
        cancel: Callable[[], Scene],
    ) -> None:
        super().__init__(under, title, items, [""] * PICTURE_LINES + lines, cancel=cancel)
        self.picture = Thumbnail(board, *PICTURE)

    def draw(self) -> None:
        super().draw()
        self.picture.draw(text.MIDDLE, self.top + 8 + PICTURE[1] // 2)


class MazeArrival(Arrival):
    verdict, hint = "CHECK", HINTS["CHECK"]

    def __init__(self, console: Console, name: str) -> None:
        self.console, self.name = console, name
        self.shelf = MazeShelf(console.store)
        self.shelf_name = ""
        self.mazes: list[Found] = []
        self.remarks: list[str] = []
        self.problem: BoardError | None = None

    def take(self, mazes: list[Found]) -> None:
        self.mazes, answer = mazes, mazes[0].answer
        if len(mazes) > 1:
            self.hint = f"It holds {len(mazes)} mazes"
        elif isinstance(answer, Reading):
            self.keep([Accepted(write_board(answer.board), answer.remarks[1:], answer.legend)])
            if mazes[0].is_foreign:
                legend = str(answer.legend)
                shown = f"legend {quoted(legend)}" if legend.isascii() else "its own symbols"
                self.remarks.insert(0, f"read in {shown}")
        elif isinstance(answer, Unplayable) and not mazes[0].is_foreign:
            self.keep([Accepted(write_board(answer.draft), [], answer.legend)])
        elif not mazes[0].legend:
            raise answer

    def keep(self, chosen: list[Accepted]) -> None:
        names = []
        for maze in chosen:
            title = Path(self.name).stem
            if title in NAMELESS and (draft := read_draft(maze.text.encode())):
                title = draft.name or title
            names.append(self.shelf.add(title + maze.suffix, maze.text))
        kept, held = len(names), len(self.mazes)
        others = [f"kept {kept} of {held} mazes"] * (held > 1)
        self.remarks = [*others, *chosen[0].remarks]
        self.note_kept(names[0])

    def note_kept(self, shelf_name: str) -> None:
        """Note the maze's name on the shelf, and what there is to say about it."""
        self.shelf_name, self.problem = shelf_name, look_up(self.shelf, shelf_name).problem
        saved = self.shelf.is_saved(shelf_name)
        self.verdict = "UNSAVED" if not saved else "DRAFT" if self.problem else "KEPT"
        self.hint = HINTS[self.verdict]

    def landing(self, scene: Scene) -> Scene:
        """From the title, go to the shelf, with the cursor on this maze."""
        if self.shelf_name and scene is scene.home:
            scene = Mazes(scene)
        if self.shelf_name and isinstance(scene, Mazes):
            scene.point_at(self.shelf_name)
        return scene

    def answer(self, back: Scene) -> Scene:
        return self._offer(back) if self.shelf_name else self._import(back, back)

    def _import(self, cancel: Scene, back: Scene) -> Scene:
        def accept(chosen: list[Accepted]) -> Scene:
            self.keep(chosen)
            return self._offer(self.landing(back))

        return import_screen(cancel, self.mazes, accept)

    def _offer(self, back: Scene) -> Scene:
        """The dialog that says what became of the maze, with a button to play it or mend it."""
        entry, under = look_up(self.shelf, self.shelf_name), back.stack()[0]
        game = next((scene for scene in back.trail() if isinstance(scene, RunScene)), None)

        def open_it() -> Scene:
            # In a list of several, others may still be waiting for an answer.
            return self._open(back if isinstance(back, Arrivals) and not game else None, back.home)

        def ask_first() -> Scene:
            words, end_it = "The game that you are\nplaying will be over.", Item("END IT", open_it)
            return confirm(under, "END THIS GAME?", words, end_it, lambda: dialog)

        heading = "MAZE KEPT" if entry.board else "UNFINISHED"
        news = [_summary(entry.board), *self.remarks] if entry.board else [self.problem]
        words, shown = " ".join(map(sentence, news)), entry.board
        action = ask_first if game and game.would_be_lost else open_it
        items = [Item("PLAY" if entry.board else "EDIT", action)]
        if not self.shelf.is_saved(self.shelf_name):
            heading, words, shown = "NOT SAVED", why_not_saved(self.console), None
            maze_text = entry.data.decode()
            items.append(Item("EXPORT", lambda: export(under, entry.title, maze_text, dialog)))
        if len(self.mazes) > 1 or any(maze.is_foreign for maze in self.mazes):
            label = "OTHER MAZES" if len(self.mazes) > 1 else "SYMBOLS"
            items.append(Item(label, lambda: self._import(dialog, back)))
        lines = [
            file_title(self.shelf_name),
            *text.wrap(words, 28, (6 if shown else 9) - 2 * len(items)),
        ]
        if lines[-1].endswith("..."):
            items.append(Item("READ ON", lambda: remarks_page(under, words, dialog)))
        items.insert(0 if game else len(items), Item("OK", lambda: back))
        kind = partial(MazeDialog, shown) if shown else Dialog
        dialog: Scene = kind(under, heading, items, lines, cancel=lambda: back)
        return dialog

    def _open(self, back: Scene | None, title: Scene) -> Scene:
        shelf = Mazes(title)
        shelf.point_at(self.shelf_name)
        page = MazePage(back or shelf, self.shelf_name, shelf.point_at)
        page.refresh()
        if page.entry.board:
            return launch(back or shelf, board=page.entry.named_board)
        return page.edit() if page.maze else page
