"""A board's walls, picked from its data."""

from functools import cache
from itertools import pairwise

import pyxel

from ...boards.board import DOOR, INDOORS, WALL, Grid
from ...directions import ACROSS, DX, DY
from . import tiles
from .colours import BLACK, PINK, WHITE
from .layout import MARGIN, WALL_RADIUS, Layout
from .text import SCREEN
from .tiles import EDGE, FILL, PLAIN

PAD = 2  # cells of surroundings: a ring of wall if the board needs one, then nothing


class Walls:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.layout = layout
        self.solid = _surrounded(grid, layout.ring)
        self.doors = _door_bars(grid, layout.cell)
        self.hand = tiles.new_hand()
        self.tilemap = self._tilemap() if layout.cell == 8 else None
        if not self.tilemap:
            size = len(self.solid[0]) * layout.cell, len(self.solid) * layout.cell
            self.image = pyxel.Image(*size)
            self.painted: set[int] = set()
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.pictured: tuple[int, ...] = ()  # the place and the look that it was drawn for

    def draw(self, edge: int, fill: int, tile_set: int = PLAIN, beat: int = 0) -> None:
        """The colours are for plain walls, which are all that a maze of small cells can have."""
        if not self.tilemap or tile_set == PLAIN:
            tile_set, beat = PLAIN, 0
        wanted = self.layout.x, self.layout.y, edge, fill, tile_set, beat
        if self.pictured != wanted:
            self.pictured = wanted
            self._redraw(*wanted)
        pyxel.blt(0, 0, self.picture, 0, 0, SCREEN, SCREEN)  # a tenth of the cost of the tiles

    def _redraw(self, x: int, y: int, edge: int, fill: int, tile_set: int, beat: int) -> None:
        picture, cell = self.picture, self.layout.cell
        left, top, width, height = box = self.layout.box()
        u, v = left - x - MARGIN + PAD * cell, top - y - MARGIN + PAD * cell
        picture.cls(BLACK)
        picture.clip(*box)
        if tile_set == PLAIN and (edge, fill) != (EDGE, FILL):
            picture.pal(EDGE, edge)
            picture.pal(FILL, fill)
        if self.tilemap:
            tiles.deal(self.hand, tile_set, beat)
            picture.bltm(left, top, self.tilemap, u, v, width, height)
        else:
            self._paint(range(v // cell, (v + height) // cell + 2))  # a huge board, as it scrolls
            picture.blt(left, top, self.image, u + cell // 2, v + cell // 2, width, height)
        picture.pal()
        colour = WHITE if edge == PINK else PINK
        for bar_x, bar_y, bar_width, bar_height in self.doors:
            picture.rect(x + bar_x, y + bar_y, bar_width, bar_height, colour)
        picture.clip()

    def _tilemap(self) -> pyxel.Tilemap:
        solid = self.solid
        tilemap = pyxel.Tilemap(len(solid[0]) - 1, len(solid) - 1, self.hand)
        for y, (above, below) in enumerate(pairwise(solid)):
            for x in range(len(above) - 1):
                corners = above[x] + 2 * above[x + 1] + 4 * below[x] + 8 * below[x + 1]
                tilemap.pset(x, y, tiles.dealt_tile(corners, x, y))
        return tilemap

    def _paint(self, rows: range) -> None:
        cell, solid = self.layout.cell, self.solid
        for y in rows:
            if 0 < y < len(solid) - 1 and y not in self.painted:
                self.painted.add(y)
                above, row, below = solid[y - 1 : y + 2]
                for x in range(1, len(row) - 1):
                    if row[x]:
                        around = above[x - 1 : x + 2] + row[x - 1 : x + 2] + below[x - 1 : x + 2]
                        tile = _small_tile(around, cell)
                        self.image.blt(x * cell, y * cell, tile, 0, 0, cell, cell)


def _surrounded(grid: Grid, ring: bool) -> list[bytes]:
    """1 for wall and 0 for none, with PAD more cells on every side."""
    is_wall = bytes(code == ord(WALL) for code in range(256))
    rows = [row.encode().translate(is_wall) for row in grid.rows]
    # The ring is open only where a tunnel goes through it.
    rows = [(side := bytes([ring and row[0] | row[-1]])) + row + side for row in rows]
    end = bytes(ring and a | b for a, b in zip(rows[0][1:-1], rows[-1][1:-1], strict=True))
    end = bytes([ring]) + end + bytes([ring])
    nothing = bytes(len(end))
    return [b"\0" + row + b"\0" for row in (nothing, end, *rows, end, nothing)]


def _door_bars(grid: Grid, cell: int) -> list[tuple[int, int, int, int]]:
    """A line across each door, level with the outer face of the walls beside it."""
    radius = WALL_RADIUS[cell]
    reach = cell - radius - 1
    bars = []
    for x, y in grid.find(DOOR):
        outside = (d for d in range(4) if grid.at(grid.step((x, y), d)) not in INDOORS + WALL)
        way = next(outside, 0)
        bar_x, bar_y = MARGIN + x * cell + DX[way] * radius, MARGIN + y * cell + DY[way] * radius
        if way in ACROSS:
            bars.append((bar_x, bar_y - reach, 1, 2 * reach + 1))
        else:
            bars.append((bar_x - reach, bar_y, 2 * reach + 1, 1))
    return bars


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
