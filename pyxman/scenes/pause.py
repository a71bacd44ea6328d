"""The menu over a game that is paused."""

from collections.abc import Callable, Sequence

from ..ui.menu import Dialog, Item, confirm
from ..ui.scene import Scene


def pause(
    game: Scene,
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
    menu: Scene = Dialog(game, "PAUSED", items)
    return menu
