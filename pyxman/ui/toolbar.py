"""A row of buttons along the top of the screen. Each shows its key, and can be touched."""

from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from ..console.controls import Button, Controls
from ..console.video import sprites
from ..console.video.colours import BLACK, LAVENDER, NAVY, WHITE, YELLOW
from ..console.video.text import BAR, SCREEN

WIDTH = 16
REACH = BAR + 3  # a finger is blunter than the bar is tall


class Tool(NamedTuple):
    button: Button
    icon: int
    lit: bool = False


def draw_tools(controls: Controls, left: int, tools: Sequence[Tool], end_icon: int) -> None:
    pyxel.rect(left, 0, SCREEN - left, BAR, BLACK)
    for place, tool in enumerate(tools):
        x, key = left + place * WIDTH, controls.label(tool.button)
        pyxel.rect(x, 0, WIDTH - 2, BAR, NAVY)
        pyxel.text(x + 2, 1, key, LAVENDER)
        pyxel.pal(WHITE, YELLOW if tool.lit else WHITE)
        sprites.item(x + (10 if key else 7), 3, tool.icon)
        pyxel.pal()
    sprites.item(SCREEN - 4, 3, end_icon)


def button_at(point: tuple[int, int] | None, left: int, tools: Sequence[Tool]) -> Button:
    """The button of the tool under a point, if any is."""
    if point and -8 <= point[1] < REACH and 0 <= point[0] - left < len(tools) * WIDTH:
        return tools[(point[0] - left) // WIDTH].button
    return Button.NONE
