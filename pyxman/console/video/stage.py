"""A bare stage under the stars, for the little plays that are not games."""

import pyxel

from . import tiles
from .colours import BLACK, LAVENDER, NAVY

FLOOR_Y = 88
STAND_Y = FLOOR_Y - 8  # the centre of someone standing on it


def draw_stage(tile_set: int = 0) -> None:
    pyxel.cls(BLACK)
    for star in range(1, 24):
        pyxel.pset(star * star * 29 % 127, star * 37 % 67, NAVY if star % 3 else LAVENDER)
    tiles.draw_ledge(FLOOR_Y, 2, tile_set)
