"""Files that do not spell their maze out in rows: Pyxel's tilemaps, JSON objects, and bits."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ....boards.board import MAX_SIDE, MIN_SIDE, BoardError, too_big
from ....boards.pyxres import read_tilemaps
from ....boards.text import Line, quoted
from .symbols import SymbolGrid

BITS = 13  # in feiss's format, each row's left half is one number. The right half mirrors it.
NO_TILE = "0:0"  # what a new tilemap is filled with
ONLY_NUMBERS = re.compile(r"""[0-9\s,;|"'\])]*""")


def tilemap_grids(data: bytes) -> Iterator[SymbolGrid]:
    """What is drawn on each tilemap of a .pyxres. Empty rows and columns part one from another."""
    for number, tiles in enumerate(read_tilemaps(data)):
        for band in _drawn(tiles):
            for columns in _drawn(list(zip(*band, strict=True))):
                rows = ((f"{u}:{v}" for u, v in row) for row in zip(*columns, strict=True))
                doubt = "a tilemap does not say what its tiles mean"
                if max(len(band), len(columns)) <= MAX_SIDE:
                    yield SymbolGrid.of(rows, doubt, [f"this is from tilemap {number}"])


def _drawn(lines: list[Any]) -> list[list[Any]]:
    """The runs of lines that are drawn on. A single empty one may be a corridor."""
    marks = "".join("x" if any(map(any, line)) else " " for line in lines)
    return [lines[run.start() : run.end()] for run in re.finditer("x(?: ?x){2,}", marks)]


def object_grids(text: str) -> list[SymbolGrid]:
    """In JSON that has an object for each cell, the grid that each of their fields gives."""
    with suppress(ValueError, RecursionError):
        return [
            SymbolGrid.of(
                ((str(cell.get(field)).replace(" ", "_") for cell in row) for row in rows),
                notes=[f"each cell is the {quoted(field)} of an object"],
            )
            for rows in _object_tables(json.loads(text))
            for field in list(rows[0][0])[:8]
        ]
    return []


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
    if len(lines) > 2 * MAX_SIDE:
        return False
    rows, words = _numbers(lines)
    numbers = [number for _, row in rows for number in row]
    nested = sum(text.count("[") + text.count("{") for _, text in lines) > 2
    has_headings = any(text.count(",") > 2 for _, text in words)
    if nested or has_headings or not max(len(words), 2) < len(numbers) <= MAX_SIDE:
        return False
    if sum(len(text) for _, text in words) > 40 + 4 * len("".join(numbers)):
        return False  # a few numbers among other things
    large = sum(2 <= len(number) <= 4 and number[0] != "0" for number in numbers)
    if len({len(number) for number in numbers}) == 1 and len(rows) == len(numbers):
        digit_rows = max("".join(numbers)) <= "5" or len(set(numbers[0])) == 1
        return 2 * large > len(numbers) and not digit_rows
    commonest = sum(count for _, count in Counter(numbers).most_common(2))
    if sum(len(row) >= 3 for _, row in rows) >= 3:
        tiles = 2 * commonest > len(numbers)
    else:
        tiles = (
            len(numbers) >= 9 and 3 * commonest > 2 * len(numbers) and max(map(len, numbers)) < 4
        )
    return 2 * large > len(numbers) and not tiles


def unpack_bits(lines: list[Line]) -> SymbolGrid:
    rows, words = _numbers(lines)
    numbers = [(line, number) for line, row in rows for number in row]
    if not numbers:
        raise BoardError(
            "there is no maze in the file; the bits legend needs a number for each row"
        )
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
