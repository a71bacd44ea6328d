"""A small picture of a whole maze."""

from collections.abc import Iterable

import pyxel

from ...boards.board import DOOR, HOUSE, PELLET, POWER, WALL, Board, Draft
from ...console.video.colours import (
    BLACK,
    BLUE,
    GREEN,
    NAVY,
    PEACH,
    PINK,
    PLUM,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from ...directions import Cell

MOST_ZOOM = 6
SQUARES = {WALL: BLUE, HOUSE: PLUM, DOOR: PINK}


class Thumbnail:
    """Each cell is `zoom` pixels wide. Of a huge maze, only one cell in `skip` is drawn."""

    def __init__(self, maze: Board | Draft, width: int, height: int) -> None:
        self.zoom = zoom = max(min(width // maze.width, height // maze.height, MOST_ZOOM), 1)
        self.skip = skip = max(-(-maze.width // width), -(-maze.height // height))
        rows = [row[::skip] for row in maze.rows[::skip]]
        self.image = pyxel.Image(len(rows[0]) * zoom, len(rows) * zoom)
        for y, row in enumerate(rows):
            for x, symbol in enumerate(row):
                self.image.rect(x * zoom, y * zoom, zoom, zoom, SQUARES.get(symbol, BLACK))
                if symbol == POWER:
                    self._spot((x * skip, y * skip), WHITE, max(zoom - 2, min(zoom, 2)))
                elif symbol == PELLET and zoom > 1:
                    self._spot((x * skip, y * skip), PEACH if zoom > 2 else SLATE, 1 + (zoom > 5))
        if zoom > 2:
            self._hollow_walls(rows)
        ghosts = [(ghost, RED) for ghost in maze.ghosts]
        for cell, colour in (*ghosts, (maze.fruit, GREEN), (maze.player, YELLOW)):
            if cell:
                self._spot(cell, colour, zoom - 2 if zoom > 4 else zoom)

    def draw(self, x: int, y: int, marked: Iterable[Cell] = (), colour: int = RED) -> None:
        """Centred on a point, with any marked cells filled in."""
        image, zoom, skip = self.image, self.zoom, self.skip
        left, top = x - image.width // 2, y - image.height // 2
        pyxel.blt(left, top, image, 0, 0, image.width, image.height)
        for cell_x, cell_y in marked:
            dx, dy = cell_x // skip * zoom, cell_y // skip * zoom
            pyxel.rect(left + dx, top + dy, zoom, zoom, colour)

    def _spot(self, cell: Cell, colour: int, size: int) -> None:
        x, y = (n // self.skip * self.zoom + (self.zoom - size) // 2 for n in cell)
        self.image.rect(x, y, size, size, colour)

    def _hollow_walls(self, rows: list[str]) -> None:
        """Darken all of each wall but its outline."""
        zoom = self.zoom
        for y, row in enumerate(rows):
            for x in (x for x, symbol in enumerate(row) if symbol == WALL):
                right = row[x + 1 : x + 2] == WALL
                down = y + 1 < len(rows) and rows[y + 1][x] == WALL
                left, top, inner = x * zoom + 1, y * zoom + 1, zoom - 2
                self.image.rect(left, top, zoom if right else inner, inner, NAVY)
                self.image.rect(left, top, inner, zoom if down else inner, NAVY)
                if right and down and rows[y + 1][x + 1] == WALL:
                    self.image.rect(left, top, zoom, zoom, NAVY)
