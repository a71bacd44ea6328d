"""Who leaves the ghost house, and when: by the clock, or by the arcade's pellet counters."""

from .ghost import REST_TICKS, WAITING, Ghost
from .levels import Level
from .targets import BLINKY, CLYDE

SHARED_LIMITS = (0, 7, 17, 32)  # by persona


class House:
    """One lasts a level, since the ghosts' own pellet counts outlive a death."""

    def __init__(self, level: Level, dot_counters: bool, ghosts: int) -> None:
        self.level = level
        self.dot_counters = dot_counters
        self.limits = (0, level.pinky_dot_limit, level.inky_dot_limit, level.clyde_dot_limit)
        self.counts = (0,) * ghosts
        self.shared: int | None = None  # the count that replaces them after a death
        self.idle = 0  # ticks since a pellet was eaten
        self.waiting: tuple[int, ...] = ()  # ghost indexes, the next to leave first
        self.elroy_held = False  # after a death, Blinky is calm until Clyde is out

    def start_life(self, ghosts: list[Ghost], after_death: bool) -> None:
        inside = [ghost for ghost in ghosts if ghost.state == WAITING]
        self.waiting = tuple(ghost.index for ghost in inside)
        self.idle = 0
        self.shared = 0 if after_death else None
        self.elroy_held = after_death and any(ghost.persona == CLYDE for ghost in inside)
        for place, ghost in enumerate(inside, 1):
            # A crowd is out as soon as three would be.
            ghost.rest = self.level.release_frames * place * 3 // max(3, len(inside))

    def admit(self, ghost: Ghost) -> None:
        ghost.state, ghost.rest = WAITING, REST_TICKS
        self.waiting = tuple(sorted((*self.waiting, ghost.index)))

    def count_pellet(self, ghosts: list[Ghost]) -> None:
        self.idle = 0
        if self.shared is not None:
            self.shared += 1
            return
        for index in self.waiting:
            if ghosts[index].persona != BLINKY:
                self.counts = tuple(n + (i == index) for i, n in enumerate(self.counts))
                return

    def tick(self, ghosts: list[Ghost]) -> None:
        if self.dot_counters:
            self._check_counters(ghosts)
            return
        for index in self.waiting:
            ghosts[index].rest -= 1
            if ghosts[index].rest <= 0:
                self._release(ghosts[index])

    def _check_counters(self, ghosts: list[Ghost]) -> None:
        if self.idle >= self.level.no_dot_frames:
            self.idle = 0
            if self.waiting:
                self._release(ghosts[self.waiting[0]])
        self.idle += 1
        for index in self.waiting:
            ghost = ghosts[index]
            if ghost.persona == BLINKY:
                self._release(ghost)
            elif self.shared is None:
                if self.counts[index] >= self.limits[ghost.persona]:
                    self._release(ghost)
                return
            elif self.shared == SHARED_LIMITS[ghost.persona]:
                if ghost.persona == CLYDE:
                    self.shared = None
                else:
                    self._release(ghost)

    def _release(self, ghost: Ghost) -> None:
        self.waiting = tuple(index for index in self.waiting if index != ghost.index)
        ghost.rest = 0
        ghost.release()
        if ghost.persona == CLYDE:
            self.elroy_held = False
