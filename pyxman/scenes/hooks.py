"""What a feature may add to the screens. Its `screens.py` sets `HOOKS` to one of these."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache

from ..boards.board import Board
from ..console.console import Console
from ..feature_table import load_hooks
from ..games.cart import GameSpec, cart
from ..games.game_type import GameType
from ..games.replay import Replay
from ..games.run import Run
from ..storage.runs import SavedRun
from ..storage.save import Save
from ..ui.menu import Item, message
from ..ui.scene import Scene
from .listener import Listener
from .maze_presenter import MazePresenter
from .play import Play
from .presenter import Presenter


class Place(Enum):
    """A place in the menus where a feature's items can go."""

    TITLE_PLAY = auto()  # a button on the title, before SCORES
    TITLE = auto()  # a button on the title, after SCORES
    MORE_PLAY = auto()  # a row under MORE, among the ways to play
    MORE = auto()  # a row at the end of MORE
    OPTIONS = auto()  # a row of MORE OPTIONS


# What a menu is about: one of those places, a row of scores that has a stored run, a replay that
# has been stopped, or one of the player's mazes.
Subject = Place | SavedRun | Run | Board


class Arrival:
    """A file or code that has been dropped, chosen or pasted, and taken in."""

    name = ""  # of the file
    verdict = ""  # a word for it, in a list of several
    hint = ""

    def landing(self, scene: Scene) -> Scene:
        """Where the player should be taken from that scene, to see the answer."""
        return scene

    def answer(self, back: Scene) -> Scene:
        """The screen that says what became of it."""
        raise NotImplementedError


class ScreenHooks:
    """Override whichever are wanted."""

    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        """Items for a menu on that scene, which is where their screens should lead back to."""
        return []

    def presenter(self, game_type: GameType) -> type[Presenter] | None:
        """What shows a run of the feature's own game type."""
        return None

    def listener(self, play: Play) -> Listener | None:
        """Something to follow a game that is about to be played."""
        return None

    def receive(
        self, console: Console, name: str, content: bytes | Replay | Board
    ) -> Arrival | None:
        """Take in a file, or what a code holds. Every feature is told, and the first answers."""
        return None

    def mazes(self, console: Console) -> dict[str, Callable[[], Board]]:
        """More mazes to choose from, each by its name. Reading one may raise BoardError."""
        return {}

    def why_locked(self, save: Save, game: GameSpec) -> str:
        """If the player has yet to earn this game, a sentence that says how."""
        return ""

    def is_crowned(self, save: Save) -> bool:
        """Whether Pac-Man wears his crown on the title."""
        return False


@cache
def screen_hooks() -> list[ScreenHooks]:
    return load_hooks("screens", cart().features)


def feature_items(scene: Scene, subject: Subject) -> list[Item]:
    return [item for hooks in screen_hooks() for item in hooks.menu_items(scene, subject)]


def why_locked(save: Save, game: GameSpec) -> str:
    return next(filter(None, (hooks.why_locked(save, game) for hooks in screen_hooks())), "")


def unlocked(save: Save, games: Iterable[GameSpec]) -> list[GameSpec]:
    """Those that a menu may offer."""
    return [game for game in games if not why_locked(save, game)]


def unless_locked(scene: Scene, game: GameSpec, play: Callable[[], Scene]) -> Scene:
    """For a button that plays a game: if that is locked, it says how to open it instead."""
    why = why_locked(scene.console.save, game)
    return message(scene, "NOT OPEN YET", why) if why else play()


def new_presenter(console: Console, run: Run, best: int | None = None) -> Presenter:
    kinds = (hooks.presenter(run.setup.game_type) for hooks in screen_hooks())
    return next(filter(None, kinds), MazePresenter)(console, run, best)
