"""Each floor is darker than the last: the light round him shrinks. It never hides a pellet."""

from functools import lru_cache

import pyxel

from pyxman import Game, Mod, Pen

LIGHT, LEAST_LIGHT = 12, 4  # in cells; the light reaches one less on each floor
BLACK, CLEAR = 0, 7


class Gloom(Mod):
    def draw(self, game: Game, pen: Pen) -> None:
        if game.level == 1 or game.won:
            return
        (x, y), corner = pen.xy(game.player), pen.xy((0, 0))
        # The shade moves two pixels at a time, so the pellets stay in the gaps of its pattern.
        u, v = 128 - x // 2 * 2, 128 - y // 2 * 2 + (sum(corner) + 1) % 2
        radius = max(LIGHT - game.level, LEAST_LIGHT) * pen.size
        pyxel.blt(0, 0, shade(radius), u, v, 128, 128, CLEAR)


@lru_cache(maxsize=1)
def shade(radius: int) -> pyxel.Image:
    """A black chequer, twice the screen's size, with a soft hole in the middle."""
    image = pyxel.Image(258, 258)
    for reach, darkness in ((200, 0.5), (radius + 10, 0.25), (radius, 0)):
        image.dither(1)
        image.circ(128, 128, reach, CLEAR)
        image.dither(darkness)
        image.circ(128, 128, reach, BLACK)
    return image
