"""The main loop. Pyxel calls `update` and then `draw`, sixty times a second.

One scene is on top at a time, such as the title, a game or a dialog. Each frame, the loop reads the
controls and lets that scene update. The scene returns the scene that should be on top next, which
is usually itself.
"""

import gc

import pyxel

from .console import host
from .console.console import Console
from .console.controls import Button, Sample
from .console.press_gate import NAG_AFTER
from .console.video.fader import FADE_FRAMES
from .scenes.dropped import open_dropped
from .scenes.title import Title
from .ui.notices import Notices
from .ui.scene import Scene

RETRY_FRAMES = 300  # how often to try again to save whatever could not be saved
HIDDEN_FRAMES = 5  # missing this many frames means that the window was minimised
NEW_PAD_FRAMES = 4  # how often a game looks for a gamepad that has just been picked up


class App:
    def __init__(self, console: Console) -> None:
        self.console = console  # the controls, the speaker and the save, which every scene shares
        self.notices = Notices(console.store.notices)
        self.title = Title(console)
        self.scene: Scene = self.title
        self.scene.appear()
        self.scene.enter()
        self.frame_count = pyxel.frame_count

    def update(self) -> None:
        # Pyxel goes on counting frames while the window is minimised, but stops calling us.
        before, self.frame_count = self.frame_count, pyxel.frame_count
        dropped_files = host.dropped_files()
        if self.frame_count - before > HIDDEN_FRAMES or dropped_files:
            self.interrupt()
        finds_pads = not self.scene.shows_a_game or self.frame_count % NEW_PAD_FRAMES == 0
        self.step(self.console.devices.sample(finds_pads))
        if dropped_files:
            self.go(open_dropped(self.scene, dropped_files))

    def step(self, sample: Sample) -> None:
        """Play one frame with these buttons down. Tests drive the game from here."""
        console, controls = self.console, self.console.controls
        console.frames += 1
        console.sound.update()
        controls.feed(sample, self.scene.takes_letters)
        console.fader.advance()
        if controls.busy and Button.MUTE in controls.pressed:
            console.set_option("mute", not console.options.mute)
            self.notices.flash("SOUND OFF" if console.options.mute else "SOUND ON")
        if controls.gate.ignored >= NAG_AFTER and not controls.gate.is_open:
            self.notices.flash("LET GO, THEN PRESS")
        self.notices.update(self.scene.shows_a_game, controls.busy)

        next_scene = self.scene.update()
        console.interrupted = False
        if next_scene is not self.scene:
            self.go(next_scene)

        if console.frames % RETRY_FRAMES == 0:
            console.store.retry()

    def draw(self) -> None:
        console = self.console
        console.fader.draw()
        if not console.fader.darkening:  # while it is, the last scene's picture stays on screen
            self.scene.draw()
            self.notices.draw(in_play=self.scene.shows_a_game)
        console.show_cursor(console.controls.cursor_ticks > 0)

    def go(self, scene: Scene) -> None:
        """Put another scene on top.

        A dialog is drawn over the scene under it, so several scenes can be seen at once. Each one
        is told when it comes into sight and when it goes out of it.
        """
        before, after = self.scene.stack(), scene.stack()
        is_new_picture = before[0] is not after[0]
        hidden_frames = 0 if scene in before else scene.opening_frames
        if is_new_picture:
            self.console.fader.fade_over()
            hidden_frames = max(hidden_frames, FADE_FRAMES)  # the old picture is still showing
        for old in before:
            if old not in after:
                old.disappear()
        for new in after:
            if new not in before:
                new.appear()
                if new is not scene:
                    new.enter()  # or it would have nothing to draw under the dialog
        self.scene = scene
        # A player who is steering never lets go, so a game does not wait for that to allow PAUSE.
        is_game = len(after) == 1 and scene.shows_a_game
        self.console.controls.new_screen(hidden_frames, is_game or before[-1].was_left_by_a_press())
        self.console.follow_options()
        scene.enter()
        if is_new_picture:
            gc.collect(1)  # collect garbage during the fade, and not in the middle of play

    def interrupt(self) -> None:
        """The player has turned away, perhaps for good. A game saves itself and pauses."""
        self.console.interrupted = True
        self.scene.interrupt()
