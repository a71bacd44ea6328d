"""The board: a fixed middle, and a half on each side of it. docs/rush.md has a half's format."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ...boards.board import FLOOR, FRUIT, PELLET, POWER, WALL, Board, BoardError, Grid
from ...directions import Cell
from ...rules.maze import Maze

SLEEPER, SOCKET, GAP, CROSSING = "z+,>"
SIZE, HALF_WIDTH = 15, 7
SPINE = "#H-         -H#"  # the middle column from top to bottom, with a house at each end
CROSSINGS = (3, 7, 11)  # the halves open onto the middle column on these rows
START = (7, 3)
HOMES = ((7, 13), (7, 1), (7, 13), (7, 1))  # each hunter waits in one of the two houses

_AS_CELLS = str.maketrans(dict.fromkeys(FRUIT + SLEEPER + SOCKET + GAP + CROSSING + POWER, FLOOR))


class Side(IntEnum):
    WEST = 0
    EAST = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is among those that change when this side is redrawn."""
        return self.mirrored(cell)[0] < HALF_WIDTH - 1

    def mirrored(self, cell: Cell) -> Cell:
        """Where a cell of a half, which is drawn for the west, lies on this side."""
        return (SIZE - 1 - cell[0], cell[1]) if self else cell


WEST, EAST = Side


class Half(NamedTuple):
    rows: tuple[str, ...]  # walls, floor and the trail's pellets
    # The pellets' line, crossing to crossing; the fruit appears at its start.
    trail: tuple[Cell, ...]
    sleepers: tuple[Cell, ...]
    socket: Cell  # the place for a power pellet
    powered: bool  # whether the socket starts with a power pellet in it

    def on(self, side: Side) -> "Half":
        if side is WEST:
            return self
        return Half(
            tuple(row[::-1] for row in self.rows),
            tuple(map(side.mirrored, self.trail)),
            tuple(map(side.mirrored, self.sleepers)),
            side.mirrored(self.socket),
            self.powered,
        )


@lru_cache(maxsize=64)  # looking ahead and rewinding meet the same pairs again and again
def joined(west: Half, east: Half) -> Maze:
    rows = tuple(map("".join, zip(west.rows, SPINE, east.rows, strict=True)))
    return Maze(Board(rows, START, HOMES))


def read_half(text: str) -> Half:
    """Read a half's file, which is drawn for the west. Any two valid halves fit together."""
    drawing = Grid(tuple(line.strip() for line in text.strip().splitlines()))
    _check_frame(drawing)
    starts, sockets = drawing.find(FRUIT), drawing.find(POWER + SOCKET)
    if len(starts) != 1 or len(sockets) != 1:
        raise BoardError(f"there must be one {FRUIT}, and one {POWER} or {SOCKET}")
    half = Half(
        rows=tuple(row.translate(_AS_CELLS) for row in drawing.rows),
        trail=_follow_trail(drawing, starts[0]),
        sleepers=tuple(drawing.find(SLEEPER)),
        socket=sockets[0],
        powered=drawing.at(sockets[0]) == POWER,
    )
    _check_corridors(Grid(half.rows))
    return half


def _check_frame(drawing: Grid) -> None:
    if [len(row) for row in drawing.rows] != [HALF_WIDTH] * SIZE:
        raise BoardError(f"a half must be {SIZE} lines of {HALF_WIDTH} symbols")
    for y, row in enumerate(drawing.rows):
        inside = WALL if y in (0, SIZE - 1) else WALL + FLOOR + PELLET + POWER + "Fz+,"
        end = CROSSING if y in CROSSINGS else WALL
        if row[0] != WALL or row[-1] != end or set(row[1:-1]) - set(inside):
            raise BoardError(f"line {y + 1} must be {WALL}, five of {inside!r}, and {end}")


def _follow_trail(drawing: Grid, start: Cell) -> tuple[Cell, ...]:
    trail, unvisited = [start], set(drawing.find(PELLET + GAP + POWER))
    while onward := [cell for cell in drawing.beside(trail[-1]) if cell in unvisited]:
        trail.append(min(onward, key=lambda cell: drawing.at(cell) == POWER))
        unvisited.remove(trail[-1])
    if drawing.at(trail[-1]) == POWER:  # a power pellet beside the trail's end is no part of it
        trail.pop()
    ends = {trail[0], trail[-1]} & {(HALF_WIDTH - 2, y) for y in CROSSINGS}
    if len(ends) < 2 or not drawing.find(PELLET) or set(drawing.find(PELLET)) - set(trail):
        raise BoardError(f"the pellets must lead in one line from {FRUIT}, crossing to crossing")
    return tuple(trail)


def _check_corridors(grid: Grid) -> None:
    """Pac-Man cannot turn back with a train behind him, so a dead end would be a trap."""
    mouths = [(HALF_WIDTH - 1, y) for y in CROSSINGS]
    reach = grid.distances(mouths)
    for cell in grid.find(FLOOR + PELLET):
        ways = grid.exits[grid.index(cell)].bit_count() + (cell in mouths)
        if ways < 2 or reach[grid.index(cell)] < 0:
            raise BoardError(f"line {cell[1] + 1} has a dead end, or a place that is walled off")
