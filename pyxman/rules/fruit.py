"""The fruit, which comes twice a level and does not stay."""

from typing import NamedTuple

from ..rng import Rng
from .difficulty import Difficulty
from .units import FPS, Point

DUE_AFTER = (70, 170)  # pellets eaten out of the arcade's 244; other mazes keep the proportion
LEAST_STAY = 9 * FPS  # it stays for this long, and up to a second more


class Fruit(NamedTuple):
    name: str
    points: int
    at: Point
    leaves: int  # the tick on which it goes, by the life's clock
    came: int | None = None  # by the same clock, if its stay is left to chance


def is_due(eaten: int, total: int) -> bool:
    return any(eaten == total * count // 244 for count in DUE_AFTER)


def new_fruit(row: Difficulty, at: Point, seed: int, clock: int) -> Fruit:
    return Fruit(row.fruit, row.fruit_points, at, leaving_time(seed, clock), clock)


def leaving_time(seed: int, clock: int) -> int:
    return clock + LEAST_STAY + Rng(seed, clock).below(FPS)
