"""The 1K game, with the little that it lacks: a hint, an ending, a best time and a restart."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pyxel

from ..console import sprites, text
from ..console.colours import BLACK, GREEN, NAVY, WHITE
from ..console.controls import OK
from ..console.onek_view import draw_1k
from ..console.pellet_layer import PelletLayer
from ..games import POCKET_BOARDS, built_in_board
from ..rules.onek import CELL, OneK
from .results import Results, pause
from .scene import Scene
from .scores import clock_time
from .session import Pace, Recorder, wants_pause

if TYPE_CHECKING:
    from .app import App

HINT_FRAMES = 130
DEATH_FRAMES = 65
HINTS = {"keys": "HOLD AN ARROW KEY", "pad": "HOLD THE D-PAD", "touch": "SWIPE AND HOLD"}


class OneKPlay(Scene):
    is_action = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.layer = PelletLayer(cell=CELL)
        self.game = OneK(built_in_board(POCKET_BOARDS[0]), self.layer)
        self.total = self.game.left
        self.pace = Pace(app.options["speed"] // 2)  # 30 steps a second, of the cart's 60
        self.recorder = Recorder(app, "1k", easy=app.options["speed"] < 100)

    def enter(self) -> None:
        self.app.sound.hush()

    def update(self) -> Scene:
        game = self.game
        if wants_pause(self.app):
            return pause(self, self.restart, None)
        if not game.alive and self.controls.pressed & OK:
            return self.restart()
        keys = self.controls.steering()
        if self.pace.ticks(keys):
            game.tick(keys)  # as in the original, only the keys down at the step count
        if not game.left:
            self.recorder.store(score=self.total, frames=game.clock)
            best = "BEST " + clock_time(self.recorder.table()[0].get("frames", game.clock))
            time = ["TIME " + clock_time(game.clock)]
            return Results(
                self, "ALL CLEAR!", time, [self.recorder], self.restart, None, GREEN, best
            )
        if game.frames_dead >= DEATH_FRAMES:
            left = f"{game.left} OF {self.total} LEFT"
            return Results(self, "CAUGHT", [left], [], self.restart)
        return self

    def restart(self) -> Scene:
        return OneKPlay(self.app)

    def draw(self) -> None:
        draw_1k(self.game, self.layer)
        if self.controls.device == "touch":
            pyxel.rect(121, 0, 7, 6, NAVY)
            sprites.item(124, 3, sprites.PAUSE)
        if self.game.clock < HINT_FRAMES and self.app.scene is self:
            pyxel.rect(0, 121, text.SCREEN, 7, BLACK)
            text.small_centred(122, f"{HINTS[self.controls.device]} TO TURN", WHITE)
