"""A row of buttons along the top of the screen. Each shows its key, and can be touched."""

from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from ..console.controls import Button, Controls, is_within
from ..console.video import sprites
from ..console.video.colours import BLACK, LAVENDER, NAVY, WHITE
from ..console.video.text import BAR, SCREEN


class Tool(NamedTuple):
    button: Button
    icon: int
    colour: int = WHITE
    shows_key: bool = True


class Toolbar(NamedTuple):
    """Where the tools are. The tools themselves change from frame to frame."""

    left: int
    pitch: int = 16
    width: int = 14  # of each tool
    reach: int = BAR + 3  # a finger is blunter than the bar is tall

    def left_of(self, place: int) -> int:
        return self.left + place * self.pitch

    def button_at(self, point: tuple[int, int] | None, tools: Sequence[Tool]) -> Button:
        """The button of the tool under a point, if any is."""
        if point and is_within(point, (self.left, -8, len(tools) * self.pitch, 8 + self.reach)):
            return tools[(point[0] - self.left) // self.pitch].button
        return Button.NONE

    def draw(self, controls: Controls, tools: Sequence[Tool], end_icon: int) -> None:
        pyxel.rect(self.left, 0, SCREEN - self.left, BAR, BLACK)
        for place, tool in enumerate(tools):
            x, key = self.left_of(place), controls.label(tool.button) if tool.shows_key else ""
            pyxel.rect(x, 0, self.width, BAR, NAVY)
            pyxel.text(x + self.width // 2 - 5, 1, key, LAVENDER)
            pyxel.pal(WHITE, tool.colour)
            sprites.item(x + (self.width - 4 if key else self.width // 2), 3, tool.icon)
            pyxel.pal()
        sprites.item(SCREEN - 4, 3, end_icon)
