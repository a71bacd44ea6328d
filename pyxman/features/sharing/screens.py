"""How sharing joins the game: its rows in the menus, and what it makes of a run's code."""

from functools import partial

from ...boards.board import Board
from ...console import host
from ...console.console import Console
from ...games.catalogue import main_engine_games
from ...games.replay import Replay
from ...scenes.hooks import Arrival, Place, ScreenHooks, Subject
from ...scenes.listener import Listener
from ...scenes.options import option_item
from ...scenes.play import Play
from ...scenes.watch import watch
from ...storage.runs import SavedRun
from ...ui.menu import Item, message
from ...ui.scene import Scene
from .challenge import ReceivedRuns, open_received, open_run
from .listener import SharingListener
from .received import keep_received, received
from .saved import with_replay
from .share import share_maze, share_run


class ReceivedRun(Arrival):
    verdict, hint = "RUN", "Watch it, or beat it"

    def __init__(self, console: Console, name: str, replay: Replay) -> None:
        self.name, self.replay = name, replay
        keep_received(console.runs, replay)

    def answer(self, back: Scene) -> Scene:
        return open_received(back, self.replay)


class SharingScreens(ScreenHooks):
    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        if subject is Place.MORE:
            return _more_rows(scene)
        if subject is Place.OPTIONS and main_engine_games():
            return [option_item(scene.console, "rival", "RIVAL", "Race a replay of the best run")]
        if isinstance(subject, SavedRun):
            return [
                Item("WATCH", partial(with_replay, watch, scene, subject)),
                Item("SHARE", partial(with_replay, share_run, scene, subject)),
            ]
        if isinstance(subject, Board):
            return [Item("SHARE", partial(share_maze, scene, subject))]
        return []

    def listener(self, play: Play) -> Listener | None:
        return SharingListener(play)

    def receive(
        self, console: Console, name: str, content: bytes | Replay | Board
    ) -> Arrival | None:
        return ReceivedRun(console, name, content) if isinstance(content, Replay) else None


def _more_rows(page: Scene) -> list[Item]:
    def open_a_code() -> Scene:
        said = host.ask_for_code()
        return message(page, "OPEN A CODE", said) if said else page

    runs, items = page.console.runs, []
    if last := runs.last():
        last_game = partial(with_replay, open_run, page, last)
        items.append(Item("LAST GAME", last_game, "Watch it, race it or send it"))
    if received(runs):
        items.append(Item("RECEIVED", partial(ReceivedRuns, page), "Your friends' runs"))
    return [*items, Item("OPEN A CODE", open_a_code, "What a friend has sent you")]


HOOKS = SharingScreens()
