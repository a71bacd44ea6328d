"""Step one of reading: find the grid.

The lines are split in every way that might suit them, and the block most like a maze wins: a large
one, of a few symbols, closed by a wall, and not commented out.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from heapq import nlargest
from itertools import groupby, islice

from ....boards.board import MAX_SIDE, MIN_SIDE, BoardError
from ....boards.text import Line, quoted
from .blocks import blocks_in
from .looks import WORD, counts_up, is_wall
from .outline import closure, is_closed, is_half
from .source import Source, read_source
from .splits import as_cells, as_characters, as_numbers, one_column
from .symbols import BLANK, Row, SymbolGrid, row_of
from .tidy import NO_MAZE, squared, tidied

PUNCTUATION = set(",;\"'[]{}")  # which does not count towards a block's size
MOST_LINES = 10_000  # that are searched, so that a file of 1 MB gets a quick answer
LONGEST_LINE = 64 * MAX_SIDE  # likewise; a row that is longer is too wide, even when cut
MOST_TABLES = 40  # the largest of a program's arrays, likewise
# A row that a program works out, such as `[1] * 13` or `"#" + ".".repeat(11) + "#"`.
PIECE = r"""(?:"[^"]*+"|'[^']*+'|\[[^\]]*+\])\s*+"""
COMPUTED = re.compile(rf"\s*+(?:{PIECE}\+\s*+)*+{PIECE}(?:\*\s*+[\w(]|\.repeat\()")
NAMED_ROW = re.compile(r"\s*+[A-Za-z_][\w.]*+(?:\([^()]*+\))?,\s*")  # among an array's rows
ASSIGNMENT = re.compile(r"""= ?[\[{("'`]""")  # the sign of a program, which may mirror its maze
MOST_NAMED = 6  # pieces of the file that are left out, and that get a remark each


