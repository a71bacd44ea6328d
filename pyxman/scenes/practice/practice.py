"""Practice: a game with no record and no end, where time can be slowed, stepped and rewound."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from ...console.controls import Button
from ...console.video import sprites, text
from ...console.video.colours import LAVENDER, SILVER, WHITE, YELLOW
from ...console.video.vision_view import draw_thoughts, mode_line
from ...foresight.vision import Forecast
from ...games.run import Run
from ...rules.game import DYING, PLAY, READY
from ...ui import frames
from ...ui.scene import Scene
from ...ui.toolbar import Tool, button_at, draw_tools
from ..play.game_scene import GameScene
from ..play.results import pause
from ..play.start import setup_for
from .coach import Coach

SLOW_PERCENT = 33
REWIND_TICKS = 3  # for each frame that the button is held
ENDLESS_LIVES = 10**6
TOOLS_X = 55
HELP = ("HOLD TO REWIND", "SLOW MOTION", "ONE STEP", "GHOST VISION")


def practise(back: Scene, game: str | None = None, **choices: Any) -> Scene:
    run = Run(setup_for(back.console.options, game, lives=ENDLESS_LIVES, **choices))
    while run.game.phase is READY:  # it waits for the player's first move instead
        run.tick(0)
    return Practice(back, run, again=partial(practise, back, game, **choices))


class Practice(GameScene):
    def __init__(self, back: Scene, run: Run, again: Callable[[], Scene]) -> None:
        super().__init__(back.console, run)
        self.back, self.again = back, again
        self.earliest = run.ticks  # as far as it rewinds
        self.vision, self.slow = True, False
        self.stepping = False  # time moves only by the step button
        self.waiting = True  # time moves again at the first direction pressed
        self.show_help = True
        self.forecast = Forecast(self.run.game, 0)

    @property
    def tools(self) -> list[Tool]:
        return [
            Tool(Button.REWIND, sprites.REWIND),
            Tool(
                Button.SLOW,
                sprites.PLAY if self.stepping else sprites.SLOW,
                self.slow or self.stepping,
            ),
            Tool(Button.STEP, sprites.STEP),
            Tool(Button.VISION, sprites.EYE, self.vision),
        ]

    def update(self) -> Scene:
        controls = self.controls
        tapped = button_at(controls.tap, TOOLS_X, self.tools)
        if not tapped and self.wants_pause():
            return pause(self, self.again, self.back)
        pressed = controls.pressed | tapped
        touched = button_at(controls.anchor, TOOLS_X, self.tools)
        keys = self.steering()
        self.show_help &= not (pressed or keys)
        if pressed & Button.VISION:
            self.vision = not self.vision
        if pressed & Button.SLOW:
            self.slow, self.stepping = not (self.slow or self.stepping), False
            self.pace.percent = SLOW_PERCENT if self.slow else self.console.options.speed

        due = []
        if (controls.held | touched) & Button.REWIND:
            self.rewind(max(self.run.ticks - REWIND_TICKS, self.earliest))
        elif (controls.repeated | tapped) & Button.STEP:
            self.stepping, self.waiting, due = True, False, [keys]
        elif not self.stepping and (keys or not self.waiting or not self.run.game.alive):
            self.waiting, due = False, self.pace.ticks(keys)
        if self.stepping or self.waiting:
            self.console.sound.loop(None)
        for keys in due:
            self.advance(keys)
            if self.run.game.phase is DYING and self.run.game.phase_ticks == Coach.AFTER_TICKS:
                return Coach(self, self.earliest)
        if self.vision and not self.forecast.holds_for(self.run.game, keys):
            self.forecast = Forecast(self.run.game, keys)
        return self

    def rewind(self, tick: int) -> None:
        super().rewind(tick)
        self.waiting = True

    def draw_behind(self) -> None:
        game = self.run.game
        thinking = self.vision and game.phase in (READY, PLAY) and self.forecast.game is game
        self.view.draw(game, self.layer, self._draw_thoughts if thinking else None)

    def draw(self) -> None:
        self.draw_behind()
        game = self.run.game
        draw_tools(self.controls, TOOLS_X, self.tools, sprites.PAUSE)
        if self.waiting and game.alive and not self.stepping and self.console.frames // 64 % 2:
            pyxel.text(1, 1, "STEER TO GO", YELLOW)
        else:
            pyxel.text(1, 1, *(mode_line(game) if self.vision else (str(game.score), WHITE)))
        if self.show_help:
            self._draw_help()

    def _draw_thoughts(self) -> None:
        draw_thoughts(self.run.game, self.view.layout, self.forecast)

    def _draw_help(self) -> None:
        frames.panel(18, 18, 92, 58)
        frames.heading(18, "PRACTICE")
        for row, (tool, words) in enumerate(zip(self.tools, HELP, strict=True)):
            y = 27 + 9 * row
            pyxel.text(26, y, self.controls.label(tool.button), LAVENDER)
            sprites.item(36, y + 2, tool.icon)
            pyxel.text(44, y, words, SILVER)
        text.small_centred(66, "Steer to begin", YELLOW)
