"""Notices that nobody is playing. On a desktop, Pyxel cannot say that the window has lost focus."""

from enum import Enum

from ..console.console import Console
from ..games.run import Run
from ..rules.events import Kind, kinds

PATIENCE_FRAMES = 8 * 60
LOOK_EVERY, LOOK_AHEAD = 20, 45  # frames, and ticks


class LeftAlone:
    """A player who walks away may lose the life in play, but never the next one."""

    def __init__(self, console: Console, run: Run) -> None:
        self.console, self.run = console, run
        self.idle_frames = 0
        self.absent_since_death = False

    def reset(self) -> None:
        self.idle_frames, self.absent_since_death = 0, False

    def hear(self, happened: list[Enum]) -> None:
        if Kind.CAUGHT in happened:
            self.absent_since_death = True

    def wants_pause(self, moving: bool) -> bool:
        """Call in each frame. Only time in which the game is `moving` counts."""
        controls = self.console.controls
        if controls.steering() or controls.busy or controls.last.touching:
            self.reset()
            return False
        if not (moving and self.console.pauses_when_idle):
            return False
        looks = self.absent_since_death and self.idle_frames % LOOK_EVERY == 0
        self.idle_frames += 1
        return self.idle_frames > PATIENCE_FRAMES or (looks and self._is_about_to_die())

    def _is_about_to_die(self) -> bool:
        future = self.run.state.copy()
        return any(Kind.CAUGHT in kinds(future.tick(0)) for _ in range(LOOK_AHEAD))
