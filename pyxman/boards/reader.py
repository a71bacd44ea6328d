"""Read a maze file: find its legend and its grid, and refuse to guess where either is unclear."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..directions import Cell
from .board import (
    CORRIDOR,
    FLOOR,
    MAX_SIDE,
    PELLET,
    PLAYER,
    POWER,
    WALL,
    Board,
    BoardError,
    Grid,
)
from .check import settle
from .legends import BITS, LEGENDS, MOUTH, PYXMAN, Legend, parse_legend, quoted
from .table import Row, read_lines, read_rows, too_big

MAX_NAME = 60


class Reading(NamedTuple):
    board: Board
    remarks: list[str]  # the first says which legend was used


def read_board(data: bytes, legend_text: str | None = None) -> Reading:
    """Any bytes give a board that can be won, or a BoardError."""
    settings, lines = read_lines(data)
    if legend_text is None:
        legend_text = settings.get("legend")
    given = None if legend_text is None else parse_legend(legend_text)
    rows = _unpack_bits(lines, given)
    legend = LEGENDS["bits"]
    if rows is None:
        rows = read_rows(lines, given.symbols if given else "")
        legend = given or _likeliest_legend(rows)
    remarks = [f"legend: {legend.name}"]
    rows, first_column = _crop(_drop_titles(rows, legend, remarks), legend, remarks)

    def place(cell: Cell) -> str:
        x, y = cell[0] - legend.ring, min(max(cell[1] - legend.ring, 0), len(rows) - 1)
        return f"row {rows[y].line}, column {first_column + x + 1}"

    grid = _translate(rows, legend, first_column)
    if legend.name not in LEGENDS or not given:
        _refuse_doubts(rows, legend, first_column, named=bool(given))
    player = _cells(settings, "player")
    if len(player) > 1:
        raise BoardError("the 'player:' line must give one cell, as in 'player: 1,1'")
    if not player and (start := legend.start) and grid.contains(start):
        player = [start] if grid.at(start) in CORRIDOR else []
        remarks += [f"no start is marked; the player starts at {place(start)}"] * len(player)
    board = settle(grid, remarks, next(iter(player), None), _cells(settings, "ghosts"), place)
    name = "".join(c if c.isprintable() else " " for c in settings.get("name", ""))
    return Reading(replace(board, name=name[:MAX_NAME].strip(' ,;"')), remarks)


def _cells(settings: dict[str, str], key: str) -> list[Cell]:
    text = settings.get(key, "")
    numbers = re.findall(r"[0-9]+", text)
    if re.search(r'[^0-9\s,;()"]|[0-9]{4}', text) or len(numbers) % 2:
        raise BoardError(f"the '{key}:' line must give cells as x,y, not {quoted(text)}")
    return [(int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _unpack_bits(lines: list[str], given: Legend | None) -> list[Row] | None:
    """The rows of a mirrored-bits file, or None if this is not one."""
    if given and not given.packed:
        return None
    numbers: list[tuple[int, str]] = []
    words = []
    for line, text in enumerate(lines, 1):
        text = re.split(r"\[|Array\(", text)[-1]
        if re.fullmatch(r"""[0-9\s,;|"'\])]*""", text):
            numbers += [(line, number) for number in re.findall(r"[0-9]+", text)]
        else:
            words.append(line)
    if not given:
        # Rows of digits typed without commas are numbers too, but long ones of a single length.
        large = sum(len(n) > 1 and n[0] != "0" for _, n in numbers)
        lengths = {len(n) for _, n in numbers}
        digit_rows = len(lengths) == 1 and all(max(n) <= "5" for _, n in numbers)
        too_long = 2 * sum(len(n) > 4 for _, n in numbers) > len(numbers)
        if 2 * large <= len(numbers) or len(numbers) <= len(words) or digit_rows or too_long:
            return None
    if len(numbers) > MAX_SIDE:
        raise too_big()
    for line in words:
        if numbers and (line > numbers[0][0] or lines[line - 1].count(",") > 2):
            raise BoardError(f"row {line} should hold only numbers: {quoted(lines[line - 1])}")
    rows = []
    for line, number in numbers:
        if len(number) > 4 or int(number) >> BITS:
            raise BoardError(f"{quoted(number)} in row {line} does not fit in {BITS} bits")
        half = f"{int(number):0{BITS}b}"
        rows.append(Row(line, list(half + half[::-1])))
    return rows


