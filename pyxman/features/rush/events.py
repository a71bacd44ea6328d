"""The kinds of event that a race adds to the usual ones."""

from enum import Enum, auto


class RushKind(Enum):
    WOKEN = auto()  # a sleeper has joined the train, as its `nth` ghost
    SWEPT_UP = auto()  # a hunter has joined the train
    TRAIN_FULL = auto()
    FULL_FEAST = auto()  # the last ghost of a full train has been eaten
    TRAIL_EATEN = auto()  # a half's pellets are all eaten, so the fruit has appeared
    REDRAWN = auto()
    HUNTER_COMING = auto()
    TROPHY = auto()  # the `nth` of bronze, silver and gold
    TIME_UP = auto()
