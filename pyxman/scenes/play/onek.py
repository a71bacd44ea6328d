"""The 1K game, with the little that it lacks: a hint, an ending, a best time and a restart."""

from collections.abc import Callable

import pyxel

from ...console.controls import Button, Device
from ...console.video import sprites, text
from ...console.video.colours import BLACK, GREEN, NAVY, WHITE
from ...console.video.onek_view import draw_1k
from ...games.run import Run
from ...rules.onek import CELL, OneK
from ...ui.scene import Scene
from .game_scene import RunScene
from .pause import pause
from .recorder import recorders_for
from .results import Card, Results
from .scores import clock_time

HINT_TICKS = 130
DEAF_TICKS, DEATH_TICKS = 30, 65  # after a death: until a press restarts, and until the results


class OneKPlay(RunScene):
    cell_pixels = CELL

    def __init__(self, back: Scene, run: Run, again: Callable[[], Scene]) -> None:
        super().__init__(back.console, run)
        self.back, self.again = back, again
        self.pace.percent //= 2  # 30 ticks a second, of the cart's 60 frames
        (self.recorder,) = recorders_for(self.console.save, run.setup)

    @property
    def game(self) -> OneK:
        assert isinstance(self.run.state, OneK)
        return self.run.state

    def update(self) -> Scene:
        game = self.game
        if self.wants_pause():
            return pause(self, self.again, self.back, game.left < game.total - 1)
        if game.frames_dead > DEAF_TICKS and Button.OK in self.controls.pressed:
            return self.again()
        keys = self.controls.steering()
        if self.pace.ticks(keys):
            self.run.tick(keys)  # as in the original, only the keys down at the step count
        if not game.left:
            self.recorder.store(score=game.total, frames=game.clock)
            card = Card([clock_time(game.clock)], self._facts(), verdict="ALL CLEAR!", colour=GREEN)
            return Results(self, card, [self.recorder], self.again, self.back)
        if game.frames_dead >= DEATH_TICKS:
            next_up = "Eat them all to set a time"
            card = Card([game.total - game.left], self._facts(), None, next_up, "CAUGHT")
            return Results(self, card, [], self.again, self.back)
        return self

    def _facts(self) -> list[tuple[str, str]]:
        times = [clock_time(record.get("frames", 0)) for record in self.recorder.table()]
        return [("BEST", times[0] if times else "-"), ("PELLETS LEFT", str(self.game.left))]

    def draw_behind(self) -> None:
        draw_1k(self.game, self.layers[0])
        if self.controls.device is Device.TOUCH:
            pyxel.rect(121, 0, 7, 6, NAVY)
            sprites.item(124, 3, sprites.PAUSE)

    def draw(self) -> None:
        self.draw_behind()
        if self.game.clock < HINT_TICKS:
            how = self.controls.wording("HOLD AN ARROW KEY", "HOLD THE D-PAD", "SWIPE AND HOLD")
            pyxel.rect(0, 121, text.SCREEN, 7, BLACK)
            text.small_centred(122, f"{how} TO TURN", WHITE)
