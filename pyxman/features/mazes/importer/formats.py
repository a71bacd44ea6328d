"""Files that do not spell their maze out in rows: Pyxel's tilemaps, JSON objects, and bits."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ....boards.board import MAX_SIDE, MIN_SIDE, BoardError, too_big
from ....boards.pyxres import read_tilemaps
from ....boards.text import Line, quoted, symbol_in
from .symbols import SymbolGrid

BITS = 13  # in feiss's format, each row's left half is one number. The right half mirrors it.
ONLY_NUMBERS = re.compile(r"""[0-9\s,;|"'\])]*""")


def tilemap_grids(data: bytes) -> Iterator[SymbolGrid]:
    """What is drawn on each tilemap of a .pyxres. Empty rows and columns part one from another."""
    doubt = "a tilemap does not say what its tiles mean"
    for number, tiles in enumerate(read_tilemaps(data)):
        for part in _drawn(tiles):
            rows = ((f"{u}:{v}" for u, v in row) for row in part)
            yield in_whole_cells(SymbolGrid.of(rows, doubt, [f"this is from tilemap {number}"]))


def _drawn(lines: list[Any], cuts: int = 4) -> list[list[Any]]:
    """Cut across and down by turns. A single empty line may be a corridor."""
    marks = "".join("x" if any(map(any, line)) else " " for line in lines) if cuts else ""
    bands = (lines[run.start() : run.end()] for run in re.finditer("x(?: ?x){2,}", marks))
    parts = [part for band in bands for part in _drawn(list(zip(*band, strict=True)), cuts - 1)]
    return parts if cuts else [lines] * (max(len(lines), len(lines[0])) <= MAX_SIDE)


def in_whole_cells(grid: SymbolGrid) -> SymbolGrid:
    """A map may draw each cell with 2x2 tiles. Then all but a blank one keep to their corners."""
    uses = {(s, x % 2, y % 2) for y, row in enumerate(grid.rows) for x, s in enumerate(row)}
    if len(grid.counts) < 8 or len(uses) > len(grid.counts) + 3:
        return grid
    note = "each cell seems to be 2x2 tiles, and goes by the one at its top left"
    rows = tuple(row[::2] for row in grid.rows[::2])
    return replace(grid, rows=rows, notes=((note, 0), *grid.notes))


def object_grids(text: str) -> Iterator[SymbolGrid]:
    """In JSON that has an object for each cell, the grid that each of their fields gives."""
    with suppress(ValueError, RecursionError):
        for rows in _object_tables(json.loads(text)):
            for field in list(rows[0][0])[:8]:
                values = ((symbol_in(str(cell.get(field))) for cell in row) for row in rows)
                words = ((re.sub(r"\b ", "_", value) for value in row) for row in values)
                yield SymbolGrid.of(words, "", [f"each cell is the {quoted(field)} of an object"])


def _object_tables(value: Any) -> Iterator[list[list[dict[str, Any]]]]:
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list):
        return
    # A row is a list of cells, or an object that holds one.
    rows: list[Any] = [
        max(i.values(), key=_cell_count, default=0) if isinstance(i, dict) else i for i in items
    ]
    widths = set(map(_cell_count, rows))
    if len(widths) == 1 and all(MIN_SIDE <= side <= MAX_SIDE for side in (*widths, len(rows))):
        yield rows
    else:
        for item in items:
            yield from _object_tables(item)


def _cell_count(row: Any) -> int:
    return len(row) if isinstance(row, list) and all(isinstance(c, dict) for c in row) else 0


def looks_like_bits(lines: list[Line]) -> bool:
    """Whether the file is a list of large numbers, and not a grid of digits or of tile numbers."""
    lines = [line for line in lines if line.text.strip(" \t,;")]
    rows, words = _numbers(lines if len(lines) <= 2 * MAX_SIDE else [])
    numbers = [number for _, row in rows for number in row]
    is_code = sum(text.count("[") + text.count("{") for _, text in lines) > 2
    is_code = is_code or any(text.count(",") > 2 for _, text in words)
    is_code = is_code or sum(len(text) for _, text in words) > 40 + 4 * len("".join(numbers))
    large = sum(2 <= len(number) <= 4 and number[0] != "0" for number in numbers)
    if is_code or not max(len(words), 2) < len(numbers) <= min(MAX_SIDE, 2 * large - 1):
        return False
    if len({len(number) for number in numbers}) == 1 and len(rows) == len(numbers):
        return max("".join(numbers)) > "5" and len(set(numbers[0])) > 1  # or each digit is a cell
    commonest = sum(count for _, count in Counter(numbers).most_common(2))
    is_small = max(map(len, numbers)) < 4
    if sum(len(row) >= 3 for _, row in rows) >= 3:
        return not (is_small or 2 * commonest > len(numbers) or len(numbers) > 64)
    return not (is_small and (len(numbers) > 64 or 3 * commonest > 2 * len(numbers) >= 18))


def unpack_bits(lines: list[Line]) -> SymbolGrid:
    rows, words = _numbers(lines)
    numbers = [(line, number) for line, row in rows for number in row]
    if not numbers:
        raise BoardError("the bits legend needs a number for each row, and there are none")
    if len(numbers) > MAX_SIDE:
        raise too_big()
    for line, text in words:
        if rows[0][0] < line < rows[-1][0] or text.count(",") > 2:
            raise BoardError(f"row {line} should hold only numbers: {quoted(text)}")
    halves = []
    for line, number in numbers:
        if len(number) > 4 or int(number) >> BITS:
            raise BoardError(f"{quoted(number)} in row {line} does not fit in {BITS} bits")
        halves.append(f"{int(number):0{BITS}b}")
    grid = tuple(tuple(half + half[::-1]) for half in halves)
    return SymbolGrid(grid, tuple(line for line, _ in numbers))


def _numbers(lines: list[Line]) -> tuple[list[tuple[int, list[str]]], list[Line]]:
    """The numbers on each line that holds nothing else, and the other lines."""
    rows, words = [], []
    for line in lines:
        text = line.text.rpartition("[")[2].rpartition("Array(")[2]
        if not ONLY_NUMBERS.fullmatch(text):
            words.append(line)
        elif numbers := re.findall(r"[0-9]+", text):
            rows.append((line.number, numbers))
    return rows, words
