"""Turnstiles: he pushes through one, and it swings shut behind him. Ghosts must go round.

Draw a post `+` in the middle of 3x3 cells of floor, with arms `|` above and below it, or `=` on
either side. The four cells beside the post are its lanes, and the arms always shut two of them.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
BACK = {"L": "R", "R": "L", "U": "D", "D": "U"}
SWING_TICKS = 12
# A ghost that only turned away would not look as if a door was slammed on it, so it is stunned.
SURPRISE_TICKS = 120  # for this long after a swing, ghosts run into the arms
STUN_TICKS = SURPRISE_TICKS  # no shorter, or a ghost would wake up and run into them again
BONUS_PELLETS = 5  # he must eat these between bonuses, so dithering in a gate earns nothing
GATE_SPRITE = (8, 120, 23, 5)  # where it is in the sheet, and its size


class Turnstiles(Mod):
    symbols = "|=+"
    local = True
    icon = (0, 120)
    hint = "Push gates. Ghosts can't"

    def new_life(self, game: Game) -> None:
        self.posts = frozenset(game.cells("+"))
        self.shut = frozenset(game.cells("|="))
        self.swings: dict[Cell, tuple[int, int]] = {}  # when each post last turned, and which way
        self.last_cell = game.player.cell
        self.bonus_at = game.pellets_left

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        (x, y), (dx, dy) = actor.cell, STEPS[way]
        ahead = x + dx, y + dy
        if ahead in self.shut and not actor.is_player:
            swing = self.swings.get(self.post_beside(ahead) or ahead)
            return not swing or game.ticks - swing[0] >= SURPRISE_TICKS
        return ahead in self.posts

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player:
            came_from, self.last_cell = self.last_cell, actor.cell
            # An arm gives way as he comes into its lane, and the next follows him as he leaves.
            self.swing(game, actor.cell if actor.cell in self.shut else came_from, actor.heading)
        elif actor.cell in self.shut:
            self.slam(game, actor)

    def post_beside(self, cell: Cell) -> Cell | None:
        return min(self.posts & around(cell), default=None)

    def swing(self, game: Game, lane: Cell, heading: str) -> None:
        """Give any post beside this cell a quarter turn, the way that he is going round it."""
        if post := self.post_beside(lane):
            dx, dy = STEPS[heading]
            is_clockwise = (lane[0] - post[0]) * dy > (lane[1] - post[1]) * dx
            self.swings[post] = game.ticks, 1 if is_clockwise else -1
            self.shut ^= around(post)
            if lane in self.shut:
                game.sound("g2 c1 c1", "pnn", "453", "nnf", 3)
            else:
                game.sound("c2 e2 g2", "p", "5", "s", 3)
            for ghost in game.ghosts:
                if ghost.cell in self.shut and ghost.state != "eyes":
                    self.slam(game, ghost)

    def slam(self, game: Game, ghost: Actor) -> None:
        """A ghost and an arm have met: knock the ghost out of the lane, backwards if possible."""
        for way in BACK[ghost.heading] + "ULDR":
            cell = game.beside(ghost.cell, way)
            if way in game.ways(ghost.cell) and cell not in self.posts:
                game.move(ghost, cell)
                break
        game.stun(ghost, STUN_TICKS)
        game.sound("c1 g3 e3 g3 e3 c4", "nppppp", "654443", "nnnnnf", 5)
        if ghost.state != "frightened" and game.pellets_left <= self.bonus_at:
            self.bonus_at = game.pellets_left - BONUS_PELLETS
            game.add_points(200, ghost.cell, "SLAM")

    def draw(self, game: Game, pen: Pen) -> None:
        for post in self.posts:
            angle = 0.0 if (post[0] + 1, post[1]) in self.shut else 90.0
            if post in self.swings:
                began, spin = self.swings[post]
                angle -= 90 * spin * max(1 - (game.ticks - began) / SWING_TICKS, 0) ** 2
            x, y = pen.xy(post)
            pyxel.blt(x - 11, y - 2, 0, *GATE_SPRITE, 0, rotate=angle, scale=pen.size / 8)


def around(cell: Cell) -> frozenset[Cell]:
    return frozenset((cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values())
