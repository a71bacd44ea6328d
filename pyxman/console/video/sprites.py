"""Where things are in image bank 0, and how to draw them. Sprites are 7x7 in 8x8 slots.

Every function takes the sprite's centre.
"""

import pyxel

from ...games.cart import cart
from .colours import BLACK, RED, YELLOW

SHEET = 0
PAC_V, DEATH_V, GHOST_V, SHAPED_V, FRIGHT_V, ITEM_V, WALL_V, FONT_V = range(0, 64, 8)
LOGO = (0, 72, 120, 32)
BIG_V = 104

DEATH_FRAMES = 11
CHOMP = (1, 2, 1, 0)  # how far the mouth is open: 0 is shut
BLUE_SKIN, WHITE_SKIN, GREEN_SKIN = range(3)
EYES_SLOT = 8
# The row of items begins with the eight fruit.
POWER, LIFE, PAUSE, STAR, REWIND, SLOW, STEP, EYE, PLAY, UNDO, MENU = range(8, 19)


def pac(x: int, y: int, heading: int, beat: int) -> None:
    pyxel.blt(x - 3, y - 3, SHEET, (heading * 3 + CHOMP[beat % 4]) * 8, PAC_V, 7, 7, BLACK)


def dying_pac(x: int, y: int, frame: int) -> None:
    if frame < DEATH_FRAMES:
        pyxel.blt(x - 3, y - 3, SHEET, frame * 8, DEATH_V, 7, 7, BLACK)


def ghost(x: int, y: int, persona: int, heading: int, beat: int, shaped: bool = False) -> None:
    u = persona * 64 + heading * 16 + beat % 2 * 8
    pyxel.blt(x - 3, y - 3, SHEET, u, SHAPED_V if shaped else GHOST_V, 7, 7, BLACK)


def frightened(x: int, y: int, skin: int, beat: int) -> None:
    pyxel.blt(x - 3, y - 3, SHEET, skin * 16 + beat % 2 * 8, FRIGHT_V, 7, 7, BLACK)


def eyes(x: int, y: int, heading: int) -> None:
    pyxel.blt(x - 3, y - 3, SHEET, (EYES_SLOT + heading) * 8, FRIGHT_V, 7, 7, BLACK)


def item(x: int, y: int, slot: int, onto: pyxel.Image | None = None) -> None:
    (onto or pyxel.screen).blt(x - 3, y - 3, SHEET, slot * 8, ITEM_V, 7, 7, BLACK)


def logo(x: int, y: int) -> None:
    pyxel.blt(x - LOGO[2] // 2, y - LOGO[3] // 2, SHEET, *LOGO, BLACK)


def big_ghost(x: int, y: int, colour: int, heading: int, beat: int) -> None:
    """14x14, for the scenes between games."""
    pyxel.pal(RED, colour)
    pyxel.blt(x - 7, y - 7, SHEET, beat % 2 * 16, BIG_V, 14, 14, BLACK)
    pyxel.pal()
    pyxel.blt(x - 7, y - 7, SHEET, 64 + heading * 16, BIG_V, 14, 14, BLACK)


def big_persona(x: int, y: int, persona: int, heading: int, beat: int) -> None:
    big_ghost(x, y, cart().cast[persona].colour, heading, beat)


def big_frightened(x: int, y: int, beat: int) -> None:
    pyxel.blt(x - 7, y - 7, SHEET, 32 + beat % 2 * 16, BIG_V, 14, 14, BLACK)


def big_pac(x: int, y: int, radius: int, facing: int, beat: int) -> None:
    """Of any size, on black, facing left (-1) or right (1)."""
    pyxel.circ(x, y, radius, YELLOW)
    if gape := CHOMP[beat % 4] * radius // 2:
        lips = x + facing * radius
        pyxel.tri(x - facing * (radius // 4), y, lips, y - gape, lips, y + gape, BLACK)
