"""Grids of symbols whose meaning is not yet known.

A symbol is what one cell of a file holds: a character, an emoji, a number or a short word.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ....boards.text import quoted
from ....directions import Cell


def is_number(symbol: str) -> bool:
    return symbol.isascii() and symbol.removeprefix("-").isdigit()


def is_box_drawing(symbol: str) -> bool:
    return len(symbol) == 1 and ("\u2500" <= symbol <= "\u257f" or symbol == "\u2588")


@dataclass(frozen=True)
class SymbolGrid:
    """Equal rows of symbols, and where in the file they are."""

    rows: tuple[tuple[str, ...], ...]
    lines: tuple[int, ...] = ()  # of each row; with none, places count the maze's own rows
    first_column: int = 0
    notes: tuple[tuple[str, int], ...] = ()  # remarks, each with the index of its `{row}`
    doubt: str = ""  # why no legend should be taken for granted
    ours: bool = False  # it is exactly as Pyxman writes mazes

    @classmethod
    def of(cls, rows: Iterable[Iterable[object]], doubt: str, notes: list[str]) -> "SymbolGrid":
        symbols = tuple(tuple(map(str, row)) for row in rows)
        return cls(symbols, notes=tuple((note, 0) for note in notes), doubt=doubt)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(symbol for row in self.rows for symbol in row)

    @property
    def remarks(self) -> list[str]:
        return [note.replace("{row}", self._row(y)) for note, y in self.notes]

    def find(self, symbol: str) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x, s in enumerate(row) if s == symbol]

    def place(self, cell: Cell) -> str:
        """A cell as its owner would find it."""
        return f"{self._row(cell[1])}, column {self.first_column + cell[0] + 1}"

    def first(self, symbol: str) -> str:
        return f"{quoted(symbol)} at {self.place(self.find(symbol)[0])}"

    def _row(self, y: int) -> str:
        return f"row {self.lines[min(max(y, 0), self.height - 1)] if self.lines else y + 1}"
