"""A board made ready for play: what actors look up as they move. A maze never changes."""

from typing import NamedTuple

from ..boards.board import DOOR, HOUSE, Board, possible_links
from ..directions import ACROSS, DOWN, DX, DY, LEFT, MEMBERS, UP, Cell, Direction
from .pellets import pellets_of
from .units import CELL, Point, cell_of, centre

SMALL_SIDE = 21
USUAL_STARTS = 4
# The places that a ghost can head for in scatter. Each ghost of the cast has the next by default.
CORNERS = ("top right", "top left", "bottom right", "bottom left", "top", "bottom", "left", "right")


class Home(NamedTuple):
    """A ghost's place in the house, with the points that it passes on its way in and out."""

    gate: Point  # the last point outside the house
    way_in: tuple[Point, ...]
    way_out: tuple[Point, ...]


class Start(NamedTuple):
    point: Point
    heading: Direction
    home: Home | None  # None if it starts outside the house


class Landmarks(NamedTuple):
    """What the arcade's maze has that a board file cannot say."""

    player: Point | None
    ghosts: tuple[tuple[Point, Direction], ...]  # the first is outside, on the gate
    fruit: Point | None
    corners: tuple[Cell, ...]
    slow: tuple[Cell, ...] | None
    no_up: tuple[Cell, ...]
    hidden: int  # cells out of sight beyond each end of a tunnel row
    bob: int  # how far a waiting ghost floats up and down


class Maze:
    def __init__(self, board: Board, landmarks: Landmarks | None = None) -> None:
        self.board = board
        self.pellets = pellets_of(board)
        width, height = board.width, board.height
        small = max(width, height) <= SMALL_SIDE
        self.lead = 3 if small else 4  # cells ahead of Pac-Man that an ambush aims
        self.shy_radius = 4 if small else 8

        hidden = landmarks.hidden if landmarks else 0
        # In units: its left edge, and how far an actor goes across or down before wrapping round.
        self.left = -CELL * hidden
        self.across, self.down = CELL * (width + 2 * hidden), CELL * height
        self._exits = _exits(board, hidden)
        self.mouths = _tunnel_mouths(board)  # the cells at each end of a tunnel
        self.slow = self.mouths  # cells where ghosts go at their tunnel speed
        self.no_up: set[Cell] = set()  # cells that a hunting ghost cannot leave upward

        self.player = centre(board.player)
        self.fruit = centre(board.fruit or board.player)
        self.corners: tuple[Cell, ...]
        self.corners = ((width - 1, 0), (0, 0), (width - 1, height - 1), (0, height - 1))
        self.starts, self.homes = _house(board)
        self.bob = 0
        self.eyes_target: Cell | None = None  # if there is none, eyes go home by `home_steps`
        if landmarks:
            self._mark(landmarks)
        middle_x, middle_y = width // 2, height // 2
        self.corners += (
            (middle_x, 0),
            (middle_x, height - 1),
            (0, middle_y),
            (width - 1, middle_y),
        )
        self.symbols = {cell: symbol for symbol, cell in board.symbols}  # those of the mods
        self.gates = {home.gate: home for home in self.homes}
        self.home_steps = board.distances(map(cell_of, self.gates))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and vars(other) == vars(self)

    def exits(self, cell: Cell) -> tuple[Direction, ...]:
        return self._exits[cell[1]][cell[0]]

    def beside(self, cell: Cell, way: Direction) -> Cell:
        """The next cell that way, through a tunnel if need be."""
        left, columns = self.left // CELL, self.across // CELL
        return (cell[0] + DX[way] - left) % columns + left, (cell[1] + DY[way]) % self.board.height

    def wrap(self, point: Point) -> Point:
        """Bring a point that has gone out by a tunnel back in at the other end."""
        return (point[0] - self.left) % self.across + self.left, point[1] % self.down

    def gap(self, a: Point, b: Point) -> int:
        """Units across plus units down, either of which may be shorter through a tunnel."""
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        round_x, round_y = self.across - dx, self.down - dy
        return (dx if dx < round_x else round_x) + (dy if dy < round_y else round_y)

    def slot_for(self, ghost: int) -> int:
        """Which start a ghost has. If there are too few, the rest share those in the house."""
        if ghost < len(self.starts):
            return ghost
        slots = range(len(self.starts))
        shared = [slot for slot in slots if self.starts[slot].home] or slots
        return shared[(ghost - len(slots)) % len(shared)]

    def home_at(self, gate: Point, slot: int) -> Home:
        """Where a ghost that comes home by this gate goes: to its own place, if that is here."""
        own = self.homes[slot]
        return own if own.gate == gate else self.gates[gate]

    def _mark(self, marks: Landmarks) -> None:
        self.player, self.fruit = marks.player or self.player, marks.fruit or self.fruit
        self.corners, self.bob = marks.corners or self.corners, marks.bob
        self.slow = self.slow if marks.slow is None else set(marks.slow)
        self.no_up = set(marks.no_up)
        if not marks.ghosts:
            return
        (gate, heading), *inside = marks.ghosts
        self.eyes_target = cell_of(gate)
        homes = [Home(gate, ((gate[0], bed[1]), bed), (gate,)) for bed, _ in inside]
        self.homes = [homes[0], *homes]
        self.starts = [Start(gate, heading, None)]
        self.starts += [Start(*start, home) for start, home in zip(inside, homes, strict=True)]


def _exits(board: Board, hidden: int) -> list[list[tuple[Direction, ...]]]:
    """A row ends with its hidden cells, so those at x = -1 and -2 are found there too."""
    rows = (board.exits[y * board.width : (y + 1) * board.width] for y in range(board.height))
    return [[MEMBERS[bits] for bits in row] + [ACROSS] * (2 * hidden) for row in rows]


def _tunnel_mouths(board: Board) -> set[Cell]:
    edges = [((0, y), LEFT) for y in range(board.height)]
    edges += [((x, 0), UP) for x in range(board.width)]
    mouths: set[Cell] = set()
    for cell, way in edges:
        if way in MEMBERS[board.exits[board.index(cell)]]:
            mouths |= {cell, board.step(cell, way)}
    return mouths


def _house(board: Board) -> tuple[list[Start], list[Home]]:
    """Where each ghost starts, and where it revives after being eaten."""
    onward = board.ways_out(board.distances([board.player], possible_links(board.symbols)))

    def home(cell: Cell) -> Home:
        path = [cell]
        while path[-1] in onward:
            path.append(onward[path[-1]])
        *inside, gate = map(centre, path)
        return Home(gate, tuple(reversed(inside)), (*inside[1:], gate))

    beds = [cell for cell in onward if board.at(cell) == HOUSE]
    starts, homes = [], []
    for cell in board.ghosts:
        if cell in onward:
            starts.append(Start(centre(cell), DOWN, home(cell)))
        else:
            exits = MEMBERS[board.exits[board.index(cell)]]
            starts.append(Start(centre(cell), LEFT if LEFT in exits else exits[0], None))
        # With no house at all, a ghost revives where it started.
        has_bed = cell in onward and board.at(cell) != DOOR
        homes.append(home(cell if has_bed or not beds else beds[0]))
    return starts, homes
