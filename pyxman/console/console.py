"""The services that a scene may use."""

from typing import Any

import pyxel

from ..games.cart import cart
from ..storage.backend import Backend
from ..storage.options import CHOICES, Options
from ..storage.runs import Runs
from ..storage.save import Save
from ..storage.store import Notice, Store
from . import host
from .audio.speaker import Speaker
from .controls import Button, Controls
from .devices import Devices
from .video.banks import PelletBanks
from .video.fader import Fader

RETRY_FRAMES = 300  # how often to try again to save whatever could not be saved
FORGETFUL = "This browser forgets your game when it closes. Keep a BACKUP: it is in OPTIONS."


class Console:
    def __init__(self, backend: Backend) -> None:
        self.store = Store(backend)
        self.save = Save(self.store)
        self.runs = Runs(self.save)
        if host.forgets_storage():
            self.store.tell(Notice(FORGETFUL))
        for complaint in cart().unknown:
            self.store.tell(
                Notice(str(complaint).partition(";")[0] + ". What needs it is left out.")
            )
        self.devices = Devices(self._follow_alt_enter)
        self.controls = Controls()
        self.controls.device = self.devices.likeliest
        self.sound = Speaker()
        self.banks = PelletBanks()
        self.fader = Fader()
        self.frames = 0  # Pyxel's own count runs on while the window is minimised
        self.interrupted = False  # true for one frame, when the player turns to something else
        self.pauses_when_idle = True  # tools turn this off, since a bot never walks away
        self._apply_options()
        host.on_fullscreen_change(lambda on: self.save.set_option("fullscreen", on))
        if self.options.fullscreen:  # a browser allows this just after the opening click
            host.set_fullscreen(True)

    @property
    def options(self) -> Options:
        return self.save.options

    def update(self) -> None:
        """What goes on in every frame, whatever the scene."""
        self.frames += 1
        self.sound.update()
        self.fader.advance()
        if Button.MUTE in self.controls.pressed:
            self.set_option("mute", not self.options.mute)
        if self.frames % RETRY_FRAMES == 0:
            self.store.retry()

    def refresh(self) -> None:
        """Take in what other windows have stored in the save."""
        self.save.refresh()
        if self.options != self._applied:
            self._apply_options()

    def option(self, name: str) -> Any:
        """An option's value. For fullscreen, a browser knows better than the save."""
        actual = host.fullscreen() if name == "fullscreen" else None
        return getattr(self.options, name) if actual is None else actual

    def set_option(self, name: str, value: Any) -> None:
        self.save.set_option(name, value)
        self._apply_options()
        if name == "fullscreen":
            host.set_fullscreen(value)

    def quit(self) -> None:
        pyxel.quit()

    def _follow_alt_enter(self) -> None:
        """On a desktop, Pyxel has switched fullscreen without telling the game."""
        if host.fullscreen() is None:
            self.set_option("fullscreen", not self.options.fullscreen)

    def _apply_options(self) -> None:
        options = self._applied = self.options
        self.sound.configure(0 if options.mute else options.volume, options.music)
        self.controls.bind(options.keys)
        self.devices.bind(self.controls.letters)
        pyxel.screen_mode(CHOICES["filter"].index(options.filter))
