"""What the title shows when left alone: a roll call, a chase, the scores and a demo game."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pyxel

from ..console import sprites, text
from ..console.colours import BLACK, BLUE, GHOST_COLOURS, LAVENDER, PEACH, SILVER, YELLOW
from ..console.game_view import GameView
from ..console.hud import Hud
from ..console.pellet_layer import PelletLayer
from ..directions import LEFT, RIGHT
from ..games import ruleset
from ..rules.bot import Bot
from ..rules.game import GHOST_POINTS, READY, Game
from ..rules.targets import NAMES
from . import frames
from .intermission import Y, draw_stage
from .scene import Scene
from .scores import draw_table

if TYPE_CHECKING:
    from .app import App

HABITS = ("Aims right at you", "Aims ahead of you", "Aims opposite Blinky", "Runs when you're near")
ROLL_GAP = 100
DEMO_GAMES = ("arcade", "pocket")


class Attract(Scene):
    """The parts follow each other as scenes. Any key leads back to the title."""

    length = 620

    def __init__(self, app: App, title: Scene) -> None:
        super().__init__(app)
        self.title = title
        self.ticks = 0

    def update(self) -> Scene:
        self.ticks += 1
        if self.controls.busy:
            return self.title
        return self.next_part() if self.ticks >= self.length else self

    def next_part(self) -> Scene:
        return Chase(self.app, self.title)

    def draw_page(self, heading: str) -> None:
        frames.backdrop(self.app.ticks, self.app.options["calm"])
        frames.panel(2, 6, 124, 110)
        frames.heading(6, heading)
        frames.footer(self.controls, "", "MENU")

    def draw(self) -> None:
        self.draw_page("THE GHOSTS")
        for persona, name in enumerate(NAMES):
            age, y = self.ticks - ROLL_GAP * persona, 23 + 20 * persona
            if age > 0:
                pyxel.clip(4, 0, 120, 128)
                sprites.big_persona(min(age - 10, 17), y, persona, RIGHT, self.ticks >> 3)
                pyxel.clip()
            if age > 27:
                text.bold(30, y - 7, name, GHOST_COLOURS[persona])
                pyxel.text(30, y + 2, HABITS[persona][: (age - 27) // 2], SILVER)
        if self.ticks > 4 * ROLL_GAP:
            pyxel.pset(24, 104, PEACH)
            pyxel.text(30, 102, "10 PTS", LAVENDER)
            sprites.item(72, 104, sprites.POWER)
            pyxel.text(79, 102, "50 PTS", LAVENDER)


class Chase(Attract):
    length = 460
    TURN = 190  # when he reaches the power pellet

    def next_part(self) -> Scene:
        return Table(self.app, self.title)

    def draw(self) -> None:
        draw_stage()
        sprites.logo(text.MIDDLE + 1, 30)
        since, beat = self.ticks - self.TURN, self.ticks >> 3
        x = 10 + abs(since) * 3 // 4
        if since < 0:
            sprites.item(10, Y, sprites.POWER)
        sprites.big_pac(x, Y + 1, 6, -1 if since < 0 else 1, self.ticks >> 2)
        for persona, points in enumerate(GHOST_POINTS):
            gap = 22 + 16 * persona
            caught = gap * 8 // 5  # he closes the gap by five eighths of a pixel a tick
            if since < 0:
                sprites.big_persona(x + gap, Y, persona, LEFT, beat)
            elif since < caught - 6:
                sprites.big_frightened(10 + gap + since // 8, Y, beat)
            else:
                rise = min(since - caught + 6, 16)
                text.small_centred(Y - 12 - rise // 2, str(points), BLUE, 10 + gap + caught // 8)
        frames.footer(self.controls, "", "MENU")


class Table(Attract):
    length = 360

    def next_part(self) -> Scene:
        return Demo(self.app, self.title)

    def draw(self) -> None:
        self.draw_page("HIGH SCORES")
        draw_table(self.app.save, "pocket" if self.ticks < self.length // 2 else "arcade")


class Demo(Attract):
    """The bot plays through the real rules, in silence."""

    length = 30 * 60

    def __init__(self, app: App, title: Scene) -> None:
        super().__init__(app, title)
        self.layer = PelletLayer()
        self.game = Game(ruleset(DEMO_GAMES[app.ticks // 3600 % 2]), 1, app.ticks, self.layer)
        while self.game.phase == READY:
            self.game.tick(0)
        self.bot = Bot(self.game)
        self.view = GameView(app.options, hud=Hud([self.game], best=0))

    def enter(self) -> None:
        self.app.sound.hush()

    def update(self) -> Scene:
        self.game.tick(next(self.bot))
        return super().update()

    def next_part(self) -> Scene:
        return self.title

    def draw(self) -> None:
        self.view.draw(self.game, self.layer)
        pyxel.rect(42, 0, 86, 7, BLACK)
        key = {"keys": "PRESS ENTER", "pad": "PRESS A", "touch": "TAP"}[self.controls.device]
        text.small_right(126, 1, f"DEMO - {key}", YELLOW)
