"""Helpers for tests that drive the cart."""

import re

import pyxel

from pyxman.console.controls import Button

UP, LEFT, DOWN, RIGHT, OK, BACK, PAUSE, MUTE, REWIND, SLOW, STEP, VISION, UNDO, REDO = Button
MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"


def scene(rig):
    return type(rig.app.scene).__name__


def shows(rig, words):
    """Whether the screen has these words on it, in the small font and any one colour."""
    picture, stamp = rig.picture(), pyxel.Image(4 * len(words) - 1, 6)
    stamp.cls(0)
    stamp.text(0, 0, words, 1)
    ink, pixels = bytes(stamp.data_ptr()), picture.tobytes()
    rows = [ink[start : start + stamp.width] for start in range(0, len(ink), stamp.width)]
    pattern = (b".{%d}" % (picture.width - stamp.width)).join(rows)
    masks = (pixels.translate(bytes(n == colour for n in range(256))) for colour in set(pixels))
    return any(re.search(pattern, mask) for mask in masks)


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
    rig.app.frame_count = pyxel.frame_count
    rig.app.update()
    for key in keys:
        pyxel.set_btn(key, False)
    pyxel.flip()


def drop(rig, *paths):
    pyxel.set_dropped_files(list(map(str, paths)))
    rig.app.frame_count = pyxel.frame_count  # other tests have let frames go by
    rig.app.update()
    pyxel.flip()
