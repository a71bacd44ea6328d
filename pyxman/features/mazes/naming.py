"""A screen for typing a name, with a keyboard of its own for a gamepad or a finger."""

from collections.abc import Callable

import pyxel

from ...console.audio import sound
from ...console.controls import Button, Device
from ...console.video import text
from ...console.video.colours import BLACK, BLUE, GREEN, LAVENDER, NAVY, WHITE, YELLOW
from ...ui import frames
from ...ui.scene import Scene
from ...ui.words import readable

SPACE, ERASE, DONE = "SPACE", "ERASE", "DONE"
KEYS = (
    tuple("ABCDEFGHIJ"),
    tuple("KLMNOPQRST"),
    tuple("UVWXYZ-123"),
    (*"4567890", *[SPACE] * 3),
    (*[ERASE] * 5, *[DONE] * 5),
)
LEFT, TOP, KEY_WIDTH, KEY_HEIGHT = 9, 36, 11, 13
ON_DONE = (9, 4)
LONGEST = 24


class Naming(Scene):
    """`done` gets the name, which is never empty, and gives the next scene."""

    takes_letters = True

    def __init__(self, back: Scene, title: str, name: str, done: Callable[[str], Scene]) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.title, self.done = title, done
        self.name = name
        self.untouched = True  # the old name is selected, so the first key replaces it
        self.cursor = (0, 0) if self.controls.device is Device.PAD else ON_DONE

    def update(self) -> Scene:
        controls, pressed = self.controls, self.controls.pressed
        # Backspace and a pad's B are BACK alone, START is PAUSE alone, and Esc is both.
        if Button.BACK | Button.PAUSE in pressed or controls.tapped(*frames.BACK_BUTTON):
            return self.back
        if controls.letter:
            self.cursor = ON_DONE
            return self._press(controls.letter.strip() or SPACE)
        if Button.BACK in pressed and not self.name and controls.device is Device.PAD:
            return self.back
        if Button.BACK in controls.repeated and Button.PAUSE not in controls.held:
            return self._press(ERASE)
        if Button.PAUSE in pressed:
            return self._press(DONE)
        self._move(controls.step(Button.LEFT, Button.RIGHT), controls.step(Button.UP, Button.DOWN))
        if controls.tap and controls.tapped(LEFT, TOP, 10 * KEY_WIDTH, len(KEYS) * KEY_HEIGHT):
            x, y = controls.tap
            self.cursor = (x - LEFT) // KEY_WIDTH, (y - TOP) // KEY_HEIGHT
        elif Button.OK not in pressed:
            return self
        return self._press(self._key)

    @property
    def _key(self) -> str:
        return KEYS[self.cursor[1]][self.cursor[0]]

    def _move(self, dx: int, dy: int) -> None:
        if dx or dy:
            self.console.sound.play(sound.MOVE)
        self.cursor = self.cursor[0], (self.cursor[1] + dy) % len(KEYS)
        start = self._key
        while dx and self._key == start:  # a wide key is one step
            self.cursor = (self.cursor[0] + dx) % 10, self.cursor[1]

    def _press(self, key: str) -> Scene:
        if key == DONE and self.name.strip():
            self.console.sound.play(sound.ACCEPT)
            return self.done(self.name.strip())
        before, kept = self.name, "" if self.untouched else self.name
        if key == ERASE:
            self.name = kept[:-1]
        elif key == SPACE:  # this goes on from the old name, since no name begins with a space
            self.name = f"{self.name.rstrip()} ".lstrip()[:LONGEST]
        elif key != DONE and len(kept) < LONGEST:
            self.name = kept + key
        self.untouched = False
        self.console.sound.play(sound.CANCEL if self.name == before else sound.MOVE)
        return self

    def draw(self) -> None:
        frames.backdrop(self.console)
        frames.page(self.title)
        pyxel.rectb(LEFT, 17, 10 * KEY_WIDTH - 1, 13, LAVENDER)
        shown = (readable if self.untouched else text.plain)(self.name)[-25:]
        if self.untouched and shown:
            pyxel.rect(LEFT + 3, 20, text.small_width(shown) + 2, 7, BLUE)
        elif self.console.frames // 20 % 2 == 0:
            pyxel.rect(LEFT + 4 + 4 * len(shown), 20, 1, 7, YELLOW)
        pyxel.text(LEFT + 4, 21, shown, WHITE)
        for y, row in enumerate(KEYS):
            for key in dict.fromkeys(row):
                self._draw_key(key, row.index(key), y, row.count(key))
        hint = self.controls.wording("Type it, then press ENTER", "B erases, START is done", "")
        text.small_centred(105, hint, LAVENDER)
        frames.footer(self.controls, back="ERASE" if self._b_erases else "CANCEL")

    @property
    def _b_erases(self) -> bool:
        return self.controls.device is Device.PAD and bool(self.name)

    def _draw_key(self, key: str, column: int, row: int, span: int) -> None:
        x, y, width = LEFT + column * KEY_WIDTH, TOP + row * KEY_HEIGHT, span * KEY_WIDTH - 1
        lit = key == self._key
        pyxel.rect(x, y, width, KEY_HEIGHT - 2, YELLOW if lit else NAVY)
        colour = BLACK if lit else GREEN if key == DONE else WHITE
        text.small_centred(y + 3, key, colour, x + width // 2 - 1)
