"""The commands `code`, `watch` and `verify`."""

import argparse
import json
from dataclasses import replace

from ...arguments import Commands, Refusal, add_board_argument, board_from, replay_from
from ...boards.reader import tidy_name
from ...boards.writer import write_board
from ...games.codes import maze_code
from ...games.ranking import is_ranked
from ...games.run import Run


def add_commands(add: Commands) -> None:
    add_board_argument(add("code", _code, "print a maze's code, to send to a friend"))
    for parser in (
        add("watch", _watch, "play a run back in a window"),
        add("verify", _verify, "replay a run with no window, and print its result"),
    ):
        parser.add_argument("replay", metavar="RUN", help="a code, or a file that holds one")


def _code(args: argparse.Namespace) -> None:
    board, name = board_from(args.board, args.legend, args.maze)
    print(maze_code(replace(board, name=board.name or tidy_name(name))))


def _watch(args: argparse.Namespace) -> None:
    # As in cli.py, only a command that wants the window imports it.
    from ...main import run
    from .challenge import open_received

    replay = replay_from(args.replay)
    run(lambda title: open_received(title, replay, watch_at_once=True))


def _verify(args: argparse.Namespace) -> None:
    replay = replay_from(args.replay)
    if why_unplayable := replay.why_unplayable():
        score, level, _ = replay.best
        raise Refusal(
            f"the run claims {score} on level {level}, but cannot be replayed: {why_unplayable}"
        )
    run = Run(replay.setup, replay.keys, rewinds=False)
    if mismatch := replay.mismatch(run):
        raise Refusal(f"the run does not match, so it proves no score: {mismatch}")
    setup, (score, level, _) = replay.setup, replay.best
    result = {
        "game": setup.game,
        "score": score,
        "level": level,
        "frames": run.ticks,
        "ranked": is_ranked(replay),
        "setup": {
            "seed": setup.seed,
            "level": setup.level,
            "players": setup.players,
            "ghosts": setup.mind,
            "ghost_count": setup.ghost_count,
            "steering": setup.steering,
            "lives": setup.lives,
            "quirks": setup.quirks,
            "speed": replay.speed,
            "maze": write_board(setup.board) if setup.board else None,
        },
    }
    print(json.dumps(result, separators=(",", ":")))


HOOKS = add_commands
