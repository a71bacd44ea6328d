"""The look of the 1020-byte original: flat walls, 9-pixel cells and a drawn-on mouth."""

from math import atan2, sin, tau

import pyxel

from ...boards.board import WALL
from ...console.video.colours import BLACK, BLUE, LAVENDER, ORANGE, PINK, RED, WHITE, YELLOW
from ...console.video.layout import MARGIN
from ...console.video.pellet_layer import DOT_COLOUR, PelletLayer
from ...console.video.text import SCREEN
from .engine import CELL, ONE, PAC, OneK

GHOST_COLOURS = (RED, PINK, LAVENDER, ORANGE)  # Blinky, Pinky, Inky and Clyde
DISC = [(x, y) for y in range(-3, 4) for x in range(-3, 4) if abs(x) + abs(y) <= 4]


def draw_1k(game: OneK, layer: PelletLayer) -> None:
    pyxel.cls(BLUE)
    for y, row in enumerate(game.grid.rows):
        for x, symbol in enumerate(row):
            if symbol != WALL:
                pyxel.rect(CELL * x - 4, CELL * y - 4, CELL, CELL, BLACK)
    pyxel.pal(DOT_COLOUR, WHITE)
    layer.draw(-MARGIN, -MARGIN, (0, 0, SCREEN, SCREEN), WHITE)
    for actor in game.actors:
        x, y = (part // ONE for part in game.position(actor))
        if actor.who == PAC:
            _draw_pac(game, x, y, actor.heading)
        else:
            for dx, dy in DISC:
                pyxel.pset(x + dx, y + dy, GHOST_COLOURS[actor.who])
            pyxel.rect(x - 3, y, 7, 4, GHOST_COLOURS[actor.who])
            pyxel.pset(x - 2, y, WHITE)
            pyxel.pset(x + 2, y, WHITE)


def _draw_pac(game: OneK, x: int, y: int, heading: tuple[int, int]) -> None:
    """The mouth is a black wedge that chomps while he lives, and swallows him when he dies."""
    gape = game.frames_dead / 99 - sin(tau * game.clock / 9) / 7  # half the mouth's angle, in turns
    facing = atan2(heading[1], heading[0]) / tau
    for dx, dy in DISC:
        pyxel.pset(x + dx, y + dy, YELLOW)
    for dy in range(-4, 5):
        for dx in range(-4, 5):
            off = abs((atan2(dy, dx) / tau - facing + 0.5) % 1 - 0.5) if dx or dy else 0
            if dx * dx + dy * dy <= 16 and off <= gape + 1e-9:
                pyxel.pset(x + dx, y + dy, BLACK)
