"""From a file's bytes to its `key: value` settings, its other lines, and their cells."""

import csv
import re
from typing import NamedTuple

from ..encoding import as_text
from .board import BoardError
from .pyxres import is_pyxres

MAX_BYTES = 1 << 20
BLANK = " "
SEPARATORS = "\t;,|"
UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u2060"))  # as after an emoji
WHOLE_FLOAT = re.compile(r"(-?[0-9]+)(?:\.0*(?:e\+00)?|,0+)")

_PICTURE = "a picture; draw the maze in the editor, or type it as plain text"
_DOCUMENT = "a document; save the maze as plain text"
# How the files that we cannot read begin, and what to tell their owners.
OTHER_FORMATS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive; save the sheet as CSV",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"): "an archive; unpack it first",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"<svg"): _PICTURE,
    (b"%PDF-", b"{\\rtf"): _DOCUMENT,
    (b"pico-8 cartridge",): "a PICO-8 cart; copy its map into a spreadsheet and save that as CSV",
}

KEY_LINE = re.compile(r"""[\s,;"]*(name|legend|player|ghosts)\s*:(.*)""", re.IGNORECASE)


class Line(NamedTuple):
    number: int  # in the file, from 1
    text: str


def read_text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BoardError("the file is larger than the limit of 1 MB")
    if is_pyxres(data):
        raise BoardError("this is a Pyxel resource file, not a maze in Pyxman's format")
    for beginnings, advice in OTHER_FORMATS.items():
        if data.startswith(beginnings):
            raise BoardError(f"this is {advice}")
    text = as_text(data)
    if "\0" in text:
        raise BoardError("this is not a text file; save the maze as plain text or CSV")
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a")


def take_settings(text: str) -> tuple[dict[str, str], list[Line]]:
    """The settings, and the lines that are left."""
    settings: dict[str, str] = {}
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        match = KEY_LINE.match(line) if ":" in line else None
        if not match or not _is_setting(match, settings):
            lines.append(Line(number, line))
            continue
        key, value = match[1].lower(), match[2].strip(' \t,;"')
        if settings.setdefault(key, value) != value:
            raise BoardError(f"line {number} is a second, different '{key}:' line")
    return settings, lines


def _is_setting(match: re.Match[str], settings: dict[str, str]) -> bool:
    """A heading is not, nor is an indented field of a program's, such as `player: {x: 1}`."""
    key, value = match[1].lower(), match[2].strip(' \t,;"')
    if not value:
        return key != "legend"
    if not match[0][0].isspace():
        return True
    if key in ("player", "ghosts") and not re.fullmatch(r'[0-9\s,;()"]*', value):
        return False
    if key == "legend" and re.match(r"[A-Z]\w+(?!\w*=)", value):  # the name of a type
        return False
    return key not in settings and value[0] not in "{["


def cells_in(text: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell longer than csv's own limit
        cells = [text]
    return [symbol_in(cell) for cell in cells]


def symbol_in(cell: str) -> str:
    """The symbol in a cell of a sheet or an array, without its padding, quotes or `.0`."""
    cell = cell.strip()
    if len(cell) > 1:
        cell = unquoted(cell.translate(UNSEEN)).strip()
        if whole := WHOLE_FLOAT.fullmatch(cell):
            return whole[1]
    return cell or BLANK


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) >= 2 and text[0] == text[-1] and text[0] in "'\"`" else text


def quoted(text: str) -> str:
    """A piece of someone's file, short and harmless enough for a one-line message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")
