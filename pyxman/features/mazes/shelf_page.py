"""The shelf's screen: the player's mazes as rows of pictures, under NEW and OPEN FILE."""

from dataclasses import replace

import pyxel

from ...boards.generate import generate
from ...console import host
from ...console.audio import sound
from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import BLACK, LAVENDER, PINK, SILVER, SLATE, YELLOW
from ...ui.frames import FOOTER_Y
from ...ui.grid import Grid
from ...ui.menu import Dialog, Item, Page, cycled, message
from ...ui.scene import Scene
from ...ui.words import file_title
from .editor import Editor
from .entry import Entry, look_up
from .maze_page import MazePage
from .shelf import MazeShelf
from .sketch import blank, draft_from
from .thumbnail import Thumbnail

SIZES = ((15, 15), (19, 15), (21, 21), (27, 23), (28, 31), (11, 11))
FIRST_TILE, ROWS, COLUMNS = (6, 24, 38, 41), 2, 3
PICTURE = (34, 31)
BUTTONS = (("NEW", (7, 12, 40, 10)), ("OPEN FILE", (50, 12, 70, 10)))
NEW, OPEN = -2, -1
HINTS = {NEW: "Draw one, or generate one", OPEN: "Text, CSV, a program or Tiled"}
LARGE_BYTES = 4000
TILE_LETTERS, CAPTION_LETTERS = 9, 29


class Mazes(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "MAZES")
        self.wanted = ""  # the maze to put the cursor on, when this is next seen
        self.shelf = MazeShelf(self.console.store)
        self.names: list[str] = []
        self.grid = Grid(self.console, FIRST_TILE, ROWS, COLUMNS, BUTTONS, main_button=NEW)
        self.loaded: dict[str, tuple[Entry, Thumbnail | None]] = {}
        self.size = SIZES[0]

    def point_at(self, name: str) -> None:
        self.wanted = name

    def refresh(self) -> None:
        wanted, index = self.wanted or self._lit_name, self.grid.index
        self.names, self.wanted = self.shelf.names(), ""
        self.grid.fill(len(self.names), self.names.index(wanted) if wanted in self.names else index)
        shown = self.loaded.keys() & {self.names[index] for index in self.grid.shown}
        self.loaded = {
            n: self.loaded[n] for n in shown if self.loaded[n][0].is_current(self.shelf, n)
        }
        self._load_shown()

    def update(self) -> Scene:
        if (scene := super().update()) is not self:
            return scene
        tapped = self.grid.update()
        self._load_shown()
        if tapped is not None:
            self.grid.index = tapped
        elif Button.OK not in self.controls.pressed:
            return self
        self.console.sound.play(sound.ACCEPT)
        if self.grid.index == NEW:
            return self._new()
        if self.grid.index == OPEN:
            return message(self, "OPEN FILE", said) if (said := host.ask_for_file()) else self
        return MazePage(self, self._lit_name, self.point_at)

    @property
    def _lit_name(self) -> str:
        return self.names[self.grid.index] if self.grid.index in self.grid.shown else ""

    def _load_shown(self) -> None:
        """Read the mazes in view, but one large one a frame, so that the page opens at once."""
        for name in (self.names[i] for i in self.grid.shown if self.names[i] not in self.loaded):
            entry = look_up(self.shelf, name)
            self.loaded[name] = entry, Thumbnail(maze, *PICTURE) if (maze := entry.maze) else None
            if len(entry.data) > LARGE_BYTES:
                break

    def _new(self) -> Scene:
        def resize(step: int) -> None:
            self.size = cycled(SIZES, self.size, step)

        items = [
            Item("EMPTY ROOM", lambda: Editor(self, blank(*self.size), "drawing", self.point_at)),
            Item("GENERATED", self._generated),
            Item("SIZE", None, "", lambda: "{}x{}".format(*self.size), resize),
        ]
        return Dialog(self, "NEW MAZE", items)

    def _generated(self) -> Scene:
        width, height = (side if side % 2 else side - 1 for side in self.size)
        draft = replace(draft_from(generate(self.console.frames, width, height)), name="")
        editor = Editor(self, draft, "generated", self.point_at)
        editor.file.store(draft)
        return editor

    def draw(self) -> None:
        super().draw()
        self.grid.draw()
        for index in self.grid.shown:
            self._draw_tile(index)
        if not self.names:
            lines = (
                "Your own mazes go here.",
                "Draw one, or open a text",
                "file or a spreadsheet's CSV.",
            )
            for row, line in enumerate(lines):
                text.small_centred(52 + 8 * row, line, SILVER)
        self._draw_caption()

    def _draw_tile(self, index: int) -> None:
        name, lit = self.names[index], index == self.grid.index
        x, y, width, height = self.grid.box(index)
        middle = x + width // 2
        if lit:
            pyxel.rect(x, y - 1, width, height, YELLOW)
            pyxel.rect(x + 1, y, width - 2, PICTURE[1] + 2, BLACK)
        entry, picture = self.loaded.get(name, (None, None))
        if picture:
            picture.draw(middle, y + 1 + PICTURE[1] // 2)
        elif entry:
            text.bold_centred(y + 13, "?", SLATE, middle)
        is_fine = not entry or (entry.board and self.shelf.is_saved(name))
        colour = BLACK if lit else SILVER if is_fine else PINK
        text.small_centred(y + PICTURE[1] + 3, file_title(name, TILE_LETTERS), colour, middle - 1)

    def _draw_caption(self) -> None:
        """The lit maze's name, which its tile may have cut short, and its place and best score."""
        name, index = self._lit_name, self.grid.index
        text.small_centred(107, HINTS.get(index) or file_title(name, CAPTION_LETTERS), LAVENDER)
        if name in self.loaded:
            entry, _ = self.loaded[name]
            status = entry.status(self.console.save, self.shelf.is_saved(name))
            pyxel.text(42, FOOTER_Y, f"{index + 1}/{len(self.names)}", LAVENDER)
            text.small_right(125, FOOTER_Y, status, SILVER)
