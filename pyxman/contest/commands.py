"""The command `bot`."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..arguments import Refusal, file_bytes
from ..games.setup import Setup
from .player import OWN_BOT, BotError, Player
from .referee import play_all
from .table import Progress, notes, table

USUAL_SEEDS = 10


def bots_and_board(words: Sequence[str]) -> tuple[list[str], str | None]:
    bots = [word for word in words if word == OWN_BOT or word.lower().endswith(".py")]
    boards = [word for word in words if word not in bots]
    if not bots or len(boards) > 1:
        raise Refusal(f"a bot is a .py file with act(game), or `{OWN_BOT}`, unlike {boards[0]:.60}")
    for file in bots:
        if file != OWN_BOT:
            file_bytes(file)  # so that a wrong name is refused before a long wait
    return list(dict.fromkeys(bots)), next(iter(boards), None)


def run_bots(bots: list[str], setup: Setup, seeds: int | None, watch: bool) -> None:
    if not watch:
        _compare(bots, [setup._replace(seed=setup.seed + n) for n in range(seeds or USUAL_SEEDS)])
    elif len(bots) > 1 or (seeds or 1) > 1:
        raise Refusal("--watch shows one bot in one game, which --seed N picks")
    else:
        _watch(bots[0], setup)


def _compare(bots: list[str], setups: list[Setup]) -> None:
    if sys.dont_write_bytecode:  # in a maker's folder, which the games' processes must heed too
        os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    progress = Progress(len(bots) * len(setups))
    try:
        reports = play_all(bots, setups, progress.show)
    finally:
        progress.clear()
    faults = {report.name: report for report in reversed(reports) if report.fault}
    if results := {b: [r for r in reports if r.name == b] for b in bots if b not in faults}:
        print(*table(results), *notes(results), sep="\n", flush=True)
    lines = [
        report.fault + (f" (seed {report.seed}, tick {report.ticks})" if report.is_loaded else "")
        for report in (faults[bot] for bot in bots if bot in faults)
    ]
    for line in lines[:-1]:
        print("pyxman:", line, file=sys.stderr)
    if lines:
        raise Refusal(lines[-1])


def _watch(name: str, setup: Setup) -> None:
    # As in cli.py, only a command that wants the window imports it.
    from ..main import run
    from .live import Live

    try:
        player, folder = Player(name, setup), Path.cwd()
    except BotError as problem:
        raise Refusal(str(problem)) from None

    def opening(title: Any) -> Live:
        os.chdir(folder)  # Pyxel has moved away from it, and the bot may have files there
        live = Live(title, player)
        signal.signal(signal.SIGINT, live.on_ctrl_c)
        return live

    run(opening)