def find_grid(lines: list[Line], named: Collection[str], remarks: list[str]) -> SymbolGrid:
    """`named` are the symbols that a legend has been given for."""
    lines = _without_long_gaps(lines)
    source = read_source(lines)

    def merit(block: list[Row]) -> float:
        unused = bool(block) and block[len(block) // 2].line in source.commented
        return _merit(block) / (16 if unused else 1)

    block: list[Row] = []
    for tables in _ways_to_split(lines[:MOST_LINES], source, named):
        blocks = (b for rows in tables for b in blocks_in(rows[:MOST_LINES], named))
        if _beats(rival := max(blocks, key=merit, default=[]), block, merit):
            block = rival
        if len(lines) > MOST_LINES and _size(block) > MOST_LINES // 4:
            break  # a large array, with a line for each cell
    flats = nlargest(MOST_TABLES, source.lists, key=lambda row: len(row.cells))
    folded = max(map(_fold, flats), key=merit, default=[])
    if merit(folded) > merit(block):
        grid = squared(folded, remarks)
        remarks.append(f"only the array at row {folded[0].line} is read")
        return replace(grid, doubt=f"the array does not show its rows; {grid.width} wide fits")
    if len(lines) > MOST_LINES >= 4 * _size(block):
        raise BoardError(
            f"the file has over {MOST_LINES:,} lines; copy the maze into a shorter one"
        )
    if not block:
        raise BoardError(NO_MAZE)
    if _variety(block) > 0.5 and max(len(row.cells) for row in block) > MAX_SIDE:
        raise BoardError(f"the table at row {block[0].line} has too many symbols to be a maze")
    block = _without_banner(lines, block)
    _refuse_unknown_rows(lines, block)
    _refuse_loose_ends(lines, block)
    _name_what_is_left_out(lines, block, remarks)
    grid = tidied(block, lines, remarks)
    if is_half(grid.rows) and any(ASSIGNMENT.search(text) for _, text in lines):
        return replace(grid, doubt="the right side is open, so this may be half of a maze")
    return grid


def _without_long_gaps(lines: list[Line]) -> list[Line]:
    """A spreadsheet may end with a million empty rows."""
    runs = groupby(lines, key=lambda line: not line.text.strip(" \t,;"))
    return [line for empty, run in runs for line in islice(run, MAX_SIDE if empty else None)]


def _ways_to_split(
    lines: list[Line], source: Source, named: Collection[str]
) -> Iterator[list[list[Row]]]:
    """From the way that asks most of a line to the way that any line will go."""
    yield nlargest(MOST_TABLES, source.tables, key=lambda t: sum(len(row.cells) for row in t))
    texts = nlargest(MOST_TABLES, source.texts, key=lambda t: sum(len(s) for _, s in t))
    texts = [text[:MOST_LINES] for text in texts]
    texts = [text for text in texts if sum(len(s) >= MIN_SIDE for _, s in text) >= MIN_SIDE]
    lines = [Line(number, text[:LONGEST_LINE]) for number, text in lines]
    yield [*as_cells(lines, named), *as_numbers(lines)]
    yield [rows for text in texts for rows in (*as_cells(text, named), *as_numbers(text))]
    yield [as_characters(text, named) for text in texts]
    yield [as_characters(column, named) for column in one_column(lines, named)]
    yield [as_characters(lines, named)]


def _beats(rival: list[Row], block: list[Row], merit: Callable[[list[Row]], float]) -> bool:
    """The same lines split more loosely give more symbols, so only other lines count."""
    if not block or not rival:
        return not block
    others = [row for row in rival if not block[0].line <= row.line <= block[-1].line]
    if block[0].line == block[-1].line and merit(rival) > 12 * merit(block):
        return True  # a whole program can be one line
    return 4 * merit(rival) * len(others) > 5 * merit(block) * len(rival)


def _merit(block: list[Row]) -> float:
    rows = [row.filled for row in block if row.cells]
    closed = len(rows) > MIN_SIDE and is_closed(rows)
    return _size(block) * (4 if closed else 1) * (1 - _variety(block)) ** 2


def _counts(block: list[Row]) -> Counter[str]:
    counts = Counter(cell for row in block for cell in row.cells[: 2 * MAX_SIDE])
    return Counter({s: n for s, n in counts.items() if s not in PUNCTUATION and len(s) <= 16})


def _size(block: list[Row]) -> int:
    counts = _counts(block)
    size = counts.total() - counts[BLANK]
    return size if len(counts) > 1 else min(size, 1)  # a banner, or an array of zeros


def _variety(block: list[Row]) -> float:
    """The share of the symbols that are not among the four commonest."""
    counts = _counts(block)
    del counts[BLANK]
    return 1 - sum(n for _, n in counts.most_common(4)) / max(counts.total(), 1)


def _fold(flat: Row) -> list[Row]:
    """Cut one long array into rows, at the width that puts a wall all round them."""
    cells = flat.cells
    cuts = [
        [cells[i : i + width] for i in range(0, len(cells), width)]
        for width in range(MIN_SIDE, min(MAX_SIDE, len(cells) // MIN_SIDE) + 1)
        if len(cells) % width == 0 and 10 * cells[::width].count(cells[0]) > 7 * len(cells) / width
    ]
    cuts = list(filter(is_closed, cuts))
    if not cuts or len(set(cells)) < 2:
        return []
    # Twice the true width can look as good, so of the best take the narrowest.
    best = max(map(closure, cuts))
    return [row_of(flat.line, row) for row in next(c for c in cuts if closure(c) >= best - 0.1)]


def _without_banner(lines: list[Line], block: list[Row]) -> list[Row]:
    """The box round a title may be drawn like a wall, and touch the maze's own."""
    texts, line = dict(lines), block[0].line
    boxed = texts[line] == texts.get(line - 2) and WORD.search(texts.get(line - 1, ""))
    return block[1:] if boxed and is_wall(block[0]) and block[0].cells == block[1].cells else block


def _refuse_unknown_rows(lines: list[Line], block: list[Row]) -> None:
    """Stop at a row whose cells cannot be told from the file."""
    rows = {row.line: row for row in block}
    near = [line for line in lines if block[0].line - 1 <= line.number <= block[-1].line + 1]
    for number, text in near:
        inside = block[0].line < number < block[-1].line and number not in rows
        if COMPUTED.match(text) or (inside and NAMED_ROW.fullmatch(text)):
            raise BoardError(f"row {number} is worked out by the program; write it out in full")
    tabbed = [number for number, text in near if number in rows and "\t" in text.rstrip()]
    if 2 * len(tabbed) < len(rows):  # so they are not separators, or the indent of every row
        ends = Counter((len(row.cells), *row.cells[-1:]) for row in block).most_common(1)[0][0]
        for row in map(rows.__getitem__, tabbed):
            if row.indent >= 8 and (len(row.cells), *row.cells[-1:]) != ends:
                raise BoardError(f"row {row.line} has a tab, which could be any width; use spaces")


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
