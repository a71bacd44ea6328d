"""Blocks: runs of rows that belong together, with the titles and notes round them left out.

A block grows up and down from a few rows of one width, for as long as the next row is like them.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import dropwhile, filterfalse, groupby, islice, pairwise
from statistics import mode

from ....boards.board import MIN_SIDE, PELLET
from ....boards.reader import Row, row_of
from ....boards.text import BLANK
from .legends import LEGENDS
from .proposal import CUSTOMARY
from .splits import SYMBOL
from .symbols import is_box_drawing, is_number

MOST_SEEDS = 100  # so that a file of many small tables takes no longer than another
LONGEST_GAP = 8  # lines that are empty or notes, between two rows of one maze
SCRAP = 5  # rows; fewer than this are not cut from a block as a maze of their own
NOTE = re.compile(r"(?<=\S)(?:  | // | ; | <-| \S?\0)(?=.{0,12}?(?:[A-Za-z][a-z]{2}|\0)|(?<=\0))")
WORD = re.compile(r"[^\W\d_]{3,}")


def blocks_in(rows: list[Row], named: Collection[str]) -> Iterator[list[Row]]:
    """`named` are the symbols that a legend has been given for."""
    wide = [len(row.cells) >= MIN_SIDE for row in rows]
    if 2 * sum(a and b for a, b in pairwise(wide)) < sum(wide) - 1:  # it is double spaced
        rows = [row for row in rows if row.cells or row.blanks]
    bare = [_before_note(row) if len(row.cells) >= MIN_SIDE else row for row in rows]
    widths = [len(row.cells) if len(row.filled) > 1 and not _is_prose(row) else 0 for row in bare]
    seeds = [list(run) for w, run in groupby(range(len(rows)), widths.__getitem__) if w >= MIN_SIDE]
    seeds.sort(key=lambda run: (-min(len(run), MIN_SIDE), -len(run) * widths[run[0]]))
    tried, pitch = set[int](), pitch_of(rows)
    budget = 2 * len(rows) + 100  # of rows to grow, so that time keeps in line with the file's size
    for seed in islice(filterfalse(tried.issuperset, seeds), MOST_SEEDS):
        fresh = [i for i in seed if i not in tried and not _is_rule(rows[i])]
        if not fresh or budget < 0:
            continue
        middle, skip = fresh[len(fresh) // 2], (len(fresh) + 2) // 4  # a title may be as wide
        pattern = Pattern([bare[i] for i in fresh[skip:-skip] or [middle]], named, pitch)
        above, below = (pattern.grow(rows, middle, step, tried) for step in (-1, 1))
        indexes = [*above[::-1], middle, *below]
        budget -= len(indexes)
        block = [pattern.without_note(rows[i]) for i in indexes]
        if _is_rule(block[0]) and indexes[0] and block[0].cells != block[-1].cells:
            block = block[bool(WORD.search("".join(rows[indexes[0] - 1].cells))) :]  # an underline
        if _is_table(block):
            tried.update(indexes)
            # Another maze of the same width may lie above or below.
            rest = [i for i in fresh if i < indexes[0]], [i for i in fresh if i > indexes[-1]]
            seeds += [run for run in rest if len(run) >= MIN_SIDE]
            yield block


def pitch_of(rows: list[Row]) -> int:
    """How many lines there usually are from one row to the next."""
    lines = [row.line for row in rows if len(row.cells) >= MIN_SIDE]
    return mode([b - a for a, b in pairwise(lines)] or [1])


def paragraphs(block: list[Row]) -> list[list[Row]]:
    """The block, cut where lines are empty or left out, but never into scraps."""
    rows, pitch, cuts = [row for row in block if row.cells], pitch_of(block), [0]
    for n in range(SCRAP, len(rows) - SCRAP + 1):
        cuts += [n] * (rows[n].line - rows[n - 1].line > pitch and n - cuts[-1] >= SCRAP)
    return [rows[a:b] for a, b in pairwise([*cuts, len(rows)])]


class Pattern:
    """What the rows of one maze have in common: a width, and the symbols that they use."""

    def __init__(self, rows: list[Row], named: Collection[str], pitch: int) -> None:
        self.width, self.indent, self.pitch = len(rows[0].cells), min(r.indent for r in rows), pitch
        self.has_open_sides = any(PELLET in (row.cells[0], row.cells[-1]) for row in rows)
        seen = Counter(cell for row in rows for cell in row.filled)
        sides = {cell for row in rows for cell in row.filled[:1] + row.filled[-1:]}
        self.floor = {symbol for symbol, _ in seen.most_common(1)} - sides
        self.numeric, self.symbols = all(map(is_number, seen)), {*seen, *named}
        for legend in LEGENDS.values():  # the rest of a legend may turn up in the other rows
            if seen.keys() & legend.walls or all(map(legend.meaning, seen)):
                self.symbols.update(legend.meanings)

    def grow(self, rows: list[Row], start: int, step: int, taken: set[int]) -> list[int]:
        """The indexes of the rows that carry on from `start`, going up or down.

        Lines that do not follow wait in a gap. If a later one does, all but notes are kept too.
        """
        kept: list[int] = []
        edge, gap = self.without_note(rows[start]), list[int]()
        for index in range(start + step, len(rows) if step > 0 else -1, step):
            row = self.without_note(rows[index])
            if gap and index in taken:
                break
            if row.cells and self._follows(edge, [rows[i] for i in gap], row):
                near = [edge, row, *(rows[i] for i in gap if not self._is_note(rows[i]))]
                kept += [*(i for i in gap if not self._is_aside(rows[i], near)), index]
                self.symbols.update(cell for cell, n in Counter(row.filled).items() if n > 2)
                edge, gap = row, []
            elif len(gap) < LONGEST_GAP:
                gap.append(index)
            else:
                break
        return kept

    def without_note(self, row: Row) -> Row:
        start, beyond = row_of(row.line, row.cells[: self.width]), row.cells[self.width :]
        is_apart = beyond and (
            beyond[0] == BLANK or (len(beyond[0]) > 1 and BLANK not in start.cells[-2:])
        )
        is_apart = is_apart and not (self.numeric and is_number(beyond[0]))  # one more cell
        is_note = is_apart and WORD.search("".join(beyond)) and self._strangeness(beyond)
        if not is_note:
            return row
        is_known = self._framed(start) or self._strangeness(start.cells) < 0.34
        filled = start.filled
        is_whole = len(filled) == self.width
        is_whole = is_whole and (filled[0] == filled[-1] or 2 * len(set(filled)) <= len(filled))
        return start if is_known or is_whole or is_wall(start) else row

    def _follows(self, edge: Row, gap: list[Row], row: Row) -> bool:
        """Whether `row` carries on a maze that has got as far as `edge`."""
        strange, fits = self._strangeness(row.cells), len(row.cells) == self.width
        is_block = self.has_open_sides and len(edge.filled) < min(self.width, 5)  # inside the maze
        is_tunnel = edge.indent > self.indent and set(edge.filled) == self.floor
        past_wall = is_wall(edge) and not (is_block or is_tunnel)
        length = (len(row.cells) - self.indent) / (self.width - self.indent)
        has_gaps = BLANK in row.cells[self.indent :]
        is_row = self._framed(row) or (fits and not has_gaps and not counts_up(row.filled))
        if self._is_note(row) and (gap or past_wall or not is_row):
            return False
        if (gap or not fits) and has_gaps and strange and _is_prose(row):
            return False  # words may be in the maze's letters
        if gap and strange and any(map(WORD.search, dropwhile(BLANK.__ne__, row.cells))):
            return False  # a narrower maze, which is as wide only with the key beside it
        if any(other.cells for other in gap):  # after a note, in the middle of the maze
            return fits and strange < 0.34 and not past_wall
        is_apart = gap or abs(row.line - edge.line) > self.pitch
        is_other = length > 1.25 or (not fits and (past_wall or self.numeric))
        if is_apart and (is_other or (past_wall and is_wall(row))):
            return False  # one maze has ended, and perhaps another begins
        if _is_rule(row):
            return fits and (not past_wall or edge.cells == row.cells)
        if fits:  # past the outer wall, a line such as `28 31` is as wide only by chance
            is_words = strange == 1 or self.numeric or (strange and _is_prose(row))
            return not (past_wall and has_gaps and is_words)
        if self.numeric:
            is_new = strange or (has_gaps and (length < 0.7 or not {*row.filled} <= self.symbols))
            return not is_new and abs(length - 1) <= (0.25 if past_wall else 0.45)
        if past_wall:
            return not strange and length >= 0.5 and len(row.cells) <= self.width + 1
        text = "".join(row.filled)  # one of the maze's letters, alone, is a row and not a label
        is_label = length < 0.5 and text.isalnum() and (len(text) > 1 or text.isdigit())
        return not is_label and (strange < 0.5 or self._framed(row))

    def _is_note(self, row: Row) -> bool:
        """Whether a line is words or numbering, and so could not be a row with a slip in it."""
        filled = row.filled
        words = (cell[0] if cell.isdigit() else cell for cell in self._strangers(filled))
        strange = [c for c in "".join(words) if c.isalnum()]  # a number counts once, however long
        repeats = 2 * len(set(filled)) <= len(filled)
        if counts_up(filled):
            return True
        if repeats and (len(row.cells) == self.width or len(set(strange)) <= 2):
            return len(set(strange)) > 4 and _is_prose(row)
        return len(strange) > (len(filled) > 2) and 5 * len(strange) >= 2 * len("".join(filled))

    def _is_aside(self, row: Row, near: list[Row]) -> bool:
        """Inside the maze, only plain words that line up with none near are left out."""
        text = "".join(row.cells).strip()
        alike = max(sum(map(lambda a, b: a == b != BLANK, row.cells, n.cells)) for n in near)
        fits = self.width - len(row.cells) in (0, row.blanks, row.indent - self.indent)
        is_row = 6 * (alike - 1) >= len(row.filled) or (fits and text[:2] not in ("//", "--", "# "))
        is_words = BLANK in text and WORD.search(text) and self._is_note(row)
        return bool(is_words) and not (is_row or self._framed(row))

    def _framed(self, row: Row) -> bool:
        """Whether a line has one of the maze's symbols at both ends, whatever is between."""
        filled = row.filled
        return len(filled) > 2 and filled[0] == filled[-1] and self._knows(filled[0])

    def _strangeness(self, cells: list[str]) -> float:
        return len(self._strangers(cells)) / max(len(cells) - cells.count(BLANK), 1)

    def _strangers(self, cells: list[str]) -> list[str]:
        strangers = {symbol for symbol in set(cells) - {BLANK} if not self._knows(symbol)}
        return [cell for cell in cells if cell in strangers]

    def _knows(self, symbol: str) -> bool:
        is_kin = is_number(symbol) if self.numeric else is_box_drawing(symbol)
        return is_kin or symbol in self.symbols or symbol.swapcase() in self.symbols


