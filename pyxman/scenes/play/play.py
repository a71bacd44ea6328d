"""A game of the engine, for one player or two."""

from collections.abc import Callable

from ...console.audio import sound
from ...console.video.colours import BLUE, GREEN, RED, YELLOW
from ...console.video.hud import Hud
from ...games.run import Run
from ...rules.events import Kind, kinds
from ...rules.game import CLEAR, DYING, READY
from ...ui.scene import Scene
from ..journey.escort import Escort
from .cards import maze_card
from .game_scene import GameScene
from .intermission import ACTS, Intermission
from .pause import pause
from .recorder import recorders_for
from .results import Results
from .rush_card import TimeUp, rush_card

CLEAR_BANNER_TICKS = 60
OUT_BANNER_TICKS = 24
CHECKPOINT_FRAMES = 300  # against a crash, and for an older Pyxel, which quits unannounced


class Play(GameScene):
    def __init__(
        self, back: Scene, run: Run, again: Callable[[], Scene], recorded: bool = True
    ) -> None:
        console, setup = back.console, run.setup
        self.recorders = recorders_for(console.save, setup) if recorded else []
        table = self.recorders[0].table() if self.recorders else []
        self.hud = Hud(run, best=table[0]["score"] if table else 0)
        super().__init__(console, run, self.hud)
        self.back, self.again = back, again
        self.escort = Escort(console.save, run)

    def enter(self) -> None:
        self.view.crowned = self.escort.crowned
        if self.run.ticks:
            self.console.sound.hush()
        else:
            self.console.sound.music(sound.START_TUNE)

    def update(self) -> Scene:
        if self.wants_pause():
            self.interrupt()
            return pause(
                self, self.again, self.back, any(game.score for game in self.run.match.games)
            )
        for keys in self.pace.ticks(self.steering()):
            game, events = self.run.game, self.advance(keys)
            self.escort.hear(game, events)
            if events and (scene := self._react(kinds(events))):
                return scene
        if self.console.frames % CHECKPOINT_FRAMES == 0:
            self._store(flush=False)
        return self

    def disappear(self) -> None:
        self.interrupt()
        super().disappear()

    def interrupt(self) -> None:
        self._store(flush=True)

    def _react(self, happened: list[Kind]) -> Scene | None:
        run = self.run
        if Kind.CAUGHT in happened or Kind.CLEARED in happened:
            self._store(flush=True)
        if Kind.TIME_UP in happened:
            self._store(flush=True)
            card = rush_card(run.game, self.recorders)
            return TimeUp(self, Results(self, card, self.recorders, self.again, self.back))
        if run.over:
            self.console.sound.play(sound.GAME_OVER)
            card = maze_card(run, self.recorders, self.console.save.marks)
            return Results(self, card, self.recorders, self.again, self.back)
        if Kind.NEW_LEVEL in happened:
            cleared = run.game.stage.number - 1
            then: Scene = self
            if run.setup.spec.intermissions and cleared in ACTS:
                then = Intermission(self, cleared, run.setup.world(cleared).tiles)
            self.console.fader.fade_in()
            return self.escort.interlude(then)
        return None

    def _store(self, flush: bool) -> None:
        for recorder, game in zip(self.recorders, self.run.match.games, strict=False):
            recorder.store(flush, score=game.score, level=game.stage.number)

    def draw(self) -> None:
        self.draw_behind()
        match, game = self.run.match, self.run.game
        player, opening = f"PLAYER {match.turn + 1}", game.phase_began == 1
        if game.phase is READY:
            note = self.controls.wording("ARROW KEYS STEER", "D-PAD STEERS", "SWIPE TO STEER")
            if not (opening and self.recorders):
                note = "THIS SETS NO RECORD" if opening else ""
            if len(match.games) > 1:
                self.view.banner(game, f"{player} READY!", BLUE, note)
            else:
                self.view.banner(game, "READY!", YELLOW, note)
        elif game.phase is DYING and game.lives == 1 and len(match.games) > 1:
            if game.phase_ticks > OUT_BANNER_TICKS:
                self.view.banner(game, f"{player} IS OUT", RED)
        elif game.phase is CLEAR and game.phase_ticks < CLEAR_BANNER_TICKS:
            self.view.banner(game, "CLEAR!", GREEN)
