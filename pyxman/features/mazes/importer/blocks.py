"""Blocks: runs of rows that belong together, with the titles and notes round them left out.

A block grows up and down from a few rows of one width, for as long as the next row is like them.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from ....boards.board import MIN_SIDE
from .legends import LEGENDS, PYXMAN
from .looks import WORD, before_note, counts_up, is_prose, is_rule, is_wall, underlines
from .symbols import BLANK, Row, is_box_drawing, is_number, row_of

MOST_SEEDS = 12  # so that a file of many small tables takes no longer than another
LONGEST_GAP = 8  # lines that are empty or notes, between two rows of one maze


def blocks_in(rows: list[Row], named: Collection[str]) -> Iterator[list[Row]]:
    """`named` are the symbols that a legend has been given for."""
    if _is_double_spaced(rows):
        rows = [row for row in rows if row.cells or row.blanks]
    taken: set[int] = set()
    for seed in _seeds(rows)[:MOST_SEEDS]:
        middle = seed[len(seed) // 2]
        if middle in taken or underlines(rows, middle):
            continue
        skip = (len(seed) + 2) // 4  # a title may be as wide as the maze
        pattern = Pattern([before_note(rows[i]) for i in seed[skip:-skip] or [middle]], named)
        above = pattern.grow(rows, middle, -1)
        below = pattern.grow(rows, middle, 1)
        indexes = [*reversed(above), middle, *below]
        block = [pattern.without_note(rows[i]) for i in indexes]
        if _could_be_maze(block, pattern.width):
            taken.update(indexes)
            yield block


def _is_double_spaced(rows: list[Row]) -> bool:
    filled = [len(row.cells) >= MIN_SIDE for row in rows]
    return 2 * sum(a and b for a, b in pairwise(filled)) < sum(filled) - 1


def _could_be_maze(block: list[Row], width: int) -> bool:
    """Unlike a program's lines, a maze's are mostly of one width, and mostly of a few symbols."""
    widths = Counter(len(row.cells) for row in block if row.cells)
    counts = Counter(cell for row in block for cell in row.filled)
    commonest = sum(count for _, count in counts.most_common(3))
    steady = 2 * widths[width] >= max(widths.values())
    share = 0.4 if widths.total() > 4 else 0.55  # a few short lines prove less
    return widths.total() >= MIN_SIDE and steady and commonest >= share * counts.total()


def _seeds(rows: list[Row]) -> list[list[int]]:
    """The indexes of each run of rows of one width, likeliest first."""
    widths = [_seed_width(row) for row in rows]
    runs = [list(run) for width, run in groupby(range(len(rows)), widths.__getitem__) if width]
    return sorted(runs, key=lambda run: (-min(len(run), MIN_SIDE), -len(run) * widths[run[0]]))


def _seed_width(row: Row) -> int:
    if len(row.cells) < MIN_SIDE:
        return 0
    row = before_note(row)
    return len(row.cells) if len(row.filled) > 1 and not is_prose(row.filled) else 0


class Pattern:
    """What the rows of one maze have in common: a width, and the symbols that they use."""

    def __init__(self, rows: list[Row], named: Collection[str]) -> None:
        self.width = len(rows[0].cells)
        self.indent = min(row.indent for row in rows)
        self.seen = seen = {cell for row in rows for cell in row.filled}
        self.numeric = all(map(is_number, seen))
        # The rest of any legend that these rows use may turn up in the others.
        self.symbols = set(seen)
        if 2 * len(seen & {*named, *PYXMAN.meanings}) > len(seen):
            self.symbols.update(named)
        for legend in LEGENDS.values():
            if seen & legend.walls or all(map(legend.meaning, seen)):
                self.symbols.update(legend.meanings)

    def grow(self, rows: list[Row], start: int, step: int) -> list[int]:
        """The indexes of the rows that carry on from `start`, going up or down.

        Lines that do not follow wait in a gap, and are kept after all if a later one does.
        """
        kept: list[int] = []
        edge, gap = self.without_note(rows[start]), list[int]()
        for index in range(start + step, len(rows) if step > 0 else -1, step):
            row = self.without_note(rows[index])
            between = [rows[i] for i in gap]
            if row.cells and self._follows(edge, between, row) and not underlines(rows, index):
                kept += [i for i in gap if not self._is_aside(rows[i])]
                kept.append(index)
                self.symbols.update(cell for cell, n in Counter(row.filled).items() if n > 2)
                edge, gap = row, []
            elif len(gap) < LONGEST_GAP:
                gap.append(index)
            else:
                break
        return kept

    def without_note(self, row: Row) -> Row:
        beyond = row.cells[self.width :]
        if not beyond or (beyond[0] != BLANK and len(beyond[0]) == 1):
            return row
        start = row_of(row.line, row.cells[: self.width])
        strange = "".join(cell for cell in self._strangers(beyond) if not is_number(cell))
        is_row = self._framed(start) or 3 * len(self._strangers(start.cells)) < len(start.filled)
        is_note = any(map(str.isalpha, strange)) and WORD.search("".join(beyond))
        return start if is_row and is_note else row

    def _follows(self, edge: Row, between: list[Row], row: Row) -> bool:
        """Whether `row` carries on a maze that has got as far as `edge`."""
        if self._is_note(row) and (between or is_wall(edge) or not self._framed(row)):
            return False
        full_width = len(row.cells) == self.width
        if any(other.cells for other in between):  # after a note, in the middle of the maze
            few_strangers = 3 * len(self._strangers(row.cells)) < len(row.filled)
            return full_width and few_strangers and not is_wall(edge)
        if is_rule(row):
            return full_width and not (is_wall(edge) and edge.cells != row.cells)
        same_wall = is_wall(row) and not set(row.filled).isdisjoint(edge.filled)
        if between and is_wall(edge) and (same_wall or not full_width):
            return False  # one maze has ended, and perhaps another begins
        if full_width:
            # Past the outer wall, a line such as `28 31` is as wide as the maze only by chance.
            unlike = self.seen.isdisjoint(row.cells) or (self.numeric and not self._framed(row))
            return not (is_wall(edge) and BLANK in row.cells and unlike)
        return self._is_ragged_row(row, past_wall=is_wall(edge))

    def _is_ragged_row(self, row: Row, past_wall: bool) -> bool:
        """Whether a line of another width is a row. Past the outer wall, it must be much alike."""
        strangers = len(self._strangers(row.cells))
        length, usual = len(row.cells) - self.indent, self.width - self.indent
        if self.numeric:
            return not strangers and abs(length - usual) <= self.width // 4 + (not past_wall)
        if past_wall:
            return not strangers and usual <= 2 * length <= 2 * self.width + 2
        if 2 * length < usual and "".join(row.cells[self.indent :]).isalnum():
            return False  # a short word or number
        return 2 * strangers < len(row.filled) or self._framed(row)

    def _is_aside(self, row: Row) -> bool:
        """Between two rows of the maze, only plain words are left out."""
        words = WORD.findall("".join(row.cells)) if BLANK in "".join(row.cells).strip() else []
        return any(len(set(w)) >= 3 for w in words) and self._is_note(row) and not self._framed(row)

    def _framed(self, row: Row) -> bool:
        """Whether a line has one of the maze's symbols at both ends, whatever is between."""
        filled = row.filled
        return len(filled) > 2 and filled[0] == filled[-1] and self._knows(filled[0])

    def _is_note(self, row: Row) -> bool:
        """Whether a line is words or numbering, and so could not be a row with a slip in it."""
        filled = row.filled
        if counts_up(filled):
            return True
        strange = [c for c in "".join(self._strangers(filled)) if c.isalnum()]
        repeats = 2 * len(set(filled)) <= len(filled)
        if repeats and (len(row.cells) == self.width or len(set(strange)) <= 2):
            return len(set(strange)) > 4 and is_prose(filled)
        return len(strange) > (len(filled) > 2) and 5 * len(strange) >= 2 * len("".join(filled))

    def _strangers(self, cells: list[str]) -> list[str]:
        return [cell for cell in cells if cell != BLANK and not self._knows(cell)]

    def _knows(self, symbol: str) -> bool:
        if symbol in self.symbols or symbol.swapcase() in self.symbols:
            return True
        return is_number(symbol) if self.numeric else is_box_drawing(symbol)
