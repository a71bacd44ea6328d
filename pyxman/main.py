"""Open the window, load the art and sound, and start the loop."""

import pyxel

from . import RESOURCES
from .catalog import Setup
from .console import host
from .console.colours import BLACK
from .console.text import SCREEN
from .scenes.app import App

ICON = ["00aaa00", "0aaaaa0", "aaaa000", "aaa0000", "aaaa000", "0aaaaa0", "00aaa00"]


def run(setup: Setup | None = None, maze_name: str | None = None) -> None:
    """Open the window on the title, or straight on a game."""
    open_console()
    app = App(host.open_store())
    if setup:
        from .scenes.start import start

        if setup.board and maze_name:
            from .boards.writer import write_board

            app.shelf.add(maze_name, write_board(setup.board))
        app.go(start(app, setup))
    host.on_leaving(app.interrupt)
    host.watch_for_drops()
    pyxel.run(app.update, app.draw)


def open_console(headless: bool = False) -> None:
    extra = {"headless": True} if headless else {}  # an older Pyxel does not know the word
    pyxel.init(SCREEN, SCREEN, title="Pyxman", fps=60, quit_key=pyxel.KEY_NONE, **extra)
    pyxel.load(str(RESOURCES / "pyxman.pyxres"))
    pyxel.icon(ICON, 8, BLACK)
