"""News, mostly from storage, shown for a while along the top of the screen."""

import pyxel

from ..console.console import Console
from ..console.controls import Button
from ..console.video import text
from ..console.video.colours import NAVY, RED, WHITE, YELLOW
from ..storage.store import Notice

NOTICE_FRAMES, READING_FRAMES, BRIEF_FRAMES, FLASH_FRAMES = 300, 60, 240, 60
NAG_AFTER = 4  # once this many presses have been ignored, tell the player why


class Notices:
    """In play, a notice waits. If it has a brief form, that covers the score bar meanwhile."""

    def __init__(self, console: Console) -> None:
        self.console, self.waiting = console, console.store.notices
        self.age = 0  # frames for which the first notice has shown in full
        self.briefed: dict[Notice, int] = {}  # frames for which each has shown in brief
        self.word, self.word_frames = "", 0

    def flash(self, word: str) -> None:
        """A word for a moment, small enough to show during play."""
        self.word, self.word_frames = word, FLASH_FRAMES

    def update(self, in_play: bool) -> None:
        """Any press clears a notice that has been up for long enough to be read."""
        controls = self.console.controls
        if Button.MUTE in controls.pressed:
            self.flash("SOUND OFF" if self.console.options.mute else "SOUND ON")
        if controls.gate.ignored >= NAG_AFTER and not controls.gate.is_open:
            self.flash("LET GO, THEN PRESS")
        if self.word_frames:
            self.word_frames -= 1
        if not self.waiting:
            return
        if in_play and (notice := self._urgent()):
            self.briefed[notice] = self.briefed.get(notice, 0) + 1
        elif not in_play:
            self.age += 1
            if self.age == NOTICE_FRAMES or (controls.busy and self.age > READING_FRAMES):
                self.age = 0
                self.briefed.pop(self.waiting.pop(0), None)

    def draw(self, in_play: bool) -> None:
        if self.word_frames and in_play:
            text.outlined(text.MIDDLE, 11, self.word, WHITE, text.Size.BOLD)
        elif self.word_frames:
            pyxel.rect(0, 0, text.SCREEN, text.BAR, NAVY)
            text.small_centred(1, self.word, YELLOW)
        if not self.waiting:
            return
        if in_play and (notice := self._urgent()):
            pyxel.rect(0, 0, text.SCREEN, text.BAR, RED)
            text.small_centred(1, notice.brief, WHITE)
        elif not in_play:
            lines = text.wrap(self.waiting[0].words, 30, 4)
            height = 7 * len(lines) + 4
            pyxel.rect(0, 0, text.SCREEN, height, NAVY)
            pyxel.rectb(0, 0, text.SCREEN, height, YELLOW)
            for row, line in enumerate(lines):
                text.small_centred(3 + 7 * row, line, WHITE)

    def _urgent(self) -> Notice | None:
        due = (n for n in self.waiting if n.brief and self.briefed.get(n, 0) < BRIEF_FRAMES)
        return next(due, None)
