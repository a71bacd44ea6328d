"""News from storage, shown for a while along the top of the screen."""

import pyxel

from ..console.video import text
from ..console.video.colours import NAVY, WHITE, YELLOW

NOTICE_FRAMES = 300


class Notices:
    def __init__(self, waiting: list[str]) -> None:
        self.waiting = waiting
        self.lines: list[str] = []
        self.frames_left = 0

    def update(self, may_show: bool) -> None:
        if self.frames_left:
            self.frames_left -= 1
        elif self.waiting and may_show:
            self.lines, self.frames_left = text.wrap(self.waiting.pop(0), 30, 3), NOTICE_FRAMES

    def draw(self) -> None:
        if self.frames_left:
            height = 7 * len(self.lines) + 4
            pyxel.rect(0, 0, text.SCREEN, height, NAVY)
            pyxel.rectb(0, 0, text.SCREEN, height, YELLOW)
            for row, line in enumerate(self.lines):
                text.small_centred(3 + 7 * row, line, WHITE)
