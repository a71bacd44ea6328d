"""Who leaves the ghost house, and when. A house lasts a level."""

from ..part import Part
from .ghost import WAITING, Ghost
from .levels import Level
from .targets import BLINKY, CLYDE

SHARED_LIMITS = (0, 7, 17, 32)  # by persona


class House(Part):
    """Lets the ghosts out by the clock."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.elroy_held = False  # after a death, Blinky is calm until Clyde is out

    def start_life(self, ghosts: list[Ghost], after_death: bool) -> None:
        inside = waiting(ghosts)
        self.elroy_held = after_death and any(ghost.persona == CLYDE for ghost in inside)
        for place, ghost in enumerate(inside, 1):
            # A crowd is out as soon as three would be.
            ghost.rest = self.level.release_frames * place * 3 // max(3, len(inside))

    def count_pellet(self, ghosts: list[Ghost]) -> None:
        """Pac-Man has eaten one."""

    def tick(self, ghosts: list[Ghost]) -> None:
        for ghost in waiting(ghosts):
            ghost.rest -= 1
            if ghost.rest <= 0:
                self._release(ghost)

    def _release(self, ghost: Ghost) -> None:
        ghost.release()
        if ghost.persona == CLYDE:
            self.elroy_held = False


class CountingHouse(House):
    """The arcade's: it lets the ghosts out as pellets are eaten, or after a spell with none."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.limits = (0, level.pinky_dot_limit, level.inky_dot_limit, level.clyde_dot_limit)
        self.counts: dict[int, int] = {}  # by a ghost's index; they outlive a death
        self.shared: int | None = None  # the count that replaces them after one
        self.idle = 0  # ticks since a pellet was eaten

    def start_life(self, ghosts: list[Ghost], after_death: bool) -> None:
        super().start_life(ghosts, after_death)
        self.idle = 0
        self.shared = 0 if after_death else None

    def count_pellet(self, ghosts: list[Ghost]) -> None:
        self.idle = 0
        if self.shared is not None:
            self.shared += 1
            return
        for ghost in waiting(ghosts):
            if ghost.persona != BLINKY:
                self.counts[ghost.index] = self.counts.get(ghost.index, 0) + 1
                return

    def tick(self, ghosts: list[Ghost]) -> None:
        if self.idle >= self.level.no_dot_frames:
            self.idle = 0
            if inside := waiting(ghosts):
                self._release(inside[0])
        self.idle += 1
        for ghost in waiting(ghosts):
            if ghost.persona == BLINKY:
                self._release(ghost)
            elif self.shared is None:
                if self.counts.get(ghost.index, 0) >= self.limits[ghost.persona]:
                    self._release(ghost)
                return
            elif self.shared == SHARED_LIMITS[ghost.persona]:
                if ghost.persona == CLYDE:
                    self.shared = None
                else:
                    self._release(ghost)


HOUSES = {"timer": House, "pellets": CountingHouse}


def waiting(ghosts: list[Ghost]) -> list[Ghost]:
    return [ghost for ghost in ghosts if ghost.state is WAITING]
