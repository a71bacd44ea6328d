"""The screen that rewards every medal of a journey with a crown, which Pac-Man then wears."""

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import BLACK, LAVENDER, NAVY, PLUM, WHITE, YELLOW
from ...console.video.headline import headline
from ...console.video.text import MIDDLE
from ...directions import LEFT, RIGHT
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene
from . import scenery, sheet
from .company import personas_of
from .ending import ENDING_TUNE
from .medals import JourneyProgress

GATHER_TICKS = 72  # the medals take this long to appear
CROWN_LANDS = 130  # the crown reaches Pac-Man's head on this tick
FLOOR_Y = 76
MOST_BIG_MEDALS = 20


class Crowning(Interlude):
    opening_frames = 45

    def __init__(self, then: Scene, progress: JourneyProgress) -> None:
        super().__init__(then)
        self.progress = progress

    def play_sounds(self) -> None:
        if self.ticks < GATHER_TICKS and self.ticks % 6 == 0:
            self.console.sound.play(sound.TICK, self.ticks // 6)
        elif self.ticks == CROWN_LANDS:
            self.console.sound.play(sound.MEDAL, 12)
            self.console.sound.music(ENDING_TUNE, loop=True)

    def draw(self) -> None:
        progress, crowned = self.progress, self.ticks >= CROWN_LANDS
        pyxel.cls(NAVY if crowned else BLACK)
        scenery.rays(MIDDLE, FLOOR_Y - 22, self.motion, PLUM if crowned else NAVY)
        scenery.clouds(FLOOR_Y - 6, self.motion // 8, BLACK, LAVENDER)
        scenery.slab(-8, FLOOR_Y, 18, progress.spec.world(len(progress.worlds)), self.motion)
        self._draw_medals()
        sprites.big_pac(MIDDLE, FLOOR_Y - 16, 15, 1, 0)
        scenery.crown(MIDDLE - 1, FLOOR_Y - 35 - max(CROWN_LANDS - self.ticks, 0))
        personas = personas_of(progress.spec)
        for persona, (x, row) in zip(personas, scenery.places(len(personas), 22), strict=True):
            hop = scenery.hop(self.motion + 10 * persona) if crowned else 0
            look = RIGHT if x < MIDDLE else LEFT
            sprites.big_persona(x, FLOOR_Y - 8 - 18 * row - hop, persona, look, self.motion // 8)
        if crowned:
            if self.motion:
                scenery.burst(MIDDLE, FLOOR_Y - 37, self.ticks - CROWN_LANDS, YELLOW, 30)
            headline(10, "CROWNED!")
            text.outlined(MIDDLE, 23, f"ALL {progress.possible} MEDALS", WHITE)
        frames.footer(self.controls, "", "GO ON" if crowned else "SKIP")

    def _draw_medals(self) -> None:
        """The medals appear one after another: big in two rows, or if there are many, small."""
        progress = self.progress
        tasks = [task for world in progress.worlds for task in progress.tasks(world)]
        count, big = len(tasks), len(tasks) <= MOST_BIG_MEDALS
        across = (count + 1) // 2 if big else len(progress.worlds)
        pitch = min(112 // max(across - 1, 1), 16)
        for number, task in enumerate(tasks[: count * self.ticks // GATHER_TICKS]):
            row, place = divmod(number, across) if big else (task.medal, number // 3)
            x = MIDDLE - 1 + pitch * place - pitch * (min(across, count - row * across) - 1) // 2
            lift = (self.motion // 4 - place) % 16 == 1  # a ripple runs along them
            y = FLOOR_Y + (15 + 17 * row if big else 14 + 10 * row)
            sheet.medal(x, y - lift, task, True, big)
