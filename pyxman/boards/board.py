"""A board: what each cell holds, and where everyone starts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from ..directions import DOWN, DX, DY, LEFT, MEMBERS, RIGHT, UP, Cell

WALL, PELLET, POWER, FLOOR, DOOR, HOUSE = "#.o -H"
PLAYER, GHOST, FRUIT = "PGF"  # marks in a drawing; a Board keeps them apart from its cells
CORRIDOR = PELLET + POWER + FLOOR
INDOORS = DOOR + HOUSE  # only ghosts may go here
SYMBOLS = WALL + CORRIDOR + INDOORS + PLAYER + GHOST + FRUIT

MIN_SIDE, MAX_SIDE = 3, 256
MAX_GHOSTS = 32
UNREACHED = -1

T = TypeVar("T")
Link = tuple[Cell, Cell]  # a way from one cell to another that a mod opens, such as a warp
Symbols = tuple[tuple[str, Cell], ...]  # the mods' symbols in a maze, each with its cell


class BoardError(ValueError):
    """Why a board cannot be played, in one line, and the cells to blame if any are."""

    def __init__(self, message: str, cells: Sequence[Cell] = (), gist: str = "") -> None:
        super().__init__(message)
        self.cells = cells
        self.gist = gist  # the same in a few words, for where there is room for no more


def too_big() -> BoardError:
    return BoardError(f"the maze is larger than the limit of {MAX_SIDE}x{MAX_SIDE} cells")


@dataclass(frozen=True)
class Grid:
    """Equal rows of cell symbols. Tables about a grid are flat, in reading order."""

    rows: tuple[str, ...]

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def at(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def find(self, symbols: str) -> list[Cell]:
        return [
            (x, y) for y, row in enumerate(self.rows) for x, s in enumerate(row) if s in symbols
        ]

    def painted(self, cells: Iterable[Cell], symbol: str) -> "Grid":
        rows = [list(row) for row in self.rows]
        for x, y in cells:
            rows[y][x] = symbol
        return Grid(tuple(map("".join, rows)))

    def beside(self, cell: Cell) -> Iterator[Cell]:
        """The cells that touch this one, not counting tunnels."""
        around = ((cell[0] + dx, cell[1] + dy) for dx, dy in zip(DX, DY, strict=True))
        return filter(self.contains, around)

    def step(self, cell: Cell, direction: int) -> Cell:
        return (cell[0] + DX[direction]) % self.width, (cell[1] + DY[direction]) % self.height

    @cached_property
    def exits(self) -> bytes:
        """The directions that lead from each corridor cell to another, tunnels included."""
        rows = [[symbol in CORRIDOR for symbol in row] for row in self.rows]
        exits = bytearray()
        for above, row, below in zip(_turned(rows, -1), rows, _turned(rows, 1), strict=True):
            around = zip(row, above, _turned(row, -1), below, _turned(row, 1), strict=True)
            exits.extend(
                here and up << UP | left << LEFT | down << DOWN | right << RIGHT
                for here, up, left, down, right in around
            )
        return bytes(exits)

    def distances(self, starts: Iterable[Cell], links: Iterable[Link] = ()) -> list[int]:
        """Steps from the nearest start to each cell, along corridors and links, or UNREACHED."""
        jumps: dict[int, list[int]] = {}
        for start, end in links:
            jumps.setdefault(self.index(start), []).append(self.index(end))
        width, size, exits = self.width, len(self.exits), self.exits
        steps = [UNREACHED] * size
        queue = [self.index(cell) for cell in starts]
        for here in queue:
            steps[here] = 0
        for here in queue:
            x = here % width
            for d in MEMBERS[exits[here]]:
                there = (here - x + DY[d] * width) % size + (x + DX[d]) % width
                if steps[there] == UNREACHED:
                    steps[there] = steps[here] + 1
                    queue.append(there)
            for there in jumps.get(here, ()):
                if steps[there] == UNREACHED:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    def ways_out(self, reach: Sequence[int]) -> dict[Cell, Cell]:
        """For each house cell, the next cell on the shortest way to a reachable corridor.

        Cells come nearest the way out first; those with no way out are left out.
        """
        onward: dict[Cell, Cell] = {}
        for cell in self.find(INDOORS):
            for gate in self.beside(cell):
                if reach[self.index(gate)] != UNREACHED:
                    onward.setdefault(cell, gate)
        queue = list(onward)
        for cell in queue:
            for inner in self.beside(cell):
                if self.at(inner) in INDOORS and inner not in onward:
                    onward[inner] = cell
                    queue.append(inner)
        return onward


@dataclass(frozen=True)
class Board(Grid):
    """A grid that can be played and won. `check.settle` makes one from a drawing."""

    player: Cell
    ghosts: tuple[Cell, ...]
    fruit: Cell | None = None  # None puts it where the player starts
    name: str = ""
    symbols: Symbols = ()


@dataclass(frozen=True)
class Draft(Grid):
    """A maze that may not be playable yet. Starts that it lacks are left to `check.settle`."""

    player: Cell | None = None
    ghosts: tuple[Cell, ...] = ()
    fruit: Cell | None = None
    name: str = ""
    symbols: Symbols = ()


def possible_links(symbols: Symbols) -> list[Link]:
    """Until the mods have been asked, any of their symbols may lead to any other."""
    cells = [cell for _, cell in symbols]
    return list(zip(cells, _turned(cells, 1), strict=True))


def _turned(items: list[T], by: int) -> list[T]:
    return items[by:] + items[:by]
