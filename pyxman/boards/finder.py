"""Step one of reading: find the grid.

The lines are split in every way that might suit them, and the largest block of rows wins.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby, islice

from .blocks import blocks_in
from .board import MAX_SIDE, MIN_SIDE, BoardError
from .looks import counts_up, is_wall
from .source import Source, read_source
from .splits import as_cells, as_characters, as_numbers, one_column
from .symbols import BLANK, Row, SymbolGrid, row_of
from .text import Line, quoted
from .tidy import NO_MAZE, squared, tidied

PUNCTUATION = set(",;\"'[]{}")  # which does not count towards a block's size
MOST_LINES = 10_000  # that are searched, so that a file of 1 MB gets a quick answer
MOST_NAMED = 6  # pieces of the file that are left out, and that get a remark each


def find_grid(lines: list[Line], named: Collection[str], remarks: list[str]) -> SymbolGrid:
    """`named` are the symbols that a legend has been given for."""
    lines = _without_long_gaps(lines)
    source = read_source(lines)
    block: list[Row] = []
    for tables in _ways_to_split(lines[:MOST_LINES], source, named):
        blocks = (b for rows in tables[:MOST_LINES] for b in blocks_in(rows[:MOST_LINES], named))
        if _beats(rival := max(blocks, key=_size, default=[]), block):
            block = rival
        if len(lines) > MOST_LINES and _size(block) > MOST_LINES // 4:
            break  # a large array, with a line for each cell
    flat = max(source.lists, key=lambda row: len(row.cells), default=Row(0, []))
    in_pieces = any(row.line == flat.line and len(row.cells) > len(flat.cells) for row in block)
    if (in_pieces or _size([flat]) > _size(block)) and (folded := _fold(flat)):
        grid = squared(folded, remarks)
        remarks.append(f"only the array at row {flat.line} is read")
        return replace(grid, doubt=f"the array does not show its rows; {grid.width} wide fits")
    if len(lines) > MOST_LINES >= 4 * _size(block):
        raise BoardError(
            f"the file has over {MOST_LINES:,} lines; copy the maze into a shorter one"
        )
    if not block:
        raise BoardError(NO_MAZE)
    _refuse_loose_ends(lines, block)
    _name_what_is_left_out(lines, block, remarks)
    return tidied(block, lines, remarks)


def _without_long_gaps(lines: list[Line]) -> list[Line]:
    """A spreadsheet may end with a million empty rows."""
    runs = groupby(lines, key=lambda line: not line.text.strip(" \t,;"))
    return [line for empty, run in runs for line in islice(run, MAX_SIDE if empty else None)]


def _ways_to_split(
    lines: list[Line], source: Source, named: Collection[str]
) -> Iterator[list[list[Row]]]:
    """From the way that asks most of a line to the way that any line will go."""
    yield source.tables
    texts = [text[:MOST_LINES] for text in source.texts]
    texts = [text for text in texts if sum(len(s) >= MIN_SIDE for _, s in text) >= MIN_SIDE]
    yield [*as_cells(lines, named), *as_numbers(lines)]
    yield [rows for text in texts for rows in (*as_cells(text, named), *as_numbers(text))]
    yield [as_characters(text, named) for text in texts]
    yield [as_characters(column, named) for column in one_column(lines, named)]
    yield [as_characters(lines, named)]


def _beats(rival: list[Row], block: list[Row]) -> bool:
    """The same lines split more loosely give more symbols, so only other lines count."""
    if not block:
        return True
    others = [row for row in rival if not block[0].line <= row.line <= block[-1].line]
    if block[0].line == block[-1].line and _size(rival) > 12 * _size(block):
        return True  # a whole program can be one line
    return 4 * _size(others) > 5 * _size(block)


def _size(block: list[Row]) -> int:
    counts = Counter(cell for row in block for cell in row.filled)
    if len(counts) < 2 and not any(BLANK in row.cells for row in block):
        return min(counts.total(), 1)  # a banner, or an array of zeros
    return sum(n for cell, n in counts.items() if cell not in PUNCTUATION and len(cell) <= 16)


def _fold(flat: Row) -> list[Row]:
    """Cut one long array into rows, at the width that puts a wall all round them."""
    cells = flat.cells

    def walled(width: int) -> float:
        sides = cells[:width], cells[-width:], cells[::width], cells[width - 1 :: width]
        return min(side.count(cells[0]) / len(side) for side in sides)

    widths = [
        width
        for width in range(MIN_SIDE, min(MAX_SIDE, len(cells) // MIN_SIDE) + 1)
        if len(cells) % width == 0 and walled(width) > 0.7
    ]
    if not widths or len(set(cells)) < 2:
        return []
    # Twice the true width can look as good, so of the best take the narrowest.
    width = next(w for w in widths if walled(w) >= max(map(walled, widths)) - 0.1)
    return [row_of(flat.line, cells[i : i + width]) for i in range(0, len(cells), width)]


def _refuse_loose_ends(lines: list[Line], block: list[Row]) -> None:
    """Where the maze has no wall to end it, a line of its own symbols must not be left out."""
    texts = dict(lines)
    ours = set("".join({cell for row in block for cell in row.filled}))
    for edge, step in ((block[0], -1), (block[-1], 1)):
        marks = [c for c in texts.get(edge.line + step, "") if c not in PUNCTUATION | set(" \t")]
        known = sum(mark in ours for mark in marks)
        alike = 3 * known > 2 * len(marks) and 2 * known > len("".join(edge.filled))
        heading = counts_up(marks[:5]) or set(marks) in ({"-"}, {"="})
        if alike and not heading and not is_wall(edge):
            raise BoardError(
                f"row {edge.line + step} looks like part of the maze, but does not line up with "
                "it; mend it, or put an empty line between them"
            )


def _name_what_is_left_out(lines: list[Line], block: list[Row], remarks: list[str]) -> None:
    used: dict[int, int] = Counter()
    for row in block:
        used[row.line] += sum(map(str.isalpha, "".join(row.cells)))
    pieces: list[list[Line]] = [[]]
    beside = []
    for line in lines:
        if line.number in used:
            pieces.append([])
            if sum(map(str.isalpha, line.text)) > used[line.number] + 1:
                beside.append(line.number)
        elif line.text.strip(" \t,;|") and not set(line.text) <= set(" \t,;[]{}()"):
            pieces[-1].append(line)
    pieces = [piece for piece in pieces if piece]
    # An array may spread one row over many lines, which hold nothing else.
    symbols = {cell for row in block for cell in row.cells}
    pieces = [
        piece
        for piece in pieces
        if not all(t.strip(" \t,\"'") in symbols | {""} and t[0].isspace() for _, t in piece)
    ]
    for piece in pieces[:MOST_NAMED]:
        first, last = piece[0].number, piece[-1].number
        which = f"row {first} is" if first == last else f"rows {first} to {last} are"
        remarks.append(f"{which} not part of the grid: {quoted(piece[0].text.strip(' ,;'))}")
    if len(pieces) > MOST_NAMED:
        remarks.append(f"{len(pieces) - MOST_NAMED} more notes are not part of the grid")
    if beside:
        remarks.append(f"notes beside the grid are left out, the first in row {beside[0]}")
