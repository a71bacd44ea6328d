"""What the title shows when left alone: a roll call, a chase, the scores and a demo game."""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLACK, BLUE, LAVENDER, PEACH, SILVER, YELLOW
from ...console.video.hud import Hud
from ...directions import LEFT, RIGHT
from ...foresight.bot import Bot
from ...games.cart import Engine, cart
from ...games.rulesets import own_rules
from ...games.run import Run
from ...games.setup import Setup
from ...rules.events import Event
from ...rules.game import READY, Game
from ...rules.life import GHOST_POINTS
from ...ui import frames
from ...ui.scene import Scene
from ..play.game_scene import GameScene
from ..play.intermission import Y, draw_stage
from ..play.scores import Sheet, draw_table
from .logo import draw_logo

ROLL_GAP = 100
DEMO_FRAMES = 30 * 60


class Attract(Scene):
    """The parts follow each other as scenes. Any key leads back to the title."""

    length = 620

    def __init__(self, title: Scene) -> None:
        super().__init__(title.console)
        self.title = title
        self.ticks = 0

    def update(self) -> Scene:
        self.ticks += 1
        if self.controls.busy:
            return self.title
        return self.next_part() if self.ticks >= self.length else self

    def next_part(self) -> Scene:
        return Chase(self.title)

    def draw_page(self, heading: str) -> None:
        frames.backdrop(self.console.frames, self.console.options.calm)
        frames.page(heading)
        frames.footer(self.controls, "", "MENU")

    def draw(self) -> None:
        self.draw_page("THE GHOSTS")
        for persona, ghost in enumerate(cart().cast):
            age, y = self.ticks - ROLL_GAP * persona, 23 + 20 * persona
            if age > 0:
                pyxel.clip(4, 0, 120, 128)
                sprites.big_persona(min(age - 10, 17), y, persona, RIGHT, self.ticks // 8)
                pyxel.clip()
            if age > 27:
                text.bold(30, y - 7, ghost.name, ghost.colour)
                pyxel.text(30, y + 2, ghost.habit[: (age - 27) // 2], SILVER)
        if self.ticks > 4 * ROLL_GAP and not cart().main_game.timed:
            rules = own_rules(cart().main_game.name)
            pyxel.pset(24, 104, PEACH)
            pyxel.text(30, 102, f"{rules.pellet_points} PTS", LAVENDER)
            sprites.item(72, 104, sprites.POWER)
            pyxel.text(79, 102, f"{rules.power_points} PTS", LAVENDER)


class Chase(Attract):
    length = 460
    TURN = 190  # when he reaches the power pellet

    def next_part(self) -> Scene:
        sheets = [Sheet.of(game) for game in cart().title_games]
        filled = [sheet for sheet in sheets if sheet.records(self.console.save)]
        return HighScores(self.title, filled) if filled else demo(self.title)

    def draw(self) -> None:
        draw_stage()
        draw_logo(30)
        since, beat = self.ticks - self.TURN, self.ticks // 8
        x = 10 + abs(since) * 3 // 4
        if since < 0:
            sprites.item(10, Y, sprites.POWER)
        sprites.big_pac(x, Y + 1, 6, -1 if since < 0 else 1, self.ticks // 4)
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


class HighScores(Attract):
    EACH_FRAMES = 180

    def __init__(self, title: Scene, sheets: list[Sheet]) -> None:
        super().__init__(title)
        self.sheets, self.length = sheets, self.EACH_FRAMES * len(sheets)

    def next_part(self) -> Scene:
        return demo(self.title)

    def draw(self) -> None:
        self.draw_page("HIGH SCORES")
        sheet = self.sheets[min(self.ticks // self.EACH_FRAMES, len(self.sheets) - 1)]
        draw_table(self.console.save, sheet)


def demo(title: Scene) -> Scene:
    """Of one of the title's games in turn, if the bot can play any."""
    games = [game for game in cart().title_games if game.engine is Engine.MAIN]
    return Demo(title, games[title.console.frames // 3600 % len(games)].name) if games else title


class Demo(GameScene):
    """The bot plays through the real rules, in silence."""

    is_action = False

    def __init__(self, title: Scene, game: str) -> None:
        now = title.console.frames
        run = Run(Setup.of(game, seed=now))
        while run.game.phase is READY:
            run.tick(0)
        super().__init__(title.console, run, Hud(run, best=0))
        self.title, self.ends = title, now + DEMO_FRAMES
        self.bot = Bot(run.game)

    def update(self) -> Scene:
        self.advance(next(self.bot))
        return self.title if self.controls.busy or self.console.frames >= self.ends else self

    def sound_out(self, game: Game, events: list[Event]) -> None:
        pass

    def draw(self) -> None:
        self.draw_behind()
        pyxel.rect(42, 0, 86, 7, BLACK)
        key = self.controls.wording("PRESS ENTER", "PRESS A", "TAP")
        text.small_right(126, 1, f"DEMO - {key}", YELLOW)
