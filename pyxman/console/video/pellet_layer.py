"""Pellets in sprite memory: an image bank is the only record of which are left.

A cell holds a pellet if its centre pixel is DOT_COLOUR, and a power pellet if the pixel to the
right of that is lit too. Eating erases pixels, and one blit draws all that remain.
"""

import pyxel

from ...boards.board import Grid
from ...directions import Cell
from ...rules.pellets import DOT, EMPTY, POWER_DOT, BytePellets
from .colours import BLACK, PEACH, SILVER, WHITE
from .layout import MARGIN, Layout
from .sprites import ITEM_V, POWER, SHEET

BANK_SIZE = 256
DOT_COLOUR, POWER_COLOUR, GLOW_COLOUR = PEACH, WHITE, SILVER
_COLOUR_OF_KIND = bytes(DOT_COLOUR if kind != EMPTY else BLACK for kind in range(256))
_KIND_OF_COLOUR = bytes(DOT if colour == DOT_COLOUR else EMPTY for colour in range(256))


class PelletLayer:
    def __init__(self, bank: int, cell: int | None = None) -> None:
        self.bank = bank
        self.fixed_cell = cell  # None: as the board's layout has it

    def load(self, grid: Grid, kinds: bytes) -> None:
        cell = self.cell = self.fixed_cell or Layout(grid).cell
        self.columns, self.rows = grid.width, grid.height
        size = [max(BANK_SIZE, side * cell + 2 * MARGIN) for side in (grid.width, grid.height)]
        image = pyxel.images[self.bank]
        if [image.width, image.height] != size:
            pyxel.images[self.bank] = pyxel.Image(*size)
        image = self.image = pyxel.images[self.bank]
        self.pixels = memoryview(image.data_ptr()).cast("B")
        # Live views of the rows of pixels that run through the cells' centres.
        self.lanes = [self.pixels[s.start : s.stop] for s in map(self._centres, range(self.rows))]
        image.cls(BLACK)
        image.pal(DOT_COLOUR, POWER_COLOUR)  # whatever a reskin draws, one dot pixel a cell
        self.powers = [index for index, kind in enumerate(kinds) if kind == POWER_DOT]
        for index in self.powers:
            x, y = self._centre(index % grid.width, index // grid.width)
            image.blt(x - 2, y - 2, SHEET, POWER * 8 + 1, ITEM_V + 1, 5, 5, BLACK)
            image.pset(x + 1, y, POWER_COLOUR)
        image.pal()
        colours = kinds.translate(_COLOUR_OF_KIND)
        for y in range(grid.height):
            self.pixels[self._centres(y)] = colours[y * grid.width : (y + 1) * grid.width]

    def dump(self) -> bytes:
        centres = b"".join(bytes(lane[:: self.cell]) for lane in self.lanes)
        kinds = bytearray(centres.translate(_KIND_OF_COLOUR))
        for index in self.powers:
            kinds[index] = self._kind((index % self.columns, index // self.columns))
        return bytes(kinds)

    def copy(self) -> BytePellets:
        return BytePellets(self.columns, self.dump())

    def take(self, cell: Cell) -> int:
        kind, (x, y) = self._kind(cell), self._centre(*cell)
        if kind == POWER_DOT:
            self.image.rect(x - 2, y - 2, 5, 5, BLACK)
        elif kind == DOT:
            self.image.pset(x, y, BLACK)
        return kind

    def count(self) -> int:
        return b"".join(self.lanes).count(DOT_COLOUR)

    def draw(self, x: int, y: int, box: tuple[int, int, int, int], glow: int) -> None:
        """The part that shows in `box`, with the layer's origin at this place on the screen."""
        left, top, width, height = box
        pyxel.pal(GLOW_COLOUR, glow)
        pyxel.blt(left, top, self.bank, left - x, top - y, width, height, BLACK)
        pyxel.pal()

    def _kind(self, cell: Cell) -> int:
        x, y = self._centre(*cell)
        if self.image.pget(x, y) != DOT_COLOUR:
            return EMPTY
        return DOT if self.image.pget(x + 1, y) == BLACK else POWER_DOT

    def _centre(self, x: int, y: int) -> tuple[int, int]:
        return MARGIN + x * self.cell, MARGIN + y * self.cell

    def _centres(self, y: int) -> slice:
        """Where one row of cells has its centres in the image's memory."""
        start = (MARGIN + y * self.cell) * self.image.width + MARGIN
        return slice(start, start + self.columns * self.cell, self.cell)
