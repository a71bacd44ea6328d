"""What the commands share: their BOARD, RUN and FILE arguments, and the way to add one."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from .boards.board import Board, BoardError
from .games.catalogue import board_for
from .games.codes import MAX_TEXT, describe_code, find_codes
from .games.game_type import GameType
from .games.maze_files import mazes_in
from .games.packing import CodeError
from .games.replay import Replay

ALL = "all"  # of a file's mazes


class Refusal(Exception):
    """Bad input, described in one line."""


Command = Callable[[argparse.Namespace], None]


class Commands(Protocol):
    """A feature's `commands.py` sets `HOOKS` to a function that is given one of these."""

    def __call__(self, name: str, run: Command, summary: str) -> argparse.ArgumentParser:
        """Add a command, and return its parser so that it can be given arguments."""


def add_board_argument(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    about = "a maze file, or a maze's code"
    parser.add_argument("board", metavar="BOARD", nargs="?" if optional else None, help=about)
    add_board_options(parser)


def add_board_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--legend", help="a legend's name, or pairs such as o=player,+=power")
    parser.add_argument("--maze", metavar="N", type=_maze_number, help="one of a file's mazes")


def _maze_number(text: str) -> int | str:
    if text != ALL and not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1, or {ALL}")
    return text if text == ALL else int(text)


def file_bytes(path: str, limit: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limit)
    except OSError as problem:
        raise Refusal(f"cannot read {_short(path)}: {problem.strerror}") from None


def maze_count(argument: str, legend: str | None) -> int:
    data, content = _contents(argument)
    with suppress(BoardError):  # which `board_from` reports
        return 1 if content else len(mazes_in(data, legend=legend))
    return 1


def board_from(
    argument: str, legend: str | None, number: int | str | None, game_type: GameType | None = None
) -> tuple[Board, str]:
    """The maze in a file or a code, and what to call it. Remarks go to standard error."""
    if isinstance(number, str):
        raise Refusal(f"only `check` takes --maze {ALL}; give one maze's number")
    data, content = _contents(argument)
    if isinstance(content, Replay):
        raise Refusal(f"{_short(argument)}: this is the code of a run; use `watch` or `verify`")
    if content and number not in (None, 1):
        raise Refusal(f"{_short(argument)}: there is no maze {number}; a code holds one")
    if content:
        return content, content.name or "maze"
    try:
        board, remarks = board_for(game_type, data, legend, number)
    except BoardError as problem:
        sys.stderr.writelines(f"{note}\n" for note in getattr(problem, "__notes__", ()))
        raise Refusal(f"{argument}: {problem}") from None
    print("\n".join(remarks), file=sys.stderr)
    return board, Path(argument).stem + (f" {number}" if number else "")


def replay_from(argument: str) -> Replay:
    _, content = _contents(argument)
    if isinstance(content, Board):
        raise Refusal(f"{_short(argument)}: this is the code of a maze; use `play` or `check`")
    if not content:
        raise Refusal(f"{argument}: there is no run's code in this file")
    return content


def _contents(argument: str) -> tuple[bytes, Replay | Board | None]:
    """A file's bytes and any code in them; or if there is no such file, a code given as it is."""
    try:
        is_file = os.path.exists(argument)  # noqa: PTH110 (Path raises on a name as long as a code)
        data, codes = b"", [] if is_file else find_codes(os.fsencode(argument))
        if not codes:
            data = file_bytes(argument, MAX_TEXT + 1)
            codes = find_codes(data)
    except CodeError as problem:
        raise Refusal(f"{_short(argument)}: {problem}") from None
    if len(codes) > 1:
        names = "; ".join(f"{n}. {describe_code(code)}" for n, code in enumerate(codes, 1))
        raise Refusal(f"{_short(argument)}: give just one of its {len(codes)} codes: {names}")
    code = codes[0] if codes else None
    if isinstance(code, CodeError):
        raise Refusal(f"{_short(argument)}: {code}")
    return data, code


def _short(argument: str) -> str:
    return argument if len(argument) <= 200 else argument[:20] + "..."
