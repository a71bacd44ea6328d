"""From a game that is over to its card, with a way to watch it again and to send it on."""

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


def finish(
    game: RunScene, keeper: Keeper, card: Card, again: Callable[[], Scene], back: Scene
) -> Scene:
    def watch_this() -> Scene:
        return watch(results, keeper.recording())

    def watch_one() -> Scene:
        best = game.console.runs.best(keeper.recorders[0].name) if keeper.recorders else None
        if not best or best.id == keeper.id or best.day != (keeper.recorders[0].day or ""):
            return watch_this()
        watch_best = partial(with_recording, watch, results, best)
        return Dialog(
            results, "WATCH", [Item("THIS GAME", watch_this), Item("THE BEST", watch_best)]
        )

    keeper.finish()
    extras = [
        Item("WATCH", watch_one),
        Item("SHARE", lambda: share_run(results, keeper.recording())),
    ]
    results: Scene = Results(game, card, keeper.recorders, again, back, extras)
    return results
