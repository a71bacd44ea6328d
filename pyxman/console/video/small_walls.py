"""The walls of a maze too large for tiles of 8 pixels. They are painted into an image instead."""

from functools import cache

import pyxel

from .colours import BLACK
from .layout import WALL_RADIUS
from .tiles import EDGE, FILL


class SmallWalls:
    def __init__(self, solid: list[bytes], cell: int) -> None:
        """`solid` has 1 for each wall cell, and `cell` is the size of one in pixels."""
        self.solid, self.cell = solid, cell
        self.image = pyxel.Image(len(solid[0]) * cell, len(solid) * cell)
        self.painted: set[int] = set()  # a huge maze's rows are painted as they scroll into view

    def draw(self, onto: pyxel.Image, x: int, y: int, u: int, v: int, w: int, h: int) -> None:
        """As `bltm` would draw a tilemap of them."""
        cell = self.cell
        for row in range(max(v // cell, 1), min((v + h) // cell + 2, len(self.solid) - 1)):
            if row not in self.painted:
                self._paint(row)
        onto.blt(x, y, self.image, u + cell // 2, v + cell // 2, w, h)

    def _paint(self, y: int) -> None:
        self.painted.add(y)
        cell, (above, row, below) = self.cell, self.solid[y - 1 : y + 2]
        for x in range(1, len(row) - 1):
            if row[x]:
                around = above[x - 1 : x + 2] + row[x - 1 : x + 2] + below[x - 1 : x + 2]
                self.image.blt(x * cell, y * cell, _small_tile(around, cell), 0, 0, cell, cell)


@cache
def _small_tile(around: bytes, cell: int) -> pyxel.Image:
    """A wall cell of under 8 pixels, drawn to suit the 3x3 cells around it."""
    radius, middle = WALL_RADIUS[cell], cell // 2
    # For each pixel, and one more on each side: before, within or after the wall's core.
    zones = [(p > middle + radius) + (p >= middle - radius) for p in range(-1, cell + 1)]
    inside = [[around[3 * j + i] & around[3 + i] & around[3 * j + 1] for i in zones] for j in zones]
    tile = pyxel.Image(cell, cell)
    for y in range(1, cell + 1):
        for x in range(1, cell + 1):
            across, down = inside[y][x - 1] + inside[y][x + 1], inside[y - 1][x] + inside[y + 1][x]
            rounded_off = across == down == 1
            # Three pixels thick, a wall is edged only above and left, or it would be all edge.
            lit = not (inside[y - 1][x] and inside[y][x - 1]) if radius == 1 else across + down < 4
            colour = EDGE if lit else FILL
            tile.pset(x - 1, y - 1, colour if inside[y][x] and not rounded_off else BLACK)
    return tile
