from pyxman import Mod


class Shop(Mod):
    """It keeps its pick under the hook's own name, as a maker might."""

    def new_level(self, game):
        game.offer("Shop", ["Hat", ("Cape", "Red", (0, 0)), "Wand"])

    def chosen(self, game, name):
        self.chosen = name
