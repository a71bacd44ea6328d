"""An example of a mod with a button. A game has the button if one of its mods has `press`."""

import pyxel

from pyxman import Game, Mod, Pen

REACH = 2  # cells
PUFF_TICKS, REST_TICKS = 16, 360  # there are 60 ticks in a second


class Dust(Mod):
    """The hero shakes dust from its wings, and the enemies nearby stop to sneeze."""

    hint = "Your dust stops ghosts"

    def new_life(self, game: Game) -> None:
        self.since_puff = REST_TICKS

    def press(self, game: Game) -> None:
        if self.since_puff < REST_TICKS:
            return
        self.since_puff = 0
        game.sound("c4 g3 e3", tones="n", volumes="432")
        x, y = game.player.cell
        for ghost in game.ghosts:
            if (ghost.cell[0] - x) ** 2 + (ghost.cell[1] - y) ** 2 <= REACH**2:
                game.stun(ghost, 90)

    def tick(self, game: Game) -> None:
        self.since_puff += 1

    def draw_over(self, game: Game, pen: Pen) -> None:
        if self.since_puff < PUFF_TICKS:
            radius = REACH * pen.size * self.since_puff // PUFF_TICKS
            pyxel.circb(*pen.xy(game.player), radius, 15)

    def status(self, game: Game) -> str:
        return "DUST READY" if self.since_puff >= REST_TICKS else ""
