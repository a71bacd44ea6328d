"""Plays many games at once, each in its own process, so a bot starts afresh and can be ended."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from queue import Empty, SimpleQueue
from threading import Thread, main_thread
from time import monotonic, perf_counter
from traceback import walk_stack
from typing import Any

from ..cart_files import CartError
from ..games.setup import Setup
from ..rules.units import FPS
from .player import BotError, Player, place_in

MINUTE = 60 * FPS
MOST_MINUTES, IDLE_MINUTES = 10, 2  # of the game's time: in all, and with nothing won or lost
MOVE_SECONDS, LOAD_SECONDS = 10, 120
REPORT_SECONDS = 0.25


@dataclass
class Report:
    """How one bot's game stands."""

    name: str
    seed: int
    is_loaded: bool = False
    is_done: bool = False
    ticks: int = 0
    score: int = 0
    cleared: int = 0
    moves: int = 0
    seconds: float = 0  # that those moves took
    stopped: str = ""  # why it was, if the game did not end by itself
    place: str = ""  # the line that the bot is at
    fault: str = ""


class Entry:
    """A game under way, as the referee sees it."""

    def __init__(self, name: str, setup: Setup) -> None:
        self.report, self.moved_at = Report(name, setup.seed, place=name), monotonic()
        self.pipe, far_end = Pipe(duplex=False)
        self.process = Process(target=_report_on, args=(self.report, setup, far_end))
        self.process.start()
        far_end.close()

    def listen(self) -> None:
        try:
            while not self.report.is_done and self.pipe.poll():
                old, self.report = self.report, self.pipe.recv()
                if (old.ticks, old.is_loaded) != (self.report.ticks, self.report.is_loaded):
                    self.moved_at = monotonic()
        except (EOFError, OSError):
            self._blame(f"{self.report.name}: its process died")
        what, most = (
            ("a move", MOVE_SECONDS) if self.report.is_loaded else ("loading", LOAD_SECONDS)
        )
        if not self.report.is_done and monotonic() - self.moved_at > most:
            self._blame(f"{self.report.place}: stopped, as {what} took over {most} seconds")

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def _blame(self, fault: str) -> None:
        self.report.fault, self.report.is_done = fault, True


def play_all(
    names: Sequence[str], setups: Sequence[Setup], show: Callable[[int, list[Report]], None]
) -> list[Report]:
    """A fault ends a bot's part. `show` is told how many games are left, and those in play."""
    waiting = [(name, setup) for setup in setups for name in names]
    playing: list[Entry] = []
    done: list[Report] = []
    try:
        while waiting or playing:
            while waiting and len(playing) < (os.cpu_count() or 1):
                playing.append(Entry(*waiting.pop(0)))
            show(len(waiting) + len(playing), [entry.report for entry in playing])
            wait([entry.pipe for entry in playing], REPORT_SECONDS)
            for entry in list(playing):
                entry.listen()
                if (report := entry.report).is_done:
                    entry.end()
                    playing.remove(entry)
                    done.append(report)
                    waiting = [g for g in waiting if not (report.fault and g[0] == report.name)]
    finally:
        for entry in playing:
            entry.end()
    return sorted(done, key=lambda report: report.seed)


# The rest runs in a game's own process.


def _report_on(report: Report, setup: Setup, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the referee
    sys.stdout = sys.stderr  # what a bot prints stays out of the table
    finished: SimpleQueue[bool] = SimpleQueue()
    (reporter := Thread(target=_keep_reporting, args=(report, pipe, finished), daemon=True)).start()
    try:
        _play(report, setup)
    except (BotError, CartError) as problem:
        report.fault = str(problem)
    sys.stderr.flush()
    finished.put(True)
    reporter.join()


def _keep_reporting(report: Report, pipe: Any, finished: SimpleQueue[bool]) -> None:
    referee = parent_process()
    while referee and referee.is_alive():
        with suppress(Empty):
            report.is_done = finished.get(timeout=REPORT_SECONDS)
        frame = sys._current_frames()[main_thread().ident or 0]
        report.place = place_in(report.name, reversed(list(walk_stack(frame))))
        with suppress(OSError):
            pipe.send(report)
        if report.is_done:
            return
    os._exit(1)  # the referee was killed, so nobody else would end this process


def _play(report: Report, setup: Setup) -> None:
    player = Player(report.name, setup)
    game, standing, changed_at = player.run.game, None, 0
    report.is_loaded = True
    while not (game.over or report.stopped):
        is_moving, began = game.is_moving, perf_counter()
        keys = player.think()
        if is_moving:
            report.moves += 1
            report.seconds += perf_counter() - began
        player.play(keys)
        report.ticks, report.score, report.cleared = game.ticks, game.score, player.cleared
        if standing != (now := (game.score, game.level.number, game.lives)):
            standing, changed_at = now, game.ticks
        if game.ticks - changed_at >= IDLE_MINUTES * MINUTE:
            report.stopped = f"after {IDLE_MINUTES} minutes of play without a point"
        elif game.ticks >= MOST_MINUTES * MINUTE:
            report.stopped = f"after {MOST_MINUTES} minutes of play"
