"""Keys, gamepads, mouse and touch, turned into one set of buttons and gestures."""

from typing import NamedTuple

import pyxel

from ..directions import DX, DY

UP, LEFT, DOWN, RIGHT = (1 << d for d in range(4))  # the same bits as the rules' keys
OK, BACK, PAUSE, MUTE, REWIND, SLOW, STEP, VISION = (1 << n for n in range(4, 12))
DIRECTIONS = UP | LEFT | DOWN | RIGHT
BUTTONS = (1 << 12) - 1
FROM_PAD = 1 << 12

FIXED_KEYS = {
    pyxel.KEY_UP: UP,
    pyxel.KEY_LEFT: LEFT,
    pyxel.KEY_DOWN: DOWN,
    pyxel.KEY_RIGHT: RIGHT,
    pyxel.KEY_RETURN: OK,
    pyxel.KEY_KP_ENTER: OK,
    pyxel.KEY_SPACE: OK,
    pyxel.KEY_ESCAPE: BACK | PAUSE,
    pyxel.KEY_BACKSPACE: BACK,
}
# The buttons that also have a letter, which the player may change. Saves use these names.
NAMED = {
    "up": UP,
    "left": LEFT,
    "down": DOWN,
    "right": RIGHT,
    "pause": PAUSE,
    "mute": MUTE,
    "rewind": REWIND,
    "slow": SLOW,
    "step": STEP,
    "vision": VISION,
}
PAD_BUTTONS = {
    "DPAD_UP": UP,
    "DPAD_LEFT": LEFT,
    "DPAD_DOWN": DOWN,
    "DPAD_RIGHT": RIGHT,
    "A": OK | STEP,
    "B": BACK | VISION,
    "X": REWIND,
    "Y": SLOW,
    "START": PAUSE,
}
DEAD_ZONE = 13000  # of 32767
PAD_LABELS = {OK: "A", STEP: "A", BACK: "B", VISION: "B", REWIND: "X", SLOW: "Y", PAUSE: "START"}
KEY_LABELS = {OK: "ENTER", BACK: "ESC", PAUSE: "ESC"}

REPEAT_AFTER, REPEAT_EVERY = 18, 5
SWIPE_PIXELS = 5
SWIPE_TICKS = 36  # a flick is short, and early: it counts as held for this long after it
CURSOR_TICKS = 120


class Sample(NamedTuple):
    """What the devices say in one frame."""

    buttons: int = 0
    x: int = 0
    y: int = 0
    touching: bool = False  # a finger, or the left mouse button
    letter: str = ""  # a letter or digit that has just gone down


