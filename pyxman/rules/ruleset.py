"""All that tells one game's rules from another's. The rules never ask for a game by name."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from ..directions import Direction
from .collisions import SAME_CELL, TOUCH, Touch
from .house import House
from .levels import Level
from .maze import Maze
from .minds import MINDS, Mind
from .steering import Style
from .targets import BLINKY, CLYDE, INKY, PINKY, TargetRule, ambush, chase, flank, shy


class MazeSource(Protocol):
    """The mazes of a game."""

    def maze(self, level: int, seed: int) -> Maze: ...


class Ruleset(NamedTuple):
    """The defaults are Pocket's. resources/cart.toml describes each switch."""

    mazes: MazeSource
    levels: tuple[Level, ...]
    mind: Mind = MINDS["classic"]
    targets: tuple[TargetRule, ...] = (chase, ambush, flank, shy)  # for each ghost of the cast
    cast: tuple[int, ...] = (BLINKY, PINKY, INKY, CLYDE)  # repeats if the maze has more ghosts
    steering: Style = Style.HELD
    house: type[House] = House
    collisions: Touch = TOUCH
    lives: int = 3
    # For a goal that is not about clearing the maze: given a game and its ways out of the
    # player's cell, this puts them in the order in which the bot should try them.
    bot_guide: Callable[[Any, list[Direction]], list[Direction]] | None = None

    pellet_points: int = 10
    power_points: int = 50
    extra_life_points: int = 5000

    house_speed: int = 24
    eyes_speed: int = 90

    opening_ticks: int = 120
    ready_ticks: int = 75
    freeze_ticks: int = 30
    dying_ticks: int = 130
    clear_ticks: int = 142

    pellet_stalls: bool = False
    look_ahead: bool = False
    overflow: bool = False
    same_luck: bool = False
    instant_return: bool = False
    steers_by_step: bool = False
    prompt_exit: bool = False
    eyes_reverse: bool = False
    short_fright: bool = False

    @property
    def has_quirks(self) -> bool:
        return self.overflow or self.collisions is SAME_CELL

    def level(self, number: int) -> Level:
        return self.levels[min(number, len(self.levels)) - 1]
