"""What a tick reports. Sound, effects and goals listen to these; the rules know of none of them."""

from enum import Enum, auto
from typing import NamedTuple

from .units import Point


class Kind(Enum):
    PELLET = auto()
    POWER = auto()
    GHOST_EATEN = auto()
    FRUIT_EATEN = auto()
    EXTRA_LIFE = auto()
    ELROY = auto()  # Blinky has sped up
    CAUGHT = auto()
    CLEARED = auto()
    LIFE_LOST = auto()  # the death is over: the next life begins, or the game has ended
    NEW_LEVEL = auto()
    # These come from mods.
    BONUS = auto()
    SOUND = auto()
    WON = auto()
    # These come from games/highlights.py, and change nothing.
    NEAR_MISS = auto()
    HIGH_SCORE = auto()


class TickEvent(NamedTuple):
    kind: Enum  # a Kind, or one of the kinds that a goal adds
    at: Point
    points: int = 0
    nth: int = 0  # its place in a series, from 1: such as the ghosts eaten on one power pellet
    words: str = ""  # for a bonus, what to show with it; for a sound, its notes


def kinds(events: list[TickEvent]) -> list[Enum]:
    return [event.kind for event in events]
