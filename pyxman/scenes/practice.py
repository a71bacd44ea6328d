"""Practice: a game with no record and no end, where time can be slowed, stepped and rewound."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import pyxel

from ..catalog import GAMES, Setup
from ..console import sprites, text
from ..console.colours import LAVENDER, SILVER, WHITE, YELLOW
from ..console.controls import REWIND, SLOW, STEP, VISION
from ..console.game_sounds import voice
from ..console.game_view import GameView
from ..console.pellet_layer import PelletLayer
from ..console.vision_view import draw_thoughts, mode_line
from ..rules.game import DYING, PLAY, READY, Game
from ..rules.history import History
from ..rules.vision import Forecast
from . import frames
from .coach import Coach
from .results import pause
from .scene import Scene
from .session import Pace, rules_for, seed_for, wants_pause
from .toolbar import Tool, button_at, draw_tools

if TYPE_CHECKING:
    from .app import App

SLOW_PERCENT = 33
REWIND_TICKS = 3  # for each frame that the button is held
ENDLESS_LIVES = 10**6
TOOLS_X = 55
HELP = ("HOLD TO REWIND", "SLOW MOTION", "ONE STEP", "GHOST VISION")


class Practice(Scene):
    is_action = True

    def __init__(self, app: App, setup: Setup, back: Scene) -> None:
        super().__init__(app)
        self.setup, self.back = setup, back
        self.layer = PelletLayer()
        rules = replace(rules_for(setup, app.options), lives=ENDLESS_LIVES)
        self.game = Game(rules, setup.level, seed_for(setup), self.layer)
        while self.game.phase == READY:  # it waits for the player's first move instead
            self.game.tick(0)
        self.history = History(self.game)
        self.view = GameView(app.options, GAMES[setup.game].green_fright)
        self.pace = Pace(app.options["speed"])
        self.vision, self.slow = True, False
        self.stepping = False  # time moves only by the step button
        self.waiting = True  # time moves again at the first direction pressed
        self.show_help = True
        self.forecast = Forecast(self.game, 0)

    @property
    def tools(self) -> list[Tool]:
        return [
            Tool(REWIND, sprites.REWIND),
            Tool(SLOW, sprites.PLAY if self.stepping else sprites.SLOW, self.slow or self.stepping),
            Tool(STEP, sprites.STEP),
            Tool(VISION, sprites.EYE, self.vision),
        ]

    def enter(self) -> None:
        self.app.sound.hush()

    def update(self) -> Scene:
        controls = self.controls
        tapped = button_at(controls.tap, TOOLS_X, self.tools)
        if not tapped and wants_pause(self.app):
            return pause(self, lambda: Practice(self.app, self.setup, self.back), self.back)
        pressed = controls.pressed | tapped
        touched = button_at(controls.anchor, TOOLS_X, self.tools)
        keys = controls.steering(not self.game.pac.stepwise)
        self.show_help &= not (pressed or keys)
        if pressed & VISION:
            self.vision = not self.vision
        if pressed & SLOW:
            self.slow, self.stepping = not (self.slow or self.stepping), False
            self.pace.percent = SLOW_PERCENT if self.slow else self.app.options["speed"]

        due = []
        if (controls.held | touched) & REWIND:
            self.jump_to(self.history.at(self.game.ticks - REWIND_TICKS))
        elif (controls.repeated | tapped) & STEP:
            self.stepping, self.waiting, due = True, False, [keys]
        elif not self.stepping and (keys or not self.waiting or not self.game.alive):
            self.waiting, due = False, self.pace.ticks(keys)
        if self.stepping or self.waiting:
            self.app.sound.loop(None)
        for keys in due:
            self.advance(keys)
            if self.game.phase == DYING and self.game.phase_ticks == Coach.AFTER_TICKS:
                return Coach(self)
        if self.vision and not self.forecast.holds_for(self.game, keys):
            self.forecast = Forecast(self.game, keys)
        return self

    def advance(self, keys: int) -> None:
        self.history.tick(self.game, keys)
        voice(self.app.sound, self.game)

    def jump_to(self, past: Game) -> None:
        """Carry on from an earlier moment, which rewrites sprite memory too."""
        self.game, self.waiting = past.copy(self.layer), True

    def draw(self) -> None:
        game = self.game
        thinking = self.vision and game.phase in (READY, PLAY) and self.forecast.game is game
        self.view.draw(game, self.layer, self._draw_thoughts if thinking else None)
        if self.app.scene is not self:
            return
        draw_tools(self.controls, TOOLS_X, self.tools, sprites.PAUSE)
        if self.waiting and game.alive and not self.stepping and self.app.ticks & 64:
            pyxel.text(1, 1, "STEER TO GO", YELLOW)
        else:
            pyxel.text(1, 1, *(mode_line(game) if self.vision else (str(game.score), WHITE)))
        if self.show_help:
            self._draw_help()

    def _draw_thoughts(self) -> None:
        draw_thoughts(self.game, self.view.layout, self.forecast)

    def _draw_help(self) -> None:
        frames.panel(18, 18, 92, 58)
        frames.heading(18, "PRACTICE")
        for row, (tool, words) in enumerate(zip(self.tools, HELP, strict=True)):
            y = 27 + 9 * row
            pyxel.text(26, y, self.controls.label(tool.button), LAVENDER)
            sprites.item(36, y + 2, tool.icon)
            pyxel.text(44, y, words, SILVER)
        text.small_centred(66, "Steer to begin", YELLOW)
