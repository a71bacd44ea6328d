"""What the command line's BOARD, RUN and FILE arguments hold."""

import os
import sys
from pathlib import Path

from .boards.board import Board, BoardError
from .boards.reader import Question, read_board
from .games.codes import MAX_TEXT, describe_code, find_codes
from .games.packing import CodeError
from .games.replay import Replay


class Refusal(Exception):
    """Bad input, described in one line."""


def file_bytes(path: str, limit: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limit)
    except OSError as problem:
        raise Refusal(f"cannot read {_short(path)}: {problem.strerror}") from None


def board_from(argument: str, legend: str | None) -> tuple[Board, str]:
    """The maze in a file or a code, and what to call it. Remarks go to standard error."""
    data, content = _contents(argument)
    if isinstance(content, Replay):
        raise Refusal(f"{_short(argument)}: this is the code of a run; use `watch` or `verify`")
    if content:
        return content, content.name or "maze"
    try:
        board, remarks = read_board(data, legend, foreign=True)
    except Question as question:
        print(_as_proposed(question), end="", file=sys.stderr)
        quote = '"' if sys.platform == "win32" else "'"
        advice = f"if the maze above is right, give --legend {quote}{question.legend}{quote}"
        raise Refusal(f"{argument}: {question}; {advice}") from None
    except BoardError as problem:
        raise Refusal(f"{argument}: {problem}") from None
    print("\n".join(remarks), file=sys.stderr)
    return board, Path(argument).stem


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


def _as_proposed(question: Question) -> str:
    found = question.found
    try:
        remarks = found.read(question.legend).remarks[1:]
    except BoardError as problem:
        remarks = [*found.remarks, f"as proposed, {problem}"]
    return "".join(f"{line}\n" for line in (*remarks, *found.drawing(question.legend).rows))
