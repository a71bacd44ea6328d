"""The ghosts that follow Pac-Man's exact path, until a power pellet stops them."""

from itertools import count, product
from typing import NamedTuple

from ...boards.board import CORRIDOR
from ...part import Part
from ...rules.maze import Maze
from ...rules.units import CELL, Point, cell_of, centre

LEAD = 11  # units from him to the first
SPACING = CELL // 2
JOIN_TICKS = 24  # one that has just joined is harmless for this long


class Car(NamedTuple):
    """One ghost of the train."""

    origin: Point  # where it slept, or was swept up
    joined: int  # the tick
    hunter: int | None = None  # the index of the hunter that it was


class Feast(NamedTuple):
    """What one power pellet has come to."""

    full: bool = False  # the train was
    began_west: bool = False
    points: int = 0
    last_bite: int = 0  # a tick
    bonus_won: bool = False


class Train(Part):
    def __init__(self, most: int) -> None:
        self.most = most
        self.cars: tuple[Car, ...] = ()  # from the front
        self.places: tuple[Point, ...] = ()  # of each
        self.path: tuple[Point, ...] = ()  # his, a unit a step, newest first
        self.blue = False
        self.lost: tuple[Point, ...] = ()  # the places of the last train that got away
        self.lost_at = 0

    def __len__(self) -> int:
        return len(self.cars)

    @property
    def full(self) -> bool:
        return len(self.cars) == self.most

    @property
    def following(self) -> bool:
        return bool(self.cars) and not self.blue

    def carries(self, hunter: int) -> bool:
        return hunter in [car.hunter for car in self.cars]

    def join(self, car: Car, place: int, leader: Point) -> None:
        """If it is full already, the last drops off."""
        self.cars = (*self.cars[:place], car, *self.cars[place:])[: self.most]
        self.path = self.path or (leader,)
        self._line_up()

    def follow(self, steps: tuple[Point, ...]) -> None:
        """He has passed through these points, newest first."""
        if steps and self.following:
            self.path = (steps + self.path)[: LEAD + SPACING * self.most]
            self._line_up()

    def touching(self, point: Point, reach: int) -> list[int]:
        x, y = point
        left, right = x - reach, x + reach
        return [
            n
            for n, (u, v) in enumerate(self.places)
            if left < u < right and abs(u - x) + abs(v - y) < reach
        ]

    def is_solid(self, place: int, now: int) -> bool:
        """Whether that one has taken its place behind him."""
        behind_him = LEAD + SPACING * place < len(self.path)
        return behind_him and now - self.cars[place].joined >= JOIN_TICKS

    def frighten(self, maze: Maze) -> None:
        """It stops. Any that a redraw has left inside a wall step out, to where he can eat them."""
        self.blue = bool(self.cars)
        self.places = tuple(_in_the_open(point, maze) for point in self.places)

    def remove(self, place: int) -> None:
        self.cars = self.cars[:place] + self.cars[place + 1 :]
        self.places = self.places[:place] + self.places[place + 1 :]
        if not self.cars:
            self.path, self.blue = (), False

    def disband(self, now: int) -> None:
        self.lost, self.lost_at = self.places, now
        self.cars = self.places = self.path = ()
        self.blue = False

    def _line_up(self) -> None:
        """Those for whom the path is still too short wait at its start."""
        places = self.path[LEAD::SPACING][: len(self.cars)]
        self.places = places + self.path[-1:] * (len(self.cars) - len(places))


def _in_the_open(point: Point, maze: Maze) -> Point:
    """The point, or the centre of the nearest corridor cell; of equals, the first as one reads."""
    if maze.board.at(cell_of(point)) in CORRIDOR:
        return point
    (x, y), board = cell_of(point), maze.board
    found = [(maze.across + maze.down, 0, 0)]  # how far, then the row and the column
    for reach in count(1):
        for dx, dy in product(range(-reach, reach + 1), repeat=2):
            cell = (x + dx) % board.width, (y + dy) % board.height
            if board.at(cell) in CORRIDOR:
                found.append((maze.gap(point, centre(cell)), cell[1], cell[0]))
        gap, row, column = min(found)
        if gap < CELL * reach + CELL // 2:  # no cell further out can be as near
            break
    return centre((column, row))
