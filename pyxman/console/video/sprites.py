"""Where things are in image bank 0, and how to draw them. docs/art.md has the map.

Small sprites are 7x7 in 8x8 slots. Every function takes the sprite's centre. Whatever faces left
is the sprite that faces right, flipped.
"""

from functools import cache

import pyxel

from ...directions import LEFT
from ...games.cart import cart
from .colours import BLACK, BLUE, ORANGE, PEACH, PINK, RED, YELLOW
from .sheet_parts import PELLET, Sheet

SHEET = 0
# The rows of small sprites, and where each group starts in its row.
PAC_V, GHOST_V, SHAPED_V, ITEM_V, EXTRAS_V, FONT_V = range(0, 48, 8)
DEATH_U, WORN_CROWN_U = 144, 232
FRIGHT_U = EYES_U = 192
SPARK, SWEAT = 12, 16
# The rows of 16x16 slots.
BIG_V, BADGE_V = 56, 72
DIGITS_U = 0
BIG_GHOST_U, BIG_FRIGHT_U, BIG_EYES_U = 128, 160, 192
EMBLEM_U, TROPHY_U = 0, 208
LOGO = (0, 88, 120, 32)
BIG_PACS = {15: (128, 88), 23: (128, 104), 31: (160, 224)}  # each size has three mouths
ICON = (176, 88, 16, 16)

DRAWN_IN = (RED, PINK, BLUE, ORANGE)  # the colour of each ghost's art, which its own replaces
DEATH_FRAMES = 11
SPARK_FRAMES = 4
EMBLEMS = 7
CHOMP = (1, 2, 1, 0)  # how far the mouth is open: 0 is shut
# Index these by a heading.
PAC_POSE = (1, 0, 2, 0)
GHOST_POSE = (0, 2, 1, 2)
WIDTH = (7, -7, 7, 7)  # a negative width flips

SCARED_SKIN, WHITE_SKIN, GREEN_SKIN = range(3)
# The row of items begins with the eight fruit.
POWER, LIFE, PAUSE, STAR, REWIND, SLOW, STEP, EYE, PLAY, UNDO, MENU = range(8, 19)
SHARE, WATCH, REDO, FAST, CLOCK, PADLOCK, CROWN, MEDAL = range(19, 27)


# ---- In the maze ----


def pac(x: int, y: int, heading: int, beat: int, crowned: bool = False, u: int = 0) -> None:
    """`u` is where his frames begin in the sheet."""
    u += (PAC_POSE[heading] * 3 + CHOMP[beat % 4]) * 8
    pyxel.blt(x - 3, y - 3, SHEET, u, PAC_V, WIDTH[heading], 7, BLACK)
    if crowned:
        pyxel.blt(x - 3, y - 5, SHEET, WORN_CROWN_U, PAC_V, 7, 7, BLACK)


def dying_pac(x: int, y: int, frame: int) -> None:
    if frame < DEATH_FRAMES:
        pyxel.blt(x - 3, y - 3, SHEET, DEATH_U + frame * 8, PAC_V, 7, 7, BLACK)


def ghost(x: int, y: int, persona: int, heading: int, beat: int, shaped: bool = False) -> None:
    """The sheet has art for four ghosts. Any more use it again, each in a colour of its own."""
    art = persona % len(DRAWN_IN)
    u = art * 48 + GHOST_POSE[heading] * 16 + beat % 2 * 8
    pyxel.pal(DRAWN_IN[art], colour_of(persona))
    pyxel.blt(x - 3, y - 3, SHEET, u, SHAPED_V if shaped else GHOST_V, WIDTH[heading], 7, BLACK)
    pyxel.pal(DRAWN_IN[art], DRAWN_IN[art])
    if shaped and persona != art:  # a halo tells it from the ghost whose shape it shares
        pyxel.rect(x - 2, y - 5, 5, 1, colour_of(persona))


@cache
def colour_of(persona: int) -> int:
    everyone = cart().personas
    return everyone[persona % len(everyone)].colour


def dizzy(x: int, y: int, ticks: int) -> None:
    """Stars circle over the head of someone who is stunned."""
    for angle in (ticks * 12, ticks * 12 + 120, ticks * 12 + 240):
        pyxel.pset(x + 4 * pyxel.cos(angle), y - 5 + 1.4 * pyxel.sin(angle), YELLOW)


