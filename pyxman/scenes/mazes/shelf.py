"""The player's mazes: a list with a preview, and the way in for a file dropped on the window."""

from functools import partial
from pathlib import Path

import pyxel

from ...boards.board import DOOR, PELLET, POWER, WALL, Board, BoardError
from ...boards.generate import generate
from ...boards.reader import Reading, read_board
from ...boards.sketch import blank, drawing_of
from ...boards.table import MAX_BYTES
from ...boards.writer import read_grid, write_board
from ...console.console import Console
from ...console.video import text
from ...console.video.colours import BLACK, BLUE, PEACH, PINK, RED, SILVER, SLATE, YELLOW
from ...ui.menu import Dialog, Item, Page, cycled, message
from ...ui.scene import Scene
from ..play.start import start
from .editor import Editor

SIZES = ((15, 15), (19, 15), (21, 21), (27, 23), (28, 31), (11, 11))
PREVIEW = (112, 45)
EMPTY = "Draw a maze, or drop a text or CSV file on this window."
PREVIEW_COLOURS = {WALL: BLUE, DOOR: PINK, POWER: PEACH}


def title_of(name: str) -> str:
    return text.plain(Path(name).stem)


def load(console: Console, name: str) -> Reading:
    try:
        return read_board(console.shelf.read(name))
    except OSError as problem:
        raise BoardError(f"the file cannot be read: {problem.strerror}") from None


def open_dropped(scene: Scene, title: Scene, path: str) -> Scene:
    """Keep the maze and offer to play it, or say what is wrong over whatever was going on."""
    console, under = scene.console, scene.pile()[0]
    try:
        with Path(path).open("rb") as file:
            board, remarks = read_board(file.read(MAX_BYTES + 1))
    except (OSError, BoardError) as problem:
        console.sound.hush()
        reason = problem.strerror if isinstance(problem, OSError) else problem
        return message(under, "CANNOT OPEN", f"{title_of(path)[:20]}: {reason}", back=scene)
    mazes = Mazes(title, console.shelf.add(Path(path).stem, write_board(board)))
    mazes.enter()
    lines = text.wrap("; ".join(remarks), 28, 9)
    return Dialog(mazes, "MAZE KEPT", [Item("PLAY", mazes.play), Item("OK", lambda: mazes)], lines)


class Mazes(Page):
    def __init__(self, back: Scene, name: str = "") -> None:
        super().__init__(back, "MAZES")
        self.name = name
        self.size = SIZES[0]
        self.menu.top, self.menu.pitch = 61, 9

    def enter(self) -> None:
        super().enter()
        self.names = self.console.shelf.names()
        self._choose(self.name if self.name in self.names else "".join(self.names[:1]))
        self.menu.items = [Item("NEW", self._new, "Draw one, or generate one")]
        if self.names:
            self.menu.items = [
                Item("PLAY", self.play, self._hint, lambda: title_of(self.name)[-14:], self._turn),
                Item("EDIT", self._edit),
                *self.menu.items,
                Item("DELETE", self._confirm_delete),
            ]
        self.menu.index = min(self.menu.index, len(self.menu.items) - 1)

    def _turn(self, step: int) -> None:
        self._choose(cycled(self.names, self.name, step))

    def _choose(self, name: str) -> None:
        self.name, self.board, self.problem = name, None, EMPTY
        if name:
            try:
                self.board = load(self.console, name).board
                self.preview = _preview(self.board)
            except BoardError as problem:
                self.problem = str(problem)

    def _named(self, name: str) -> None:
        self.name = name

    def _hint(self) -> str:
        size = f", {self.board.width}x{self.board.height}" if self.board else ""
        return f"{self.names.index(self.name) + 1} of {len(self.names)}{size}"

    def play(self) -> Scene:
        if not self.board:
            return message(self, "CANNOT PLAY", self.problem)
        return start(self, board=self.board)

    def _edit(self) -> Scene:
        try:
            rows = read_grid(self.console.shelf.read(self.name).decode(errors="replace"))
        except OSError:
            rows = None
        if rows:
            return Editor(self, rows, self._named, self.name)
        if not self.board:
            return message(self, "CANNOT EDIT", self.problem)
        # The editor could not write this file back as it is, so the changes go to a copy.
        return Editor(self, drawing_of(self.board), self._named, title=title_of(self.name))

    def _new(self) -> Scene:
        def resize(step: int) -> None:
            self.size = cycled(SIZES, self.size, step)

        items = [
            Item("EMPTY ROOM", lambda: Editor(self, blank(*self.size), self._named)),
            Item("GENERATED", self._generated),
            Item("SIZE", None, "", lambda: "{}x{}".format(*self.size), resize),
        ]
        return Dialog(self, "NEW MAZE", items)

    def _generated(self) -> Scene:
        width, height = (side - 1 | 1 for side in self.size)
        editor = Editor(
            self,
            drawing_of(generate(self.console.frames, width, height)),
            self._named,
            title="generated",
        )
        editor.store(even_unchanged=True)
        return editor

    def _confirm_delete(self) -> Scene:
        items = [Item("KEEP", lambda: self), Item("DELETE", partial(self._delete, self.name))]
        return Dialog(self, "DELETE?", items, [title_of(self.name)[:26], "This cannot be undone."])

    def _delete(self, name: str) -> Scene:
        self.console.shelf.remove(name)
        self.menu.index = 0
        return self

    def draw(self) -> None:
        super().draw()
        if self.board:
            width, height = self.preview.width, self.preview.height
            pyxel.blt(text.MIDDLE - width // 2, 35 - height // 2, self.preview, 0, 0, width, height)
            return
        lines = text.wrap(self.problem, 28, 6)
        for row, line in enumerate(lines):
            text.small_centred(
                36 - 7 * len(lines) // 2 + 7 * row, line, PINK if self.name else SILVER
            )


def _preview(board: Board) -> pyxel.Image:
    """The board at whole pixels a cell or, if it is huge, at whole cells a pixel."""
    room_x, room_y = PREVIEW
    zoom = max(min(room_x // board.width, room_y // board.height, 4), 1)
    skip = max(-(-board.width // room_x), -(-board.height // room_y))
    image = pyxel.Image(-(-board.width // skip) * zoom, -(-board.height // skip) * zoom)
    for y, row in enumerate(board.rows[::skip]):
        for x, symbol in enumerate(row[::skip]):
            image.rect(x * zoom, y * zoom, zoom, zoom, PREVIEW_COLOURS.get(symbol, BLACK))
            if symbol == PELLET and zoom > 2:
                image.pset(x * zoom + 1, y * zoom + 1, SLATE)
    for (x, y), colour in (*((ghost, RED) for ghost in board.ghosts), (board.player, YELLOW)):
        image.rect(x // skip * zoom, y // skip * zoom, zoom, zoom, colour)
    return image
