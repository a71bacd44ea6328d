"""The menu of a mod's offer. No tick is played while it is open, and the pick is one tick."""

from collections.abc import Callable

from ..console.controls import Box
from ..directions import PICK_SHIFT
from ..ui import frames
from ..ui.menu import Item, Menu
from ..ui.option_list import OptionList
from ..ui.scene import Scene
from .run_scene import RunScene


class Choice(Scene):
    shows_a_game = True
    opening_frames = 30

    def __init__(
        self,
        game: RunScene,
        offer: OptionList,
        play: Callable[[int], Scene | None],
        paused: Callable[[], Scene],
    ) -> None:
        """`play` plays one tick with the keys that it is given, and may return a screen."""
        super().__init__(game.console)
        self.under: Scene = game
        self.offer, self.play, self.paused = offer, play, paused
        self.menu = OptionMenu(game, self.offer, self._pick)

    @property
    def can_pause(self) -> bool:
        return True

    def enter(self) -> None:
        self.console.sound.stop_music()
        self.controls.gate.was_asked_for = False  # even if it follows a press, he may be mashing

    def update(self) -> Scene:
        if self.controls.asks_pause or frames.wants_back(self.controls):
            return self.paused()
        return self.menu.update(self.controls.tapped(*frames.OK_BUTTON)) or self

    def draw(self) -> None:
        """The cursor comes only once a press would count."""
        is_open = self.controls.gate.is_open
        self.under.draw_behind()
        self.offer.draw(self.console, self.menu.index if is_open else None)
        frames.footer(self.controls, "PAUSE", "PICK" if is_open else "")

    def interrupt(self) -> None:
        self.under.interrupt()

    def _pick(self) -> Scene:
        return self.play(self.menu.index << PICK_SHIFT) or self.under


class OptionMenu(Menu):
    def __init__(self, game: Scene, offer: OptionList, pick: Callable[[], Scene]) -> None:
        super().__init__(game.console, [Item(option.name, pick) for option in offer.options])
        self.offer = offer

    def box(self, index: int) -> Box:
        return self.offer.box(index)
