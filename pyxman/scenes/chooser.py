"""The screen that mixes any rules, maze, ghosts and steering."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from ..boards.board import Board, BoardError
from ..games.cart import cart
from ..games.catalogue import flexible_games, type_of
from ..games.maze_sources import built_in_board
from ..games.words import reword
from ..rules.minds import MINDS
from ..rules.steering import Style
from ..ui.menu import Item, Page, cycled, message
from ..ui.scene import Scene
from ..ui.words import readable, sentence
from .hooks import screen_hooks, unlocked
from .launch import launch
from .options import STEERING_HINTS

LEVELS = range(1, 22)


@dataclass
class MazeOffer:
    name: str
    is_own: bool  # it is the player's, and may have the name of one that is built in
    read: Callable[[], Board] = field(compare=False)


class Chooser(Page):
    heading, start_hint = "MIX YOUR OWN", "Most mixes set no record"

    def __init__(self, back: Scene) -> None:
        super().__init__(back, self.heading, top=18)
        self.chosen: dict[str, Any] = {}

    def refresh(self) -> None:
        games = unlocked(self.console.save, flexible_games())
        files = dict.fromkeys(file for game in games if not game.mods for file in game.mazes)
        readers = {file: partial(built_in_board, file) for file in files}
        mazes = [MazeOffer(read().name or Path(f).stem, False, read) for f, read in readers.items()]
        for hooks in screen_hooks():
            mazes += [MazeOffer(n, True, read) for n, read in hooks.mazes(self.console).items()]
        self.choices: dict[str, list[Any]] = {
            "game": [game.name for game in games],
            "maze": [None, *mazes],
            "mind": [None, *MINDS],
            "steering": [None, *Style],
            "level": list(LEVELS),
        }
        for name, values in self.choices.items():
            if self.chosen.setdefault(name, values[0]) not in values:
                self.chosen[name] = values[0]
        super().refresh()

    def list_items(self) -> list[Item]:
        items = [Item("START", self._start, reword(self.start_hint)), *self.extra_items()]
        labels = ("GAME", "MAZE", reword("GHOSTS"), "STEERING", "LEVEL")
        for label, name in zip(labels, self.choices, strict=True):
            show, adjust = partial(self._show, name), partial(self._adjust, name)
            items.append(Item(label, None, partial(self._hint, name), show, adjust))
        return items

    def extra_items(self) -> list[Item]:
        return []

    def begin(self, **choices: Any) -> Scene:
        return launch(self, **choices)

    def _adjust(self, name: str, step: int) -> None:
        self.chosen[name] = cycled(self.choices[name], self.chosen[name], step)
        if not type_of(self.chosen["game"]).allows("board"):
            self.chosen["maze"] = None

    def _show(self, name: str) -> str:
        value = self.chosen[name]
        if value is None:
            return "NORMAL"
        if name == "maze":
            value = value.name
        return readable(cart().games[value].title if name == "game" else str(value)).upper()[:14]

    def _hint(self, name: str) -> str:
        value = self.chosen[name]
        if name == "game":
            return cart().games[value].blurb
        if name == "maze" and not type_of(self.chosen["game"]).allows("board"):
            return "This game makes its own"
        if name == "mind" and value:
            return MINDS[value].blurb
        return STEERING_HINTS[value] if name == "steering" and value else ""

    def _start(self) -> Scene:
        choices = dict(self.chosen)
        maze = choices.pop("maze")
        try:
            board = maze.read() if maze else None
        except BoardError as problem:
            return message(self, "CANNOT PLAY", sentence(problem))
        return self.begin(board=board, **choices)
