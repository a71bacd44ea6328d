"""What a line looks like by itself: a wall, a rule, headings, words, or a row with a note."""

import re
from collections import Counter

from ....boards.board import MAX_SIDE, MIN_SIDE
from .symbols import BLANK, Row, is_box_drawing, is_number, row_of

WORD = re.compile(r"[^\W\d_]{3,}")


def is_wall(row: Row) -> bool:
    """Whether a row looks like the top or the bottom of a maze."""
    symbols = set(row.filled)
    solid = len(symbols) == 1 or all(s in "+-" or is_box_drawing(s) for s in symbols)
    return solid and 2 * len(row.filled) > len(row.cells) - row.indent


def is_rule(row: Row) -> bool:
    return set(row.filled) in ({"-"}, {"="})


def underlines(rows: list[Row], index: int) -> bool:
    """Whether a row is a rule under a title, and not a top wall that has a bottom to match."""
    row = rows[index]
    if index == 0 or not is_rule(row) or not WORD.search("".join(rows[index - 1].cells)):
        return False
    return not any(other.cells == row.cells for other in rows[index + 1 : index + 1 + MAX_SIDE])


def counts_up(symbols: list[str]) -> bool:
    """Whether these are a sheet's headings: 0, 1, 2, 3, 4 or A, B, C, D, E."""
    if len(symbols) < 5 or symbols[0] not in ("0", "1", "A"):
        return False
    if symbols[0] == "A":
        return symbols[:5] == list("ABCDE")
    return symbols == [str(n) for n, _ in enumerate(symbols, int(symbols[0]))]


def is_prose(filled: list[str]) -> bool:
    """Words use many letters, and none of them much. A maze repeats a few symbols."""
    letters = Counter(cell.lower() for cell in filled if cell.isalpha() or BLANK in cell)
    commonest = sum(count for _, count in letters.most_common(2))
    return len(letters) >= 5 and 2 * letters.total() > len(filled) and 2 * commonest <= len(filled)


def before_note(row: Row) -> Row:
    """A first guess at where a row ends, when the maze's width is not yet known."""
    cells = row.cells
    if all(len(cell) == 1 for cell in cells):
        text = "".join(cells)
        word = next((w for w in WORD.finditer(text) if _is_word(w)), None)
        if not word or text[-1] == text.lstrip()[0]:
            return row
        end = max(text.rfind(gap, 0, word.start()) for gap in ("  ", " // ", " ; ", " <-"))
    else:
        end = next((i for i, cell in enumerate(cells) if _is_text(cell, cells)), 0)
        if cells[end - 2 : end - 1] == [BLANK]:  # a key, with the symbol in a cell of its own
            end -= 1
    start = row_of(row.line, cells[: max(end, 0)])
    return start if len(start.filled) >= MIN_SIDE else row


def _is_word(letters: re.Match[str]) -> bool:
    return len(set(letters[0])) >= 3 and letters.string.endswith((" ", "="), 0, letters.start())


def _is_text(cell: str, cells: list[str]) -> bool:
    """Whether a cell holds a note: it is long, in a row of short symbols."""
    return len(cell) > 2 and not is_number(cell) and len(cells[0]) <= 2 and bool(WORD.search(cell))
