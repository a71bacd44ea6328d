"""The menu over a game that is paused."""

from collections.abc import Callable, Sequence

from ...ui.menu import Dialog, Item
from ...ui.scene import Scene


def pause(
    game: Scene,
    restart: Callable[[], Scene],
    back: Scene,
    at_stake: bool = False,
    extras: Sequence[Item] = (),
) -> Scene:
    """RESTART asks first if there is progress `at_stake`."""

    def confirm() -> Scene:
        items = [Item("NO", lambda: menu), Item("START AGAIN", restart)]
        return Dialog(game, "RESTART?", items, ["This game will be over."], cancel=lambda: menu)

    game.console.sound.hush(effects_too=True)
    items = [
        Item("RESUME", lambda: game),
        Item("RESTART", confirm if at_stake else restart),
        *extras,
        Item(back.way_back, lambda: back),
    ]
    menu: Scene = Dialog(game, "PAUSED", items)
    return menu
