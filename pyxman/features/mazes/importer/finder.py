"""Find the grids in a text: split its lines in every likely way, and keep what makes a maze."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from heapq import nlargest
from itertools import groupby, islice

from ....boards.board import MAX_SIDE, MIN_SIDE, PELLET, SYMBOLS, WALL, BoardError, too_big
from ....boards.reader import NO_MAZE, Row
from ....boards.text import BLANK, Line, quoted
from .blocks import blocks_in, counts_up, is_wall
from .proposal import shape_of
from .quality import Shape
from .source import Source, read_source
from .splits import splits
from .symbols import SymbolGrid
from .tidy import is_closed, tidied

# These limits give a file of 1 MB a quick answer.
MOST_LINES, LONGEST_LINE, MOST_TABLES = 10_000, 64 * MAX_SIDE, 100
MOST_NAMED = 6  # pieces of the file that are left out, and that get a remark each
PUNCTUATION = set(" \t,;|\"'[]{}()")
# A row that a program works out, such as `[1] * 13` or `"#" + ".".repeat(11) + "#"`.
PIECE = r"""(?:"[^"]*+"|'[^']*+'|\[[^\]]*+\])\s*+"""
COMPUTED = re.compile(rf"\s*+(?:{PIECE}\+\s*+)*+{PIECE}(?:\*\s*+[\w(]|\.repeat\()")
NAMED_ROW = re.compile(r"\s*+[A-Za-z_][\w.]*+(?:\([^()]*+\))?,\s*")  # among an array's rows
ASSIGNMENT = re.compile(r"""= ?[\[{("'`]""")  # the sign of a program, which may mirror its maze


