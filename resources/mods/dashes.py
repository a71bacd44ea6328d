"""Crossing an arrow its way shoots the player along the lane, and stuns the ghosts that he hits.

In a maze, < > ^ and v are arrows. Do not aim one past the house's door: a ghost that is still
coming out cannot be stunned.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

ARROWS = {"L": "<", "R": ">", "U": "^", "D": "v"}
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
SPEED, DASH_TICKS = 160, 48  # which is twelve cells, unless he turns or meets a wall
RECHARGE_TICKS = 240  # longer than a dash and a stun, so that no ghost can be kept down
STUN_TICKS = 150
REACH = 9  # in eighths of a cell: he hits a ghost just before it could catch him
HIT_POINTS, STRIKE_POINTS = 100, 500  # for the first ghost in a dash, and for each after it
ACROSS_U, DOWN_U, SHEET_V = 200, 224, 120  # each arrow has two lit frames, then a spent one
TRAIL = (7, 10, 10, 11, 11, 3, 3)  # colours, from his back to its tip


class Dashes(Mod):
    symbols = "<>^v"
    local = True
    icon = (ACROSS_U, SHEET_V)
    hint = "Dash through the ghosts"

    def new_level(self, game: Game) -> None:
        self.arrows = {cell: way for way, arrow in ARROWS.items() for cell in game.cells(arrow)}

    def new_life(self, game: Game) -> None:
        self.ready_at: dict[Cell, int] = {}  # when each arrow that he has used will work again
        self.way = ""  # of the dash, while there is one
        self.began = self.hits = 0

    def tick(self, game: Game) -> None:
        player = game.player
        cell, way = player.cell, player.heading
        if self.arrows.get(cell) == way and game.clock >= self.ready_at.get(cell, 0):
            self.ready_at[cell] = game.clock + RECHARGE_TICKS
            self.way, self.began, self.hits = way, game.clock, 0
            game.sound("c1 c2 c3 c4", "p", "5543", "sssf", 5)
        if self.way == way:
            for ghost in game.ghosts:
                if ghost.state in ("scatter", "chase") and is_hit(game, player, ghost):
                    self.bowl_over(game, ghost)
        if self.way != way or way not in game.ways(cell) or game.clock >= self.began + DASH_TICKS:
            self.way = ""

    def bowl_over(self, game: Game, ghost: Actor) -> None:
        game.stun(ghost, STUN_TICKS)
        if ghost.stunned:  # it was down already
            return
        self.hits += 1
        if self.hits == 1:
            game.add_points(HIT_POINTS, ghost.cell)
            game.sound("c3 g2 c2", "npp", "654", "nsf", 4)
        else:
            game.add_points(STRIKE_POINTS, ghost.cell, "STRIKE")
            game.sound("c3 c3 e3 g3 c4", "npppp", "65555", "nnnnf", 5)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        return SPEED if self.way and actor.is_player else usual

    def draw(self, game: Game, pen: Pen) -> None:
        for cell, way in self.arrows.items():
            is_spent = game.clock < self.ready_at.get(cell, 0)
            frame = 2 if is_spent else 0 if pen.calm else game.ticks // 10 % 2
            u = (ACROSS_U if way in "LR" else DOWN_U) + 8 * frame
            pen.sprite(cell, u, SHEET_V, -7 if way == "L" else 7, -7 if way == "U" else 7)
        if self.way:
            draw_trail(*pen.xy(game.player), self.way, game.clock - self.began)


def is_hit(game: Game, player: Actor, ghost: Actor) -> bool:
    """Whether a ghost is within reach, even through a tunnel, and is not behind him."""
    across, down = (
        (there - here + 4 * cells) % (8 * cells) - 4 * cells
        for here, there, cells in zip(player.point, ghost.point, game.size, strict=True)
    )
    dx, dy = STEPS[player.heading]
    return abs(across) + abs(down) < REACH and across * dx + down * dy > -4


def draw_trail(x: int, y: int, way: str, age: int) -> None:
    """Three streaks, which grow behind him as he leaves the arrow."""
    dx, dy = STEPS[way]
    for n, colour in enumerate(TRAIL[: age // 2]):
        for side, back in ((-2, 2 + 2 * n), (0, 3 + 3 * n), (2, 2 + 2 * n)):
            px, py = x - back * dx + side * dy, y - back * dy + side * dx
            pyxel.line(px, py, px - 2 * dx, py - 2 * dy, colour)
