"""The scene in which a game is played for a score.

It joins three things. The presenter ticks the rules, draws them and sounds them. The autosave keeps
the game, so that it can be continued. Listeners are how features join in, to award a medal or to
show a rival.

The base class supplies `presenter`, its `run`, the `controls`, `wants_pause`, and the scene to go
`back` to.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial

from ..console.controls import Button
from ..console.video.layout import Layout
from ..games.replay import Replay
from ..rules.events import Kind, TickEvent, kinds
from ..ui.menu import Item, confirm
from ..ui.scene import Scene
from .autosave import Autosave
from .choice import Choice
from .left_alone import LeftAlone
from .listener import Listener
from .pause import pause
from .presenter import Presenter
from .results import Results
from .run_scene import RunScene


class Play(RunScene):
    def __init__(
        self,
        back: Scene,
        presenter: Presenter,
        autosave: Autosave,
        again: Callable[[], Scene],
        rival: Replay | None = None,
    ) -> None:
        super().__init__(back, presenter)
        self.autosave = autosave
        self.usual_again = again
        self.rival = rival  # the run that the player has chosen to race, if any
        self.left_alone = LeftAlone(self.console, self.run)  # notices that the player has gone
        self.listeners: list[Listener] = []

    def enter(self) -> None:
        """The game is on top: for the first time, or after a pause or a screen between mazes."""
        self.left_alone.reset()
        self.autosave.store()
        self.presenter.resume()
        if view := self.presenter.view:
            view.crowned = any(listener.is_crowned() for listener in self.listeners)
            view.underlay = self._draw_under

    def update(self) -> Scene:
        presenter = self.presenter
        self.autosave.update()
        if news := self.autosave.check(self):
            return news
        if self.wants_pause() or self.left_alone.wants_pause(presenter.is_moving):
            return self.paused()
        if Button.OK in self.controls.pressed and presenter.offers_restart:
            return self._restart()

        # Here is the heart of it: the keys that are held go in, and what happened comes out.
        for keys in presenter.ticks_due(presenter.steering()):
            if presenter.is_finished or presenter.offer():
                break
            if (scene := self._play(keys)) is not self:
                return scene

        if offer := presenter.offer():
            self.autosave.has_got_on |= self.run.game.life.clock > 0
            self.autosave.store()
            return Choice(self, offer, self._pick, self.paused)
        return self._end() if presenter.is_finished else self

    def draw(self) -> None:
        self.presenter.draw()
        for listener in self.listeners:
            listener.draw()
        self.presenter.draw_prompts("" if self.presenter.is_moving else self._note())

    def catch_up(self, keys: int) -> None:
        """Play one tick of a stored game, unseen and unheard."""
        self._hear(self.run.tick(keys))

    def interrupt(self) -> None:
        self.autosave.stop()

    def disappear(self) -> None:
        self.autosave.stop()
        super().disappear()

    def paused(self) -> Scene:
        self.autosave.stop()
        has_scored = max(self.run.state.standings()).score > 0
        items = [item for listener in self.listeners for item in listener.pause_items()]
        if has_scored and not self.run.setup.game_type.is_timed:
            end, words = Item("END IT", self._end), "Its score will stand."
            ask = partial(confirm, self, "END GAME?", words, end, no=self.paused)
            items.append(Item("END GAME", ask))
        return pause(self, self._restart, self.back, has_scored, items)

    def again(self) -> Scene:
        """Start another game like this one."""
        games = (listener.again() for listener in self.listeners)
        return next(filter(None, games), None) or self.usual_again()

    def _draw_under(self, layout: Layout) -> None:
        for listener in self.listeners:
            listener.draw_under(layout)

    def _pick(self, keys: int) -> Scene:
        self.autosave.has_got_on = True
        return self._play(keys)

    def _play(self, keys: int) -> Scene:
        events = self.presenter.tick(keys)
        self._hear(events)
        return self._react(kinds(events))

    def _hear(self, events: list[TickEvent]) -> None:
        for listener in self.listeners:
            listener.hear(events)
        self.autosave.hear(events, self.listeners)

    def _react(self, happened: list[Enum]) -> Scene:
        """After a live tick. Returns this scene, unless a listener has a screen to show first."""
        self.left_alone.hear(happened)
        self.autosave.react(happened, self.presenter.speed)
        if Kind.NEW_LEVEL in happened:
            self.console.fader.fade_in()
        scene: Scene = self
        for listener in self.listeners if happened or self.run.over else ():
            scene = listener.react(happened, scene)
        return scene

    def _note(self) -> str:
        """The line under the first READY!"""
        if note := "".join(listener.note() for listener in self.listeners):
            return note
        if not self.autosave.saved.table:
            return "THIS SETS NO RECORD"
        return self.controls.wording("ARROW KEYS STEER", "D-PAD STEERS", "SWIPE TO STEER")

    def _restart(self) -> Scene:
        return self.autosave.finish(self, self.again, self.paused)

    def _end(self) -> Scene:
        return self.autosave.finish(self, self._results, self.paused)

    def _results(self) -> Scene:
        card = self.presenter.card(self.autosave.table())
        for listener in self.listeners:
            card = listener.amend(card)
        return Results(self, card, self.autosave, self.back, self._result_buttons)

    def _result_buttons(self, results: Scene) -> list[Item]:
        extras = (item for listener in self.listeners for item in listener.result_buttons(results))
        return [Item("AGAIN", self.again), *extras]
