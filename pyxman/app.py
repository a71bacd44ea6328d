"""The main loop. Pyxel calls `update` and then `draw`, sixty times a second.

One scene is on top at a time, such as the title, a game or a dialog. Each frame, the loop reads the
controls and lets that scene update. The scene returns the scene that should be on top next, which
is usually itself.
"""

import pyxel

from .console import host
from .console.console import Console
from .console.controls import Sample
from .scenes.dropped import open_dropped
from .scenes.title import Title
from .ui.notices import Notices
from .ui.scene import Scene
from .ui.transition import change_scene, refresh_for_other_windows, show

HIDDEN_FRAMES = 5  # missing this many frames means that the window was minimised


class App:
    def __init__(self, console: Console) -> None:
        self.console = console  # the controls, the speaker and the save, which every scene shares
        self.notices = Notices(console)
        self.title = Title(console)
        self.scene: Scene = self.title
        show(self.scene)
        self.frame_count = pyxel.frame_count

    def update(self) -> None:
        # Pyxel goes on counting frames while the window is minimised, but stops calling us.
        before, self.frame_count = self.frame_count, pyxel.frame_count
        dropped_files = host.dropped_files()
        if self.frame_count - before > HIDDEN_FRAMES or dropped_files:
            self.interrupt()
        self.step(self.console.devices.sample())
        if dropped_files:
            self.go(open_dropped(self.scene, dropped_files))

    def step(self, sample: Sample) -> None:
        """Play one frame with these buttons down. Tests drive the game from here."""
        scene = self.scene
        self.console.controls.feed(sample, scene.takes_letters, scene.can_pause)
        self.console.update()
        self.notices.update(scene.shows_a_game)
        refresh_for_other_windows(scene)
        next_scene = scene.update()
        self.console.interrupted = False
        if next_scene is not scene:
            self.go(next_scene)

    def draw(self) -> None:
        self.console.fader.draw()
        if not self.console.fader.darkening:  # while it is, the last scene's picture stays
            self.scene.draw()
            self.notices.draw(self.scene.shows_a_game)
        pyxel.mouse(self.console.controls.cursor_ticks > 0)

    def go(self, scene: Scene) -> None:
        """Put another scene on top."""
        old, self.scene = self.scene, scene
        change_scene(old, scene)

    def interrupt(self) -> None:
        """The player has turned away, perhaps for good. A game saves itself and pauses."""
        self.console.interrupted = True
        self.scene.interrupt()
