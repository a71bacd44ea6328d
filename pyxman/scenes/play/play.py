"""A game of the engine, for one player or two."""

from collections.abc import Callable

from ...console.audio import sound
from ...console.video.colours import BLUE, GREEN, RED, YELLOW
from ...console.video.hud import Hud
from ...games.run import Run
from ...rules.events import Event, Kind, kinds
from ...rules.game import CLEAR, DYING, PLAY, READY
from ...storage.runs import SavedRun
from ...ui.menu import Item, confirm
from ...ui.scene import Scene
from ...ui.words import on_or_off
from ..journey.escort import Escort
from ..runs.rival import Rival
from .autosave import Autosave
from .cards import maze_card
from .game_scene import GameScene, pause
from .intermission import ACTS, Intermission
from .kept_play import KeptPlay
from .left_alone import LeftAlone
from .rush_card import TimeUp, rush_card

CLEAR_BANNER_TICKS = 60
OUT_BANNER_TICKS = 24
BREATH_FRAMES = 45


class Play(KeptPlay, GameScene):
    def __init__(
        self,
        back: Scene,
        run: Run,
        again: Callable[[], Scene],
        recorded: bool = True,
        resumed: SavedRun | None = None,
        rival: Rival | None = None,
    ) -> None:
        self.autosave = Autosave(back.console, run, resumed, recorded)
        self.left_alone = LeftAlone(run)
        self.hud = Hud(run, best=max((row.score for row in self.autosave.table()), default=0))
        super().__init__(back.console, run, self.hud)
        self.back, self.again, self.rival = back, again, rival
        self.escort = Escort(self.console.save, run)
        if rival:
            self.autosave.race(rival.replay, rival.name)

    def enter(self) -> None:
        self.left_alone.reset()
        self.autosave.store()
        self.view.crowned = self.escort.crowned
        self.view.underlay = self.rival.draw if self.rival and self.console.options.rival else None
        if self.run.ticks:
            self.console.sound.hush()
            if self.run.setup.spec.is_race:  # too fast to be thrown back into
                self.pace.stopped = BREATH_FRAMES
        else:
            self.console.sound.music(sound.START_TUNE)

    def update(self) -> Scene:
        if self.autosave.overtaken:
            return self.overtaken()
        if self.run.over:
            return self._finish()
        if self.wants_pause() or self.is_left_alone(self.run.game.phase is PLAY):
            return self.paused()
        for keys in self.pace.ticks(self.steering()):
            events = self._tick(keys, self.advance)
            self.left_alone.hear(events)
            if events and (scene := self._react(kinds(events))):
                return scene
        self.autosave.update()
        return self

    def catch_up(self, keys: int) -> None:
        """Play a tick of the past, unseen and unheard."""
        self._tick(keys, self.run.tick)

    def paused(self) -> Scene:
        def shown() -> str:
            return on_or_off(self.console.options.rival)

        def flip(_step: int) -> None:
            self.console.set_option("rival", not self.console.options.rival)

        self.interrupt()
        scored = any(game.score for game in self.run.match.games)
        extras = [Item("RIVAL", None, "", shown, flip)] if self.rival else []
        extras += [Item("END GAME", self._confirm_end)] if scored else []
        return pause(self, self.restart, self.back, scored, extras)

    def _tick(self, keys: int, play: Callable[[int], list[Event]]) -> list[Event]:
        game, events = self.run.game, play(keys)
        self.escort.hear(game, events)
        if self.rival:
            self.rival.tick()
        return events

    def _confirm_end(self) -> Scene:
        end = Item("END IT", self._finish)
        return confirm(self, "END GAME?", "Its score will stand.", end, no=self.paused)

    def _finish(self) -> Scene:
        self.autosave.finish()  # first, so that the card finds this score in its table
        if self.run.setup.spec.is_race:
            card = rush_card(self.run.game, self.autosave.table())
        else:
            card = maze_card(self.run, self.autosave.table(), self.console.save.marks)
        if self.rival and (verdict := self.rival.verdict(self.run.game.score)):
            card = card._replace(next_up=verdict)
        return self.results(card)

    def _react(self, happened: list[Kind]) -> Scene | None:
        run = self.run
        if Kind.TIME_UP in happened:
            return TimeUp(self, self._finish())
        if run.over:
            self.console.sound.play(sound.GAME_OVER)
            return self._finish()
        if Kind.CLEARED in happened:
            self.escort.store_medals()
        if Kind.CAUGHT in happened or Kind.CLEARED in happened:
            self.autosave.store()  # nothing moves just now, so there is time to wait for the disk
        if Kind.NEW_LEVEL in happened:
            cleared = run.game.stage.number - 1
            then: Scene = self
            if run.setup.spec.intermissions and cleared in ACTS and not self.escort.at_the_end:
                then = Intermission(self, cleared, run.setup.world(cleared).tiles)
            self.console.fader.fade_in()
            return self.escort.interlude(then)
        return None

    def _first_words(self) -> str:
        if self.rival and self.view.underlay:
            goal = f"{self.rival.name}: {self.rival.replay.best.score}"
            return f"{goal} TO BEAT" if self.autosave.saved.table else f"{goal}. NO RECORD"
        if not self.autosave.saved.table:
            return "THIS SETS NO RECORD"
        return self.controls.wording("ARROW KEYS STEER", "D-PAD STEERS", "SWIPE TO STEER")

    def draw(self) -> None:
        self.draw_behind()
        match, game = self.run.match, self.run.game
        if self.rival and self.view.underlay:
            self.rival.draw_lead(game)
        player = f"PLAYER {match.turn + 1}"
        if game.phase is READY:
            note = self._first_words() if game.phase_began == 1 else ""
            if len(match.games) > 1:
                self.view.banner(game, f"{player} READY!", BLUE, note)
            else:
                self.view.banner(game, "READY!", YELLOW, note)
        elif game.phase is DYING and game.lives == 1 and len(match.games) > 1:
            if game.phase_ticks > OUT_BANNER_TICKS:
                self.view.banner(game, f"{player} IS OUT", RED)
        elif game.phase is CLEAR and game.phase_ticks < CLEAR_BANNER_TICKS:
            self.view.banner(game, "CLEAR!", GREEN)
