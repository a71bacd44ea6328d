"""An example of a mod. Change it, or copy it to make a rule of your own."""

import pyxel

from pyxman import Actor, Game, Mod, Pen


class Webs(Mod):
    """The moth slips through a web, but a bat is stuck in it for a moment."""

    symbols = "*"  # its tile in a maze
    hint = "Webs catch bats"  # shown at READY

    def enter(self, game: Game, actor: Actor) -> None:
        if not actor.is_player and game.symbol(actor.cell) == "*":
            game.stun(actor, 60)  # ticks: there are 60 in a second
            game.add_points(50, actor.cell)
            game.sound("e3 c3 g2", tones="t", effects="v")

    def draw(self, game: Game, pen: Pen) -> None:
        reach = pen.size // 2 - 1
        for cell in game.cells("*"):
            x, y = pen.xy(cell)
            pyxel.circb(x, y, reach, 13)
            pyxel.line(x - reach, y - reach, x + reach, y + reach, 6)
            pyxel.line(x - reach, y + reach, x + reach, y - reach, 6)
