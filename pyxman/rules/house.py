"""Who leaves the ghost house, and when. A house lasts a level."""

from ..copyable import Copyable
from .difficulty import Difficulty
from .ghost import WAITING, Ghost
from .targets import BLINKY, CLYDE

SHARED_LIMITS = (0, 7, 17, 32)  # after a death: the pellets that let out each ghost of the cast
FOLLOWER_SHARE = 4  # a ghost after the fourth waits for this many times fewer pellets than he did


class House(Copyable):
    """Lets the ghosts out by the clock."""

    def __init__(self, difficulty: Difficulty, cast_size: int) -> None:
        self.difficulty, self.cast_size = difficulty, cast_size
        self.elroy_held = False  # after a death, Blinky is calm until Clyde is out

    def start_life(self, ghosts: list[Ghost], after_death: bool) -> None:
        inside = waiting(ghosts)
        self.elroy_held = after_death and any(ghost.persona == CLYDE for ghost in inside)
        for place, ghost in enumerate(inside, 1):
            # However many there are, the last is out by the time that the third would be.
            ghost.rest = self.difficulty.release_frames * place * 3 // max(3, len(inside))

    def count_pellet(self, ghosts: list[Ghost]) -> None:
        """Pac-Man has eaten a pellet."""

    def tick(self, ghosts: list[Ghost]) -> None:
        for ghost in ghosts:
            if ghost.state is WAITING:
                ghost.rest -= 1
                if ghost.rest <= 0:
                    self._release(ghost)

    def _release(self, ghost: Ghost) -> None:
        ghost.release()
        if ghost.persona == CLYDE:
            self.elroy_held = False


class CountingHouse(House):
    """As in the arcade: it lets ghosts out as pellets are eaten, or after a while with none."""

    def __init__(self, difficulty: Difficulty, cast_size: int) -> None:
        super().__init__(difficulty, cast_size)
        pinky, inky = difficulty.pinky_dot_limit, difficulty.inky_dot_limit
        clyde = difficulty.clyde_dot_limit
        self.limits = (0, pinky, inky, clyde, clyde // FOLLOWER_SHARE)
        self.counts: dict[int, int] = {}  # pellets counted for each ghost, by its index
        self.shared: int | None = None  # after a death, one count for all takes their place
        self.idle = 0  # ticks since a pellet was eaten

    def start_life(self, ghosts: list[Ghost], after_death: bool) -> None:
        super().start_life(ghosts, after_death)
        self.idle = 0
        self.shared = 0 if after_death else None

    def count_pellet(self, ghosts: list[Ghost]) -> None:
        self.idle = 0
        if self.shared is not None:
            self.shared += 1
            if self.cast_size <= CLYDE and self.shared == SHARED_LIMITS[CLYDE]:
                self.shared = None  # there is no Clyde to end it
            return
        for ghost in waiting(ghosts):
            if ghost.persona != BLINKY:
                self.counts[ghost.index] = self.counts.get(ghost.index, 0) + 1
                return

    def tick(self, ghosts: list[Ghost]) -> None:
        if self.idle >= self.difficulty.no_dot_frames:
            self.idle = 0
            if inside := waiting(ghosts):
                self._release(inside[0])
        self.idle += 1
        for ghost in waiting(ghosts):
            if ghost.persona == BLINKY:
                self._release(ghost)
            elif self.shared is None:
                if self.counts.get(ghost.index, 0) >= self.limits[min(ghost.persona, CLYDE + 1)]:
                    self._release(ghost)
                return
            elif self.shared == SHARED_LIMITS[min(ghost.persona, CLYDE)]:
                if ghost.persona == CLYDE:
                    self.shared = None
                else:
                    self._release(ghost)


HOUSES = {"timer": House, "pellets": CountingHouse}


def waiting(ghosts: list[Ghost]) -> list[Ghost]:
    return [ghost for ghost in ghosts if ghost.state is WAITING]
