from pyxman import Mod


class Trapdoor(Mod):
    """Whoever steps on a trapdoor drops into the mud."""

    symbols = "@"

    def links(self, game):
        return [(door, game.cells("~")[0]) for door in game.cells("@")]

    def enter(self, game, actor):
        for door, landing in self.links(game):
            if actor.cell == door:
                game.move(actor, landing)
                game.stun(actor, 20)
