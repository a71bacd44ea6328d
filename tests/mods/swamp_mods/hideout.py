from pyxman import Mod


class Hideout(Mod):
    """No ghost can enter a hideout, for the first ten seconds of each life."""

    symbols = "%"

    def blocks(self, game, actor, way):
        there = game.beside(actor.cell, way)
        return not actor.is_player and game.symbol(there) == "%" and game.clock < 600
