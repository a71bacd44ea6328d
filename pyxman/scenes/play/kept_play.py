"""What playing means in either engine: the game is kept as it goes, and it ends in a card."""

from collections.abc import Callable
from functools import partial

from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from ..runs.kept import with_replay
from ..runs.share import share_run
from ..runs.watch import watch
from .autosave import Autosave
from .game_scene import RunScene
from .left_alone import LeftAlone
from .results import Card, Results


class KeptPlay(RunScene):
    """Play and OneKPlay each join this to the scene that shows their engine."""

    autosave: Autosave
    left_alone: LeftAlone
    back: Scene
    again: Callable[[], Scene]

    def is_left_alone(self, moving: bool) -> bool:
        if self.controls.steering() or self.controls.busy or self.controls.last.touching:
            self.left_alone.reset()
            return False
        return self.console.pauses_when_idle and self.left_alone.wants_pause(moving)

    def overtaken(self) -> Scene:
        back = self.back
        lines = ["This game has gone further", "in another window, so it", "stops here."]
        return Dialog(
            self, "PLAYED ON", [Item(back.way_back, lambda: back)], lines, cancel=lambda: back
        )

    def restart(self) -> Scene:
        self.autosave.finish()
        return self.again()

    def interrupt(self) -> None:
        self.autosave.stop()

    def disappear(self) -> None:
        self.interrupt()
        super().disappear()

    def results(self, card: Card) -> Scene:
        """The card, with a way to watch the game again and to send it on."""
        autosave = self.autosave

        def watch_this() -> Scene:
            return watch(results, autosave.replay())

        def watch_one() -> Scene:
            best = self.console.runs.best(autosave.saved.table, autosave.saved.day)
            if not best or best.id == autosave.saved.id:
                return watch_this()
            watch_best = partial(with_replay, watch, results, best)
            items = [Item("THIS GAME", watch_this), Item("THE BEST", watch_best)]
            return Dialog(results, "WATCH", items)

        items = [
            Item("AGAIN", self.again),
            Item("WATCH", watch_one),
            Item("SHARE", lambda: share_run(results, autosave.replay())),
        ]
        results: Scene = Results(self, card, autosave, self.back, items)
        return results
