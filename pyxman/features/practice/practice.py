"""Practice: a game with no record and no end, where time can be slowed, stepped and rewound."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from ...console.controls import Button, Device
from ...console.video import sprites, text
from ...console.video.colours import BLACK, LAVENDER, RED, SILVER, WHITE, YELLOW
from ...console.video.vision_view import mode_line
from ...games.run import Run
from ...games.words import reword
from ...rules.game import DYING, READY
from ...scenes.card import WON
from ...scenes.choice import Choice
from ...scenes.hooks import new_presenter
from ...scenes.launch import chosen_setup
from ...scenes.maze_presenter import MazePresenter
from ...scenes.pause import pause
from ...scenes.run_scene import RunScene
from ...ui import frames
from ...ui.scene import Scene
from ...ui.toolbar import Tool
from .advice import AdviceSearch
from .coach import Coach
from .time_tools import REWIND_TICKS, REWIND_TOOL, TOOLBAR, is_slow, set_slow, switch, wants_rewind

COACH_TICKS = 110  # the coach appears this far into a death, when Pac-Man has vanished
ENDLESS_LIVES = 10**6
HELP = ("HOLD TO REWIND", "SLOW MOTION", "ONE STEP", "GHOST VISION")
CAPTIONS = ("HOLD: REWIND", *HELP[1:])  # these must fit beside the tools
CAPTION_FRAMES = 75


def practise(back: Scene, game: str | None = None, **choices: Any) -> Scene:
    run = Run(chosen_setup(back.console.options, game, lives=ENDLESS_LIVES, **choices))
    _skip_opening(run)
    return Practice(back, run, again=partial(practise, back, game, **choices))


def _skip_opening(run: Run) -> None:
    """Practice has no first READY: it waits for the first move instead."""
    while _is_opening(run) and not run.game.offers:
        run.tick(0)


def _is_opening(run: Run) -> bool:
    return run.game.phase is READY and run.game.phase_began == 1 and not run.match.turn


class PracticeChoice(Choice):
    """Time can be rewound from here too."""

    def update(self) -> Scene:
        practice = self.under
        assert isinstance(practice, Practice)
        if wants_rewind(self.controls) and practice.run.ticks > practice.earliest:
            return practice
        return super().update()

    def draw(self) -> None:
        super().draw()
        pyxel.rect(0, 0, text.SCREEN, text.BAR, BLACK)
        TOOLBAR.draw(self.controls, [REWIND_TOOL], sprites.PAUSE)


class Practice(RunScene):
    """A run taken over from a replay is under way, and may have few lives and two players."""

    presenter: MazePresenter
    would_be_lost = True

    def __init__(self, back: Scene, run: Run, again: Callable[[], Scene]) -> None:
        super().__init__(back, new_presenter(back.console, run))
        self.again = again
        # Rewinding stops at this tick: the first of play, or a choice that comes before that.
        opening = Run(run.setup, rewinds=False)
        _skip_opening(opening)
        self.earliest = min(run.ticks, opening.ticks)
        self.vision = True
        self.stepping = False  # time moves only by the step button
        self.waiting = True  # time moves again at the first direction pressed
        self.show_help = True
        self.is_under_way = run.ticks > run.game.rules.opening_ticks + 1
        self.opened = self.console.frames
        self.presenter.foresee(0)
        self.search: AdviceSearch | None = None  # the search for advice begins during the death

    @property
    def step_button(self) -> Button:
        """On a pad, STEP is the same as the action button, so a game with one needs another."""
        clashes = self.presenter.has_button and self.controls.device is not Device.KEYS
        return Button.SHOULDER if clashes else Button.STEP

    @property
    def tools(self) -> list[Tool]:
        icon = sprites.PLAY if self.stepping else sprites.SLOW
        return [
            REWIND_TOOL,
            switch(Button.SLOW, icon, is_slow(self.presenter) or self.stepping),
            Tool(self.step_button, sprites.STEP),
            switch(Button.VISION, sprites.EYE, self.vision),
        ]

    def update(self) -> Scene:
        controls = self.controls
        tapped = TOOLBAR.button_at(controls.tap, self.tools)
        if not tapped and self.wants_pause():
            return self._paused()
        pressed, keys = controls.pressed | tapped, self.presenter.steering()
        rewinding = wants_rewind(controls)
        is_playing = keys or (self.presenter.has_button and controls.action.waiting)
        self.show_help &= not (pressed or is_playing or rewinding)
        if pressed & Button.VISION:
            self.vision = not self.vision
        if pressed & Button.SLOW:
            set_slow(self.presenter, not (is_slow(self.presenter) or self.stepping))
            self.stepping = False

        due = []
        if rewinding:
            self.presenter.rewind(max(self.run.ticks - REWIND_TICKS, self.earliest))
            if _is_opening(self.run):
                self.presenter.rewind(self.earliest)
            self.waiting, self.search = True, None
        elif offer := self.presenter.offer():
            return PracticeChoice(self, offer, self._pick, self._paused)
        elif (controls.repeated | tapped) & self.step_button:
            self.stepping, self.waiting, due = True, False, self.presenter.with_button([keys])
        elif not self.stepping and (is_playing or not self.waiting or not self.run.game.alive):
            self.waiting, due = False, self.presenter.ticks_due(keys)
        if self.stepping or self.waiting:
            self.console.sound.stop_music()
        for held in due:
            if coach := self._play(held):
                return coach
        if self.search:
            self.search.work()
        self.presenter.foresee(keys, self.vision)
        return self

    def _paused(self) -> Scene:
        return pause(self, self.again, self.back, self.run.game.score > 0)

    def _pick(self, keys: int) -> None:
        self.presenter.tick(keys)
        _skip_opening(self.run)
        self.waiting, self.search = True, None

    def _play(self, keys: int) -> Scene | None:
        """One tick, if the game has any left. Returns the coach when it is time for him."""
        if self.run.over or self.run.game.offers:
            return None
        self.presenter.tick(keys)
        game = self.run.game
        due = min(COACH_TICKS, game.rules.dying_ticks)
        if game.phase is DYING and game.phase_ticks <= due:
            search = self.search or AdviceSearch(
                self.run, self.earliest, self.console.options.speed
            )
            self.search = search if game.phase_ticks < due else None
            if not self.search:
                self.stepping, self.waiting = False, True
                return Coach(self, search)
        return None

    def draw(self) -> None:
        self.draw_behind()
        game = self.run.game
        pyxel.rect(0, 0, TOOLBAR.left, text.BAR, BLACK)  # over any score line of the game's own
        TOOLBAR.draw(self.controls, self.tools, sprites.PAUSE)
        if self.show_help and self.is_under_way:
            self._draw_caption()
        elif self.waiting and game.alive and not self.stepping and self.console.frames // 64 % 2:
            pyxel.text(1, 1, "STEER ON", YELLOW)
        elif self.vision and game.alive:
            pyxel.text(1, 1, *mode_line(game))
        else:
            pyxel.text(1, 1, str(game.score), WHITE)
        if self.presenter.draw_choice():
            return
        if self.show_help and not self.is_under_way:
            self._draw_help()
            self.presenter.name_button()
        elif self.run.over:
            words, colour = (WON, YELLOW) if game.won else ("GAME OVER", RED)
            self.presenter.view.banner(game, words, colour, "REWIND, OR PAUSE TO LEAVE")
        elif game.phase is READY and self.run.setup.lives < ENDLESS_LIVES:
            who = f"PLAYER {self.run.match.turn + 1}" if self.run.setup.players > 1 else "READY!"
            self.presenter.view.banner(game, who, YELLOW, f"LIVES: {game.lives}")

    def _draw_caption(self) -> None:
        """Help that hides no corridor: a call to steer, in turn with each tool's name."""
        turn = (self.console.frames - self.opened) // CAPTION_FRAMES
        if turn % 2 == 0:
            pyxel.text(1, 1, "STEER TO PLAY", YELLOW)
        else:
            place = turn // 2 % len(CAPTIONS)
            pyxel.text(1, 1, reword(CAPTIONS[place]), WHITE)
            pyxel.rect(TOOLBAR.left_of(place), text.BAR, TOOLBAR.width, 1, WHITE)

    def _draw_help(self) -> None:
        frames.panel(18, 18, 92, 58)
        frames.heading(18, "PRACTICE")
        for row, (tool, words) in enumerate(zip(self.tools, HELP, strict=True)):
            y = 27 + 9 * row
            pyxel.text(26, y, self.controls.label(tool.button), LAVENDER)
            sprites.item(36, y + 2, tool.icon)
            pyxel.text(44, y, reword(words), SILVER)
        text.small_centred(66, "Steer to begin", YELLOW)