def frightened(x: int, y: int, skin: int, beat: int) -> None:
    pyxel.blt(x - 3, y - 3, SHEET, FRIGHT_U + skin * 16 + beat % 2 * 8, GHOST_V, 7, 7, BLACK)


def eyes(x: int, y: int, heading: int) -> None:
    u = EYES_U + GHOST_POSE[heading] * 8
    pyxel.blt(x - 3, y - 3, SHEET, u, SHAPED_V, WIDTH[heading], 7, BLACK)


def item(x: int, y: int, slot: int, onto: pyxel.Image | None = None) -> None:
    (onto or pyxel.screen).blt(x - 3, y - 3, SHEET, slot * 8, ITEM_V, 7, 7, BLACK)


def pellet(x: int, y: int, size: int = 1) -> None:
    """One that is only for show: the cart's own art, or if it has none, a dot of this size."""
    if has_pellet_art():
        pyxel.blt(x - 3, y - 3, SHEET, PELLET.x, PELLET.y, 7, 7, BLACK)
    else:
        pyxel.rect(x, y, size, size, PEACH)


@cache
def has_pellet_art() -> bool:
    sheet = Sheet(memoryview(pyxel.images[SHEET].data_ptr()).cast("B"))
    return sheet.is_short() and bool(sheet.drawn(PELLET))


def spark(x: int, y: int, frame: int) -> None:
    """A spark's frames go from large to small. After the last, nothing is drawn."""
    if frame < SPARK_FRAMES:
        extra(x, y, SPARK + frame)


def sweat(x: int, y: int) -> None:
    extra(x, y, SWEAT)


# ---- For the screens between games ----


def logo(x: int, y: int) -> None:
    pyxel.blt(x - LOGO[2] // 2, y - LOGO[3] // 2, SHEET, *LOGO, BLACK)


def trophy(x: int, y: int, rank: int) -> None:
    big(x, y, TROPHY_U + rank * 16, BADGE_V)


def emblem(x: int, y: int, tiles: int) -> None:
    """The emblem of the world with this set of tiles. The plain set shares the first one."""
    big(x, y, EMBLEM_U + tiles % EMBLEMS * 16, BADGE_V)


def big_ghost(x: int, y: int, colour: int, heading: int, beat: int) -> None:
    pyxel.pal(RED, colour)
    big(x, y, BIG_GHOST_U + beat % 2 * 16, BIG_V)
    pyxel.pal()
    u = BIG_EYES_U + GHOST_POSE[heading] * 16
    pyxel.blt(x - 7, y - 7, SHEET, u, BIG_V, -14 if heading == LEFT else 14, 14, BLACK)


def big_persona(x: int, y: int, persona: int, heading: int, beat: int) -> None:
    big_ghost(x, y, colour_of(persona), heading, beat)


def pitch_in_line(count: int, usual: int, room: int) -> int:
    """How far apart ghosts stand, so that the last is within `room` pixels of the first."""
    return min(usual, room // max(count - 1, 1))


def big_frightened(x: int, y: int, beat: int) -> None:
    big(x, y, BIG_FRIGHT_U + beat % 2 * 16, BIG_V)


def big_pac(x: int, y: int, radius: int, facing: int, beat: int) -> None:
    """Standing on `y + radius`, facing left (-1) or right (1).

    He is the nearest size in the sheet, and is stretched only to be larger than them all.
    """
    across = 2 * radius + 1
    size = min(BIG_PACS, key=lambda size: abs(size - across))
    scale = across / size if across > max(BIG_PACS) else 1
    u, v = BIG_PACS[size]
    u += CHOMP[beat % 4] * (size + 1)
    top = y + radius + 1 - round(size * (scale + 1) / 2)  # Pyxel scales about the centre
    pyxel.blt(x - size // 2, top, SHEET, u, v, facing * size, size, BLACK, scale=scale)


def icon() -> list[str]:
    """The window's icon, as `pyxel.icon` wants it."""
    u, v, width, height = ICON
    sheet = pyxel.images[SHEET]
    return ["".join(f"{sheet.pget(u + x, v + y):x}" for x in range(width)) for y in range(height)]


def extra(x: int, y: int, slot: int) -> None:
    pyxel.blt(x - 3, y - 3, SHEET, slot * 8, EXTRAS_V, 7, 7, BLACK)


def big(x: int, y: int, u: int, v: int) -> None:
    pyxel.blt(x - 7, y - 7, SHEET, u, v, 16, 16, BLACK)
