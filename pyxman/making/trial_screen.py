"""Draws the games of a trial. Only one of its processes does, so only that one loads the scenes."""

from collections.abc import Iterator

from ..app import App
from ..console.console import Console
from ..console.controls import Sample
from ..games.run import Run
from ..main import open_window
from ..scenes.hooks import new_presenter
from ..storage.backend import Disk

TITLE_FRAMES = 30


def console_past_the_title() -> Console:
    open_window(headless=True)
    app = App(Console(Disk(None)))
    for _ in range(TITLE_FRAMES):
        app.step(Sample(0))
        app.draw()
    return app.console


def shown(console: Console, run: Run, recorded: bytes) -> Iterator[None]:
    """Play each tick with its picture and its sounds. The lost game asks for no flashing."""
    console.set_option("calm", run.setup.lives == 1)
    presenter = new_presenter(console, run, best=0)
    presenter.show()
    presenter.resume()
    for keys in recorded:
        presenter.tick(keys)
        presenter.draw()
        presenter.draw_prompts("")
        yield
    presenter.hide()
