"""A screen between two mazes. Its picture depends on its own tick, and a press ends it."""

from ..console.controls import Button
from ..ui.scene import Scene


class Interlude(Scene):
    length: int | None = None  # in ticks, or None if it waits for a press

    def __init__(self, then: Scene) -> None:
        super().__init__(then.console)
        self.back: Scene = then
        self.ticks = 0

    @property
    def can_pause(self) -> bool:
        return self.length is not None

    @property
    def motion(self) -> int:
        """The tick for whatever only glitters or sways, which the calm option stills."""
        return 0 if self.console.options.calm else self.ticks

    def update(self) -> Scene:
        self.ticks += 1
        self.play_sounds()
        controls = self.controls
        if self.console.interrupted or (controls.asks_pause and self.length):
            self.length = None
        elif controls.pressed & (Button.OK | Button.BACK) or controls.tap:
            return self.back
        return self.back if self.ticks == self.length else self

    def interrupt(self) -> None:
        self.length = None  # the game must not go on with nobody there
        self.back.interrupt()

    def play_sounds(self) -> None:
        """Play whatever is due on this tick."""
