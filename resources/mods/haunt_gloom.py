"""Each floor is darker than the last: away from him, the walls lose a shade. Pellets never do."""

import pyxel

from pyxman import Game, Mod, Pen

LIGHT, LIGHT_LOST = 12, 1  # in cells: how far the light reaches, and how much less on each floor
LEAST_LIGHT = 3
DARKER = {2: 1, 3: 1, 4: 2, 5: 1, 6: 13, 8: 2, 9: 4, 10: 4, 11: 3, 12: 13, 13: 5, 14: 2}
HOLE = 10  # no darker shade is this colour, so it can mark where the light falls

SHADE = pyxel.Image(128, 128)


class Gloom(Mod):
    def draw(self, game: Game, pen: Pen) -> None:
        if game.level == 1 or game.won:
            return
        radius = max(LIGHT - LIGHT_LOST * game.level, LEAST_LIGHT) * pen.size
        for colour, darker in DARKER.items():
            SHADE.pal(colour, darker)
        SHADE.blt(0, 0, pyxel.screen, 0, 0, 128, 128)
        SHADE.pal()
        for beyond, share in ((6, 0.5), (0, 1)):
            SHADE.dither(share)
            SHADE.circ(*pen.xy(game.player), radius + beyond, HOLE)
        pyxel.blt(0, 0, SHADE, 0, 0, 128, 128, HOLE)