class Pad:
    def __init__(self, number: int) -> None:
        prefix = f"GAMEPAD{number}_"
        self.buttons = {getattr(pyxel, f"{prefix}BUTTON_{n}"): b for n, b in PAD_BUTTONS.items()}
        self.x_axis, self.y_axis = (getattr(pyxel, f"{prefix}AXIS_LEFT{axis}") for axis in "XY")

    def read(self) -> int:
        bits = 0
        for code in filter(pyxel.btn, self.buttons):
            bits |= self.buttons[code]
        x, y = pyxel.btnv(self.x_axis), pyxel.btnv(self.y_axis)
        if x or y:  # two directions, if the stick is well on the way to a diagonal
            least = max(DEAD_ZONE, max(abs(x), abs(y)) * 2 // 3)
            bits |= sum(1 << d for d in range(4) if x * DX[d] + y * DY[d] >= least)
        return bits


PADS = [Pad(number) for number in range(1, 5)]  # a joystick that is no gamepad can take the first
PAD_KEYS = [code for pad in PADS for code in pad.buttons]
PAD_AXES = [code for pad in PADS for code in (pad.x_axis, pad.y_axis)]


class Controls:
    def __init__(self, letters: dict[str, str]) -> None:
        self.bind(letters)
        self._down: set[int] = set()
        self.device = "keys"  # or "pad" or "touch": the last one used, which hints are worded for
        self.last = Sample()
        self.held = self.pressed = 0
        self.repeated = 0  # pressed, or held long enough to repeat
        self.held_ticks = 0
        self.letter = ""
        self.tap: tuple[int, int] | None = None  # where a touch that did not move has just ended
        self.anchor: tuple[int, int] | None = None  # where the touch began or last turned
        self.dragged = False
        self.swiped = 0  # a direction, in the frame that it is drawn
        self.swipe = self.swipe_ticks = 0
        self.cursor_ticks = 0

    def bind(self, letters: dict[str, str]) -> None:
        self.letters = {NAMED[name]: letter for name, letter in letters.items()}
        self._keys = FIXED_KEYS | {ord(key.lower()): bit for bit, key in self.letters.items()}

    def sample(self) -> Sample:
        # Pyxel lists the keys that have just gone down, so only those and the held need asking.
        buttons, letter, new_keys = 0, "", pyxel.input_keys
        self._down = set(filter(pyxel.btn, self._down.union(new_keys)))
        for key in self._down:
            buttons |= self._keys.get(key, 0)
        for key in new_keys:
            if key < 128 and chr(key).isalnum():
                letter = chr(key).upper()
        if any(map(pyxel.btnv, PAD_AXES)) or any(map(pyxel.btn, PAD_KEYS)):
            for pad in PADS:
                if bits := pad.read():
                    buttons |= bits | FROM_PAD
        x, y = pyxel.btnv(pyxel.MOUSE_POS_X), pyxel.btnv(pyxel.MOUSE_POS_Y)
        return Sample(buttons, x, y, pyxel.btn(pyxel.MOUSE_BUTTON_LEFT), letter)

    def feed(self, sample: Sample) -> None:
        held = sample.buttons & BUTTONS
        self.pressed = self.repeated = held & ~self.held
        self.held_ticks = self.held_ticks + 1 if held == self.held else 0
        if self.held_ticks >= REPEAT_AFTER and self.held_ticks % REPEAT_EVERY == 0:
            self.repeated = held
        self.held, self.letter = held, sample.letter
        if self.pressed:
            self.device = "pad" if sample.buttons & FROM_PAD else "keys"
        self.tap, self.swiped = None, 0
        if sample.touching or self.last.touching:
            self._follow_touch(sample)
        elif sample.x != self.last.x or sample.y != self.last.y:
            # A mouse moves for many frames; a finger about to land makes the pointer jump once.
            self.cursor_ticks = CURSOR_TICKS if self.cursor_ticks else 2
        elif self.cursor_ticks:
            self.cursor_ticks -= 1
        if self.swipe and (held or not sample.touching):
            self.swipe_ticks -= 1
            if held or self.swipe_ticks <= 0:
                self.swipe = 0
        self.last = sample

    def stop_repeating(self) -> None:
        """Keep a key that is held over from another screen from running through a menu."""
        self.held_ticks = -(10**9)

    def ignore_held(self) -> None:
        """Take nothing that is down in the next frame for a new press."""
        self.held = BUTTONS

    @property
    def busy(self) -> bool:
        return bool(self.pressed or self.tap or self.swiped or self.letter)

    def steering(self, flick_lingers: bool = True) -> int:
        """The directions to give the rules."""
        swipe = self.swipe if flick_lingers or self.last.touching else 0
        return self.held & DIRECTIONS | swipe

    def tapped(self, x: int, y: int, width: int, height: int) -> bool:
        return bool(self.tap and 0 <= self.tap[0] - x < width and 0 <= self.tap[1] - y < height)

    def label(self, button: int) -> str:
        """What to call a button on screen. Touch has none: its buttons are the words themselves."""
        if self.device == "pad":
            return PAD_LABELS[button]
        return "" if self.device == "touch" else KEY_LABELS.get(button) or self.letters[button]

    def _follow_touch(self, sample: Sample) -> None:
        if not self.last.touching:
            self.anchor, self.dragged = (sample.x, sample.y), False
        if self.held:
            self.anchor = None  # a thumb on the page's touch pad is a touch as well
        if not self.anchor:
            return
        dx, dy = sample.x - self.anchor[0], sample.y - self.anchor[1]
        if max(abs(dx), abs(dy)) >= SWIPE_PIXELS:
            across = RIGHT if dx > 0 else LEFT
            self.swiped = self.swipe = across if abs(dx) > abs(dy) else DOWN if dy > 0 else UP
            self.swipe_ticks = SWIPE_TICKS
            self.anchor, self.dragged, self.device = (sample.x, sample.y), True, "touch"
        if not sample.touching:
            if not self.dragged:
                self.tap, self.device = self.anchor, "touch"
            self.anchor = None