def _likeliest_legend(rows: list[Row]) -> Legend:
    """Among the legends whose wall is in the file, the one that explains the most cells."""
    counts = Counter(cell for row in rows for cell in row.filled)

    def explained(legend: Legend) -> tuple[bool, int]:
        meanings = {symbol: legend.meaning(symbol) for symbol in counts}
        known = sum(counts[symbol] for symbol in counts if meanings[symbol])
        walls = sum(counts[symbol] for symbol in counts if meanings[symbol] == WALL)
        return 20 * walls > counts.total(), known

    return max((legend for legend in LEGENDS.values() if not legend.packed), key=explained)


def _drop_titles(rows: list[Row], legend: Legend, remarks: list[str]) -> list[Row]:
    """Leave out words above and below the grid, but never a row of it with a slip in it."""
    widths = Counter(len(row.filled) and _span(row) for row in rows if row.filled)
    if not widths:
        raise BoardError("there is no maze in the file")
    width = widths.most_common(1)[0][0]
    if width > MAX_SIDE:
        raise too_big()

    def is_title(row: Row, after_title: bool) -> bool:
        cells = row.filled
        meanings = {cell: legend.meaning(cell) for cell in set(cells)}
        unknown = sum(len(cell) for cell in cells if not meanings[cell])
        if not cells or (after_title and set(cells) in ({"-"}, {"="})):
            return True
        if _span(row) == width and unknown <= len(cells) and _repetitive(cells, meanings):
            return False
        if WALL not in meanings.values() and 2 * len(cells) < width:
            return unknown > 0 or all(cell.isalnum() for cell in cells)
        wall_less = WALL not in meanings.values() and _span(row) != width
        return 3 * unknown >= len("".join(cells)) or (unknown > 0 and wall_less)

    for end in (0, -1):
        after_title = False
        while len(rows) > 1 and is_title(rows[end], after_title):
            if (row := rows.pop(end)).filled:
                words = ("" if len(max(row.cells, key=len)) == 1 else " ").join(row.cells).strip()
                remarks.append(f"row {row.line} is not part of the grid: {quoted(words)}")
                after_title = True
    return rows


def _span(row: Row) -> int:
    """The number of cells up to the last that is filled."""
    return next(len(row.cells) - i for i, cell in enumerate(reversed(row.cells)) if cell != " ")


def _repetitive(cells: list[str], meanings: dict[str, str | None]) -> bool:
    """Words use many letters; a row of a maze has few symbols, and fewer that are unknown."""
    return sum(not meaning for meaning in meanings.values()) <= 2 and 2 * len(meanings) <= len(
        cells
    )


def _crop(rows: list[Row], legend: Legend, remarks: list[str]) -> tuple[list[Row], int]:
    """Cut empty columns from both sides, and pad short rows. Also gives the first column kept."""
    filled = [row for row in rows if row.filled]
    if not filled:
        raise BoardError("there is no maze in the file")
    first = min(row.cells.index(row.filled[0]) for row in filled)
    width = max(map(_span, filled)) - first
    if max(width, len(rows)) + 2 * legend.ring > MAX_SIDE:
        raise too_big()
    gaps = [a.line + 1 for a, b in pairwise(rows) if b.line > a.line + 1]
    if gaps and not legend.packed:
        remarks.append(f"skipped empty rows inside the grid, the first at row {gaps[0]}")
    return [Row(line, (cells[first:] + [" "] * width)[:width]) for line, cells in rows], first


