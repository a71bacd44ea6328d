"""Turnstiles: he pushes through, and one swings shut behind him. Ghosts must go round.

Draw a post `+` in the middle of 3x3 cells of floor. Its arms are `|` above and below it, or `=`
on either side. The four cells beside the post are its lanes, and the arms always shut two.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
BACK = {"L": "R", "R": "L", "U": "D", "D": "U"}
SWING_TICKS = 10
SLAM_TICKS = 75  # a ghost that follows him this soon runs into the arm
STUN_TICKS = 75
POST_SPRITE = (8, 120)
BROWN, WHITE, PEACH = 4, 7, 15


class Turnstiles(Mod):
    symbols = "|=+"
    icon = (0, 120)
    hint = "Gates shut behind you"

    def new_life(self, game: Game) -> None:
        self.posts = frozenset(game.cells("+"))
        self.shut = frozenset(game.cells("|="))
        self.swings: dict[Cell, tuple[int, int]] = {}  # when each post last turned, and which way
        self.came_from = game.player.cell
        self.slam_cell, self.slam_until = self.came_from, 0  # where a follower hits the arm
        self.paid_at = game.pellets_left

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        if not self.posts:
            return False
        (x, y), (dx, dy) = actor.cell, STEPS[way]
        ahead = x + dx, y + dy
        return ahead in self.posts or (ahead in self.shut and not actor.is_player)

    def enter(self, game: Game, actor: Actor) -> None:
        if not self.posts:
            return
        if actor.is_player:
            lane, self.came_from = self.came_from, actor.cell
            if actor.cell in self.shut:
                game.sound("c2 e2 g2", "p", "3", "s", 3)
                self.swing(game, actor.cell, actor.heading)
            elif lane not in self.shut and self.post_beside(lane):
                game.sound("g2 c1 c1", "pnn", "453", "nnf", 3)
                self.slam_cell = game.beside(lane, BACK[actor.heading])
                self.slam_until = game.clock + SLAM_TICKS
                self.swing(game, lane, actor.heading)
        elif actor.cell in self.shut:
            self.knock_back(game, actor)
        elif actor.cell == self.slam_cell and game.clock < self.slam_until:
            self.slam(game, actor)

    def post_beside(self, cell: Cell) -> Cell | None:
        return min(self.posts & around(cell), default=None)

    def swing(self, game: Game, lane: Cell, heading: str) -> None:
        """Give the post beside a lane a quarter turn, the way that he is going round it."""
        if post := self.post_beside(lane):
            dx, dy = STEPS[heading]
            is_clockwise = (lane[0] - post[0]) * dy > (lane[1] - post[1]) * dx
            self.swings[post] = game.ticks, 1 if is_clockwise else -1
            self.shut ^= around(post)
            for ghost in game.ghosts:
                if ghost.cell in self.shut and ghost.state != "eyes":
                    self.knock_back(game, ghost)

    def knock_back(self, game: Game, ghost: Actor) -> None:
        """An arm has swung into a ghost's lane, so put it out at the end that it came in by."""
        for way in BACK[ghost.heading] + "ULDR":
            if way in game.ways(ghost.cell) and not self.blocks(game, ghost, way):
                game.move(ghost, game.beside(ghost.cell, way))
                self.slam(game, ghost)
                return

    def slam(self, game: Game, ghost: Actor) -> None:
        if ghost.state == "frightened" or ghost.stunned:
            return
        game.stun(ghost, STUN_TICKS)
        game.sound("c1 g3 e3 g3 e3 c4", "nppppp", "654443", "nnnnnf", 5)
        if game.pellets_left < self.paid_at:  # he must eat in between, so dithering earns nothing
            self.paid_at = game.pellets_left
            game.add_points(200, ghost.cell, "SLAM")

    def draw(self, game: Game, pen: Pen) -> None:
        for post in self.posts:
            angle = 0.0 if (post[0] + 1, post[1]) in self.shut else 90.0
            if post in self.swings:
                began, spin = self.swings[post]
                angle -= 90 * spin * max(1 - (game.ticks - began) / SWING_TICKS, 0) ** 2
            x, y = pen.xy(post)
            dx, dy = pyxel.cos(angle), pyxel.sin(angle)
            reach = pen.size * 3 // 2 - 1
            for step in range(-reach, reach + 1):
                colour = WHITE if abs(step) // 2 % 2 else BROWN
                pyxel.rect(x + dx * step - 1, y + dy * step - 1, 3, 3, colour)
            pen.sprite(post, *POST_SPRITE)


def around(cell: Cell) -> frozenset[Cell]:
    return frozenset((cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values())
