"""The theatre in which a curtain call is played: its stage, lights, curtains and audience."""

import pyxel

from ...console.video.colours import (
    BLACK,
    BLUE,
    GREEN,
    LAVENDER,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from ...console.video.text import MIDDLE, SCREEN
from ...games.cart import World
from . import scenery

FLOOR_Y = 89
WING = 7  # this much of an open curtain still shows
FOLD = (RED, RED, PINK, RED, RED, PLUM, PLUM)  # the colours across one fold of a curtain
CONFETTI = (YELLOW, PINK, BLUE, GREEN, WHITE)


def stage(world: World, ticks: int) -> None:
    """A starry backcloth, and boards made of a world's wall."""
    scenery.sky((BLACK, NAVY), FLOOR_Y + 4, ticks)
    pyxel.rect(0, FLOOR_Y, SCREEN, SCREEN, BLACK)
    scenery.slab(-8, FLOOR_Y, 18, world, ticks)


def spotlight(x: int) -> None:
    pyxel.dither(0.25)
    pyxel.tri(MIDDLE, -20, x - 21, FLOOR_Y - 3, x + 21, FLOOR_Y - 3, LAVENDER)
    pyxel.dither(1)
    pyxel.elli(x - 22, FLOOR_Y - 5, 45, 5, LAVENDER)


def hang_emblem(x: int, y: int, world: World) -> None:
    pyxel.line(x, 0, x, y, SLATE)
    scenery.emblem(x, y, world)


def confetti(ticks: int) -> None:
    for number, (x, y) in enumerate(scenery.STARS):
        x += round(3 * pyxel.sin(4 * ticks + 50 * number))
        y = (y + ticks * (2 + number % 3) // 6) % FLOOR_Y
        pyxel.rect(x, y, 2, 1 + (ticks // 10 + number) % 2, CONFETTI[number % len(CONFETTI)])


def curtains(opened: float) -> None:
    """They are shut at 0, and open at 1."""
    width = round(MIDDLE - (MIDDLE - WING) * opened * (2 - opened))
    for inset in range(width):
        colour = FOLD[inset % len(FOLD)] if inset else ORANGE
        for x in (width - 1 - inset, SCREEN - width + inset):
            pyxel.line(x, 0, x, FLOOR_Y - 1 - inset // 3 % 2, colour)
    for radius, colour in ((10, BLACK), (9, YELLOW), (8, PLUM), (6, RED)):
        for x in range(0, SCREEN + 1, 16):
            pyxel.circ(x, -1, radius, colour)


def audience(ticks: int, is_cheering: bool) -> None:
    """Two rows of ghosts, seen from behind."""
    for row, (colour, y) in enumerate(((NAVY, 111), (SLATE, 117))):
        for seat, x in enumerate(range(5 - 6 * row, SCREEN + 6, 12)):
            top = y - (scenery.hop(2 * ticks + 17 * seat + 9 * row) * 3 // 4 if is_cheering else 0)
            pyxel.circ(x, top - 1, 4, LAVENDER if row else SLATE)
            pyxel.circ(x, top, 4, colour)
            pyxel.rect(x - 4, top, 9, 12, colour)
