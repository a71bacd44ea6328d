"""The ways to play that are not on the title."""

from functools import partial

from ..games.cart import GameSpec, cart
from ..games.catalogue import flexible_games
from ..games.words import reword
from ..ui.menu import Item, Page
from ..ui.scene import Scene
from .chooser import Chooser
from .hooks import Place, feature_items, unlocked
from .launch import launch
from .tributes import Tributes


def more_page(title: Scene) -> Page:
    """A row that would lead to nothing is left out."""

    def item(game: GameSpec, players: int = 1) -> Item:
        return Item(game.title, partial(launch, title, game.name, players=players), game.blurb)

    def two_players() -> Scene:
        if len(for_two) == 1:
            return launch(title, for_two[0].name, players=2)
        return Page(page, "TWO PLAYERS", [item(game, players=2) for game in for_two])

    page = Page(title, "MORE")
    games = unlocked(title.console.save, cart().games.values())
    for_two = [game for game in games if game.two_players]
    items = [item(game) for game in games if game.menu == "more"]
    if for_two:
        items.append(Item("TWO PLAYERS", two_players, "Take turns at each death"))
    items += feature_items(page, Place.MORE_PLAY)
    if flexible_games():
        items.append(
            Item("MIX YOUR OWN", partial(Chooser, page), reword("Any maze, ghosts and steering"))
        )
    if any(game.menu == "tributes" for game in games):
        items.append(Item("TRIBUTES", partial(Tributes, page), "After other small maze games"))
    page.set_items([*items, *feature_items(page, Place.MORE)], top=18)
    return page
