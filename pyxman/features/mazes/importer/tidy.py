"""From a block of rows, as ragged as the file has them, to a grid; and the parts of a grid."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from statistics import fmean

from ....boards.board import MIN_SIDE, PELLET
from ....boards.reader import Row, row_of, squared, without_empty_lines, without_spacing
from ....boards.text import BLANK, quoted
from ....boards.tile_mazes import Area
from .blocks import WORD, counts_up, is_wall
from .symbols import SymbolGrid, is_box_drawing

# From the left end of any wall: as far as its first gap, and over one tunnel, and over two.
WALL_WITH_TUNNELS = re.compile(r"(?<!#)(?=(((##+)(?:\.{1,2}#+)?)(?:\.{1,2}#+)?))")
MOST_ROOMS = 1000

Rows = Sequence[Sequence[str]]


def tidied(block: list[Row], texts: dict[int, str]) -> SymbolGrid:
    """Where a row has to be moved or narrowed, or may be a label, the grid is in doubt."""
    line = block[0].line
    is_boxed = texts[line] == texts.get(line - 2) and WORD.search(texts.get(line - 1, ""))
    if is_boxed and is_wall(block[0]) and block[0].cells == block[1].cells:
        block = block[1:]  # the box round a title, drawn like a wall
    spaced = without_spacing(block)
    trimmed = _without_margin(spaced)
    unmoved = without_empty_lines(without_spacing(trimmed), texts)
    rows = _aligned(unmoved)
    usual = Counter(len(row.cells) for row in rows if row.cells).most_common(1)[0][0]
    usual = max(usual, min(len(row.cells) + row.blanks for row in rows if row.cells))
    end = min(usual, max(len(row.cells) for row in rows))
    moved = [row != before for row, before in zip(rows, unmoved, strict=True)]
    short = [0 < len(row.cells) < end - row.blanks for row in rows]
    flaws = {
        "{row} is out of line, and has been moved": moved,
        "the numbers or notes down the left are not part of the grid": [trimmed is not spaced],
        "took empty rows inside the grid as floor, the first at {row}": [not r.cells for r in rows],
        "skipped empty lines inside the grid": [len(rows) < len(block)],
        "{row} is longer than most, and widens the maze": [len(r.cells) > usual for r in rows],
        "{row} is shorter than most, and is padded": short,
    }
    notes = tuple((note, where.index(True)) for note, where in flaws.items() if any(where))
    first = min(row.indent for row in rows if row.cells)
    grid = SymbolGrid(squared(rows), tuple(row.line for row in rows), first, notes)
    if "".join(block[0].filled[:2]) in texts[line] and is_doubled(grid.rows):  # with no separators
        doubt = "each cell seems to be two characters wide"
        # Blanks sort first, so the larger of each pair is its symbol.
        halved = tuple(tuple(map(max, row[::2], row[1::2])) for row in grid.rows)
        return replace(grid, rows=halved, notes=(*notes, (doubt, 0)), doubt=doubt)
    for y in (0, len(rows) - 1):
        text = "".join(rows[y].cells[first:])
        if text.isalpha() and text.istitle() and len(text) + rows[y].blanks < grid.width:
            return replace(grid, doubt=f"{quoted(text)} at {grid.place((0, y))} may be a label")
    return grid if rows == unmoved else replace(grid, doubt=grid.remarks[0])


def _aligned(block: list[Row]) -> list[Row]:
    """Slide back a row that is as long as most, but is indented more or less than they are."""
    spans = Counter((row.indent, len(row.cells)) for row in block if row.cells)
    (left, right), count = spans.most_common(1)[0]

    def slid(row: Row) -> Row:
        cells = row.cells[row.indent :]
        is_whole = len(cells) == right - left and cells[0] == cells[-1]
        return row._replace(cells=[BLANK] * left + cells) if is_whole else row

    return list(map(slid, block)) if 2 * count > spans.total() else block


def _without_margin(block: list[Row]) -> list[Row]:
    """Leave out what stands to the left of the maze: row numbers, a key, or a comment's mark."""
    filled = [row for row in block if row.cells]
    first = min(row.indent for row in filled)
    columns = zip(*(row.cells for row in filled), strict=False)
    gap = next((x for x, cells in enumerate(columns) if x > first and {*cells} == {BLANK}), 0)
    margins = ["".join(row.cells[:gap]).strip() for row in filled]
    is_key = gap <= first + 2 and any(map(WORD.search, margins))
    # A wall with a lane inside it is like a `#` before each row, but for what comes next.
    is_mark = len(set(margins)) == 1 and 0 < gap <= first + 3
    after = [row.filled[1:] for row in filled if row.filled[1:]]
    is_mark = is_mark and (margins[0] not in filled[0].cells[gap:] or is_closed(after))
    if is_key or is_mark or counts_up([margin.strip(":|") for margin in margins]):
        ends = [gap] * len(block)
    elif counts_up([row.filled[0].strip("*") for row in filled]):
        ends = [row.indent + 1 for row in block]
    else:
        return block
    return [
        row_of(row.line, [BLANK] * end + row.cells[end:] + [BLANK] * row.blanks)
        for row, end in zip(block, ends, strict=True)
    ]


