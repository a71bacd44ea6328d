"""What to try for next, on the way to a first trophy. Milestones win nothing and are not stored."""

from enum import Enum, auto
from typing import NamedTuple

from ...rules.game import GameState
from ...rules.units import FPS
from .goal import Rush

TICKS_A_HALF = 6 * FPS  # a fair pace, by which a short race asks for fewer halves


class Measure(Enum):
    HALVES = auto()
    GHOSTS = auto()  # eaten on one power pellet


class Milestone(NamedTuple):
    measure: Measure
    needed: int
    title: str
    how: str  # one line of the small font, which has room for 28 letters

    def progress(self, rush: Rush) -> int:
        return rush.halves if self.measure is Measure.HALVES else rush.best_chain

    def is_possible(self, rush: Rush) -> bool:
        plan = rush.plan
        most = plan.ticks // TICKS_A_HALF if self.measure is Measure.HALVES else plan.full_train
        return self.needed <= most


MILESTONES = (
    Milestone(Measure.HALVES, 1, "CLEAR A HALF", "Eat the dots, then the fruit"),
    Milestone(Measure.GHOSTS, 1, "EAT YOUR TRAIN", "Eat a big dot and turn back"),
    Milestone(Measure.HALVES, 3, "CLEAR 3 HALVES", "Arrows lead to each fruit"),
    Milestone(Measure.GHOSTS, 5, "EAT A TRAIN OF 5", "Wake 5 before the big dot"),
    Milestone(Measure.HALVES, 6, "CLEAR 6 HALVES", "Steer before each corner"),
    Milestone(Measure.GHOSTS, 12, "EAT 12 IN A ROW", "Save the big dot for later"),
    Milestone(Measure.HALVES, 10, "CLEAR 10 HALVES", "Never cross your own train"),
    Milestone(Measure.GHOSTS, 18, "EAT 18 IN A ROW", "Turn back at the big dot"),
    Milestone(Measure.HALVES, 15, "CLEAR 15 HALVES", "Dodge: each hit slows you"),
    Milestone(Measure.GHOSTS, 24, "EAT 24 IN A ROW", "Power up with a full train"),
)


def next_milestone(game: GameState, rush: Rush) -> Milestone | None:
    """The first that this run missed. From half of bronze's score on, the goal is a trophy."""
    if 2 * game.score >= rush.plan.trophies[0]:
        return None
    missed = (each for each in MILESTONES if each.progress(rush) < each.needed)
    return next((each for each in missed if each.is_possible(rush)), None)
