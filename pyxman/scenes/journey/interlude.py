"""A screen between two mazes. Its picture depends on its own tick, and a press ends it."""

from ...console.controls import Button
from ...ui.scene import Scene


class Interlude(Scene):
    length: int | None = None  # None: it waits for a press

    def __init__(self, then: Scene) -> None:
        super().__init__(then.console)
        self.then = then
        self.ticks = 0

    @property
    def motion(self) -> int:
        """The tick for whatever only glitters or sways, which the calm option stills."""
        return 0 if self.console.options.calm else self.ticks

    def update(self) -> Scene:
        self.ticks += 1
        self.sound_out()
        pressed = self.controls.pressed
        if self.console.interrupted:
            self.length = None
        elif pressed & (Button.OK | Button.BACK) or self.controls.tap:
            return self.then
        elif pressed & Button.PAUSE:
            self.length = None
        return self.then if self.ticks == self.length else self

    def interrupt(self) -> None:
        self.length = None  # the game must not go on with nobody there
        self.then.interrupt()

    def sound_out(self) -> None:
        """Play whatever is due on this tick."""
