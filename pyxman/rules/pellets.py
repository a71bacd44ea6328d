"""What the rules need from whatever holds the pellets."""

from typing import Protocol

from ..boards.board import PELLET, POWER, Grid
from ..copyable import Copyable
from ..directions import Cell

EMPTY, DOT, POWER_DOT = range(3)
_KINDS = bytes({PELLET: DOT, POWER: POWER_DOT}.get(chr(code), EMPTY) for code in range(256))


class Pellets(Protocol):
    """While a game is on the screen this is sprite memory; otherwise it is `BytePellets`."""

    def load(self, grid: Grid, kinds: bytes) -> None:
        """Hold exactly these pellets: one kind a cell, in reading order."""

    def dump(self) -> bytes:
        """The pellets as they are now, in the form that `load` takes."""

    def kind(self, cell: Cell) -> int:
        """What this cell holds."""

    def take(self, cell: Cell) -> int:
        """Remove and return what this cell holds."""

    def put(self, cell: Cell) -> None:
        """Put a pellet in this cell, unless it holds one."""

    def count(self) -> int: ...

    def copy(self) -> "BytePellets": ...


class BytePellets(Copyable):
    def __init__(self, width: int = 0, kinds: bytes = b"") -> None:
        self.width, self.kinds = width, bytearray(kinds)

    def load(self, grid: Grid, kinds: bytes) -> None:
        self.width, self.kinds = grid.width, bytearray(kinds)

    def dump(self) -> bytes:
        return bytes(self.kinds)

    def kind(self, cell: Cell) -> int:
        return self.kinds[cell[1] * self.width + cell[0]]

    def take(self, cell: Cell) -> int:
        index = cell[1] * self.width + cell[0]
        kind, self.kinds[index] = self.kinds[index], EMPTY
        return kind

    def put(self, cell: Cell) -> None:
        index = cell[1] * self.width + cell[0]
        self.kinds[index] = self.kinds[index] or DOT

    def count(self) -> int:
        return len(self.kinds) - self.kinds.count(EMPTY)


def pellets_of(grid: Grid) -> bytes:
    """A board's pellets before any is eaten."""
    return "".join(grid.rows).encode().translate(_KINDS)
