"""Drawing the sprites that sheet_parts.py maps.

Every function takes the sprite's centre. Whatever faces left is the one that faces right, flipped.
"""

from functools import cache

import pyxel

from ...directions import LEFT
from ...games.cart import cart
from . import sheet_parts as parts
from .colours import BLACK, PEACH, RED, YELLOW
from .sheet_parts import BODY_COLOURS, SHEET, Part, Sheet

CHOMP = (1, 2, 1, 0)  # how far the mouth is open on each beat: 0 is shut
# Index these by a heading.
PAC_POSES = (parts.HERO_UP, parts.HERO, parts.HERO_DOWN, parts.HERO)
RIVAL_POSES = (3, 0, 6, 0)
GHOST_LOOKS = (0, 2, 1, 2)

# The row of items begins with the eight fruit.
POWER, LIFE, PAUSE, STAR, REWIND, SLOW, STEP, EYE, PLAY, UNDO, MENU = range(8, 19)
SHARE, WATCH, REDO, FAST, CLOCK, PADLOCK, CROWN, MEDAL = range(19, 27)


def draw(x: int, y: int, part: Part, frame: int = 0, flipped: bool = False) -> None:
    """After a part's last frame comes its first again."""
    u, v, frames, width, height, pitch = part
    x, y, u = x - (width - 1) // 2, y - (height - 1) // 2, u + frame % frames * pitch
    pyxel.blt(x, y, SHEET, u, v, -width if flipped else width, height, BLACK)


def loaded_sheet() -> Sheet:
    return Sheet(memoryview(pyxel.images[SHEET].data_ptr()).cast("B"))


# ---- In the maze ----


def pac(x: int, y: int, heading: int, beat: int, crowned: bool = False) -> None:
    draw(x, y, PAC_POSES[heading], CHOMP[beat % 4], heading == LEFT)
    if crowned:
        draw(x, y - 2, parts.WORN_CROWN)


def rival(x: int, y: int, heading: int, beat: int) -> None:
    draw(x, y, parts.RIVAL, RIVAL_POSES[heading] + CHOMP[beat % 4], heading == LEFT)


def dying_pac(x: int, y: int, frame: int) -> None:
    if frame < parts.DEATH.frames:
        draw(x, y, parts.DEATH, frame)


def ghost(x: int, y: int, persona: int, heading: int, beat: int, shaped: bool = False) -> None:
    """The sheet has art for four ghosts. Any more use it again, each in a colour of its own."""
    art = persona % len(BODY_COLOURS)
    looks = (parts.SHAPES if shaped else parts.ENEMIES)[art]
    pyxel.pal(BODY_COLOURS[art], colour_of(persona))
    draw(x, y, looks[GHOST_LOOKS[heading]], beat, heading == LEFT)
    pyxel.pal(BODY_COLOURS[art], BODY_COLOURS[art])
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


def frightened(x: int, y: int, beat: int, skin: Part = parts.SCARED) -> None:
    draw(x, y, skin, beat)


def eyes(x: int, y: int, heading: int) -> None:
    draw(x, y, parts.EYES, GHOST_LOOKS[heading], heading == LEFT)


def item(x: int, y: int, slot: int, onto: pyxel.Image | None = None) -> None:
    (onto or pyxel.screen).blt(x - 3, y - 3, SHEET, *parts.ITEMS.corner(slot), 7, 7, BLACK)


def pellet(x: int, y: int, size: int = 1) -> None:
    """One that is only for show: the cart's own art, or if it has none, a dot of this size."""
    if has_pellet_art():
        draw(x, y, parts.PELLET)
    else:
        pyxel.rect(x, y, size, size, PEACH)


@cache
def has_pellet_art() -> bool:
    sheet = loaded_sheet()
    return sheet.is_short() and bool(sheet.drawn(parts.PELLET))


def spark(x: int, y: int, frame: int) -> None:
    """A spark's frames go from large to small. After the last, nothing is drawn."""
    if frame < parts.SPARK.frames:
        draw(x, y, parts.SPARK, frame)


def sweat(x: int, y: int) -> None:
    draw(x, y, parts.SWEAT)


# ---- For the screens between games ----


def logo(x: int, y: int) -> None:
    draw(x - 1, y - 1, parts.LOGO)


def trophy(x: int, y: int, rank: int) -> None:
    draw(x, y, parts.TROPHIES, rank)


def emblem(x: int, y: int, tiles: int) -> None:
    """The emblem of the world with this set of tiles. The plain set shares the first one."""
    draw(x, y, parts.EMBLEMS, tiles)


def big_ghost(x: int, y: int, colour: int, heading: int, beat: int) -> None:
    pyxel.pal(RED, colour)
    draw(x, y, parts.BIG_ENEMY, beat)
    pyxel.pal()
    u, v = parts.BIG_EYES.corner(GHOST_LOOKS[heading])  # the body fills only 14 of the 16 pixels
    pyxel.blt(x - 7, y - 7, SHEET, u, v, -14 if heading == LEFT else 14, 14, BLACK)


def big_persona(x: int, y: int, persona: int, heading: int, beat: int) -> None:
    big_ghost(x, y, colour_of(persona), heading, beat)


def pitch_in_line(count: int, usual: int, room: int) -> int:
    """How far apart ghosts stand, so that the last is within `room` pixels of the first."""
    return min(usual, room // max(count - 1, 1))


def big_frightened(x: int, y: int, beat: int) -> None:
    draw(x, y, parts.BIG_SCARED, beat)


def big_pac(x: int, y: int, radius: int, facing: int, beat: int) -> None:
    """Standing on `y + radius`, facing left (-1) or right (1).

    He is the nearest size in the sheet, and is stretched only to be larger than them all.
    """
    across = 2 * radius + 1
    part = min(parts.BIG_HEROES, key=lambda part: abs(part.width - across))
    size, (u, v) = part.width, part.corner(CHOMP[beat % 4])
    scale = across / size if across > parts.BIG_HEROES[-1].width else 1
    top = y + radius + 1 - round(size * (scale + 1) / 2)  # Pyxel scales about the centre
    pyxel.blt(x - size // 2, top, SHEET, u, v, facing * size, size, BLACK, scale=scale)


def icon() -> list[str]:
    """The window's icon, as `pyxel.icon` wants it."""
    (frame,) = loaded_sheet().read(parts.ICON)
    return ["".join(f"{colour:x}" for colour in row) for row in frame]
