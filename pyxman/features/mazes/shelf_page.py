"""The shelf's screen: the player's mazes as rows of pictures, under NEW and OPEN FILE."""

from dataclasses import replace

import pyxel

from ...boards.generate import generate
from ...console import host
from ...console.audio import sound
from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import BLACK, LAVENDER, NAVY, PINK, SILVER, SLATE, YELLOW
from ...ui.menu import Dialog, Item, Page, cycled, message
from ...ui.scene import Scene
from ...ui.words import file_title
from .editor import Editor
from .entry import Entry, look_up
from .import_page import draw_button
from .maze_page import MazePage
from .shelf import MazeShelf
from .sketch import blank, draft_from
from .thumbnail import Thumbnail

SIZES = ((15, 15), (19, 15), (21, 21), (27, 23), (28, 31), (11, 11))
COLUMNS, ROWS = 3, 2
LEFT, TOP, TILE_WIDTH, TILE_HEIGHT = 6, 24, 38, 41
PICTURE = (34, 31)
NEW, OPEN = -2, -1  # places for the cursor, before the first maze
BUTTONS = {NEW: ("NEW", 7, 40), OPEN: ("OPEN FILE", 50, 70)}  # label, left, width
HINTS = {NEW: "Draw one, or generate one", OPEN: "Text, CSV, a program or Tiled"}
BUTTON_Y, BUTTON_HEIGHT = 12, 10
LARGE_BYTES = 4000
SWIPE_STEP = 20  # a drag of this many pixels scrolls one row
BAR_X, BAR_HEIGHT = 121, ROWS * TILE_HEIGHT - 1  # the scrollbar
TILE_LETTERS, TAG_LETTERS, TAG_LINES = 9, 28, 3  # the room for a name: usually, and when it is lit


