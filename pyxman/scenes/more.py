"""The other games, and the screen that mixes any rules, maze, ghosts and steering."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from ..boards.board import Board, BoardError
from ..catalog import GAMES, Setup
from ..console import text
from ..games import POCKET_BOARDS, built_in_board
from ..rules.minds import MINDS
from ..rules.steering import STYLES
from .lesson import Lessons
from .mazes import load, title_of
from .menu import Item, Page, cycled, message
from .options import STEERING_HINTS
from .practice import Practice
from .scene import Scene
from .scores import Scores
from .start import start

if TYPE_CHECKING:
    from .app import App

ON_THE_TITLE = ("pocket", "arcade")
BUILT_IN = (*POCKET_BOARDS, "arcade.txt", "js1k.txt", "web.txt", "lac.csv")
LEVELS = range(1, 22)


def more_games(app: App, back: Scene) -> Scene:
    def two_players() -> Scene:
        return Page(app, "TWO PLAYERS", page, [game(name, 2) for name in ON_THE_TITLE])

    def game(name: str, players: int = 1) -> Item:
        begin = partial(start, app, Setup(name, players=players))
        return Item(GAMES[name].title, begin, GAMES[name].blurb)

    items = [
        Item("TWO PLAYERS", two_players, "Take turns at each death"),
        *(game(name) for name in GAMES if name not in ON_THE_TITLE),
        Item("MIX YOUR OWN", lambda: Chooser(app, page), "Any maze, ghosts and steering"),
        Item("HIGH SCORES", lambda: Scores(app, page)),
    ]
    page: Scene = Page(app, "MORE", back, items)
    return page


class Chooser(Page):
    def __init__(self, app: App, back: Scene, practice: bool = False) -> None:
        self.practice = practice
        mazes = [("built in", name) for name in BUILT_IN]
        mazes += [("shelf", name) for name in app.shelf.names()]
        self.choices: dict[str, list[Any]] = {
            "game": [name for name in GAMES if name != "1k"],
            "maze": [None, *mazes],
            "mind": [None, *MINDS],
            "steering": [None, *STYLES],
            "level": list(LEVELS),
        }
        self.chosen = {name: values[0] for name, values in self.choices.items()}
        hint = "Rewind, ghost vision, a coach" if practice else "Other mazes set no record"
        items = [Item("START", self._start, hint)]
        if practice:
            items.append(
                Item("LESSONS", lambda: Lessons(app, self), "Learn each ghost's weak spot")
            )
        labels = ("GAME", "MAZE", "GHOSTS", "STEERING", "LEVEL")
        for label, name in zip(labels, self.choices, strict=True):
            show, adjust = partial(self._show, name), partial(self._adjust, name)
            items.append(Item(label, None, partial(self._hint, name), show, adjust))
        super().__init__(app, "PRACTICE" if practice else "MIX YOUR OWN", back, items, top=18)

    def _adjust(self, name: str, step: int) -> None:
        self.chosen[name] = cycled(self.choices[name], self.chosen[name], step)
        if not GAMES[self.chosen["game"]].takes_boards:
            self.chosen["maze"] = None

    def _show(self, name: str) -> str:
        value = self.chosen[name]
        if value is None:
            return "NORMAL"
        if name == "maze":
            value = built_in_board(value[1]).name if value[0] == "built in" else title_of(value[1])
        return text.plain(GAMES[value].title if name == "game" else str(value)).upper()[:14]

    def _hint(self, name: str) -> str:
        value = self.chosen[name]
        if name == "game":
            return GAMES[value].blurb
        if name == "maze" and not GAMES[self.chosen["game"]].takes_boards:
            return "This game makes its own"
        if name == "mind" and value:
            return MINDS[value].blurb
        return STEERING_HINTS[value] if name == "steering" and value else ""

    def _start(self) -> Scene:
        chosen = self.chosen
        board: Board | None = None
        if chosen["maze"]:
            source, name = chosen["maze"]
            try:
                board = built_in_board(name) if source == "built in" else load(self.app, name).board
            except BoardError as problem:
                return message(self, "CANNOT PLAY", str(problem))
        setup = Setup(chosen["game"], board, chosen["mind"], chosen["steering"], chosen["level"])
        return Practice(self.app, setup, self) if self.practice else start(self.app, setup, self)
