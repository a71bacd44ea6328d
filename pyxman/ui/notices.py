"""News, mostly from storage, shown for a while along the top of the screen."""

import pyxel

from ..console.video import text
from ..console.video.colours import NAVY, WHITE, YELLOW

NOTICE_FRAMES, FLASH_FRAMES = 300, 60


class Notices:
    def __init__(self, waiting: list[str]) -> None:
        self.waiting = waiting
        self.lines: list[str] = []
        self.frames_left = 0
        self.word, self.word_frames = "", 0

    def flash(self, word: str) -> None:
        """A word for a moment, small enough to show during play."""
        self.word, self.word_frames = word, FLASH_FRAMES

    def update(self, may_show: bool) -> None:
        self.word_frames = max(self.word_frames - 1, 0)
        if not may_show:
            return
        if self.frames_left:
            self.frames_left -= 1
        elif self.waiting:
            self.lines, self.frames_left = text.wrap(self.waiting.pop(0), 30, 3), NOTICE_FRAMES

    def draw(self, may_show: bool) -> None:
        if self.word_frames:
            text.outlined(text.MIDDLE, 11, self.word, WHITE, text.Size.BOLD)
        if self.frames_left and may_show:
            height = 7 * len(self.lines) + 4
            pyxel.rect(0, 0, text.SCREEN, height, NAVY)
            pyxel.rectb(0, 0, text.SCREEN, height, YELLOW)
            for row, line in enumerate(self.lines):
                text.small_centred(3 + 7 * row, line, WHITE)
