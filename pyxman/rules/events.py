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
    # These come from games/moments.py, and change nothing.
    NEAR_MISS = auto()
    HIGH_SCORE = auto()

    # Against the clock
    WOKEN = auto()  # a sleeper joins the train
    SWEPT_UP = auto()  # a hunter does
    TRAIN_FULL = auto()
    FULL_FEAST = auto()  # the last of a full train is eaten
    TRAIL_EATEN = auto()  # so the fruit appears
    REDRAWN = auto()
    HUNTER_COMING = auto()
    TROPHY = auto()  # its `chain` is 0 for bronze, 1 for silver and 2 for gold
    TIME_UP = auto()


class Event(NamedTuple):
    kind: Kind
    at: Point
    points: int = 0
    chain: int = 0  # for a ghost: how many that makes on this power pellet; or in the train


def kinds(events: list[Event]) -> list[Kind]:
    return [event.kind for event in events]
