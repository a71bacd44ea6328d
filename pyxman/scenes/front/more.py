"""The games that are not on the title."""

from functools import partial

from ...games.cart import GameSpec, cart
from ...ui.menu import Item, Page
from ...ui.scene import Scene
from ..play.scores import Scores
from ..play.start import start
from .chooser import Chooser


def more_games(title: Scene) -> Scene:
    def two_players() -> Scene:
        games = [game for game in cart().games.values() if game.two_players]
        return Page(page, "TWO PLAYERS", [item(game, players=2) for game in games])

    def item(game: GameSpec, players: int = 1) -> Item:
        return Item(game.title, partial(start, title, game.name, players=players), game.blurb)

    items = [
        Item("TWO PLAYERS", two_players, "Take turns at each death"),
        *map(item, cart().games_in("more", "tributes")),
        Item("MIX YOUR OWN", lambda: Chooser(page), "Any maze, ghosts and steering"),
        Item("HIGH SCORES", lambda: Scores(page)),
    ]
    page: Scene = Page(title, "MORE", items)
    return page
