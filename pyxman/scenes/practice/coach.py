"""The coach, after a death in Practice: it looks for a way out, shows it, and plays it."""

from enum import Enum, auto

import pyxel

from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import BLACK, FOREST, GREEN, SILVER, YELLOW
from ...console.video.text import BAR
from ...console.video.vision_view import draw_path
from ...foresight.coach import find_escape
from ...rules.units import FPS, Point
from ...ui import frames
from ...ui.scene import Scene
from ..play.game_scene import GameScene


class Step(Enum):
    SEARCHING = auto()
    NO_WAY = auto()
    OFFERING = auto()
    PLAYING = auto()


SEARCHING, NO_WAY, OFFERING, PLAYING = Step


class Coach(Scene):
    AFTER_TICKS = 110  # into the death, when Pac-Man has vanished
    is_action = True

    def __init__(self, practice: GameScene, earliest: int) -> None:
        super().__init__(practice.console)
        self.practice = self.under = practice
        self.fatal = bytes(practice.run.keys)  # which bring the death back, if the coach is skipped
        self.death = practice.run.ticks - self.AFTER_TICKS + 1
        self.search = find_escape(practice.run, self.death, earliest)
        self.stage = SEARCHING
        self.keys: list[int] = []
        self.route: list[Point] = []
        self.seconds = 0.0

    def update(self) -> Scene:
        controls, practice = self.controls, self.practice
        yes = controls.pressed & Button.OK or controls.tapped(48, -8, 44, 20)
        no = controls.pressed & (Button.BACK | Button.PAUSE) or controls.tapped(92, -8, 44, 20)
        if self.stage in (OFFERING, PLAYING) and (
            controls.pressed & Button.ARROWS or controls.swiped
        ):
            return practice  # the player takes over from here
        if self.stage == PLAYING:
            if no or not self.keys or self.console.interrupted:
                return practice
            practice.advance(self.keys.pop(0))
            del self.route[0]
        elif no or (yes and self.stage == NO_WAY):
            for keys in self.fatal[practice.run.ticks :]:
                practice.run.tick(keys)
            practice.rewind(practice.run.ticks)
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
            self.practice.rewind(escape.start.ticks)
            ahead = escape.start.copy()
            for keys in escape.keys:
                ahead.tick(keys)
                self.route.append(ahead.pac.point)

    def draw(self) -> None:
        practice, view = self.practice, self.practice.view
        view.draw(practice.run.game, practice.layer, self._draw_route)
        pyxel.rect(0, 0, text.SCREEN, BAR, BLACK)
        if self.stage == SEARCHING:
            view.banner(practice.run.game, "COACH", YELLOW, "LOOKING FOR A WAY OUT")
        elif self.stage == NO_WAY:
            view.banner(practice.run.game, "COACH", YELLOW, "I FOUND NO WAY OUT")
        elif self.stage == PLAYING or self.console.frames // 128 % 2:
            words = "STEER TO TAKE OVER" if self.stage == PLAYING else "STEER: TRY"
            pyxel.text(1, 1, words, SILVER)
        else:
            pyxel.text(1, 1, f"{self.seconds:.1f}S BEFORE", GREEN)
        if self.stage == OFFERING:
            frames.button(50, 1, self.controls.label(Button.OK) or ">", "SHOW")
        frames.button(96, 1, self.controls.label(Button.BACK) or "x", "SKIP")

    def _draw_route(self) -> None:
        """Bold for the next two seconds, so that a route which loops still shows where to go."""
        layout = self.practice.view.layout
        draw_path(layout, self.route, FOREST)
        for lane in ((0, 0), (1, 0), (0, 1), (1, 1)):
            draw_path(layout, self.route[: 2 * FPS], GREEN, lane)
