"""What playing means in either engine: the game is kept as it goes, and it ends in a card."""

from collections.abc import Callable
from functools import partial

from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from ..runs.kept import with_recording
from ..runs.share import share_run
from ..runs.watch import watch
from .game_scene import RunScene
from .keeper import Keeper
from .results import Card, Results


class KeptPlay(RunScene):
    """Play and OneKPlay each join this to the scene that shows their engine."""

    keeper: Keeper
    back: Scene
    again: Callable[[], Scene]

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

    def disappear(self) -> None:
        self.interrupt()
        super().disappear()

    def results(self, card: Card) -> Scene:
        """The card, with a way to watch the game again and to send it on."""
        keeper = self.keeper

        def watch_this() -> Scene:
            return watch(results, keeper.recording())

        def watch_one() -> Scene:
            best = self.console.runs.best(keeper.recorders[0].name) if keeper.recorders else None
            if not best or best.id == keeper.id or best.day != (keeper.recorders[0].day or ""):
                return watch_this()
            watch_best = partial(with_recording, watch, results, best)
            items = [Item("THIS GAME", watch_this), Item("THE BEST", watch_best)]
            return Dialog(results, "WATCH", items)

        items = [
            Item("AGAIN", self.again),
            Item("WATCH", watch_one),
            Item("SHARE", lambda: share_run(results, keeper.recording())),
        ]
        results: Scene = Results(self, card, keeper.recorders, self.back, items)
        return results
