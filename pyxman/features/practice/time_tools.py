"""Rewind and slow motion, which work alike in Practice and under the coach."""

from ...console.controls import Button, Controls
from ...console.video import sprites
from ...console.video.colours import WHITE, YELLOW
from ...scenes.presenter import Presenter
from ...ui.toolbar import Tool, Toolbar

TOOLBAR = Toolbar(left=55)
SLOW_PERCENT = 33
REWIND_TICKS = 3  # each frame with the button held goes back this far
REWIND_TOOL = Tool(Button.REWIND, sprites.REWIND)  # it must be the first tool on the bar


def switch(button: Button, icon: int, is_on: bool) -> Tool:
    return Tool(button, icon, YELLOW if is_on else WHITE)


def wants_rewind(controls: Controls) -> bool:
    """Whether rewind is held. Like steering, a hold carries over from one screen to the next."""
    touched = TOOLBAR.button_at(controls.origin, [REWIND_TOOL])
    return bool((controls.last.buttons | touched) & Button.REWIND)


def is_slow(presenter: Presenter) -> bool:
    return presenter.speed == SLOW_PERCENT


def set_slow(presenter: Presenter, slow: bool) -> None:
    presenter.speed = SLOW_PERCENT if slow else presenter.console.options.speed
