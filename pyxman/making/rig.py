"""The real cart with no window, driven through its own input layer. For tools and tests."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyxel
from PIL import Image

from ..app import App
from ..console.console import Console
from ..console.controls import Button, Device, Sample
from ..console.video.game_view import GameView
from ..directions import ARROWS, BUTTON, PICK_SHIFT
from ..foresight.bot import Bot
from ..main import init_headless
from ..rules.game import GameState
from ..scenes.choice import Choice
from ..scenes.launch import launch
from ..scenes.play import Play
from ..scenes.run_scene import RunScene
from ..storage.backend import Disk
from ..ui.menu import Dialog, Menu


class Rig:
    def __init__(self, saves: Path | None) -> None:
        init_headless()
        if saves:
            saves.mkdir(parents=True, exist_ok=True)
        self.console = Console(Disk(saves))
        self.console.pauses_when_idle = False
        self.app = App(self.console)

    @property
    def playing(self) -> RunScene:
        """The scene with the run that can be seen."""
        scene = self.app.scene.stack()[0]
        assert isinstance(scene, RunScene)
        return scene

    @property
    def view(self) -> GameView:
        assert self.playing.presenter.view
        return self.playing.presenter.view

    @property
    def game(self) -> GameState:
        return self.playing.run.game

    @property
    def menu(self) -> Menu:
        menu: Menu = vars(self.app.scene)["menu"]
        return menu

    def start(self, game: str | None = None, **choices: Any) -> None:
        """Start a new game, in place of any like it that is under way."""
        scene = launch(self.app.title, game, **choices)
        if isinstance(scene, Dialog):  # answered unseen, so that no frame of the game goes by
            scene = next(
                item.action() or scene
                for item in scene.menu.items
                if item.action and item.label == "END IT, AND PLAY"
            )
        self.app.go(scene)

    def run(self, frames: int, buttons: int = 0, device: Device = Device.KEYS) -> None:
        for _ in range(frames):
            self.app.step(Sample(buttons, device=device))

    def settle(self) -> None:
        """Skip the moment that a careful player would wait for a new screen."""
        self.console.fader.left = 0
        self.console.controls.gate.now += 100

    def press(self, *buttons: int, device: Device = Device.KEYS) -> None:
        for button in buttons:
            self.settle()
            self.run(1, button, device)
            self.run(1)

    def point_at(self, label: str) -> None:
        menu = self.menu
        index = [item.label for item in menu.items].index(label)
        while menu.index != index:
            self.press(Button.RIGHT if min(index, menu.index) >= menu.rows else Button.DOWN)

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press(Button.OK)

    def touch(self, *points: tuple[int, int]) -> None:
        """A tap if there is one point, and a swipe through them if there are more."""
        self.settle()
        for x, y in points:
            self.app.step(Sample(0, x, y, touching=True))
        self.app.step(Sample(0, *points[-1]))

    def hold(self, keys: int) -> None:
        """One frame with the buttons that give the rules these keys, or a few for a pick."""
        if isinstance(self.app.scene, Choice):
            while self.menu.index != keys >> PICK_SHIFT:
                self.press(Button.DOWN)
            self.settle()
            self.run(1, Button.OK)  # a frame to let go of it would play another tick
            return
        if keys & BUTTON:
            self.settle()  # a bot needs no time to see a new screen
        self.run(1, keys & ARROWS | (Button.ACTION if keys & BUTTON else 0))

    def let_bot_play(
        self, frames: int, until: Callable[[GameState], object] = lambda _: False
    ) -> None:
        game = self.game
        for _, keys in zip(range(frames), Bot(game), strict=False):
            tick = game.ticks
            self.hold(keys)
            while game.ticks == tick and isinstance(self.app.scene, Play | Choice):
                self.hold(keys)  # no tick is played as a choice opens, or in some frames of a race
            if until(game):
                return

    def picture(self, scale: int = 1) -> Image.Image:
        """The screen, with any fade over."""
        self.console.fader.left = 0
        self.app.draw()
        return picture_of(pyxel.screen, scale)


def picture_of(image: pyxel.Image, scale: int = 1) -> Image.Image:
    picture = Image.frombytes("P", (image.width, image.height), bytes(image.data_ptr()))
    picture.putpalette(b"".join(pyxel.colors[index].to_bytes(3) for index in range(16)))
    return enlarged(picture, scale)


def enlarged(picture: Image.Image, scale: int) -> Image.Image:
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)
