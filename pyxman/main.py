"""Open the window, load the art and sound, and start the loop."""

import gc
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import pyxel

from .app import App
from .cart_files import CartError
from .console import host
from .console.art import load_art
from .console.console import Console
from .console.display import window_or_exit
from .console.mistake import Guard
from .console.video import sprites
from .console.video.colours import BLACK
from .console.video.text import SCREEN
from .games.cart import cart
from .games.catalogue import check_every_game
from .scenes.dropped import take_in
from .scenes.launch import launch
from .ui.scene import Scene
from .warm_up import warm_up


def run(opening: Callable[[Scene], Scene] | None = None) -> None:
    """Open the window on the title, or on the scene that `opening` leads to from there."""
    guard = Guard()
    try:
        open_window()
        host.choose_screenshot_folder()
        if getattr(pyxel, "WATCH_STATE_FILE_ENV", "") in os.environ:  # under `pyxel watch`
            check_every_game()
        if host.IN_BROWSER:
            list(warm_up())
        gc.freeze()  # no collection need look at all that has been loaded, so none drops a frame
        app = App(Console(host.open_storage()))
        if opening:
            app.go(opening(app.title))
    except CartError as mistake:
        guard.report(mistake)
        guard.run(lambda: None, lambda: None)
        return
    # After a mistake, the game may be half-way through a tick, and must not be saved like that.
    host.on_leaving(lambda: None if guard.line else app.interrupt())
    host.watch_for_drops()
    guard.run(app.update, app.draw)


def play(choices: dict[str, Any], maze_name: str) -> None:
    """Open the window on a game. Any maze among its choices is kept, as if it had been dropped."""

    def opening(title: Scene) -> Scene:
        if (board := choices["board"]) and not board.symbols:  # the shelf's mazes stay plain
            take_in(title.console, maze_name, board)
        return launch(title, **choices)

    run(opening)


def open_window(headless: bool = False) -> None:
    """A CartError comes only once there is a window to show it in."""
    extra = {"headless": True} if headless else {}  # an older Pyxel does not know the word
    try:
        title, name = cart().title, cart().id
    except CartError as mistake:
        title = name = str(mistake)
    with window_or_exit(name):
        pyxel.init(SCREEN, SCREEN, title=title, fps=60, quit_key=pyxel.KEY_NONE, **extra)
    load_art()
    pyxel.icon(sprites.icon(), 4, BLACK)


@cache
def init_headless() -> None:
    """With no window, for tools. Pyxel starts once a process, and moves the working directory."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    folder = Path.cwd()
    open_window(headless=True)
    os.chdir(folder)
