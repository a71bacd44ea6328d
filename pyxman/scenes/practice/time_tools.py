"""Rewind and slow motion, which work alike in Practice and under the coach."""

from ...console.controls import Button, Controls
from ...console.video import sprites
from ...ui.toolbar import Tool, button_at
from ..play.game_scene import GameScene

TOOLS_X = 55
SLOW_PERCENT = 33
REWIND_TICKS = 3  # for each frame that the button is held
REWIND_TOOL = Tool(Button.REWIND, sprites.REWIND)  # the first on the bar


def wants_rewind(controls: Controls) -> bool:
    """Like steering, it goes on from one screen to the next for as long as it is held."""
    touched = button_at(controls.origin, TOOLS_X, [REWIND_TOOL])
    return bool((controls.last.buttons | touched) & Button.REWIND)


def is_slow(scene: GameScene) -> bool:
    return scene.pace.percent == SLOW_PERCENT


def set_slow(scene: GameScene, slow: bool) -> None:
    scene.pace.percent = SLOW_PERCENT if slow else scene.console.options.speed