class Mazes(Page):
    def __init__(self, back: Scene, name: str = "") -> None:
        super().__init__(back, "MAZES")
        self.wanted = name  # the maze to put the cursor on, when this is next seen
        self.shelf = MazeShelf(self.console.store)
        self.names: list[str] = []
        self.index = self.top_row = 0
        self.loaded: dict[str, tuple[Entry, Thumbnail | None]] = {}
        self.size = SIZES[0]
        self.drag_from: int | None = None
        self.holds_bar = False  # the drag began on the scrollbar

    def point_at(self, name: str) -> None:
        self.wanted = name

    def refresh(self) -> None:
        wanted = self.wanted or (self.names[self.index] if self.names and self.index >= 0 else "")
        self.names, self.wanted = self.shelf.names(), ""
        if wanted in self.names:
            self.index = self.names.index(wanted)
        self.index = min(self.index, len(self.names) - 1) if self.names else NEW
        self._scroll_to_cursor()
        shown = self.loaded.keys() & {self.names[index] for index in self._shown}
        self.loaded = {
            n: self.loaded[n] for n in shown if self.loaded[n][0].is_current(self.shelf, n)
        }
        self._load_shown()

    def update(self) -> Scene:
        if (scene := super().update()) is not self:
            return scene
        controls = self.controls
        self._move(controls.step(Button.LEFT, Button.RIGHT), controls.step(Button.UP, Button.DOWN))
        self._follow_drag()
        if controls.last.wheel:
            self._scroll_to(self.top_row - controls.last.wheel)
        self._load_shown()
        if controls.tap and (place := self._place_at(*controls.tap)) is not None:
            self.index = place
        elif Button.OK not in controls.pressed:
            return self
        self.console.sound.play(sound.ACCEPT)
        if self.index == NEW:
            return self._new()
        if self.index == OPEN:
            return message(self, "OPEN FILE", said) if (said := host.ask_for_file()) else self
        return MazePage(self, self.names[self.index], self.point_at)

    @property
    def _shown(self) -> range:
        first = self.top_row * COLUMNS
        return range(first, min(first + ROWS * COLUMNS, len(self.names)))

    @property
    def _last_top_row(self) -> int:
        return max((len(self.names) - 1) // COLUMNS + 1 - ROWS, 0)

    def _move(self, dx: int, dy: int) -> None:
        if not (dx or dy) or Button.OK in self.controls.pressed:
            return
        last, index = len(self.names) - 1, self.index
        if dx or not self.names:
            index = (index - NEW + (dx or dy)) % (last + 1 - NEW) + NEW
        elif index < 0:
            index = 0 if dy > 0 else last
        elif index // COLUMNS == (last // COLUMNS if dy > 0 else 0):
            index = NEW
        else:
            index = min(index + dy * COLUMNS, last)
        self.index = index
        self._scroll_to_cursor()
        self.console.sound.play(sound.MOVE)

    def _scroll_to_cursor(self) -> None:
        row = max(self.index, 0) // COLUMNS
        self.top_row = min(max(self.top_row, row + 1 - ROWS), row, self._last_top_row)

    def _follow_drag(self) -> None:
        x, y = self.controls.last.x, self.controls.last.y
        if not self.controls.anchor:
            self.drag_from = None
            return
        if self.drag_from is None:
            self.drag_from = y
            self.holds_bar = BAR_X - 1 <= x < text.SCREEN and 0 <= y - TOP < BAR_HEIGHT
        if self.holds_bar:  # the middle of the thumb follows the pointer
            self._scroll_to(round((y - TOP) / BAR_HEIGHT * (self._last_top_row + ROWS) - ROWS / 2))
        elif rows := int((self.drag_from - y) / SWIPE_STEP):
            self._scroll_to(self.top_row + rows)
            self.drag_from = y

    def _scroll_to(self, row: int) -> None:
        self.top_row = min(max(row, 0), self._last_top_row)
        if self.index >= 0 and self.index not in self._shown:
            self.index = self._shown[0]

    def _load_shown(self) -> None:
        """Read the mazes in view, but one large one a frame, so that the page opens at once."""
        for name in (self.names[i] for i in self._shown if self.names[i] not in self.loaded):
            entry = look_up(self.shelf, name)
            self.loaded[name] = entry, Thumbnail(maze, *PICTURE) if (maze := entry.maze) else None
            if len(entry.data) > LARGE_BYTES:
                break

    def _place_at(self, x: int, y: int) -> int | None:
        if BUTTON_Y - 4 <= y < TOP:
            return NEW if x < BUTTONS[OPEN][1] else OPEN
        column, row = (x - LEFT) // TILE_WIDTH, (y - TOP) // TILE_HEIGHT
        index = (self.top_row + row) * COLUMNS + column
        return index if 0 <= column < COLUMNS and index in self._shown else None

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
        for place, (label, left, width) in BUTTONS.items():
            draw_button(label, left, BUTTON_Y, width, BUTTON_HEIGHT, lit=place == self.index)
        for index in self._shown:
            self._draw_tile(index)
        if not self.names:
            lines = (
                "Your own mazes go here.",
                "Draw one, or open a text",
                "file or a spreadsheet's CSV.",
            )
            for row, line in enumerate(lines):
                text.small_centred(52 + 8 * row, line, SILVER)
        if self._last_top_row:
            thumb = max(BAR_HEIGHT * ROWS // (self._last_top_row + ROWS), 4)
            pyxel.rect(BAR_X, TOP, 2, BAR_HEIGHT, NAVY)
            top = TOP + (BAR_HEIGHT - thumb) * self.top_row // self._last_top_row
            pyxel.rect(BAR_X, top, 2, thumb, LAVENDER)
        if self.index in self._shown:
            self._draw_whole_name()
        self._draw_caption()

    def _corner_of(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, COLUMNS)
        return LEFT + column * TILE_WIDTH, TOP + (row - self.top_row) * TILE_HEIGHT

    def _draw_tile(self, index: int) -> None:
        name, lit = self.names[index], index == self.index
        x, y = self._corner_of(index)
        middle = x + TILE_WIDTH // 2
        if lit:
            pyxel.rect(x, y - 1, TILE_WIDTH, TILE_HEIGHT, YELLOW)
            pyxel.rect(x + 1, y, TILE_WIDTH - 2, PICTURE[1] + 2, BLACK)
        entry, picture = self.loaded.get(name, (None, None))
        if picture:
            picture.draw(middle, y + 1 + PICTURE[1] // 2)
        elif entry:
            text.bold_centred(y + 13, "?", SLATE, middle)
        is_fine = not entry or (entry.board and self.shelf.is_saved(name))
        colour = BLACK if lit else SILVER if is_fine else PINK
        text.small_centred(y + PICTURE[1] + 3, file_title(name, TILE_LETTERS), colour, middle - 1)

    def _draw_whole_name(self) -> None:
        """The lit maze's name, in place of its neighbours' if its tile has no room."""
        title = file_title(self.names[self.index], TAG_LETTERS * TAG_LINES)
        if len(title) <= TILE_LETTERS:
            return
        lines = text.wrap(title, TAG_LETTERS, TAG_LINES)
        width = max([TILE_WIDTH, *(text.small_width(line) + 3 for line in lines)])
        height = 7 * len(lines)
        x, y = self._corner_of(self.index)
        left = min(max(x + (TILE_WIDTH - width) // 2, LEFT), LEFT + COLUMNS * TILE_WIDTH - width)
        top = y + TILE_HEIGHT - 1 - height
        pyxel.rect(LEFT, top + height - 7, COLUMNS * TILE_WIDTH, 7, BLACK)  # the row's other names
        pyxel.rect(left, top, width, height, YELLOW)
        for row, line in enumerate(lines):
            text.small_centred(top + 1 + 7 * row, line, BLACK, left + width // 2 - 1)

    def _draw_caption(self) -> None:
        if self.index < 0:
            text.small_centred(107, HINTS[self.index], LAVENDER)
        elif (name := self.names[self.index]) in self.loaded:
            entry, _ = self.loaded[name]
            status = entry.status(self.console.save, self.shelf.is_saved(name))
            pyxel.text(7, 107, f"{self.index + 1} of {len(self.names)}", LAVENDER)
            text.small_right(120, 107, status, SILVER)
