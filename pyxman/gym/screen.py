"""The real screen, as an array.

A process has one Pyxel, with one screen and few image banks. So no game keeps anything there: its
pellets stay in plain bytes, and are drawn into a bank whenever that holds some other picture.
"""

import signal
import subprocess
import sys
import threading
from functools import cache

import numpy as np
import pyxel

from ..cart_files import PACKAGE
from ..console.console import Console
from ..console.video.pellet_layer import PelletLayer
from ..games.run import Run
from ..games.setup import Setup
from ..main import init_headless
from ..rules.api import Game
from ..rules.events import TickEvent
from ..rules.match import Match
from ..scenes.hooks import new_presenter
from ..storage.backend import Disk
from .planes import Array

GROUP = 8  # pixels are compared so many at a time, as one number


class SharedPyxel:
    """What all the screens of a process have in common."""

    def __init__(self) -> None:
        on_interrupt = signal.getsignal(signal.SIGINT)
        init_headless()
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, on_interrupt)  # Pyxel would swallow Ctrl+C
        self.thread = threading.get_ident()
        self.console = Console(Disk(None))
        self.layer = PelletLayer(self.console.banks.claim())
        self.layer_holds: tuple[object, ...] = ()
        self.groups = np.frombuffer(pyxel.screen.data_ptr(), np.uint64)  # a live view
        self.palette = np.array(
            [[*rgb.to_bytes(3)] for rgb in self.console.fader.palette], np.uint8
        )


shared_pyxel = cache(SharedPyxel)


class Screen:
    def __init__(self, has_window: bool) -> None:
        self.shared = shared_pyxel()
        self.window: subprocess.Popen[bytes] | None = None
        if has_window:
            command = [sys.executable, "-m", "pyxman.gym.window"]
            self.window = subprocess.Popen(command, 0, stdin=subprocess.PIPE, cwd=PACKAGE.parent)
        # The last picture, as numbers of the palette and in colour.
        self.groups = np.zeros_like(self.shared.groups)
        self.colours = np.tile(self.shared.palette[0], (len(self.groups), GROUP))

    def show(self, setup: Setup, game: Game) -> None:
        """Begin to show this game."""
        self._need_own_thread()
        run = Run(setup, rewinds=False)
        run.skip_to(Match([game._game]), b"")
        self.presenter = new_presenter(self.shared.console, run, best=0)
        self.presenter.silent, self.presenter.layers = True, [self.shared.layer]
        self._send_to_window()

    def tick(self, keys: int) -> list[TickEvent]:
        events = self.presenter.tick(keys)
        if self.window:
            self._send_to_window()
        return events

    def picture(self) -> Array:
        """Looking up every pixel's colour takes longer than drawing, so only changes are."""
        self._draw()
        shared = self.shared
        (changed,) = (shared.groups != self.groups).nonzero()
        self.groups[changed] = groups = shared.groups[changed]
        self.colours[changed] = shared.palette.take(groups.view(np.uint8), 0).reshape(-1, GROUP * 3)
        return self.colours.reshape(pyxel.height, pyxel.width, 3).copy()

    def close(self) -> None:
        if window := self.window:
            self.window = None
            window.terminate()
            window.communicate()

    def _draw(self) -> None:
        self._need_own_thread()
        shared, level = self.shared, self.presenter.run.game.level
        board, pellets = level.maze.board, level.pellets.dump()
        if shared.layer_holds != (board, pellets):
            shared.layer_holds = board, pellets
            shared.layer.load(board, pellets)
        self.presenter.draw()
        self.presenter.draw_prompts("")

    def _send_to_window(self) -> None:
        """This waits while the pipe is full, which holds the game to the window's pace."""
        if not (self.window and self.window.stdin):
            return
        self._draw()
        try:
            self.window.stdin.write(self.shared.groups.tobytes())
        except OSError:  # it has been closed, and the game goes on unseen; or it never opened
            failed = self.window.wait()
            self.close()
            if failed:
                raise RuntimeError('render_mode="human" could not open its window') from None

    def _need_own_thread(self) -> None:
        if threading.get_ident() != self.shared.thread:
            raise RuntimeError("Pyxel draws only in the thread that began it; use processes")
