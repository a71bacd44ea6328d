"""Warps: whoever steps on a pad comes out of its twin. A ghost comes out dizzy.

Draw each of `a`, `b`, `c` and `d` twice, or not at all. A pair feels best if he can come out
going the way that he went in.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

DIZZY_TICKS = 70
NEAR = 6  # steps; a ghost this close to the pad was on his heels
BONUS_PELLETS = 5  # he must eat these between bonuses, so hopping to and fro earns nothing
TRAIL_TICKS = 24
PADS_U, PADS_V, FRAMES = 32, 120, 3  # in the sheet, each pair's frames follow the last pair's
COLOURS = {"a": 9, "b": 11, "c": 12, "d": 13}  # the first is not blue, as so many walls are


class Warps(Mod):
    symbols = "abcd"
    local = True
    icon = (PADS_U, PADS_V)
    hint = "Warp from pad to pad"

    def new_level(self, game: Game) -> None:
        self.twins: dict[Cell, Cell] = {}
        for symbol in self.symbols:
            pads = game.cells(symbol)
            if len(pads) == 2:
                self.twins |= {pads[0]: pads[1], pads[1]: pads[0]}
        self.bonus_at = game.pellets_left
        self.last_pad: Cell | None = None  # the one that he last went into
        self.last_tick = 0

    def links(self, game: Game) -> list[tuple[Cell, Cell]]:
        return list(self.twins.items())

    def enter(self, game: Game, actor: Actor) -> None:
        twin = self.twins.get(actor.cell)
        if not twin or (not actor.is_player and actor.cell == game.player.cell):
            return  # a ghost stays to catch him on a pad, or it would be a safe place to stand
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
        left_behind = hunters_near(game, pad)
        if left_behind and not hunters_near(game, twin) and game.pellets_left <= self.bonus_at:
            self.bonus_at = game.pellets_left - BONUS_PELLETS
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


def hunters_near(game: Game, pad: Cell) -> int:
    """How many dangerous ghosts could walk to a pad in a few steps."""
    near = {pad}
    for _ in range(NEAR):
        near |= {game.beside(cell, way) for cell in near for way in game.ways(cell)}
    return sum(
        ghost.cell in near and ghost.state in ("chase", "scatter") and not ghost.stunned
        for ghost in game.ghosts
    )
