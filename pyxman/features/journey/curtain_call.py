"""An ending on a stage: each of a journey's rules does a turn, then its guests, then everyone."""

import re
from collections.abc import Callable
from functools import partial

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import PEACH, PINK, WHITE, YELLOW
from ...console.video.headline import headline
from ...console.video.text import MIDDLE, SCREEN, Size
from ...directions import LEFT, RIGHT
from ...games.cart import cart
from ...games.words import reword
from ...rules.mod import Mod
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene
from . import scenery, sheet, theatre
from .company import mazes_by_mod, personas_of
from .ending import ENDING_TUNE
from .medals import JourneyProgress
from .theatre import FLOOR_Y

ACT_TICKS, CURTAIN_TICKS = 250, 22
PUNCHLINE = 110  # on this tick of an act, the ghost runs into the rule, or the guest appears
RUN = 1.4  # pixels a tick
STAND_Y = FLOOR_Y - 8  # the centre of a big sprite that stands on the stage
MOST_ICONS = 8


class CurtainCall(Interlude):
    opening_frames = 45

    def __init__(self, then: Scene, progress: JourneyProgress, score: int) -> None:
        super().__init__(then)
        self.progress, self.score = progress, score
        self.personas = personas_of(progress.spec)
        self.cast = self.personas[: len(cart().cast)]
        rules = {mod: mazes for mod, mazes in mazes_by_mod(progress.spec).items() if mod.icon}
        self.icons = [mod.icon for mod in rules][:MOST_ICONS]
        # Each act draws itself, given how many ticks old it is.
        self.acts: list[Callable[[int], None]] = [
            partial(self._draw_rule, mod, mazes[0], self.cast[turn % len(self.cast)])
            for turn, (mod, mazes) in enumerate(rules.items())
        ]
        self.acts += [partial(self._draw_guest, each) for each in self.personas[len(self.cast) :]]

    def enter(self) -> None:
        self.console.sound.music(ENDING_TUNE, loop=True)

    def play_sounds(self) -> None:
        act, age = divmod(self.ticks, ACT_TICKS)
        if act < len(self.acts) and age == PUNCHLINE:
            self.console.sound.play(sound.MEDAL, min(2 * act, 12))

    def draw(self) -> None:
        act = min(self.ticks // ACT_TICKS, len(self.acts))
        age, is_last = self.ticks - act * ACT_TICKS, act == len(self.acts)
        (self._draw_company if is_last else self.acts[act])(age)
        opened = min(age, CURTAIN_TICKS, CURTAIN_TICKS if is_last else ACT_TICKS - age)
        if opened < CURTAIN_TICKS:
            theatre.curtains(opened / CURTAIN_TICKS)
        theatre.audience(self.motion, is_cheering=is_last or age >= PUNCHLINE)
        frames.footer(self.controls, "", "GO ON" if is_last else "SKIP")

    def _draw_rule(self, mod: type[Mod], level: int, persona: int, age: int) -> None:
        """Pac-Man leaps over the rule, and the ghost who chases him runs into it."""
        world, since = self.progress.world(level), age - PUNCHLINE
        theatre.stage(world, self.motion)
        theatre.spotlight(MIDDLE)
        for x in (24, 104):
            theatre.hang_emblem(x, 58, world)
        jolt = scenery.hop(since) if 0 <= since < 24 else 0
        sheet.icon(MIDDLE, FLOOR_Y - 11 - jolt, mod.icon, scale=3)
        ghost_x = MIDDLE - 17 + round(RUN * since) if since < 0 else MIDDLE - 17 - min(since, 12)
        sprites.big_persona(ghost_x, STAND_Y, persona, RIGHT, age // 8 if since < 0 else 0)
        if since >= 0:
            sprites.dizzy(ghost_x, STAND_Y - 5, self.motion)
            if self.motion:
                scenery.burst(MIDDLE, FLOOR_Y - 11, since, YELLOW, 22)
        x = min(MIDDLE + 26 + round(RUN * since), MIDDLE + 29)
        leap = max(29**2 - (x - MIDDLE) ** 2, 0) // 30
        if since > 12:
            self._draw_pac(x, STAND_Y - scenery.hop(self.motion), -1, 0)
        else:
            self._draw_pac(x, STAND_Y - leap, 1, age // 4)
        _draw_billing(
            "STARRING", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", mod.__name__), reword(mod.hint)
        )

    def _draw_guest(self, persona: int, age: int) -> None:
        """The spotlight searches the stage, and finds the guest."""
        ghost, since = cart().personas[persona], age - PUNCHLINE
        theatre.stage(self.progress.world(self.progress.worlds[-1]), self.motion)
        is_searching = since < 0 and self.motion
        theatre.spotlight(MIDDLE + round(28 * pyxel.sin(5 * since)) if is_searching else MIDDLE)
        for other, (x, row) in zip(self.cast, scenery.places(len(self.cast), 13), strict=True):
            start = scenery.hop(since) * 2 if 0 <= since < 24 else 0
            look = RIGHT if x < MIDDLE else LEFT
            sprites.big_persona(x, STAND_Y - 16 * row - start, other, look, self.motion // 8)
        if since < 0:
            _draw_billing("AND INTRODUCING", "...", "")
            return
        y = STAND_Y - min(since, 14) - scenery.hop(self.motion)
        sprites.big_persona(MIDDLE, y, persona, (RIGHT, LEFT)[self.motion // 48 % 2], age // 8)
        if self.motion:
            scenery.burst(MIDDLE, y, since, ghost.colour, 30)
        _draw_billing("AND INTRODUCING", ghost.name, ghost.habit)

    def _draw_company(self, age: int) -> None:
        progress = self.progress
        theatre.stage(progress.world(progress.worlds[-1]), self.motion)
        theatre.spotlight(MIDDLE)
        if self.motion:
            theatre.confetti(self.motion)
        for place, icon in enumerate(self.icons):
            x = MIDDLE + 13 * (2 * place + 1 - len(self.icons)) // 2
            scenery.badge(x, 59 + (self.motion // 16 + place) % 2, icon)
        rank = 2 * progress.won // progress.possible
        ghosts, is_small = self.personas, len(self.personas) > 5
        line: list[int | str] = [*ghosts[: len(ghosts) // 2], "pac", *ghosts[len(ghosts) // 2 :]]
        for place, who in enumerate(line):
            side = place - line.index("pac")
            x = MIDDLE + (11 if is_small else 16) * (2 * place + 1 - len(line)) // 2
            hop, look = scenery.hop(self.motion + 6 * place), RIGHT if side < 0 else LEFT
            if isinstance(who, str):
                self._draw_pac(x, STAND_Y - hop, 1, 1 if hop else 0)
            elif is_small:
                shaped = self.console.options.shapes
                sprites.ghost(x, FLOOR_Y - 4 - hop, who, look, self.motion // 8, shaped)
            else:
                sprites.big_persona(x, STAND_Y - hop, who, look, self.motion // 8)
        theatre.curtains(1)
        headline(19, "BRAVO!")
        text.outlined(MIDDLE, 35, str(self.score), WHITE, Size.BIG)
        text.outlined(MIDDLE, 47, f"{progress.won} OF {progress.possible} MEDALS", YELLOW)
        for x in (22, SCREEN - 23):
            sprites.trophy(x, 35, rank)
        text.outlined(MIDDLE, FLOOR_Y + 11, "ENCORE! ROUND AGAIN", PEACH)

    def _draw_pac(self, x: int, y: int, facing: int, beat: int) -> None:
        sprites.big_pac(x, y, 7, facing, beat)
        if self.progress.crowned:
            sprites.item(x - facing, y - 9, sprites.CROWN)


def _draw_billing(heading: str, name: str, line: str) -> None:
    """It goes in front of the open curtains, which would hide the ends of a long name."""
    theatre.curtains(1)
    text.outlined(MIDDLE, 14, heading, PINK)
    headline(26, name)
    if line:
        text.outlined(MIDDLE, 39, text.plain(line).upper(), WHITE)
