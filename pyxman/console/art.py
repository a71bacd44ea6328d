"""Loading the palette, the art and the sound."""

import re

import pyxel

from ..cart_files import RESOURCES, CartError, resource
from ..games.cart import ART, PALETTE
from .display import silence

COLOURS = 16


def load_art() -> None:
    _check_palette()  # first, since Pyxel loads the palette along with the art
    resource(ART)
    try:
        with silence():
            pyxel.load(str(RESOURCES / ART))
    except BaseException:  # an older Pyxel panics
        raise CartError(f"{ART}: it is damaged, or was saved by a newer Pyxel") from None


def _check_palette() -> None:
    lines = resource(PALETTE).decode("utf-8", "replace").rstrip().splitlines()
    for number, line in enumerate(lines, 1):
        if not re.fullmatch(r"[0-9a-fA-F]{6}", line):
            raise CartError(f"{PALETTE}: line {number} must be like ff77a8, not {line[:20]!r}")
    if len(lines) != COLOURS:
        raise CartError(f"{PALETTE}: there must be {COLOURS} lines, not {len(lines)}")
