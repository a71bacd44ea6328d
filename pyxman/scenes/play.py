"""The scene in which a game is played for a score.

It joins three things. The playfield ticks the rules, draws them and sounds them. The autosave keeps
the game stored. Listeners are how features join in, to award a medal or to show a rival.

The base class supplies `playfield`, its `run`, the `controls`, `wants_pause`, and the scene to go
`back` to.
"""

from collections.abc import Callable
from enum import Enum

from ..console.controls import Button
from ..rules.events import Kind, kinds
from ..ui.menu import Item, confirm, message
from ..ui.scene import Scene
from .autosave import Autosave
from .left_alone import LeftAlone
from .listener import Listener
from .pause import pause
from .playfield import Playfield
from .playfield_scene import PlayfieldScene
from .results import Results


class Play(PlayfieldScene):
    def __init__(
        self, back: Scene, playfield: Playfield, autosave: Autosave, again: Callable[[], Scene]
    ) -> None:
        super().__init__(back, playfield)
        self.autosave = autosave
        self.again = again  # starts another game like this one
        self.left_alone = LeftAlone(self.console, self.run)  # notices that the player has gone
        self.listeners: list[Listener] = []

    def enter(self) -> None:
        """The game is on top: for the first time, or after a pause or a screen between mazes."""
        self.left_alone.reset()
        self.autosave.store()  # which also finds out whether another window has played on
        self.playfield.resume()
        for listener in self.listeners:
            listener.resume()

    def update(self) -> Scene:
        playfield = self.playfield
        if self.autosave.overtaken:  # by another window that has continued this same game
            return self._overtaken()
        if self.wants_pause() or self.left_alone.wants_pause(playfield.is_moving):
            return self.paused()
        if playfield.offers_restart and Button.OK in self.controls.pressed:
            return self._restart()

        # Here is the heart of it: the keys that are held go in, and what happened comes out.
        for keys in playfield.ticks_due(playfield.steering()):
            if playfield.is_finished:
                break
            events = playfield.tick(keys)
            for listener in self.listeners:
                listener.hear(events)
            if events and (scene := self._react(kinds(events))) is not self:
                return scene

        if playfield.is_finished:
            return self._results()
        self.autosave.update()
        return self

    def draw(self) -> None:
        self.playfield.draw()
        for listener in self.listeners:
            listener.draw()
        self.playfield.draw_prompts("" if self.playfield.is_moving else self._note())

    def catch_up(self, keys: int) -> None:
        """Play one tick of a stored game, unseen and unheard."""
        events = self.run.tick(keys)
        for listener in self.listeners:
            listener.hear(events)

    def interrupt(self) -> None:
        self.autosave.stop()

    def disappear(self) -> None:
        self.autosave.stop()
        super().disappear()

    def paused(self) -> Scene:
        self.autosave.stop()
        has_scored = max(self.run.state.standings()).score > 0
        items = [item for listener in self.listeners for item in listener.pause_items()]
        if has_scored and not self.run.setup.mode.is_timed:
            items.append(Item("END GAME", self._confirm_end))
        return pause(self, self._restart, self.back, has_scored, items)

    def _react(self, happened: list[Enum]) -> Scene:
        """Returns this scene, unless a listener has a screen to show first."""
        self.left_alone.hear(happened)
        if Kind.CAUGHT in happened or Kind.CLEARED in happened:
            self.autosave.store()  # nothing moves just now, so there is time to wait for the disk
        if Kind.NEW_LEVEL in happened:
            self.console.fader.fade_in()
        scene: Scene = self
        for listener in self.listeners:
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
        self.autosave.finish()
        return self.again()

    def _confirm_end(self) -> Scene:
        end = Item("END IT", self._results)
        return confirm(self, "END GAME?", "Its score will stand.", end, no=self.paused)

    def _overtaken(self) -> Scene:
        words = "This game has gone further in another window, so it stops here."
        return message(self, "PLAYED ON", words, back=self.back)

    def _results(self) -> Scene:
        self.autosave.finish()  # first, so that the card finds this score in its table
        card, buttons = self.playfield.card(self.autosave.table()), [Item("AGAIN", self.again)]
        for listener in self.listeners:
            card = listener.amend(card)
            buttons += listener.result_buttons(lambda: results)  # asked only once it exists
        results: Scene = Results(self, card, self.autosave, self.back, buttons)
        return results
