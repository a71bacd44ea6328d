"""A key opens the gates of its colour. A gem waits in each gateway, but not for long.

In a maze, the keys k, l and m open the gates (, [ and {. A shut gate stops ghosts too.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

KEYS, GATES = "klm", "([{"
COLOURS = (10, 11, 14)  # yellow, green and pink; the gem's sprite is yellow, and is recoloured
GEM_TICKS, GEM_POINTS = 180, 500  # everyone must open the gates, so the feat is to be quick
SINK_TICKS = 21  # how long a gate takes to sink into the floor
KEY_U, GATE_U, GEM_U = 200, 224, 248  # three keys, three gates and the gem, along one row
SHEET_V = 104


class Keys(Mod):
    symbols = KEYS + GATES
    local = True
    icon = (KEY_U, SHEET_V)
    hint = "Keys open gates. Grab gems"

    def new_level(self, game: Game) -> None:
        self.keys = {cell: n for n, key in enumerate(KEYS) for cell in game.cells(key)}
        self.gates = {cell: n for n, gate in enumerate(GATES) for cell in game.cells(gate)}

    def new_life(self, game: Game) -> None:
        self.opened: dict[Cell, tuple[int, int]] = {}  # gateways with a gem: which key, and when

    def enter(self, game: Game, actor: Actor) -> None:
        if not actor.is_player:
            return
        if actor.cell in self.keys:
            self.unlock(game, self.keys.pop(actor.cell))
        elif actor.cell in self.opened:
            _, when = self.opened.pop(actor.cell)
            if game.clock - when < GEM_TICKS:
                game.add_points(GEM_POINTS, actor.cell, "LOOT")
                game.sound("e3 g#3 b3 e4 b3 e4", "p", "4", "nnnnnf", 5)

    def unlock(self, game: Game, key: int) -> None:
        for cell in [cell for cell, lock in self.gates.items() if lock == key]:
            del self.gates[cell]
            self.opened[cell] = key, game.clock
        game.sound("b3 e4 r e1 d1 c1 b0 a0", "pppnnnnn", "44055443", "nfnnnnnf", 6)

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        return bool(self.gates) and game.beside(actor.cell, way) in self.gates

    def draw(self, game: Game, pen: Pen) -> None:
        for cell, (key, when) in self.opened.items():
            if (age := game.clock - when) < GEM_TICKS:
                draw_gem(pen, cell, key, age)
        for cell, key in self.gates.items():
            pen.sprite(cell, GATE_U + 8 * key, SHEET_V)
        for cell, key in self.keys.items():
            x, y = pen.xy(cell)
            bob = 0 if pen.calm else game.ticks // 20 % 2
            pyxel.blt(x - 3, y - 3 - bob, 0, KEY_U + 8 * key, SHEET_V, 7, 7, 0)


def draw_gem(pen: Pen, cell: Cell, key: int, age: int) -> None:
    """The gate sinks to show the gem, and a ring of sparks counts down the time to reach it."""
    x, y = pen.xy(cell)
    pyxel.pal(COLOURS[0], COLOURS[key])
    pen.sprite(cell, GEM_U, SHEET_V)
    pyxel.pal()
    if age < SINK_TICKS:
        sunk = 7 * age // SINK_TICKS
        pyxel.blt(x - 3, y - 3 + sunk, 0, GATE_U + 8 * key, SHEET_V, 7, 7 - sunk)
    for angle in range(0, 360 - 360 * age // GEM_TICKS, 15):
        pyxel.pset(x - 6 * pyxel.sin(angle), y - 6 * pyxel.cos(angle), COLOURS[key])
