"""Reads the keyboard, the gamepads and the pointer, once a frame."""

import pyxel

from ..directions import DIRECTIONS, DX, DY
from .controls import Button, Device, Sample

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
PAD_BUTTONS = {
    "DPAD_UP": Button.UP,
    "DPAD_LEFT": Button.LEFT,
    "DPAD_DOWN": Button.DOWN,
    "DPAD_RIGHT": Button.RIGHT,
    "A": Button.OK | Button.STEP,
    "B": Button.BACK | Button.VISION,
    "X": Button.REWIND,
    "Y": Button.SLOW,
    "START": Button.PAUSE,
}
DEAD_ZONE = 13000  # of 32767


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
            bits |= sum(1 << way for way in DIRECTIONS if x * DX[way] + y * DY[way] >= least)
        return bits


class Devices:
    def __init__(self) -> None:
        self.pads = [
            Pad(n) for n in range(1, 5)
        ]  # a joystick that is no gamepad can take the first
        self.keys = FIXED_KEYS
        self.down: set[int] = set()

    def bind(self, letters: dict[Button, str]) -> None:
        self.keys = FIXED_KEYS | {ord(key.lower()): button for button, key in letters.items()}

    def sample(self) -> Sample:
        # Pyxel lists the keys that have just gone down, so only those and the held need asking.
        buttons, letter, device, new_keys = 0, "", Device.KEYS, pyxel.input_keys
        self.down = set(filter(pyxel.btn, self.down.union(new_keys)))
        for key in self.down:
            buttons |= self.keys.get(key, 0)
        for key in new_keys:
            if key < 128 and chr(key).isalnum():
                letter = chr(key).upper()
        for pad in self.pads:
            if bits := pad.read():
                buttons, device = buttons | bits, Device.PAD
        x, y = pyxel.btnv(pyxel.MOUSE_POS_X), pyxel.btnv(pyxel.MOUSE_POS_Y)
        return Sample(buttons, x, y, pyxel.btn(pyxel.MOUSE_BUTTON_LEFT), letter, device)
