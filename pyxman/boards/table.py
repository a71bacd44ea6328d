"""From a file's bytes to `key: value` settings and rows of cells, whatever they may mean."""

import csv
import json
import re
from collections import Counter
from typing import NamedTuple

from .board import MAX_SIDE, BoardError

MAX_BYTES = 1 << 20
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
SEPARATORS = "\t;,|"
MAX_LINES = 2 * MAX_SIDE  # that are not empty: a grid, and room for any title

KEY_LINE = re.compile(r"""[\s,;"]*(name|legend|player|ghosts)\s*:(.*)""", re.IGNORECASE)
JSON_HEADER = re.compile(r"\s*\{[^{}]*\}\s*\n-{3,}[ \t]*$", re.MULTILINE)
INNER_BRACKETS = re.compile(r"[\[(]([^\[\]()]*)[\])]")


class Row(NamedTuple):
    line: int  # in the file, from 1
    cells: list[str]  # a blank cell is one space

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell != " "]


def read_lines(data: bytes) -> tuple[dict[str, str], list[str]]:
    """The settings, and the other lines. Lines that are used up stay as blanks, to keep count."""
    if len(data) > MAX_BYTES:
        raise BoardError("the file is larger than the limit of 1 MB")
    if data.startswith(WORKBOOKS):
        raise BoardError("this is a workbook or an archive; save the sheet as CSV and open that")
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise BoardError("this is not a text file; save the maze as plain text or CSV")
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a")
    if header := JSON_HEADER.match(text):
        text = "\n" * header[0].count("\n") + text[header.end() :]
    settings: dict[str, str] = {}
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if ":" in line and (match := KEY_LINE.match(line)):
            key, value = match[1].lower(), match[2].strip(' \t,;"')
            if settings.setdefault(key, value) != value:
                raise BoardError(f"line {number + 1} is a second, different '{key}:' line")
            lines[number] = ""
    return settings, lines


def read_rows(lines: list[str], symbols: str = "") -> list[Row]:
    """Split each line that is not empty into cells. None of `symbols` is taken for a separator."""
    numbered = [(n, line) for n, line in enumerate(_unwrap_arrays(lines, symbols), 1) if line]
    texts = [line for _, line in numbered if line.strip(" " + SEPARATORS)]
    if len(texts) > MAX_LINES:
        raise too_big()
    candidates = [s for s in SEPARATORS if s not in symbols] or [","]
    separator = max(candidates, key=lambda s: sum(s in line for line in texts))
    if 2 * sum(separator in line for line in texts) >= len(texts):
        rows = [Row(n, _split(line, separator)) for n, line in numbered if line.strip()]
        rows = [row for row in rows if row.filled]
        if 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows):
            return rows
        # One column of a spreadsheet, with a whole row of the maze in each cell.
        numbered = [(n, line.strip(separator)) for n, line in numbered]
    numbered = [(n, _unquote(line.rstrip("\t")).expandtabs()) for n, line in numbered]
    if len(texts) > 1 and sum(_spaced(line) for _, line in numbered) >= max(3, len(texts) - 2):
        numbered = _close_up(numbered)
    width = Counter(len(line) for _, line in numbered if line.strip()).most_common(1)
    # A line of spaces is a row of floor only if it is exactly as long as the others.
    return [Row(n, list(line)) for n, line in numbered if line.strip() or _as_wide(line, width)]


def too_big() -> BoardError:
    return BoardError(f"the maze is larger than the limit of {MAX_SIDE}x{MAX_SIDE} cells")


def _as_wide(line: str, commonest: list[tuple[int, int]]) -> bool:
    return any(len(line) == width for width, _ in commonest)


def _split(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise too_big() from None  # a cell longer than csv's own limit
    return [_unquote(cell.strip()).strip() or " " for cell in cells]


def _unquote(text: str) -> str:
    return text[1:-1] if len(text) >= 2 and text[0] == text[-1] and text[0] in "'\"" else text


def _spaced(line: str) -> bool:
    """Whether a space follows every symbol, as in `# # . #`."""
    line = line.strip()
    return len(line) > 2 and not line[1::2].strip()


def _close_up(numbered: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Take out the spaces between symbols, if the grid's first and last rows have them too."""
    spaced = [i for i, (_, line) in enumerate(numbered) if _spaced(line)]
    grid = [line for _, line in numbered[spaced[0] : spaced[-1] + 1] if line.strip()]
    indents = {(len(line) - len(line.lstrip())) % 2 for line in grid}
    solid = any(len(set(line)) == 1 and len(line) > 2 for _, line in numbered if line.strip())
    if solid or len(indents) > 1 or not all(map(_spaced, grid)):
        return numbered
    indent = indents.pop()
    return [(n, line[indent::2] if _spaced(line) else line) for n, line in numbered]


def _unwrap_arrays(lines: list[str], symbols: str) -> list[str]:
    """If the text is mostly arrays, in JSON or JavaScript, give one line for each row."""
    text = "\n".join(lines)
    groups = [group for group in INNER_BRACKETS.findall(text) if "," in group]
    mostly = 3 * len("".join("".join(groups).split())) > len("".join(text.split()))
    if not mostly or set(symbols) & set("[]()"):
        return lines
    if len(groups) > 1:
        return [re.sub(r"\s*\n\s*", "", group) for group in groups]
    strings = re.findall(r"""(["'])(.*?)\1""", groups[0])
    return [string for _, string in strings] or groups[0].split("\n")
