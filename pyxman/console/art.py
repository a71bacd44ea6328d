"""Loading the palette, the art and the sound."""

import re

import pyxel

from .. import RESOURCES
from ..games.cart import ART, PALETTE, cart, resource
from ..games.table import CartError
from .display import silence
from .video.colours import BLUE, ORANGE, PINK, RED
from .video.sprites import GHOST_V, SHAPED_V, SHEET

COLOURS = 16
DRAWN_IN = (RED, PINK, BLUE, ORANGE)  # the colour that each ghost is drawn in, in the sheet
GHOST_WIDTH = 48  # pixels, for all of one ghost's frames


def load_art() -> None:
    _check_palette()  # first, since Pyxel loads the palette along with the art
    resource(ART)
    try:
        with silence():
            pyxel.load(str(RESOURCES / ART))
    except BaseException:  # an older Pyxel panics
        raise CartError(f"{ART}: it is damaged, or was saved by a newer Pyxel") from None
    _colour_the_ghosts()


def _check_palette() -> None:
    lines = resource(PALETTE).decode("utf-8", "replace").rstrip().splitlines()
    for number, line in enumerate(lines, 1):
        if not re.fullmatch(r"[0-9a-fA-F]{6}", line):
            raise CartError(f"{PALETTE}: line {number} must be like ff77a8, not {line[:20]!r}")
    if len(lines) != COLOURS:
        raise CartError(f"{PALETTE}: there must be {COLOURS} lines, not {len(lines)}")


def _colour_the_ghosts() -> None:
    sheet = pyxel.images[SHEET]
    for persona, (drawn, ghost) in enumerate(zip(DRAWN_IN, cart().cast, strict=True)):
        if ghost.colour != drawn:
            for u in range(persona * GHOST_WIDTH, (persona + 1) * GHOST_WIDTH):
                for v in range(GHOST_V, SHAPED_V + 8):
                    if sheet.pget(u, v) == drawn:
                        sheet.pset(u, v, ghost.colour)
