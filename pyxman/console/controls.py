"""Samples of the devices, turned into presses, taps and swipes."""

from enum import Enum, IntFlag, auto
from typing import NamedTuple


class Button(IntFlag):
    """The first four are the same bits as the rules' keys."""

    NONE = 0
    UP = auto()
    LEFT = auto()
    DOWN = auto()
    RIGHT = auto()
    OK = auto()
    BACK = auto()
    PAUSE = auto()
    MUTE = auto()
    REWIND = auto()
    SLOW = auto()
    STEP = auto()
    VISION = auto()
    UNDO = auto()
    REDO = auto()
    ARROWS = UP | LEFT | DOWN | RIGHT


class Device(Enum):
    KEYS = auto()
    PAD = auto()
    TOUCH = auto()  # or the mouse


PAD_LABELS = {
    Button.OK: "A",
    Button.STEP: "A",
    Button.BACK: "B",
    Button.VISION: "B",
    Button.REWIND: "X",
    Button.SLOW: "Y",
    Button.PAUSE: "START",
}
KEY_LABELS = {Button.OK: "ENTER", Button.BACK: "ESC", Button.PAUSE: "ESC"}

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
    device: Device = Device.KEYS  # that the buttons are on
    cancelled: bool = False  # the touch has just ended, and was no tap


class Controls:
    def __init__(self) -> None:
        self.letters: dict[Button, str] = {}  # the player's own keys
        self.device = Device.KEYS  # the last one used, which hints are worded for
        self.last = Sample()
        self.held = self.pressed = Button.NONE
        self.repeated = Button.NONE  # pressed, or held long enough to repeat
        self.held_ticks = 0
        self.letter = ""
        self.tap: tuple[int, int] | None = None  # where a touch that did not move has just ended
        self.anchor: tuple[int, int] | None = None  # where the touch began or last turned
        self.dragged = False
        self.swiped = Button.NONE  # a direction, in the frame that it is drawn
        self.swipe = Button.NONE  # and for as long as it counts as held
        self.swipe_ticks = 0
        self.cursor_ticks = 0

    def bind(self, letters: dict[str, str]) -> None:
        self.letters = {Button[name.upper()]: letter for name, letter in letters.items()}

    def feed(self, sample: Sample) -> None:
        held = Button(sample.buttons)
        self.pressed = self.repeated = held & ~self.held
        self.held_ticks = self.held_ticks + 1 if held == self.held else 0
        if self.held_ticks >= REPEAT_AFTER and self.held_ticks % REPEAT_EVERY == 0:
            self.repeated = held
        self.held, self.letter = held, sample.letter
        if self.pressed:
            self.device = sample.device
        self.tap, self.swiped = None, Button.NONE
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
                self.swipe = Button.NONE
        self.last = sample

    def stop_repeating(self) -> None:
        """Keep a key that is held over from another screen from running through a menu."""
        self.held_ticks = -(10**9)

    def ignore_held(self) -> None:
        """Take nothing that is down in the next frame for a new press."""
        self.held = ~Button.NONE

    @property
    def busy(self) -> bool:
        return bool(self.pressed or self.tap or self.swiped or self.letter)

    def steering(self, flick_lingers: bool = True) -> int:
        """The directions to give the rules."""
        swipe = self.swipe if flick_lingers or self.last.touching else Button.NONE
        return (self.held & Button.ARROWS).value | swipe.value

    def step(self, less: Button, more: Button) -> int:
        """-1, 0 or 1, by which of two opposite buttons is pressed or repeating."""
        return (more in self.repeated) - (less in self.repeated)

    def tapped(self, x: int, y: int, width: int, height: int) -> bool:
        return bool(self.tap and 0 <= self.tap[0] - x < width and 0 <= self.tap[1] - y < height)

    def label(self, button: Button) -> str:
        """What to call a button on screen. Touch has none: its buttons are the words themselves."""
        if self.device is Device.PAD:
            return PAD_LABELS[button]
        return "" if self.device is Device.TOUCH else KEY_LABELS.get(button) or self.letters[button]

    def wording(self, keys: str, pad: str, touch: str) -> str:
        """Whichever of three hints suits the device in use."""
        return {Device.KEYS: keys, Device.PAD: pad, Device.TOUCH: touch}[self.device]

    def _follow_touch(self, sample: Sample) -> None:
        if not self.last.touching:
            self.anchor, self.dragged = (sample.x, sample.y), False
        if self.held or sample.cancelled:
            self.anchor = None  # a thumb on the runtime's touch pad is a touch as well
        if not self.anchor:
            return
        dx, dy = sample.x - self.anchor[0], sample.y - self.anchor[1]
        if max(abs(dx), abs(dy)) >= SWIPE_PIXELS:
            if abs(dx) > abs(dy):
                self.swiped = Button.RIGHT if dx > 0 else Button.LEFT
            else:
                self.swiped = Button.DOWN if dy > 0 else Button.UP
            self.swipe, self.swipe_ticks = self.swiped, SWIPE_TICKS
            self.anchor, self.dragged, self.device = (sample.x, sample.y), True, Device.TOUCH
        if not sample.touching:
            if not self.dragged:
                self.tap, self.device = self.anchor, Device.TOUCH
            self.anchor = None
