"""What the rules need from whatever holds the pellets."""

from typing import Protocol

from ..boards.board import PELLET, POWER, Grid

EMPTY, DOT, POWER_DOT = range(3)
_KINDS = bytes({PELLET: DOT, POWER: POWER_DOT}.get(chr(code), EMPTY) for code in range(256))


class Pellets(Protocol):
    """In the cart this is sprite memory; with no screen it is `BytePellets`."""

    def load(self, grid: Grid, kinds: bytes) -> None:
        """Hold exactly these pellets: one kind a cell, in reading order."""

    def dump(self) -> bytes:
        """What `load` needs to bring back the pellets as they are now."""

    def take(self, x: int, y: int) -> int:
        """Remove and return what this cell holds."""

    def count(self) -> int: ...


class BytePellets:
    def __init__(self) -> None:
        self.width = 0
        self.kinds = bytearray()

    def load(self, grid: Grid, kinds: bytes) -> None:
        self.width, self.kinds = grid.width, bytearray(kinds)

    def dump(self) -> bytes:
        return bytes(self.kinds)

    def take(self, x: int, y: int) -> int:
        index = y * self.width + x
        kind, self.kinds[index] = self.kinds[index], EMPTY
        return kind

    def count(self) -> int:
        return len(self.kinds) - self.kinds.count(EMPTY)


def pellets_of(grid: Grid) -> bytes:
    """A board's pellets before any is eaten."""
    return "".join(grid.rows).encode().translate(_KINDS)
