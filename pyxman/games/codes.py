"""A run or a maze as one line of letters and digits, which links and chat programs leave alone.

A code says how long it is, so whatever stands around it, or breaks it up, can be ignored.
"""

import re
import string
import zlib

from ..boards.board import Board
from ..directions import ARROWS
from ..encoding import as_text
from .packing import (
    DAMAGED,
    MAX_UNPACKED,
    TOO_BIG,
    CodeError,
    pack_maze,
    pack_run,
    unpack_maze,
    unpack_run,
)
from .replay import Replay

VERSION = 2  # only a run that has the button or a pick in its keys needs more than version 1
RUN, MAZE = "PYXR", "PYXM"
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
BLOCK_BYTES, BLOCK_DIGITS = 8, 11
MAX_TEXT = 2 << 20  # bytes in a text that holds codes
MOST_CODES = 20  # in one text

START = re.compile(rf"({RUN}|{MAZE})([0-9])")
NOT_CODE = re.compile(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z%]+|%")  # a browser writes a space as %20


def run_code(replay: Replay) -> str:
    if replay.setup.carried:
        raise CodeError("this game was carried over from other rules, so its keys prove no score")
    return _encode(RUN, pack_run(replay), 2 if max(replay.keys, default=0) > ARROWS else 1)


def maze_code(board: Board) -> str:
    return _encode(MAZE, pack_maze(board))


def find_codes(data: bytes) -> list[Replay | Board | CodeError]:
    """What each code in some text holds, or why it cannot be opened. Repeats count once."""
    text = NOT_CODE.sub("", as_text(data[:MAX_TEXT]))
    found: dict[str, Replay | Board | CodeError] = {}
    for count, start in enumerate(START.finditer(text), 1):
        if len(data) > MAX_TEXT:
            raise CodeError("the text is larger than the limit of 2 MB")
        if count > MOST_CODES:
            raise CodeError(f"the text has more than the limit of {MOST_CODES} codes")
        # The first block holds the checksum, so it tells a code from any other, even if cut off.
        head = text[start.start() : start.end() + BLOCK_DIGITS]
        if head not in found or isinstance(found[head], CodeError):
            try:
                packed = _decode(start[0], text[start.end() :])
                found[head] = unpack_run(packed) if start[1] == RUN else unpack_maze(packed)
            except CodeError as problem:
                found[head] = problem
    return list(found.values())


def describe_code(content: Replay | Board | CodeError) -> str:
    """A few words that tell one code from the others in the same text."""
    if isinstance(content, Replay):
        return f"{content.initials} {content.title} {content.best.score}".strip()
    return f"maze {content.name}".strip() if isinstance(content, Board) else "a broken code"


def _encode(kind: str, packed: bytes, version: int = 1) -> str:
    mark = f"{kind}{version}"
    data = len(packed).to_bytes(4) + zlib.crc32(mark.encode() + packed).to_bytes(4) + packed
    digits = []
    for start in range(0, len(data), BLOCK_BYTES):
        number = int.from_bytes(data[start : start + BLOCK_BYTES].ljust(BLOCK_BYTES, b"\0"))
        for _ in range(BLOCK_DIGITS):
            number, digit = divmod(number, len(DIGITS))
            digits.append(DIGITS[digit])
    return mark + "".join(digits)


def _decode(mark: str, digits: str) -> bytes:
    if int(mark[-1]) > VERSION:
        raise CodeError("the code is from a newer version of the game, which is needed to open it")
    head = _bytes_of(digits, 1)
    length, checksum = int.from_bytes(head[:4]), int.from_bytes(head[4:])
    if length > MAX_UNPACKED:
        raise CodeError(f"{DAMAGED}; or {TOO_BIG}")
    body = _bytes_of(digits[BLOCK_DIGITS:], -(-length // BLOCK_BYTES))
    if zlib.crc32(mark.encode() + body[:length]) != checksum or any(body[length:]):
        raise CodeError(DAMAGED)
    return body[:length]


def _bytes_of(digits: str, blocks: int) -> bytes:
    if len(digits) < blocks * BLOCK_DIGITS:
        raise CodeError("the code is cut short or damaged; ask for it again, and copy all of it")
    data = bytearray()
    for start in range(0, blocks * BLOCK_DIGITS, BLOCK_DIGITS):
        number = 0
        for digit in digits[start : start + BLOCK_DIGITS][::-1]:
            number = number * len(DIGITS) + DIGITS.index(digit)
        if number.bit_length() > 8 * BLOCK_BYTES:
            raise CodeError(DAMAGED)
        data += number.to_bytes(BLOCK_BYTES)
    return bytes(data)