def is_wall(row: Row) -> bool:
    """Whether a row looks like the top or the bottom of a maze."""
    symbols = set(row.filled)
    if set(map(CUSTOMARY.get, symbols)) == {PELLET} or len(row.filled) < MIN_SIDE:
        return False
    solid = len(symbols) == 1 or all(s in "+-" or is_box_drawing(s) for s in symbols)
    ends, inner = row.filled[:1] + row.filled[-1:], row.filled[1:-1]
    if len(inner) > 4 and len(set(ends) - set(inner)) == 2:  # tiles, with one for each corner
        solid = solid or 4 * max(map(inner.count, set(inner))) > 3 * len(inner)
    return solid and 2 * len(row.filled) > len(row.cells) - row.indent


def counts_up(symbols: list[str]) -> bool:
    """Whether these are a ruler, or a sheet's headings: 0, 1, 2, 3, 4 or A, B, C, D, E."""
    return "".join(symbols[:8]).lstrip("/#;*-").startswith(("01234", "12345", "ABCDE"))


def _is_rule(row: Row) -> bool:
    return set(row.filled) in ({"-"}, {"="})


def _is_table(block: list[Row]) -> bool:
    """Unlike a program's lines, a grid's are mostly of one width, and hold symbols."""
    widths = Counter(len(row.cells) for row in block if row.cells)
    counts = Counter(cell for row in block for cell in row.filled)
    # Digits with spaces for floor split into numbers too, but into long ones.
    odd = sum(
        n for s, n in counts.items() if not SYMBOL.fullmatch(s) or (s.isdigit() and len(s) > 4)
    )
    steady = 3 * max(widths.values()) >= widths.total()
    return widths.total() >= MIN_SIDE and steady and 10 * odd < counts.total()


def _is_prose(row: Row) -> bool:
    """Words use many letters, and none of them much. A maze repeats a few symbols."""
    counts = Counter(row.filled)
    letters = sorted(n for cell, n in counts.items() if cell.isalpha() or BLANK in cell)
    is_wordy = 2 * sum(letters) > counts.total() or counts['"'] + counts["'"] > 1
    return len(letters) >= 5 and is_wordy and 2 * sum(letters[-2:]) <= counts.total()


def _before_note(row: Row) -> Row:
    """A first guess at where a row ends, when the maze's width is not yet known."""
    text = "".join(cell if len(cell) == 1 else "x" if len(cell) < 4 else "\0" for cell in row.cells)
    if text[-1] == text.lstrip()[:1]:
        return row
    note = NOTE.search(text)
    start = row_of(row.line, row.cells[: note.start()]) if note else row
    return start if len(start.filled) >= MIN_SIDE else row
