"""Helpers for tests of the maze workshop's screens."""

from driving import (
    BACK,
    OK,
    PAUSE,
)
from playing import DATA

from pyxman.console.controls import Sample

CASES = DATA / "maze-cases"
KINDS = DATA / "maze-kinds"


ESC = BACK | PAUSE


def said(rig):
    return " ".join([rig.app.scene.title, *rig.app.scene.lines])


def open_first(rig, *labels):
    rig.choose("MAZES")
    rig.press(OK)
    rig.choose(*labels)
    return rig.app.scene


def type_in(rig, letters):
    rig.settle()
    for letter in letters:
        rig.app.step(Sample(OK if letter == " " else 0, letter=letter))
        rig.run(1)


def files(folder):
    return sorted(path.name for path in folder.iterdir())
