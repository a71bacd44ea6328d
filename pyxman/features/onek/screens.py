"""1K on the screen, with the little that the original lacks: a hint, results and a restart."""

from collections.abc import Sequence
from functools import partial

import pyxel

from ...console.controls import Device
from ...console.video import sprites, text
from ...console.video.colours import BLACK, GREEN, NAVY, WHITE
from ...games.game_type import GameType
from ...games.words import reword
from ...scenes.card import Card
from ...scenes.hooks import ScreenHooks
from ...scenes.maze_card import draw_how_far
from ...scenes.presenter import Presenter
from ...storage.scores import ScoreRow
from ...ui.words import clock_time
from .engine import CELL, ONE, PAC, OneK
from .rules import OneKGameType
from .view import draw_1k

HINT_TICKS = 130
RESTART_TICKS = 30  # this long after a death, a press restarts the game
RESULTS_TICKS = 65  # this long after a death, the results appear


class OneKPresenter(Presenter):
    cell_pixels = CELL

    @property
    def game(self) -> OneK:
        assert isinstance(self.run.state, OneK)
        return self.run.state

    def ticks_due(self, keys: int) -> list[int]:
        """As in the original, only the keys that are down at the tick itself count."""
        return [keys for _ in super().ticks_due(0)]

    def draw(self) -> None:
        draw_1k(self.game, self.layers[0])
        if self.console.controls.device is Device.TOUCH:
            pyxel.rect(121, 0, 7, 6, NAVY)
            sprites.item(124, 3, sprites.PAUSE)

    @property
    def is_finished(self) -> bool:
        return not self.game.left or self.game.frames_dead >= RESULTS_TICKS

    @property
    def offers_restart(self) -> bool:
        return self.game.frames_dead > RESTART_TICKS

    @property
    def player_pixel(self) -> tuple[int, int]:
        pac = next(actor for actor in self.game.actors if actor.who == PAC)
        x, y = self.game.position(pac)
        return x // ONE, y // ONE

    def draw_prompts(self, note: str) -> None:
        if self.game.clock < HINT_TICKS:
            wording = self.console.controls.wording
            how = wording("HOLD AN ARROW KEY", "HOLD THE D-PAD", "SWIPE AND HOLD")
            pyxel.rect(0, 121, text.SCREEN, 7, BLACK)
            text.small_centred(122, f"{how} TO TURN", WHITE)

    def card(self, table: Sequence[ScoreRow]) -> Card:
        game = self.game
        best = clock_time(table[0].frames or 0) if table else "-"
        facts = [("BEST", best), (reword("PELLETS LEFT"), str(game.left))]
        picture = partial(draw_how_far, game.left, game.total, 0, reword("PELLETS"))
        if game.left:
            eaten = f"{game.total - game.left} EATEN"
            return Card([eaten], facts, picture, "Eat them all to set a time", "CAUGHT")
        return Card([clock_time(game.clock)], facts, picture, verdict="ALL CLEAR!", colour=GREEN)


class OneKScreens(ScreenHooks):
    def presenter(self, game_type: GameType) -> type[Presenter] | None:
        return OneKPresenter if isinstance(game_type, OneKGameType) else None


HOOKS = OneKScreens()
