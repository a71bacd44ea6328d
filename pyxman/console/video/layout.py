"""How a board sits on the one screen, which is never resized or scaled.

The board's picture has the centre of cell (x, y) at (x * cell + MARGIN, y * cell + MARGIN).
"""

from enum import Enum, auto

from ...boards.board import WALL, Grid
from ...rules.units import CELL, CENTRE_X, CENTRE_Y, Point
from .text import BAR, SCREEN

MARGIN = 4
ABOVE_FOOT = SCREEN - 2 * BAR - 1  # the height between the top bar and a line along the bottom
# How far a wall reaches from its cell's centre. Each leaves room in a corridor for a 7x7 sprite.
WALL_RADIUS = {8: 3, 7: 2, 6: 1, 5: 1, 4: 0}


class Room(Enum):
    """Where a maze leaves room for the lives and the fruit."""

    FOOT = auto()
    BOTH_SIDES = auto()
    RIGHT_SIDE = auto()
    NONE = auto()  # there is no room, so they go in the top bar as two numbers


FOOT, BOTH_SIDES, RIGHT_SIDE, NONE = Room


class Layout:
    def __init__(self, grid: Grid, editing: bool = False) -> None:
        """For `editing`, leave the bottom line clear, and ignore where the walls happen to be."""
        self.ring = not editing and _needs_ring(grid)
        tall = ABOVE_FOOT if editing else SCREEN - BAR
        for cell, radius in WALL_RADIUS.items():
            # The rim is what lies beyond the centres of the outermost cells.
            self.cell, self.rim = cell, cell + radius if self.ring and cell < 8 else radius
            self.width = (grid.width - 1) * cell + 2 * self.rim + 1
            self.height = (grid.height - 1) * cell + 2 * self.rim + 1
            self.scrolls = self.width > SCREEN or self.height > tall
            self.room = FOOT if self.scrolls or editing else self._room()
            if not self.scrolls and (self.room != NONE or cell == 8):
                break
        self.view_width = SCREEN - BAR if self.room == RIGHT_SIDE else SCREEN
        self.view_height = ABOVE_FOOT if self.room == FOOT else SCREEN - BAR
        spare = self.view_height - self.height
        # Where the picture's origin is on the screen.
        self.x = (self.view_width - self.width + 1) // 2 + self.rim - MARGIN
        self.y = BAR + (spare // 2 if self.room == FOOT else spare) + self.rim - MARGIN

    def _room(self) -> Room:
        if self.height < SCREEN - 2 * BAR:
            return FOOT
        if self.width < SCREEN - 2 * BAR:
            return BOTH_SIDES
        if self.cell == 8:
            return NONE
        return RIGHT_SIDE if self.width <= SCREEN - BAR else NONE

    def look_at(self, x: int, y: int) -> None:
        """Scroll to put this point of the picture as near the middle as the edges allow."""
        start = self.rim - MARGIN
        if self.width > SCREEN:
            self.x = max(min(SCREEN // 2 - x, start), start + SCREEN - self.width)
        if self.height > self.view_height:
            lowest = start + self.view_height - self.height
            self.y = BAR + max(min(self.view_height // 2 - y, start), lowest)

    def of_point(self, point: Point) -> tuple[int, int]:
        """Where a point of the rules is on the screen."""
        x, y = (point[0] - CENTRE_X) * self.cell, (point[1] - CENTRE_Y) * self.cell
        return self.x + MARGIN + x // CELL, self.y + MARGIN + y // CELL

    def of_cell(self, x: int, y: int) -> tuple[int, int]:
        return self.x + MARGIN + x * self.cell, self.y + MARGIN + y * self.cell

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        offset = self.cell // 2 - MARGIN
        return (x - self.x + offset) // self.cell, (y - self.y + offset) // self.cell

    def box(self) -> tuple[int, int, int, int]:
        """The part of the screen that the board covers: left, top, width, height."""
        left, top = self.x + MARGIN - self.rim, self.y + MARGIN - self.rim
        right = min(left + self.width, SCREEN)
        bottom = min(top + self.height, BAR + self.view_height)
        left, top = max(left, 0), max(top, BAR)
        return left, top, right - left, bottom - top


def _needs_ring(grid: Grid) -> bool:
    """Whether a corridor runs into, or along, an edge that has no wall drawn on it."""
    sides = ["".join(row[end] for row in grid.rows) for end in (0, -1)]
    for near, far in (sides, (grid.rows[0], grid.rows[-1])):
        if [s == WALL for s in near] != [s == WALL for s in far] or near[0] != WALL:
            return True
    return False
