"""A game of the engine, for one player or two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog import GAMES, Setup, daily_seed
from ..console import sound
from ..console.colours import BLUE, GREEN, YELLOW
from ..console.game_sounds import voice
from ..console.game_view import GameView
from ..console.hud import Hud
from ..console.pellet_layer import BANKS, PelletLayer
from ..games import ruleset
from ..rules.game import CLEAR, PLAY, READY, Event, Game
from ..rules.match import Match
from .intermission import ACTS, Intermission
from .results import Results, pause
from .scene import Scene
from .session import CHECKPOINT_TICKS, Pace, Recorder, rules_for, seed_for, wants_pause

if TYPE_CHECKING:
    from .app import App

CLEAR_BANNER_TICKS = 60
STEERING_HINTS = {"keys": "ARROW KEYS STEER", "pad": "D-PAD STEERS", "touch": "SWIPE TO STEER"}


class Play(Scene):
    is_action = True

    def __init__(self, app: App, setup: Setup, back: Scene | None = None) -> None:
        super().__init__(app)
        self.setup, self.back = setup, back
        self.listing = GAMES[setup.game]
        rules, seed = rules_for(setup, app.options), seed_for(setup)
        self.layers = [PelletLayer(bank) for bank in BANKS[: setup.players]]
        self.match = Match([Game(rules, setup.level, seed, layer) for layer in self.layers])
        self.pace = Pace(app.options["speed"])

        own = ruleset(setup.game)
        easy = (
            self.pace.percent < 100
            or rules.lives > own.lives
            or rules.steering == "step" != own.steering
            or setup.level > 1
        )
        ranked = not setup.board and rules.mind == own.mind
        ranked &= setup.game != "daily" or seed == daily_seed()
        self.recorders = [Recorder(app, setup.game, easy) for _ in self.layers if ranked]
        table = self.recorders[0].table() if ranked else []
        self.hud = Hud(self.match.games, best=table[0]["score"] if table else 0)
        self.view = GameView(app.options, self.listing.green_fright, self.hud)

    def enter(self) -> None:
        if self.match.games[0].ticks == 0:
            self.app.sound.music(sound.START_TUNE)
        else:
            self.app.sound.hush()

    def update(self) -> Scene:
        if wants_pause(self.app):
            self.interrupt()
            return pause(self, self.restart, self.back)
        match = self.match
        for keys in self.pace.ticks(self.controls.steering(not match.game.pac.stepwise)):
            game = match.game
            match.tick(keys)
            voice(self.app.sound, game)
            if game.events and (scene := self._react(game)):
                return scene
        if self.app.ticks % CHECKPOINT_TICKS == 0:
            self._store(flush=False)
        return self

    def restart(self) -> Scene:
        return Play(self.app, self.setup, self.back)

    def interrupt(self) -> None:
        self._store(flush=True)

    def _react(self, game: Game) -> Scene | None:
        if Event.CAUGHT in game.events or Event.CLEARED in game.events:
            self._store(flush=True)
        if self.match.over:
            self.app.sound.play(sound.GAME_OVER)
            scores = [game.score for game in self.match.games]
            return Results(self, "GAME OVER", scores, self.recorders, self.restart, self.back)
        if Event.NEW_LEVEL in game.events:
            if self.listing.intermissions and game.level_number - 1 in ACTS:
                return Intermission(self.app, game.level_number - 1, self)
            self.app.fade_in()
        return None

    def _store(self, flush: bool) -> None:
        for recorder, game in zip(self.recorders, self.match.games, strict=False):
            recorder.store(flush, score=game.score, level=game.level_number)

    def draw(self) -> None:
        match, game = self.match, self.match.game
        self.view.draw(game, self.layers[match.turn])
        if game.phase == PLAY or self.app.scene is not self:
            return
        if game.phase == READY and len(match.games) > 1:
            player = ("PLAYER ONE", "PLAYER TWO")[match.turn]
            self.view.banner(game, player, BLUE, f"LEVEL {game.level_number}  READY!")
        elif game.phase == READY:
            hint = STEERING_HINTS[self.controls.device] if game.ticks == game.phase_ticks else ""
            self.view.banner(game, "READY!", YELLOW, hint)
        elif game.phase == CLEAR and game.phase_ticks < CLEAR_BANNER_TICKS:
            self.view.banner(game, "CLEAR!", GREEN)
