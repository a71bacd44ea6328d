"""The 1K game, with the little that it lacks: a hint, an ending, a best time and a restart."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import BLACK, GREEN, WHITE
from ...games.run import Run
from ...storage.runs import Kept
from ...ui.scene import Scene
from .cards import draw_how_far
from .finish import finish
from .game_scene import OneKScene
from .keeper import Keeper
from .pause import pause
from .results import Card
from .scores import clock_time

HINT_TICKS = 130
DEAF_TICKS, DEATH_TICKS = 30, 65  # after a death: until a press restarts, and until the results


class OneKPlay(OneKScene):
    def __init__(
        self, back: Scene, run: Run, again: Callable[[], Scene], resumed: Kept | None = None
    ) -> None:
        super().__init__(back.console, run)
        self.back, self.again = back, again
        self.keeper = Keeper(self.console, run, resumed)

    def update(self) -> Scene:
        game = self.game
        if self.wants_pause():
            return self.paused()
        if game.frames_dead > DEAF_TICKS and Button.OK in self.controls.pressed:
            return self.restart()
        keys = self.controls.steering()
        if self.pace.ticks(keys):
            self.advance(keys)  # as in the original, only the keys down at the step count
        self.keeper.update()
        if game.left and game.frames_dead < DEATH_TICKS:
            return self
        picture = partial(draw_how_far, game.left, game.total, 0, "PELLETS")
        if not game.left:
            for recorder in self.keeper.recorders:
                recorder.store(score=game.total, frames=game.clock)
            card = Card([clock_time(game.clock)], self._facts(), picture, "", "ALL CLEAR!", GREEN)
        else:
            next_up = "Eat them all to set a time"
            card = Card(
                [f"{game.total - game.left} EATEN"], self._facts(), picture, next_up, "CAUGHT"
            )
        return finish(self, self.keeper, card, self.again, self.back)

    def catch_up(self, keys: int) -> None:
        self.run.tick(keys)

    def paused(self) -> Scene:
        self.interrupt()
        return pause(self, self.restart, self.back, self.game.left < self.game.total - 1)

    @property
    def under_way(self) -> bool:
        return not self.keeper.finished

    def give_up(self) -> None:
        self.keeper.finish()

    def restart(self) -> Scene:
        self.give_up()
        return self.again()

    def interrupt(self) -> None:
        self.keeper.store()

    def _facts(self) -> list[tuple[str, str]]:
        table = self.console.save.table(self.run.setup.game)
        best = clock_time(table[0].get("frames", 0)) if table else "-"
        return [("BEST", best), ("PELLETS LEFT", str(self.game.left))]

    def draw(self) -> None:
        self.draw_behind()
        if self.game.clock < HINT_TICKS:
            how = self.controls.wording("HOLD AN ARROW KEY", "HOLD THE D-PAD", "SWIPE AND HOLD")
            pyxel.rect(0, 121, text.SCREEN, 7, BLACK)
            text.small_centred(122, f"{how} TO TURN", WHITE)
