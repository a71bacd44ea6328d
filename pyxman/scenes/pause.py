"""The menu over a game that is paused."""

from collections.abc import Callable, Sequence

from ..console.video import text
from ..console.video.mod_view import rules_of
from ..games.words import reword
from ..ui.menu import Dialog, Item, confirm
from ..ui.scene import Scene
from .inventory import Inventory
from .run_scene import RunScene

ROOM = 92  # the height that the hints and the menu's rows share


def pause(
    game: RunScene,
    restart: Callable[[], Scene],
    back: Scene,
    at_stake: bool = False,
    extras: Sequence[Item] = (),
) -> Scene:
    """RESTART asks first if there is progress `at_stake`."""

    def ask() -> Scene:
        again = Item("START AGAIN", restart)
        return confirm(game, "RESTART?", "This game will be over.", again, no=lambda: menu)

    game.console.sound.stop_music(effects_too=True)
    items = [
        Item("RESUME", lambda: game),
        Item("RESTART", ask if at_stake else restart),
        *extras,
        Item(back.back_label, lambda: back),
    ]
    if game.presenter.view and (mods := game.run.game.mods) and (held := mods.inventory()):
        items.insert(1, Item("INVENTORY", lambda: Inventory(game, held, menu)))
    menu: Scene = Dialog(game, "PAUSED", items, _hints(game)[: (ROOM - 10 * len(items)) // 7])
    return menu


def _hints(scene: RunScene) -> list[str]:
    """The rules that mods have added to this maze."""
    if not scene.presenter.view:
        return []
    game = scene.run.game
    return [text.plain(reword(mod.hint)) for mod in rules_of(game, game.level.number)]
