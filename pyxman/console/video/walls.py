"""The maze's walls, as a Pyxel tilemap that is worked out from the maze's cells.

Nobody places tiles by hand. The tilemap lies half a cell off the maze, so that each tile covers the
corners of four cells. Each of those is a wall or not, which makes 16 cases, and so 16 tiles can
draw any maze:

    # #      The top two cells are walls, so this tile is number 1 + 2 + 0 + 0 = 3.
    . .      In the sprite sheet, that is the underside of a straight wall.
"""

from itertools import pairwise

import pyxel

from ...boards.board import DOOR, INDOORS, WALL, Grid
from ...directions import ACROSS, DX, DY
from . import tiles
from .colours import BLACK, PINK, WHITE
from .layout import MARGIN, WALL_RADIUS, Layout
from .small_walls import SmallWalls
from .text import SCREEN
from .tiles import EDGE, FILL, PLAIN

PAD = 2  # cells are added on every side: an outer wall if the maze lacks one, and then a blank


class Walls:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.layout = layout  # where the maze is on the screen, and how large its cells are
        self.doors = _door_bars(grid, layout.cell)
        # The tilemap takes its tiles from this image. Copying other art into it gives the walls
        # another world's look, or makes them twinkle, and the tilemap itself never changes.
        self.tile_image = tiles.new_tile_image()
        solid = _surrounded(grid, layout.ring)
        self.map = self._tilemap(solid) if layout.cell == 8 else SmallWalls(solid, layout.cell)
        # Copying a finished picture costs a tenth of drawing its tiles, so one is kept.
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.pictured: tuple[int, ...] = ()  # the arguments of `_redraw` that it shows

    def _tilemap(self, solid: list[bytes]) -> pyxel.Tilemap:
        tilemap = pyxel.Tilemap(len(solid[0]) - 1, len(solid) - 1, self.tile_image)
        for y, (above, below) in enumerate(pairwise(solid)):
            for x in range(len(above) - 1):
                corners = above[x] + 2 * above[x + 1] + 4 * below[x] + 8 * below[x + 1]
                tilemap.pset(x, y, tiles.varied_tile(corners, x, y))
        return tilemap

    def draw(self, edge: int, fill: int, tile_set: int = PLAIN, beat: int = 0) -> None:
        """Draw with a world's tile set, on this beat of its animation, or plain in two colours."""
        if isinstance(self.map, SmallWalls) or tile_set == PLAIN:
            tile_set, beat = PLAIN, 0
        wanted = self.layout.x, self.layout.y, edge, fill, tile_set, beat
        if self.pictured != wanted:
            self.pictured = wanted
            self._redraw(*wanted)
        pyxel.blt(0, 0, self.picture, 0, 0, SCREEN, SCREEN)

    def _redraw(self, x: int, y: int, edge: int, fill: int, tile_set: int, beat: int) -> None:
        picture, cell = self.picture, self.layout.cell
        left, top, width, height = box = self.layout.box()  # the part of the screen to fill
        u, v = left - x - MARGIN + PAD * cell, top - y - MARGIN + PAD * cell  # the same, on the map
        picture.cls(BLACK)
        picture.clip(*box)
        if tile_set == PLAIN:
            picture.pal(EDGE, edge)
            picture.pal(FILL, fill)
        if isinstance(self.map, SmallWalls):
            self.map.draw(picture, left, top, u, v, width, height)
        else:
            tiles.fill_tile_image(self.tile_image, tile_set, beat)
            picture.bltm(left, top, self.map, u, v, width, height)
        picture.pal()
        door_colour = WHITE if edge == PINK else PINK
        for bar_x, bar_y, bar_width, bar_height in self.doors:
            picture.rect(x + bar_x, y + bar_y, bar_width, bar_height, door_colour)
        picture.clip()


def _surrounded(grid: Grid, ring: bool) -> list[bytes]:
    """Rows with 1 for a wall and 0 for none, padded on every side. `ring` adds an outer wall."""
    is_wall = bytes(code == ord(WALL) for code in range(256))  # a table for `translate`
    rows = [row.encode().translate(is_wall) for row in grid.rows]
    # The outer wall has a gap wherever both ends of a row or a column are open: that is a tunnel.
    sides = [bytes([ring and (row[0] or row[-1])]) for row in rows]
    columns = zip(rows[0], rows[-1], strict=True)
    end = bytes([ring, *(ring and (top or bottom) for top, bottom in columns), ring])
    rows = [side + row + side for side, row in zip(sides, rows, strict=True)]
    blank = bytes(len(end))
    return [b"\0" + row + b"\0" for row in (blank, end, *rows, end, blank)]


def _door_bars(grid: Grid, cell: int) -> list[tuple[int, int, int, int]]:
    """A thin box across each door of the ghost house, level with the walls' outer face."""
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
