"""Put a legend to a grid of symbols, which gives a drawing in Pyxman's own symbols."""

from itertools import takewhile

from ....boards.board import (
    CORRIDOR,
    FLOOR,
    FRUIT,
    GHOST,
    MAX_SIDE,
    PELLET,
    PLAYER,
    POWER,
    UNREACHED,
    WALL,
    Grid,
    too_big,
)
from ....directions import Cell
from .legends import MOUTH, Legend
from .symbols import BLANK, SymbolGrid, regions

MARKS_AS_FLOOR = str.maketrans(PLAYER + GHOST + FRUIT, FLOOR * 3)


def draw(grid: SymbolGrid, legend: Legend, remarks: list[str]) -> Grid:
    """Every symbol must have a meaning."""
    meanings = {symbol: legend.meaning(symbol) or FLOOR for symbol in grid.counts}
    lines = ["".join(meanings[symbol] for symbol in row) for row in grid.rows]
    if legend.ring:
        return _ringed(lines)
    drawing = Grid(tuple(lines))
    if BLANK in meanings and not grid.ours:
        drawing = _without_padding(drawing, grid, remarks)
    # Where one symbol stands for every open cell, it also fills the holes in the walls.
    fillers = [symbol for symbol in meanings if legend.pairs.get(symbol) == PELLET]
    if BLANK in fillers or (fillers and PELLET not in fillers and FLOOR not in meanings.values()):
        drawing = _without_sealed_pellets(drawing, grid, remarks)
    return drawing


def _ringed(lines: list[str]) -> Grid:
    """Add an outer wall, open beside each tunnel mouth."""

    def beside(symbol: str) -> str:
        return FLOOR if symbol == MOUTH else WALL

    if max(len(lines), len(lines[0])) + 2 > MAX_SIDE:
        raise too_big()
    lines = ["".join(map(beside, lines[0])), *lines, "".join(map(beside, lines[-1]))]
    lines = [beside(line[0]) + line + beside(line[-1]) for line in lines]
    return Grid(tuple(line.replace(MOUTH, FLOOR) for line in lines))


def _without_padding(drawing: Grid, grid: SymbolGrid, remarks: list[str]) -> Grid:
    """Wall off the blanks outside the outer wall, if the player could get out to them."""
    across = [[(x, y) for x in range(grid.width)] for y in range(grid.height)]
    down = [list(column) for column in zip(*across, strict=True)]
    sides, ends = _margins(drawing, grid, across), _margins(drawing, grid, down)
    outside = [cell for cell in sides if cell in ends and (sides[cell] or ends[cell])]
    outside = sorted(cell for lane in regions(outside) if len(lane) > 1 for cell in lane)
    if not outside:
        return drawing
    inside = [cell for cell in drawing.find(PELLET) if grid.at(cell) != BLANK]
    inside += drawing.find(PLAYER + FRUIT + POWER)
    reach = _walkable(drawing).distances(inside)
    outside = [cell for cell in outside if reach[drawing.index(cell)] != UNREACHED]
    walled = drawing.painted(outside, WALL)
    if not outside or _reached(walled, inside) < _reached(drawing, inside):
        return drawing  # the blanks are a way through, so they were meant as floor
    remarks.append(f"blanks outside the wall are not floor, the first at {grid.place(outside[0])}")
    return walled


def _margins(drawing: Grid, grid: SymbolGrid, lines: list[list[Cell]]) -> dict[Cell, bool]:
    """The blanks at the ends of these lines, and for each whether it leads up to a wall.

    Those that lead into a gap in the wall are a tunnel, and are left out.
    """
    margins: dict[Cell, bool] = {}
    for index, whole in enumerate(lines):
        for line, step in ((whole, 1), (whole[::-1], -1)):
            blanks = list(takewhile(lambda cell: grid.at(cell) == BLANK, line))
            walled = len(blanks) == len(line) or drawing.at(line[len(blanks)]) == WALL
            if blanks and not walled and 0 < index < len(lines) - 1:
                before, after = lines[index - 1][::step], lines[index + 1][::step]
                flanks = zip(before[: len(blanks) + 1], after, strict=False)
                if any(drawing.at(a) == drawing.at(b) == WALL for a, b in flanks):
                    continue
            margins |= dict.fromkeys(blanks, walled)
    return margins


def _reached(drawing: Grid, cells: list[Cell]) -> int:
    reach = _walkable(drawing).distances(cells[:1])
    return sum(reach[drawing.index(cell)] != UNREACHED for cell in cells)


def _without_sealed_pellets(drawing: Grid, grid: SymbolGrid, remarks: list[str]) -> Grid:
    walkable = _walkable(drawing)
    pieces = regions(walkable.find(CORRIDOR))
    inner = [piece for piece in pieces if (0, 0) not in piece] or pieces
    reach = walkable.distances(drawing.find(PLAYER)[:1] or [piece[0] for piece in inner[:1]])
    sealed = [cell for cell in drawing.find(PELLET) if reach[drawing.index(cell)] == UNREACHED]
    if not sealed or 3 * len(sealed) > 2 * len(drawing.find(PELLET)):
        return drawing
    remarks.append(f"cells that are sealed off get no pellet, the first at {grid.place(sealed[0])}")
    return drawing.painted(sealed, FLOOR)


def _walkable(drawing: Grid) -> Grid:
    return Grid(tuple(row.translate(MARKS_AS_FLOOR) for row in drawing.rows))
