"""Blanks outside a maze's outer wall are padding, and not floor to walk on."""

from itertools import takewhile

from ..directions import Cell
from .board import FLOOR, FRUIT, INDOORS, PELLET, PLAYER, POWER, UNREACHED, WALL, Grid


def without_outside(drawing: Grid, blanks: set[Cell]) -> tuple[Grid, list[Cell]]:
    """Wall off those that the player could get out to, and say which they were."""
    across = [[(x, y) for x in range(drawing.width)] for y in range(drawing.height)]
    down = [list(column) for column in zip(*across, strict=True)]
    sides, ends = _margins(drawing, blanks, across), _margins(drawing, blanks, down)
    margin = {cell for cell in sides if cell in ends and (sides[cell] or ends[cell])}
    outside = sorted(cell for cell in margin if not margin.isdisjoint(drawing.beside(cell)))
    inside = [cell for cell in drawing.find(PELLET) if cell not in blanks]
    inside += drawing.find(PLAYER + FRUIT + POWER)
    if outside := _reached(drawing, inside, outside):
        walled = drawing.painted(outside, WALL)
        # If the blanks are a way through, they were meant as floor.
        if _reached(walled, inside[:1], inside) == _reached(drawing, inside[:1], inside):
            return walled, outside
    return drawing, []


def walkable(drawing: Grid) -> Grid:
    """With floor in place of the starts, and of any symbol that a mod gives a meaning."""
    as_floor = {ord(symbol): FLOOR for symbol in {*"".join(drawing.rows)} - {WALL, *INDOORS}}
    return Grid(tuple(row.translate(as_floor) for row in drawing.rows))


def _margins(drawing: Grid, blanks: set[Cell], lines: list[list[Cell]]) -> dict[Cell, bool]:
    """The blanks at the ends of these lines, and for each whether it leads up to a wall.

    Those that lead into a gap in the wall are a tunnel, and are left out.
    """
    margins: dict[Cell, bool] = {}
    for index, whole in enumerate(lines):
        for line, step in ((whole, 1), (whole[::-1], -1)):
            run = list(takewhile(blanks.__contains__, line))
            walled = len(run) == len(line) or drawing.at(line[len(run)]) == WALL
            if run and not walled and 0 < index < len(lines) - 1:
                before, after = lines[index - 1][::step], lines[index + 1][::step]
                flanks = zip(before[: len(run) + 1], after, strict=False)
                if any(drawing.at(a) == drawing.at(b) == WALL for a, b in flanks):
                    continue
            margins |= dict.fromkeys(run, walled)
    return margins


def _reached(drawing: Grid, starts: list[Cell], cells: list[Cell]) -> list[Cell]:
    reach = walkable(drawing).distances(starts) if cells else []
    return [cell for cell in cells if reach[drawing.index(cell)] != UNREACHED]
