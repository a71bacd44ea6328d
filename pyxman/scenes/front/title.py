"""The title screen. What its menu leads to is imported on the way there, for a quick start."""

from functools import partial

import pyxel

from ...console import host
from ...console.audio import sound
from ...console.console import Console
from ...console.video import sprites, text
from ...console.video.colours import BLACK, NAVY, PEACH
from ...directions import LEFT, RIGHT
from ...games.cart import cart
from ...ui import frames
from ...ui.menu import Dialog, Item, Menu
from ...ui.scene import Scene

IDLE_TICKS = 15 * 60
LANE_Y = 46
LAP_TICKS = 600
BOB = (0, 0, 1, 1, 1, 0, 0, -1, -1, -1)


class Title(Scene):
    way_back = "TITLE"

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.ticks = self.idle = 0
        items = [
            *(
                Item(game.title, partial(self._play, game.name))
                for game in cart().games_in("title")
            ),
            Item("MORE", self._more),
            Item("MAZES", self._mazes),
            Item("PRACTICE", self._practice),
            Item("OPTIONS", self._options),
        ]
        self.menu = Menu(console, items, top=60, width=68)

    def enter(self) -> None:
        self.idle = 0
        self.console.sound.music(sound.TITLE_TUNE, loop=True)

    def update(self) -> Scene:
        self.ticks += 1
        self.idle = 0 if self.controls.busy or self.controls.held else self.idle + 1
        if self.idle >= IDLE_TICKS:
            from .attract import Attract

            return Attract(self)
        # In a browser, quitting would only freeze the page.
        if frames.wants_back(self.controls) and not host.IN_BROWSER:
            return Dialog(
                self, "QUIT?", [Item("STAY", lambda: self), Item("QUIT", self.console.quit)]
            )
        return self.menu.update(ok=frames.wants_ok(self.controls)) or self

    def draw(self) -> None:
        calm = self.console.options.calm
        frames.backdrop(self.console.frames, calm)
        sprites.logo(text.MIDDLE + 1, 21 + (0 if calm else BOB[self.ticks // 10 % len(BOB)]))
        self._draw_chase()
        frames.panel(26, 55, 76, 61)
        self.menu.draw()
        frames.footer(self.controls, "" if host.IN_BROWSER else "QUIT", "PLAY")

    def _draw_chase(self) -> None:
        """The ghosts chase him to a power pellet, and he chases them back."""
        pyxel.rect(0, LANE_Y - 6, text.SCREEN, 13, NAVY)
        pyxel.rect(0, LANE_Y - 5, text.SCREEN, 11, BLACK)
        tick, beat = (self.ticks + 130) % LAP_TICKS, self.ticks // 8
        turn = 210  # when he reaches the power pellet
        going = tick < turn
        x = 116 - abs(turn - tick) * 2 // 3
        if going:
            for dot in range(108, x, -8):
                pyxel.pset(dot, LANE_Y, PEACH)
            sprites.item(116, LANE_Y, sprites.POWER)
        for persona in range(4):
            behind = 20 + 10 * persona
            if going:
                shaped = self.console.options.shapes
                sprites.ghost(x - behind, LANE_Y, persona, RIGHT, beat, shaped)
            else:
                fleeing = 116 - behind - (tick - turn) * 2 // 5
                if fleeing < x - 2:
                    sprites.frightened(fleeing, LANE_Y, sprites.SCARED_SKIN, beat)
                else:
                    sprites.eyes(fleeing + 6 * (fleeing - x + 2), LANE_Y, RIGHT)
        sprites.pac(x, LANE_Y, RIGHT if going else LEFT, self.ticks // 4)

    def _play(self, game: str) -> Scene:
        from ..play.start import start

        return start(self, game)

    def _more(self) -> Scene:
        from .more import more_games

        return more_games(self)

    def _mazes(self) -> Scene:
        from ..mazes.shelf import Mazes

        return Mazes(self)

    def _practice(self) -> Scene:
        from .chooser import Chooser

        return Chooser(self, practice=True)

    def _options(self) -> Scene:
        from .options import OptionsPage

        return OptionsPage(self)
