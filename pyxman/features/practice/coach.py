"""The coach, after a death in Practice: it names the mistake, shows the way out, and plays it."""

from enum import Enum, auto

import pyxel

from ...console.controls import Button
from ...console.video import sprites, text
from ...console.video.colours import BLACK, FOREST, GREEN, SILVER, WHITE, YELLOW
from ...console.video.text import BAR, MIDDLE, SCREEN
from ...console.video.vision_view import draw_path
from ...directions import DX, DY
from ...rules.units import FPS
from ...scenes.maze_presenter import MazePresenter
from ...scenes.run_scene import RunScene
from ...ui import frames
from ...ui.scene import Scene
from ...ui.toolbar import Tool
from .advice import Advice, AdviceSearch
from .time_tools import REWIND_TICKS, REWIND_TOOL, TOOLBAR, is_slow, set_slow, switch, wants_rewind

SPARE_TICKS = FPS // 2  # the end of the route is not played, so that the player is left a way on
PANEL_HEIGHT = 21
SKIP_X = TOOLBAR.left_of(2) + 6


class CoachStep(Enum):
    SEARCHING = auto()
    NO_WAY = auto()
    OFFERING = auto()
    PLAYING = auto()


SEARCHING, NO_WAY, OFFERING, PLAYING = CoachStep


class Coach(Scene):
    shows_a_game = True

    def __init__(self, practice: RunScene, search: AdviceSearch) -> None:
        super().__init__(practice.console)
        assert isinstance(practice.presenter, MazePresenter)
        self.practice = self.under = practice
        self.presenter, self.search = practice.presenter, search
        self.fatal_keys = bytes(practice.run.keys)  # skipping the coach plays these again
        self.state = SEARCHING
        self.rewinding = False  # the rewind button was down in the last frame
        self._search()

    @property
    def tools(self) -> list[Tool]:
        return [REWIND_TOOL, switch(Button.SLOW, sprites.SLOW, is_slow(self.presenter))]

    def update(self) -> Scene:
        controls, practice, advice = self.controls, self.practice, self.search.advice
        yes = controls.pressed & Button.OK or controls.tapped(-8, -8, TOOLBAR.left + 6, 20)
        no = controls.pressed & (Button.BACK | Button.PAUSE) or controls.tapped(SKIP_X, -8, 44, 20)
        if Button.SLOW in controls.pressed | TOOLBAR.button_at(controls.tap, self.tools):
            set_slow(self.presenter, not is_slow(self.presenter))
        was_rewinding, self.rewinding = self.rewinding, wants_rewind(controls)
        if advice and (controls.pressed & Button.ARROWS or controls.swiped):
            return practice  # the player takes over from here
        if advice and self.state is PLAYING:
            return practice if no or self.console.interrupted else self._play(advice)
        if self.rewinding and not was_rewinding:
            return practice  # Practice goes on with the rewinding
        if no or (yes and self.state is NO_WAY):
            for keys in self.fatal_keys[self.presenter.run.ticks :]:
                self.presenter.run.tick(keys)
            self.presenter.rewind(self.presenter.run.ticks)
            return practice
        if self.state is SEARCHING:
            self._search()
        elif yes:
            self.state = PLAYING
        return self

    def disappear(self) -> None:
        self.presenter.pick_ticks = 0  # the player may take over while a pick is being shown

    def _search(self) -> None:
        self.search.work()
        if self.search.advice:
            self.state = OFFERING
            self.presenter.rewind(self.search.advice.start)
        elif self.search.done:
            self.state = NO_WAY

    def _play(self, advice: Advice) -> Scene:
        practice, run = self.practice, self.presenter.run
        if self.rewinding:
            self.console.sound.stop_music()
            self.presenter.rewind(max(run.ticks - REWIND_TICKS, advice.start))
            self.state = OFFERING if run.ticks == advice.start else PLAYING
            return self
        end = min(len(advice.keys) - SPARE_TICKS, len(advice.route))
        if not (keys := advice.keys[run.ticks - advice.start : end]):
            return practice
        self.presenter.play_back(iter(keys))
        return self

    def draw(self) -> None:
        advice, controls = self.search.advice, self.controls
        view, game = self.presenter.view, self.presenter.run.game
        view.draw(game, self.presenter.layer, self._draw_route)
        pyxel.rect(0, 0, SCREEN, BAR, BLACK)
        TOOLBAR.draw(controls, self.tools, sprites.PAUSE)
        pyxel.rect(SKIP_X - 2, 0, SCREEN, BAR, BLACK)
        leave = "STOP" if self.state is PLAYING else "SKIP"
        frames.button(SKIP_X + 2, 1, controls.label(Button.BACK) or "x", leave)
        if self.state is PLAYING:
            pyxel.text(1, 1, "STEER TO TRY", SILVER)
            self.presenter.draw_choice()
        elif advice:
            frames.button(2, 1, controls.label(Button.OK) or ">", "SHOW")
            self._draw_advice(advice)
        else:
            words = "I FOUND NO SAFE WAY OUT" if self.state is NO_WAY else "LOOKING FOR A WAY OUT"
            view.banner(game, "COACH", YELLOW, words)

    def _draw_route(self) -> None:
        """The route's next second is drawn bold, so that one which loops still shows the way."""
        if advice := self.search.advice:
            layout = self.presenter.view.layout
            ahead = advice.route[self.presenter.run.ticks - advice.start :]
            draw_path(layout, ahead, FOREST)
            for lane in ((0, 0), (1, 0), (0, 1), (1, 1)):
                draw_path(layout, ahead[:FPS], GREEN, lane)

    def _draw_advice(self, advice: Advice) -> None:
        """A ring and an arrow on the place, and the words where they hide the least."""
        layout = self.presenter.view.layout
        x, y = layout.of_cell(*advice.turn.cell)
        dx, dy = DX[advice.turn.way], DY[advice.turn.way]
        pyxel.circb(x, y, 6, WHITE)
        for colour, base, half, tip in ((BLACK, 6, 5, 12), (WHITE, 7, 3, 10)):
            bx, by = x + base * dx, y + base * dy
            corners = bx - half * dy, by - half * dx, bx + half * dy, by + half * dx
            pyxel.tri(*corners, x + tip * dx, y + tip * dy, colour)
        note = f"{(self.search.death - advice.start) / FPS:.1f} SEC BACK. STEER TO TRY"
        width = min(max(text.bold_width(advice.words), text.small_width(note)) + 10, SCREEN - 2)
        heights = [y, *(layout.of_point(point)[1] for point in advice.route)]

        def points_left_showing(top: int) -> int:
            hidden = (n for n, height in enumerate(heights) if -8 < height - top < PANEL_HEIGHT + 8)
            return next(hidden, len(heights) + abs(top - y))

        top = max(BAR + 2, SCREEN - PANEL_HEIGHT - 1, key=points_left_showing)
        frames.panel(MIDDLE - width // 2, top, width, PANEL_HEIGHT, GREEN)
        text.bold_centred(top + 4, advice.words, GREEN)
        text.small_centred(top + 12, note, SILVER)