def find_grids(lines: list[Line], named: Collection[str], key: Mapping[str, str]) -> list[Shape]:
    """The mazes, in the file's order. `named` are the symbols that a legend has been given for."""
    runs = groupby(lines, key=lambda line: not line.text.strip(" \t,;"))  # a sheet's empty rows
    lines = [line for empty, run in runs for line in islice(run, MAX_SIDE if empty else None)]
    texts, source = dict(lines), read_source(lines)
    shapes: list[Shape] = []
    claimed: dict[int, int] = {}  # for each line of a table that has been tried, how many it has
    refusal = BoardError(NO_MAZE)
    for tables in _ways_to_split(lines, source, named):
        for block in [block for rows in tables for block in blocks_in(rows[:MOST_LINES], named)]:
            # The same lines split more loosely are no new candidate, unless many more join them.
            before = max(claimed.get(row.line, 0) for row in block)
            if before and len(block) <= 1.25 * before + 2:
                continue
            if 2 * len({row.line for row in block}) > len(block):
                span = range(block[0].line, 2 * block[-1].line - block[-2].line)
                claimed |= dict.fromkeys(span, len(span))
            if _is_of_few_symbols(Counter(cell for row in block for cell in row.cells)):
                try:
                    shapes.append(shape_of(tidied(block, texts), key))
                except BoardError:  # it is too large, which matters only if it has a maze's wall
                    rims = [row.filled for row in block if row.cells]
                    refusal = too_big() if is_closed(rims) else refusal
    for flat in nlargest(MOST_TABLES, source.lists, key=lambda row: len(row.cells)):
        shapes += _folded(flat, key)
    written = sum(not set(text) <= PUNCTUATION for text in texts.values())
    mazes = [shape for shape in shapes if _is_meant(shape, written) or shape.is_maze()]
    mazes = [m for m in mazes if m.grid.lines[m.grid.height // 2] not in source.commented] or mazes
    if len(lines) > MOST_LINES >= 4 * max((maze.area for maze in mazes), default=0):
        raise BoardError(
            f"the file has over {MOST_LINES:,} lines; copy the maze into a shorter one"
        )
    if not mazes:
        raise refusal
    return sorted(_distinct(mazes), key=lambda maze: maze.grid.lines[0])


def _ways_to_split(
    lines: list[Line], source: Source, named: Collection[str]
) -> Iterator[list[list[Row]]]:
    """A program's arrays, then its strings, then the lines as they stand."""
    yield [table for table in source.tables if len(table) >= MIN_SIDE][:MOST_TABLES]
    strings = [text for text in source.texts if _could_be_rows([string for _, string in text])]
    for text in [*nlargest(MOST_TABLES, strings, key=lambda text: len(text)), lines]:
        cut = [Line(number, line[:LONGEST_LINE]) for number, line in text[:MOST_LINES]]
        yield from ([rows] for rows in splits(cut, named))


def _could_be_rows(strings: list[str]) -> bool:
    """Short words of several lengths are a row's cells, and not a maze's rows."""
    words = [string for string in strings if string.isalnum() and len(string) < 9]
    are_cells = len(set(map(len, words))) > 1 and len(words) > 0.9 * len(strings)
    return sum(len(string) >= MIN_SIDE for string in strings) >= MIN_SIDE and not are_cells


def _is_of_few_symbols(counts: Counter[str]) -> bool:
    """A maze repeats a few symbols, as text and tables of figures do not."""
    filled = counts - Counter({BLANK: counts[BLANK]})
    commonest = sum(count for _, count in filled.most_common(3))
    return len(counts) > 1 and commonest >= 0.45 * filled.total()


def _is_meant(shape: Shape, lines: int) -> bool:
    """Whether a grid was meant as a maze, however poor: it is most of the file, or mostly `#.`."""
    grid, commonest = shape.grid, {shape.customs.get(symbol) for symbol in list(shape.cells)[:3]}
    is_simple = len(grid.counts) <= min(len(SYMBOLS), shape.area // 2)
    is_alone = 2 * (grid.lines[-1] - grid.lines[0] + 1) > lines and grid.height < 10 * grid.width
    is_alone = is_alone and (is_simple or shape.best_quality > 0.25 * shape.area)
    return grid.width >= MIN_SIDE and (is_alone or {WALL, PELLET} <= commonest)


def _folded(flat: Row, key: Mapping[str, str]) -> list[Shape]:
    """One long array, cut into rows at the width that makes the best maze."""
    cells, count = tuple(flat.cells), len(flat.cells)
    sides = range(MIN_SIDE, MAX_SIDE + 1) if _is_of_few_symbols(Counter(cells)) else range(0)
    cuts = []
    for width in (width for width in sides if count % width == 0 and count // width in sides):
        rows = tuple(cells[i : i + width] for i in range(0, count, width))
        doubt = f"the array does not show its rows; {width} wide fits"
        cuts.append(
            shape_of(SymbolGrid(rows, (flat.line,) * len(rows), 0, ((doubt, 0),), doubt), {})
        )
    best = nlargest(1, cuts, key=lambda cut: cut.merit(cut.first_guesses[0]))
    return [
        shape_of(cut.grid, key) for cut in best if cut.best_quality > 0.25 * count
    ]  # chance alone can give less


def _distinct(mazes: list[Shape]) -> list[Shape]:
    """The best of those that share lines, and none that is a scrap beside the best of all."""

    def worth(maze: Shape) -> float:
        is_folded = maze.grid.doubt.startswith("the array")
        return maze.best_quality * (0.8 if is_folded else 1)

    def overlap(a: SymbolGrid, b: SymbolGrid) -> bool:
        on_one_line = len({*a.lines, *b.lines}) == 1  # as all of a program can be
        is_near = a.lines[0] - 1 <= b.lines[-1] and b.lines[0] - 1 <= a.lines[-1]
        is_shared = a.lines[0] <= b.lines[-1] and b.lines[0] <= a.lines[-1]
        is_same = is_near and a.counts == b.counts and bool(a.doubt or b.doubt)
        return is_same or (is_shared and not on_one_line)

    kept: list[Shape] = []
    for maze in sorted(mazes, key=worth, reverse=True):
        is_scrap = kept and 5 * worth(maze) < worth(kept[0]) and not is_closed(maze.grid.rows)
        if not is_scrap and not any(overlap(maze.grid, other.grid) for other in kept):
            kept.append(maze)
    return kept


def checked(grid: SymbolGrid, texts: dict[int, str]) -> SymbolGrid:
    """Refuse a grid that lacks a row, or has one whose cells cannot be told from the file."""
    first, last, own = grid.lines[0], grid.lines[-1], set(grid.lines)
    for line in range(first - 1, last + 2):
        text = texts.get(line, "")
        if COMPUTED.match(text) or (
            first < line < last and line not in own and NAMED_ROW.fullmatch(text)
        ):
            raise BoardError(f"row {line} is worked out by the program; write it out in full")
    tabbed = [y for y, line in enumerate(grid.lines) if "\t" in texts[line].rstrip()]
    for y in tabbed if 2 * len(tabbed) < len(own) else ():  # so they are not separators or indents
        if grid.rows[y][0] == BLANK:
            raise BoardError(f"row {grid.lines[y]} has a tab, which could be any width; use spaces")
    ours = set("".join(grid.counts))
    for row, line in ((grid.rows[0], first - 1), (grid.rows[-1], last + 1)):
        # Where the maze has no wall to end it, a line of its own symbols must not be left out.
        marks = [c for c in texts.get(line, "") if c not in PUNCTUATION]
        known = sum(mark in ours for mark in marks)
        is_alike = 3 * known > 2 * len(marks) and 2 * known > len("".join(row).replace(BLANK, ""))
        is_heading = counts_up(marks) or set(marks) in ({"-"}, {"="})
        if is_alike and not is_heading and len(own) > 1 and not is_wall(Row(line, list(row))):
            raise BoardError(
                f"row {line} looks like part of the maze, but does not line up with it; "
                "mend it, or put an empty line between them"
            )
    is_half = not is_closed(grid.rows) and is_closed([row + row[::-1] for row in grid.rows])
    if is_half and any(map(ASSIGNMENT.search, texts.values())):
        return replace(grid, doubt="the right side is open, so this may be half of a maze")
    return grid


def left_out(grids: list[SymbolGrid], lines: list[Line]) -> list[str]:
    """Remarks that name what else the file holds."""
    letters: Counter[int] = Counter()
    for grid in grids:
        for line, row in zip(grid.lines, grid.rows, strict=True):
            letters[line] += sum(map(str.isalpha, "".join(row)))
    symbols = {symbol for grid in grids for symbol in grid.counts}

    def is_spare(text: str) -> bool:  # an array may have each of its cells on a line of its own
        is_cell = text[:1].isspace() and text.strip(" \t,\"'") in symbols
        return not is_cell and not set(text) <= PUNCTUATION

    remarks = []
    for is_used, run in groupby(lines, key=lambda line: line.number in letters):
        if not is_used and (piece := [line for line in run if is_spare(line.text)]):
            (first, text), (last, _) = piece[0], piece[-1]
            which = f"line {first} is" if first == last else f"lines {first} to {last} are"
            remarks.append(f"{which} not part of the grid: {quoted(text.strip(' ,;'))}")
    if len(remarks) > MOST_NAMED:
        remarks[MOST_NAMED:] = [f"{len(remarks) - MOST_NAMED} more notes are not part of the grid"]
    beside = [
        n for n, text in lines if n in letters and sum(map(str.isalpha, text)) > letters[n] + 1
    ]
    return remarks + [
        f"notes beside the grid are left out, the first in line {n}" for n in beside[:1]
    ]
