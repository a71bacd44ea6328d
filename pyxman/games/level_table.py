"""A level table, as a spreadsheet saves it. docs/reskinning.md describes the columns."""

import csv
import io
import re
from itertools import takewhile

from ..cart_files import CartError, resource
from ..encoding import as_text
from ..rules.difficulty import Difficulty
from .cart import SPEEDS, cart

NEEDED = ("pac_speed", "ghost_speed", "ghost_tunnel_speed")
FRIGHT_SPEEDS = ("fright_pac_speed", "fright_ghost_speed")
FIGURES = tuple(name for name in Difficulty._fields if name not in ("fruit", "mode_frames"))
MODES = tuple(f"{mode}{turn}_frames" for turn in range(1, 10) for mode in ("scatter", "chase"))
REMARKS = ("notes", "pac_dots_speed", "fright_pac_dots_speed")  # for the reader, not the rules
COLUMNS = ("level", "fruit", *FIGURES, *MODES, *REMARKS)
MOST = 100_000

Row = tuple[int, list[str]]  # a line's number in the file, and its cells


def level_table(file: str) -> tuple[Difficulty, ...]:
    return read_levels(as_text(resource(f"levels/{file}")), f"levels/{file}")


def read_levels(text: str, file: str) -> tuple[Difficulty, ...]:
    rows = _from_the_header(text, file)
    line, header = rows[0]
    levels: list[Difficulty] = []
    try:
        columns = _columns(header)
        for line, cells in rows[1:]:  # noqa: B007 (a mistake is reported with its line)
            levels.append(_level(_by_column(columns, cells), len(levels) + 1))
        if not levels:
            raise ValueError("there is no level under these headings")
    except ValueError as problem:
        raise CartError(f"{file}: line {line}: {problem}") from None
    return tuple(levels)


def _from_the_header(text: str, file: str) -> list[Row]:
    """The rows that hold anything, without any title above the headings."""
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        except csv.Error as problem:
            raise CartError(f"{file}: line {reader.line_num}: {problem}") from None
        rows = [(line, cells) for line, cells in rows if any(cells)]
        for place, (_, cells) in enumerate(rows):
            if set(map(_name, cells)) & set(NEEDED):
                return rows[place:]
    raise CartError(f"{file}: no line has the heading {NEEDED[0]}; is it saved as CSV in UTF-8?")


def _name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.lower())


def _columns(header: list[str]) -> list[str]:
    columns = [_name(heading) for heading in header]
    for heading, column in zip(header, columns, strict=True):
        if column and column not in COLUMNS:
            raise ValueError(f"{heading[:40]!r} is not a column; docs/reskinning.md lists them")
        if column and columns.count(column) > 1:
            raise ValueError(f"there are two columns called {column}")
    modes = MODES[: sum(mode in columns for mode in MODES)]
    for column in (*NEEDED, *modes):
        if column not in columns:
            raise ValueError(f"the column {column} is missing")
    return columns


def _by_column(columns: list[str], cells: list[str]) -> dict[str, str]:
    row = dict.fromkeys(columns, "")
    for place, cell in enumerate(cells):
        if place < len(columns) and columns[place]:
            row[columns[place]] = cell
        elif cell:
            raise ValueError(f"{cell[:40]!r} is in column {place + 1}, which has no heading")
    if any(columns[len(cells) :]):
        raise ValueError(f"the row fills only {len(cells)} of the {len(columns)} columns")
    return row


def _level(row: dict[str, str], number: int) -> Difficulty:
    if "level" in row and _figure(row, "level") != number:
        raise ValueError(f"level must be {number}: there is a row for each, in order")
    fruit = _fruit(row.get("fruit", ""))
    if not fruit and not row.get("fruit_points"):
        row.pop("fruit_points", None)
    figures = {column: _figure(row, column) for column in FIGURES if column in row}
    if figures.get("fruit_points") and not fruit:
        raise ValueError("there are fruit_points, but no fruit")
    moving = NEEDED + (FRIGHT_SPEEDS if figures.get("fright_seconds") else ())
    for column in FIGURES:
        speed = figures.get(column, 0)
        if column.endswith("speed") and (speed or column in moving) and speed not in SPEEDS:
            raise ValueError(f"{column} must be from {SPEEDS[0]} to {SPEEDS[-1]}, not {speed}")
    modes = list(takewhile(row.get, MODES))
    if any(map(row.get, MODES[len(modes) :])):
        raise ValueError(f"{MODES[len(modes)]} is empty, but a later time is not")
    mode_frames = tuple(_figure(row, mode) for mode in modes)
    return Difficulty(fruit=fruit, mode_frames=mode_frames, **figures)


def _figure(row: dict[str, str], column: str) -> int:
    # Not 1.000 or 1,000, which is one to some people and a thousand to others.
    whole = re.fullmatch(r"([0-9]{1,9})([.,]00?)?", row[column])
    if not whole or int(whole[1]) > MOST:
        raise ValueError(f"{column} must be a whole number up to {MOST}, not {row[column][:40]!r}")
    return int(whole[1])


def _fruit(word: str) -> str:
    names = {name.lower(): name for name in ("", *cart().fruit)}
    if word.lower() not in names:
        raise ValueError(f"{word[:40]!r} is not among cart.toml's fruit: {', '.join(cart().fruit)}")
    return names[word.lower()]
