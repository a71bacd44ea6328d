"""The cart's main loop: read the controls, let the scene act, draw it, and fade between scenes."""

import pyxel

from .. import RESOURCES
from ..console import controls, host, text
from ..console.colours import FADE_STEPS, NAVY, WHITE, YELLOW, faded
from ..console.controls import Controls, Sample
from ..console.maze_shelf import MazeShelf
from ..console.options import CHOICES
from ..console.save import Save
from ..console.sound import Sound
from ..console.stores import Store
from ..console.text import SCREEN
from .scene import Scene
from .title import Title

FADE_TICKS = 2 * FADE_STEPS  # each way
NOTICE_TICKS = 300


class App:
    def __init__(self, store: Store) -> None:
        self.save = Save(store)
        self.options = self.save.options
        self.shelf = MazeShelf(self.save)
        self.controls = Controls(self.options["keys"])
        self.sound = Sound()
        self.ticks = 0
        self.palette = [int(rgb, 16) for rgb in (RESOURCES / "pyxman.pyxpal").read_text().split()]
        self.fade = 0  # ticks left: first the old picture darkens, then the new one brightens
        self.darkness = -1
        self.notice: list[str] = []
        self.notice_ticks = 0
        self.interrupted = False
        self.cursor_shown = False
        self.apply_options()
        if self.options["fullscreen"]:
            pyxel.fullscreen(True)
        self.scene: Scene = Title(self)
        self.scene.enter()

    def update(self) -> None:
        self.step(self.controls.sample())
        for path in host.dropped_files():
            from .mazes import open_dropped

            self.scene.interrupt()
            self.go(open_dropped(self, path))

    def step(self, sample: Sample) -> None:
        """One frame of everything but the picture."""
        self.ticks = self.sound.ticks = self.ticks + 1
        self.controls.feed(sample)
        if self.controls.pressed & controls.MUTE and not self.scene.takes_letters:
            self.save.set_option("mute", not self.options["mute"])
            self.apply_options()
        if self.fade:
            self.fade -= 1
        scene = self.scene.update()
        self.interrupted = False
        if scene is not self.scene:
            self.go(scene)
        if self.notice_ticks:
            self.notice_ticks -= 1
        elif self.save.notices and not self.scene.is_action:
            self.notice = text.wrap(self.save.notices.pop(0), 30, 3)
            self.notice_ticks = NOTICE_TICKS

    def go(self, scene: Scene) -> None:
        if not scene.continues(self.scene) and not self.scene.continues(scene):
            self.fade = 2 * FADE_TICKS if self.fade <= FADE_TICKS else self.fade
        self.scene = scene
        self.controls.stop_repeating()
        scene.enter()

    def fade_in(self) -> None:
        self.fade = FADE_TICKS

    def title(self) -> Scene:
        return Title(self)

    def interrupt(self) -> None:
        """The player has left, perhaps for good: store what matters, and pause if play goes on."""
        self.interrupted = True
        self.scene.interrupt()

    def apply_options(self) -> None:
        self.sound.set_volume(0 if self.options["mute"] else self.options["volume"])
        self.controls.bind(self.options["keys"])
        pyxel.screen_mode(CHOICES["filter"].index(self.options["filter"]))

    def draw(self) -> None:
        darkness = (FADE_TICKS - abs(self.fade - FADE_TICKS) + 1) // 2
        if darkness != self.darkness:
            self.darkness = darkness
            for index, rgb in enumerate(faded(self.palette, darkness)):
                pyxel.colors[index] = rgb
        if self.fade <= FADE_TICKS:
            self.scene.draw()
            if self.notice_ticks and not self.scene.is_action:
                self._draw_notice()
        if self.cursor_shown != bool(self.controls.cursor_ticks):
            self.cursor_shown = not self.cursor_shown
            pyxel.mouse(self.cursor_shown)

    def _draw_notice(self) -> None:
        height = 7 * len(self.notice) + 4
        pyxel.rect(0, 0, SCREEN, height, NAVY)
        pyxel.rectb(0, 0, SCREEN, height, YELLOW)
        for row, line in enumerate(self.notice):
            text.small_centred(3 + 7 * row, line, WHITE)
