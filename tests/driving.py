"""Helpers for tests that drive the cart."""

import os
import re

import pyxel
from PIL import Image
from playing import DATA

from pyxman.console.controls import Button, Sample

UP, LEFT, DOWN, RIGHT, OK, BACK, PAUSE, MUTE, REWIND, SLOW, STEP, VISION, UNDO, REDO, *_ = Button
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


def tap(rig, point, frames=3):
    for _ in range(frames):
        rig.app.step(Sample(0, *point, touching=True))
    rig.app.step(Sample(0, *point))


def place_of(rig, label):
    left, top, width, height = rig.menu.box([item.label for item in rig.menu.items].index(label))
    return left + width // 2, top + height // 2


def double_tap(rig, point, gap):
    rig.settle()
    tap(rig, point)
    rig.run(gap)
    tap(rig, point)
    rig.run(60)


def assert_matches_screenshot(rig, name):
    """After a deliberate change, run with UPDATE_SCREENS=1 and look at what changed."""
    picture, path = rig.picture(), DATA / "screens" / f"{name}.png"
    if os.environ.get("UPDATE_SCREENS"):
        picture.save(path)
    assert picture.convert("RGB").tobytes() == Image.open(path).convert("RGB").tobytes()
