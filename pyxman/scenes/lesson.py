"""The list of lessons, and a lesson being played with ghost vision on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pyxel

from ..console import sprites, text
from ..console.colours import GHOST_COLOURS, GREEN, RED, SILVER
from ..console.game_sounds import voice
from ..console.game_view import GameView
from ..console.pellet_layer import PelletLayer
from ..console.vision_view import draw_thoughts
from ..directions import RIGHT
from ..lessons import LESSONS
from ..rules.game import CLEAR, OVER, PLAY, READY, Game
from ..rules.targets import NAMES
from ..rules.vision import Forecast
from .menu import Dialog, Item, Page
from .results import pause
from .scene import Scene
from .session import Pace, wants_pause

if TYPE_CHECKING:
    from .app import App

HINTS = ("Lead him round", "Face her down", "Swing his aim", "Call his bluff")
VICTORY_TICKS = 70


class Lessons(Page):
    def __init__(self, app: App, back: Scene) -> None:
        items = [
            Item(NAMES[lesson.persona], partial(self.begin, number), HINTS[number])
            for number, lesson in enumerate(LESSONS)
        ]
        super().__init__(app, "LESSONS", back, items, top=18)

    def begin(self, number: int) -> Scene:
        lesson, play = LESSONS[number], LessonPlay(self, number)
        lines = [*text.wrap(lesson.rule, 27, 3), "", *text.wrap(lesson.trick, 27, 4)]
        start = Item("GET THE PELLET", lambda: play)
        name, colour = NAMES[lesson.persona], GHOST_COLOURS[lesson.persona]
        return Dialog(play, name, [start], lines, colour, lambda: self)

    def draw(self) -> None:
        super().draw()
        lesson = LESSONS[self.menu.index]
        sprites.big_persona(20, 82, lesson.persona, RIGHT, self.app.ticks >> 3)
        for row, line in enumerate(text.wrap(lesson.rule, 21, 4)):
            pyxel.text(34, 71 + 7 * row, line, SILVER)


class LessonPlay(Scene):
    is_action = True

    def __init__(self, lessons: Lessons, number: int) -> None:
        super().__init__(lessons.app)
        self.lessons, self.number = lessons, number
        self.layer = PelletLayer()
        self.game = Game(LESSONS[number].ruleset(), pellets=self.layer)
        self.view = GameView(self.app.options)
        self.pace = Pace(self.app.options["speed"])
        self.forecast = Forecast(self.game, 0)

    def enter(self) -> None:
        self.app.sound.hush()

    def update(self) -> Scene:
        game, lessons = self.game, self.lessons
        again = partial(LessonPlay, lessons, self.number)
        if wants_pause(self.app):
            return pause(self, again, lessons)
        held, back = self.controls.steering(), Item("LESSONS", lambda: lessons)
        for keys in self.pace.ticks(held):
            game.tick(keys)
            voice(self.app.sound, game)
        if not self.forecast.holds_for(game, held):
            self.forecast = Forecast(game, held)
        if game.phase == OVER:
            lines = text.wrap(LESSONS[self.number].trick, 27, 4)
            return Dialog(
                self, "CAUGHT", [Item("TRY AGAIN", again), back], lines, RED, lambda: lessons
            )
        if game.phase == CLEAR and game.phase_ticks >= VICTORY_TICKS:
            onward = Item("NEXT", partial(lessons.begin, self.number + 1))
            items = [onward, back] if self.number + 1 < len(LESSONS) else [back]
            return Dialog(self, "WELL DONE!", items, colour=GREEN, cancel=lambda: lessons)
        return self

    def draw(self) -> None:
        game, persona = self.game, LESSONS[self.number].persona

        def thoughts() -> None:
            draw_thoughts(game, self.view.layout, self.forecast)

        self.view.draw(game, self.layer, thoughts if game.phase in (READY, PLAY) else None)
        text.bold(2, 1, NAMES[persona], GHOST_COLOURS[persona])
        text.small_right(118, 2, HINTS[self.number], SILVER)
        sprites.item(124, 4, sprites.PAUSE)
