"""Helpers for tests that drive the cart."""

import pyxel

from pyxman.console.controls import Button

UP, LEFT, DOWN, RIGHT, OK, BACK, PAUSE, MUTE, REWIND, SLOW, STEP, VISION, UNDO, REDO = Button
MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"


def scene(rig):
    return type(rig.app.scene).__name__


def run_until(rig, condition, buttons=0):
    for _ in range(30_000):
        if condition():
            return
        rig.run(1, buttons)
    raise AssertionError("it never happened")


def with_pyxel_keys(rig, *keys):
    rig.settle()
    for key in keys:
        pyxel.set_btn(key, True)
    rig.app.update()
    for key in keys:
        pyxel.set_btn(key, False)
    pyxel.flip()
