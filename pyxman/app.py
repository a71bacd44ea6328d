"""The main loop: read the controls, let the scene act, draw it, and fade between scenes."""

import gc

import pyxel

from .console import host
from .console.console import Console
from .console.controls import Button, Sample
from .console.video.fader import FADE_FRAMES
from .scenes.dropped import open_dropped
from .scenes.title import Title
from .ui.notices import Notices
from .ui.scene import Scene

RETRY_FRAMES = 300
HIDDEN_FRAMES = 5


class App:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.notices = Notices(console.store.notices)
        self.title = Title(console)
        self.scene: Scene = self.title
        self.scene.appear()
        self.scene.enter()
        self.frame_count = pyxel.frame_count

    def update(self) -> None:
        # Pyxel goes on counting frames while the window is minimised, but stops calling us.
        was_hidden = pyxel.frame_count - self.frame_count > HIDDEN_FRAMES
        self.frame_count = pyxel.frame_count
        paths = host.dropped_files()
        if paths or was_hidden:
            self.interrupt()
        self.step(self.console.devices.sample())
        if paths:
            self.go(open_dropped(self.scene, paths))

    def step(self, sample: Sample) -> None:
        """One frame of everything but the picture."""
        console = self.console
        console.frames += 1
        console.sound.update()
        console.controls.feed(sample, console.fader.left > 0, self.scene.takes_letters)
        if Button.MUTE in console.controls.pressed:
            console.set_option("mute", not console.options.mute)
            self.notices.flash("SOUND OFF" if console.options.mute else "SOUND ON")
        console.fader.advance()
        scene = self.scene.update()
        console.interrupted = False
        if scene is not self.scene:
            self.go(scene)
        if console.frames % RETRY_FRAMES == 0:
            console.store.retry()
        self.notices.update(in_play=self.scene.is_action)

    def go(self, scene: Scene) -> None:
        before, after = self.scene.pile(), scene.pile()
        deaf, fades = 0 if scene in before else scene.deaf_frames, before[0] is not after[0]
        if fades:
            self.console.fader.fade_over()
            deaf = max(deaf, FADE_FRAMES)  # the old picture is still showing
        for gone in before:
            if gone not in after:
                gone.disappear()
        for new in after:
            if new not in before:
                new.appear()
                if new is not scene:
                    new.enter()  # or it would have nothing to draw behind the other
        self.scene = scene
        self.console.controls.new_screen(deaf, fades)
        self.console.follow_options()
        scene.enter()
        if fades:
            gc.collect(1)  # what loading has left, now and not in the middle of play

    def interrupt(self) -> None:
        """The player has left, perhaps for good: store what matters, and pause if play goes on."""
        self.console.interrupted = True
        self.scene.interrupt()

    def draw(self) -> None:
        console = self.console
        console.fader.draw()
        if not console.fader.darkening:
            self.scene.draw()
            self.notices.draw(in_play=self.scene.is_action)
        console.show_cursor(console.controls.cursor_ticks > 0)
