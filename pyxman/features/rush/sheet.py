"""Rush's own sprites, in the sheet's row of extras."""

from collections.abc import Iterable

import pyxel

from ...console.video import sprites
from ...console.video.colours import BLACK

SLEEPER, WAKING, TRAIN, MARKER, SNORE = 0, 2, 3, 9, 11


def sleeper(x: int, y: int, beat: int) -> None:
    sprites.extra(x, y, SLEEPER + beat % 2)
    if beat % 2:
        sprites.extra(x + 3, y - 5, SNORE)


def waking(x: int, y: int) -> None:
    sprites.extra(x, y, WAKING)


def train(
    places: Iterable[tuple[int, int]], beat: int, scared: bool = False, warning: bool = False
) -> None:
    """Draw ghosts of the train. Give their places from tail to head, as later ones overlap."""
    u = (TRAIN + (4 if scared and warning else 2 if scared else 0)) * 8
    for step, (x, y) in enumerate(places, beat):
        pyxel.blt(x - 3, y - 3, sprites.SHEET, u + step % 2 * 8, sprites.EXTRAS_V, 7, 7, BLACK)


def entry_marker(x: int, y: int, beat: int) -> None:
    sprites.extra(x, y, MARKER + beat % 2)