def _translate(rows: list[Row], legend: Legend, first_column: int) -> Grid:
    symbols = dict.fromkeys(cell for row in rows for cell in row.cells)
    meanings = {symbol: legend.meaning(symbol) or "" for symbol in symbols}
    unknown = [symbol for symbol in symbols if not meanings[symbol]]
    if unknown:
        symbol, where = unknown[0], _where(rows, unknown[0], first_column)
        if symbol == " ":
            raise BoardError(f"{where} is empty, and the {legend.name} legend has no empty cell")
        if "\ufffd" in symbol:
            raise BoardError(f"{where} holds a character that cannot be read; save it as UTF-8")
        if len(symbol) > 1:
            raise BoardError(f"{where} holds {quoted(symbol)}, but a cell is one symbol")
        problem = f"{quoted(symbol)} at {where} is not in the legend {legend.name}"
        raise _ask(problem, _pairs_to_fill_in(meanings))
    lines = ["".join(meanings[cell] for cell in row.cells) for row in rows]
    if legend.ring:
        edge = ["".join(FLOOR if s == MOUTH else WALL for s in lines[end]) for end in (0, -1)]
        lines = [edge[0], *lines, edge[1]]
        lines = [
            (FLOOR if line[0] == MOUTH else WALL) + line + (FLOOR if line[-1] == MOUTH else WALL)
            for line in lines
        ]
    return Grid(tuple(line.replace(MOUTH, FLOOR) for line in lines))


def _pairs_to_fill_in(meanings: dict[str, str]) -> str:
    """A legend for these symbols, with a ? for each that Pyxman's own would not settle."""
    sure = PYXMAN.symbols if PLAYER in meanings else PYXMAN.symbols.replace(POWER, "")
    unsure = [s for s in meanings if len(s) == 1 and s.isprintable() and s not in sure]
    return ",".join(f"{s}={'wall' if meanings[s] == WALL else '?'}" for s in unsure[:10])


def _refuse_doubts(rows: list[Row], legend: Legend, first_column: int, named: bool) -> None:
    """Stop at a file that fits the legend, but that other games would read differently."""
    counts = Counter(cell for row in rows for cell in row.filled)
    meanings = {symbol: legend.meaning(symbol) for symbol in counts}
    present = set(meanings.values())
    recased = [symbol for symbol in counts if symbol not in legend.symbols]

    def doubt(symbol: str, could_be: str, pairs: str) -> BoardError:
        where = _where(rows, symbol, first_column)
        problem = f"{quoted(symbol)} at {where} could be {could_be}"
        if named:
            return _ask(problem, f"{legend.name},{pairs}")
        return _ask(problem, pairs, legend.name)

    if set(counts) <= {"0", "1"} and legend is LEGENDS["digits"]:
        raise doubt(rows[0].cells[0], "wall or corridor", "1=wall,0=pellet")
    for symbol in recased:
        meaning, both_cases = meanings[symbol], symbol.swapcase() in counts
        if both_cases and meaning in (PELLET, POWER) and not {PELLET, POWER} <= present:
            raise doubt(symbol, "a pellet or a power pellet", "o=pellet,O=power")
        if both_cases and meaning == POWER and counts[symbol] == 1 and PLAYER not in present:
            raise doubt(symbol, "a power pellet or the player", f"{symbol}=player")
    # Some games draw the player as `o`. Their ghosts or power pellets give them away.
    lone_o = counts["o"] == 1 and meanings["o"] == POWER and "o=" not in legend.name
    other_power = any(meanings[s] == POWER for s in counts if s.lower() != "o")
    if lone_o and PLAYER not in present and ("g" in counts or other_power):
        raise doubt("o", "a power pellet or the player", "o=player")


def _where(rows: list[Row], symbol: str, first_column: int) -> str:
    row = next(row for row in rows if symbol in row.cells)
    return f"row {row.line}, column {first_column + row.cells.index(symbol) + 1}"


def _ask(problem: str, pairs: str, name: str = "") -> BoardError:
    pairs = pairs or "x=?"
    choices = f"--legend {name} or --legend '{pairs}'" if name else f"--legend '{pairs}'"
    words = " (each ? is wall, pellet, power, floor, door, house, player, ghost or fruit)"
    return BoardError(
        f"{problem}; give {choices}, or put the line 'legend: {pairs}' above the grid"
        + words * ("=?" in pairs)
    )
