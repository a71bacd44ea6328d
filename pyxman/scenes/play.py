"""The scene in which a game is played for a score.

It joins three things. The playfield ticks the rules, draws them and sounds them. The autosave keeps
the game stored. Listeners are how features join in, to award a medal or to show a rival.

The base class supplies `playfield`, its `run`, the `controls`, `wants_pause`, and the scene to go
`back` to.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial

from ..console.controls import Button
from ..games.checkpoint import Checkpoint
from ..games.replay import Replay
from ..rules.events import Event, Kind, kinds
from ..ui.menu import Dialog, Item, confirm, message
from ..ui.scene import Scene
from .autosave import Autosave
from .left_alone import LeftAlone
from .listener import Listener
from .loading import loading
from .pause import pause
from .playfield import Playfield
from .playfield_scene import PlayfieldScene
from .recheck import Recheck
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
        # If CONTINUE skipped keys: their check, until it is done, and the game to play if it fails.
        self.recheck: Recheck | None = None
        self.carry_over: Callable[[], Play] = lambda: self

    def enter(self) -> None:
        """The game is on top: for the first time, or after a pause or a screen between mazes."""
        self.left_alone.reset()
        self.autosave.store()  # which also finds out whether another window has played on
        self.playfield.resume()
        for listener in self.listeners:
            listener.resume()

    def update(self) -> Scene:
        playfield, is_moving = self.playfield, self.playfield.is_moving
        if self.autosave.overtaken:  # by another window that has continued this same game
            return self._overtaken()
        if self.wants_pause() or self.left_alone.wants_pause(is_moving):
            return self.paused()
        if self.controls.busy and Button.OK in self.controls.pressed and playfield.offers_restart:
            return self._restart()
        recheck = self.recheck
        if recheck and not is_moving and recheck.work() and not self._passes(recheck):
            return self.carry_over().level_restarted()

        # Here is the heart of it: the keys that are held go in, and what happened comes out.
        for keys in playfield.ticks_due(playfield.steering()):
            if playfield.is_finished:
                break
            events = playfield.tick(keys)
            self._hear(events)
            if events and (scene := self._react(kinds(events))) is not self:
                return scene

        if playfield.is_finished:
            return self._once_checked(Play._results)
        self.autosave.update()
        return self

    def draw(self) -> None:
        self.playfield.draw()
        for listener in self.listeners:
            listener.draw()
        self.playfield.draw_prompts("" if self.playfield.is_moving else self._note())

    def catch_up(self, keys: int) -> None:
        """Play one tick of a stored game, unseen and unheard."""
        self._hear(self.run.tick(keys))

    def skip_to(self, checkpoint: Checkpoint, replay: Replay) -> None:
        """Go straight to a stored game's checkpoint. The keys before it are checked later."""
        self.run.skip_to(checkpoint.match(self.run.match), replay.keys[: checkpoint.tick])
        for listener, memory in zip(self.listeners, checkpoint.memories, strict=True):
            listener.recall(memory)
        self.autosave.checkpoint, self.recheck = checkpoint.pack(), Recheck(replay, checkpoint)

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
        restart = partial(self._once_checked, Play._restart)
        return pause(self, restart, self.back, has_scored, items)

    def level_restarted(self) -> Scene:
        """Tells the player that this game has been carried over from other rules."""
        lines = [
            "This game has changed since.",
            "The level starts again, with",
            "your score and lives.",
        ]
        return Dialog(self, "CONTINUE", [Item("OK", lambda: self)], lines, cancel=lambda: self.back)

    def _hear(self, events: list[Event]) -> None:
        """Tell the listeners of a tick. If a life has begun, CONTINUE can start from here."""
        for listener in self.listeners:
            listener.hear(events)
        if events and (begun := {Kind.LIFE_LOST, Kind.NEW_LEVEL} & {*kinds(events)}):
            memories = [m for listener in self.listeners if (m := listener.memory()) is not None]
            can_skip = len(memories) == len(self.listeners)
            if can_skip and (made := Checkpoint.of(self.run, Kind.NEW_LEVEL in begun, memories)):
                self.autosave.checkpoint = made.pack()

    def _passes(self, recheck: Recheck) -> bool:
        self.recheck = None
        return recheck.has_passed

    def _once_checked(self, end: Callable[["Play"], Scene]) -> Scene:
        """A game is kept, watched and shared only after all of its keys have been checked."""
        if not (recheck := self.recheck):
            return end(self)

        def checked() -> Scene:
            return end(self if self._passes(recheck) else self.carry_over())

        # The game is stored and paused meanwhile, in case the player cancels the check.
        back = self.back if self.run.over else self.paused()
        return loading(back, "CHECKING", recheck.keys_left, recheck.run.tick, checked)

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
        end = Item("END IT", partial(self._once_checked, Play._results))
        return confirm(self, "END GAME?", "Its score will stand.", end, no=self.paused)

    def _overtaken(self) -> Scene:
        words = "This game has gone further in another window, so it stops here."
        return message(self, "PLAYED ON", words, back=self.back)

    def _results(self) -> Scene:
        self.autosave.finish()  # first, so that the card finds this score in its table
        if self.autosave.overtaken:
            return self._overtaken()
        card, buttons = self.playfield.card(self.autosave.table()), [Item("AGAIN", self.again)]
        for listener in self.listeners:
            card = listener.amend(card)
            buttons += listener.result_buttons(lambda: results)  # asked only once it exists
        results: Scene = Results(self, card, self.autosave, self.back, buttons)
        return results
