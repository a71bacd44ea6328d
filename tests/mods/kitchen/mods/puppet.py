from pyxman import Mod

SCRIPT = {}  # a test puts functions here, by the name of a hook or the kind of an event


class Puppet(Mod):
    symbols = unseen = "?"

    def __init__(self):
        self.picks, self.presses = [], []

    def act(self, cue, game, *details):
        return SCRIPT[cue](game, *details) if cue in SCRIPT else None

    def new_level(self, game):
        self.act("new_level", game)

    def new_life(self, game):
        self.act("new_life", game)

    def press(self, game):
        self.presses.append(game.clock)
        self.act("press", game)

    def tick(self, game):
        self.act("tick", game)

    def enter(self, game, actor):
        self.act("enter", game)

    def hear(self, game, event):
        self.act(f"hear {event.kind}", game)

    def chosen(self, game, name):
        self.picks.append(name)
        self.act("chosen", game)

    def steer(self, game, ghost, ways):
        return self.act("steer", game, ghost, ways)

    def spares(self, game, ghost):
        return self.act("spares", game)

    def blocks(self, game, actor, way):
        return self.act("blocks", game, actor, way)
