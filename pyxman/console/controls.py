"""Samples of the devices, turned into presses, taps and swipes.

A press or a touch belongs to the screen that was showing when it began, if the player could see
that screen: press_gate.py decides. Otherwise it is stale. It can still steer, but no more.
"""

from collections.abc import Sequence
from enum import Enum, IntFlag, auto
from typing import NamedTuple

from .action_button import ActionButton
from .press_gate import PressGate
from .video.text import BAR, SCREEN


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
    ACTION = auto()
    SHOULDER = auto()
    ARROWS = UP | LEFT | DOWN | RIGHT


NONE = Button.NONE
FIRING = Button.ACTION | Button.OK  # in a game, either is the action button
Box = tuple[int, int, int, int]  # left, top, width, height


class Device(Enum):
    KEYS = auto()
    PAD = auto()
    TOUCH = auto()  # or the mouse


PAD_LABELS = {
    Button.OK: "A",
    Button.STEP: "A",
    Button.ACTION: "A",
    Button.SHOULDER: "R",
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
DOUBLE_TAP_PIXELS = 10  # two taps this close together are on the same place
PAUSE_CORNER = (SCREEN - 24, -8, 32, 24)  # roomier than its icon, for a thumb
TOP_BAR = (0, -8, SCREEN, 8 + BAR + 3)  # the score, or tools: a tap here is not in the maze


def is_within(point: tuple[int, int], box: Box) -> bool:
    left, top, width, height = box
    return 0 <= point[0] - left < width and 0 <= point[1] - top < height


class Sample(NamedTuple):
    """What the devices say in one frame."""

    buttons: int = 0
    x: int = 0
    y: int = 0
    touching: bool = False  # a finger, or the left mouse button
    letter: str = ""  # a letter, digit or space that has just gone down
    device: Device = Device.KEYS  # that the buttons are on
    cancelled: bool = False  # the touch has just ended, and was no tap
    wheel: int = 0  # notches that the mouse's wheel has just turned; up is positive
    presses: int = 0  # of the action button since the last frame: `buttons` can show only one
    dragging: bool = False  # a finger that has swiped is down, if not the one at x and y
    other_taps: Sequence[tuple[int, int]] = ()  # by fingers that x and y were not following


class Controls:
    def __init__(self) -> None:
        self.letters: dict[Button, str] = {}  # the player's own keys
        self.device = Device.KEYS  # the last one used, which hints are worded for
        self.last = Sample()
        self.held = self.pressed = NONE
        self.repeated = NONE  # pressed, or held long enough to repeat
        self.held_ticks = 0
        self.stale = NONE  # buttons that are down, but not for this screen
        self.gate = PressGate()
        self.action = ActionButton()
        self.letter = ""
        self.tap: tuple[int, int] | None = None  # where a touch that did not move has just ended
        self.other_taps: Sequence[tuple[int, int]] = ()  # these can fire or pause, but no more
        self.anchor: tuple[int, int] | None = None  # where this screen's touch began
        self.origin: tuple[int, int] | None = None  # where any touch began, or last swiped to
        self.tap_place = (0, 0)  # where the latest run of taps began
        self.dragged = False
        self.swiped = NONE  # the direction that a drag sets off in, for one frame: a menu's step
        self.swipe = NONE  # its latest direction, for as long as that counts as held: steering
        self.swipe_ticks = 0
        self.is_swipe_held = False  # the finger that made it is still down
        self.cursor_ticks = 0

    def bind(self, letters: dict[str, str]) -> None:
        self.letters = {Button[name.upper()]: letter for name, letter in letters.items()}

    @property
    def busy(self) -> bool:
        """Whether this frame has a press, a letter, a tap or a swipe."""
        return bool(self.pressed or self.tap or self.other_taps or self.swiped or self.letter)

    @property
    def asks_pause(self) -> bool:
        taps = filter(None, (self.tap, *self.other_taps))
        return Button.PAUSE in self.pressed or any(is_within(tap, PAUSE_CORNER) for tap in taps)

    def feed(self, sample: Sample, typing: bool, can_pause: bool) -> None:
        """While `typing`, a key that gives a letter or a space is not a button as well."""
        self.gate.now += 1
        down = Button(sample.buttons)
        new = Button(sample.buttons & ~self.last.buttons)
        self.letter = ""
        if sample.letter and (typing or not new):
            is_space = sample.letter == " "  # the gate knows it as OK, which may have led here
            if self.gate.allows(Button.OK if is_space else sample.letter):
                self.letter = sample.letter
            self.stale |= new if is_space else new & ~(Button.OK | Button.BACK)
        if new:
            self._pass_gate(new & ~self.stale, can_pause)
        self._follow_buttons(down)
        if self.pressed or self.letter:
            self.device = sample.device
        self.tap, self.swiped = None, NONE
        self.other_taps = sample.other_taps if can_pause and self.gate.is_open else ()
        if sample.touching and not self.last.touching:
            self.origin, self.dragged = (sample.x, sample.y), False
            pauses = can_pause and is_within(self.origin, PAUSE_CORNER)
            self.anchor = self.origin if self.gate.allows(self._place_of(sample), pauses) else None
        if sample.touching or self.last.touching:
            self._follow_touch(sample)
        elif sample.x != self.last.x or sample.y != self.last.y:
            # A mouse moves for many frames; a finger about to land makes the pointer jump once.
            self.cursor_ticks = CURSOR_TICKS if self.cursor_ticks else 2
        elif self.cursor_ticks:
            self.cursor_ticks -= 1
        self._age_swipe(sample)
        self._follow_action(sample)
        self.last = sample

    def new_screen(self, hidden_frames: int = 0, is_asked_for: bool = True) -> None:
        """Whatever is down now was meant for the last screen."""
        self.gate.new_screen(is_asked_for, hidden_frames)
        self.stale |= self.held
        self.held = self.pressed = self.repeated = self.swiped = NONE
        self.anchor = self.tap = None
        self.letter, self.other_taps = "", ()
        self.action.forget()

    def steering(self, flick_lingers: bool = True) -> int:
        """The directions to give the rules, which take a plain number."""
        swipe = self.swipe if flick_lingers or self.is_swipe_held else NONE
        return int(self.last.buttons) & int(Button.ARROWS) | int(swipe)

    def step(self, less: Button, more: Button) -> int:
        """-1, 0 or 1, by which of two opposite buttons is pressed or repeating."""
        return (more in self.repeated) - (less in self.repeated)

    def tapped(self, x: int, y: int, width: int, height: int) -> bool:
        return bool(self.tap and is_within(self.tap, (x, y, width, height)))

    def label(self, button: Button) -> str:
        """What to call a button on screen. Touch has none: its buttons are the words themselves."""
        if self.device is Device.PAD:
            return PAD_LABELS[button]
        return "" if self.device is Device.TOUCH else KEY_LABELS.get(button) or self.letters[button]

    def wording(self, keys: str, pad: str, touch: str) -> str:
        """Whichever of three hints suits the device in use."""
        return {Device.KEYS: keys, Device.PAD: pad, Device.TOUCH: touch}[self.device]

    def _pass_gate(self, new: Button, can_pause: bool) -> None:
        # One key can be two buttons, as Esc is BACK and PAUSE, so they pass the gate together.
        for signal in filter(None, (new & Button.ARROWS, new & ~Button.ARROWS)):
            if not self.gate.allows(signal, can_pause and Button.PAUSE in signal):
                self.stale |= signal

    def _follow_buttons(self, down: Button) -> None:
        before, held = self.held, down
        if self.stale:
            self.stale &= down
            held &= ~self.stale
        if held == before:
            self.held_ticks += 1
            repeats = self.held_ticks >= REPEAT_AFTER and self.held_ticks % REPEAT_EVERY == 0
            self.pressed, self.repeated = NONE, self.held if repeats else NONE
        else:
            self.held, self.held_ticks = held, 0
            self.pressed = self.repeated = held & ~before

    def _follow_action(self, sample: Sample) -> None:
        self.action.is_held = bool(self.held & FIRING)
        if self.action.is_held:
            self.action.waiting += max(sample.presses, bool(self.pressed & FIRING))
        for tap in filter(None, (self.tap, *self.other_taps)):
            if not (is_within(tap, TOP_BAR) or is_within(tap, PAUSE_CORNER)):
                self.action.waiting += 1

    def _age_swipe(self, sample: Sample) -> None:
        """The action button, whether it is a tap or a press, neither ends a swipe nor renews it."""
        self.is_swipe_held = sample.dragging or (sample.touching and self.dragged)
        if not self.swipe:
            return
        if not self.is_swipe_held:
            self.swipe_ticks -= 1
        if self.swipe_ticks <= 0 or sample.buttons & ~(FIRING | Button.STEP):
            self.swipe = NONE

    def _place_of(self, sample: Sample) -> tuple[int, int]:
        """Someone who taps without looking does not hit the very same pixel each time."""
        x, y = self.tap_place
        reach = DOUBLE_TAP_PIXELS if self.gate.was_asked_for else 3 * DOUBLE_TAP_PIXELS
        if self.gate.is_open or max(abs(sample.x - x), abs(sample.y - y)) > reach:
            self.tap_place = sample.x, sample.y
        return self.tap_place

    def _follow_touch(self, sample: Sample) -> None:
        if sample.cancelled or (sample.buttons and sample.device is Device.PAD):
            self.origin = self.anchor = None  # a thumb on the runtime's touch pad is a touch too
        if not self.origin:
            return
        dx, dy = sample.x - self.origin[0], sample.y - self.origin[1]
        if max(abs(dx), abs(dy)) >= SWIPE_PIXELS:
            if abs(dx) > abs(dy):
                self.swipe = Button.RIGHT if dx > 0 else Button.LEFT
            else:
                self.swipe = Button.DOWN if dy > 0 else Button.UP
            if self.anchor and not self.dragged:
                self.swiped = self.swipe
            self.origin, self.dragged, self.device = (sample.x, sample.y), True, Device.TOUCH
            self.swipe_ticks = SWIPE_TICKS
        if not sample.touching:
            if not self.dragged:
                self.tap, self.device = self.anchor, Device.TOUCH
            if self.tap:
                self.gate.lift()
            self.origin = self.anchor = None
