"""The 1K game, with the little that it lacks: a hint, an ending, a best time and a restart."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import BLACK, GREEN, WHITE
from ...games.run import Run
from ...storage.runs import SavedRun
from ...ui.scene import Scene
from ...ui.words import clock_time
from .autosave import Autosave
from .cards import draw_how_far
from .game_scene import OneKScene, pause
from .kept_play import KeptPlay
from .left_alone import LeftAlone
from .results import Card

HINT_TICKS = 130
DEAF_TICKS, DEATH_TICKS = 30, 65  # after a death: until a press restarts, and until the results


class OneKPlay(KeptPlay, OneKScene):
    def __init__(
        self, back: Scene, run: Run, again: Callable[[], Scene], resumed: SavedRun | None = None
    ) -> None:
        super().__init__(back.console, run)
        self.back, self.again = back, again
        self.autosave = Autosave(self.console, run, resumed)
        self.left_alone = LeftAlone(run)

    def enter(self) -> None:
        super().enter()
        self.left_alone.reset()
        self.autosave.store()

    def update(self) -> Scene:
        game = self.game
        if self.autosave.overtaken:
            return self.overtaken()
        if self.wants_pause() or self.is_left_alone(game.alive):
            return self.paused()
        if game.frames_dead > DEAF_TICKS and Button.OK in self.controls.pressed:
            return self.restart()
        keys = self.controls.steering()
        if self.pace.ticks(keys):
            self.advance(keys)  # as in the original, only the keys down at the step count
        self.autosave.update()
        if game.left and game.frames_dead < DEATH_TICKS:
            return self
        self.autosave.win_time = None if game.left else game.clock
        self.autosave.finish()
        return self.results(self._caught() if game.left else self._won())

    def catch_up(self, keys: int) -> None:
        self.run.tick(keys)

    def paused(self) -> Scene:
        self.interrupt()
        return pause(self, self.restart, self.back, self.game.left < self.game.total - 1)

    def _won(self) -> Card:
        game = self.game
        return self._card(clock_time(game.clock))._replace(verdict="ALL CLEAR!", colour=GREEN)

    def _caught(self) -> Card:
        card = self._card(f"{self.game.total - self.game.left} EATEN")
        return card._replace(verdict="CAUGHT", next_up="Eat them all to set a time")

    def _card(self, figure: str) -> Card:
        game, table = self.game, self.console.save.table(self.run.setup.game)
        best = clock_time(table[0].frames or 0) if table else "-"
        picture = partial(draw_how_far, game.left, game.total, 0, "PELLETS")
        return Card([figure], [("BEST", best), ("PELLETS LEFT", str(game.left))], picture)

    def draw(self) -> None:
        self.draw_behind()
        if self.game.clock < HINT_TICKS:
            how = self.controls.wording("HOLD AN ARROW KEY", "HOLD THE D-PAD", "SWIPE AND HOLD")
            pyxel.rect(0, 121, text.SCREEN, 7, BLACK)
            text.small_centred(122, f"{how} TO TURN", WHITE)
