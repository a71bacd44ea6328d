"""The ways to play that are not on the title."""

from functools import partial

from ...console import host
from ...games.cart import GameSpec, cart
from ...ui.menu import Item, Page, message
from ...ui.scene import Scene
from ..play.start import start
from ..runs.challenge import open_run, received_runs
from ..runs.kept import with_replay
from .chooser import Chooser
from .tributes import Tributes


def more_games(title: Scene) -> Scene:
    """A row that would lead to nothing is left out."""

    def item(game: GameSpec, players: int = 1) -> Item:
        return Item(game.title, partial(start, title, game.name, players=players), game.blurb)

    def two_players() -> Scene:
        if len(for_two) == 1:
            return start(title, for_two[0].name, players=2)
        return Page(page, "TWO PLAYERS", [item(game, players=2) for game in for_two])

    def last_game() -> Scene:
        kept = title.console.runs.last()
        return with_replay(partial(open_run, home=title), page, kept) if kept else page

    def open_a_code() -> Scene:
        said = host.ask_for_code()
        return message(page, "OPEN A CODE", said) if said else page

    for_two = [game for game in cart().games.values() if game.two_players]
    items = [item(game) for game in cart().games_in("more")]
    if for_two:
        items.append(Item("TWO PLAYERS", two_players, "Take turns at each death"))
    if cart().mixable_games:
        items += [
            Item("PRACTICE", lambda: Chooser(page, practice=True), "See what the ghosts think"),
            Item("MIX YOUR OWN", lambda: Chooser(page), "Any maze, ghosts and steering"),
        ]
    if cart().games_in("tributes"):
        items.append(Item("TRIBUTES", lambda: Tributes(page), "After other small maze games"))
    if title.console.runs.last():
        items.append(Item("LAST GAME", last_game, "Watch it, race it or send it"))
    if title.console.runs.received():
        items.append(Item("RECEIVED", lambda: received_runs(page, title), "Your friends' runs"))
    also = " or maze" if cart().maze_game else ""
    items.append(Item("OPEN A CODE", open_a_code, "A friend's run" + also))
    page: Scene = Page(title, "MORE", items, top=18)
    return page
