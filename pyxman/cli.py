"""The `pyxman` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .arguments import (
    ALL,
    Command,
    Refusal,
    add_board_argument,
    add_board_options,
    board_from,
    file_bytes,
    maze_count,
)
from .boards.board import Board, BoardError
from .boards.generate import generate
from .boards.writer import write_board
from .cart_files import CartError
from .contest.commands import USUAL_SEEDS, bots_and_board, run_bots
from .feature_table import load_hooks
from .games.cart import cart
from .games.catalogue import main_engine_games, type_of
from .games.codes import run_code
from .games.days import seed_of, today
from .games.packing import CodeError
from .games.replay import Replay
from .games.run import Run
from .games.setup import MAX_LEVEL, Setup
from .making import commands as making
from .rules.minds import MINDS
from .trace import KeysError, read_keys, trace


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def main(argv: Sequence[str] | None = None) -> int:
    # Python gives None for a stream that is closed. Output must then fail, and remarks vanish.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    try:
        try:
            argv = sys.argv[1:] if argv is None else argv
            if (status := making.hand_over(argv)) is not None:
                return status
            args = _parser().parse_args(_with_legend_joined(argv))
            for complaint in cart().unknown:
                print("pyxman:", complaint, file=sys.stderr)
            args.run(args)
        finally:
            sys.stdout.flush()
    except (Refusal, BoardError, CartError, CodeError) as problem:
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

    def command(name: str, run: Command, summary: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    play = command("play", _play, "start a game in a window")
    tracer = command("trace", _trace, "play with no window, and print one JSON object a frame")
    bot = command("bot", _bot, "compare bots on the same seeds, or watch one")
    check = command("check", _check, "print a maze file as Pyxman reads it")
    maze = command("maze", _maze, "print a generated maze")
    for add_commands in (*load_hooks("commands"), making.add_commands):
        add_commands(command)
    for sub in (play, tracer, check):
        add_board_argument(sub, optional=sub is not check)
    about = "a .py file with act(game), or `pyxman` for its own bot; then any BOARD"
    bot.add_argument("files", metavar="FILE", nargs="+", help=about)
    add_board_options(bot)
    about = f"how many games each plays, from --seed on; {USUAL_SEEDS} by default"
    bot.add_argument("--seeds", metavar="N", type=_number(1, 10**5), help=about)
    bot.add_argument("--watch", action="store_true", help="show it playing, in a window")
    about = "a game whose mods' symbols the maze may hold"
    check.add_argument("--game", choices=cart().games, type=str.lower, help=about)
    for sub in (play, tracer, bot):
        sub.add_argument(
            "--game", choices=cart().games, default=cart().main_game.name, type=str.lower
        )
        sub.add_argument("--ghosts", choices=MINDS, type=str.lower, help="the ghosts' mind")
        sub.add_argument("--level", metavar="N", type=_number(1, MAX_LEVEL), default=1)
    for sub in (play, tracer, bot, maze):
        sub.add_argument("--seed", metavar="N", type=int)
    tracer.add_argument("--frames", metavar="N", type=_number(0, 10**12), help="stop after N")
    tracer.add_argument("--record", metavar="FILE", help="also write the run's code to FILE")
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


# The window and the scenes are imported only by the commands that want them, so that the others
# work where Pyxel cannot even be loaded.


def _title(_args: argparse.Namespace) -> None:
    from .main import run

    run()


def _play(args: argparse.Namespace) -> None:
    from .main import play

    play(*_choices(args))


def _trace(args: argparse.Namespace) -> None:
    if args.bot:
        _need_a_game_for_bots(args.game)
    try:
        keys = None if args.keys is None else read_keys(file_bytes(args.keys))
    except KeysError as problem:
        raise Refusal(f"{args.keys}: {problem}") from None
    run = Run(_setup(args))
    if args.record is not None:
        _write(args.record, "", "a")  # so that a bad name is refused before a long game
        inputs = (name for name in (args.board, args.keys) if name and os.path.exists(name))  # noqa: PTH110
        if any(Path(args.record).samefile(name) for name in inputs):
            raise Refusal(f"--record would overwrite {args.record}, which this trace reads")
    try:
        for frame in trace(run, keys, args.frames, args.bot):
            print(json.dumps(frame, separators=(",", ":")))
    except KeysError as problem:
        raise Refusal(f"{args.keys}: {problem}") from None
    if args.record is not None:
        _write(args.record, run_code(Replay.of(run, initials="BOT" if args.bot else "")) + "\n")


def _bot(args: argparse.Namespace) -> None:
    _need_a_game_for_bots(args.game)
    bots, args.board = bots_and_board(args.files)
    run_bots(bots, _setup(args), args.seeds, args.watch)


def _need_a_game_for_bots(game: str) -> None:
    if type_of(game).spec not in main_engine_games():
        raise Refusal(f"the bot cannot play {game}")


def _setup(args: argparse.Namespace) -> Setup:
    choices, _ = _choices(args)
    if type_of(args.game).spec.daily and args.seed is None:
        choices["seed"] = seed_of(today())
    return Setup.of(**choices)


def _write(path: str, text: str, mode: str = "w") -> None:
    try:
        with Path(path).open(mode) as file:
            file.write(text)
    except OSError as problem:
        raise Refusal(f"cannot write {path}: {problem.strerror}") from None


def _check(args: argparse.Namespace) -> None:
    is_all = args.maze == ALL
    numbers = range(1, maze_count(args.board, args.legend) + 1) if is_all else [args.maze]
    for place, number in enumerate(numbers):
        board, _ = board_from(args.board, args.legend, number, args.game and type_of(args.game))
        sys.stdout.buffer.write(b"\n" if place else b"")
        _print_board(board)


def _maze(args: argparse.Namespace) -> None:
    size = re.fullmatch(r"([0-9]{1,6})[xX\u00d7]([0-9]{1,6})", args.size)
    if not size:
        raise Refusal(f"the size must be written like 15x15, not {args.size!r}")
    _print_board(generate(args.seed or 0, int(size[1]), int(size[2])))


def _print_board(board: Board) -> None:
    sys.stdout.buffer.write(write_board(board).encode())


def _choices(args: argparse.Namespace) -> tuple[dict[str, Any], str]:
    """The fields of a Setup that the arguments give, and the name of any BOARD."""
    game_type = type_of(args.game)
    if args.board is not None and not game_type.allows("board"):
        raise Refusal(f"{args.game} plays only its own mazes, so it takes no BOARD")
    if args.board is None and (args.legend is not None or args.maze):
        raise Refusal(f"{'--maze' if args.maze else '--legend'} needs a BOARD to read")
    chosen = {"mind": args.ghosts, "level": args.level != 1}
    if not all(game_type.allows(choice) for choice in chosen if chosen[choice]):
        raise Refusal(
            f"{args.game} has one level and its own ghosts, so it takes no --level or --ghosts"
        )
    _ = game_type.rules  # a mistake in its files is refused before a window opens
    choices = {"game": args.game, "mind": args.ghosts, "level": args.level, "seed": args.seed}
    if args.board is None:
        return choices | {"board": None}, ""
    board, name = board_from(args.board, args.legend, args.maze, game_type)
    return choices | {"board": board}, name
