"""Find the grids in a text: split its lines in every likely way, and keep what makes a maze."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import nlargest
from itertools import groupby, islice

from ....boards.board import MAX_SIDE, MIN_SIDE, PELLET, PLAYER, SYMBOLS, WALL, BoardError, too_big
from ....boards.reader import NO_MAZE, Row, row_of, squared, without_spacing
from ....boards.text import BLANK, Line
from .blocks import blocks_in, paragraphs, pitch_of
from .legends import Legend
from .proposal import shape_of
from .quality import Shape
from .source import Source, read_source
from .splits import splits
from .surroundings import PUNCTUATION
from .symbols import SymbolGrid
from .tidy import is_closed, tidied

# These limits give a file of 1 MB a quick answer.
MOST_LINES, LONGEST_LINE, MOST_TABLES = 10_000, 64 * MAX_SIDE, 100
CORNER = 20  # cells each way
CLEARLY = 1.15  # two mazes with no outer wall gain a little by being joined


def find_grids(lines: list[Line], given: Legend | None, key: Mapping[str, str]) -> list[Shape]:
    """The mazes, in the file's order."""
    runs = groupby(lines, key=lambda line: not line.text.strip(" \t,;"))  # a sheet's empty rows
    lines = [line for empty, run in runs for line in islice(run, MAX_SIDE if empty else None)]
    texts, source, named = dict(lines), read_source(lines), set(given.pairs if given else ())
    longest = nlargest(MOST_TABLES, source.lists, key=lambda row: len(row.cells))
    shapes = [s for flat in sorted(longest, key=source.lists.index) for s in _folded(flat, key)]
    claimed = {shape.grid.lines[0] for shape in shapes if shape.area > 64}  # lines that are split
    refusal = BoardError(NO_MAZE)
    for tables in _ways_to_split(lines, source, named):
        for block in [block for rows in tables for block in blocks_in(rows[:MOST_LINES], named)]:
            # The same lines split more loosely are no new candidate, unless many more join them.
            own = {row.line for row in block if row.cells}
            if len(own) >= MIN_SIDE and 5 * len(own & claimed) >= 3 * len(own):
                continue
            is_spread = 1 < (pitch := pitch_of(block)) <= len(block[0].cells) + 2  # a cell a line
            claimed.update(line + n for line in own for n in range(pitch if is_spread else 1))
            if _is_of_few_symbols(Counter(cell for row in block for cell in row.cells)):
                try:
                    shapes += _one_or_several(block, texts, named, key)
                except BoardError:  # it is too large, which matters only if it is a maze
                    refusal = too_big() if _is_like_a_maze(block, key) else refusal
    written = sum(not set(text) <= PUNCTUATION for text in texts.values())
    # Levels that are a line each also make a strip, with a whole level for each of its rows.
    flat = {s.grid.lines[0] for s in shapes if len({*s.grid.lines}) == 1 and s.is_maze()}
    shapes = [s for s in shapes if not _is_strip(s, flat)]
    mazes = [shape for shape in shapes if _is_meant(shape, written) or shape.is_maze()]
    mazes = [m for m in mazes if m.grid.lines[m.grid.height // 2] not in source.commented] or mazes
    mazes = mazes or [s for s in shapes if given and all(map(given.meaning, s.grid.counts))]
    if len(lines) > MOST_LINES >= 4 * max((maze.area for maze in mazes), default=0):
        raise BoardError(f"the file has over {MOST_LINES:,} lines; copy the maze to a shorter one")
    if not mazes:
        raise refusal
    return sorted(_distinct(mazes), key=lambda maze: maze.grid.lines[0])


def _ways_to_split(lines: list[Line], source: Source, named: set[str]) -> Iterator[list[list[Row]]]:
    """A program's arrays, then its strings, then the lines as they stand."""
    yield [table for table in source.tables if len(table) >= MIN_SIDE][:MOST_TABLES]
    strings = [text for text in source.texts if _could_be_rows([string for _, string in text])]
    strings = sorted(nlargest(MOST_TABLES, strings, key=len), key=strings.index)
    # Those on the most lines go first, and those that share one line keep its order.
    for text in [*sorted(strings, key=lambda text: -len(dict(text))), lines]:
        cut = [Line(number, line[:LONGEST_LINE]) for number, line in text[:MOST_LINES]]
        yield from ([rows] for rows in splits(cut, named))


def _one_or_several(
    block: list[Row], texts: dict[int, str], named: set[str], key: Mapping[str, str]
) -> list[Shape]:
    """An empty line parts two mazes, unless they are clearly better as one."""
    pieces = [piece for rows in paragraphs(block) for piece in islice(blocks_in(rows, named), 1)]
    apart = [shape_of(tidied(piece, texts), key) for piece in pieces if len(pieces) > 1]
    apart = apart if all(shape.is_good() and shape.is_maze() for shape in apart) else []
    whole = [] if apart and len(block) > MAX_SIDE else [shape_of(tidied(block, texts), key)]
    as_one, as_several = (sum(s.best_quality for s in shapes) for shapes in (whole, apart))
    return whole if not apart or as_one > CLEARLY * as_several else apart


def _is_strip(shape: Shape, flat: set[int]) -> bool:
    """`flat` are the lines that are each a whole maze."""
    levels = len(flat.intersection(shape.grid.lines))
    return bool(levels) and (2 * levels >= shape.grid.height or not shape.is_maze())


def _could_be_rows(strings: list[str]) -> bool:
    """Short words of several lengths are a row's cells, and not a maze's rows."""
    words = [string for string in strings if string.isalnum() and len(string) < 9]
    are_cells = len(set(map(len, words))) > 1 and len(words) > 0.9 * len(strings)
    rows = [string for string in strings if len(string) >= MIN_SIDE]
    return len(rows) >= MIN_SIDE and len(set(rows)) > 1 and not are_cells


def _is_of_few_symbols(counts: Counter[str]) -> bool:
    """A maze repeats a few symbols, as text and tables of figures do not."""
    filled = sorted(count for symbol, count in counts.items() if symbol != BLANK)
    return len(counts) > 1 and sum(filled[-3:]) >= 0.4 * sum(filled)


def _is_meant(shape: Shape, lines: int) -> bool:
    """Whether a grid was meant as a maze, however poor: it is most of the file, or mostly `#.`."""
    grid, customs = shape.grid, [shape.customs.get(symbol) for symbol in shape.cells]
    is_ours = set(grid.counts) <= set(SYMBOLS)  # in a tiny maze, the starts outnumber the walls
    is_usual = {WALL, PELLET} <= set(customs if is_ours else customs[:3])
    is_usual = is_usual or (is_ours and grid.counts[PLAYER] == 1 and PELLET in customs)
    is_simple = len(grid.counts) <= min(len(SYMBOLS), shape.area // 2)
    # An array may have a line for each cell. Scraps of code are as spread out, but ragged.
    own = grid.height if BLANK in grid.counts else grid.lines[-1] - grid.lines[0] + 1
    is_alone = 2 * own > lines and grid.height < 10 * grid.width
    is_alone = is_alone and (is_simple or shape.is_good())
    return grid.width >= MIN_SIDE and (is_alone or is_usual)


def _is_like_a_maze(block: list[Row], key: Mapping[str, str]) -> bool:
    """A block that is too large to read is judged by its outer wall, or else by one corner."""
    rows = without_spacing([row for row in block if row.cells])
    corner = [row_of(row.line, row.cells[row.indent :][:CORNER]) for row in rows[:CORNER]]
    shape = shape_of(SymbolGrid(squared(corner)), key)
    is_usual = {WALL, PELLET} <= set(shape.customs.values())
    return is_closed([row.filled for row in rows]) or is_usual or shape.is_maze()


def _folded(flat: Row, key: Mapping[str, str]) -> list[Shape]:
    """One long array, cut into rows at the width that makes the best maze."""
    cells, count = tuple(flat.cells), len(flat.cells)
    sides = range(MIN_SIDE, MAX_SIDE + 1) if _is_of_few_symbols(Counter(cells)) else range(0)
    cuts = []
    for width in (width for width in sides if count % width == 0 and count // width in sides):
        rows = tuple(cells[i : i + width] for i in range(0, count, width))
        doubt = f"the array does not show its rows; {width} wide fits"
        grid = SymbolGrid(rows, (flat.line,) * len(rows), notes=((doubt, 0),), doubt=doubt)
        cuts.append(shape_of(grid, {}))
    best = nlargest(1, cuts, key=lambda cut: cut.merit(cut.first_guesses[0]))
    # The best of so many cuts can be a fair maze by chance, so it has to be a good one.
    return [shape_of(cut.grid, key) for cut in best if cut.is_good()]


def _distinct(mazes: list[Shape]) -> list[Shape]:
    """The best of those that share lines, and none that is a scrap beside the best of all."""

    def worth(maze: Shape) -> float:
        return maze.best_quality * (0.8 if maze.grid.doubt else 1)

    def overlap(a: SymbolGrid, b: SymbolGrid) -> bool:
        on_one_line = len({*a.lines, *b.lines}) == 1  # as all of a program can be
        is_near = a.lines[0] - 1 <= b.lines[-1] and b.lines[0] - 1 <= a.lines[-1]
        is_shared = a.lines[0] <= b.lines[-1] and b.lines[0] <= a.lines[-1]
        is_same = is_near and bool(a.doubt or b.doubt) and sum(a.rows, ()) == sum(b.rows, ())
        return is_same or (is_shared and not on_one_line)

    kept: list[Shape] = []
    for maze in sorted(mazes, key=worth, reverse=True):
        is_scrap = kept and 5 * worth(maze) < worth(kept[0]) and not is_closed(maze.grid.rows)
        if not is_scrap and not any(overlap(maze.grid, other.grid) for other in kept):
            kept.append(maze)
    return [maze for maze in mazes if maze in kept]
