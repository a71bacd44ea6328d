"""A board made ready for play: the tables that actors look up as they move.

Actors move in units, eight to a cell, so the cell of the point (x, y) is (x >> 3, y >> 3).
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..boards.board import DOOR, HOUSE, Board
from ..directions import DOWN, LEFT, MEMBERS, RIGHT, UP, Cell
from .pellets import pellets_of

Point = tuple[int, int]

CENTRE_X, CENTRE_Y = 3, 4  # where a cell's centre lies within it, as in the arcade
EXITS, SLOW, NO_UP = 15, 16, 32  # the bits of an entry in Maze.tiles
SMALL_SIDE = 21


class Berth(NamedTuple):
    """A ghost's place in the house, with the points that it passes on its way in and out."""

    gate: Point  # the last point outside
    way_in: tuple[Point, ...]
    way_out: tuple[Point, ...]


class Start(NamedTuple):
    point: Point
    heading: int
    berth: Berth | None  # None: outside the house


@dataclass(frozen=True)
class Landmarks:
    """What the arcade's maze has that a board file cannot say."""

    player: Point
    ghosts: tuple[tuple[Point, int], ...]  # start and heading; the first is outside, on the gate
    fruit: Point
    corners: tuple[Cell, ...]
    slow: tuple[Cell, ...]
    no_up: tuple[Cell, ...]
    hidden: int  # cells out of sight beyond each end of a tunnel row
    bob: int  # how far a waiting ghost floats up and down


class Maze:
    def __init__(self, board: Board, theme: int = 0, landmarks: Landmarks | None = None) -> None:
        self.board = board
        self.theme = theme  # which colours the walls are drawn in
        self.pellets = pellets_of(board)
        width, height = board.width, board.height
        small = max(width, height) <= SMALL_SIDE
        self.lead = 3 if small else 4
        self.shy_radius = 4 if small else 8

        hidden = landmarks.hidden if landmarks else 0
        self.left, self.right, self.bottom = -8 * hidden, 8 * (width + hidden), 8 * height
        self.tiles = _tiles(board, hidden)

        self.player = centre(board.player)
        self.fruit = centre(board.fruit or board.player)
        self.corners: tuple[Cell, ...]
        self.corners = ((width - 1, 0), (0, 0), (width - 1, height - 1), (0, height - 1))
        self.starts, self.berths = _house(board)
        self.bob = 0
        self.eyes_target: Cell | None = None  # None: eyes follow `home_steps`
        if landmarks:
            self._mark(landmarks)
        self.gates = {berth.gate: berth for berth in self.berths}
        self.home_steps = board.distances((x >> 3, y >> 3) for x, y in self.gates)

    def exits(self, cell: Cell) -> int:
        return self.tiles[cell[1]][cell[0]] & EXITS

    def wrap(self, x: int, y: int) -> Point:
        return (x - self.left) % (self.right - self.left) + self.left, y % self.bottom

    def berth_at(self, gate: Point, ghost: int) -> Berth:
        """Where a ghost that comes home by this gate goes: to its own place, if that is here."""
        own = self.berths[ghost]
        return own if own.gate == gate else self.gates[gate]

    def _mark(self, marks: Landmarks) -> None:
        self.player, self.fruit = marks.player, marks.fruit
        self.corners, self.bob = marks.corners, marks.bob
        for flag, cells in ((SLOW, marks.slow), (NO_UP, marks.no_up)):
            for x, y in cells:
                self.tiles[y][x] |= flag
        (gate, heading), *inside = marks.ghosts
        self.eyes_target = gate[0] >> 3, gate[1] >> 3
        berths = [Berth(gate, ((gate[0], bed[1]), bed), (gate,)) for bed, _ in inside]
        self.berths = [berths[0], *berths]
        self.starts = [Start(gate, heading, None)]
        self.starts += [Start(*start, berth) for start, berth in zip(inside, berths, strict=True)]


def centre(cell: Cell) -> Point:
    return 8 * cell[0] + CENTRE_X, 8 * cell[1] + CENTRE_Y


def _tiles(board: Board, hidden: int) -> list[bytearray]:
    """Each cell's exits and flags. A row ends with its hidden cells, so `row[-1]` is one too."""
    width = board.width
    tiles = [bytearray(board.exits[y * width : (y + 1) * width]) for y in range(board.height)]
    for row in tiles:
        if row[0] >> LEFT & 1:
            row[0] |= SLOW
            row[-1] |= SLOW
        row.extend([1 << LEFT | 1 << RIGHT | SLOW] * (2 * hidden))
    for x in range(width):
        if tiles[0][x] >> UP & 1:
            tiles[0][x] |= SLOW
            tiles[-1][x] |= SLOW
    return tiles


def _house(board: Board) -> tuple[list[Start], list[Berth]]:
    """Where each ghost starts, and where it revives."""
    onward = board.ways_out(board.distances([board.player]))

    def berth(cell: Cell) -> Berth:
        path = [cell]
        while path[-1] in onward:
            path.append(onward[path[-1]])
        *inside, gate = map(centre, path)
        return Berth(gate, tuple(reversed(inside)), (*inside[1:], gate))

    beds = [cell for cell in onward if board.at(cell) == HOUSE]
    starts, berths = [], []
    for cell in board.ghosts:
        if cell in onward:
            starts.append(Start(centre(cell), DOWN, berth(cell)))
        else:
            exits = MEMBERS[board.exits[board.index(cell)]]
            starts.append(Start(centre(cell), LEFT if LEFT in exits else exits[0], None))
        # With no house at all, a ghost revives where it started.
        has_bed = cell in onward and board.at(cell) != DOOR
        berths.append(berth(cell if has_bed or not beds else beds[0]))
    return starts, berths
