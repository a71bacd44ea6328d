"""feiss's format: a number for each row, whose bits are its left half. The right mirrors it."""

import re
from collections import Counter

from ....boards.board import MAX_SIDE, BoardError, too_big
from ....boards.text import Line, quoted
from .symbols import SymbolGrid

BITS = 13
ONLY_NUMBERS = re.compile(r"""[0-9\s,;|"'\])]*""")


def looks_like_bits(lines: list[Line]) -> bool:
    """Whether the file is a list of large numbers, and not a grid of digits or of tile numbers."""
    lines = [line for line in lines if line.text.strip(" \t,;")]
    if len(lines) > 2 * MAX_SIDE:
        return False
    rows, words = _numbers(lines)
    numbers = [number for _, row in rows for number in row]
    nested = sum(text.count("[") + text.count("{") for _, text in lines) > 2
    if nested or not max(len(words), 2) < len(numbers) <= MAX_SIDE:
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


def unpack_bits(lines: list[Line], remarks: list[str]) -> SymbolGrid:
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
    remarks += [f"row {line} is not part of the grid: {quoted(text)}" for line, text in words[:6]]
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
