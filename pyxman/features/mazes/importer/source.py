"""The arrays and the strings in a program or a JSON file, in any of the usual languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ....boards.board import MIN_SIDE
from ....boards.reader import Row, row_of
from ....boards.text import BLANK, Line, symbol_in
from .symbols import is_number

# No pattern can fail after a long search, so that reading takes time in line with the text.
TOKEN = re.compile(
    r"""
      (?P<comment> //.* | /\*[\s\S]*?(?:\*/|\Z) | --\[\[[\s\S]*?(?:\]\]|\Z)
                 | (?:\#|--)(?=\ ?\w|\ \W\ |\ ++["'\[{]).* )
    | (?P<key>     "\w++"(?=\ ?:) )
    | (?P<long>    "{3} | '{3} )
    | (?P<string>  "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
    | (?P<open>    [\[{(] )
    | (?P<close>   [\]})] )
    | (?P<comma>   , )
    | (?P<end>     ; )
    | (?P<digits>  (?:[0-9]++,\ ?)++ )
    | (?P<word>    [\w.+-]+ | \S )
    | (?P<newline> \n )
    """,
    re.VERBOSE,
)
DEEPEST = 50  # brackets within brackets
ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


@dataclass
class Brackets:
    """What has been met since a bracket opened."""

    cells: list[tuple[int, str]] = field(default_factory=list)  # each with its line
    item: list[tuple[int, str]] = field(default_factory=list)  # tokens since the last comma
    rows: list[Row] = field(default_factory=list)  # the arrays inside
    strings: list[Line] = field(default_factory=list)
    nested: bool = False

    def end_item(self, line: int) -> None:
        """An item is one cell, unless it is numbers with spaces between, as in Lisp."""
        if len(self.item) >= MIN_SIDE and all(is_number(token) for _, token in self.item):
            self.cells += self.item
        else:
            text = "".join(token for _, token in self.item)
            self.cells.append((self.item[0][0] if self.item else line, symbol_in(text)))
        self.item = []

    def end_row(self, line: int) -> None:
        """MATLAB puts a semicolon between the rows of an array."""
        if self.item:
            self.end_item(line)
        if len(self.cells) >= MIN_SIDE and not self.nested:
            self.rows.append(row_of(self.cells[0][0], [symbol for _, symbol in self.cells]))
        self.cells = []


@dataclass
class Source:
    tables: list[list[Row]] = field(default_factory=list)  # rows that belong together
    lists: list[Row] = field(default_factory=list)  # arrays that show no rows
    texts: list[list[Line]] = field(default_factory=list)  # strings that belong together
    commented: set[int] = field(default_factory=set)  # lines that are code no longer in use


def read_source(lines: list[Line]) -> Source:
    source, stack = Source(), [Brackets()]
    if not any(mark in text for _, text in lines for mark in "[{(\"'"):
        return source
    last = 0
    for line, kind, token in _tokens(lines):
        inner = stack[-1]
        if kind == "open" and len(stack) < DEEPEST:
            inner.nested = True
            stack.append(Brackets())
        elif kind == "close" and len(stack) > 1:
            if inner.rows and not inner.nested:
                inner.end_row(line)
            elif inner.item:
                inner.end_item(line)
            _close(stack.pop(), stack[-1], source)
        elif kind == "digits":  # most of a large file, so taken many at a time
            first, *others = token.replace(",", " ").split()
            inner.item.append((line, first))
            inner.end_item(line)
            inner.cells += [(line, number) for number in others]
        elif kind == "comma":
            inner.end_item(line)
        elif kind == "end" and len(stack) > 1:
            inner.end_row(line)
        elif kind == "comment" and token.endswith(("*/", "]]")) and "\n" in token:
            source.commented.update(range(line, line + token.count("\n")))
        elif kind == "comment" and line != last and not set(token).isdisjoint("\"'[{"):
            source.commented.add(line)
        elif kind == "string":
            text = _contents(token)
            inner.item.append((line, text))
            inner.strings += [Line(line, part) for part in text.splitlines()]
        elif kind == "word":
            inner.item.append((line, token))
        last = line
    source.tables += [brackets.rows for brackets in stack]
    source.texts += [brackets.strings for brackets in stack]
    return source


def _tokens(lines: list[Line]) -> Iterator[tuple[int, str | None, str]]:
    index = 0
    for match in TOKEN.finditer("\n".join(line.text for line in lines)):
        yield lines[index].number, match.lastgroup, match[0]
        index += match[0].count("\n")


def _close(inner: Brackets, outer: Brackets, source: Source) -> None:
    """Enough rows for a maze stand by themselves. Fewer join those in the brackets outside."""
    if len(inner.rows) >= MIN_SIDE:
        source.tables.append(inner.rows)
    else:
        outer.rows += inner.rows
    if len(inner.strings) >= MIN_SIDE:
        source.texts.append(inner.strings)
    else:
        outer.strings += inner.strings
    if inner.nested or len(inner.cells) < 2:
        return
    whole = row_of(inner.cells[0][0], [symbol for _, symbol in inner.cells])
    lines = groupby(inner.cells, key=lambda cell: cell[0])
    by_line = [row_of(line, [symbol for _, symbol in cells]) for line, cells in lines]
    widths = {len(row.cells) + row.blanks for row in by_line}
    if len(by_line) >= MIN_SIDE and len(widths) == 1 and min(widths) >= MIN_SIDE:
        source.tables.append(by_line)  # a flat array, laid out a row to a line
    else:
        outer.rows.append(whole)
    if len(inner.cells) >= MIN_SIDE**2:
        source.lists.append(Row(whole.line, whole.cells + [BLANK] * whole.blanks))


def _contents(string: str) -> str:
    text = string[1:].removesuffix(string[0])
    if "\\" not in text:
        return text
    # JSON spells an emoji as two halves, which UTF-16 joins.
    return ESCAPE.sub(_unescape, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if len(code) > 1:
        return chr(int(code[1:], 16))
    return {"n": "\n", "r": "\r", "t": BLANK, "0": ""}.get(code, code)
