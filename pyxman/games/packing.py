"""Runs and mazes as few bytes, and back. docs/runs.md has the format.

What is unpacked may come from anyone, so every field is checked.
"""

import json
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Any, TypeVar

from ..boards.board import MAX_GHOSTS, MAX_SIDE, Board, BoardError
from ..boards.reader import read_board
from ..boards.writer import write_board
from ..directions import PICK_SHIFT
from ..rules.match import Standing
from ..rules.offers import MOST_OPTIONS
from ..rules.steering import Style
from ..rules.units import FPS
from .replay import Replay
from .setup import MAX_LEVEL, Setup

T = TypeVar("T")

MAX_HOURS = 12
MAX_TICKS = MAX_HOURS * 3600 * FPS
MAX_UNPACKED = 1 << 20
MOST_KEYS = (MOST_OPTIONS << PICK_SHIFT) - 1
MOST_LIVES = 10**6
MINUTE = 60 * FPS
SYMBOLS = "#. o-H"
TRIPLES = ["".join(cells) for cells in product(SYMBOLS, repeat=3)]  # three cells fit in a byte
SAME_KEYS = re.compile(rb"(.)\1{0,254}", re.DOTALL)  # the same keys, held for up to 255 ticks

DAMAGED = "the code is damaged; ask for it again, and copy all of it"
TOO_LONG = f"the run is longer than the limit of {MAX_HOURS} hours"
TOO_BIG = "the code unpacks to more than the limit of 1 MB"


class CodeError(ValueError):
    """Why a code cannot be made or opened, in one line."""


def pack_maze(board: Board) -> bytes:
    return _deflated(*_maze_parts(board))


def unpack_maze(packed: bytes) -> Board:
    return _checked(_read_maze, _inflated(packed))


def pack_run(run: Replay) -> bytes:
    setup = run.setup
    if len(run.keys) > MAX_TICKS:
        raise CodeError(TOO_LONG)
    minutes = [_run_lengths(run.keys[n : n + MINUTE]) for n in range(0, len(run.keys), MINUTE)]
    held, lengths = (b"".join(minute[part] for minute in minutes) for part in (0, 1))
    mind = setup.mind if setup.ghost_count is None else f"{setup.mind}*{setup.ghost_count}"
    fields = [setup.game, setup.seed, setup.level, mind, setup.steering, setup.lives]
    fields += [int(setup.quirks), run.speed, run.initials, run.date, run.digest, len(held)]
    maze = _maze_parts(setup.board) if setup.board else ()
    return _deflated(_line([*fields, *run.standings]), held, lengths, *maze)


def unpack_run(packed: bytes) -> Replay:
    return _checked(_read_run, _inflated(packed))


def _read_run(data: bytes) -> Replay:
    line, _, data = data.partition(b"\n")
    fields = json.loads(line)
    game, seed, level, mind, steering, lives, quirks = fields[:7]
    speed, initials, date, digest, count = fields[7:12]
    standings = tuple(Standing(*(_number(n, 0, 10**12) for n in each)) for each in fields[12:])
    _number(len(standings), 1, 2)
    count = _number(count, 0, len(data) // 2)
    held, lengths, maze = data[:count], data[count : 2 * count], data[2 * count :]
    if sum(lengths) > MAX_TICKS:
        raise CodeError(TOO_LONG)
    _number(max(held, default=0), 0, MOST_KEYS)
    mind, _, ghost_count = _text(mind).partition("*")
    setup = Setup(
        game=_text(game),
        seed=_number(seed),
        level=_number(level, 1, MAX_LEVEL),
        players=len(standings),
        board=_read_maze(maze, needs_pellets=False) if maze else None,
        mind=mind,
        ghost_count=_number(int(ghost_count), 0, MAX_GHOSTS) if ghost_count else None,
        steering=Style(steering),
        lives=_number(lives, 1, MOST_LIVES),
        quirks=bool(quirks),
    )
    keys = b"".join(bytes([keys]) * ticks for keys, ticks in zip(held, lengths, strict=True))
    speed, initials, date = _number(speed, 1, 1000), _text(initials)[:3], _text(date)[:10]
    return Replay(setup, keys, standings, _number(digest), speed, initials, date)


@lru_cache(maxsize=MAX_HOURS * 60)  # a game is packed every few seconds, and only its end is new
def _run_lengths(keys: bytes) -> tuple[bytes, bytes]:
    """Run-length encoding: the keys, and the ticks for each. They compress better kept apart."""
    spells = [spell[0] for spell in SAME_KEYS.finditer(keys)]
    return bytes(spell[0] for spell in spells), bytes(map(len, spells))


@lru_cache(maxsize=2)
def _maze_parts(board: Board) -> tuple[bytes, bytes]:
    cells, numbers = "".join(board.rows), {triple: n for n, triple in enumerate(TRIPLES)}
    starts = (board.player, board.fruit or board.player, *board.ghosts)
    fields = [board.name, board.width, board.height, int(bool(board.fruit)), len(board.ghosts)]
    line = _line([*fields, *([symbol, *cell] for symbol, cell in board.symbols)])
    packed = bytes(numbers[cells[n : n + 3].ljust(3, "#")] for n in range(0, len(cells), 3))
    return line + bytes(number for cell in starts for number in cell), packed


def _read_maze(data: bytes, needs_pellets: bool = True) -> Board:
    line, _, data = data.partition(b"\n")
    name, width, height, has_fruit, ghosts, *marks = json.loads(line)
    width, height = _number(width, 1, MAX_SIDE), _number(height, 1, MAX_SIDE)
    end = 2 * (2 + _number(ghosts, 1, MAX_GHOSTS))
    player, fruit, *starts = (
        (_number(x, 0, width - 1), _number(y, 0, height - 1))
        for x, y in zip(data[:end:2], data[1:end:2], strict=True)
    )
    cells = "".join(TRIPLES[number] for number in data[end:])
    _number(len(cells), width * height, width * height + 2)
    rows = tuple(cells[y * width : (y + 1) * width] for y in range(height))
    symbols = tuple(
        (_text(symbol), (_number(x, 0, width - 1), _number(y, 0, height - 1)))
        for symbol, x, y in marks
    )
    board = Board(rows, player, tuple(starts), fruit if has_fruit else None, _text(name), symbols)
    # Reading it back checks that it can be won.
    return read_board(write_board(board).encode(), "".join(dict(symbols)), needs_pellets)


def _line(fields: list[Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def _number(value: Any, least: float = float("-inf"), most: float = float("inf")) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > 60 or not value.isprintable():
        raise ValueError(value)
    return value


def _deflated(*parts: bytes) -> bytes:
    """Each part gets a block of its own, with Huffman codes that suit it."""
    if sum(map(len, parts)) > MAX_UNPACKED:
        raise CodeError(TOO_BIG)
    deflater = zlib.compressobj(wbits=-15)
    blocks = [deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts]
    return b"".join(blocks) + deflater.flush()


def _inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(wbits=-15)
    data = _checked(lambda packed: inflater.decompress(packed, MAX_UNPACKED + 1), packed)
    if len(data) > MAX_UNPACKED:
        raise CodeError(TOO_BIG)
    if not inflater.eof:
        raise CodeError(DAMAGED)
    return data


def _checked(read: Callable[[bytes], T], data: bytes) -> T:
    try:
        return read(data)
    except CodeError:
        raise
    except BoardError as problem:
        raise CodeError(f"the code's maze cannot be played: {problem}") from None
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        raise CodeError(DAMAGED) from None
