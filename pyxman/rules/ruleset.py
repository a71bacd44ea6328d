"""All that tells one game from another. The engine never asks which game is running."""

from collections.abc import Callable
from dataclasses import dataclass

from .levels import Level
from .maze import Maze
from .targets import BLINKY, CLYDE, INKY, PINKY


@dataclass(frozen=True)
class Ruleset:
    """The defaults are Pocket's."""

    maze_for: Callable[[int, int], Maze]  # from the level's number and the seed
    levels: tuple[Level, ...]
    mind: str = "classic"
    steering: str = "held"
    cast: tuple[int, ...] = (BLINKY, PINKY, INKY, CLYDE)  # repeats if the board has more ghosts
    lives: int = 3

    pellet_points: int = 10
    power_points: int = 50
    extra_life_points: int = 5000  # 0: no extra life

    house_speed: int = 24
    eyes_speed: int = 90

    # The lengths of the pauses, in ticks.
    opening_ticks: int = 120
    ready_ticks: int = 75
    freeze_ticks: int = 30
    dying_ticks: int = 130
    clear_ticks: int = 142

    pellet_stalls: bool = False  # eating stops Pac-Man for a moment
    look_ahead: bool = False  # ghosts decide one cell early
    dot_counters: bool = False  # pellets eaten, not time, let ghosts out of the house
    same_cell_hits: bool = False  # a collision is sharing a cell, not touching
    pass_through: bool = False  # with same_cell_hits: swapping cells is no collision
    overflow: bool = False  # "ahead" of a Pac-Man who faces up is also to his left
    same_luck: bool = False  # every life and level gets the same random numbers
    instant_return: bool = False  # an eaten ghost is home at once

    def level(self, number: int) -> Level:
        return self.levels[min(number, len(self.levels)) - 1]
