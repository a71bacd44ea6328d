"""A maze is closed by its outer wall. That tells it from other tables, and from what is near it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ....boards.board import MIN_SIDE, PELLET
from .symbols import BLANK, SymbolGrid, is_box_drawing

Rows = Sequence[Sequence[str]]


def closure(rows: Rows) -> float:
    """The share of its most open side that is wall, which is whatever the first corner holds."""
    wall = rows[0][0]
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    if wall == PELLET:
        return 0
    return min(sum(s == wall or is_box_drawing(s) for s in side) / len(side) for side in sides)


def is_closed(rows: Rows) -> bool:
    """Whether there is a wall all round, but for a few tunnels."""
    return len(rows) >= MIN_SIDE and closure(rows) > 0.7


def is_half(rows: Rows) -> bool:
    """Whether it would take its mirror image to close it."""
    return not is_closed(rows) and is_closed([[*row, *row[::-1]] for row in rows])


def walled_part(grid: SymbolGrid) -> SymbolGrid | None:
    """The first of the largest parts that have a wall of their own, if there is more than it."""
    runs = ((len(list(run)), s) for row in grid.rows for s, run in groupby(row) if s != BLANK)
    _, wall = max(runs, key=lambda run: run[0], default=(0, BLANK))
    parts = [part for strip in _strips(grid, wall) for part in _rooms(strip, wall)]
    part = max(parts, key=lambda part: part.width * part.height, default=grid)
    return None if part.rows == grid.rows else part


def _strips(grid: SymbolGrid, wall: str) -> Iterator[SymbolGrid]:
    """The grid, cut at the columns that have no wall in them."""
    for walled, run in groupby(range(grid.width), lambda x: any(r[x] == wall for r in grid.rows)):
        if len(columns := list(run)) >= MIN_SIDE and walled:
            rows = tuple(row[columns[0] : columns[-1] + 1] for row in grid.rows)
            yield SymbolGrid(rows, grid.lines, grid.first_column + columns[0])


def _rooms(strip: SymbolGrid, wall: str) -> Iterator[SymbolGrid]:
    """What lies between one row of solid wall and the next. Two that share a wall are one maze."""
    rows = strip.rows
    solid = [y for y, row in enumerate(rows) if set(row) == {wall}]
    rooms = [(a, b) for a, b in pairwise(solid) if is_closed(rows[a : b + 1])]
    walls = Counter(y for room in rooms for y in room)
    if len(solid) < 2 and is_closed(rows):  # it has tunnels at the top and the bottom
        yield strip
    for a, b in rooms:
        if walls[a] == walls[b] == 1:
            yield SymbolGrid(rows[a : b + 1], strip.lines[a : b + 1], strip.first_column)
