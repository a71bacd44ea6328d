"""Signing a score. It is a text field of three letters, which a pad or a finger can turn too."""

from collections.abc import Callable

import pyxel

from ..console.audio import sound
from ..console.controls import Button, Device
from ..console.video import text
from ..console.video.colours import BLUE, LAVENDER, NAVY, WHITE, YELLOW
from ..storage.options import INITIALS
from ..ui import frames
from ..ui.menu import cycled
from ..ui.scene import Scene

BLANK = " "
SLOTS = (44, 64, 84)
TOP, Y = 64, 85


class Initials(Scene):
    takes_letters = True

    def __init__(self, under: Scene, title: str, old: str, sign: Callable[[str], None]) -> None:
        super().__init__(under.console)
        self.under: Scene = under
        self.title, self.old, self.sign = title, old, sign
        self.letters = [c if c in INITIALS else BLANK for c in old.ljust(len(SLOTS))[: len(SLOTS)]]
        self.cursor = 0  # one past the last slot when the field is full
        self.selected = True  # nothing has been changed yet, so typing replaces it all
        self.stored_early = False

    @property
    def initials(self) -> str:
        return "".join(self.letters).replace(BLANK, "") or self.old

    @property
    def slot(self) -> int:
        return min(self.cursor, len(SLOTS) - 1)

    def update(self) -> Scene:
        controls, before = self.controls, self.letters.copy()
        by_keys = controls.device is Device.KEYS
        if controls.letter.strip():
            self._type(controls.letter)
        if by_keys and controls.repeated & (Button.BACK | Button.PAUSE) == Button.BACK:
            self._backspace()
        elif frames.wants_back(controls):
            if self.stored_early:
                self.sign(self.old)
            return self.under
        elif Button.OK in controls.pressed and not by_keys and self.slot < len(SLOTS) - 1:
            self.cursor, self.selected = self.cursor + 1, False
        elif frames.wants_ok(controls):
            self.sign(self.initials)
            self.console.sound.play(sound.ACCEPT)
            return self.under
        self._turn()
        if self.letters != before:
            self.console.sound.play(sound.MOVE)
        return self

    def interrupt(self) -> None:
        if not self.selected:
            self.sign(self.initials)
            self.stored_early = True

    def _type(self, letter: str) -> None:
        self._clear_selection()
        if self.cursor < len(SLOTS):
            self.letters[self.cursor] = letter
            self.cursor += 1

    def _backspace(self) -> None:
        self._clear_selection()
        self.cursor = max(self.cursor - 1, 0)
        self.letters = [*self.letters[: self.cursor], *self.letters[self.cursor + 1 :], BLANK]

    def _clear_selection(self) -> None:
        if self.selected:
            self.letters, self.selected = [BLANK] * len(SLOTS), False

    def _turn(self) -> None:
        controls = self.controls
        move, step = controls.step(Button.LEFT, Button.RIGHT), controls.step(Button.DOWN, Button.UP)
        for slot, x in enumerate(SLOTS):
            if controls.tap and controls.tapped(x - 10, Y - 18, 20, 42):
                move, step = slot - self.slot, 1 if controls.tap[1] < Y + 3 else -1
        if move or step:
            self.cursor, self.selected = min(max(self.slot + move, 0), len(SLOTS) - 1), False
            self.letters[self.cursor] = cycled(INITIALS + BLANK, self.letters[self.cursor], step)

    def draw(self) -> None:
        self.under.draw_behind()
        frames.panel(2, TOP, 124, 116 - TOP, YELLOW)
        frames.heading(TOP, self.title)
        all_lit = self.selected and self.controls.device is Device.KEYS
        for slot, x in enumerate(SLOTS):
            current = slot == self.slot
            pyxel.rect(x - 7, Y - 4, 15, 14, BLUE if all_lit else NAVY)
            ink = NAVY if all_lit else YELLOW if current else WHITE
            text.initials_centred(Y, self.letters[slot], ink, x)
            if current and self.console.frames // 20 % 2:
                pyxel.rect(x - 4, Y + 7, 9, 1, WHITE)
            for base, tip in ((Y - 7, Y - 11), (Y + 12, Y + 16)):
                pyxel.tri(x - 4, base, x + 4, base, x, tip, YELLOW if current else LAVENDER)
        hint = self.controls.wording("Type your initials", "Up and down change", "Tap the arrows")
        text.small_centred(Y + 21, hint, LAVENDER)
        frames.footer(self.controls, "CANCEL", "DONE")
