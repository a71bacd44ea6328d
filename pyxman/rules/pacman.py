"""How Pac-Man turns and moves."""

from ..directions import ACROSS, DOWN, LEFT, OPPOSITE, RIGHT
from .actor import Actor
from .maze import Maze
from .steering import Steering, Style
from .units import FULL_STEP, moved, to_centre


class PacMan(Actor):
    """He runs on until a wall stops him."""

    def __init__(self, maze: Maze, style: Style) -> None:
        super().__init__(maze.player, LEFT)
        self.steering = Steering(style)
        self.stalled_until = 0  # by the life's clock: the end of the pause after a pellet
        self.travelled = 0
        self.halted = False

    def move(self, maze: Maze, speed: int, clock: int) -> None:
        if self.steering.wishes:
            self._steer(maze)
        if clock <= self.stalled_until:
            return
        self.effort += speed
        while self.effort >= FULL_STEP:
            self.effort -= FULL_STEP
            self._step(maze)

    def _steer(self, maze: Maze) -> None:
        """Take the best wish that is open. Any point of a cell will do, which cuts corners."""
        steering, heading, exits = self.steering, self.heading, maze.exits(self.cell)
        for wish in steering.wishes:
            turning_back = wish is OPPOSITE[heading]
            if turning_back:
                possible = wish in exits or to_centre(self.point, wish) > 0
            else:
                possible = wish in exits and (
                    wish is heading or steering.reaches(wish, to_centre(self.point, heading))
                )
            if possible:
                self.heading = wish
                if wish is steering.tap:
                    steering.tap_taken = True
                    if turning_back:
                        steering.forget_tap()
                return

    def _goes_on(self, maze: Maze) -> bool:
        """Whether he leaves this cell's centre."""
        return self.heading in maze.exits(self.cell)

    def _step(self, maze: Maze) -> None:
        """One unit ahead, and one toward the middle of the lane after a cut corner."""
        point, cell = self.point, self.cell
        if to_centre(point, self.heading) or self._goes_on(maze):
            point = moved(point, self.heading)
        sideways = DOWN if self.heading in ACROSS else RIGHT
        if off_lane := to_centre(point, sideways):
            point = moved(point, sideways, 1 if off_lane > 0 else -1)
        self.halted = point == self.point
        if not self.halted:
            self.place(maze.wrap(point))
            self.travelled += 1
            if self.steering.tap is not None:
                self.steering.travel(self.cell != cell)


class CabinetPacMan(PacMan):
    """The arcade's: the stick is read before each step, and never while he stands still."""

    def move(self, maze: Maze, speed: int, clock: int) -> None:
        if clock > self.stalled_until:
            self.effort += speed
        while self.effort >= FULL_STEP:
            self.effort -= FULL_STEP
            self._steer(maze)
            self._step(maze)


class SteppingPacMan(PacMan):
    """He stops on every cell's centre, and waits for a key."""

    def __init__(self, maze: Maze, style: Style) -> None:
        super().__init__(maze, style)
        self.parked = True

    def _steer(self, maze: Maze) -> None:
        """Set off for a neighbouring cell, or turn back between two."""
        steering = self.steering
        if to_centre(self.point, self.heading):
            choices = [wish for wish in steering.wishes[:1] if wish is OPPOSITE[self.heading]]
        elif self.parked:
            choices = [wish for wish in steering.wishes if wish in maze.exits(self.cell)]
            steering.forget_tap()
            self.parked = not choices
        else:
            return
        if choices:
            self.heading = choices[0]
            steering.forget_tap()

    def _goes_on(self, maze: Maze) -> bool:
        return not self.parked and super()._goes_on(maze)

    def _step(self, maze: Maze) -> None:
        super()._step(maze)
        if not self.halted:
            self.parked = True


def new_pacman(maze: Maze, style: Style, steers_by_step: bool) -> PacMan:
    if style is Style.STEP:
        return SteppingPacMan(maze, style)
    return CabinetPacMan(maze, style) if steers_by_step else PacMan(maze, style)
