"""Reads a maze in Pyxman's own format or its spreadsheet form, which docs/mazes.md describes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, pairwise
from typing import NamedTuple

from ..directions import Cell
from .board import (
    FLOOR,
    FRUIT,
    MAX_SIDE,
    MIN_SIDE,
    PELLET,
    PLAYER,
    SYMBOLS,
    Board,
    BoardError,
    Draft,
    Grid,
    too_big,
)
from .check import Place, draft_of, row_and_column, settle
from .outside import without_outside
from .text import BLANK, SEPARATORS, Line, cells_in, quoted, read_text, take_settings, unquoted
from .writer import OWN_LEGEND, SPELT_FLOOR, is_ours

MAX_NAME = 60
NO_MAZE = "no maze was found in the file"


class Drawing(NamedTuple):
    """A maze as its file has it, before `check.settle`."""

    grid: Grid
    name: str
    player: Cell | None
    ghosts: tuple[Cell, ...]
    is_as_written: bool  # by `write_board`, and not as a person would type it


class FileMaze(NamedTuple):
    """One of a file's mazes, as it was read."""

    answer: Board | BoardError
    remarks: tuple[str, ...] = ()
    place: Place = row_and_column  # of a cell, as the file's owner would find it
    rank: tuple[int, ...] = ()  # the highest is read when none is chosen

    def board(self) -> Board:
        """If there is none, the error has the remarks as its notes."""
        if isinstance(self.answer, Board):
            return self.answer
        self.answer.__notes__ = list(self.remarks)
        raise self.answer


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


def read_board(data: bytes, symbols: str = "", needs_pellets: bool = True) -> Board:
    """Any bytes give a board that can be won, or a BoardError."""
    grid, name, player, ghosts, _ = read_drawing(data, symbols)
    return replace(settle(grid, [], player, ghosts, needs_pellets=needs_pellets), name=name)


def read_draft(data: bytes) -> Draft | None:
    """A file that Pyxman wrote, just as it is, playable or not. None for any other file."""
    with suppress(BoardError):
        grid, name, player, ghosts, is_as_written = read_drawing(data)
        if is_as_written and max(len(grid.find(PLAYER)), len(grid.find(FRUIT))) < 2:
            return replace(draft_of(grid, player, ghosts), name=name)
    return None


def read_drawing(data: bytes, symbols: str = "") -> Drawing:
    """Any extra `symbols` are open cells, and stay in the grid as they are."""
    settings, lines = take_settings(read_text(data))
    legend = settings.get("legend", "")
    if legend not in ("", OWN_LEGEND, SPELT_FLOOR):
        raise BoardError(f"the legend {quoted(legend)} is not Pyxman's own")
    spelt = "_" if legend == SPELT_FLOOR and "_" not in symbols else ""
    as_floor = str.maketrans(spelt, FLOOR * len(spelt))
    as_pellets = str.maketrans(symbols, PELLET * len(symbols))
    rows = "\n".join(text for _, text in lines).strip("\n").split("\n")
    if is_as_written := is_ours([row.translate(as_pellets) for row in rows], legend):
        grid = Grid(tuple(row.translate(as_floor) for row in rows))
    else:
        typed = _typed_grid(lines, {*SYMBOLS, *symbols, *spelt})
        grid = Grid(tuple(row.translate(as_floor) for row in typed.rows))
        grid, _ = without_outside(grid, set(typed.find(BLANK)))
    return Drawing(grid, tidy_name(settings.get("name", "")), *starts_in(settings), is_as_written)


def _typed_grid(lines: list[Line], known: set[str]) -> Grid:
    """A grid as a person or a spreadsheet leaves it, under any title."""
    rows = _split(lines, known)
    width = max((len(row.cells) - row.indent for row in rows if {*row.cells} <= known), default=0)
    rows = list(dropwhile(lambda row: _is_title(row, known, width), rows))
    while rows and not rows[-1].cells:
        rows.pop()
    for line, cells, _ in rows:
        for column, cell in enumerate(cells, 1):
            if cell not in known:
                where = f"row {line}, column {column}"
                raise BoardError(f"{quoted(cell)} at {where} is not one of Pyxman's symbols")
    if len(rows) < MIN_SIDE:
        raise BoardError(NO_MAZE)
    for end in (rows[0], rows[-1]):
        if 2 * len(end.cells) < width:
            raise BoardError(f"row {end.line} is too short to be the maze's edge")
    rows = without_spacing(rows)
    return Grid(tuple(map("".join, squared(without_empty_lines(rows, dict(lines))))))


