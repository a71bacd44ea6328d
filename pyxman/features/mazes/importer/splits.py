"""The ways in which lines of text split into rows of symbols."""

import re
from collections.abc import Collection, Iterator

from ....boards.board import MIN_SIDE
from ....boards.reader import Row, row_of
from ....boards.text import BLANK, SEPARATORS, UNSEEN, Line, cells_in, symbol_in, unquoted

ELLIPSIS = "\u2026"  # what a word processor makes of three pellets
CHARACTER = re.compile(".(?:[\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*")
SYMBOL = re.compile(rf"{CHARACTER.pattern}|[-$#]?\w[\w.-]{{0,23}}")  # that a cell may hold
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


def splits(lines: list[Line], named: Collection[str]) -> Iterator[list[Row]]:
    """From the way that asks most of a line to the way that any line will go.

    `named` are the symbols that a legend has been given for.
    """
    bare = [Line(number, NOT_CELLS.sub("", text)) for number, text in lines]
    for separator in SEPARATORS:
        if separator not in named and sum(separator in text for _, text in bare) >= MIN_SIDE:
            yield [
                row_of(number, cells_in(text, separator))
                for number, text in bare
                if not (separator == "|" and "--" in text and MARKDOWN_RULE.fullmatch(text))
            ]
    yield [row_of(number, _words(text)) for number, text in bare]
    for separator in ",;":  # a sheet may have a whole row of the maze in each cell of one column
        ends = [separator in (text[0], text[-1]) for _, text in lines if text]
        if separator not in named and sum(ends) >= max(MIN_SIDE, len(ends) // 2):
            yield [_characters(number, text.strip(separator), named) for number, text in lines]
    yield [_characters(number, text, named) for number, text in lines]


def _words(text: str) -> list[str]:
    """Numbers with spaces between them, and perhaps a letter or two. Any other line is one cell."""
    words = text.strip(" \t[];").split()
    is_numbers = 3 * sum(word.lstrip("-")[:1].isdigit() for word in words) >= 2 * len(words)
    return [symbol_in(word) for word in words] if is_numbers else [text]


def _characters(number: int, text: str, named: Collection[str]) -> Row:
    """One symbol for each character, as a person would count them."""
    text = unquoted(MARKUP.sub("", text.rstrip("\t"))).expandtabs()
    if opening := OPENING.match(text):
        text = text[opening.end() :]
    text = CLOSING.sub("", text)
    if text.isascii():
        return row_of(number, list(text))
    text = (text if ELLIPSIS in named else text.replace(ELLIPSIS, "...")).translate(UNSEEN)
    return row_of(number, [BLANK if c.isspace() else c for c in CHARACTER.findall(text)])
