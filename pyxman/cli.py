"""The `pyxman` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .boards.board import Board, BoardError
from .boards.generate import generate
from .boards.reader import Question, read_board
from .boards.text import MAX_BYTES
from .boards.writer import write_board
from .games.cart import Engine, cart
from .games.days import seed_of, today
from .games.run import Run
from .games.setup import Setup
from .games.table import CartError
from .rules.minds import MINDS
from .trace import KeysError, read_keys, trace

MAX_LEVEL = 999


class Refusal(Exception):
    """Bad input, described in one line."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def main(argv: Sequence[str] | None = None) -> int:
    # Python gives None for a stream that is closed. Output must then fail, and remarks vanish.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    try:
        try:
            args = _parser().parse_args(_with_legend_joined(sys.argv[1:] if argv is None else argv))
            args.run(args)
        finally:
            sys.stdout.flush()
    except (Refusal, BoardError, CartError) as problem:
        print("pyxman:", " ".join(str(problem).splitlines()), file=sys.stderr)
        return 2
    except OSError as problem:  # of the output: trouble with a named file is a Refusal
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        if not isinstance(problem, BrokenPipeError):  # when the reader has had enough, like `head`
            print(f"pyxman: cannot write the output: {problem.strerror}", file=sys.stderr)
            return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _with_legend_joined(argv: Sequence[str]) -> list[str]:
    """argparse would take a legend such as `-=wall` for an option."""
    joined: list[str] = []
    for word in argv:
        if joined[-1:] == ["--legend"] and "=" in word and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _parser() -> Parser:
    parser = Parser(prog="pyxman", description="With no command, open the title screen.")
    parser.set_defaults(run=_title)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    play = command("play", _play, "start a game in a window")
    tracer = command("trace", _trace, "play with no window, and print one JSON object a frame")
    check = command("check", _check, "print a maze file as Pyxman reads it")
    maze = command("maze", _maze, "print a generated maze")
    for sub, nargs in ((play, "?"), (tracer, "?"), (check, None)):
        sub.add_argument("board", metavar="BOARD", nargs=nargs, help="a maze file")
        sub.add_argument("--legend", help="a legend's name, or pairs such as o=player,+=power")
    for sub in (play, tracer):
        sub.add_argument(
            "--game", choices=cart().games, default=cart().main_game.name, type=str.lower
        )
        sub.add_argument("--ghosts", choices=MINDS, type=str.lower, help="the ghosts' mind")
        sub.add_argument("--level", metavar="N", type=_number(1, MAX_LEVEL), default=1)
    for sub in (play, tracer, maze):
        sub.add_argument("--seed", metavar="N", type=int)
    tracer.add_argument("--frames", metavar="N", type=_number(0, 10**12), help="stop after N")
    player = tracer.add_mutually_exclusive_group()
    player.add_argument("--keys", metavar="FILE", help="JSON Lines, each with a `keys` field")
    player.add_argument("--bot", action="store_true", help="let the bot play")
    maze.add_argument("--size", metavar="WxH", default="15x15", help="odd, from 11x11 to 31x31")
    return parser


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,15}", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return parse


# The window is imported only when it is wanted: the other commands work where Pyxel cannot start.


def _title(_args: argparse.Namespace) -> None:
    from .main import run

    run()


def _play(args: argparse.Namespace) -> None:
    choices = _choices(args)

    from .main import run
    from .scenes.play.start import start
    from .ui.scene import Scene

    def opening(title: Scene) -> Scene:
        if choices["board"]:
            title.console.shelf.add(Path(args.board).stem, write_board(choices["board"]))
        return start(title, **choices)

    run(opening)


def _trace(args: argparse.Namespace) -> None:
    spec = cart().games[args.game]
    if args.bot and spec.engine is not Engine.MAIN:
        raise Refusal(f"the bot cannot play {args.game}")
    try:
        keys = None if args.keys is None else read_keys(_read(args.keys))
    except KeysError as problem:
        raise Refusal(f"{args.keys}: {problem}") from None
    choices = _choices(args)
    if spec.daily and args.seed is None:
        choices["seed"] = seed_of(today())
    for frame in trace(Run(Setup.of(**choices)), keys, args.frames, args.bot):
        print(json.dumps(frame, separators=(",", ":")))


def _check(args: argparse.Namespace) -> None:
    _print_board(_board(args))


def _maze(args: argparse.Namespace) -> None:
    size = re.fullmatch(r"([0-9]{1,6})[xX\u00d7]([0-9]{1,6})", args.size)
    if not size:
        raise Refusal(f"the size must be written like 15x15, not {args.size!r}")
    _print_board(generate(args.seed or 0, int(size[1]), int(size[2])))


def _print_board(board: Board) -> None:
    sys.stdout.buffer.write(write_board(board).encode())


def _choices(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of a Setup that the arguments give."""
    spec = cart().games[args.game]
    if args.board is not None and not spec.takes_boards:
        raise Refusal(f"{args.game} plays only its own mazes, so it takes no BOARD")
    if args.legend is not None and args.board is None:
        raise Refusal("--legend needs a BOARD to read")
    if spec.engine is not Engine.MAIN and (args.ghosts or args.level != 1):
        raise Refusal(
            f"{args.game} has one level and its own ghosts, so it takes no --level or --ghosts"
        )
    board = None if args.board is None else _board(args)
    return {
        "game": args.game,
        "board": board,
        "mind": args.ghosts,
        "level": args.level,
        "seed": args.seed,
    }


def _board(args: argparse.Namespace) -> Board:
    try:
        board, remarks = read_board(_read(args.board, MAX_BYTES + 1), args.legend)
    except Question as question:
        print(_as_proposed(question), end="", file=sys.stderr)
        quote = '"' if sys.platform == "win32" else "'"
        advice = f"if the maze above is right, give --legend {quote}{question.legend}{quote}"
        raise Refusal(f"{args.board}: {question}; {advice}") from None
    except BoardError as problem:
        raise Refusal(f"{args.board}: {problem}") from None
    print("\n".join(remarks), file=sys.stderr)
    return board


def _as_proposed(question: Question) -> str:
    found = question.found
    try:
        remarks = found.read(question.legend).remarks[1:]
    except BoardError as problem:
        remarks = [*found.remarks, f"as proposed, {problem}"]
    return "".join(f"{line}\n" for line in (*remarks, *found.drawing(question.legend).rows))


def _read(path: str, limit: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limit)
    except OSError as problem:
        raise Refusal(f"cannot read {path}: {problem.strerror}") from None
