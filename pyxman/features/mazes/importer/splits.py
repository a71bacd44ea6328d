"""The ways in which a line of text splits into a row of symbols."""

import csv
import re
from collections.abc import Collection, Iterator

from ....boards.board import MIN_SIDE
from ....boards.text import Line
from .symbols import Row, characters, is_number, row_of, symbol_in, unquoted

SEPARATORS = "\t;,|"
ELLIPSIS = "\u2026"  # what a word processor makes of three pellets

MARKDOWN_RULE = re.compile(r"\s*\|?(?: *:?-++:? *\|)++(?: *:?-+:?)?\s*")
# A comment, or a keyword before the cells, such as BASIC's `DATA` or an assembler's `.byte`.
NOT_CELLS = re.compile(
    r"\s(?://|/\*|<-).*|^[0-9 ]*+DATA |^(?:\w++:)?\s*+[A-Za-z.!]{2,8}+\s++(?=(?:[$\d]\w*+, ?){3})"
)
TAG = r"</?[a-z]\w*+(?: [^<>]*+)?/?>|\[/?code\]"
MARKUP = re.compile(rf"^\s*+(?:{TAG})++|(?:{TAG}){{1,8}}+$")
# The ends of a long string in a program, which may share a line with a row.
OPENING = re.compile(
    r"""\s*+[A-Za-z_][\w\s.:<>*&$\[\]]*+[=(]\s*+[a-zA-Z@]?(?:"{3}|'{3}|`|\[\[|"\(?)\\?"""
)
CLOSING = re.compile(r"""(?:(?:"{3}|'{3}|`|\]\]|\)")[\w.()\\'", ;]{0,60}|\\n\\?|";)$""")


def as_characters(lines: list[Line], named: Collection[str]) -> list[Row]:
    """One symbol for each character. `named` are the symbols that a legend has been given for."""
    rows = []
    for number, text in lines:
        text = unquoted(MARKUP.sub("", text.rstrip("\t"))).expandtabs()
        if opening := OPENING.match(text):
            text = text[opening.end() :]
        text = CLOSING.sub("", text)
        if ELLIPSIS not in named:
            text = text.replace(ELLIPSIS, "...")
        rows.append(row_of(number, characters(text)))
    return rows


def as_cells(lines: list[Line], named: Collection[str]) -> Iterator[list[Row]]:
    """Each way of cutting the lines at a separator that enough of them hold."""
    for separator in SEPARATORS:
        if separator in named or sum(separator in text for _, text in lines) < MIN_SIDE:
            continue
        yield [
            row_of(number, _cells(text, separator))
            for number, text in lines
            if not (separator == "|" and "--" in text and MARKDOWN_RULE.fullmatch(text))
        ]


def one_column(lines: list[Line], named: Collection[str]) -> Iterator[list[Line]]:
    """The lines of a spreadsheet that has a whole row of the maze in each cell of one column."""
    for separator in ",;":
        ends = [text.startswith(separator) or text.endswith(separator) for _, text in lines if text]
        if separator not in named and sum(ends) >= max(MIN_SIDE, len(ends) // 2):
            yield [Line(number, text.strip(separator)) for number, text in lines]


def as_numbers(lines: list[Line]) -> Iterator[list[Row]]:
    numbers = [row_of(number, _numbers(text)) for number, text in lines]
    wide = [row.cells for row in numbers if len(row.cells) >= MIN_SIDE]
    # Digits with spaces for floor also split into numbers, but into no steady count of them.
    if wide and 4 * sum(len(cells) == len(wide[len(wide) // 2]) for cells in wide) > 3 * len(wide):
        yield numbers


def _cells(text: str, separator: str) -> list[str]:
    text = NOT_CELLS.sub("", text)
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell longer than csv's own limit
        cells = [text]
    return [symbol_in(cell) for cell in cells]


def _numbers(text: str) -> list[str]:
    """Numbers with spaces between them. Any other line is all one cell."""
    cells = [symbol_in(word) for word in NOT_CELLS.sub("", text).strip(" \t[];").split()]
    return cells if all(map(is_number, cells)) else [text]
