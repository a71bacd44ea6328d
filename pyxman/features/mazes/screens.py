"""How the workshop joins the game: MAZES on the title, and what it makes of a dropped file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...boards.board import Board, BoardError
from ...console.console import Console
from ...games.catalogue import maze_game
from ...games.replay import Replay
from ...scenes.hooks import Arrival, Place, ScreenHooks, Subject
from ...ui.menu import Item
from ...ui.scene import Scene
from .arrival import receive_maze
from .entry import look_up, shelve
from .shelf import MazeShelf
from .shelf_page import Mazes


class MazeScreens(ScreenHooks):
    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        if subject is Place.TITLE and maze_game():
            return [Item("MAZES", partial(Mazes, scene), "Draw your own, or open one")]
        return []

    def receive(
        self, console: Console, name: str, content: bytes | Replay | Board
    ) -> Arrival | None:
        if not maze_game():
            return None
        if not isinstance(content, Replay):
            return receive_maze(console, name, content)
        if content.setup.board:  # the maze that a run was played on is kept too
            shelve(MazeShelf(console.store), content.setup.board)
        return None

    def mazes(self, console: Console) -> dict[str, Callable[[], Board]]:
        shelf = MazeShelf(console.store)

        def read(name: str) -> Board:
            entry = look_up(shelf, name)
            if not entry.board:
                raise entry.problem or BoardError("it holds no maze")
            return entry.board

        return {Path(name).stem: partial(read, name) for name in shelf.names()}


HOOKS = MazeScreens()
