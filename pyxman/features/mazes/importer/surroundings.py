"""The lines round a grid: any that show it to be incomplete, and remarks that name the rest."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from ....boards.board import BoardError
from ....boards.reader import Row
from ....boards.text import BLANK, Line, quoted
from .blocks import counts_up, is_wall
from .symbols import SymbolGrid
from .tidy import is_closed

MOST_NAMED = 6  # pieces of the file that are left out, and that get a remark each
PUNCTUATION = set(" \t,;|\"'[]{}()")
# A row that a program works out, such as `[1] * 13` or `"#" + ".".repeat(11) + "#"`.
PIECE = r"""(?:"[^"]*+"|'[^']*+'|\[[^\]]*+\])\s*+"""
COMPUTED = re.compile(rf"\s*+(?:{PIECE}\+\s*+)*+{PIECE}(?:\*\s*+[\w(]|\.repeat\()")
NAMED_ROW = re.compile(r"\s*+[A-Za-z_][\w.]*+(?:\([^()]*+\))?,\s*")  # among an array's rows
SENTENCE = re.compile(r"[A-Za-z]{2,}(?: [a-z]{2,}){2}")
ASSIGNMENT = re.compile(r"""= ?[\[{("'`]""")  # the sign of a program, which may mirror its maze


def checked(grid: SymbolGrid, texts: dict[int, str]) -> SymbolGrid:
    """Refuse a grid that lacks a row, or has one whose cells cannot be told from the file."""
    first, last, own = grid.lines[0], grid.lines[-1], set(grid.lines)
    for line in range(first - 1, last + 2):
        text = texts.get(line, "")
        is_skipped = first < line < last and line not in own
        if COMPUTED.match(text) or (is_skipped and NAMED_ROW.fullmatch(text)):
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
        is_word = re.fullmatch("[A-Z][a-z]+", "".join(marks))
        words = SENTENCE.match(texts.get(line, ""))
        is_word = is_word or (
            words if words and {*words[0].split()}.isdisjoint(grid.counts) else None
        )
        is_heading = is_word or counts_up(marks) or set(marks) in ({"-"}, {"="})
        is_other = is_heading or ASSIGNMENT.search(texts.get(line, ""))
        if is_alike and not is_other and len(own) > 1 and not is_wall(Row(line, list(row))):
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
    for line, text in lines:
        if line in letters and sum(map(str.isalpha, text)) > letters[line] + 1:
            return [*remarks, f"notes beside the grid are left out, the first in line {line}"]
    return remarks
