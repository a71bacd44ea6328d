"""Reads the keyboard, the gamepads and the pointer, once a frame."""

from collections.abc import Callable
from string import ascii_uppercase, digits

import pyxel

from ..directions import DIRECTIONS, DX, DY
from . import host
from .controls import FIRING, Button, Device, Sample

FIXED_KEYS = {
    pyxel.KEY_UP: Button.UP,
    pyxel.KEY_LEFT: Button.LEFT,
    pyxel.KEY_DOWN: Button.DOWN,
    pyxel.KEY_RIGHT: Button.RIGHT,
    pyxel.KEY_RETURN: Button.OK,
    pyxel.KEY_KP_ENTER: Button.OK,
    pyxel.KEY_SPACE: Button.OK,
    pyxel.KEY_ESCAPE: Button.BACK | Button.PAUSE,
    pyxel.KEY_BACKSPACE: Button.BACK,
}
# These work unless the player has bound them. On a Russian or Greek layout, only digits do.
SPARE_KEYS = {
    "Z": Button.ACTION,
    "X": Button.ACTION,
    "1": Button.REWIND,
    "2": Button.SLOW,
    "3": Button.STEP,
    "4": Button.VISION,
    "0": Button.MUTE,
}
TYPED = (
    {ord(letter.lower()): letter for letter in ascii_uppercase + digits + "- "}
    | {getattr(pyxel, f"KEY_KP_{digit}"): digit for digit in digits}
    | {pyxel.KEY_KP_MINUS: "-"}
)
PAGE_BUTTONS = {
    "up": Button.UP,
    "left": Button.LEFT,
    "down": Button.DOWN,
    "right": Button.RIGHT,
    "ok": Button.OK | Button.STEP,
    "back": Button.BACK | Button.PAUSE,
    "pause": Button.PAUSE,
    "undo": Button.UNDO,
    "redo": Button.REDO,
}
PAGE_POINTER = ("x", "y", "touching", "cancelled", "dragging", "wheel")
PAD_BUTTONS = {
    "DPAD_UP": Button.UP,
    "DPAD_LEFT": Button.LEFT,
    "DPAD_DOWN": Button.DOWN,
    "DPAD_RIGHT": Button.RIGHT,
    "A": Button.OK | Button.STEP,
    "B": Button.BACK | Button.VISION,
    "X": Button.REWIND,
    "Y": Button.SLOW,
    "RIGHTSHOULDER": Button.SHOULDER,
    "START": Button.PAUSE,
}
DEAD_ZONE = 13000  # a stick's full travel is 32767


class Pad:
    def __init__(self, number: int) -> None:
        self.buttons = {
            getattr(pyxel, f"GAMEPAD{number}_BUTTON_{name}"): button.value
            for name, button in PAD_BUTTONS.items()
        }
        self.a = getattr(pyxel, f"GAMEPAD{number}_BUTTON_A")
        self.stick = [getattr(pyxel, f"GAMEPAD{number}_AXIS_LEFT{axis}") for axis in "XY"]

    def read(self) -> int:
        bits = 0
        for code in filter(pyxel.btn, self.buttons):
            bits |= self.buttons[code]
        x, y = map(pyxel.btnv, self.stick)
        if x or y:  # two directions, if the stick is well on the way to a diagonal
            least = max(DEAD_ZONE, max(abs(x), abs(y)) * 2 // 3)
            bits |= sum(1 << way for way in DIRECTIONS if x * DX[way] + y * DY[way] >= least)
        return bits


class Keyboard:
    """A key means what it meant when it went down, so letting go of Ctrl first presses nothing."""

    def __init__(self) -> None:
        self.letters = SPARE_KEYS
        self.down: dict[int, Button] = {}

    def read(self, new_keys: list[int]) -> tuple[int, str, int]:
        """The buttons that are held, and of the new keys, what they typed and how many fired."""
        typed, presses = "", 0
        for key in new_keys:
            letter = TYPED.get(key, "")
            if any(map(pyxel.btn, (pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI))):
                self.down[key] = _chord(letter) | FIXED_KEYS.get(key, Button.NONE) & Button.ARROWS
            else:
                self.down[key] = FIXED_KEYS.get(key) or self.letters.get(letter, Button.NONE)
                typed = letter or typed
                presses += bool(self.down[key] & FIRING)
        bits = 0
        for key, button in list(self.down.items()):
            if pyxel.btn(key):
                bits |= int(button)
            else:
                del self.down[key]
        return bits, typed, presses


def _chord(letter: str) -> Button:
    if pyxel.btn(pyxel.KEY_ALT):  # with Ctrl, that is AltGr
        return Button.NONE
    if letter == "Z":
        return Button.REDO if pyxel.btn(pyxel.KEY_SHIFT) else Button.UNDO
    return Button.REDO if letter == "Y" else Button.NONE


def _is_alt_alone() -> bool:
    return pyxel.btn(pyxel.KEY_ALT) and not pyxel.btn(pyxel.KEY_SHIFT)


class Devices:
    def __init__(self, on_alt_enter: Callable[[], None] = lambda: None) -> None:
        self.on_alt_enter = on_alt_enter
        self.keyboard = Keyboard()
        # All four count as one, since some other joystick can take the first place.
        self.pads = [Pad(number) for number in range(1, 5)]
        self.likeliest = Device.TOUCH if host.has_touch_screen() else Device.KEYS

    def bind(self, letters: dict[Button, str]) -> None:
        own = {letter: button for button, letter in letters.items()}
        self.keyboard.letters = SPARE_KEYS | own

    def sample(self) -> Sample:
        new_keys = pyxel.input_keys  # only these and the held ones need asking about
        if pyxel.KEY_RETURN in new_keys and _is_alt_alone():  # a chord that Pyxel takes for itself
            self.on_alt_enter()
        (buttons, letter, presses), device = self.keyboard.read(new_keys), Device.KEYS
        for pad in self.pads:
            if bits := pad.read():
                buttons, device = buttons | bits, Device.PAD
                presses += pyxel.btnp(pad.a)
        page = host.page_input()
        if not page:
            x, y = pyxel.btnv(pyxel.MOUSE_POS_X), pyxel.btnv(pyxel.MOUSE_POS_Y)
            touching, wheel = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT), pyxel.btnv(pyxel.MOUSE_WHEEL_Y)
            return Sample(buttons, x, y, touching, letter, device, False, wheel, presses)
        for name in page["buttons"]:
            buttons |= PAGE_BUTTONS[name]
            device = Device.KEYS if name in ("undo", "redo") else Device.TOUCH
        if page["covered"]:  # the page's panel is open, and a gamepad must not reach under it
            buttons = 0
        return Sample(
            buttons,
            letter=letter,
            device=device,
            presses=presses + page["okPresses"],
            other_taps=[(x, y) for x, y in page["otherTaps"]],
            **{name: page[name] for name in PAGE_POINTER},
        )
