"""The ghosts that follow Pac-Man's exact path, until a power pellet stops them."""

from functools import partial
from typing import NamedTuple

from ...boards.board import CORRIDOR
from ...copyable import Copyable
from ...rules.maze import Maze
from ...rules.units import CELL, Point, cell_of, centre

LEAD = 11  # the first ghost follows this many units behind Pac-Man
SPACING = CELL // 2
JOIN_TICKS = 24  # a ghost that has just joined is harmless for this long


class Car(NamedTuple):
    """One ghost of the train."""

    origin: Point  # where it slept, or was swept up
    joined: int  # the tick on which it joined the train
    hunter: int | None = None  # the ghost's index, if it was a hunter


class Feast(NamedTuple):
    """The eating of a train, from one power pellet on."""

    full: bool = False  # the train was full when the power pellet was eaten
    began_west: bool = False
    points: int = 0
    last_bite: int = 0  # the tick on which a ghost was last eaten
    bonus_won: bool = False


class Train(Copyable):
    def __init__(self, most: int) -> None:
        self.most = most
        self.cars: tuple[Car, ...] = ()  # the first is the nearest to Pac-Man
        self.places: tuple[Point, ...] = ()  # where each car is
        self.path: tuple[Point, ...] = ()  # the points that Pac-Man has passed, newest first
        self.frightened = False
        self.lost: tuple[Point, ...] = ()  # the places of the last train that got away
        self.lost_at = 0

    def __len__(self) -> int:
        return len(self.cars)

    @property
    def full(self) -> bool:
        return len(self.cars) == self.most

    @property
    def following(self) -> bool:
        return bool(self.cars) and not self.frightened

    def carries(self, hunter: int) -> bool:
        return any(car.hunter == hunter for car in self.cars)

    def join(self, car: Car, place: int, leader: Point) -> None:
        """Add a car at this place in the line. If the train is full, its last drops off."""
        self.cars = (*self.cars[:place], car, *self.cars[place:])[: self.most]
        self.path = self.path or (leader,)
        self._line_up()

    def follow(self, steps: tuple[Point, ...]) -> None:
        """Pac-Man has passed through these points, newest first."""
        if steps and self.following:
            self.path = (steps + self.path)[: LEAD + SPACING * self.most]
            self._line_up()

    def touching(self, point: Point, reach: int) -> list[int]:
        """The numbers of the cars that are within reach of a point."""
        x, y = point
        left, right = x - reach, x + reach
        return [
            n
            for n, (u, v) in enumerate(self.places)
            if left < u < right and abs(u - x) + abs(v - y) < reach
        ]

    def is_solid(self, place: int, now: int) -> bool:
        """Whether that car can hit Pac-Man, which it cannot until it is in line behind him."""
        behind_him = LEAD + SPACING * place < len(self.path)
        return behind_him and now - self.cars[place].joined >= JOIN_TICKS

    def frighten(self, maze: Maze) -> None:
        """Stop and turn blue. A car that a redraw has walled in steps out, to be eaten."""
        self.frightened = bool(self.cars)
        self.places = tuple(_in_the_open(point, maze) for point in self.places)

    def remove(self, place: int) -> None:
        self.cars = self.cars[:place] + self.cars[place + 1 :]
        self.places = self.places[:place] + self.places[place + 1 :]
        if not self.cars:
            self.path, self.frightened = (), False

    def disband(self, now: int) -> None:
        self.lost, self.lost_at = self.places, now
        self.cars = self.places = self.path = ()
        self.frightened = False

    def _line_up(self) -> None:
        """Space the cars along the path. Those that it is too short for wait at its start."""
        places = self.path[LEAD::SPACING][: len(self.cars)]
        self.places = places + self.path[-1:] * (len(self.cars) - len(places))


def _in_the_open(point: Point, maze: Maze) -> Point:
    """The point, or if it is in a wall, the centre of the nearest corridor cell."""
    if maze.board.at(cell_of(point)) in CORRIDOR:
        return point
    # Of cells that are equally near, this takes the first in reading order.
    return min(map(centre, maze.board.find(CORRIDOR)), key=partial(maze.gap, point))
