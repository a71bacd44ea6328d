"""How Pac-Man turns and moves.

His `point` is in units, eight to a cell. Speeds are whole numbers too: each tick adds his speed to
his `effort`, and each `FULL_STEP` of effort moves him one unit. `to_centre(point, way)` says how
far ahead the centre of his cell is, going that way.
"""

from typing import Protocol

from ..directions import ACROSS, DOWN, LEFT, OPPOSITE, RIGHT, Direction
from .maze import Maze
from .mover import Mover
from .steering import Steering, Style
from .units import FULL_STEP, moved, to_centre


class Paths(Protocol):
    """Where he may go: wherever the maze is open, unless a mod bars the way."""

    @property
    def maze(self) -> Maze: ...

    def is_open(self, actor: Mover, way: Direction) -> bool: ...


class PacMan(Mover):
    """He runs on until a wall stops him."""

    def __init__(self, maze: Maze, style: Style) -> None:
        super().__init__(maze.player, LEFT)
        self.steering = Steering(style)
        self.stalled_until = 0  # in the arcade he stops after each pellet, until this tick
        self.travelled = 0  # in units; the picture works his mouth by it
        self.halted = False  # his last step went nowhere

    def move(self, paths: Paths, speed: int, clock: int) -> None:
        if self.steering.wishes:
            self._steer(paths)
        if clock <= self.stalled_until:
            return
        self.effort += speed
        while self.effort >= FULL_STEP:
            self.effort -= FULL_STEP
            self._step(paths)

    def _steer(self, paths: Paths) -> None:
        """Face the first way that the player wishes for and the maze allows."""
        steering = self.steering
        for wish in steering.wishes:
            if self._can_face(wish, paths):
                if wish is steering.tap:
                    steering.tap_taken = True
                    if wish is OPPOSITE[self.heading]:
                        steering.forget_tap()
                self.heading = wish
                return

    def _can_face(self, way: Direction, paths: Paths) -> bool:
        """He may turn anywhere in a cell, not only at its centre. That lets him cut corners."""
        is_open = paths.is_open(self, way)
        if way is OPPOSITE[self.heading]:  # he can always go back as far as the centre
            return is_open or (to_centre(self.point, way) > 0 and not self._is_barred(way, paths))
        if way is self.heading:
            return is_open
        return is_open and self.steering.reaches(way, to_centre(self.point, self.heading))

    def _is_barred(self, way: Direction, paths: Paths) -> bool:
        """Whether a mod, and not a wall, closes that way."""
        return way in paths.maze.exits(self.cell) and not paths.is_open(self, way)

    def _goes_on(self, paths: Paths) -> bool:
        """Whether he carries on from the centre of this cell, or stops there."""
        return paths.is_open(self, self.heading)

    def _step(self, paths: Paths) -> None:
        """Move one unit ahead. After a cut corner, also move one toward the middle of the lane."""
        point, cell = self.point, self.cell
        if to_centre(point, self.heading) or self._goes_on(paths):
            point = moved(point, self.heading)
        sideways = DOWN if self.heading in ACROSS else RIGHT
        if off_lane := to_centre(point, sideways):
            point = moved(point, sideways, 1 if off_lane > 0 else -1)
        self.halted = point == self.point
        if not self.halted:
            self.place(paths.maze.wrap(point))  # a tunnel brings him back in at the other side
            self.travelled += 1
            if self.steering.tap is not None:
                self.steering.travel(self.cell != cell)


class CabinetPacMan(PacMan):
    """As in the arcade: the stick is read before each step, and never while he is stalled."""

    def move(self, paths: Paths, speed: int, clock: int) -> None:
        if clock > self.stalled_until:
            self.effort += speed
        while self.effort >= FULL_STEP:
            self.effort -= FULL_STEP
            self._steer(paths)
            self._step(paths)


class CellByCellPacMan(PacMan):
    """For step steering: he stops on the centre of every cell, and waits for a key."""

    def __init__(self, maze: Maze, style: Style) -> None:
        super().__init__(maze, style)
        self.parked = True

    def _steer(self, paths: Paths) -> None:
        """Set off for a neighbouring cell, or turn back between two."""
        steering = self.steering
        if to_centre(self.point, self.heading):
            back = OPPOSITE[self.heading]
            turns_back = back in steering.wishes[:1] and not self._is_barred(back, paths)
            choices = [back] if turns_back else []
        elif self.parked:
            choices = [wish for wish in steering.wishes if paths.is_open(self, wish)]
            steering.forget_tap()
            self.parked = not choices
        else:
            return
        if choices:
            self.heading = choices[0]
            steering.forget_tap()

    def _goes_on(self, paths: Paths) -> bool:
        return not self.parked and super()._goes_on(paths)

    def _step(self, paths: Paths) -> None:
        super()._step(paths)
        if not self.halted:
            self.parked = True


def new_pacman(maze: Maze, style: Style, as_in_arcade: bool) -> PacMan:
    if style is Style.CELL_BY_CELL:
        return CellByCellPacMan(maze, style)
    return CabinetPacMan(maze, style) if as_in_arcade else PacMan(maze, style)
