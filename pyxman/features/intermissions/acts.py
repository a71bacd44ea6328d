"""The three intermissions, and the scene that plays one. An act is drawn from its tick alone."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import LAVENDER, SILVER, WHITE, YELLOW
from ...console.video.stage import FLOOR_Y, STAND_Y, draw_stage
from ...directions import DOWN, LEFT, RIGHT, UP
from ...games.cart import cart
from ...games.words import reword
from ...rules.targets import BLINKY, INKY, PINKY
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene

TUNE = 2
CHERRIES = 0


def second_helpings(tick: int) -> None:
    """Pac-Man grows with every pellet, until Blinky thinks better of it."""
    beat = tick // 8
    x = -10 + min(tick, 220) // 2 - max(tick - 300, 0)
    pellets = range(24, 101, 15)
    eaten = sum(dot <= x for dot in pellets) if tick < 300 else len(pellets)
    for dot in pellets[eaten:]:
        sprites.item(dot, STAND_Y, sprites.POWER)
    radius = 6 + 3 * eaten
    chomp = 0 if 220 <= tick < 280 else tick // 4
    sprites.big_pac(x, FLOOR_Y - 1 - radius, radius, 1 if tick < 250 else -1, chomp)
    blinky = -60 + min(tick, 240) // 2 - max(tick - 290, 0) * 5 // 4
    if tick < 270:
        sprites.big_persona(blinky, STAND_Y, BLINKY, RIGHT if tick < 245 else UP, beat)
    else:
        sprites.big_frightened(blinky + (tick & 2 if tick < 290 else 0), STAND_Y, tick // 4)
    if 252 < tick < 290:
        text.bold_centred(STAND_Y - 18, "!", WHITE, blinky)


def the_pincer(tick: int) -> None:
    """Pinky and Inky close in from both sides, and Pac-Man is no longer there."""
    beat, crash = tick // 8, 200
    gap = max(crash - tick, 0) * 3 // 4 + 7 if tick < crash else min(7 + (tick - crash), 24)
    air = tick - crash + 30
    hop = max(air * (90 - air), 0) // 50
    stroll = max(tick - 330, 0)
    x = min(-10 + tick, 64)
    facing = -1 if 100 < tick < 135 else 1
    leap = max(stroll * (70 - stroll), 0) // 50
    chomp = tick // 4 if stroll or x < 64 else 0
    sprites.big_pac(x + stroll * 2 // 3, STAND_Y + 1 - hop - leap, 6, facing, chomp)
    dazed = tick >= crash
    for part, side in ((PINKY, -1), (INKY, 1)):
        persona = part % len(cart().cast)  # a small cast doubles up
        look = (tick // 8) % 4 if dazed else LEFT if side > 0 else RIGHT
        sprites.big_persona(64 + side * gap, STAND_Y, persona, look, 0 if dazed else beat)
        for star in range(2 if dazed else 0):
            angle = tick * 8 + star * 180
            star_x = 64 + side * gap + round(7 * pyxel.cos(angle))
            sprites.item(star_x, STAND_Y - 12 + round(2 * pyxel.sin(angle)), sprites.STAR)
    if crash <= tick < crash + 24:
        text.bold_centred(STAND_Y - 22, "BONK!", WHITE)


def the_new_ghost(tick: int) -> None:
    """Under a sheet Pac-Man passes for a ghost, until he comes to a cherry."""
    beat, found, flight = tick // 8, 230, 330
    march = min(tick, found) * 2 // 3 - 14
    run = max(tick - flight, 0)
    size = len(cart().cast)
    for persona in range(size):
        ahead = size - 1 - persona  # how many ghosts march between this one and him
        x = march - 71 + 17 * ahead - max(run - 10, 0) * 5 // 4
        look = LEFT if tick > found + 20 + 12 * ahead else RIGHT
        look = DOWN if flight - 20 < tick < flight else look
        sprites.big_persona(x, STAND_Y, persona, look, beat)
    x = march - 98 - run * 3 // 2
    if tick < found + 10:
        sprites.item(50, STAND_Y + 3, CHERRIES)
    if tick < found:
        sprites.pac(x, STAND_Y + 4, RIGHT, tick // 4)  # only his underside shows
        sprites.big_ghost(x, STAND_Y - 1, SILVER, RIGHT, beat)
    else:
        chomp = tick // 4 if run or tick < found + 30 else 0
        sprites.big_pac(x, STAND_Y + 1, 6, -1 if run else 1, chomp)
        sprites.big_ghost(march - 98, STAND_Y - (tick - found) * 2, SILVER, DOWN, tick // 4)
    if flight - 40 < tick < flight:
        text.bold_centred(STAND_Y - 18, "!?", WHITE, march - 71)


class Act(NamedTuple):
    number: str
    title: str
    draw: Callable[[int], None]


_THIRD = Act("ACT III", "THE NEW GHOST", the_new_ghost)
# An act follows each of these levels, as in the arcade.
ACTS = {
    2: Act("ACT I", "SECOND HELPINGS", second_helpings),
    5: Act("ACT II", "THE PINCER", the_pincer),
    9: _THIRD,
    13: _THIRD,
    17: _THIRD,
}


class Intermission(Interlude):
    length = 480  # the tune plays twice in this time

    def __init__(self, back: Scene, level: int, tile_set: int = 0) -> None:
        super().__init__(back)
        self.act, self.tile_set = ACTS[level], tile_set

    def enter(self) -> None:
        self.console.sound.music(TUNE, loop=True)

    def draw(self) -> None:
        draw_stage(self.tile_set)
        text.small_centred(14, self.act.number, LAVENDER)
        text.bold_centred(23, reword(self.act.title), YELLOW)
        self.act.draw(self.ticks)
        frames.footer(self.controls, "", "SKIP")
