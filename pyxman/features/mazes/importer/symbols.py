"""Symbols, and grids of them whose meaning is not yet known.

A symbol is what one cell of a file holds: a character, an emoji, a number or a short word.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....directions import Cell

BLANK = " "

_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u2060"))  # as after an emoji
_CHARACTER = re.compile(".(?:[\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*")
_WHOLE_FLOAT = re.compile(r"(-?[0-9]+)(?:\.0*(?:e\+00)?|,0+)")


class Row(NamedTuple):
    line: int  # in the file, from 1
    cells: list[str]  # with no blanks at the end
    blanks: int = 0  # that were at the end

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell != BLANK]

    @property
    def indent(self) -> int:
        return next((x for x, cell in enumerate(self.cells) if cell != BLANK), 0)


def row_of(line: int, cells: list[str]) -> Row:
    end = len(cells)
    while end and cells[end - 1] == BLANK:
        end -= 1
    return Row(line, cells[:end], len(cells) - end)


def characters(text: str) -> list[str]:
    """The characters as a person would count them."""
    if text.isascii():
        return list(text)
    return [BLANK if c.isspace() else c for c in _CHARACTER.findall(text.translate(_UNSEEN))]


def symbol_in(cell: str) -> str:
    """The symbol in a cell of a sheet or an array, without its padding, quotes or `.0`."""
    cell = cell.strip()
    if len(cell) > 1:
        cell = unquoted(cell.translate(_UNSEEN)).strip()
        if whole := _WHOLE_FLOAT.fullmatch(cell):
            return whole[1]
    return cell or BLANK


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) >= 2 and text[0] == text[-1] and text[0] in "'\"`" else text


def is_number(symbol: str) -> bool:
    return symbol.isascii() and symbol.removeprefix("-").isdigit()


def is_box_drawing(symbol: str) -> bool:
    return len(symbol) == 1 and ("\u2500" <= symbol <= "\u257f" or symbol == "\u2588")


def is_doubled(rows: Sequence[Sequence[str]]) -> bool:
    """Whether each cell is drawn two characters wide, as in `##. . ##`, to make it square."""
    pairs = Counter(pair for row in rows for pair in zip(row[::2], row[1::2], strict=False))
    if len(rows[0]) % 2 or rows[0][0] != rows[0][1]:
        return False
    spaced = sum(count for pair, count in pairs.items() if pair.count(BLANK) == 1)
    return 8 * spaced > pairs.total() and all(a == b or BLANK in (a, b) for a, b in pairs)


@dataclass(frozen=True)
class SymbolGrid:
    """Equal rows of symbols, and where in the file they are."""

    rows: tuple[tuple[str, ...], ...]
    lines: tuple[int, ...]  # of each row
    first_column: int = 0
    doubt: str = ""  # why no legend should be taken for granted
    ours: bool = False  # it is exactly as Pyxman writes mazes

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(symbol for row in self.rows for symbol in row)

    @cached_property
    def places(self) -> dict[str, list[Cell]]:
        """Each symbol's cells, in reading order."""
        places: dict[str, list[Cell]] = {symbol: [] for symbol in self.counts}
        for y, row in enumerate(self.rows):
            for x, symbol in enumerate(row):
                places[symbol].append((x, y))
        return places

    def at(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def cells_of(self, symbols: Iterable[str]) -> list[Cell]:
        return [cell for symbol in symbols for cell in self.places.get(symbol, ())]

    def on_edge(self, cell: Cell) -> bool:
        return cell[0] in (0, self.width - 1) or cell[1] in (0, self.height - 1)

    def place(self, cell: Cell) -> str:
        """A cell as its owner would find it in the file."""
        line = self.lines[min(max(cell[1], 0), self.height - 1)]
        return f"row {line}, column {self.first_column + cell[0] + 1}"


def around(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    return iter(((x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)))


def regions(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The cells in groups that touch, largest first."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        region = [left.popitem()[0]]
        for cell in region:
            for other in around(cell):
                if other in left:
                    del left[other]
                    region.append(other)
        found.append(region)
    return sorted(found, key=len, reverse=True)
