"""The news that another journey has opened, and where to find it."""

import pyxel

from ...console.audio import sound
from ...console.video import text
from ...console.video.colours import BLACK, LAVENDER, NAVY, PINK, PLUM, WHITE, YELLOW
from ...console.video.headline import headline
from ...console.video.text import MIDDLE
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene
from . import scenery, sheet
from .medals import JourneyProgress

UNLOCK_TICK = 40
ISLAND_Y = 72
MOST_ICONS = 8


class Unlocking(Interlude):
    opening_frames = 45

    def __init__(self, then: Scene, progress: JourneyProgress) -> None:
        super().__init__(then)
        self.progress = progress

    def play_sounds(self) -> None:
        if self.ticks == UNLOCK_TICK:
            self.console.sound.play(sound.EXTRA_LIFE)

    def draw(self) -> None:
        spec, age = self.progress.spec, self.ticks - UNLOCK_TICK
        lit = age >= 0
        pyxel.cls(NAVY if lit else BLACK)
        scenery.rays(MIDDLE, ISLAND_Y - 8, self.motion, PLUM if lit else NAVY)
        scenery.clouds(90, self.motion // 8, BLACK, LAVENDER)
        scenery.island(MIDDLE, ISLAND_Y, 7, spec.world(1), self.motion, lit)
        scenery.emblem(MIDDLE, ISLAND_Y - 9, spec.world(1), lit)
        text.outlined(MIDDLE, 7, "A NEW JOURNEY IS OPEN", PINK)
        headline(20, spec.title)
        text.outlined(MIDDLE, 33, spec.blurb.upper() or " ", WHITE)
        if lit:
            self._draw_icons(age)
            if self.motion:
                scenery.burst(MIDDLE, ISLAND_Y, age, YELLOW, 36)
        else:
            sheet.padlock(MIDDLE + self.motion // 3 % 2, ISLAND_Y + 3, big=True)
        text.small_centred(101, "Look for its sign on the", WHITE)
        text.bold_centred(109, "MAP", YELLOW)
        frames.footer(self.controls, "", "GO ON")

    def _draw_icons(self, age: int) -> None:
        """Its rules spring out of the island, into an arch."""
        icons = list(dict.fromkeys(self.progress.icons.values()))[:MOST_ICONS]
        reach = min(age, 12) / 12
        for place, icon in enumerate(icons):
            angle = 180 + 180 * (place + 0.5) / len(icons)
            x = MIDDLE + round(48 * reach * pyxel.cos(angle))
            y = ISLAND_Y + round(26 * reach * pyxel.sin(angle))
            scenery.badge(x, y - (self.motion // 16 + place) % 2, icon)
