"""Warps: whoever steps on a pad comes out of its twin. A ghost comes out dizzy.

Draw each of `a`, `b`, `c` and `d` twice, or not at all. A pair feels best if he can come out
going the way that he went in.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

DIZZY_TICKS = 70
NEAR = 4  # cells; a ghost this close to the pad was on his heels
TRAIL_TICKS = 24
PADS_U, PADS_V, FRAMES = 32, 120, 3  # in the sheet, each pair's frames follow the last pair's
COLOURS = {"a": 12, "b": 11, "c": 9, "d": 13}


class Warps(Mod):
    symbols = "abcd"
    icon = (PADS_U, PADS_V)
    hint = "Warp to the matching pad"

    def new_level(self, game: Game) -> None:
        self.twins: dict[Cell, Cell] = {}
        for symbol in self.symbols:
            pads = game.cells(symbol)
            if len(pads) == 2:
                self.twins |= {pads[0]: pads[1], pads[1]: pads[0]}
        self.paid_at = game.pellets_left
        self.last_pad: Cell | None = None  # the one that he last went into
        self.last_tick = 0

    def links(self, game: Game) -> list[tuple[Cell, Cell]]:
        return list(self.twins.items())

    def enter(self, game: Game, actor: Actor) -> None:
        twin = self.twins.get(actor.cell)
        if not twin:
            return
        ways = game.ways(twin)
        game.move(actor, twin, actor.heading if actor.heading in ways else ways[:1])
        if actor.is_player:
            self.last_pad, self.last_tick = actor.cell, game.ticks
            game.sound("c2 g2 c3 g3 c4 g4", "t", "566654", "s", 3)
            self.reward_escape(game, actor.cell, twin)
        else:
            game.stun(actor, DIZZY_TICKS)
            game.sound("g3 d3 e3 b2 c3 g2", "t", "4", "v", 4)

    def reward_escape(self, game: Game, pad: Cell, twin: Cell) -> None:
        """He must eat in between, so hopping to and fro earns nothing."""
        left_behind = hunters_near(game, pad)
        if left_behind and not hunters_near(game, twin) and game.pellets_left < self.paid_at:
            self.paid_at = game.pellets_left
            game.add_points(200 * left_behind, pad, "BYE")
            game.sound("c3 g3 c4 r g4 e4 e4", "tttpppp", "6660553", "sssnnnf", 5)

    def draw(self, game: Game, pen: Pen) -> None:
        frame = game.ticks // (24 if pen.calm else 8) % FRAMES
        for pad in self.twins:
            pair = self.symbols.index(game.symbol(pad) or "a")
            pen.sprite(pad, PADS_U + 8 * (pair * FRAMES + frame), PADS_V)
        if self.last_pad and game.ticks - self.last_tick < TRAIL_TICKS:
            self.draw_trail(game, pen, self.last_pad)

    def draw_trail(self, game: Game, pen: Pen, pad: Cell) -> None:
        """Beads fly to the twin, and a ring closes on him, so that the eye finds him at once."""
        done = (game.ticks - self.last_tick) / TRAIL_TICKS
        colour = COLOURS[game.symbol(pad) or "a"]
        (x, y), (to_x, to_y) = pen.xy(pad), pen.xy(self.twins[pad])
        for bead in range(int(done * 16), 16):
            pyxel.circ(x + (to_x - x) * bead / 16, y + (to_y - y) * bead / 16, 1, colour)
        pyxel.circb(*pen.xy(game.player), 5 + 12 * (1 - done) ** 2, colour)


def hunters_near(game: Game, cell: Cell) -> int:
    return sum(
        abs(ghost.cell[0] - cell[0]) + abs(ghost.cell[1] - cell[1]) <= NEAR
        for ghost in game.ghosts
        if ghost.state in ("chase", "scatter") and not ghost.stunned
    )
