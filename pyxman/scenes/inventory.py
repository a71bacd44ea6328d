"""What the player holds, a page at a time. It is opened from the pause menu."""

from collections.abc import Sequence
from math import ceil

from ..console.audio import sound
from ..console.controls import Button
from ..rules.offers import Option
from ..ui import frames
from ..ui.option_list import OptionList, most_in_a_list
from ..ui.scene import Scene

BACKWARD, FORWARD = Button.UP | Button.LEFT, Button.DOWN | Button.RIGHT


class Inventory(Scene):
    def __init__(self, game: Scene, held: Sequence[Option], menu: Scene) -> None:
        super().__init__(game.console)
        self.under: Scene = game
        self.pause_menu, self.page = menu, 0
        count = ceil(len(held) / most_in_a_list(held))
        size = ceil(len(held) / count)
        self.pages = [
            OptionList("INVENTORY", held[n * size :][:size], f"< {n + 1}/{count} >" * (count > 1))
            for n in range(count)
        ]

    def update(self) -> Scene:
        controls = self.controls
        if frames.wants_back(controls) or Button.PAUSE in controls.pressed:
            return self.pause_menu
        goes_on = frames.wants_ok(controls) or controls.tap
        if goes_on and len(self.pages) == 1:
            return self.pause_menu
        step = bool(goes_on or controls.repeated & FORWARD or controls.swiped & BACKWARD)
        if turn := step - bool(controls.repeated & BACKWARD or controls.swiped & FORWARD):
            self.page = (self.page + turn) % len(self.pages)
            self.console.sound.play(sound.MOVE)
        return self

    def draw(self) -> None:
        self.under.draw_behind()
        self.pages[self.page].draw(self.console)
        frames.footer(self.controls, ok="MORE" if len(self.pages) > 1 else "")

    def interrupt(self) -> None:
        self.under.interrupt()
