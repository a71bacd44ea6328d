"""The coach, after a death in Practice: it looks for a way out, shows it, and plays it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pyxel

from ..console import text
from ..console.colours import BLACK, FOREST, GREEN, SILVER, YELLOW
from ..console.controls import BACK, DIRECTIONS, OK, PAUSE
from ..console.text import BAR
from ..console.vision_view import draw_path
from ..rules.coach import find_escape
from ..rules.levels import FPS
from ..rules.maze import Point
from . import frames
from .scene import Scene

if TYPE_CHECKING:
    from .practice import Practice

SEARCHING, NO_WAY, OFFERING, PLAYING = range(4)


class Coach(Scene):
    AFTER_TICKS = 110  # into the death, when Pac-Man has vanished
    is_action = True

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice.app)
        self.practice = self.under = practice
        self.dead = practice.game.copy()
        self.death = self.dead.ticks - self.AFTER_TICKS + 1
        self.search = find_escape(practice.history, self.death)
        self.stage = SEARCHING
        self.keys: list[int] = []
        self.route: list[Point] = []
        self.seconds = 0.0

    def update(self) -> Scene:
        controls, practice = self.controls, self.practice
        yes = controls.pressed & OK or controls.tapped(48, -8, 44, 20)
        no = controls.pressed & (BACK | PAUSE) or controls.tapped(92, -8, 44, 20)
        if self.stage in (OFFERING, PLAYING) and (controls.pressed & DIRECTIONS or controls.swiped):
            return practice  # the player takes over from here
        if self.stage == PLAYING:
            if no or not self.keys or self.app.interrupted:
                return practice
            practice.advance(self.keys.pop(0))
            del self.route[0]
        elif no or (yes and self.stage == NO_WAY):
            practice.jump_to(self.dead)
            return practice
        elif self.stage == SEARCHING:
            self._search()
        elif yes:
            self.stage = PLAYING
        return self

    def _search(self) -> None:
        try:
            escape = next(self.search)
        except StopIteration:
            self.stage = NO_WAY
            return
        if escape:
            self.stage, self.keys = OFFERING, escape.keys
            self.seconds = max((self.death - escape.start.ticks) / FPS, 0.1)
            self.practice.jump_to(escape.start)
            ahead = escape.start.copy()
            for keys in escape.keys:
                ahead.tick(keys)
                self.route.append((ahead.pac.x, ahead.pac.y))

    def draw(self) -> None:
        practice, view = self.practice, self.practice.view
        view.draw(practice.game, practice.layer, self._draw_route)
        pyxel.rect(0, 0, text.SCREEN, BAR, BLACK)
        if self.stage == SEARCHING:
            view.banner(practice.game, "COACH", YELLOW, "LOOKING FOR A WAY OUT")
        elif self.stage == NO_WAY:
            view.banner(practice.game, "COACH", YELLOW, "I FOUND NO WAY OUT")
        elif self.stage == PLAYING or self.app.ticks & 128:
            words = "STEER TO TAKE OVER" if self.stage == PLAYING else "STEER: TRY"
            pyxel.text(1, 1, words, SILVER)
        else:
            pyxel.text(1, 1, f"{self.seconds:.1f}S BEFORE", GREEN)
        if self.stage == OFFERING:
            frames.button(50, 1, self.controls.label(OK) or ">", "SHOW")
        frames.button(96, 1, self.controls.label(BACK) or "x", "SKIP")

    def _draw_route(self) -> None:
        """Bold for the next two seconds, so that a route which loops still shows where to go."""
        layout = self.practice.view.layout
        draw_path(layout, self.route, FOREST)
        for lane in ((0, 0), (1, 0), (0, 1), (1, 1)):
            draw_path(layout, self.route[: 2 * FPS], GREEN, lane)
