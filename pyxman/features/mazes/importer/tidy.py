"""From a block of rows, as ragged as the file has them, to a grid."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from ....boards.board import MAX_SIDE, MIN_SIDE, BoardError, too_big
from ....boards.text import Line
from .looks import WORD, counts_up
from .outline import is_closed
from .symbols import BLANK, Row, SymbolGrid, is_doubled, is_number, row_of

NO_MAZE = f"there is no maze in the file: no {MIN_SIDE} or more lines that make a grid"


def tidied(block: list[Row], lines: list[Line], remarks: list[str]) -> SymbolGrid:
    """Where a row has to be moved or narrowed to make the maze, the grid is in doubt."""
    block = _without_margin(_without_spacing(block), remarks)
    block = _without_spacing(block)  # which the margin may have hidden
    doubts: list[str] = []
    grid = squared(_without_empty_lines(_aligned(block, doubts), lines, remarks), remarks)
    is_text = "".join(block[0].filled[:2]) in dict(lines)[block[0].line]  # with no separators
    if is_text and is_doubled(grid.rows):
        doubts.append("each cell seems to be two characters wide")
        pairs = (zip(row[::2], row[1::2], strict=True) for row in grid.rows)
        grid = replace(grid, rows=tuple(tuple(map(max, row)) for row in pairs))  # blanks sort first
    remarks += doubts
    return replace(grid, doubt=next(iter(doubts), ""))


def _aligned(block: list[Row], doubts: list[str]) -> list[Row]:
    """Slide back a row that is as long as most, but is indented more or less than they are."""
    spans = Counter((row.indent, len(row.cells)) for row in block if row.cells)
    (left, right), count = spans.most_common(1)[0]
    aligned = []
    for row in block:
        cells = row.cells[row.indent :]
        whole = len(cells) == right - left and cells[0] == cells[-1]
        if whole and row.indent != left and 2 * count > spans.total():
            doubts.append(f"row {row.line} is out of line, and has been moved")
            aligned.append(Row(row.line, [BLANK] * left + cells))
        else:
            aligned.append(row)
    return aligned


def _without_spacing(block: list[Row]) -> list[Row]:
    """Close up a grid that has a space after every symbol, as in `# # . #`."""
    for first in (0, 1):
        if all(cell == BLANK for row in block for cell in row.cells[1 - first :: 2]):
            return [Row(row.line, row.cells[first::2], (row.blanks + 1) // 2) for row in block]
    return block


def _without_margin(block: list[Row], remarks: list[str]) -> list[Row]:
    """Leave out what stands to the left of the maze: row numbers, a key, or a comment's mark."""
    filled = [row for row in block if row.cells]
    if counts_up([row.filled[0].strip("*") for row in filled]):
        ends = {row.line: row.indent + 1 for row in filled}
    else:
        first = min(row.indent for row in filled)
        columns = zip(*(row.cells for row in filled), strict=False)
        gap = next((x for x, cells in enumerate(columns) if x > first and {*cells} == {BLANK}), 0)
        margins = {"".join(row.cells[:gap]).strip() for row in filled}
        key = gap <= first + 2 and any(WORD.search(margin) for margin in margins)
        # A wall with a lane inside it is like a `#` before each row, but for what comes next.
        after = [row.filled[1:] for row in filled if row.filled[1:]]
        mark = len(margins) == 1 and 0 < gap <= first + 3
        if not (key or (mark and (margins.isdisjoint(filled[0].cells[gap:]) or is_closed(after)))):
            return block
        ends = {row.line: gap for row in filled}
    remarks.append("the numbers or notes down the left are not part of the grid")
    for row in filled:
        row.cells[: ends[row.line]] = [BLANK] * ends[row.line]
    return [row_of(row.line, row.cells + [BLANK] * row.blanks) for row in block]


def _without_empty_lines(block: list[Row], lines: list[Line], remarks: list[str]) -> list[Row]:
    """An empty row is floor if the file spells out its cells, as in `,,,,` or a line of spaces."""
    texts = dict(lines)
    lengths = Counter(len(texts[row.line]) for row in block if row.cells)
    # Rows that are all spread apart in one way have no floor between them.
    gaps = {texts.get(row.line) for row in block if not row.cells}
    spread_out = len(gaps) == 1 and not any(a.cells and b.cells for a, b in pairwise(block))
    numeric = all(is_number(cell) for row in block for cell in row.cells)

    def is_floor(row: Row) -> bool:
        text = texts[row.line]
        spelt = text.strip(" ") or len(text) == lengths.most_common(1)[0][0]
        return bool(spelt) and not spread_out and not numeric

    empty = [row for row in block if not row.cells]
    if floors := [row.line for row in empty if is_floor(row)]:
        remarks.append(f"took empty rows inside the grid as floor, the first at row {floors[0]}")
    if skipped := [row.line for row in empty if not is_floor(row)]:
        remarks.append(f"skipped empty rows inside the grid, the first at row {skipped[0]}")
    return [row for row in block if row.cells or is_floor(row)]


def squared(block: list[Row], remarks: list[str]) -> SymbolGrid:
    """Cut empty columns from the left, and pad short rows."""
    filled = [row for row in block if row.cells]
    if not filled:
        raise BoardError(NO_MAZE)
    first = min(row.indent for row in filled)
    width = max(len(row.cells) for row in filled) - first
    if max(width, len(block)) > MAX_SIDE:
        raise too_big()
    usual = Counter(len(row.cells) for row in filled).most_common(1)[0][0]
    usual = max(usual, min(len(row.cells) + row.blanks for row in filled))
    if longer := [row.line for row in filled if len(row.cells) > usual]:
        remarks.append(f"{_rows_are(longer)} longer than most, so the maze is {width} cells wide")
    usual = min(usual, first + width)
    if shorter := [row.line for row in filled if len(row.cells) + row.blanks < usual]:
        remarks.append(f"{_rows_are(shorter)} shorter than most, and padded with blanks")
    rows = tuple(tuple((row.cells[first:] + [BLANK] * width)[:width]) for row in block)
    return SymbolGrid(rows, tuple(row.line for row in block), first)


def _rows_are(lines: list[int]) -> str:
    return (
        f"row {lines[0]} is" if len(lines) == 1 else f"row {lines[0]} and {len(lines) - 1} more are"
    )
