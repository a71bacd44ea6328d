"""The reward for every medal of a journey: a crown, which Pac-Man wears from then on."""

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import BLACK, ORANGE, PEACH, PINK, PLUM, RED, WHITE, YELLOW
from ...console.video.text import MIDDLE
from ...directions import LEFT, RIGHT
from ...games.medals import Medal, Progress
from ...ui import frames
from ...ui.scene import Scene
from . import scenery
from .headline import headline
from .interlude import Interlude

GATHER_TICKS, CROWNED = 72, 130  # the medals form a ring, and then the crown comes down
FLOOR_Y = 84
MOST_IN_RING = 24


class Crowning(Interlude):
    deaf_ticks = 45

    def __init__(self, then: Scene, progress: Progress) -> None:
        super().__init__(then)
        self.progress = progress

    def sound_out(self) -> None:
        if self.ticks < GATHER_TICKS and self.ticks % 6 == 0:
            self.console.sound.play(sound.TICK, self.ticks // 6)
        elif self.ticks == CROWNED:
            self.console.sound.play(sound.MEDAL, 12)
            self.console.sound.music(sound.ENDING_TUNE, loop=True)

    def draw(self) -> None:
        progress, crowned = self.progress, self.ticks >= CROWNED
        pyxel.cls(PLUM if crowned else BLACK)
        scenery.rays(MIDDLE, FLOOR_Y - 22, self.motion, RED if crowned else PLUM)
        scenery.clouds(FLOOR_Y + 16, self.motion // 8, PINK, PEACH)
        count = min(progress.possible, MOST_IN_RING)
        for number in range(min(count * self.ticks // GATHER_TICKS, count)):
            angle = 360 * number / count + self.motion / 3
            x, y = MIDDLE + 40 * pyxel.sin(angle), FLOOR_Y - 20 - 36 * pyxel.cos(angle)
            sprites.medal(round(x), round(y), number % len(Medal), True, big=True)
        scenery.island(MIDDLE, FLOOR_Y, 14, progress.spec.world(len(progress.worlds)), self.motion)
        sprites.big_pac(MIDDLE, FLOOR_Y - 16, 15, 1, 0 if crowned else 3)
        sprites.big_crown(MIDDLE - 1, FLOOR_Y - 37 - max(CROWNED - self.ticks, 0))
        for persona, x in enumerate((17, 34, 95, 112)):
            look = RIGHT if x < MIDDLE else LEFT
            sprites.big_persona(x, FLOOR_Y - 8, persona, look, self.motion // 8)
        if crowned:
            if self.motion:
                scenery.burst(MIDDLE, FLOOR_Y - 37, self.ticks - CROWNED, YELLOW, 30)
            headline(11, f"ALL {progress.possible}!")
            text.outlined(MIDDLE, 112, "THE CROWN IS YOURS TO WEAR", WHITE)
        frames.footer(self.controls, "", "GO ON" if crowned else "SKIP")
