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


class More(Page):
    def __init__(self, title: Scene) -> None:
        super().__init__(title, "MORE", top=18)

    def list_items(self) -> list[Item]:
        """A row that would lead to nothing is left out."""
        games = unlocked(self.console.save, cart().games.values())
        items = [self._game_row(game) for game in games if game.menu == "more"]
        if for_two := [game for game in games if game.two_players]:
            two_players = partial(self._two_players, for_two)
            items.append(Item("TWO PLAYERS", two_players, "Take turns at each death"))
        items += feature_items(self, Place.MORE_PLAY)
        if flexible_games():
            hint = reword("Any maze, ghosts and steering")
            items.append(Item("MIX YOUR OWN", partial(Chooser, self), hint))
        if any(game.menu == "tributes" for game in games):
            items.append(Item("TRIBUTES", partial(Tributes, self), "After other small maze games"))
        return [*items, *feature_items(self, Place.MORE)]

    def _game_row(self, game: GameSpec, players: int = 1) -> Item:
        return Item(game.title, partial(launch, self.back, game.name, players=players), game.blurb)

    def _two_players(self, games: list[GameSpec]) -> Scene:
        if len(games) == 1:
            return launch(self.back, games[0].name, players=2)
        return Page(self, "TWO PLAYERS", [self._game_row(game, players=2) for game in games])
