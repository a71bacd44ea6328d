"""The screen that mixes any rules, maze, ghosts and steering, for a game or for Practice."""

from functools import partial
from typing import Any

from ...console.video import text
from ...games.cart import cart
from ...games.courses import built_in_board
from ...rules.minds import MINDS
from ...rules.steering import Style
from ...ui.menu import Item, Page, cycled, message
from ...ui.scene import Scene
from ...ui.words import sentence
from ..mazes.entry import look_up, title_of
from ..play.start import start
from ..practice.lesson import Lessons
from ..practice.practice import practise
from .options import STEERING_HINTS

LEVELS = range(1, 22)


class Chooser(Page):
    def __init__(self, back: Scene, practice: bool = False) -> None:
        self.practice = practice
        games = cart().mixable_games
        files = dict.fromkeys(file for game in games for file in game.mazes)
        mazes = [("built in", file) for file in files]
        mazes += [("shelf", name) for name in back.console.shelf.names()]
        self.choices: dict[str, list[Any]] = {
            "game": [game.name for game in games],
            "maze": [None, *mazes],
            "mind": [None, *MINDS],
            "steering": [None, *Style],
            "level": list(LEVELS),
        }
        self.chosen = {name: values[0] for name, values in self.choices.items()}
        hint = "Rewind, ghost vision, a coach" if practice else "Most mixes set no record"
        items = [Item("START", self._start, hint)]
        if practice and cart().lessons:
            items.append(Item("LESSONS", lambda: Lessons(self), "Learn each ghost's weak spot"))
        labels = ("GAME", "MAZE", "GHOSTS", "STEERING", "LEVEL")
        for label, name in zip(labels, self.choices, strict=True):
            show, adjust = partial(self._show, name), partial(self._adjust, name)
            items.append(Item(label, None, partial(self._hint, name), show, adjust))
        super().__init__(back, "PRACTICE" if practice else "MIX YOUR OWN", items, top=18)

    def _adjust(self, name: str, step: int) -> None:
        self.chosen[name] = cycled(self.choices[name], self.chosen[name], step)
        if not cart().games[self.chosen["game"]].takes_boards:
            self.chosen["maze"] = None

    def _show(self, name: str) -> str:
        value = self.chosen[name]
        if value is None:
            return "NORMAL"
        if name == "maze":
            source, file = value
            value = (source == "built in" and built_in_board(file).name) or title_of(file)
        return text.plain(cart().games[value].title if name == "game" else str(value)).upper()[:14]

    def _hint(self, name: str) -> str:
        value = self.chosen[name]
        if name == "game":
            return cart().games[value].blurb
        if name == "maze" and not cart().games[self.chosen["game"]].takes_boards:
            return "This game makes its own"
        if name == "mind" and value:
            return MINDS[value].blurb
        return STEERING_HINTS[value] if name == "steering" and value else ""

    def _start(self) -> Scene:
        chosen = self.chosen
        source, file = chosen["maze"] or (None, "")
        board = built_in_board(file) if source == "built in" else None
        if source == "shelf":
            entry = look_up(self.console, file)
            if not (board := entry.board):
                return message(self, "CANNOT PLAY", sentence(entry.problem))
        choices = {name: chosen[name] for name in ("game", "mind", "steering", "level")}
        if self.practice:
            return practise(self, board=board, **choices)
        return start(self, board=board, **choices)
