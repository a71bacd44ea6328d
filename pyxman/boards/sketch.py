"""A maze being drawn: Pyxman's symbols, with mirroring and undo, and not yet playable perhaps."""

from collections import deque
from collections.abc import Sequence

from ..directions import Cell
from .board import (
    DOOR,
    FLOOR,
    FRUIT,
    GHOST,
    HOUSE,
    PELLET,
    PLAYER,
    WALL,
    Board,
    Grid,
)

UNDO_STEPS = 200
ONLY_ONE = PLAYER + FRUIT


class Sketch:
    def __init__(self, rows: Sequence[str]) -> None:
        self.grid = Grid(tuple(rows))
        self.mirror = True
        self.earlier: deque[Grid] = deque(maxlen=UNDO_STEPS)
        self.in_stroke = False

    def paint(self, cell: Cell, symbol: str) -> None:
        """All the painting until `lift` is one step to undo."""
        rows = list(self.grid.rows)
        if symbol in ONLY_ONE:
            rows = [row.replace(symbol, FLOOR) for row in rows]
        x, y = cell
        mirrored = self.mirror and symbol not in ONLY_ONE + GHOST
        for column in (x, self.grid.width - 1 - x)[: 1 + mirrored]:
            rows[y] = rows[y][:column] + symbol + rows[y][column + 1 :]
        if tuple(rows) != self.grid.rows:
            if not self.in_stroke:
                self.earlier.append(self.grid)
            self.grid, self.in_stroke = Grid(tuple(rows)), True

    def lift(self) -> None:
        self.in_stroke = False

    def undo(self) -> None:
        self.lift()
        if self.earlier:
            self.grid = self.earlier.pop()


def blank(width: int, height: int) -> list[str]:
    """A room full of pellets with a house in it: playable before the first stroke."""
    rows = [WALL * width, *[WALL + PELLET * (width - 2) + WALL] * (height - 2), WALL * width]
    wide = 2 - width % 2
    house = ("##" + DOOR * wide + "##", "#" + HOUSE * (wide + 2) + "#", WALL * (wide + 4))
    start = PLAYER + PELLET * (wide - 1)
    for y, piece in enumerate((*house, start), height // 2 - 1):
        x = (width - len(piece)) // 2
        rows[y] = rows[y][:x] + piece + rows[y][x + len(piece) :]
    return rows


def drawing_of(board: Board) -> list[str]:
    """A board with its starts as marks. A mark takes the place of any pellet under it."""
    rows = [list(row) for row in board.rows]
    marks = [(cell, GHOST) for cell in board.ghosts if board.at(cell) != DOOR]
    marks += [(board.fruit, FRUIT)] if board.fruit else []
    for (x, y), mark in (*marks, (board.player, PLAYER)):
        rows[y][x] = mark
    return ["".join(row) for row in rows]
