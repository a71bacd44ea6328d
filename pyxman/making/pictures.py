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

from ..console.controls import Button
from ..console.video import sprites, text, tiles
from ..console.video.colours import BLACK, WHITE
from ..console.video.stage import draw_stage
from ..directions import RIGHT
from ..foresight.bot import Bot
from ..games.cart import cart
from ..games.catalogue import flexible_games, main_engine_games
from ..games.run import Run
from ..rules.events import Kind, kinds
from ..rules.game import PLAY, GameState
from ..rules.ghost import ROAMING
from ..scenes.choice import Choice
from ..scenes.launch import chosen_setup
from ..scenes.logo import draw_logo
from ..scenes.play import Play
from ..storage.options import Options
from .rig import Rig, enlarged, picture_of

TAKE_TICKS = 3600  # the most that is played of each game
FEAST_TICKS = 300  # a moment is judged by what is scored in this time after it
GIF_TICKS, LEAD_IN_TICKS = 720, 360
GIF_EVERY = 3  # frames of the game to each of the GIF's


class Take:
    """The bot's play of one game, rehearsed unseen so that its best moments are known."""

    def __init__(self, game: str) -> None:
        self.game, self.level = game, 3 if cart().games[game] in flexible_games() else 1
        run = Run(chosen_setup(Options(), game, level=self.level, seed=1), rewinds=False)
        is_usual = run.setup.spec in main_engine_games()
        self.keys = run.keys
        self.scores: list[int] = []
        self.crowds: list[int] = []
        for keys in islice(Bot(run.game) if is_usual else repeat(0), TAKE_TICKS):
            happened = kinds(run.tick(keys))
            self.scores.append(max(run.state.standings()).score)
            self.crowds.append(crowd(run.game) if is_usual else run.ticks)
            if run.over or Kind.CLEARED in happened:
                break

    def gain(self, start: int, ticks: int) -> int:
        return self.scores[start : start + ticks][-1] - self.scores[start]

    def screenshot(self, scale: int) -> Image.Image:
        """When the maze is crowded, and much is about to be scored."""
        moment = max(
            range(len(self.keys)), key=lambda at: self.crowds[at] * (1 + self.gain(at, FEAST_TICKS))
        )
        return next(rig.picture(scale) for rig, tick in self._frames() if tick >= moment)

    def save_gif(self, path: Path) -> None:
        """Of the greatest feast, and the play that leads to it."""
        feast = max(range(len(self.keys)), key=lambda at: self.gain(at, FEAST_TICKS))
        start = max(feast - LEAD_IN_TICKS, 0)
        pictures = []
        for frame, (rig, tick) in enumerate(self._frames()):
            if tick > start + GIF_TICKS:
                break
            if tick >= start and frame % GIF_EVERY == 0:
                pictures.append(rig.picture())
        first, *rest = (enlarged(picture, 3) for picture in pictures)
        first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_EVERY // 60, loop=0)

    def _frames(self) -> Iterator[tuple[Rig, int]]:
        """Play the take on the screen, with a new save, and count the ticks at each frame."""
        with tempfile.TemporaryDirectory() as saves:
            rig = Rig(Path(saves))
            rig.start(self.game, level=self.level, seed=1)
            run = rig.playing.run
            while isinstance(rig.app.scene, Play | Choice) and run.ticks < len(self.keys):
                yield rig, run.ticks
                rig.hold(self.keys[run.ticks])


def crowd(game: GameState) -> int:
    """How much there is to see: pellets, and above all ghosts that are hunting."""
    if game.phase is not PLAY or game.life.ghost_clock.fright:
        return 0
    return game.level.left * (1 + sum(ghost.state is ROAMING for ghost in game.ghosts)) ** 2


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
        if opens(rig, "MORE", "PRACTICE"):
            rig.point_at("LEVEL")
            rig.press(*[Button.RIGHT] * 12)  # where the ghosts are soon out, and seldom blue
            rig.choose("START")
            rig.run(1, Button.LEFT)
            rig.let_bot_play(1200, all_chasing)
            shots["practice"] = rig.picture(scale)
    takes = [Take(game) for game in games]
    for take in takes:
        shots[re.sub(r"\W+", "-", cart().games[take.game].title.lower())] = take.screenshot(scale)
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


def all_chasing(game: GameState) -> bool:
    hunting = all(ghost.state == ROAMING and not ghost.frightened for ghost in game.ghosts)
    return game.phase is PLAY and hunting and not game.life.ghost_clock.scatter


def cover() -> Image.Image:
    """630x500, which is 126x100 at five pixels each."""
    draw_stage()
    pyxel.rect(0, 70, text.SCREEN, 58, BLACK)
    draw_logo(19)
    size = len(cart().cast)
    pitch = sprites.pitch_in_line(size, 17, 53)
    for persona in reversed(range(size)):
        sprites.big_persona(60 - pitch * persona, 63, persona, RIGHT, persona)
    sprites.big_pac(87, 58, 11, 1, 1)
    sprites.pellet(105, 60, 2)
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
