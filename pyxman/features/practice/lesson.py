"""The list of lessons, and a lesson being played with ghost vision on."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import GREEN, RED, SILVER
from ...directions import RIGHT
from ...games.cart import cart
from ...games.words import reword
from ...rules.events import Kind, kinds
from ...rules.steering import Style
from ...scenes.maze_presenter import MazePresenter
from ...scenes.pause import pause
from ...scenes.run_scene import RunScene
from ...ui.menu import Dialog, Item, Page
from ...ui.scene import Scene
from .rules import LessonSpec, WinLesson, lesson_run, lessons


class Lessons(Page):
    back_label = "LESSONS"

    def __init__(self, back: Scene) -> None:
        self.lessons = lessons()
        items = [
            Item(cart().cast[lesson.persona].name, partial(self.begin, number), lesson.hint)
            for number, lesson in enumerate(self.lessons)
        ]
        super().__init__(back, "LESSONS", items, top=18)
        if len(items) > 4:  # the rows close up, to leave room for the rule under them
            self.menu.top, self.menu.height = 14, 64

    def begin(self, number: int) -> Scene:
        lesson, ghost = self.lessons[number], cart().cast[self.lessons[number].persona]
        onward = partial(self.begin, number + 1) if number + 1 < len(self.lessons) else None
        play = LessonPlay(self, lesson, onward)
        lines = [*text.wrap(lesson.rule, 27, 3), "", *text.wrap(lesson.trick, 27, 4)]
        start = Item(reword("GET THE PELLET"), lambda: play)
        return Dialog(play, ghost.name, [start], lines, ghost.colour, lambda: self)

    def draw(self) -> None:
        super().draw()
        for row, each in enumerate(self.lessons):
            if each.name in self.console.save.marks:
                y = self.menu.top + row * self.menu.pitch
                text.small_right(108, y + 1, "WON", GREEN)
                sprites.item(115, y + 3, sprites.STAR)
        lesson = self.lessons[self.menu.index]
        top = max(self.menu.top + self.menu.pitch * len(self.lessons) + 1, 71)
        sprites.big_persona(20, top + 11, lesson.persona, RIGHT, self.console.frames // 8)
        for row, line in enumerate(text.wrap(lesson.rule, 21, 4)):
            pyxel.text(34, top + 7 * row, line, SILVER)


class LessonPlay(RunScene):
    presenter: MazePresenter
    would_be_lost = True

    def __init__(self, back: Scene, lesson: LessonSpec, onward: Callable[[], Scene] | None) -> None:
        steering = back.console.options.steering
        run = lesson_run(lesson, Style.HELD if steering == "own" else Style(steering))
        super().__init__(back, MazePresenter(back.console, run))
        self.lesson, self.onward = lesson, onward
        self.presenter.foresee(0)

    def update(self) -> Scene:
        if self.wants_pause():
            return pause(self, self._again, self.back)
        held = self.presenter.steering()
        for keys in self.presenter.ticks_due(held):
            if Kind.CLEARED in kinds(self.presenter.tick(keys)):
                self.console.save.earn([self.lesson.name])
        self.presenter.foresee(held)
        return self._result_dialog() if self.run.over else self

    def _again(self) -> Scene:
        return LessonPlay(self.back, self.lesson, self.onward)

    def _result_dialog(self) -> Scene:
        goal, leave = self.run.game.goal, Item(self.back.back_label, lambda: self.back)
        if isinstance(goal, WinLesson) and goal.won:
            items = [Item("NEXT", self.onward), leave] if self.onward else [leave]
            return Dialog(self, "WELL DONE!", items, colour=GREEN, cancel=lambda: self.back)
        items, lines = [Item("TRY AGAIN", self._again), leave], text.wrap(self.lesson.trick, 27, 4)
        return Dialog(self, "CAUGHT", items, lines, RED, lambda: self.back)

    def draw_behind(self) -> None:
        super().draw_behind()
        ghost = cart().cast[self.lesson.persona]
        text.bold(2, 1, ghost.name, ghost.colour)
        text.small_right(118, 2, self.lesson.hint, SILVER)
        sprites.item(124, 4, sprites.PAUSE)

    def draw(self) -> None:
        self.draw_behind()