def _split(lines: list[Line], known: set[str]) -> list[Row]:
    """Cells, if a separator gives enough rows of them; or else characters."""
    separators = "".join(s for s in SEPARATORS if s not in known)
    for separator in separators:
        if sum(text.count(separator) > 1 for _, text in lines) >= MIN_SIDE:
            rows = [row_of(number, cells_in(text, separator)) for number, text in lines]
            if sum(sum(len(cell) == 1 for cell in row.filled) > 1 for row in rows) >= MIN_SIDE:
                return rows
    ends = separators.strip("\t|")  # where each row is in one cell of a sheet
    return [
        row_of(n, list(unquoted(text.rstrip("\t").strip(ends)).expandtabs())) for n, text in lines
    ]


def _is_title(row: Row, known: set[str], width: int) -> bool:
    """Words, or the rule under them. A row with a slip in it is not, and nor is `XXXXX`."""
    text = "".join(row.filled)
    strange = [letter for letter in text if letter not in known]
    is_words = len(set(strange)) > 2 and 2 * len(strange) >= len(text)
    is_label = text.isalnum() and 2 * len(text) < width and text not in known
    return is_words or is_label or set(text) in (set(), {"-"}, {"="})


def row_of(line: int, cells: list[str]) -> Row:
    end = len(cells)
    while end and cells[end - 1] == BLANK:
        end -= 1
    return Row(line, cells[:end], len(cells) - end)


def without_spacing(rows: list[Row]) -> list[Row]:
    """Close up a grid that has a space after every symbol, as in `# # . #`."""
    for first in (0, 1):
        if all(cell == BLANK for row in rows for cell in row.cells[1 - first :: 2]):
            return [Row(row.line, row.cells[first::2], (row.blanks + 1) // 2) for row in rows]
    return rows


def without_empty_lines(rows: list[Row], texts: dict[int, str]) -> list[Row]:
    """An empty row is floor if the file spells out its cells, as in `,,,,` or a line of spaces."""
    lengths = {len(texts[row.line]) for row in rows if row.cells}
    is_spread_out = not any(above.cells and below.cells for above, below in pairwise(rows))
    is_numbers = all(cell.isdigit() for row in rows for cell in row.cells)

    def is_floor(text: str) -> bool:
        return bool(text.strip(" ") or len(text) in lengths) and not (is_spread_out or is_numbers)

    return [row for row in rows if row.cells or is_floor(texts[row.line])]


def squared(rows: list[Row]) -> tuple[tuple[str, ...], ...]:
    """Cut empty columns from the left, and pad short rows."""
    first = min(row.indent for row in rows if row.cells)
    width = max(len(row.cells) for row in rows) - first
    if max(width, len(rows)) > MAX_SIDE:
        raise too_big()
    return tuple(tuple((row.cells[first:] + [BLANK] * width)[:width]) for row in rows)


def starts_in(settings: Mapping[str, str]) -> tuple[Cell | None, tuple[Cell, ...]]:
    """Where the `player:` and `ghosts:` lines put them."""
    players = _cells(settings, "player")
    if len(players) > 1:
        raise BoardError("the 'player:' line must give one cell, as in 'player: 1,1'")
    return next(iter(players), None), _cells(settings, "ghosts")


def tidy_name(name: str) -> str:
    """A name that a `name:` line gives back unchanged."""
    return "".join(c if c.isprintable() else " " for c in name)[:MAX_NAME].strip(' ,;"')


def _cells(settings: Mapping[str, str], key: str) -> tuple[Cell, ...]:
    text = settings.get(key, "")
    numbers = re.findall(r"[0-9]+", text)
    if re.search(r'[^0-9\s,;()"]|[0-9]{4}', text) or len(numbers) % 2:
        raise BoardError(f"the '{key}:' line must give cells as x,y, not {quoted(text)}")
    return tuple((int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
