"""Pellets in sprite memory: an image bank is the only record of which are left.

This is an old PICO-8 trick. There is no list of pellets. They are drawn once into a spare image.
The rules ask that image what a cell holds, eating erases pixels, and one blit draws the rest.

A cell holds a pellet if its centre pixel is DOT_COLOUR. It is a power pellet if the pixel to the
right of that is POWER_COLOUR. The rest of a pellet's art is only for show.
"""

from collections.abc import Iterable

import pyxel

from ...boards.board import Grid
from ...directions import Cell
from ...rules.pellets import DOT, EMPTY, POWER_DOT, BytePellets
from .colours import BLACK, PEACH, SILVER, WHITE
from .layout import MARGIN, Layout
from .sheet_parts import PELLET, POWER, SHEET
from .sprites import has_pellet_art

BANK_SIZE = 256
ART_CELL = 6  # in smaller cells than this, a pellet is one pixel even if the sheet has art for it
DOT_COLOUR, POWER_COLOUR, GLOW_COLOUR = PEACH, WHITE, SILVER
# Tables for `bytes.translate`, which turns a whole maze's kinds into colours, or back, at once.
_COLOUR_OF_KIND = bytes(DOT_COLOUR if kind != EMPTY else BLACK for kind in range(256))
_KIND_OF_COLOUR = bytes(DOT if colour == DOT_COLOUR else EMPTY for colour in range(256))


class PelletLayer:
    def __init__(self, bank: int, cell: int | None = None) -> None:
        self.bank = bank  # the number of one of Pyxel's image banks
        self.fixed_cell = cell  # a cell's size in pixels, if not the largest that fits
        self.shape = (0, 0, 0)  # the columns, rows and cell size that the bank is set up for

    def kind(self, cell: Cell) -> int:
        """Read from the pixels what this cell holds."""
        x, y = self._centre(*cell)
        if self.image.pget(x, y) != DOT_COLOUR:
            return EMPTY
        return POWER_DOT if self.image.pget(x + 1, y) == POWER_COLOUR else DOT

    def take(self, cell: Cell) -> int:
        """Erase whatever this cell holds, and return its kind. The rules call this to eat."""
        kind, (x, y) = self.kind(cell), self._centre(*cell)
        if kind == POWER_DOT or (kind == DOT and self.has_art):
            self.image.rect(x - 2, y - 2, 5, 5, BLACK)
        elif kind == DOT:
            self.image.pset(x, y, BLACK)
        return kind

    def put(self, cell: Cell) -> None:
        if self.has_art and self.kind(cell) == EMPTY:
            self._draw_art([cell])
        self.image.pset(*self._centre(*cell), DOT_COLOUR)

    def count(self) -> int:
        """Count the pellets' centre pixels. When this reaches 0, the maze is clear."""
        return self._centres().count(DOT_COLOUR)

    def draw(self, x: int, y: int, box: tuple[int, int, int, int], glow: int) -> None:
        """Draw the part that shows in `box`, with the image's top left corner at (x, y)."""
        left, top, width, height = box
        pyxel.pal(GLOW_COLOUR, glow)  # swapping one colour makes every power pellet pulse
        pyxel.blt(left, top, self.bank, left - x, top - y, width, height, BLACK)
        pyxel.pal()

    def load(self, grid: Grid, kinds: bytes) -> None:
        """Draw a maze's pellets into the bank. `kinds` has a byte for each cell, row by row."""
        shape = grid.width, grid.height, self.fixed_cell or Layout(grid).cell
        if shape != self.shape:
            self.shape = shape
            self._fit(*shape)
        image = self.image
        image.cls(BLACK)
        if self.has_art:
            dots = (index for index, kind in enumerate(kinds) if kind == DOT)
            self._draw_art((index % grid.width, index // grid.width) for index in dots)

        # Power pellets come from the sprite sheet. Their art must not hold the pellets' colour.
        self.powers = [index for index, kind in enumerate(kinds) if kind == POWER_DOT]
        image.pal(DOT_COLOUR, POWER_COLOUR)
        for index in self.powers:
            x, y = self._centre(index % grid.width, index // grid.width)
            image.blt(x - 2, y - 2, SHEET, POWER.x + 1, POWER.y + 1, 5, 5, BLACK)
            image.pset(x + 1, y, POWER_COLOUR)
        image.pal()

        colours = kinds.translate(_COLOUR_OF_KIND)
        for row, lane in enumerate(self.lanes):
            lane[:] = colours[row * grid.width : (row + 1) * grid.width]

    def dump(self) -> bytes:
        """Read the pellets back out of the pixels, in the form that `load` takes."""
        kinds = bytearray(self._centres().translate(_KIND_OF_COLOUR))
        for index in self.powers:
            kinds[index] = self.kind((index % self.columns, index // self.columns))
        return bytes(kinds)

    def copy(self) -> BytePellets:
        """A copy of a game is never drawn, so it keeps its pellets in plain bytes."""
        return BytePellets(self.columns, self.dump())

    def _fit(self, columns: int, rows: int, cell: int) -> None:
        """Set the bank up for mazes of this shape."""
        self.columns, self.cell = columns, cell
        size = [max(BANK_SIZE, side * cell + 2 * MARGIN) for side in (columns, rows)]
        if [pyxel.images[self.bank].width, pyxel.images[self.bank].height] != size:
            pyxel.images[self.bank] = pyxel.Image(*size)  # a huge maze needs a larger bank
        self.image = pyxel.images[self.bank]

        # Each lane is a live view of the centre pixels of one row of cells.
        pixels = memoryview(self.image.data_ptr()).cast("B")
        starts = (y * size[0] + x for x, y in (self._centre(0, row) for row in range(rows)))
        self.lanes = [pixels[start : start + columns * cell : cell] for start in starts]

        suits_art = cell >= ART_CELL and not self.fixed_cell  # 1K fixes it, and is plain
        self.has_art = suits_art and has_pellet_art()

    def _draw_art(self, cells: Iterable[Cell]) -> None:
        """Without POWER_COLOUR, which could make a pellet read as a power pellet."""
        self.image.pal(POWER_COLOUR, DOT_COLOUR)
        for cell in cells:
            x, y = self._centre(*cell)
            self.image.blt(x - 2, y - 2, SHEET, PELLET.x + 1, PELLET.y + 1, 5, 5, BLACK)
        self.image.pal()

    def _centres(self) -> bytes:
        return b"".join(map(bytes, self.lanes))

    def _centre(self, x: int, y: int) -> tuple[int, int]:
        """The pixel at the centre of a cell."""
        return MARGIN + x * self.cell, MARGIN + y * self.cell
