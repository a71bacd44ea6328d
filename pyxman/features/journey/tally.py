"""The tally of a cleared maze: the time, the ghosts eaten and, in a journey, the medals."""

from collections.abc import Sequence

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import BLACK, DARKER, LAVENDER, NAVY, PINK, SILVER, WHITE, YELLOW
from ...console.video.headline import headline
from ...console.video.text import MIDDLE
from ...directions import LEFT, RIGHT
from ...games.cart import World
from ...games.words import reword
from ...rules.units import FPS
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene
from . import scenery, sheet
from .medals import JourneyProgress, MazeStats, Medal, Task, has_crown

COUNT_BEGINS, COUNT_TICKS = 16, 32
MEDAL_TICKS = 22  # the medals appear this far apart
# Each ghost's x, and its y from the island's.
ONLOOKERS = ((11, -9), (24, 1), (104, 1), (117, -9), (27, -13), (101, -13), (8, 3), (120, 3))
READING_TICKS, GLANCE_TICKS = 130, 90  # a finished tally stays this long, with medals and without
NOTES = (0, 4, 7)  # each medal rings this many semitones higher than the first


class Tally(Interlude):
    def __init__(
        self,
        then: Scene,
        world: World,
        stats: MazeStats,
        before: JourneyProgress | None,
        who: str = "",
        personas: Sequence[int] = (),
    ) -> None:
        """`before` is the journey as it stood before this maze, if there are medals to win."""
        super().__init__(then)
        self.world, self.stats, self.who = world, stats, who
        self.par = before.par(stats.level) if before else 0
        self.personas = personas or range(stats.cast)
        self.tasks = before.tasks(stats.level) if before else []
        self.feat = before.feat(stats.level) if before else None
        self.won = before.medals_for(stats) if before else []
        self.won_before = before.medals(before.world_of(stats.level)) if before else []
        self.crowned = before.crowned if before else has_crown(self.console.save.marks)
        self.length = self._medal_tick(len(self.won)) + (READING_TICKS if before else GLANCE_TICKS)

    def enter(self) -> None:
        self.console.sound.stop_music()

    def play_sounds(self) -> None:
        counted = self.ticks - COUNT_BEGINS
        if 0 <= counted < COUNT_TICKS and counted % 4 == 0:
            self.console.sound.play(sound.TICK, counted // 4)
        for place in range(len(self.won)):
            if self.ticks == self._medal_tick(place):
                self.console.sound.play(sound.MEDAL, NOTES[place])

    def draw(self) -> None:
        title, floor, panel = (10, 47, 63) if self.par else (20, 64, 96)
        pyxel.cls(BLACK)
        scenery.rays(MIDDLE, floor - 5, self.motion, NAVY)
        scenery.clouds(panel - 8, self.motion // 8, DARKER[self.world.edge], self.world.edge)
        self._draw_island(floor)
        headline(title, self.world.title)
        text.outlined(MIDDLE, title + 12, f"{self.who}LEVEL {self.stats.level} CLEAR", WHITE)
        frames.panel(1, panel, 126, frames.FOOTER_Y - 2 - panel, self.world.edge)
        self._draw_figures(panel + (4 if self.par else 5))
        for task in self.tasks:
            self._draw_medal(task, 24 + 39 * task.medal, 91)
        frames.footer(self.controls, "", "SKIP" if self.length else "GO ON")

    def _medal_tick(self, place: int) -> int:
        """The tick on which the first, second or third medal won appears."""
        return COUNT_BEGINS + COUNT_TICKS + 10 + MEDAL_TICKS * place

    def _draw_island(self, y: int) -> None:
        scenery.island(MIDDLE, y, 7, self.world, self.motion)
        scenery.emblem(MIDDLE + 10, y - 9, self.world)
        hop = scenery.hop(self.motion)
        sprites.big_pac(MIDDLE - 12, y - 8 - hop // 2, 7, 1, 1 if hop else 0)
        if self.crowned:
            sprites.item(MIDDLE - 13, y - 17 - hop // 2, sprites.CROWN)
        for place, (persona, (x, dy)) in enumerate(zip(self.personas, ONLOOKERS, strict=False)):
            bob = (self.motion // 16 + place) % 2
            if place < self.stats.best_chain:
                sprites.frightened(x, y + dy + bob, self.motion // 8)
            else:
                look, shaped = RIGHT if x < MIDDLE else LEFT, self.console.options.shapes
                sprites.ghost(x, y + dy + bob, persona, look, self.motion // 8, shaped)

    def _draw_figures(self, y: int) -> None:
        share = min(max(self.ticks - COUNT_BEGINS, 0), COUNT_TICKS)
        seconds, tenths = divmod(self.stats.ticks * 10 // FPS * share // COUNT_TICKS, 10)
        pyxel.text(7, y + 6, "TIME", LAVENDER)
        text.big_number(25, y, seconds, WHITE)
        text.bold(26 + text.big_width(seconds), y + 5, f".{tenths}", WHITE)
        eaten = self.stats.ghosts * share // COUNT_TICKS
        left = 121 - text.big_width(self.stats.ghosts)
        text.small_right(left - 3, y + 6, reword("GHOSTS"), LAVENDER)
        text.big_number(left, y, eaten, WHITE)
        if self.par:
            pyxel.line(7, y + 13, 120, y + 13, NAVY)

    def _draw_medal(self, task: Task, x: int, y: int) -> None:
        medal = task.medal
        age = self.ticks - self._medal_tick(self.won.index(medal)) if medal in self.won else -1
        shown, new = age >= 0, medal not in self.won_before
        drop = max(6 - age, 0) if shown and self.motion else 0
        if shown and new and self.motion:
            scenery.burst(x, y, age, WHITE, 11)
        sheet.medal(x, y - drop, task, shown, big=True)
        if shown and new:
            text.outlined(x + 11, y - 5, "NEW", PINK)
        elif not new and medal not in self.won:
            sheet.medal(x + 11, y + 4, task, True)  # won on an earlier visit
        name, missed = self._captions(medal)
        text.outlined(x, y + 13, name, YELLOW if shown else SILVER)
        if medal not in self.won and self.ticks >= self._medal_tick(0):
            text.small_centred(y + 17, missed, LAVENDER, x)

    def _captions(self, medal: Medal) -> tuple[str, str]:
        """What a medal is for, and by how much it was missed."""
        stats, feat = self.stats, self.feat
        got = f"got {stats.bonuses[feat.bonus]}" if feat else f"best {stats.best_chain}"
        return (
            ("NO DEATH", f"{stats.lives_lost} lost"),
            (f"PAR {self.par}", f"{(stats.ticks * 10 // FPS - 10 * self.par) / 10} over"),
            (self.tasks[Medal.GHOSTS].name, got),
        )[medal]
