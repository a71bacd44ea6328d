"""Open the window, load the art and sound, and start the loop."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

import pyxel

from . import RESOURCES
from .console import host
from .console.console import Console
from .console.display import window_or_exit
from .console.video import sprites
from .console.video.colours import BLACK
from .console.video.text import SCREEN
from .games.cart import cart
from .ui.scene import Scene

if TYPE_CHECKING:
    from . import libraries  # noqa: F401


def run(opening: Callable[[Scene], Scene] | None = None) -> None:
    """Open the window on the title, or on the scene that `opening` leads to from there."""
    open_window()
    app = import_module(".app", __package__).App(Console(host.open_store()))  # see libraries.py
    if opening:
        app.go(opening(app.title))
    host.on_leaving(app.interrupt)
    host.watch_for_drops()
    pyxel.run(app.update, app.draw)


def open_window(headless: bool = False) -> None:
    extra = {"headless": True} if headless else {}  # an older Pyxel does not know the word
    with window_or_exit():
        pyxel.init(SCREEN, SCREEN, title=cart().title, fps=60, quit_key=pyxel.KEY_NONE, **extra)
    pyxel.load(str(RESOURCES / "pyxman.pyxres"))
    pyxel.icon(sprites.icon(), 4, BLACK)
