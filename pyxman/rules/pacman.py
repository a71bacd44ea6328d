"""How Pac-Man turns and moves."""

from ..directions import DX, DY, LEFT, Cell
from .levels import FULL_STEP
from .maze import CENTRE_X, CENTRE_Y, Maze
from .steering import Steering


class PacMan:
    def __init__(self, maze: Maze, style: str) -> None:
        self.maze = maze
        self.x, self.y = maze.player
        self.heading = LEFT
        self.steering = Steering(style)
        self.stepwise = style == "step"
        self.parked = self.stepwise  # stepwise: waits on the next centre for a key
        self.effort = 0  # speed saved up toward the next step
        self.stall = 0  # ticks left of the pause after a pellet
        self.travelled = 0
        self.halted = False

    @property
    def cell(self) -> Cell:
        return self.x >> 3, self.y >> 3

    def move(self, speed: int) -> None:
        if self.steering.wishes:
            if self.stepwise:
                self._steer_stepwise()
            else:
                self._steer()
        if self.stall:
            self.stall -= 1
            return
        self.effort += speed
        while self.effort >= FULL_STEP:
            self.effort -= FULL_STEP
            self._step()

    def _to_centre(self, direction: int) -> int:
        """How far this cell's centre lies in that direction; negative once it is passed."""
        if direction & 1:
            return (CENTRE_X - (self.x & 7)) * DX[direction]
        return (CENTRE_Y - (self.y & 7)) * DY[direction]

    def _steer(self) -> None:
        """Take the best wish that is open. Any point of a cell will do, which cuts corners."""
        steering, heading = self.steering, self.heading
        exits = self.maze.tiles[self.y >> 3][self.x >> 3]
        for wish in steering.wishes:
            if wish == heading ^ 2:
                possible = bool(exits >> wish & 1) or self._to_centre(wish) > 0
            else:
                possible = bool(exits >> wish & 1) and (
                    wish == heading or steering.reaches(wish, self._to_centre(heading))
                )
            if possible:
                self.heading = wish
                if wish == steering.tap:
                    steering.tap_taken = True
                    if wish == heading ^ 2:
                        steering.forget_tap()
                return

    def _steer_stepwise(self) -> None:
        """Set off for a neighbouring cell, or turn back between two."""
        steering = self.steering
        if self._to_centre(self.heading):
            choices = [wish for wish in steering.wishes[:1] if wish == self.heading ^ 2]
        elif self.parked:
            exits = self.maze.exits(self.cell)
            choices = [wish for wish in steering.wishes if exits >> wish & 1]
            steering.forget_tap()
            self.parked = not choices
        else:
            return
        if choices:
            self.heading = choices[0]
            steering.forget_tap()

    def _step(self) -> None:
        maze, x, y, heading = self.maze, self.x, self.y, self.heading
        # A step is one unit ahead, and one toward the middle of the lane after a cut corner.
        across_x, across_y = CENTRE_X - (x & 7), CENTRE_Y - (y & 7)
        ahead = not self.parked and maze.tiles[y >> 3][x >> 3] >> heading & 1
        if heading & 1:
            dx = DX[heading] if across_x or ahead else 0
            dy = across_y and (1 if across_y > 0 else -1)
        else:
            dx = across_x and (1 if across_x > 0 else -1)
            dy = DY[heading] if across_y or ahead else 0
        self.halted = not (dx or dy)
        if self.halted:
            return
        self.x, self.y = maze.wrap(x + dx, y + dy)
        self.travelled += 1
        self.parked = self.stepwise
        if self.steering.tap is not None:
            self.steering.travel(self.x >> 3 != x >> 3 or self.y >> 3 != y >> 3)
