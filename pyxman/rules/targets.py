"""The four personalities. Each is nothing more than a cell to aim at."""

from ..directions import DX, DY, UP, Cell

BLINKY, PINKY, INKY, CLYDE = range(4)
NAMES = ("BLINKY", "PINKY", "INKY", "CLYDE")


def lead(heading: int, cells: int, overflow: bool = False) -> Cell:
    """The offset to a point ahead of Pac-Man. With the arcade's overflow, up is up and left."""
    if overflow and heading == UP:
        return -cells, -cells
    return DX[heading] * cells, DY[heading] * cells


def pinky_target(pac: Cell, ahead: Cell) -> Cell:
    return pac[0] + ahead[0], pac[1] + ahead[1]


def inky_target(pac: Cell, ahead: Cell, blinky: Cell) -> Cell:
    """Blinky, mirrored through the point half-way to Pinky's target."""
    return 2 * pac[0] + ahead[0] - blinky[0], 2 * pac[1] + ahead[1] - blinky[1]


def clyde_target(pac: Cell, clyde: Cell, radius: int, corner: Cell) -> Cell:
    close = (pac[0] - clyde[0]) ** 2 + (pac[1] - clyde[1]) ** 2 < radius**2
    return corner if close else pac
