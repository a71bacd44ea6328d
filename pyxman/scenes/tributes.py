"""The tributes to other small maze games, each with a line and a picture."""

from functools import partial

import pyxel

from ..console.video.colours import LAVENDER
from ..games.cart import GameSpec, cart
from ..games.catalogue import main_engine_games
from ..games.run import Run
from ..games.setup import Setup
from ..ui.menu import Item, Page
from ..ui.scene import Scene
from .hooks import new_presenter, unlocked
from .launch import launch

WINDOW = (8, 58, 112, 45)  # left, top, width, height
POSED_TICKS = 215
LOOK_AT = 44  # the top of the part of the screen that shows, if the player is in that part
CLEARANCE = 8  # from the player's centre to the edge of the window


class Tributes(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "TRIBUTES", top=15)
        self.menu.height = 40
        self.pictures: dict[str, pyxel.Image] = {}

    def list_items(self) -> list[Item]:
        self.games = unlocked(self.console.save, cart().games_in("tributes"))
        return [
            Item(game.title, partial(launch, self, game.name), game.blurb) for game in self.games
        ]

    def draw(self) -> None:
        game = self.games[self.menu.index]
        if game.name not in self.pictures:
            self.pictures[game.name] = self._picture_of(game)
        super().draw()
        left, top, width, height = WINDOW
        pyxel.blt(left, top, self.pictures[game.name], 0, 0, width, height)
        pyxel.rectb(left - 1, top - 1, width + 2, height + 2, LAVENDER)

    def _picture_of(self, game: GameSpec) -> pyxel.Image:
        """A picture of the real game, a moment after it begins."""
        setup = Setup.of(game.name)
        ticks = POSED_TICKS if game in main_engine_games() else POSED_TICKS // 3
        presenter = new_presenter(self.console, Run(setup, [0] * ticks))
        presenter.show()
        presenter.draw()
        presenter.hide()
        left, _, width, height = WINDOW
        x, y = presenter.player_pixel
        left, top = _slid_over(x, left, width), _slid_over(y, LOOK_AT, height)
        picture = pyxel.Image(width, height)
        picture.blt(0, 0, pyxel.screen, left, top, width, height)
        return picture


def _slid_over(player: int, start: int, length: int) -> int:
    """Along one axis, move the window's start just far enough to take the player in."""
    return min(max(start, player + CLEARANCE - length), player - CLEARANCE)
