"""Notices that nobody is playing. On a desktop, Pyxel cannot say that the window has lost focus."""

from ...games.run import Run
from ...rules.events import Event, Kind, kinds

PATIENCE_FRAMES = 8 * 60
LOOK_EVERY, LOOK_AHEAD = 20, 45  # frames, and ticks


class LeftAlone:
    """A player who walks away may lose the life in play, but never the next one."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.idle_frames = 0
        self.absent_since_death = False

    def reset(self) -> None:
        """Call whenever the player shows a sign of life."""
        self.idle_frames, self.absent_since_death = 0, False

    def hear(self, events: list[Event]) -> None:
        if Kind.CAUGHT in kinds(events):
            self.absent_since_death = True

    def wants_pause(self, moving: bool) -> bool:
        """Call in each frame with no key held. Only time in which the game is `moving` counts."""
        if not moving:
            return False
        looks = self.absent_since_death and self.idle_frames % LOOK_EVERY == 0
        self.idle_frames += 1
        return self.idle_frames > PATIENCE_FRAMES or (looks and self._is_about_to_die())

    def _is_about_to_die(self) -> bool:
        future = self.run.state.copy()
        return any(Kind.CAUGHT in kinds(future.tick(0)) for _ in range(LOOK_AHEAD))