def is_doubled(rows: Rows) -> bool:
    """Whether each cell is drawn two characters wide, as in `##. . ##`, to make it square."""
    if len(rows[0]) % 2 or rows[0][0] != rows[0][1]:
        return False
    pairs = Counter(pair for row in rows for pair in zip(row[::2], row[1::2], strict=True))
    halves = {pair: n for pair, n in pairs.items() if pair[0] != pair[1]}
    spaced = sum(n for pair, n in halves.items() if rows[0][0] not in pair)
    is_padded = any(all(pair[side] == BLANK for pair in halves) for side in (0, 1))
    return is_padded and 8 * spaced > pairs.total()


def is_closed(rows: Rows) -> bool:
    """Whether there is a wall all round, but for a few tunnels. The first corner says which."""
    if len(rows) < MIN_SIDE or (wall := rows[0][0]) == PELLET:
        return False
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    return all(fmean(s == wall or is_box_drawing(s) for s in side) > 0.7 for side in sides)


def walled_parts(grid: SymbolGrid, walls: Collection[str]) -> Iterator[SymbolGrid]:
    """The parts that have a wall of their own, of which the top and the bottom are alike."""
    plan = ["".join(".#"[symbol in walls] for symbol in row) for row in grid.rows]
    columns = list(map("".join, zip(*plan, strict=True)))
    last_seen: dict[tuple[int, str], int] = {}  # the row of each stretch of wall, by its left end
    rooms: dict[tuple[int, int, int], tuple[float, int]] = {}  # by left, right and bottom
    for y, row in enumerate(plan):
        for stretch in WALL_WITH_TUNNELS.finditer(row):
            for left, right in sorted({stretch.span(n) for n in (1, 2, 3)}):
                top = last_seen.get((left, wall := row[left:right]), y)
                last_seen[left, wall] = y
                sides = wall, columns[left][top : y + 1], columns[right - 1][top : y + 1]
                solid = min(side.count("#") / max(len(side), MIN_SIDE) for side in sides)
                inside = [line[left:right] for line in plan[top + 1 : y]] if solid > 0.7 else []
                is_open = inside and "#" in inside[0] and all("." in line for line in inside)
                if is_open and all("#" in column[top:y] for column in columns[left:right]):
                    # Rooms that share a wall are one. A wall that is there by chance is less solid.
                    worth, first = rooms.get((left, right, top), (0, top))
                    rooms[left, right, y] = worth + solid**8 * len(wall) * (y - top), first
    areas: list[Area] = []
    for left, right, bottom in nlargest(MOST_ROOMS, rooms, key=rooms.__getitem__):
        room = Area(left, rooms[left, right, bottom][1], right, bottom + 1)
        beside = (a for a in areas if a.left < room.right and room.left < a.right)
        if not any(a.top < room.bottom and room.top < a.bottom for a in beside):
            areas.append(room)
    general = [note for note in grid.notes if not grid.lines]  # of a map, as on its layers
    for left, top, right, bottom in sorted(areas, key=lambda area: (area.top, area.left)):
        rows = tuple(row[left:right] for row in grid.rows[top:bottom])
        corners = f"{grid.place((left, top))} to {grid.place((right - 1, bottom - 1))}"
        doubt = f"only the maze from {corners} is read, as the rest is outside its wall"
        notes = (doubt, 0), *general
        yield SymbolGrid(rows, grid.lines[top:bottom], grid.first_column + left, notes, doubt)
