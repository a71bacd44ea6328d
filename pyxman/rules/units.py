"""Time is counted in ticks, and space in units, eight to a cell. Both are whole numbers."""

from ..directions import DX, DY, Cell, Direction

Point = tuple[int, int]

FPS = 60  # ticks a second
CELL = 8  # units
CENTRE_X, CENTRE_Y = 3, 4  # where a cell's centre lies within it, as in the arcade
FULL_STEP = 80  # speeds are percentages of the arcade's; 80 moves one unit a tick


def cell_of(point: Point) -> Cell:
    return point[0] // CELL, point[1] // CELL


def centre(cell: Cell) -> Point:
    return CELL * cell[0] + CENTRE_X, CELL * cell[1] + CENTRE_Y


def moved(point: Point, way: Direction, units: int = 1) -> Point:
    return point[0] + units * DX[way], point[1] + units * DY[way]


def to_centre(point: Point, way: Direction) -> int:
    """How far that way the centre of the point's cell lies; negative once it is passed."""
    return (CENTRE_X - point[0] % CELL) * DX[way] + (CENTRE_Y - point[1] % CELL) * DY[way]
