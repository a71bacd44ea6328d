"""All that tells one game's rules from another's. The rules never ask for a game by name."""

from collections.abc import Callable
from itertools import cycle, islice
from typing import Any, NamedTuple, Protocol

from ..directions import ARROWS, BUTTON, Direction
from .collisions import SAME_CELL, TOUCH, Touch
from .difficulty import Difficulty
from .house import House
from .maze import USUAL_STARTS, Maze
from .minds import MINDS, Mind
from .steering import Style
from .targets import BLINKY, CLYDE, INKY, PINKY, TargetRule, ambush, chase, flank, shy


class MazeSource(Protocol):
    """The mazes of a game."""

    def maze(self, level: int, seed: int) -> Maze: ...


class Ruleset(NamedTuple):
    """The defaults are Pocket's. resources/cart.toml describes each switch."""

    mazes: MazeSource
    level_table: tuple[Difficulty, ...]
    mind: Mind = MINDS["classic"]
    # Each of these three has an item for every persona.
    names: tuple[str, ...] = ("blinky", "pinky", "inky", "clyde")
    targets: tuple[TargetRule, ...] = (chase, ambush, flank, shy)
    corners: tuple[int, ...] = (0, 1, 2, 3)  # places in CORNERS
    cast: tuple[int, ...] = (BLINKY, PINKY, INKY, CLYDE)  # the personas that play in every maze
    guests: tuple[int, ...] = ()  # those that play only in a maze with more than four starts
    ghost_count: int | None = None  # None leaves it to each maze
    mods: tuple[Any, ...] = ()  # each is a subclass of Mod
    steering: Style = Style.HELD
    house: type[House] = House
    collisions: Touch = TOUCH
    has_button: bool = False  # one of its mods has the hook `press`
    clears: str = "pellets"  # or "mod", if eating the last pellet does not end a maze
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

    def cast_in(self, maze: Maze) -> list[int]:
        """The persona of each ghost in a maze. If it has starts to spare, the cast repeats.

        A maze with the usual four starts gets the whole cast, whatever its size. In a maze with
        more, the last starts go to the game's guests.
        """
        starts, count = len(maze.starts), self.ghost_count
        if count is None:
            count = len(self.cast) if starts == USUAL_STARTS else starts
        guests = self.guests[: max(min(starts, count) - USUAL_STARTS, 0)]
        return [*islice(cycle(self.cast), count - len(guests)), *guests]

    @property
    def usable_keys(self) -> int:
        """The directions, and the action button in a game that has it."""
        return ARROWS | BUTTON if self.has_button else ARROWS

    def difficulty(self, level: int) -> Difficulty:
        return self.level_table[min(level, len(self.level_table)) - 1]
