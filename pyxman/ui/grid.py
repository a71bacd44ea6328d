"""A list or a grid that scrolls, with a cursor, by keys, pad, wheel or finger.

It knows only how many cells there are, and where. Its screen draws what is in each.
"""

from collections.abc import Sequence

import pyxel

from ..console.audio import sound
from ..console.console import Console
from ..console.controls import Box, Button, is_within
from ..console.video import text
from ..console.video.colours import LAVENDER, NAVY, WHITE, YELLOW


class Grid:
    def __init__(
        self,
        console: Console,
        first_cell: Box,
        rows: int,
        columns: int = 1,
        buttons: Sequence[tuple[str, Box]] = (),
        main_button: int = -1,
    ) -> None:
        """The `buttons` count as one more row. Their indexes are negative, and the last is -1."""
        self.console, self.controls = console, console.controls
        self.left, self.top, self.cell_width, self.cell_height = first_cell
        self.rows, self.columns = rows, columns  # that are in view
        self.buttons, self.main_button = buttons, main_button
        self.count = self.index = self.top_row = 0
        self.grip: tuple[int, int] | None = None  # a finger's y as it landed, and the top row then
        self.holds_bar = False  # it landed on the scrollbar

    @property
    def shown(self) -> range:
        first = self.top_row * self.columns
        return range(first, min(first + self.rows * self.columns, self.count))

    def box(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.cell_width, self.cell_height
        return self.left + column * width, self.top + (row - self.top_row) * height, width, height

    def fill(self, count: int, index: int) -> None:
        """Say how many cells there are, and bring the cursor as near to `index` as it can be."""
        self.count = count
        self.index = min(index, count - 1) if count or index < 0 else self._home
        row = self.index // self.columns if self.index >= 0 else self.top_row
        self._scroll_to(min(max(self.top_row, row + 1 - self.rows), row))

    def update(self) -> int | None:
        """Move the cursor and scroll. Returns the index of whatever has been tapped."""
        controls = self.controls
        across = controls.step(Button.LEFT, Button.RIGHT)
        down = controls.step(Button.UP, Button.DOWN)
        # A press that chooses never moves the cursor too.
        if Button.OK not in controls.pressed and (index := self._moved(across, down)) != self.index:
            self.fill(self.count, index)
            self.console.sound.play(sound.MOVE)
        self._follow_drag()
        self._scroll_to(self.top_row - controls.last.wheel)
        return self._index_at(controls.tap) if controls.tap else None

    def draw(self) -> None:
        """The buttons, and the scrollbar if there is more than shows."""
        for index, (label, box) in enumerate(self.buttons, -len(self.buttons)):
            (x, y, width, height), lit = box, index == self.index
            pyxel.rect(*box, NAVY)
            pyxel.rectb(*box, YELLOW if lit else NAVY)
            colour = YELLOW if lit else WHITE
            text.bold_centred(y + (height - 5) // 2, label, colour, x + width // 2)
        if self._hidden_rows:
            x, y, _, track = self._bar
            thumb = max(track * self.rows // (self._hidden_rows + self.rows), 4)
            thumb_top = y + (track - thumb) * self.top_row // self._hidden_rows
            pyxel.rect(x, y, 2, track, NAVY)
            pyxel.rect(x, thumb_top, 2, thumb, LAVENDER)

    @property
    def _home(self) -> int:
        return self.main_button if self.buttons else 0

    @property
    def _hidden_rows(self) -> int:
        return max((self.count - 1) // self.columns + 1 - self.rows, 0)

    @property
    def _bar(self) -> Box:
        left = self.left + self.columns * self.cell_width
        return left, self.top, text.SCREEN - left, self.rows * self.cell_height - 1

    def _moved(self, across: int, down: int) -> int:
        """In a list, left and right are its screen's to use, except among the buttons."""
        index, first, last = self.index, -len(self.buttons), self.count - 1
        if not self.count:
            across, down = across or down, 0
        if across and (self.columns > 1 or index < 0):
            end = self.count if self.columns > 1 else 0
            return first + (index - first + across) % (end - first)
        if not down:
            return index
        is_at_edge = index // self.columns == (last // self.columns if down > 0 else 0)
        if is_at_edge and self.buttons:
            return self.main_button
        if is_at_edge or index < 0:
            return 0 if down > 0 else last
        return min(index + down * self.columns, last)

    def _follow_drag(self) -> None:
        """The rows keep pace with the finger, and so does the middle of the scrollbar's thumb."""
        anchor, y = self.controls.anchor, self.controls.last.y
        if anchor and not self.grip:
            self.grip, self.holds_bar = (anchor[1], self.top_row), is_within(anchor, self._bar)
        if self.grip and self.holds_bar:
            share = (y - self.top) / (self.rows * self.cell_height)
            self._scroll_to(round(share * (self._hidden_rows + self.rows) - self.rows / 2))
        elif self.grip and self.controls.dragged:
            self._scroll_to(self.grip[1] + round((self.grip[0] - y) / self.cell_height))
        if not anchor:
            self.grip = None

    def _scroll_to(self, row: int) -> None:
        self.top_row = min(max(row, 0), self._hidden_rows)
        if self.index >= 0 and self.shown and self.index not in self.shown:
            self.index = self.shown[0]

    def _index_at(self, point: tuple[int, int]) -> int | None:
        boxes = {index: self.box(index) for index in self.shown}
        for index, (_, (x, y, width, height)) in enumerate(self.buttons, -len(self.buttons)):
            boxes[index] = x - 2, y - 4, width + 4, height + 8  # roomier than it looks
        return next((index for index, box in boxes.items() if is_within(point, box)), None)
