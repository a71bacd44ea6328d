"""The sets of wall tiles in the sheet, and the image of one set that a tilemap draws from.

Tiles lie on the cells' corners, so the four cells that meet in one pick it from a block of just
16. A set has four blocks: the usual look, two variants, and the second of those at its brightest.
"""

from zlib import crc32

import pyxel

from ...games.cart import TILE_SETS
from .colours import BLUE, NAVY
from .sheet_parts import SHEET, WALL_TILES

PLAIN = TILE_SETS - 1  # this set has one block, which takes any two colours
EDGE, FILL = BLUE, NAVY  # the colours that it is drawn in
BLOCK = 32  # pixels each way
USUAL, VARIANT, DIM, BRIGHT = range(4)
# A block's tiles in reading order. Each is the sum of its walled corners: 1 and 2 at the top,
# and 4 and 8 below.
ORDER = (8, 12, 4, 7, 10, 15, 5, 11, 2, 3, 1, 13, 0, 9, 6, 14)
PLACES = {corners: (place % 4, place // 4) for place, corners in enumerate(ORDER)}
# Each tile of a maze gets one of these looks at random. Each dim one brightens in its turn.
LOOKS = (USUAL, DIM, USUAL, DIM, VARIANT, DIM, USUAL, VARIANT)


def plain_tile(corners: int) -> tuple[int, int]:
    """Where a plain tile is in the sheet, counted in tiles."""
    (u, v), (x, y) = _origin(PLAIN), PLACES[corners]
    return u // 8 + x, v // 8 + y


def varied_tile(corners: int, x: int, y: int) -> tuple[int, int]:
    """Where a tile is in the tile image. Its look is random, but always the same for a spot."""
    column, row = PLACES[corners]
    return _look_at(x, y) * 4 + column, row


def draw_ledge(y: int, rows: int, tiles: int) -> None:
    """A wall right across the screen, with its top at `y` and this many rows of tiles below."""
    u, v = _origin(tiles)
    for row, corners in enumerate((12, *[15] * rows, 3)):
        column, line = PLACES[corners]
        for x in range(0, pyxel.width, 8):
            block = USUAL if tiles == PLAIN else LOOKS[_look_at(x, row)]
            place = u + block * BLOCK + column * 8, v + line * 8
            pyxel.blt(x, y - 5 + row * 8, SHEET, *place, 8, 8)


def new_tile_image() -> pyxel.Image:
    return pyxel.Image(len(LOOKS) * BLOCK, BLOCK)


def fill_tile_image(image: pyxel.Image, tiles: int, beat: int) -> None:
    """Fill a tile image with a set's blocks as they are on this beat of their animation."""
    u, v = _origin(tiles)
    for place, block in enumerate(LOOKS):
        if tiles == PLAIN:
            block = USUAL
        elif block == DIM and (beat - place) % len(LOOKS) in (0, 1):
            block = BRIGHT
        image.blt(place * BLOCK, 0, SHEET, u + block * BLOCK, v, BLOCK, BLOCK)


def _look_at(x: int, y: int) -> int:
    return crc32(f"{x * x},{y * y}".encode()) % len(LOOKS)


def _origin(tiles: int) -> tuple[int, int]:
    u, v = WALL_TILES.corner(tiles % 2)
    return u, v + tiles // 2 * BLOCK
