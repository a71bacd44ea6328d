"""The tally of a cleared maze: the time, the ghosts eaten and, in a journey, the medals."""

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import (
    BLACK,
    GREEN,
    LAVENDER,
    NAVY,
    PINK,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from ...console.video.text import MIDDLE, Size
from ...directions import RIGHT
from ...games.cart import World
from ...games.medals import Feats, Medal, Progress
from ...rules.units import FPS
from ...ui import frames
from ...ui.scene import Scene
from . import scenery
from .headline import headline
from .interlude import Interlude

COUNT_BEGINS, COUNT_TICKS = 16, 32
MEDAL_TICKS = 22  # from one to the next
READING_TICKS = 130
CHAIN_NOTES = (0, 4, 7)  # semitones: each medal rings higher


class Tally(Interlude):
    def __init__(
        self, then: Scene, world: World, feats: Feats, before: Progress | None, who: str = ""
    ) -> None:
        """`before` is the journey as it stood before this maze, if there are medals to win."""
        super().__init__(then)
        self.world, self.feats, self.who = world, feats, who
        self.par = before.par(feats.level) if before else 0
        self.won = feats.medals(self.par) if before else []
        self.held = before.medals(before.world_of(feats.level)) if before else []
        self.length = self._moment(len(self.won)) + READING_TICKS - 40 * (not before)

    def enter(self) -> None:
        self.console.sound.hush()

    def sound_out(self) -> None:
        counted = self.ticks - COUNT_BEGINS
        if 0 <= counted < COUNT_TICKS and counted % 4 == 0:
            self.console.sound.play(sound.TICK, counted // 4)
        for place in range(len(self.won)):
            if self.ticks == self._moment(place):
                self.console.sound.play(sound.MEDAL, CHAIN_NOTES[place])

    def draw(self) -> None:
        top = 0 if self.par else 14
        pyxel.cls(BLACK)
        scenery.rays(MIDDLE, top + 38, self.motion, NAVY)
        scenery.clouds(top + 52, self.motion // 8, self.world.fill, self.world.edge)
        self._draw_island(top + 43)
        headline(top + 11, self.world.title)
        line = f"{self.who or 'LEVEL'} {self.feats.level} CLEAR"
        text.outlined(MIDDLE, top + 22, line, WHITE)
        frames.panel(2, top + 60, 124, 57 if self.par else 28, self.world.edge)
        self._draw_figures(top + 64)
        for medal in Medal if self.par else ():
            self._draw_medal(medal, 24 + 40 * medal, 92)
        frames.footer(self.controls, "", "SKIP" if self.length else "GO ON")

    def _moment(self, place: int) -> int:
        """When the medal that comes in this place is hung up."""
        return COUNT_BEGINS + COUNT_TICKS + 10 + MEDAL_TICKS * place

    def _draw_island(self, y: int) -> None:
        scenery.island(MIDDLE, y, 7, self.world, self.motion)
        scenery.emblem(MIDDLE + 10, y - 9, self.world)
        air = self.motion % 48
        hop = max(air * (24 - air), 0) // 36
        sprites.big_pac(MIDDLE - 12, y - 8 - hop, 7, 1, 1 if hop else 0)

    def _draw_figures(self, y: int) -> None:
        share = min(max(self.ticks - COUNT_BEGINS, 0), COUNT_TICKS)
        seconds, tenths = divmod(self.feats.ticks * 10 // FPS * share // COUNT_TICKS, 10)
        sprites.item(11, y + 5, sprites.CLOCK)
        text.big_number(18, y, seconds, WHITE)
        text.bold(19 + text.big_width(seconds), y + 5, f".{tenths}", WHITE)
        sprites.frightened(76, y + 5, sprites.SCARED_SKIN, self.motion // 8)
        text.big_number(83, y, self.feats.ghosts * share // COUNT_TICKS, WHITE)
        if not self.par:
            pyxel.text(18, y + 14, "SECONDS", LAVENDER)
            pyxel.text(83, y + 14, "EATEN", LAVENDER)
        else:
            pyxel.line(7, y + 15, 120, y + 15, NAVY)

    def _draw_medal(self, medal: Medal, x: int, y: int) -> None:
        age = self.ticks - self._moment(self.won.index(medal)) if medal in self.won else -1
        shown, new = age >= 0, medal not in self.held
        drop = max(6 - age, 0) if shown and self.motion else 0
        sprites.medal(x, y - drop, medal, shown, big=True)
        if shown and new:
            scenery.burst(x, y, age if self.motion else -1, YELLOW)
            text.outlined(x + 12, y - 6, "NEW", PINK)
        elif not new and not shown:
            sprites.medal(x + 11, y + 5, medal, True)
        name, missed = self._captions(medal)
        text.small_centred(y + 10, name, WHITE if shown else SILVER, x)
        if medal not in self.won and self.ticks >= self._moment(0):
            text.small_centred(y + 16, missed, LAVENDER, x)

    def _captions(self, medal: Medal) -> tuple[str, str]:
        """What it is for, and by how much it was missed."""
        feats = self.feats
        return (
            ("NO DEATHS", f"{feats.lives_lost} lost"),
            (f"UNDER {self.par}", f"{(feats.ticks * 10 // FPS - 10 * self.par) / 10} over"),
            (f"CHAIN {feats.cast}", f"best {feats.best_chain}"),
        )[medal]
