"""What Pac-Man and the ghosts have in common."""

from ..copyable import Copyable
from ..directions import Direction
from .units import Point, cell_of


class Mover(Copyable):
    def __init__(self, point: Point, heading: Direction) -> None:
        self.place(point)
        self.heading = heading
        self.effort = 0  # speed saved up toward the next step
        self.stunned = 0  # ticks left to stand still

    @property
    def in_maze(self) -> bool:
        """Whether it is out in the maze, where a mod can slow it, stun it or bar its way."""
        return True

    def place(self, point: Point) -> None:
        self.point, self.cell = point, cell_of(point)
