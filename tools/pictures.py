"""The pictures for a store page, made by playing the real game.

They must suit any cart, so nothing here imports a feature or knows one game from another.
"""

import re
import tempfile
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path
from unittest.mock import patch

import pyxel
from PIL import Image
from rig import Rig, enlarged, picture_of

from pyxman.console.controls import Button, Sample
from pyxman.console.video import sprites, text, tiles
from pyxman.console.video.colours import BLACK, PEACH, WHITE
from pyxman.console.video.stage import draw_stage
from pyxman.directions import RIGHT
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.catalogue import mode_of
from pyxman.games.run import Run
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import PLAY, Game
from pyxman.rules.ghost import ROAMING
from pyxman.scenes.logo import draw_logo

TAKE_TICKS = 2400  # the most that is played of each game
FEAST_TICKS = 300  # a power pellet is judged by what is scored in this time after it
RUN_UP_TICKS = 20  # a screenshot is taken this long before the best power pellet
GIF_TICKS, GIF_EVERY = 660, 3


class Take:
    """The bot's play of one game, rehearsed unseen so that its best moments are known."""

    def __init__(self, rig: Rig, game: str) -> None:
        self.rig, self.game = rig, game
        self._start()
        run = Run(rig.playing.run.setup, rewinds=False)
        player = Bot(run.game) if run.setup.mode.has_usual_rules else repeat(0)
        self.keys = run.keys
        self.scores: list[int] = []
        self.powers: list[int] = []  # the ticks on which a power pellet was eaten
        for tick, keys in enumerate(islice(player, TAKE_TICKS)):
            happened = kinds(run.tick(keys))
            self.scores.append(max(run.state.standings()).score)
            if Kind.POWER in happened:
                self.powers.append(tick)
            if run.over or Kind.CLEARED in happened:
                break

    def gain(self, start: int, ticks: int) -> int:
        return self.scores[start : start + ticks][-1] - self.scores[start]

    def screenshot(self, scale: int) -> Image.Image:
        """Just before the greatest feast, when the ghosts are close; with no feast, half-way."""
        feast = max(self.powers, key=lambda tick: self.gain(tick, FEAST_TICKS), default=0)
        moment = feast - RUN_UP_TICKS if feast > FEAST_TICKS else len(self.keys) // 2
        next(tick for tick in self._frames() if tick >= moment)
        return self.rig.picture(scale)

    def save_gif(self, path: Path) -> None:
        """Of the stretch in which the most is scored."""
        start = max(range(len(self.scores)), key=lambda tick: self.gain(tick, GIF_TICKS - 60))
        pictures = []
        for frame, tick in enumerate(self._frames()):
            if tick > start + GIF_TICKS:
                break
            if tick >= start and frame % GIF_EVERY == 0:
                pictures.append(self.rig.picture())
        first, *rest = (enlarged(picture, 3) for picture in pictures)
        first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_EVERY // 60, loop=0)

    def _start(self) -> None:
        self.rig.start(self.game, level=3 if mode_of(self.game).is_flexible else 1, seed=1)

    def _frames(self) -> Iterator[int]:
        """Play the take on the screen, and yield the count of ticks at each frame."""
        self._start()
        scene = self.rig.playing
        while self.rig.app.scene is scene and scene.run.ticks < len(self.keys):
            yield scene.run.ticks
            self.rig.app.step(Sample(self.keys[scene.run.ticks]))


def for_itch(folder: Path) -> None:
    for name, picture in screenshots(5, gif=folder / f"{cart().id}.gif").items():
        picture.save(folder / f"screenshot-{name}.png")
    cover().save(folder / "cover.png")


def screenshots(scale: int, gif: Path) -> dict[str, Image.Image]:
    """The screens that this cart has. The GIF is of the game in which the bot scores most."""
    main = cart().main_game
    games = dict.fromkeys([main.name, *(s.name for s in cart().title_games if not s.daily)])
    # Menus take their seeds from the clock, so it is stopped to make the same pictures each time.
    with tempfile.TemporaryDirectory() as saves, patch("time.time_ns", lambda: 1000):
        rig = Rig(Path(saves))
        rig.run(20)
        shots = {"title": rig.picture(scale)}
        if opens(rig, "MAZES"):
            rig.press(Button.OK)
            rig.choose("GENERATED")
            shots["editor"] = rig.picture(scale)
        if opens(rig, "MORE", "PRACTICE", "START"):
            rig.run(1, Button.LEFT)
            rig.let_bot_play(1200, all_chasing)
            shots["practice"] = rig.picture(scale)
        takes = [Take(rig, game) for game in games]
        for take in takes:
            name = re.sub(r"\W+", "-", cart().games[take.game].title.lower())
            shots[name] = take.screenshot(scale)
        max(takes, key=lambda take: take.scores[-1]).save_gif(gif)
    return shots


def opens(rig: Rig, *labels: str) -> bool:
    """Follow these labels from the title. False if this cart lacks one of them."""
    rig.app.go(rig.app.title)
    for label in labels:
        if label not in [item.label for item in rig.menu.items]:
            return False
        rig.choose(label)
    return True


def all_chasing(game: Game) -> bool:
    hunting = all(ghost.state == ROAMING and not ghost.blue for ghost in game.ghosts)
    return game.phase is PLAY and hunting and not game.life.modes.scatter


def cover() -> Image.Image:
    """630x500, which is 126x100 at five pixels each."""
    draw_stage()
    pyxel.rect(0, 70, text.SCREEN, 58, BLACK)
    draw_logo(19)
    for persona in range(4):
        sprites.big_persona(60 - 17 * persona, 63, persona, RIGHT, persona)
    sprites.big_pac(87, 58, 11, 1, 1)
    pyxel.rect(105, 60, 2, 2, PEACH)
    sprites.item(116, 60, sprites.POWER)
    worlds = cart().main_game.worlds[:6]
    width = 126 // len(worlds)
    for place, world in enumerate(worlds):
        pyxel.clip(place * width, 70, 126, 30)
        tiles.draw_ledge(70, 0, world.tiles)
        sprites.emblem(place * width + width // 2 - 1, 88, world.tiles)
    pyxel.clip()
    lines = text.wrap(cart().description.upper(), 30, 2)
    for row, line in enumerate(lines):
        text.small_centred(41 - 3 * len(lines) + 6 * row, line, WHITE, 63)
    return picture_of(pyxel.screen, 5).crop((0, 0, 630, 500))
